"""A filled maze -> how much a pupil gains by each way of choosing a box without doing the work."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from puzzlewright.activities.maze.fill import Draft

CERTAIN = 60
"""Odds are in sixtieths, which up to six boxes share exactly."""


class Fork(NamedTuple):
    """A step of the path that offers a choice. The right box is the first of the `ways`."""

    step: int
    ways: tuple[int, ...]


Appeal = Callable[[Fork], Sequence[Any]]
"""How much each way appeals to a pupil, who takes any of those that appeal most."""


class Shortcut:
    """One way of guessing, and how far it beats pure chance at each fork and over all of them.

    One that `counts` copies is swayed by boxes anywhere on the sheet, not just those at a fork.
    """

    def __init__(self, appeal: Appeal, forks: Iterable[Fork], *, counts: bool = False) -> None:
        self._appeal, self.counts = appeal, counts
        self.gains = {fork: self.gain_at(fork) for fork in forks}
        self.gain = sum(self.gains.values())

    def gain_at(self, fork: Fork) -> int:
        appeal = self._appeal(fork)
        most = max(appeal)
        odds = CERTAIN // appeal.count(most) if appeal[0] == most else 0
        return odds - CERTAIN // len(appeal)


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
    """Take a box that does not touch the route so far, as the path never does."""
    first = {box: min(map(draft.path.index, on)) for box, on in draft.beside.items() if on}
    return lambda fork: [first.get(box, fork.step) == fork.step for box in fork.ways]


def in_turn(*appeals: Appeal) -> Appeal:
    """Follow the first shortcut, and let each of the others settle what is still in doubt."""
    return lambda fork: list(zip(*(appeal(fork) for appeal in appeals), strict=True))


def by_looks(draft: Draft) -> list[Appeal]:
    """Take the answer that is usual in shape, in the tables, tidy, even, largest or middling."""
    looks, shows = draft.stock.looks, draft.shows
    values = sorted({look.value for look in looks if look.value is not None})
    ranks = {value: rank for rank, value in enumerate([None, *values])}
    sizes = [ranks[look.value] for look in looks]

    def highest(marks: Sequence[int]) -> Appeal:
        return lambda fork: [marks[shows[box]] for box in fork.ways]

    def middle(fork: Fork) -> list[int]:
        offered = [sizes[shows[box]] for box in fork.ways]
        ordered = sorted(offered)
        low, high = ordered[(len(offered) - 1) // 2], ordered[len(offered) // 2]
        return [low <= size <= high for size in offered]

    marks: list[Sequence[int]] = [
        draft.stock.shared_shape,
        [look.tables for look in looks],
        [look.tidy for look in looks],
        [look.even for look in looks],
        sizes,
    ]
    appeals = [highest(it) for it in marks if min(it) != max(it)]
    return [*appeals, middle] if values else appeals
