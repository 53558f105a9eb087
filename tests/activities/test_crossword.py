"""Crosswords and cross-numbers."""

import random
import string
from pathlib import Path

import pytest

import puzzlewright
from puzzlewright.cells.squares import lengths_of, squares_of
from puzzlewright.core.notation import Notation

from readback import pages_of

LISTS = Path(__file__).parents[2] / "benchmarks" / "words"
TO_BEAT = {"animals": (22, 289), "biology": (24, 399), "french": (23, 272), "short": (19, 170)}


def clued(*answers):
    return [(f"clue {chr(97 + at)}", answer) for at, answer in enumerate(answers)]


@pytest.mark.parametrize("name", TO_BEAT)
def test_every_word_is_placed_with_many_crossings_in_a_small_grid(name):
    puzzle = puzzlewright.make("crossword", puzzlewright.read(LISTS / f"{name}.tsv"), code="maple")
    entries, grid = puzzle.versions[0].pupil.entries, puzzle.versions[0].key.grid
    crossings = sum(it.length for it in entries) - sum(bool(it) for row in grid for it in row)
    assert len(entries) == 20
    assert crossings >= TO_BEAT[name][0] and len(grid) * len(grid[0]) <= TO_BEAT[name][1]


@pytest.mark.parametrize(
    ("answer", "squares", "lengths"),
    [
        ("pomme de terre", "POMMEDETERRE", "5, 2, 5"),
        ("grand-mère", "GRANDMÈRE", "5-4"),
        ("aujourd'hui", "AUJOURDHUI", "10"),
        ("1,250", "1250", "4"),
        ("x = -3.5", "−3.5", "4"),
        ("12 cm", "12", "2"),
        ("£15", "15", "2"),
        ("3/4", "", "0"),
        ("x + 1", "", ""),
        ("[clock 3:45]", "", ""),
    ],
)
def test_an_answer_fills_a_square_with_each_letter_or_digit(answer, squares, lengths):
    assert "".join(squares_of(answer, Notation())) == squares
    assert not squares or lengths_of(answer, Notation()) == lengths


def test_words_that_cannot_be_placed_are_named():
    puzzle = puzzlewright.make("crossword", clued("tree", "rate", "eat", "star", "jiujy", "7"))
    assert {(it.kind, it.rows) for it in puzzle.problems} == {
        ("unplaced-words", (5,)),
        ("unplaced-words", (6,)),
    }
    assert puzzle.versions[0].key.unplaced == (5, 6)


@pytest.mark.parametrize(
    ("answers", "kind"),
    [
        (("ab", "cd", "ef", "gh"), "unplaced-words"),
        (("1", "2", "3", "4"), "unplaced-words"),
        (("tree", "rate", "eat", "3/4"), "not-a-word"),
        (("tree", "rate", "eat", "e" * 24), "not-a-word"),
    ],
)
def test_a_list_that_makes_no_grid_is_refused_by_row(answers, kind):
    with pytest.raises(puzzlewright.Refused) as raised:
        puzzlewright.make("crossword", clued(*answers))
    assert raised.value.problems[0].kind == kind and 4 in raised.value.problems[0].rows


def test_accents_are_left_off_unless_they_are_wanted():
    rows = clued("été", "tête", "mañana", "antenne")

    def letters(**options):
        grid = puzzlewright.make("crossword", rows, **options).versions[0].key.grid
        return {letter for row in grid for letter in row}

    assert "Ñ" in letters() and "É" not in letters() and "É" in letters(accents="keep")


def test_any_words_make_a_grid_that_proves():
    chance = random.Random(14)
    for alphabet, count in ((string.digits[1:], 12), ("ab", 6), ("אבגדהוזח", 10), ("etaoins", 40)):
        answers = ["".join(chance.choices(alphabet, k=chance.randint(3, 9))) for _ in range(count)]
        rows = [(f"clue {at}", answer) for at, answer in enumerate(answers)]
        puzzle = puzzlewright.make("crossword", rows, code="maple", word_bank=True)
        assert puzzle.versions[0].pupil.backwards == (alphabet[0] == "א")
        assert puzzle.pdf().startswith(b"%PDF")


def test_a_word_has_its_length_after_its_clue_but_a_number_has_none():
    sums = [(f"{n} × 11", str(11 * n)) for n in (11, 12, 21, 22)]
    for rows, count in ((sums, 0), (clued("stone", "tones", "notes", "onset"), 4)):
        (page,) = pages_of(puzzlewright.make("crossword", rows, code="maple").pdf("pupil"))
        assert page.text.count("(") == count


def test_clues_grow_into_the_room_that_a_small_grid_leaves():
    puzzle = puzzlewright.make("crossword", clued("stone", "tones", "notes", "onset"), code="maple")
    (page,) = pages_of(puzzle.pdf("pupil"))
    assert {round(it.size) for it in page.chars if it.text == "("} == {20}
