"""Questions -> bingo cards, and a calling order that gives a good game."""

from collections.abc import Sequence
from functools import cache
from math import comb

from msgspec.structs import replace

from puzzlewright.activities.contract import Made, Questions
from puzzlewright.core.chance import Chance
from puzzlewright.core.problems import Problem, Refused, error, warning
from puzzlewright.core.wording import Fix
from .deal import Hand, deal
from .model import SIDES, Bingo, BingoKey, BingoSettings, Call, Card, Size, Win

Layout = list[int]
"""For each square of a card, row by row, the call that crosses it off."""
_ORDERS = 60
_SHUFFLES = 200


def make(questions: Questions, settings: BingoSettings, chance: Chance) -> Made[Bingo, BingoKey]:
    count = len(questions)
    size = _size_for(count) if settings.size == "auto" else settings.size
    side = SIDES[size]
    if count < side**2:
        counts = {"count": count, "side": side, "squares": side**2, "more": side**2 - count}
        raise Refused(error("too-few.bingo", (), [Fix("size", _size_for(count))], **counts))
    hands = deal(count, side**2, settings.cards, chance.fork("deal"))
    orders = (chance.fork("order", it).shuffled(range(1, count + 1)) for it in range(_ORDERS))
    call_of = min(orders, key=lambda order: _tied_for_full_house(hands, order))
    layouts = [sorted(call_of[answer] for answer in hand) for hand in hands]
    layouts = _paced(layouts, side, _warm_up(count), chance.fork("layout"))

    called = dict(zip(call_of, questions, strict=True))
    cards, wins = [], []
    for number, layout in enumerate(layouts, 1):
        rows = (tuple(called[call].answer for call in layout[row]) for row in _lines(side)[:side])
        cards.append(Card(number, tuple(rows)))
        wins.append(Win(number, _first_line(layout, side), max(layout)))
    calls = tuple(Call(called[call].question, called[call].answer) for call in sorted(called))
    key, problems = BingoKey(calls, tuple(wins)), _shared_answers(count, side, settings.cards)
    return Made(replace(settings, size=size), Bingo(tuple(cards)), key, problems)


def _size_for(count: int) -> Size:
    """The largest card that leaves a third of the answers off, so that cards differ well."""
    roomy = [size for size, side in SIDES.items() if 3 * side**2 <= 2 * count]
    return roomy[-1] if roomy else "3x3"


def _warm_up(count: int) -> int:
    """Calls that should pass before anyone wins: half of a short list, less of a long one."""
    return min(count // 2, 12 + count // 6)


def _tied_for_full_house(hands: Sequence[Hand], call_of: Sequence[int]) -> int:
    houses = [max(call_of[answer] for answer in hand) for hand in hands]
    return houses.count(min(houses))


def _paced(layouts: list[Layout], side: int, warm_up: int, chance: Chance) -> list[Layout]:
    """The squares shuffled so that one card wins alone, and not too soon.

    Small cards may be too full by the end of the warm-up to avoid a tie, so it is then shortened.
    """
    for calls in range(warm_up, side - 2, -1):
        layouts = [_holding_out(layout, side, calls, chance) for layout in layouts]
        layouts = _untied(layouts, side, chance)
        if len(_winners(layouts, side)) == 1:
            break
    return layouts


def _winners(layouts: Sequence[Layout], side: int) -> list[int]:
    lines = [_first_line(layout, side) for layout in layouts]
    first = min(lines)
    return [place for place, call in enumerate(lines) if call == first]


def _untied(layouts: list[Layout], side: int, chance: Chance) -> list[Layout]:
    """Of the cards that tie for first, all but one are shuffled to win later, if they can be."""
    tied = _winners(layouts, side)
    first, spare = _first_line(layouts[tied[0]], side), len(tied) - 1
    for place in chance.shuffled(tied):
        later = _holding_out(layouts[place], side, first, chance) if spare else layouts[place]
        if _first_line(later, side) > first:
            layouts[place] = later
            spare -= 1
    return layouts


def _holding_out(layout: Layout, side: int, call: int, chance: Chance) -> Layout:
    """A shuffle that has no line by `call`; failing that, the one whose line came latest."""
    tried = []
    for _ in range(_SHUFFLES):
        tried.append(chance.shuffled(layout))
        if _first_line(tried[-1], side) > call:
            return tried[-1]
    return max(tried, key=lambda it: _first_line(it, side))


def _first_line(layout: Layout, side: int) -> int:
    return min(max(layout[line]) for line in _lines(side))


@cache
def _lines(side: int) -> tuple[slice, ...]:
    """Rows, then columns, then the two diagonals."""
    rows = [slice(row * side, (row + 1) * side) for row in range(side)]
    columns = [slice(column, None, side) for column in range(side)]
    return (*rows, *columns, slice(0, None, side + 1), slice(side - 1, -1, side - 1))


def _shared_answers(count: int, side: int, cards: int) -> list[Problem]:
    sets = comb(count, side**2)
    if sets >= cards:
        return []
    case, fixes = "all" if sets == 1 else "some", [Fix("size", _size_for(count))]
    return [warning(f"cards-share-answers.{case}", (), fixes, count=count, side=side)]
