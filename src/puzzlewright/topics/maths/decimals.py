"""The four operations with decimals."""

from puzzlewright.topics.model import DECIMAL, Form, Forms, Request, in_parts

_TENTHS, _ONE_PLACE = in_parts(range(2, 10), 10), in_parts(range(11, 100, 3), 10)
_TWO_PLACES = in_parts(range(105, 900, 37), 100)
ANSWERS = DECIMAL


def easy(ask: Request) -> Forms:
    yield Form("{a} + {b}", in_parts(range(2, 60), 10), _TENTHS, turns=2)
    yield Form("{a} − {b}", in_parts(range(8, 60), 10), _TENTHS, turns=2)
    yield Form("{a} × 10", in_parts(range(2, 100), 10))
    yield Form("{a} ÷ 10", in_parts(range(2, 100), 1))


def medium(ask: Request) -> Forms:
    yield Form("{a} + {b}", _ONE_PLACE[::2], _TWO_PLACES)
    yield Form("{a} − {b}", _ONE_PLACE[10:], _TWO_PLACES[:10])
    yield Form("{a} {b} {c}", _ONE_PLACE + _TWO_PLACES, "×÷", (10, 100))
    yield Form("{a} × {b}", _TENTHS + _ONE_PLACE[:12], range(3, 10), turns=2)
    yield Form("{a*b} ÷ {b}", _TENTHS + _ONE_PLACE[:6], range(3, 10))


def hard(ask: Request) -> Forms:
    yield Form("{a} × {b}", _TENTHS + _ONE_PLACE[:12], _TENTHS, turns=2)
    yield Form("{a} × {b}", _TWO_PLACES[:12], range(3, 10))
    yield Form("{a*b} ÷ {b}", range(3, 16), _TENTHS + in_parts(range(2, 10), 100))
    yield Form("{a*b} ÷ {b}", _ONE_PLACE[:12], _TENTHS)
    yield Form("{a} − {b}", in_parts(range(101, 200, 7), 10), _TWO_PLACES)
