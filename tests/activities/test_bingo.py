from collections import Counter
from itertools import chain
from math import comb

import pytest
from msgspec.structs import replace

import puzzlewright
from puzzlewright.activities.bingo.prove import prove
from puzzlewright.activities.reading import Reader

from helpers import facts, long_rows, refusal, reloaded
from readback import Outline, assert_well_set, pages_of, squashed


def bingo(rows, code="maple", **options):
    return puzzlewright.make("bingo", rows, code=code, **options)


def hands(puzzle):
    return [frozenset(sum(card.answers, ())) for card in puzzle.versions[0].pupil.cards]


@pytest.mark.parametrize(
    ("count", "size"), [(12, "3x3"), (23, "3x3"), (24, "4x4"), (37, "4x4"), (38, "5x5")]
)
def test_the_size_suits_the_list(count, size):
    assert bingo(facts(count), cards=1).settings.size == size


@pytest.mark.parametrize("cards", [1, 17, 30, 120])
@pytest.mark.parametrize(
    ("count", "side"), [(12, 3), (75, 3), (16, 4), (17, 4), (18, 4), (26, 5), (27, 5), (75, 5)]
)
def test_cards_differ_as_far_as_the_list_allows_and_share_the_answers_out(count, side, cards):
    puzzle = bingo(facts(count), size=f"{side}x{side}", cards=cards)
    possible = comb(count, side**2)
    assert len(set(hands(puzzle))) == min(cards, possible)
    uses = Counter(answer for hand in hands(puzzle) for answer in hand)
    assert max(uses.values()) == -(-cards * side**2 // count)
    assert ("cards-share-answers" in {it.kind for it in puzzle.problems}) == (possible < cards)


@pytest.mark.parametrize("count", [12, 14, 23, 24, 38, 75])
def test_one_card_wins_alone_neither_at_once_nor_at_the_very_end(count):
    winners = set()
    for code in range(10):
        wins = bingo(facts(count), code=str(code)).versions[0].key.wins
        first, second, *_ = sorted(wins, key=lambda win: win.line)
        assert 0.3 * count < first.line < min(second.line, 0.7 * count)
        houses = sorted(win.full_house for win in wins)
        assert houses[0] < houses[1]
        winners.add(first.card)
    assert len(winners) > 4


@pytest.mark.parametrize(
    ("rows", "kind"),
    [
        ([("half", "0.5"), ("two quarters", "1/2")], "same-answer"),
        ([("bank", "rive"), ("bank", "banque")], "two-answers"),
        ([("dog", "chien"), ("hound", "dog")], "question-is-answer"),
        ([("30 x 30", "90000"), ("30 squared", "900")], "value-is-answer"),
    ],
)
def test_a_call_that_could_cross_off_two_squares_is_refused(rows, kind):
    errors = refusal(bingo, rows + facts(12), trust_answers=True)
    assert [(it.kind, it.rows) for it in errors] == [(kind, (1, 2))]


def test_answers_that_sound_alike_are_warned_of():
    puzzle = bingo([("ocean", "sea"), ("look", "see"), *facts(12)])
    assert [(it.kind, it.rows) for it in puzzle.problems] == [("sound-alike", (1, 2))]


def test_limits_are_refused_with_a_remedy():
    (problem,) = refusal(bingo, facts(14), size="4x4")
    assert (problem.kind, problem.hint) == ("too-few", "Add 2 more, or use --size 3x3.")
    assert "1 to 120" in refusal(bingo, facts(14), cards=121)[0].hint


def grids(page):
    return [it for it in page.boxes(100) if len(it.points) == 4]


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(
    ("rows", "sheets"),
    [(facts(12), 1), (facts(75), 2), (long_rows(12), 3), (long_rows(38), 5)],
    ids=["short", "many", "long", "many long"],
)
def test_every_answer_prints_in_its_own_square(rows, sheets, paper):
    puzzle = bingo(rows, cards=5, paper=paper)
    pages = pages_of(puzzle.pdf("pupil"))
    assert len(pages) == sheets
    for page in pages:
        assert_well_set(page)
    printed = [(page, grid) for page in pages for grid in grids(page)]
    for card, (page, grid) in zip(puzzle.versions[0].pupil.cards, printed, strict=True):
        assert f"Card{card.number}Name" in page.text
        (left, top, *_), side = grid.bounds, len(card.answers)
        for place, answer in enumerate(sum(card.answers, ())):
            row, column = divmod(place, side)
            corners = ((column, row), (column + 1, row), (column + 1, row + 1), (column, row + 1))
            points = [
                (left + x * grid.width / side, top + y * grid.height / side) for x, y in corners
            ]
            assert page.text_in(Outline(tuple(points))) == squashed(answer)


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("title", ["", "W" * 80])
def test_fractions_print_whole_under_any_title(title, paper):
    puzzle = bingo("example:fractions", cards=2, paper=paper, title=title)
    page = pages_of(puzzle.pdf("pupil"))[0]
    assert_well_set(page)
    for hand, grid in zip(hands(puzzle), grids(page), strict=True):
        assert sorted(page.text_in(grid)) == sorted(filter(str.isdigit, "".join(hand)))


@pytest.mark.parametrize(("count", "cards"), [(12, 30), (75, 120)])
def test_the_key_has_the_calls_in_order_and_every_cards_wins(count, cards):
    puzzle = bingo(facts(count), cards=cards)
    key, pages = puzzle.versions[0].key, pages_of(puzzle.pdf("key"))
    for page in pages:
        assert_well_set(page)
    text = "".join(page.text for page in pages)
    for number, call in enumerate(key.calls, 1):
        assert squashed(f"{number}{call.question}{call.answer}") in text
    for start in range(0, cards, 15):
        for label, field in (("Card", "card"), ("Line", "line"), ("Fullhouse", "full_house")):
            assert label + "".join(str(getattr(it, field)) for it in key.wins[start:][:15]) in text
    first = min(key.wins, key=lambda win: win.line)
    assert f"Firstline:card{first.card},oncall{first.line}." in text


def grid(version, place):
    return version["pupil"]["cards"][place]["answers"]


def copy_card(version, order):
    grid(version, 1)[:] = grid(version, 0)[::order]


def favour_an_answer(version, _):
    """Swaps in the commonest answer, on a card that lacks it."""
    cards = [list(chain(*card["answers"])) for card in version["pupil"]["cards"]]
    (answer, _), *_ = Counter(chain(*cards)).most_common()
    place = next(place for place, card in enumerate(cards) if answer not in card)
    grid(version, place)[0][0] = answer


@pytest.mark.parametrize(
    ("damage", "flaw"),
    [
        (lambda v, _: v["pupil"]["cards"].pop(), "numbered 1 to 30"),
        (lambda v, _: grid(v, 0)[1].pop(), "not 4 squares by 4"),
        (lambda v, _: grid(v, 0)[0].__setitem__(0, grid(v, 0)[1][1]), "an answer twice"),
        (lambda v, _: grid(v, 0)[0].__setitem__(0, "1000"), "not in the list"),
        (lambda v, _: copy_card(v, 1), "two cards are the same"),
        (lambda v, _: copy_card(v, -1), "the same answers"),
        (favour_an_answer, "spread evenly"),
        (lambda v, _: v["key"]["calls"].pop(), "called once"),
        (lambda v, _: v["key"]["calls"][0].update(answer="1000"), "its own answer"),
        (lambda v, _: v["key"]["calls"].reverse(), "when the key says"),
        (lambda v, _: v["key"]["wins"][7].update(line=1), "card 8 does not win"),
        (lambda v, _: v["key"]["wins"][7].update(full_house=1), "card 8 does not win"),
        (lambda v, _: v["key"]["wins"].pop(), "when each card wins"),
        (lambda _, saved: saved["settings"].update(size="3x3"), "not 3 squares by 3"),
    ],
)
def test_the_proof_rejects_damage(damage, flaw):
    (problem,) = refusal(reloaded, bingo(facts(24)), damage)
    assert problem.kind == "broken-puzzle"
    assert flaw in problem.message


@pytest.mark.parametrize("change", [{"answer": "4.0"}, {"question": "4"}, {"question": "1 + 3"}])
def test_the_proof_finds_a_question_that_matches_two_answers(change):
    puzzle = bingo([("a", "b"), ("2 × 2", "4"), *zip("cdefghijkl", "mnopqrstuv", strict=True)])
    first, *rest = puzzle.versions[0].questions
    first = replace(first, **{"answer": "9", **change})
    damaged = replace(puzzle.versions[0], questions=(first, *rest))
    assert (
        "matches 2 answers"
        in refusal(prove, damaged, puzzle.settings, Reader(puzzle.settings.notation))[0].message
    )
