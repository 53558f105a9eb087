from fractions import Fraction

import pytest

from puzzlewright.core.chance import Chance
from puzzlewright.core.notation import Notation
from puzzlewright.topics.drawing import Level, draw_items
from puzzlewright.topics.model import ANY, PRICE, Form, Request
from puzzlewright.topics.wording import Audience, worded
from puzzlewright.topics.wrong import rows_of

FRENCH = Audience(Notation("comma", language="fr"), "euro")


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
    assert worded(wording, values, {"litres": "<litre|litres>"}, Audience()) == question


@pytest.mark.parametrize(
    ("audience", "question"),
    [
        (Audience(), "Litres: £1.50, 1p; 2.5, 3"),
        (Audience(region="us"), "Liters: $1.50, 1¢; 2.5, 3"),
        (FRENCH, "Litres: 1,50 €, 1c; 2,5; 3"),
    ],
)
def test_money_spelling_and_lists_suit_the_audience(audience, question):
    values = Fraction(3, 2), 1, [Fraction(5, 2), 3]
    assert worded("Litres: {a:$}, {b:c}; {c}", values, {}, audience) == question


def drawn(form, audience):
    ask = Request("easy", (), None, audience, Chance("OAK"), {}, ANY)
    return rows_of(
        draw_items([Level([form], ask)], 1, ask.chance), audience.notation, None, ask.chance
    )[0]


@pytest.mark.parametrize(("audience", "answer"), [(Audience(), "£3.70"), (FRENCH, "3,70 €")])
def test_a_price_is_answered_as_it_is_written(audience, answer):
    assert (
        drawn(
            Form("{a:$} + {b:$}", [Fraction(6, 5)], [Fraction(5, 2)], answers=PRICE), audience
        ).answer
        == answer
    )


def test_a_question_or_an_answer_may_be_a_diagram():
    read = drawn(Form("[clock {a}:{b:02}]", [3], [5]), Audience())
    assert read.answer == "3:05" and len(read.wrong) == 3
    shown = drawn(
        Form("Quarter to {a}", [4], answers=ANY._replace(like="[clock 1:00]")), Audience()
    )
    assert shown.answer == "[clock 3:45]" and [it[:6] for it in shown.wrong] == ["[clock"] * 3
