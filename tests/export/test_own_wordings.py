"""The languages that are read only when chosen: their sums, their capitals and their fonts."""

import pytest

import puzzlewright
from puzzlewright.cells.compare import compare
from puzzlewright.core.locales import languages, languages_tried, own_words
from puzzlewright.core.notation import Notation
from puzzlewright.engine.saved import load_puzzle
from puzzlewright.export.typst import other_fonts
from puzzlewright.tasks.marking import mark

from readback import pages_of

SUMS = {
    "tr": "Hesapla: 6 × 7|6 kere 7 kaç?|40 ile 2’nin toplamı|84’ün yarısı|Çöz: x − 2 = 40",
    "it": "Calcola 6 × 7|Quanto fa 6 per 7?|La metà di 84|50% di 84|Risolvi x − 2 = 40",
    "nl": "Bereken 6 × 7|Hoeveel is 6 keer 7?|84 gedeeld door 2|50% van 84|Los op: x − 2 = 40",
    "pl": "Oblicz 6 × 7|Ile to jest 6 razy 7?|50 odjąć 8|1/2 z 84|Rozwiąż równanie x − 2 = 40",
    "cy": "Cyfrifwch 6 × 7|Beth yw 40 adio 2?|Hanner 84|50% o 84|Datryswch x − 2 = 40",
    "ar": "احسب 6 × 7|ما ناتج 6 × 7؟|نصف 84|50% من 84|حل المعادلة x − 2 = 40",
    "zh": "计算6×7|计算：6 × 7|40加2等于多少？|84的一半是多少|84的50%是多少？|解方程：x−2=40",
}
TURKISH = Notation(language="tr")
TABLE = [(f"{it} × 7", str(it * 7)) for it in range(2, 14)]


@pytest.mark.parametrize(
    ("language", "question"), [(it, one) for it in SUMS for one in SUMS[it].split("|")]
)
def test_a_plain_sum_is_marked(language, question):
    notation = Notation(language=language)
    assert mark(question, "42", notation).right is True
    assert mark(question, "43", notation).right is False


def test_a_list_in_another_language_does_not_try_them():
    assert set(languages()) - set(languages_tried("en")) == set(SUMS)
    assert languages_tried("tr", "en")[:2] == ("tr", "en")


@pytest.mark.parametrize("language", SUMS)
def test_no_slip_is_named_that_english_lacks(language):
    assert set() < own_words("slips", language).keys() <= own_words("slips", "en").keys()


def test_turkish_has_two_letters_i():
    assert compare("İzmir", "izmir", TURKISH) == "same"
    assert compare("Irmak", "ırmak", TURKISH) == "same"
    assert compare("KIR", "kir", TURKISH) == "different"
    assert compare("KIR", "kir", Notation()) == "same"


def test_a_turkish_riddle_keeps_its_dots_in_any_later_language():
    riddle = puzzlewright.make("riddle", TABLE, message="iyi kız", language="tr")
    assert riddle.versions[0].key.message == "İYİ KIZ"
    reprinted = load_puzzle(riddle.json().encode(), "riddle", {"language": "en"})
    assert reprinted.versions == riddle.versions


def test_a_turkish_story_keeps_its_dots():
    story = puzzlewright.make("cryptogram", "İki Irmak", language="tr")
    assert story.versions[0].key.message == "iki ırmak"
    for printed in (story.text("pupil"), pages_of(story.pdf("pupil"))[0].text):
        assert "İ" in printed and "[ı]" in printed


def test_a_chinese_sheet_with_no_font_says_what_to_install(monkeypatch):
    monkeypatch.setattr(other_fonts, "_installed", list)
    with pytest.raises(puzzlewright.Refused, match=r"in Chinese needs a font(?s:.*)Noto Sans SC"):
        puzzlewright.make("loop", TABLE, language="zh").pdf()
