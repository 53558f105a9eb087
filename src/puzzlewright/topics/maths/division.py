"""Division. Named tables give their own facts before anything that goes beyond them."""

from puzzlewright.topics.model import Answers, Form, Forms, Request, in_parts
from puzzlewright.topics.tables import FACTS, TENS, tables_for

_SHARE, _DIVIDEND = "{a*b} ÷ {a}", "__ ÷ {a} = {b}"
_HUNDREDTHS = Answers(lambda value: value > 0 and value * 100 % 1 == 0)


def _needs_no_exchange(table: int, times: int) -> bool:
    """Each digit divides by itself, as in 69 ÷ 3."""
    return 0 < times % 10 < 5 and max(divmod(times, 10)) * table <= 9


def _ends(table: int, number: int) -> bool:
    return 0 < number % table < number and number * 100 % table == 0


def easy(ask: Request) -> Forms:
    tables, beyond = tables_for(ask), int(not ask.tables)
    yield Form(_SHARE, tables, FACTS, turns=3)
    yield Form(_SHARE, tables, range(11, 45), turns=beyond, when=_needs_no_exchange)
    yield Form(_SHARE, [it for it in tables if it < 5], (20, 30), turns=0)
    yield Form(_SHARE, [it for it in tables if it == 10], in_parts(range(13, 50), 1), turns=beyond)
    yield Form(_DIVIDEND, tables, FACTS, turns=1 - beyond)


def medium(ask: Request) -> Forms:
    tables, beyond = tables_for(ask), int(not ask.tables)
    yield Form(_SHARE, tables, range(3, 13), turns=3)
    yield Form(_DIVIDEND, tables, range(3, 13))
    yield Form(_SHARE, tables, TENS, turns=beyond)
    yield Form(_SHARE, [it for it in tables if it < 10], in_parts(range(13, 30), 1), turns=beyond)


def hard(ask: Request) -> Forms:
    yield Form(_SHARE, tables_for(ask), in_parts(range(23, 140), 1), turns=3)
    yield Form(_SHARE, ask.tables or (13, 14, 15, 16, 18, 21, 24, 25), in_parts(range(12, 40), 1))
    wording, tables = ask.say("as-decimal", "{b} ÷ {a}"), ask.tables or (4, 5, 8)
    yield Form(wording, tables, range(13, 99), when=_ends, answers=_HUNDREDTHS)
    yield Form(_DIVIDEND, tables_for(ask), range(13, 40))
