import pytest

from puzzlewright.cells.cell import pieces
from puzzlewright.core.notation import Notation
from puzzlewright.tasks.marking import mark


@pytest.mark.parametrize(
    ("question", "answer", "marked"),
    [
        ("180° - 65°", "115°", (True, "115°")),
        ("180° - 65°", "125°", (False, "115°")),
        ("What is 2.5 kg + 1.2 kg?", "3.9 kg", (False, "3.7 kg")),
        ("35cm + 48cm", "83 cm", (True, "83 cm")),
        ("20° - 30°", "25°", None),
        ("70 cm + 30 cm", "1 m", (True, "1 m")),
        ("90° + 90°", "a straight line", None),
    ],
)
def test_a_sum_in_one_unit_is_marked_in_that_unit(question, answer, marked):
    found = mark(question, answer, Notation())
    assert (found and (found.right, found.value)) == marked


@pytest.mark.parametrize("typed", ["180° - 65°", "£1 - 35p", "5 kg - 2 kg", "80% - 15%"])
def test_a_dash_between_amounts_prints_as_a_minus(typed):
    printed = (getattr(piece, "typed", piece) for piece in pieces(typed, Notation()))
    assert "".join(printed) == typed.replace("-", "−")
