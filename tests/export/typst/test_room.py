"""Diagrams and large print, as another library reads them back from the PDF."""

from collections import Counter
from itertools import product

import pytest

import puzzlewright
from puzzlewright.activities.registry import list_activities

from helpers import facts, long_rows, refusal, sample_puzzle
from readback import assert_well_set, pages_of, squashed

TIMES = [f"{hour}:{5 * (7 * hour % 12):02}" for hour in range(1, 12)] + ["12:23"]
ASKED = [(f"What time is it? [clock {time}]", time) for time in TIMES]
ANSWERED = [(time, f"[clock {time}]") for time in TIMES]
LISTED = [it.name for it in list_activities()]
DRAWN = ["maze", "loop", "dominoes", "flashcards", "tarsia", "riddle"]
NEEDED = {"riddle": {"message": "Great work"}, "bingo": {"cards": 2}}


def make(activity, rows, **options):
    return puzzlewright.make(activity, rows, code="maple", **NEEDED.get(activity, {}) | options)


def well_set(puzzle, side="pupil"):
    pages = pages_of(puzzle.pdf(side))
    for page in pages:
        assert_well_set(page)
        assert "clock" not in page.text
    return pages


def least(pages):
    return min(char.size for page in pages for char in page.chars)


def faces(page):
    """The rim of each clock: a circle that holds the twelve numerals and nothing else."""
    rims = [it for it in page.boxes(55) if abs(it.width - it.height) < 0.1 and len(it.points) > 8]
    held = {it: Counter(c.text for c in page.chars if it.holds(c.centre)) for it in rims}
    return [it for it in rims if held[it] == Counter("123456789101112")]


@pytest.mark.parametrize("rows", [ASKED, ANSWERED], ids=["asked", "answered"])
@pytest.mark.parametrize("activity", DRAWN)
def test_every_clock_is_drawn_clear_of_all_else(activity, rows):
    puzzle = make(activity, rows)
    drawn = sum(len(faces(page)) for page in well_set(puzzle))
    assert drawn >= len(puzzle.versions[0].questions) - 3 * (activity == "riddle")
    assert sum(len(faces(page)) for page in well_set(puzzle, "key")) >= 9


@pytest.mark.parametrize("activity", ["loop", "dominoes", "flashcards", "hunt"])
def test_a_diagram_grows_and_leaves_its_words_large(activity):
    page = well_set(make(activity, ASKED))[0]
    assert min(it.width for it in faces(page)) > 80
    assert min(it.size for it in page.chars if it.text == "?") >= 12


def test_a_caller_has_each_drawn_question_to_show():
    pages = well_set(make("bingo", ASKED), "key")
    shown = [it for page in pages if "Questionstoshow" in page.text for it in faces(page)]
    assert len(shown) == len(ASKED) and min(it.width for it in shown) > 120


@pytest.mark.parametrize("activity", ["loop", "bingo", "tarsia"])
def test_compact_keys_draw_them(activity):
    pages = well_set(make(activity, ASKED, versions=2), "key")
    assert sum(len(faces(page)) for page in pages) == 2 * len(ASKED)


def test_a_mazes_numbered_questions_share_its_page_if_they_can():
    rows = [(f"Say what time it is on the clock in the hall. {it}", time) for time, it in ANSWERED]
    (page,) = pages_of(make("maze", rows[-6:], size="5x5", trust_answers=True).pdf("pupil"))
    assert "underthemaze" in page.text and len(faces(page)) == 6


def test_a_maze_in_parts_has_each_box_once_and_in_its_place():
    puzzle = make("maze", long_rows(12, 100, 30), print_size="large")
    pages = [it for it in well_set(puzzle) if "parts:jointhem" in it.text]
    halves = (slice(3), slice(3, 5))
    parts = product({2: [slice(5)], 4: halves}[len(pages)], halves)
    for page, (rows, columns) in zip(pages, parts, strict=True):
        boxes = [box for row in puzzle.versions[0].pupil.boxes[rows] for box in row[columns]]
        outlines = sorted(page.boxes(50), key=lambda it: (round(it.bounds[1]), it.bounds[0]))
        for box, outline in zip(boxes, outlines, strict=True):
            wanted = (box.answer or "START") + (f"Q{box.number}" if box.question else "FINISH")
            assert page.text_in(outline).replace("-", "") == squashed(wanted)


def test_a_tarsias_numbers_lead_to_its_questions():
    rows = long_rows(12, 160, 8)
    puzzle = make("tarsia", rows, print_size="large", shape="square")
    text = "".join(page.text for page in well_set(puzzle))
    edges = [it for piece in puzzle.versions[0].pupil.pieces for it in piece if it]
    asked = [it.text for it in edges if it.kind == "question"]
    assert all(squashed(f"Q{number}{it}") in text for number, it in enumerate(asked, 1))


def test_a_diagram_that_cannot_be_read_is_refused_with_its_own_remedy():
    rows = [*facts(29), ("When?", "[clock 11:23]")]
    options = {"size": "5x5", "cards": 8}
    (problem,) = refusal(make("bingo", rows, **options).pdf)
    assert (problem.kind, problem.rows) == ("does-not-fit", (30,))
    assert problem.hint == "Use --size 3x3 for larger squares."
    assert make("bingo", rows, **options | {"size": "3x3"}).pdf("pupil")


