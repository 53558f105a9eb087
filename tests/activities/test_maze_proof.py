"""The maze's proof, against a maze written out in full and each way of damaging it."""

import re

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from puzzlewright.activities.contract import Version
from puzzlewright.activities.maze import MAZE
from puzzlewright.activities.maze.model import Box, Maze, MazeKey, MazeSettings, Trap
from puzzlewright.activities.reading import Reader
from puzzlewright.check.model import TRUE_VALUE, Question, Wrong
from puzzlewright.core.problems import Refused
from puzzlewright.core.wording import sentence

ROWS = (
    Question(1, "a", "10", slips=(Wrong("11", "off-by-one"),)),
    Question(2, "b", "20"),
    Question(3, "c", "30"),
    Question(4, "d", "40", slips=(Wrong("41", "off-by-one"), Wrong("42", "off-by-two"))),
)
NUMBERS = {"a": 3, "b": 1, "c": 4, "d": 2}
SETTINGS = MazeSettings(size="4x4", wrong="likely", decimal="point")
PATH = ((1, 0), (1, 1), (1, 2), (2, 2), (2, 3))


def box(written):
    answer, question = written.split(":")
    return Box(answer or None, question or None, NUMBERS.get(question))


def drawn(picture):
    return tuple(tuple(map(box, line.split())) for line in picture.strip().splitlines())


BOXES = drawn("""
    11:d  61:d  62:d  63:a
      :a  10:b  20:c  64:a
    65:c  66:d  30:d  40:
    67:b  68:b  69:a  70:b
""")
TRAP = Trap((0, 0), (1, 0), "off-by-one")
SOUND = Version(
    "CODE", ROWS, Maze("square", BOXES, (1, 0), (2, 3), 5), MazeKey(PATH, "all", False, (TRAP,))
)


def with_pupil(version=SOUND, **changes):
    return replace(version, pupil=replace(version.pupil, **changes))


def with_key(version=SOUND, **changes):
    return replace(version, key=replace(version.key, **changes))


def with_box(row, column, new, version=SOUND):
    boxes = [list(line) for line in version.pupil.boxes]
    boxes[row][column] = box(new) if isinstance(new, str) else new
    return with_pupil(version, boxes=tuple(map(tuple, boxes)))


def with_rows(*rows):
    return replace(SOUND, questions=rows)


def prove(version, settings):
    return sentence(MAZE.prove(version, settings, Reader(settings.notation)))


def flaw(version, **changes):
    with pytest.raises(Refused) as refusal:
        prove(version, replace(SETTINGS, **changes))
    (problem,) = refusal.value.problems
    assert problem.kind == "broken-puzzle"
    return problem.message


COILED_PATH = ((0, 0), (0, 1), (1, 1), (1, 0), (2, 0))
COILED = with_pupil(
    with_key(path=COILED_PATH, traps=()),
    start=(0, 0),
    finish=(2, 0),
    boxes=drawn("""
          :a  10:b  61:d  62:a
        30:d  20:c  63:d  64:a
        40:   65:a  66:a  67:a
        68:a  69:a  70:a  71:a
    """),
)
PLANTED = replace(ROWS[1], slips=(Wrong("70", TRUE_VALUE),))

DAMAGE = [
    (with_pupil(boxes=()), "size is not the one in its settings"),
    (with_pupil(boxes=(*BOXES[:3], BOXES[3][:3])), "do not form a square"),
    (with_pupil(grid="hex"), "grid is not the one in its settings"),
    (with_pupil(start=(-1, 0)), "Start is off the grid"),
    (with_pupil(finish=(2, 4)), "Finish is off the grid"),
    (with_pupil(start=(1, 1)), "Start is not on the border"),
    (with_pupil(finish=(2, 2)), "Finish is not on the border"),
    (with_pupil(finish=(1, 0)), "the same box"),
    (with_box(1, 0, "99:a"), "Start shows an answer"),
    (with_box(2, 3, "40:a"), "Finish asks a question"),
    (with_box(3, 0, ":b"), "4 down and 1 across has no answer"),
    (with_box(3, 0, Box(" ", "b", 1)), "has no answer"),
    (with_box(3, 0, "67:"), "has no question"),
    (with_box(3, 0, "67:e"), "a question not in the list"),
    (with_rows(), "a question not in the list"),
    (with_rows(*ROWS, Question(5, "a", "50")), "two different answers"),
    (with_rows(*ROWS, Question(5, "e", "50")), "does not ask each question once"),
    (with_rows(*ROWS, replace(ROWS[0], row=5)), "does not ask each question once"),
    (with_box(1, 2, "21:c"), "no box beside the box 2 down and 2 across shows its answer"),
    (with_box(0, 1, "20.0:d"), "more than one box beside the box 2 down and 2 across"),
    (with_box(1, 2, "20:a"), "right answers lead back"),
    (COILED, "the path touches itself"),
    (with_box(0, 1, "66.0:d"), "an answer appears twice round the box 2 down and 2 across"),
    (with_box(3, 3, "64:b"), "an answer appears twice round the box 3 down and 4 across"),
    (with_pupil(path_length=6), "not the length that the sheet gives"),
    (with_key(path=()), "the key shows a different path"),
    (with_key(path=PATH[::-1]), "the key shows a different path"),
    (with_box(1, 1, Box("10", "b", 3)), "not numbered 1 to 4"),
    (with_box(1, 1, Box("10", "b", None)), "not numbered 1 to 4"),
    (with_box(3, 0, Box("67", "b", 2)), "is not its question's"),
    (with_box(0, 2, "62:b"), "a right answer leads on from the box 1 down and 3 across"),
    (with_box(0, 3, "41:a"), "a slip leads on from the box 1 down and 3 across"),
    (with_box(0, 3, "42:a"), "a slip leads on"),
    (with_key(with_box(0, 3, "41:a"), guarded="near"), "a slip leads on"),
    (with_key(with_box(0, 1, "61:a"), guarded="right"), "a right answer leads on"),
    (with_box(3, 0, "30:b"), "is an answer in the list"),
    (with_key(with_box(3, 0, "20:b"), borrowed=True), "question in the box 4 down and 1 across"),
    (with_key(with_box(3, 0, "30:b"), borrowed=True), "question in the box 3 down and 1 across"),
    (with_key(borrowed=True), "says that it borrows answers, and it does not"),
    (with_rows(ROWS[0], PLANTED, *ROWS[2:]), "is the true answer to a question"),
    (with_key(traps=()), "does not name each slip"),
    (with_key(traps=(TRAP, TRAP)), "does not name each slip"),
    (with_key(traps=(replace(TRAP, rule="negated"),)), "names a slip that"),
    (with_key(traps=(TRAP, replace(TRAP, box=(9, 9)))), "names a slip that"),
]


