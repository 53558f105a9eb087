"""Counting the region's coins and notes, and giving change. Amounts are in pence or cents."""

from collections.abc import Callable, Sequence
from itertools import combinations_with_replacement

from puzzlewright.topics.model import PRICE, WHOLE, Form, Forms, Request

_SMALL = WHOLE._replace(like="{1:c}")


def _handfuls(pieces: Sequence[int], counts: Sequence[int], totals: range) -> list[list[int]]:
    """Largest first, as a child is taught to count them."""
    largest_first = sorted(pieces, reverse=True)
    every = (it for count in counts for it in combinations_with_replacement(largest_first, count))
    return [list(it) for it in every if sum(it) in totals]


def _drawn(ask: Request, name: str) -> Callable[[list[int]], str]:
    def wording(pieces: list[int]) -> str:
        each = (f"{{{it}:c}}" if it < 100 else f"{{{it // 100}:$}}" for it in pieces)
        return ask.say(name, f"[coins {' '.join(each)}]", "{1:$}")

    return wording


def easy(ask: Request) -> Forms:
    coins = ask.audience.money.coins
    most = 20 if min(coins) == 1 else 95
    yield Form(_drawn(ask, "total"), _handfuls(coins, (2, 3, 4), range(most + 1)), answers=_SMALL)


def medium(ask: Request) -> Forms:
    coins = ask.audience.money.coins
    small = [it for it in coins if it < 100]
    total, short = _drawn(ask, "total"), _drawn(ask, "to-make")
    yield Form(total, _handfuls(small, (3, 4, 5), range(21, 100)), turns=2, answers=_SMALL)
    yield Form(
        total, _handfuls(coins, (3, 4), range(101, 500)), turns=2, answers=PRICE, when=_is_mixed
    )
    yield Form(short, _handfuls(small, (2, 3), range(25, 100)), answers=_SMALL)


def _is_mixed(pieces: list[int]) -> bool:
    return pieces[0] >= 100 and bool(sum(pieces) % 100)


def hard(ask: Request) -> Forms:
    pieces = (*ask.audience.money.coins, 500, 1000)
    handfuls = _handfuls(pieces, (4, 5, 6), range(500, 2000))
    yield Form(_drawn(ask, "total"), handfuls, when=_is_mixed, answers=PRICE)
    prices = [it for it in range(105, 2000, 5) if it % 100]
    change = ask.say("change", "{a:$}", "{b/100:$}")
    yield Form(change, (5, 10, 20), prices, when=lambda a, b: 25 * a < b < 100 * a, answers=PRICE)
    yield Form("{a/100:$} + {b/100:$}", prices[:120], prices[:80], answers=PRICE)
    yield Form("{a} × {b/100:$}", range(2, 7), prices[:50], answers=PRICE)
