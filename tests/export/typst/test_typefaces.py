"""A chosen typeface or font prints what it has, and Noto the rest."""

import pytest

import puzzlewright
from puzzlewright.export.typst.glyphs import FONTS, choose_fonts

from readback import assert_well_set, pages_of

ROWS = [("giraffe", "Жираф"), ("[clock 3:00]", "three"), ("7 × 8", "56"), ("a", "b")]


def fonts_of(page, letters):
    return {it.font.partition("+")[2].partition("-")[0] for it in page.chars if it.text in letters}


def cards(**options):
    return pages_of(puzzlewright.make("loop", ROWS, trust_answers=True, **options).pdf("pupil"))[0]


@pytest.mark.parametrize(
    ("typeface", "family"),
    [("Andika", "Andika"), ("lexend", "Lexend"), ("atkinson-hyperlegible", "Atkinson")],
)
def test_words_digits_and_labels_are_in_the_typeface(typeface, family):
    page = cards(typeface=typeface)
    assert_well_set(page)
    (used,) = fonts_of(page, {*"gW95"})
    assert used.startswith(family)
    assert fonts_of(page, {"Ж"}) == {"Andika" if family == "Andika" else "NotoSans"}


def test_a_font_of_ones_own_prints_latin_text():
    page = cards(font=FONTS / "Lexend-Regular.ttf", typeface="andika")
    assert (fonts_of(page, {"g"}), fonts_of(page, {"Ж"})) == ({"Lexend"}, {"Andika"})


def test_no_typeface_is_opened_unless_it_is_chosen():
    assert {family for family, _ in choose_fonts("abc", "")[0]} == {"Noto Sans", "Noto Sans Math"}


def test_a_play_page_carries_only_a_chosen_typeface():
    usual = puzzlewright.make("cryptogram", "a cab").html()
    chosen = puzzlewright.make("cryptogram", "a cab", typeface="lexend").html()
    for sign in ("font-src data:", '@font-face { font-family: "Chosen typeface"'):
        assert sign in chosen and sign not in usual
