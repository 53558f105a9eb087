"""Adding and subtracting."""

from collections.abc import Callable

from puzzlewright.topics.model import GAPS, Form, Forms, Request


def _carries(most: int) -> Callable[[int, int], bool]:
    return lambda a, b: a % 10 + b % 10 >= 10 and a + b <= most


def _exchanges(a: int, b: int) -> bool:
    return a % 10 < b % 10 and a - b >= 3


def easy(ask: Request) -> Forms:
    if ask.up_to and ask.up_to <= 20:
        yield from (Form(it, range(1, 21), range(1, 10)) for it in ("{a} + {b}", "{a} − {b}"))
        return
    yield Form("{a} + {b}", range(6, 60), range(2, 10), turns=2)
    yield Form("{a} − {b}", range(11, 70), range(2, 10), turns=2, when=lambda a, b: a - b >= 3)
    yield Form("{a} + {b}", range(11, 70), range(10, 50, 10), when=lambda a, b: a + b <= 100)
    yield Form("{a} − {b}", range(31, 100), range(10, 50, 10), when=lambda a, b: a - b >= 3)


def medium(ask: Request) -> Forms:
    yield Form("{a} + {b}", range(24, 90, 3), range(14, 70), turns=2, when=_carries(150))
    yield Form("{a} − {b}", range(41, 100, 3), range(13, 60), turns=2, when=_exchanges)
    yield Form("{b} + __ = {a}", range(41, 100, 3), range(13, 50), when=_exchanges)


def hard(ask: Request) -> Forms:
    yield Form("{a} + {b}", range(146, 700, 17), range(127, 500, 13), turns=2, when=_carries(999))
    yield Form("{a} − {b}", range(402, 960, 19), range(127, 400, 11), turns=2, when=_exchanges)
    yield Form(GAPS, range(311, 900, 43), range(128, 300, 13), when=_exchanges)
    yield Form("__ − {a} = {b}", range(117, 400, 19), range(145, 500, 23))
    yield Form("{a} + {b} − {c}", range(135, 500, 37), range(47, 99, 7), range(29, 99, 13))
