"""The four operations with decimals."""

from functools import partial

from puzzlewright.topics.model import DECIMAL, Form, Topic, at_level, in_parts, worded

_TENTHS = in_parts(range(2, 10), 10)
_ONE_PLACE = in_parts(range(11, 100, 3), 10)
_TWO_PLACES = in_parts(range(105, 900, 37), 100)
_Sum = partial(Form, "{} {} {}", answers=DECIMAL)
_Quotient = partial(Form, lambda times, by: worded("{} ÷ {}", times * by, by), answers=DECIMAL)


TOPIC = Topic(
    "decimals",
    "Decimals",
    {
        "medium": "Hundredths, and multiplying and dividing by whole numbers: 3.4 + 1.25",
        "easy": "Adding and subtracting tenths, and × or ÷ 10: 1.6 + 0.7",
        "hard": "Multiplying and dividing by decimals: 4.8 ÷ 0.6",
    },
    at_level(
        easy=(
            _Sum(in_parts(range(2, 60), 10), "+", _TENTHS, turns=2),
            _Sum(in_parts(range(8, 60), 10), "−", _TENTHS, turns=2),
            _Sum(in_parts(range(2, 100), 10), "×", [10]),
            _Sum(in_parts(range(2, 100), 1), "÷", [10]),
        ),
        medium=(
            _Sum(_ONE_PLACE[::2], "+", _TWO_PLACES),
            _Sum(_ONE_PLACE[10:], "−", _TWO_PLACES[:10]),
            _Sum(_ONE_PLACE + _TWO_PLACES, "×÷", (10, 100)),
            _Sum(_TENTHS + _ONE_PLACE[:12], "×", range(3, 10), turns=2),
            _Quotient(_TENTHS + _ONE_PLACE[:6], range(3, 10)),
        ),
        hard=(
            _Sum(_TENTHS + _ONE_PLACE[:12], "×", _TENTHS, turns=2),
            _Sum(_TWO_PLACES[:12], "×", range(3, 10)),
            _Quotient(range(3, 16), _TENTHS + in_parts(range(2, 10), 100)),
            _Quotient(_ONE_PLACE[:12], _TENTHS),
            _Sum(in_parts(range(101, 200, 7), 10), "−", _TWO_PLACES),
        ),
    ),
)
