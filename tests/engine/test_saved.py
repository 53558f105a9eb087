"""Saved files of earlier editions open if their structure proves. Today's are proved in full."""

import json

import pytest

import puzzlewright
from puzzlewright.engine.puzzle import EDITION
from puzzlewright.engine.saved import load_puzzle

from helpers import facts, refusal, reloaded
from readback import pages_of

WORDS = [(f"clue {it}", f"word {it}", f"not {it}") for it in "abcdefghijkl"]
MATCHING = ["loop", "dominoes", "hunt", "bingo", "tarsia", "riddle"]
STRUCTURE = "Only the structure was checked"


def saved(activity, *changes, edition=1, **options):
    """A file with texts changed alike in its rows, its sheets and its key."""
    options |= {"message": "Great work"} if activity == "riddle" else {}
    text = puzzlewright.make(activity, WORDS, code="maple", **options).json()
    for old, new in changes:
        assert f'"{old}"' in text
        text = text.replace(f'"{old}"', json.dumps(new))
    return json.dumps(json.loads(text) | {"edition": edition}).encode()


def opened(data):
    return load_puzzle(data, "old", {})


def doubts(puzzle):
    assert {problem.severity for problem in puzzle.problems} == {"warning"}
    assert STRUCTURE in puzzle.proof
    return [(problem.kind, problem.rows) for problem in puzzle.problems]


@pytest.mark.parametrize("activity", [*MATCHING, "maze", "flashcards"])
def test_a_wrong_key_warns_in_an_earlier_edition_and_is_refused_in_this(activity):
    changes = ("clue b", "6 × 7"), ("word b", "43")
    puzzle = opened(saved(activity, *changes))
    assert doubts(puzzle) == [("wrong-answer", (2,))]
    assert "the right answer is 42" in puzzle.problems[0].message
    assert "--" not in str(puzzle.problems[0])
    (problem,) = refusal(opened, saved(activity, *changes, edition=EDITION))
    assert problem.kind == "wrong-answer"


@pytest.mark.parametrize("activity", MATCHING)
def test_answers_of_one_value_warn_in_an_earlier_edition_and_are_refused_in_this(activity):
    changes = ("word a", "0.5"), ("word c", "1/2")
    assert doubts(opened(saved(activity, *changes))) == [("same-answer", (1, 3))]
    (problem,) = refusal(opened, saved(activity, *changes, edition=EDITION))
    assert problem.kind == "broken-puzzle"


@pytest.mark.parametrize("activity", MATCHING)
def test_identical_answers_are_refused_in_any_edition(activity):
    (problem,) = refusal(opened, saved(activity, ("word a", "word c")))
    assert problem.kind == "broken-puzzle"


@pytest.mark.parametrize("activity", ["tarsia", "riddle", "maze"])
def test_a_decoy_that_is_now_an_answer_names_its_row(activity):
    pupil = json.dumps(json.loads(saved(activity))["versions"][0]["pupil"])
    row = next(row for row, it in enumerate(WORDS, 1) if it[2] in pupil)
    _, answer, decoy = WORDS[row - 1]
    assert doubts(opened(saved(activity, (answer, "0.5"), (decoy, "1/2")))) == [
        ("earlier-edition", (row,))
    ]


@pytest.mark.parametrize("text", ["x" * 200, r"$\nonsense$"])
def test_a_row_that_cannot_be_printed_is_refused_in_any_edition(text):
    (problem,) = refusal(opened, saved("loop", ("clue a", text)))
    assert problem.rows == (1,)


def test_a_file_with_nothing_to_doubt_is_proved_in_full():
    puzzle = opened(saved("loop"))
    assert (puzzle.problems, puzzle.edition) == ((), 1)
    assert puzzle.proof == opened(saved("loop", edition=EDITION)).proof


def test_a_doubted_class_set_warns_once_prints_and_keeps_its_edition():
    puzzle = opened(saved("loop", ("word a", "0.5"), ("word c", "1/2"), versions=2))
    assert doubts(puzzle) == doubts(opened(puzzle.json().encode())) == [("same-answer", (1, 3))]
    assert "edition1" in pages_of(puzzle.pdf())[0].text


def test_a_doubted_maze_claims_nothing_of_slips():
    assert "slips again" in opened(saved("maze")).proof
    assert (
        "then answers correctly"
        in opened(saved("maze", ("clue b", "6 × 7"), ("word b", "43"))).proof
    )


def test_a_class_set_claims_what_holds_of_every_version():
    puzzle = puzzlewright.make("maze", WORDS, code="maple", versions=2)
    eased = reloaded(puzzle, lambda _, it: it["versions"][1]["key"].update(guarded="right"))
    assert "slips again" in puzzle.proof and "then answers correctly" in eased.proof


@pytest.mark.parametrize(
    ("flaw", "edit"),
    [
        ("its code has been changed", lambda version, _: version.update(code="maple")),
        ("its paper setting is still auto", lambda _, it: it["settings"].update(paper="auto")),
        ("it must hold 1 to 60 versions", lambda _, it: it["versions"].clear()),
    ],
)
def test_what_surrounds_the_puzzle_is_checked(flaw, edit):
    (problem,) = refusal(reloaded, puzzlewright.make("loop", facts(4)), edit)
    assert flaw in problem.message
