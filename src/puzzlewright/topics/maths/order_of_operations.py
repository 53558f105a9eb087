"""Order of operations: in each question, working in the wrong order gives a different number."""

from puzzlewright.topics.model import Form, Forms, Request

_SMALL, _DIGITS = range(2, 6), range(2, 10)
_BRACKETS = ("({a} {b} {c}) × {d}", "{d} × ({a} {b} {c})")


def _is_a_table(first: int, sign: str, second: int, _: int) -> bool:
    return 1 < (first + second if sign == "+" else first - second) <= 12


def easy(ask: Request) -> Forms:
    yield Form("{a} + {b} × {c}", _DIGITS, _DIGITS, _SMALL, turns=2)
    yield Form("{a} − {b} × {c}", range(12, 31), _SMALL, _SMALL)
    yield Form("{a} × {b} {c} {d}", _SMALL, _DIGITS, "+−", _SMALL)
    yield Form(_BRACKETS, _DIGITS, "+−", _SMALL, _SMALL, turns=2, when=_is_a_table)


def medium(ask: Request) -> Forms:
    # The first number is a multiple of the divisor, so that left to right works out too.
    yield Form("{a*d} {b} {c*d} ÷ {d}", _DIGITS, "+−", _DIGITS, range(2, 7))
    yield Form("{a} × {b} {c} {d} × {e}", range(4, 10), range(3, 10), "+−", _SMALL, range(3, 7))
    yield Form("{a} + {b} × {c} − {d}", range(3, 12, 2), range(3, 10), range(4, 10), _SMALL)
    yield Form(_BRACKETS, range(4, 19), "+−", range(3, 9), range(6, 10), when=_is_a_table)
    yield Form("{a} − {b} + {c}", range(21, 50, 3), range(6, 14), range(3, 8))
    yield Form("{a} + ({b*c+d} − {d}) ÷ {c}", range(4, 21, 4), _DIGITS, _SMALL, range(4, 13, 2))


def hard(ask: Request) -> Forms:
    yield Form("{a} + {b} × {c}^2", _DIGITS, _SMALL, range(3, 7))
    yield Form("{a} − {b} × {c}^2", range(50, 101, 5), _SMALL, range(3, 6))
    yield Form("({a+b} − {b})^2 + {c} × {d}", range(3, 10), _SMALL, _SMALL, range(3, 9), turns=2)
    yield Form("{a} − {b} × ({c+d} − {d})", range(30, 81, 5), range(3, 7), range(3, 9), _SMALL)
    yield Form("{a} + {b*c*d} ÷ {c} × {d}", range(6, 25, 3), range(2, 5), _SMALL, range(2, 5))
