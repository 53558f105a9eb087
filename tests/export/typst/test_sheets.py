"""Sheets as another library reads them back from the PDF."""

import importlib.util
import json
import math
from collections import Counter
from itertools import pairwise
from pathlib import Path

import pypdfium2
import pytest

import puzzlewright
from puzzlewright.export.typst.glyphs import FONTS
from puzzlewright.read.examples import example_names

from helpers import facts, long_rows, refusal
from readback import assert_well_set, pages_of, squashed

OPTIONS = {"maze": {}, "loop": {}, "riddle": {"message": "Well done!", "prompt": "Who won?"}}


def make(activity, rows, **options):
    if isinstance(rows, str):
        rows = puzzlewright.read(f"example:{rows}")
    return puzzlewright.make(activity, rows, code="maple", **{**OPTIONS[activity], **options})


def well_set(puzzle):
    pages = pages_of(puzzle.pdf())
    for page in pages:
        assert_well_set(page)
        assert "CodeMAPLE·edition2" in page.text
    return pages


def in_reading_order(page, least):
    return sorted(page.boxes(least), key=lambda it: (round(it.bounds[1]), it.bounds[0]))


@pytest.mark.parametrize("name", example_names())
@pytest.mark.parametrize("activity", OPTIONS)
def test_every_example_is_well_set(activity, name):
    assert len(well_set(make(activity, name))) >= 2


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("grid", "most"), [("square", 40), ("hex", 35)])
@pytest.mark.parametrize("kind", ["facts", "long", "wide"])
def test_each_maze_box_holds_its_own_texts(kind, grid, most, paper):
    rows = {
        "facts": facts(most),
        "long": long_rows(most, 160, 20),
        "wide": [(f"{n}{'W' * 158}", f"{'W' * 18}{n}") for n in range(10, 10 + most)],
    }[kind]
    puzzle = make("maze", rows, grid=grid, paper=paper)
    pages = well_set(puzzle)
    boxes = [box for row in puzzle.versions[0].pupil.boxes for box in row]
    for box, outline in zip(boxes, in_reading_order(pages[0], 40), strict=True):
        asked = box.question if kind == "facts" else f"Q{box.number}"
        wanted = (box.answer or "START") + (asked if box.question else "FINISH")
        assert pages[0].text_in(outline) == squashed(wanted)
    if kind != "facts":
        listed = "".join(page.text for page in pages_of(puzzle.pdf("pupil"))[1:])
        assert all(squashed(f"Q{it.number}{it.question}") in listed for it in boxes if it.question)


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("per_sheet", [6, 8, 12])
def test_each_card_holds_the_longest_texts_and_cut_lines_agree(per_sheet, paper):
    puzzle = make("loop", long_rows(13), per_sheet=per_sheet, paper=paper, blank_cards=False)
    sheets = well_set(puzzle)[: -(-13 // per_sheet)]
    frames = [(sheet, frame) for sheet in sheets for frame in in_reading_order(sheet, 100)]
    for card, (sheet, frame) in zip(puzzle.versions[0].pupil.cards, frames, strict=True):
        assert squashed(f"{card.number} {card.have} Who has {card.ask}? MAPLE") in sheet.text_in(
            frame
        )
    cuts = [{it for it in sheet.outlines if max(it.width, it.height) > 500} for sheet in sheets]
    assert len(cuts[0]) >= 7
    assert all(lines == cuts[0] for lines in cuts)


@pytest.mark.parametrize("rows", [long_rows(80), facts(80)], ids=["long", "facts"])
def test_the_largest_riddle_has_every_text(rows):
    puzzle = make("riddle", rows, message="abcdefghij" * 8, title="T" * 80)
    well_set(puzzle)
    pages, pupil = pages_of(puzzle.pdf("pupil")), puzzle.versions[0].pupil
    chips = [page.text_in(it) for page in pages for it in page.boxes(12) if it.width < 300]
    assert Counter(chips) == Counter(squashed(it.answer + it.letter) for it in pupil.bank)
    text = "".join(page.text for page in pages)
    assert all(squashed(f"{it.number}{it.question}") in text for it in pupil.questions)


@pytest.mark.parametrize("activity", OPTIONS)
def test_markup_prints_as_typed(activity):
    typed = ["#panic()", "<b>", "$5", "*a* _b_", '"q" -- \\', "@x // y", "km/h", "3/4/2020"]
    rows = [(f"ask {text}", text) for text in typed]
    puzzle = make(activity, rows, title="#panic() <i>", instructions="= $x$ #1")
    text = "".join(page.text for page in well_set(puzzle))
    for wanted in (*typed, "#panic() <i>", "= $x$ #1"):
        assert squashed(wanted) in text
    assert "<b>" not in "".join(puzzle.svg())


def test_fractions_are_stacked_and_powers_raised():
    rows = [("1/7 of it", "5^9"), ("a x b", "-2"), ("c", "6*8"), ("d", "e")]
    page = pages_of(make("loop", rows).pdf("pupil"))[0]
    big = {char.text: char for char in page.chars if char.size > 16}
    assert big["1"].bottom < big["7"].top and abs(big["1"].centre[0] - big["7"].centre[0]) < 3
    assert big["9"].bottom < big["5"].bottom - 5 and big["9"].size < big["5"].size
    assert "−2" in page.text and "6×8" in page.text


def test_maze_answers_share_one_size_and_an_outsize_one_drops():
    rows = [(f"q{letter}", letter * 4) for letter in "bcdefghjk"] + [("qz", "z" * 20)]
    page = pages_of(make("maze", rows).pdf("pupil"))[0]
    bold = [it for it in page.chars if "Bold" in it.font and 150 < it.top < page.height - 55]
    usual = {round(it.size, 1) for it in bold if it.text in "bcdefghjk"}
    (outsize,) = {round(it.size, 1) for it in bold if it.text == "z"}
    assert len(usual) == 1 and outsize < min(usual)


def test_what_cannot_fit_is_refused_by_row():
    rows = [*facts(39), ("wide", "W" * 40)]
    (problem,) = refusal(make("maze", rows).pdf)
    assert (problem.kind, problem.rows) == ("does-not-fit", (40,))
    assert "Row 40" in problem.message


@pytest.mark.parametrize(
    ("activity", "options", "width", "fix", "advice"),
    [
        ("loop", {"per_sheet": 12}, 24, ("per_sheet", 6), "--per-sheet 6"),
        ("flashcards", {"per_sheet": 12}, 24, ("per_sheet", 6), "--per-sheet 6"),
        ("flashcards", {"flip": "fold"}, 24, ("flip", "long"), "--flip long"),
        ("bingo", {"size": "5x5", "cards": 2}, 16, ("size", "3x3"), "--size 3x3"),
    ],
)
def test_the_fix_for_what_cannot_fit_makes_it_fit(activity, options, width, fix, advice):
    rows = [*facts(29), ("wide", rf"$\frac{{{'m' * width}}}{{2}}$")]
    (problem,) = refusal(puzzlewright.make(activity, rows, code="maple", **options).pdf, "pupil")
    assert [(it.option, it.value) for it in problem.fixes] == [fix]
    assert advice in problem.hint
    assert puzzlewright.make(activity, rows, code="maple", **options | dict([fix])).pdf("pupil")


def test_a_character_with_no_font_is_refused_by_name_and_row():
    (problem,) = refusal(make, "loop", [*facts(4), ("ogham", "ᚁ")])
    assert problem.rows == (5,) and "ogham letter beith" in problem.message
    assert "The title" in refusal(make, "loop", facts(4), title="ᚁ")[0].message


def test_no_sign_or_letter_vanishes():
    rows = [("root of 9", "√9"), ("light", "ışık"), ("variable", "𝑥"), ("order", "≤ π ∞ → Ж")]
    text = well_set(make("loop", rows))[0].text
    assert all(squashed(answer) in text for _, answer in rows[1:])


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_pdfs_are_titled_tagged_and_the_same_each_time(paper, size):
    puzzle = make("maze", "fractions", paper=paper, title="Tuesday")
    document = pypdfium2.PdfDocument(puzzle.pdf("pupil"))
    assert tuple(map(round, document[0].get_size())) == size
    assert document.get_metadata_value("Title") == "Tuesday"
    assert document.is_tagged()
    assert b"/Lang" in puzzle.pdf()
    assert puzzle.pdf() == make("maze", "fractions", paper=paper, title="Tuesday").pdf()


@pytest.mark.parametrize("activity", OPTIONS)
def test_keys_are_marked_and_kept_off_the_pupils_pages(activity):
    puzzle = make(activity, "times-tables")
    assert all("Teacher’skey" in page.text for page in pages_of(puzzle.pdf("key")))
    pupils = "".join(page.text for page in pages_of(puzzle.pdf("pupil")))
    assert "Teacher" not in pupils and "WELL" not in pupils


def test_the_mazes_key_lists_the_answers_in_order():
    puzzle = make("maze", "times-tables", order="list")
    text = pages_of(puzzle.pdf("key"))[0].text
    steps = [squashed(f"{it.row}{it.question}{it.answer}") for it in puzzle.versions[0].questions]
    table = text[text.index("Step") :]
    assert sorted(steps, key=table.index) == steps


def test_the_table_of_font_coverage_is_current():
    path = Path(__file__).parents[3] / "scripts" / "font_coverage.py"
    script = importlib.util.module_from_spec(importlib.util.spec_from_file_location("script", path))
    script.__loader__.exec_module(script)
    assert script.coverage() == json.loads((FONTS / "coverage.json").read_text())


@pytest.mark.parametrize("activity", ["maze", "loop", "dominoes", "flashcards", "tarsia"])
def test_a_line_never_ends_between_a_number_and_its_unit(activity):
    rows = [(f"{'I' * n} Bag of 8 kg, 8 kg or (8 kg) at 8 km/h", f"b{n}") for n in range(1, 13)]
    pages = pages_of(puzzlewright.make(activity, rows, code="maple").pdf("pupil"))
    pairs = [pair for page in pages for pair in pairwise(page.chars)]
    amounts = [(one, two) for one, two in pairs if one.text + two.text == "8k"]
    assert len(amounts) >= 4 * len(rows)
    assert all(math.dist(one.centre, two.centre) < one.size for one, two in amounts)


@pytest.mark.parametrize("activity", ["loop", "dominoes", "tarsia"])
def test_a_line_never_ends_within_a_time_or_before_a_spaced_stop(activity):
    rows = [(f"{'I' * n} Temps de 18 h 26 à 18 h 26 pour 9 € ?", f"b{n}") for n in range(1, 13)]
    pages = pages_of(puzzlewright.make(activity, rows, code="maple").pdf("pupil"))
    pairs = [pair for page in pages for pair in pairwise(page.chars)]
    held = [(one, two) for one, two in pairs if one.text + two.text in ("8h", "h2", "9€", "€?")]
    assert len(held) >= 6 * len(rows)
    assert all(math.dist(one.centre, two.centre) < 1.1 * one.size for one, two in held)
