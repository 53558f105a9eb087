"""Word searches."""

from itertools import product

import pytest

import puzzlewright
from puzzlewright.check.rude import rude_spans

from readback import pages_of

FRENCH = "été\ngrand-mère\npomme de terre\naujourd'hui\nsœur\nNoël"


def made(text, **options):
    return puzzlewright.make("wordsearch", puzzlewright.parse(text), **options)


def lines_of(grid):
    size = len(grid)
    for y, x, down, on in product(range(size), range(size), (-1, 0, 1), (-1, 0, 1)):
        squares = ((y + at * down, x + at * on) for at in range(size))
        if down or on:
            yield "".join(grid[y][x] for y, x in squares if 0 <= y < size and 0 <= x < size)


@pytest.mark.parametrize("directions", ["easy", "medium", "hard"])
@pytest.mark.parametrize("code", ["ash", "elm", "fir", "oak"])
def test_each_word_is_there_once_among_the_lists_own_letters(directions, code):
    words = ["SHIP", "THIS", "PAST", "SOUP", "TRUCK", "FISH"]
    grid = made("\n".join(words), code=code, directions=directions).versions[0].pupil.grid
    lines = list(lines_of(grid))
    assert [sum(line.startswith(word) for line in lines) for word in words] == [1] * len(words)
    assert {letter for row in grid for letter in row} <= set("".join(words))
    assert not [it for it in ("SHIT", "FUCK", "PISS", "ASS", "TIT") if it in " ".join(lines)]


def test_phrases_hyphens_and_accents_are_kept_in_small_letters():
    pupil = made(FRENCH, letters="small", directions="easy").versions[0].pupil
    assert pupil.words == tuple(FRENCH.split("\n"))
    text = " ".join(lines_of(pupil.grid))
    assert all(word in text for word in ("été", "grandmère", "pommedeterre", "sœur", "noël"))


@pytest.mark.parametrize(
    "text", ["кошка\nсобака\nлошадь", "كتاب\nمدرسة\nقلم", "γάτα\nσκύλος\nάλογο"]
)
def test_any_alphabet_prints(text):
    assert made(text).pdf().startswith(b"%PDF")


def test_a_word_inside_another_is_found_there_and_a_note_says_so():
    puzzle = made("cat\ncaterpillar\nlevel\nwas\nsaw", directions="hard")
    notes = {(it.kind, it.rows) for it in puzzle.problems}
    assert notes >= {("word-within", (1,)), ("word-within", (5,)), ("palindrome", (3,))}
    cat, caterpillar = puzzle.versions[0].key.finds[:2]
    assert cat.first == caterpillar.first


@pytest.mark.parametrize(
    ("text", "rows"), [("at\ncat\nhat", (1,)), ("ice cream\nice-cream\ndog", (1, 2))]
)
def test_a_word_that_would_be_found_twice_is_refused_by_row(text, rows):
    with pytest.raises(puzzlewright.Refused) as raised:
        made(text)
    assert ("word-twice", rows) in {(it.kind, it.rows) for it in raised.value.problems}


def test_clues_keep_their_answers_off_the_pupils_page():
    rows = [("Pet that purrs", "cat"), ("Pet that barks", "dog"), ("Swims", "fish")]
    pupil = puzzlewright.make("wordsearch", rows).versions[0].pupil
    assert (pupil.words, len(pupil.clues)) == ((), 3)
    assert puzzlewright.make("wordsearch", rows, show="words").versions[0].pupil.clues == ()


def test_a_rude_word_is_found_through_accents_and_doubled_letters():
    assert [start for start, _ in rude_spans("XPÓOOPX")] == [1]
    assert not list(rude_spans("ALPHABET"))


def test_the_key_speaks_of_clues_only_if_there_are_some():
    words = ("river", "stone", "cloud")
    for rows, has_clues in (
        ([(it, "") for it in words], False),
        ([(it[0], it) for it in words], True),
    ):
        (page,) = pages_of(puzzlewright.make("wordsearch", rows, code="maple").pdf("key"))
        assert ("clue" in page.text) == has_clues
