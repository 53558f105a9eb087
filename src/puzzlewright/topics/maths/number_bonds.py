"""Number bonds."""

from fractions import Fraction

from puzzlewright.topics.model import DECIMAL, Answers, Form, Topic, at_level, worded

_GAPS = ("{1} + __ = {0}", "__ + {1} = {0}", "{0} − __ = {1}")
_ANY = (*_GAPS, "{0} − {1}")
_FROM_ZERO = Answers(lambda value: value >= 0 and value % 1 == 0)


TOPIC = Topic(
    "number-bonds",
    "Number bonds",
    {
        "medium": "Bonds to 50 and 100: 37 + __ = 100",
        "easy": "Bonds to 10 and 20: 7 + __ = 10",
        "hard": "Bonds to 1000, and decimal bonds to 1 and 10: 0.35 + __ = 1",
    },
    at_level(
        easy=(
            Form(worded, _ANY, [10], range(1, 10), answers=_FROM_ZERO),
            Form(worded, _ANY, [20], range(1, 20), turns=2, answers=_FROM_ZERO),
            Form(worded, _GAPS, [20], (0, 20), turns=0, answers=_FROM_ZERO),
        ),
        medium=(
            Form(worded, _ANY, [100], range(4, 97), turns=3),
            Form(worded, _GAPS, [100], range(5, 100, 5)),
            Form(worded, _GAPS, [50], range(4, 47)),
        ),
        hard=(
            Form(worded, _ANY, [1000], range(105, 900, 5)),
            Form(worded, _GAPS, [1000], range(112, 900, 7)),
            Form(worded, _GAPS, [1], [Fraction(it, 100) for it in range(4, 97)], answers=DECIMAL),
            Form(worded, _GAPS, [10], [Fraction(it, 10) for it in range(4, 97)], answers=DECIMAL),
        ),
    ),
)
