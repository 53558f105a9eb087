"""Times tables."""

from puzzlewright.topics.model import Form, Forms, Request
from puzzlewright.topics.tables import FACTS, HARDEST, TENS, tables_for

_PRODUCTS, _FACTORS = ("{b} × {a}", "{a} × {b}"), ("__ × {a} = {a*b}", "{a} × __ = {a*b}")


def easy(ask: Request) -> Forms:
    yield Form(_PRODUCTS, tables_for(ask), FACTS, turns=4)
    yield Form(ask.say("lots", "{b}", "{a}"), tables_for(ask), FACTS)
    yield Form(_PRODUCTS, tables_for(ask), [1], turns=0)
    yield Form(_FACTORS, tables_for(ask), range(1, 13), turns=0)


def medium(ask: Request) -> Forms:
    yield Form(_PRODUCTS, tables_for(ask), range(3, 13), turns=5)
    yield Form(_FACTORS, tables_for(ask), range(3, 13))
    yield Form(_PRODUCTS, tables_for(ask), (1, 2), turns=0)


def hard(ask: Request) -> Forms:
    for times in (HARDEST, TENS):
        yield Form(_PRODUCTS, tables_for(ask), times)
        yield Form(_FACTORS, tables_for(ask), times)
    yield Form(_PRODUCTS, tables_for(ask), range(13, 40), turns=2, when=lambda _, b: b % 10 > 1)
