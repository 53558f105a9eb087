"""Times tables."""

from collections.abc import Sequence

from puzzlewright.topics.model import Form, Request, Topic, worded
from puzzlewright.topics.tables import FACTS, HARDEST, TENS, tables_for

_PRODUCTS = ("{1} × {0}", "{0} × {1}")
_FACTORS = ("__ × {0} = {2}", "{0} × __ = {2}")


def _fact(wording: str, table: int, times: int) -> str:
    return worded(wording, table, times, table * times)


def _forms(request: Request) -> Sequence[Form]:
    tables = tables_for(request)
    if request.level == "easy":
        return (
            Form(_fact, _PRODUCTS, tables, FACTS, turns=4),
            Form("{1} lots of {0}", tables, FACTS),
            Form(_fact, _PRODUCTS, tables, [1], turns=0),
            Form(_fact, _FACTORS, tables, range(1, 13), turns=0),
        )
    if request.level == "medium":
        return (
            Form(_fact, _PRODUCTS, tables, range(3, 13), turns=5),
            Form(_fact, _FACTORS, tables, range(3, 13)),
            Form(_fact, _PRODUCTS, tables, (1, 2), turns=0),
        )
    return (
        Form(_fact, _PRODUCTS, tables, HARDEST),
        Form(_fact, _FACTORS, tables, HARDEST),
        Form(_fact, _PRODUCTS, tables, TENS),
        Form(_fact, _FACTORS, tables, TENS),
        Form(_fact, _PRODUCTS, tables, range(13, 40), turns=2, when=lambda *it: it[-1] % 10 > 1),
    )


TOPIC = Topic(
    "times-tables",
    "Times tables",
    {
        "medium": "Facts up to 12 × 12, some with a missing number: 7 × 8",
        "easy": "The 2, 3, 4, 5 and 10 times tables: 4 × 5",
        "hard": "The hardest facts, stretched to tens and two-digit numbers: 70 × 8",
    },
    _forms,
    takes_tables=True,
    other_names=("multiplication", "multiply", "multiplying", "multiplication-tables"),
)
