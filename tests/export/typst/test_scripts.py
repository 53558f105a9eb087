"""Other alphabets, other fonts and other languages."""

import re
from pathlib import Path

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

import puzzlewright
from puzzlewright.activities.registry import NAMES
from puzzlewright.core.locales import words_of
from puzzlewright.core.settings import LANGUAGES
from puzzlewright.export.typst import other_fonts

from helpers import facts, refusal, sample_puzzle
from readback import assert_well_set, pages_of, squashed


def cards(*rows, **options):
    return puzzlewright.make("loop", [*rows, *facts(4)], code="maple", **options)


def large(puzzle):
    return [char for char in pages_of(puzzle.pdf("pupil"))[0].chars if char.size > 16]


def across(chars, wanted):
    return "".join(it.text for it in sorted(chars, key=lambda it: it.left) if it.text in wanted)


@pytest.mark.parametrize(
    ("text", "font"),
    [
        ("مرحبا", "NotoSansArabic-Bold"),
        ("שלום", "NotoSansHebrew-Bold"),
        ("ที่นี่", "NotoSansThai-Bold"),
        ("नमस्ते", "NotoSans-Bold"),
        ("✓★", "NotoSans"),
    ],
)
def test_each_script_prints_from_its_own_bundled_font(text, font):
    chars = [char for char in large(cards(("word", text))) if char.text in text]
    assert {char.text for char in chars} == set(text)
    assert all(font in char.font for char in chars)


def test_arabic_is_joined_and_runs_from_the_right():
    chars = [it for it in large(cards(("many", "33 كتب (kk)"))) if "Bold" in it.font]
    line = [
        it
        for it in chars
        if abs(it.centre[1] - next(c for c in chars if c.text == "k").centre[1]) < 20
    ]
    assert re.search("kkب+ت+ك33", across(line, "kكتب3"))
    # A letter's dots are glyphs of their own; its body is the widest.
    line.sort(key=lambda it: it.left - it.right)
    last, middle, first = (next(it for it in line if it.text == letter) for letter in "بتك")
    assert last.right >= middle.left - 0.5 and middle.right >= first.left - 0.5


def test_maths_keeps_its_direction_in_right_to_left_text():
    puzzle = puzzlewright.make("loop", [("כמה זה 9 - 7", "x"), *zip("abc", "def", strict=True)])
    assert across(large(puzzle), "97כ") == "97כ"


def test_a_right_to_left_messages_blanks_run_from_the_right():
    puzzle = puzzlewright.make("riddle", facts(7), message="שלום לכם", code="maple")
    chars = pages_of(puzzle.pdf("key"))[0].chars
    top = min(char.bottom for char in chars if char.text == "ש")
    assert across([it for it in chars if it.bottom < top + 8], "שלוםכ") == "שלוםלכם"[::-1]


def test_a_conjunct_takes_one_blank():
    puzzle = puzzlewright.make("riddle", facts(5), message="क्षति नमस्ते")
    assert sorted(puzzle.versions[0].key.letters) == sorted(["क्ष", "ति", "न", "म", "स्ते"])
    assert puzzle.pdf()


@pytest.fixture
def font(tmp_path):
    """A font with one square glyph for 爱 and for ᚁ."""
    pen = TTGlyphPen(None)
    pen.moveTo((100, 0))
    for corner in ((100, 700), (800, 700), (800, 0)):
        pen.lineTo(corner)
    pen.closePath()
    names = [".notdef", "love", "beith"]
    builder = FontBuilder(1000)
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap({ord("爱"): "love", ord("ᚁ"): "beith"})
    builder.setupGlyf(dict.fromkeys(names, pen.glyph()))
    builder.setupHorizontalMetrics(dict.fromkeys(names, (900, 100)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Test CJK", "styleName": "Regular", "psName": "TestCJK"})
    builder.setupOS2(fsType=0)
    builder.setupPost()
    builder.save(path := tmp_path / "test.ttf")
    return path


def test_a_font_file_supplies_only_what_is_not_bundled(font):
    puzzle = cards(("love", "爱 ᚁ z"), font=font)
    fonts = {char.text: char.font for char in large(puzzle)}
    assert "TestCJK" in fonts["爱"] and "TestCJK" in fonts["ᚁ"] and "NotoSans" in fonts["z"]


def test_an_installed_font_serves_chinese_but_not_other_scripts(font, monkeypatch):
    monkeypatch.setattr(other_fonts, "_installed", lambda: [("Test CJK", font, 0)])
    assert any("TestCJK" in char.font for char in large(cards(("love", "爱"))))
    (problem,) = refusal(cards, ("love", "爱"), ("ogham", "ᚁ"))
    assert (problem.kind, problem.rows) == ("no-font", (2,))


def test_a_file_that_is_no_font_is_refused():
    assert "cannot be read as a font" in refusal(cards, font=__file__)[0].message


def test_a_saved_puzzle_opens_where_its_font_file_is_missing(font, tmp_path):
    (path,) = cards(font=font).save(tmp_path / "saved.json")
    font.unlink()
    assert puzzlewright.load(path).pdf()


@pytest.mark.parametrize("language", [it for it in LANGUAGES if it not in ("en", "zh")])
@pytest.mark.parametrize("activity", NAMES)
def test_each_sheet_is_well_set_in_each_language(activity, language):
    puzzle = sample_puzzle(activity, language=language)
    pages = pages_of(puzzle.pdf())
    for page in pages:
        assert_well_set(page)
    title = squashed(words_of(f"activities/{activity}", language)["title"])
    printed = "".join(it.text for it in pages)
    # PDFium gives an Arabic letter once for its body and again, nearby, for its dots.
    assert set(title) <= set(printed) if language == "ar" else title in printed
    assert f"/Lang({language})".encode() in puzzle.pdf().replace(b" ", b"")


def test_a_language_may_be_named_and_its_own_lead_words_are_not_doubled(run):
    typed = "¿Quién tiene 6 x 7? | Yo tengo 42\nI have a dog | perro\na | b\nc | d\n"
    run("loop", "-", "--language", "Spanish", "-o", "a.pdf", stdin=typed)
    text = pages_of(Path("a.pdf").read_bytes())[0].text
    assert text.count("Quiéntiene") == text.count("Yotengo") == 4
    assert "Ihaveadog" in text


@pytest.mark.parametrize(
    ("language", "rows"),
    [
        ("ar", [(f"{n} + 1", str(n + 1), str(n + 2)) for n in (1, 3, 5, 7)]),
        ("en", [("pen", "قلم", "جمل"), ("lion", "أسد", "بيت")]),
    ],
)
def test_a_choice_stands_by_its_own_letter_whichever_way_it_runs(language, rows):
    puzzle = puzzlewright.make(
        "worksheet", rows, code="maple", style="choice", language=language, wrong="typed"
    )
    (page,) = pages_of(puzzle.pdf("pupil"))
    letters = [it for it in page.chars if it.text in "AB" and it.size > 10 and "Bold" in it.font]
    assert len(letters) == 2 * len(rows)
    for letter in letters:
        level = [it for it in page.chars if abs(it.centre[1] - letter.centre[1]) < 12]
        gaps = [abs(it.centre[0] - letter.centre[0]) for it in level if it not in letters]
        assert min(gaps) < 2.5 * letter.size
