from fractions import Fraction

import pytest

from puzzlewright.core import locales
from puzzlewright.topics.registry import draw, topic_named
from puzzlewright.topics.wording import worded


@pytest.mark.parametrize(
    ("wording", "values", "question"),
    [
        ("{a*b} ÷ {b}", (Fraction(3, 10), 4), "1.2 ÷ 4"),
        ("{a} {b} {c}", (-2, "−", -3), "−2 − (−3)"),
        ("{a:/} + {b:/}", (Fraction(5, 2), Fraction(1, 4)), "2 1/2 + 1/4"),
        ("{a}x({b}x {c:+})", (11, 1, -4), "11x(x − 4)"),
        ("{a} {b} in ml", (1, "litres"), "1 litre in ml"),
        ("{a} {b} in ml", (Fraction(1, 10), "litres"), "0.1 litres in ml"),
    ],
)
def test_values_fill_a_wording(wording, values, question):
    assert worded(wording, values, {"litres": "<litre|litres>"}) == question


def test_english_stands_in_for_what_a_language_leaves_out(monkeypatch):
    real, own = locales.own_words, {"title": "Tafels", "wording": {"lots": "{0} times {1}"}}

    def with_dutch(name, language):
        return own if language == "nl" else real(name, language)

    monkeypatch.setattr(locales, "own_words", with_dutch)
    topic = topic_named("times-tables", "nl")
    assert topic.title == "Tafels" and topic.levels == topic_named("times-tables").levels
    rows = draw("times-tables", "OAK", level="easy", language="nl").rows
    assert any(" times " in row.question for row in rows)
