import pytest

import puzzlewright

from helpers import facts, refusal, reloaded, sentence
from readback import Outline, assert_well_set, pages_of, squashed

DRIFT = 4 * 72 / 25.4
FRACTIONS = [(it.question, it.answer) for it in puzzlewright.read("example:fractions").rows]


def flashcards(rows, code="maple", **options):
    return puzzlewright.make("flashcards", rows, code=code, **options)


def words(count):
    return [(f"ask{number}q", f"reply{number}z") for number in range(count)]


def longest(number):
    return f"{sentence(number, 150)} {sentence(number + 20, 149)}"


def rectangle(left, top, right, bottom):
    return Outline(((left, top), (right, top), (right, bottom), (left, bottom)))


def cut_out(page):
    """The pieces between the lines that cross the page, row by row."""
    xs = sorted(it.bounds[0] for it in page.outlines if it.width < 0.01 and it.height > 400)
    ys = sorted(it.bounds[1] for it in page.outlines if it.height < 0.01 and it.width > 400)
    return [
        rectangle(xs[column], ys[row], xs[column + 1], ys[row + 1])
        for row in range(len(ys) - 1)
        for column in range(len(xs) - 1)
    ]


def behind(piece, page, flip, drift=0):
    """What is on the other side of a piece of paper, less what may drift off it."""
    left, top, right, bottom = piece.bounds
    if flip == "long":
        left, right = page.width - right, page.width - left
    else:
        top, bottom = page.height - bottom, page.height - top
    return rectangle(left + drift, top + drift, right - drift, bottom - drift)


def two_sided(puzzle):
    """Each card's front, and the page and place of its back."""
    pages = pages_of(puzzle.pdf("pupil"))
    for fronts, backs in zip(pages[::2], pages[1::2], strict=True):
        assert_well_set(fronts)
        assert_well_set(backs)
        assert not backs.boxes(30)
        assert len(cut_out(fronts)) == puzzle.settings.per_sheet
        for piece in cut_out(fronts):
            near, safe = (behind(piece, backs, puzzle.settings.flip, it) for it in (0, DRIFT))
            assert backs.text_in(near) == backs.text_in(safe)
            if front := fronts.text_in(piece):
                yield front, backs, safe
            else:
                assert not backs.text_in(near)


def expected(puzzle):
    version = puzzle.versions[0]
    return [
        (
            squashed(f"Question{number}{row.question}MAPLE"),
            squashed(f"Answer{number}{row.answer}MAPLE"),
        )
        for number, row in sorted(zip(version.key.numbers, version.questions, strict=True))
    ]


