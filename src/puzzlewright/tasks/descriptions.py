"""Words such as `even numbers between 10 and 20` -> the numbers that they describe."""

import math
from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from functools import cache
from itertools import islice
from typing import NamedTuple

from puzzlewright.cells.cell import Cell
from puzzlewright.cells.phrases import Phrasebook
from puzzlewright.cells.shapes import sizes_of
from puzzlewright.core.locales import entries, own_words
from puzzlewright.maths.primes import LARGEST, factors, is_prime
from puzzlewright.tasks.wholes import whole_in, wholes_in

_MOST_TRIED, _MOST_ITEMS, _MOST_DIGITS = 3000, 24, 9


def _is_square(number: int) -> bool:
    return number >= 0 and math.isqrt(number) ** 2 == number


_TESTS: dict[str, Callable[[int], bool]] = {
    "whole": lambda it: True,
    "even": lambda it: it % 2 == 0,
    "odd": lambda it: it % 2 == 1,
    "prime": is_prime,
    "composite": lambda it: it > 1 and not is_prime(it),
    "square": _is_square,
    "cube": lambda it: round(math.cbrt(it)) ** 3 == it,
    "triangular": lambda it: _is_square(8 * it + 1),
}
_NTH: dict[str, Callable[[int], int]] = {
    "cube": lambda it: it**3,
    "square": lambda it: it**2,
    "triangular": lambda it: it * (it + 1) // 2,
}


class Description(NamedTuple):
    sorts: frozenset[str] = frozenset()
    """Even, prime and the like."""
    divides: int = 0
    """What each is a factor of, if anything."""
    step: int = 1
    """What each is a multiple of."""
    low: Fraction | None = None
    high: Fraction | None = None
    """Neither end is itself allowed."""
    is_between: bool = False
    """Whether some would count the ends in."""
    is_named: bool = False
    """Whether it is surely about numbers, as `a square` alone is not."""

    @property
    def is_whole(self) -> bool:
        return bool(self.sorts or self.divides or self.step > 1)

    @property
    def is_finite(self) -> bool:
        return bool(self.divides) or self.high is not None

    def has(self, number: Fraction | int) -> bool:
        if (self.low is not None and number <= self.low) or (
            self.high is not None and number >= self.high
        ):
            return False
        if not self.is_whole:
            return True
        if number % self.step or (self.divides and (not number or self.divides % number)):
            return False
        return all(_TESTS[sort](int(number)) for sort in self.sorts)

    def above(self, low: Fraction | int) -> "Description":
        return self._replace(low=Fraction(low if self.low is None else max(low, self.low)))

    def below(self, high: Fraction | int) -> "Description":
        return self._replace(high=Fraction(high if self.high is None else min(high, self.high)))

    def with_ends(self) -> "Description":
        if not self.is_between or self.low is None or self.high is None:
            return self
        return self._replace(
            low=self.low - (self.low % 1 == 0), high=self.high + (self.high % 1 == 0)
        )

    def first(self, count: int, way: int = 1) -> list[int] | None:
        """From the bottom, or with −1 from the top. None if the search is too long to finish."""
        tried = list(islice(self._candidates(way), _MOST_TRIED))
        found = list(islice(filter(self.has, tried), count))
        return found if len(found) == count or len(tried) < _MOST_TRIED else None

    def _candidates(self, way: int) -> Iterator[int]:
        """From 1, unless the words say where to start."""
        low = 1 if self.low is None else math.floor(self.low) + 1
        high = 2 * LARGEST if self.high is None else math.ceil(self.high) - 1
        nth = next((_NTH[sort] for sort in _NTH if sort in self.sorts), None)
        if self.divides:
            return iter(factors(self.divides)[::way])
        if nth and low >= 0 and (way > 0 or high < nth(_MOST_TRIED)):
            return iter([it for it in map(nth, range(_MOST_TRIED)) if low <= it <= high][::way])
        return iter(range(-(-low // self.step) * self.step, high + 1, self.step)[::way])


def description_in(cell: Cell) -> Description | None:
    """Only if every word is understood."""
    found = sort_in(cell)
    is_telling = found and (found.is_named or "prime" in found.sorts)
    return found if is_telling else None


def sort_in(cell: Cell) -> Description | None:
    """Also a bare `even` or `square`, for a question that is known to be about a number."""
    return _read(cell, Description()) if len(cell.items) <= _MOST_ITEMS and not cell.maths else None


def _read(cell: Cell, so_far: Description) -> Description | None:
    if not cell.items:
        return so_far
    clauses, linking = _clauses(cell.notation.language)
    ways = clauses.fillings(cell, frozenset())
    for name, slots in sorted(
        ways, key=lambda it: len(it[1]["rest"].items) if "rest" in it[1] else 0
    ):
        if narrowed := _narrowed(so_far, name, slots):
            return _read(slots.get("rest") or cell.of(()), narrowed)
    return _read(cell.of(cell.items[1:]), so_far) if cell.words[0] in linking else None


@cache
def _clauses(language: str) -> tuple[Phrasebook[str], frozenset[str]]:
    table = own_words("integers", language)
    phrases = ((f"({it}) [{{rest}}]", name) for name, it in table.get("descriptions", {}).items())
    return Phrasebook(phrases), frozenset([*entries(table.get("linking", "")), *",-"])


def _narrowed(old: Description, name: str, slots: Mapping[str, Cell]) -> Description | None:
    if name in _TESTS:
        return old._replace(sorts=old.sorts | {name}, is_named=old.is_named or name == "whole")
    is_a_bound = "low" in slots or "high" in slots  # `From 1200 to 1500` asks for no number.
    old = old._replace(is_named=old.is_named or bool(old.sorts) or not is_a_bound)
    if name == "number":
        return old
    if name == "positive":
        return old.above(0)
    if name in ("factor", "multiple"):
        numbers = wholes_in(slots["numbers"])
        if not numbers or (math.lcm(old.step, *numbers) > LARGEST and name == "multiple"):
            return None
        if name == "factor":
            return old._replace(divides=math.gcd(old.divides, *numbers))
        return old._replace(step=math.lcm(old.step, *numbers), sorts=old.sorts | {"whole"})
    if name == "digits":
        count = whole_in(slots["count"])
        if not count or count > _MOST_DIGITS:
            return None
        return (
            old._replace(sorts=old.sorts | {"whole"}).above(10 ** (count - 1) - 1).below(10**count)
        )
    ends = sizes_of([slots[end] for end in ("low", "high") if end in slots])
    if not ends or max(map(abs, ends)) > LARGEST:
        return None
    if name == "inclusive":
        if any(end % 1 for end in ends):
            return None
        old, spare = old._replace(sorts=old.sorts | {"whole"}), 1
    else:
        old, spare = old._replace(is_between=name == "between"), 0
    old = old.above(min(ends) - spare) if "low" in slots else old
    return old.below(max(ends) + spare) if "high" in slots else old