@pytest.mark.parametrize("activity", [*LISTED, "cryptogram"])
def test_large_print_is_the_same_puzzle_with_nothing_under_16_pt(activity):
    large = sample_puzzle(activity, print_size="large", versions=2, paper="letter")
    assert large.versions == sample_puzzle(activity, versions=2).versions
    pages = pages_of(large.pdf("pupil"))
    assert least(pages) > 15.99
    for page in (pages[0], pages[-1], *pages_of(large.pdf("key"))):
        assert_well_set(page)


@pytest.mark.parametrize("activity", [*DRAWN, "bingo", "hunt"])
def test_large_print_holds_for_powers_and_labels(activity):
    rows = [*ASKED[:10], ("2^3", "8"), ("3^2 - 2^2", "5")]
    assert least(well_set(make(activity, rows, print_size="large", language="de"))) > 15.99


def test_what_large_print_cannot_hold_is_refused_at_its_own_size():
    rows = [*facts(29), ("wide", "W" * 70)]
    (problem,) = refusal(make("bingo", rows, size="5x5", cards=8, print_size="large").pdf)
    assert problem.rows == (30,) and "16 pt" in problem.message
    assert "--print-size normal" in problem.hint


@pytest.mark.parametrize("per_sheet", [6, 8, 12])
@pytest.mark.parametrize("flip", ["long", "short"])
def test_larger_flashcards_keep_each_back_behind_its_front(flip, per_sheet):
    rows = [(f"[clock 1:23] {letter}", letter.upper()) for letter in "bdfghjkmv"[:7]]
    options = {"flip": flip, "per_sheet": per_sheet, "print_size": "large", "versions": 2}
    pages = pages_of(make("flashcards", rows, trust_answers=True, **options).pdf("pupil"))
    found = 0
    for front, back in zip(pages[::2], pages[1::2], strict=True):
        for frame in (it for it in front.boxes(150) if it not in faces(front)):
            left, top, right, bottom = frame.bounds
            if not (asked := [it for it in front.text_in(frame) if it in "bdfghjkmv"]):
                continue
            (answer,) = (it for it in back.chars if it.size > 20 and it.text == asked[-1].upper())
            x, y = answer.centre
            x, y = (back.width - x, y) if flip == "long" else (x, back.height - y)
            assert abs(x - (left + right) / 2) < 4 and abs(y - (top + bottom) / 2) < 6
            found += 1
    assert found == 2 * len(rows) and len(pages) > 2 * 2 * -(-len(rows) // per_sheet)


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("question", "answer"), [(70, 22), (110, 14), (20, 40)])
def test_a_riddle_of_22_has_its_bank_on_the_same_side(question, answer, paper):
    message = "The quick brown fox jumped"
    puzzle = make("riddle", long_rows(22, question, answer), message=message, paper=paper)
    assert len(puzzle.versions[0].pupil.questions) == 22
    assert len(well_set(puzzle)) == 1


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("level", ["two-step", "mixed"])
def test_a_short_story_fits_one_page(level, paper):
    story = "The quick brown fox jumps over the lazy dog, and then it naps in the hot sun."
    assert len(story) == 77
    assert len(well_set(make("cryptogram", story, level=level, paper=paper))) == 1


@pytest.mark.parametrize("activity", ["maze", "loop", "bingo", "flashcards"])
def test_a_sets_letter_heads_its_sheets(activity):
    pages = pages_of(sample_puzzle(activity, versions=2).pdf("pupil"))
    tops = ["".join(it.text for it in page.chars if it.bottom < 50) for page in pages]
    assert tops == ["SetA"] * (len(pages) // 2) + ["SetB"] * (len(pages) // 2)


def test_a_class_set_still_holds_the_longest_texts():
    assert well_set(make("loop", long_rows(12), per_sheet=12, paper="letter", versions=2))


def test_a_packs_title_and_instructions_leave_each_activity_its_own():
    pack = puzzlewright.pack(facts(6), title="Week 3", instructions="Use a pencil.", code="maple")
    cover, maze, *_ = pages_of(pack.pdf("pupil"))
    assert cover.text.startswith("Week3") and "Useapencil." in cover.text
    assert "AnswermazeBeginatSTART" in maze.text


def test_a_packs_contents_are_wholly_in_its_language():
    rows = [("a", "0.5"), ("b", "1/2"), *facts(12)]
    cover = pages_of(puzzlewright.pack(rows, language="fr", code="maple").pdf())[0].text
    assert "messagecaché" in cover and "prêtentpas:1,2." in cover
    assert "Row" not in cover and "hidden" not in cover


@pytest.mark.parametrize("activity", ["worksheet", "circuit"])
def test_a_diagram_grows_into_the_room_left_on_a_page_of_questions(activity):
    rows = [(f"[numberline 0 20 at {n}]", str(n)) for n in (3, 7, 12, 18)]
    (page,) = well_set(make(activity, rows))
    ticks = [it for it in page.outlines if len(it.points) == 2 and it.width == 0]
    assert max(it.height for it in ticks) > 16


def test_each_level_of_a_graded_worksheet_takes_one_page():
    source = puzzlewright.read("topic:area-and-perimeter", level="easy,medium,hard")
    assert len(well_set(make("worksheet", source))) == 3