def same_ink(found, wanted):
    """PDFium gives the parts of a turned or stacked text in an order of its own."""
    return [tuple(map(sorted, it)) for it in found] == [tuple(map(sorted, it)) for it in wanted]


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize(("count", "per_sheet"), [(5, 8), (5, 6), (5, 12), (17, 8), (1, 8)])
def test_each_printed_back_is_behind_its_front_and_upright(count, per_sheet, flip, paper):
    puzzle = flashcards(words(count), flip=flip, paper=paper, per_sheet=per_sheet)
    cards = list(two_sided(puzzle))
    assert same_ink([(text, page.text_in(back)) for text, page, back in cards], expected(puzzle))
    for _, page, back in cards:
        ink = {char.text: char for char in page.chars if back.holds(char.centre)}
        # Turning over the short edge, and then sideways, comes to half a turn.
        assert (ink["p"].left < ink["z"].left) == (flip == "long")
        assert (ink["w"].top < ink["z"].top) == (flip == "long")


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_grid_is_centred_on_the_paper_even_under_a_long_title(paper):
    page = pages_of(flashcards(words(5), paper=paper, title="W" * 80).pdf("pupil"))[0]
    assert_well_set(page)
    first, *_, last = cut_out(page)
    assert first.bounds[0] + last.bounds[2] == pytest.approx(page.width, abs=0.02)
    assert first.bounds[1] + last.bounds[3] == pytest.approx(page.height, abs=0.02)


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("per_sheet", [6, 8, 12])
def test_the_longest_texts_stay_on_their_cards(per_sheet, paper):
    rows = [(longest(number), longest(number + 5)) for number in range(3)]
    puzzle = flashcards(rows, paper=paper, per_sheet=per_sheet)
    cards = [(text, page.text_in(back)) for text, page, back in two_sided(puzzle)]
    assert same_ink(cards, expected(puzzle))


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_fractions_stay_on_the_smallest_cards(paper):
    puzzle = flashcards(FRACTIONS, paper=paper, per_sheet=12, flip="short")
    cards = [(text, page.text_in(back)) for text, page, back in two_sided(puzzle)]
    digits = [[filter(str.isdigit, text) for text in card] for card in cards + expected(puzzle)]
    assert same_ink(digits[:14], digits[14:])


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("per_sheet", [6, 8, 12])
def test_a_folded_card_has_its_back_across_a_crease(per_sheet, paper):
    rows = [*words(12), (sentence(1, 120), sentence(2, 120))]
    puzzle = flashcards(rows, flip="fold", paper=paper, per_sheet=per_sheet)
    pages = pages_of(puzzle.pdf("pupil"))
    assert len(pages) == -(-13 // per_sheet)
    for page in pages:
        assert_well_set(page)
        assert "Printone-sided" in page.text
    halves = [page.text_in(half) for page in pages for half in cut_out(page)]
    assert same_ink(list(zip(halves[::2], halves[1::2], strict=True))[:13], expected(puzzle))


def test_a_long_text_shrinks_alone():
    fronts = pages_of(flashcards([*words(5), (longest(1), "long")]).pdf("pupil"))[0]
    assert {round(char.size) for char in fronts.chars if char.text == "k"} == {36}
    assert max(char.size for char in fronts.chars if char.text == "v") < 14


def test_what_is_too_long_is_refused_by_row():
    (problem,) = refusal(flashcards, [("a", "b"), ("c", longest(1) + "s")])
    assert (problem.kind, problem.rows) == ("too-long", (2,))
    (problem,) = refusal(flashcards([("a", longest(1))], flip="fold", per_sheet=12).pdf)
    assert (problem.kind, problem.rows) == ("does-not-fit", (1,))


def test_repeated_questions_and_answers_need_no_remark():
    rows = [("bank", "rive"), ("bank", "banque"), ("half", "0.5"), ("demi", "1/2"), ("c", "50%")]
    assert flashcards(rows).problems == ()


def test_every_sets_fronts_are_on_odd_pages_that_say_how_to_print():
    pages = pages_of(flashcards(words(9), versions=3, flip="short").pdf("pupil"))
    assert ["flippingontheshortedge" in page.text for page in pages] == [True, False] * 6


def test_the_key_is_the_list():
    puzzle = flashcards(words(9))
    rows = zip(puzzle.versions[0].key.numbers, words(9), strict=True)
    listed = "".join(f"{number}{question}{answer}" for number, (question, answer) in rows)
    assert listed in pages_of(puzzle.pdf("key"))[0].text


def test_a_thousand_cards_are_made():
    assert len(flashcards(words(1000)).versions[0].pupil.pages) == 250


def pages(version):
    return version["pupil"]["pages"]


def face(version, page, row, column):
    return pages(version)[page]["faces"][row][column]


@pytest.mark.parametrize(
    ("flip", "damage", "flaw"),
    [
        ("long", lambda v, _: pages(v)[1]["faces"][0].reverse(), "its own back"),
        ("long", lambda v, _: pages(v)[1]["faces"][2].reverse(), "its own back"),
        ("short", lambda v, _: pages(v)[1]["faces"].reverse(), "its own back"),
        ("fold", lambda v, _: face(v, 0, 0, 1).update(number=2), "its own back"),
        ("fold", lambda v, _: pages(v)[0]["faces"][0].reverse(), "where a front should be"),
        ("long", lambda v, _: pages(v)[0]["faces"].__setitem__(2, [None] * 2), "no front"),
        ("long", lambda v, _: pages(v)[0].update(upside_down=True), "fronts is upside down"),
        ("short", lambda v, _: pages(v)[1].update(upside_down=False), "upside down"),
        ("long", lambda _, saved: saved["settings"].update(flip="short"), "upside down"),
        ("long", lambda _, saved: saved["settings"].update(per_sheet=12), "3 faces by 4"),
        ("long", lambda v, _: pages(v).pop(), "2 pages"),
        ("long", lambda v, _: face(v, 1, 0, 0).update(text="7"), "does not show row"),
        ("long", lambda v, _: face(v, 0, 0, 0).update(text="7"), "does not show row"),
        ("long", lambda v, _: v["questions"].pop(), "numbered 1 to 4"),
        ("long", lambda v, _: v["key"]["numbers"].reverse(), "does not show row"),
        ("long", lambda v, _: v["key"]["numbers"].append(99), "each card once"),
    ],
)
def test_the_proof_rejects_damage(flip, damage, flaw):
    (problem,) = refusal(reloaded, flashcards(facts(5), flip=flip), damage)
    assert problem.kind == "broken-puzzle"
    assert flaw in problem.message
