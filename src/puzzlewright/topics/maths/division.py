"""Division."""

from collections.abc import Sequence

from puzzlewright.topics.model import Answers, Form, Request, Topic
from puzzlewright.topics.tables import FACTS, TENS, tables_for

_DIVIDEND = "__ ÷ {} = {}"
_HUNDREDTHS = Answers(lambda value: value > 0 and value * 100 % 1 == 0)


def _share(table: int, times: int) -> str:
    return f"{table * times} ÷ {table}"


def _short(table: int, times: int) -> str | None:
    return _share(table, times) if times % 10 else None


def _no_exchange(table: int, tens: int, ones: int) -> str | None:
    """Each digit divides by itself, as in 69 ÷ 3."""
    return _share(table, 10 * tens + ones) if max(tens, ones) * table <= 9 else None


def _as_decimal(table: int, shared: int) -> str | None:
    return f"{shared} ÷ {table} as a decimal" if shared > table and shared % table else None


def _forms(request: Request) -> Sequence[Form]:
    tables = tables_for(request)
    # A teacher who names tables wants their facts before anything that goes beyond them.
    beyond, backwards = (0, 1) if request.tables else (1, 0)
    if request.level == "easy":
        return (
            Form(_share, tables, FACTS, turns=3),
            Form(_no_exchange, tables, range(1, 5), range(1, 5), turns=beyond),
            Form(_share, [it for it in tables if it < 5], (20, 30), turns=0),
            Form(_short, [it for it in tables if it == 10], range(13, 50), turns=beyond),
            Form(_DIVIDEND, tables, FACTS, turns=backwards),
        )
    if request.level == "medium":
        return (
            Form(_share, tables, range(3, 13), turns=3),
            Form(_DIVIDEND, tables, range(3, 13)),
            Form(_share, tables, TENS, turns=beyond),
            Form(_short, [it for it in tables if it < 10], range(13, 30), turns=beyond),
        )
    return (
        Form(_short, tables, range(23, 140), turns=3),
        Form(_short, request.tables or (13, 14, 15, 16, 18, 21, 24, 25), range(12, 40)),
        Form(_as_decimal, request.tables or (4, 5, 8), range(13, 99), answers=_HUNDREDTHS),
        Form(_DIVIDEND, tables, range(13, 40)),
    )


TOPIC = Topic(
    "division",
    "Division",
    {
        "medium": "Facts up to 144 ÷ 12, and a little beyond: 56 ÷ 7",
        "easy": "Dividing by 2, 3, 4, 5 and 10: 35 ÷ 5",
        "hard": "Short and long division, some with decimal answers: 476 ÷ 7",
    },
    _forms,
    takes_tables=True,
    other_names=("divide", "dividing"),
)
