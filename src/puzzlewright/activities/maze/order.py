"""The answers and a path -> the order in which the path asks its questions.

Equal answers cannot be two steps apart: the box between them would touch both.
"""

from collections import Counter
from collections.abc import Hashable, Sequence
from itertools import accumulate

from puzzlewright.core.chance import Chance
from .board import Board

_SWAPS_A_QUESTION = 6
_NONE_AT_ALL = 4
_HOME_STRAIGHT = 5
"""In the last few steps, too few questions are ahead to insist on one."""


def most_equal_answers(count: int) -> int:
    """How many of `count` answers can be equal with none two steps from another."""
    return _alternate((count + 1) // 2) + _alternate(count // 2)


def _alternate(places: int) -> int:
    return (places + 1) // 2


def mixed_order(answers: Sequence[Hashable], chance: Chance) -> list[int] | None:
    """Deals the even steps and then the odd ones, so that a clash is always with the last dealt."""
    count = len(answers)
    pack = chance.shuffled(range(count))
    left = Counter(answers)
    order = [0] * count
    for first in (0, 1):
        last: Hashable = None
        for step in range(first, count, 2):
            still_to_deal = (count - 1 - step) // 2
            room = _alternate(still_to_deal) + (0 if first else _alternate(count // 2))
            pressing = [answer for answer, copies in left.items() if copies > room]
            fitting = [it for it in pack if answers[it] != last]
            if not fitting:
                return None
            order[step] = next((it for it in fitting if answers[it] in pressing), fitting[0])
            pack.remove(order[step])
            last = answers[order[step]]
            left[last] -= 1
    return order


def reordered(
    order: list[int],
    answers: Sequence[Hashable],
    leads: Sequence[int],
    board: Board,
    path: Sequence[int],
    chance: Chance,
) -> list[int]:
    """The order with questions swapped until each box off the path has some question to ask.

    If it can, that is a question still ahead: a pupil knows better than to meet one twice.
    `leads` holds, for each question, those that cannot be asked beside its answer.
    """
    order, count = list(order), len(order)
    steps = {box: step for step, box in enumerate(path[1:])}
    around = (board.touching[box] for box in board.boxes if box not in path)
    beside = (sorted(steps[box] for box in boxes if box in steps) for boxes in around)
    seen_from = list(filter(None, beside))

    def short_of_questions() -> list[list[int]]:
        """The steps round each box in want, repeated if it has no question at all."""
        found = []
        passed = list(accumulate(1 << question for question in order))
        for seen in seen_from:
            barred = 0
            for step in seen:
                barred |= leads[order[step]]
            if barred.bit_count() == count:
                found += [seen] * _NONE_AT_ALL
            elif seen[0] < count - _HOME_STRAIGHT and barred | passed[seen[0] + 1] == passed[-1]:
                found.append(seen)
        return found

    stuck = short_of_questions()
    for _ in range(_SWAPS_A_QUESTION * count):
        if not stuck:
            break
        one, other = chance.choice(chance.choice(stuck)), chance.below(count)
        order[one], order[other] = order[other], order[one]
        apart = all(answers[it] != answers[on] for it, on in zip(order, order[2:], strict=False))
        if apart and len(now := short_of_questions()) <= len(stuck):
            stuck = now
        else:
            order[one], order[other] = order[other], order[one]
    return order
