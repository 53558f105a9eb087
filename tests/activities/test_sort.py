"""The card sort."""

import pytest

import puzzlewright

from helpers import facts, long_rows, refusal, reloaded
from readback import assert_well_set, pages_of, squashed


def piles(count, headings):
    return [(f"card {n}", f"pile {'abcdefghijk'[n % headings]}") for n in range(count)]


def make(rows, code="maple", **options):
    return puzzlewright.make("sort", rows, code=code, **options)


@pytest.mark.parametrize("headings", range(2, 9))
def test_the_key_puts_each_card_under_its_rows_answer(headings):
    rows = piles(17, headings)
    (version,) = make(rows).versions
    pupil, sorted_out = version.pupil, zip(version.pupil.headings, version.key.piles, strict=True)
    placed = [(pupil.cards[n - 1].text, heading) for heading, pile in sorted_out for n in pile]
    assert sorted(placed) == sorted(rows)


def test_cards_never_come_out_already_sorted():
    for code in range(40):
        assert make(piles(4, 2), str(code)).versions[0].key.piles[0] not in ((1, 2), (3, 4))


def test_answers_that_are_the_same_share_a_heading_even_in_an_older_file():
    puzzle = make([("1 ÷ 2", "0.5"), ("2 ÷ 4", "1/2"), ("1 + 1", "2"), ("4 ÷ 2", "2")])
    assert puzzle.versions[0].pupil.headings == ("0.5", "2") and not puzzle.problems
    assert reloaded(puzzle, lambda _, saved: saved.update(edition=1)).versions == puzzle.versions


@pytest.mark.parametrize(
    ("rows", "kind", "named"),
    [
        (piles(5, 1), "one-answer", ()),
        (facts(12), "too-many-headings", ()),
        ([*piles(16, 8), ("stray", "plie a")], "too-many-headings", (17,)),
        ([*piles(2, 1), ("Name a factor of 12", "3"), ("2 + 2", "4")], "second-answer", (3, 4)),
        ([*piles(2, 1), ("2/4", "1/3"), ("3/6", "1/2")], "question-is-answer", (3,)),
    ],
)
def test_a_list_that_cannot_be_sorted_is_refused_by_its_rows(rows, kind, named):
    assert [(it.kind, it.rows) for it in refusal(make, rows)] == [(kind, named)]


def test_pick_leaves_out_the_rarest_headings():
    puzzle = make([("stray", "one"), ("other", "two"), *piles(16, 8)], pick=16)
    assert len(puzzle.versions[0].pupil.headings) == 8


def test_a_few_cards_share_the_mats_page():
    assert len(pages_of(make(piles(12, 2)).pdf("pupil"))) == 1


@pytest.mark.parametrize("print_size", ["normal", "large"])
@pytest.mark.parametrize("is_long", [False, True])
def test_the_fullest_sheets_have_every_text(is_long, print_size):
    long = long_rows(16, answer=40 if print_size == "large" else 80)
    rows = [(it[0], long[n % 8][1]) for n, it in enumerate(long)] if is_long else piles(96, 8)
    puzzle = make(rows, print_size=print_size, paper="letter")
    for page in pages_of(puzzle.pdf()):
        assert_well_set(page)
    mat, *cards = (page.text for page in pages_of(puzzle.pdf("pupil")))
    assert all(squashed(it) in "".join(cards) and squashed(under) in mat for it, under in rows)
