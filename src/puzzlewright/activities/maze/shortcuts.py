"""A filled maze -> how much a pupil gains by each way of choosing a box without doing the work."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import product

from .fill import NOTHING, Draft

CERTAIN = 60
"""Odds are in sixtieths, which up to six boxes share exactly."""


class Fork:
    """A step of the path that offers a choice. The right box is the first of the `ways`."""

    def __init__(self, step: int, ways: tuple[int, ...]) -> None:
        self.step, self.ways = step, ways


Appeal = Callable[[Fork], Sequence[int]]
"""How much each way appeals to a pupil, who takes any of those that appeal most."""


class Shortcut:
    """One way of guessing, and how far it beats pure chance at each fork and over all of them.

    One that `counts` copies is swayed by boxes anywhere on the sheet, not just those at a fork.
    The `penalty` is a further loss at each fork where it is sure to take a wrong turn.
    """

    def __init__(
        self, appeal: Appeal, forks: Iterable[Fork], *, counts: bool = False, penalty: int = 0
    ) -> None:
        self._appeal, self.counts, self._penalty = appeal, counts, penalty
        self.gains, self.gain = dict.fromkeys(forks, 0), 0
        self.gains, self.gain = self.weigh(self.gains)

    def weigh(self, forks: Iterable[Fork]) -> tuple[dict[Fork, int], int]:
        """The gains at these forks as the boxes now stand, and the total that they would make."""
        gains, total = {}, self.gain
        for fork in forks:
            appeal = self._appeal(fork)
            most = max(appeal)
            odds = CERTAIN // appeal.count(most) if appeal[0] == most else -self._penalty
            gains[fork] = gain = odds - CERTAIN // len(appeal)
            total += gain - self.gains[fork]
        return gains, total


def forks_of(draft: Draft) -> list[Fork]:
    """The last step is left out: nothing can hide Finish."""
    forks = []
    for step, box in enumerate(draft.path[:-2]):
        if decoys := [it for it in draft.board.touching[box] if it not in draft.path]:
            forks.append(Fork(step, (draft.path[step + 1], *decoys)))
    return forks


def rarest(held: Sequence[int], copies: Counter[int]) -> Appeal:
    """Take the box whose question, or answer, is printed least often."""
    return lambda fork: [-copies[held[box]] for box in fork.ways]


def unmet(held: Sequence[int], path: Sequence[int]) -> Appeal:
    """Take a box whose question, or answer, has not been on the route so far."""
    met = {held[box]: step for step, box in reversed(list(enumerate(path)))}
    return lambda fork: [met.get(held[box], len(path)) > fork.step for box in fork.ways]


def untouched(draft: Draft) -> Appeal:
    """Take a box that touches neither the route so far nor, too soon, Finish."""
    near_finish = [box for box, on in draft.beside.items() if draft.path[-1] in on]
    first = draft.first_passed | dict.fromkeys(near_finish, NOTHING)
    return lambda fork: [first.get(box, fork.step) == fork.step for box in fork.ways]


def combined(draft: Draft, copies: Counter[int], forks: Iterable[Fork]) -> Appeal:
    """Rule out the boxes that touch the route or repeat it, then take the rarest question.

    A decoy with a commoner answer than the right box is ruled out too, so that one which misleads
    this pupil also misleads a pupil who counts the answers first.
    """
    shows, asks = draft.shows, draft.asks
    tests = untouched(draft), unmet(shows, draft.path), rarest(shows, Counter(shows))
    turn = {question: step for step, question in enumerate(draft.order)}
    left = {fork: set(fork.ways) for fork in forks}
    for fork, test in product(left, tests):
        appeal = test(fork)
        left[fork] -= {box for box, it in zip(fork.ways, appeal, strict=True) if it < appeal[0]}
    return lambda fork: [
        -copies[asks[box]] if box in left[fork] and turn[asks[box]] > fork.step else -len(asks)
        for box in fork.ways
    ]


def by_traits(draft: Draft) -> list[Appeal]:
    """Take the answer that is usual in shape, in the tables, tidy, even, largest or middling."""
    traits, shows = draft.stock.traits, draft.shows
    values = sorted({it.value for it in traits if it.value is not None})
    ranks = {value: rank for rank, value in enumerate([None, *values])}
    sizes = [ranks[it.value] for it in traits]

    def highest(marks: Sequence[int]) -> Appeal:
        return lambda fork: [marks[shows[box]] for box in fork.ways]

    def middle(fork: Fork) -> list[int]:
        offered = [sizes[shows[box]] for box in fork.ways]
        ordered = sorted(offered)
        low, high = ordered[(len(offered) - 1) // 2], ordered[len(offered) // 2]
        return [low <= size <= high for size in offered]

    noticed = zip(*((it.tables, it.tidy, it.even) for it in traits), strict=True)
    marks: list[Sequence[int]] = [draft.stock.shared_shape, *noticed, sizes]
    appeals = [highest(it) for it in marks if min(it) != max(it)]
    return [*appeals, middle] if values else appeals