def in_words(version):
    """The same maze with answers such as "wordbz", which have no slips but the saved ones."""
    letters = str.maketrans("0123456789", "zbcdefghij")
    saved = msgspec.json.encode(version).decode()
    saved = re.sub(r'"(\d\d)"', lambda it: f'"word{it[1].translate(letters)}"', saved)
    return msgspec.json.decode(saved, type=Version[Maze, MazeKey])


def test_slips_that_the_rows_leave_out_weaken_the_claim():
    """From "a" (10) a pupil may slip to 11, and a box beside it now shows that."""
    emptied = with_key(with_rows(*(replace(row, slips=()) for row in ROWS)), traps=())
    leading_on = with_box(0, 3, "11:a", emptied)
    assert prove(leading_on, SETTINGS).endswith("for a pupil who then answers correctly.")
    assert prove(in_words(leading_on), SETTINGS).endswith("even for a pupil who slips again.")


def test_a_sound_maze_is_proved():
    assert prove(in_words(SOUND), SETTINGS) == (
        "One path of 5 boxes leads from Start to Finish through all 4 questions,"
        " and every wrong turn is a dead end, even for a pupil who slips again."
    )


@pytest.mark.parametrize(("damaged", "expected"), DAMAGE, ids=[it for _, it in DAMAGE])
def test_damage_is_named(damaged, expected):
    assert expected in flaw(damaged)


def test_the_settings_are_held_to():
    assert "size is not" in flaw(SOUND, size="5x5")
    assert "size is not" in flaw(SOUND, size="auto")
    assert "One path" in prove(SOUND, replace(SETTINGS, order="list"))
    assert "not in list order" in flaw(with_rows(*ROWS[::-1]), order="list")


def test_borrowing_must_be_claimed_and_allowed():
    borrowing = with_key(with_box(3, 0, "40:b"), borrowed=True)
    assert "One path" in prove(borrowing, SETTINGS)
    assert "do not let it borrow" in flaw(borrowing, wrong="rules")


def test_an_eased_guard_lets_through_what_it_admits_to():
    near = with_key(with_box(0, 3, "42:a"), guarded="near")
    assert "unless it is out by two or three" in prove(in_words(near), SETTINGS)
    right = with_key(with_box(0, 3, "41:a"), guarded="right")
    assert "then answers correctly" in prove(in_words(right), SETTINGS)


def test_hexagons_touch_more_boxes():
    message = flaw(with_pupil(grid="hex"), grid="hex")
    assert "the path touches itself at the box 2 down and 2 across" in message


PLACES = st.tuples(st.integers(-2, 5), st.integers(-2, 5))
ANY_BOX = st.builds(
    Box,
    st.sampled_from([None, "", "10", "20", "30", "40", "41"]),
    st.sampled_from([None, "", "a", "b", "c", "d"]),
    st.none() | st.integers(-1, 5),
)
EDITS = st.one_of(
    st.builds(with_box, st.integers(0, 3), st.integers(0, 3), ANY_BOX),
    st.builds(with_pupil, start=PLACES, finish=PLACES),
    st.builds(with_pupil, boxes=st.lists(st.lists(ANY_BOX, max_size=4), max_size=4)),
    st.builds(with_key, path=st.lists(PLACES, max_size=6).map(tuple)),
    st.builds(with_key, traps=st.tuples(st.builds(Trap, PLACES, PLACES, st.just("typed")))),
)


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(EDITS)
def test_any_edit_is_refused_or_leaves_the_path_alone(edited):
    try:
        prove(edited, SETTINGS)
    except Refused as refusal:
        assert refusal.problems[0].kind == "broken-puzzle"
    else:
        assert edited.key.path == PATH
        assert all(edited.pupil.boxes[row][column] == BOXES[row][column] for row, column in PATH)
