"""A short run of the pupils in benchmarks/guessing.py, and proof that they can spot a leak."""

from pathlib import Path
from runpy import run_path
from types import SimpleNamespace

import pytest

from puzzlewright.activities.maze.model import Box, Maze

guessing = SimpleNamespace(**run_path(str(Path(__file__).parents[2] / "benchmarks/guessing.py")))
HELD = [name for name in guessing.LISTS if name != guessing.MISSPELT]


@pytest.mark.parametrize("name", HELD)
@pytest.mark.parametrize(("grid", "codes"), [("square", 50), ("hex", 10)])
def test_guessing_does_not_get_through_a_maze(name, grid, codes):
    """Luck sometimes finishes a maze of squares, and it takes fifty for one to be 2%."""
    assert guessing.maze_scores(name, grid, codes).misses() == []


@pytest.mark.parametrize("name", HELD)
def test_the_bank_does_not_show_which_entries_are_real(name):
    assert guessing.riddle_scores(name, "Practice makes perfect", 12).misses() == []


def test_a_form_that_no_answer_has_does_not_mark_out_the_wrong_choices():
    assert guessing.choice_scores("t:factorise", 6).misses() == []


def test_misspellings_give_both_away():
    in_maze = guessing.maze_scores(guessing.MISSPELT, "square", 2).misses()
    assert {"real word", "all together"} <= set(in_maze)
    assert "real word" in guessing.riddle_scores(guessing.MISSPELT, "Great work", 2).misses()


def test_the_odds_at_a_fork_worked_by_hand():
    boxes = (
        (Box(None, "a", 1), Box("12", "b", 2), Box("20", "c", 3)),
        (Box("13", "a", 1), Box("17", "c", 3), Box("30", None, None)),
    )
    path = [(0, 0), (0, 1), (0, 2), (1, 2)]
    first, second = guessing.forks_of(Maze("square", boxes, path[0], path[-1], 4), path)
    names = ["next number", "unmet question", "in the tables", "largest", "middle"]
    assert [guessing.odds_of_first(first[name]) for name in names] == [1, 1, 1, 0, 0.5]
    assert guessing.odds_of_first(second["rarest question"]) == 0.5


def test_ties_in_a_bank_are_settled_by_lot():
    assert guessing.share_real([2, 1, 1, 0], [True, True, False, False]) == 0.75
