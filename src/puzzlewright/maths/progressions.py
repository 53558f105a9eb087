"""Some terms of a sequence -> each simple rule that gives them all."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import combinations
from math import prod
from typing import NamedTuple

from puzzlewright.maths.arithmetic import combined
from puzzlewright.maths.tree import MINUS, Node, Operation, Variable, number_node

Known = Mapping[int, Fraction]
"""Each term by its position, from 1."""
FURTHEST = 200
"""How far a rule is followed that must go from term to term."""
_PRIMES = [it for it in range(2, 400) if all(it % each for each in range(2, min(it, 20)))]
_N = Variable("n")
_CYCLES = (7, 12, 24, 28, 29, 30, 31, 60, 360)
"""Of days, months, hours, minutes and degrees."""
_EVERYDAY = ((0, 15, 30, 40), (1, 2, 5, 10, 20, 50, 100, 200, 500), (1, 5, 10, 25, 50, 100))
"""A game of tennis, and coins and notes."""


class Rule(NamedTuple):
    name: str
    term: Callable[[int], Fraction | None]
    is_sure: bool
    """Whether more terms bear it out than it took to find it."""
    formula: Node | None = None
    """In n."""


def rules_for(known: Known) -> list[Rule]:
    """Likeliest first."""
    found = [
        _polynomial(known, "linear", 2),
        *_geometric(known),
        _polynomial(known, "quadratic", 3),
    ]
    found += [*_recurrences(known), _polynomial(known, "cubic", 4)]
    found += [_polynomial(known, "quartic", 5)._replace(is_sure=False)] if len(known) > 4 else []
    if known.get(1) in _PRIMES:
        primes = dict(enumerate(map(Fraction, _PRIMES[_PRIMES.index(int(known[1])) :]), 1))
        found.append(Rule("primes", primes.get, len(known) > 3))
    return [it for it in found if all(it.term(at) == term for at, term in known.items())]


def everyday_runs(known: Known, rule: Rule, places: Sequence[int]) -> Iterator[list[Fraction]]:
    """The terms at these places if a count goes round, as 10, 11, 12, 1 does, or is a known run."""
    terms = [term for at in places if (term := rule.term(at)) is not None]
    for cycle in _CYCLES if rule.name == "linear" else ():
        for first in (0, 1):
            if all(first <= it < first + cycle for it in known.values()):
                yield [(it - first) % cycle + first for it in terms]
    for run in _EVERYDAY:
        for start in range(len(run)):
            placed = dict(enumerate(map(Fraction, run[start:]), 1))
            if known.items() <= placed.items() and set(places) <= set(placed):
                yield [placed[at] for at in places]


def _polynomial(known: Known, name: str, count: int) -> Rule:
    """Lagrange's, through the first few terms."""
    places = list(known)[:count]
    weights = {at: known[at] / prod(at - it for it in places if it != at) for at in places}

    def term(position: int) -> Fraction:
        parts = (
            size * prod(position - it for it in places if it != at) for at, size in weights.items()
        )
        return sum(parts, Fraction(0))

    formula: Node = number_node(0)
    for at, size in weights.items():
        part: Node = number_node(size)
        for other in (it for it in places if it != at):
            part = Operation(part, "×", Operation(_N, MINUS, number_node(other)))
        formula = Operation(formula, "+", part)
    return Rule(name, term, len(known) > count, formula)


def _geometric(known: Known) -> Iterator[Rule]:
    first, second = min(combinations(known, 2), key=lambda it: it[1] - it[0])
    if not known[first] or not known[second]:
        return
    ratio = combined(known[second] / known[first], "^", Fraction(1, second - first))
    for each in (ratio, -ratio) if ratio else ():

        def term(position: int, ratio: Fraction = each) -> Fraction | None:
            return known[first] * ratio ** (position - first) if position <= FURTHEST else None

        yield Rule("geometric", term, len(known) > 2)


def _recurrences(known: Known) -> Iterator[Rule]:
    """Add the last two; multiply and add; multiply the last two; two steps by turns."""
    if not {1, 2} <= set(known):
        return
    first, second = known[1], known[2]
    yield Rule("sums", _following([first, second], lambda it: it[-1] + it[-2]), len(known) > 4)
    yield Rule("products", _following([first, second], lambda it: it[-1] * it[-2]), False)
    if 3 in known and first != second:
        third, times = known[3], (known[3] - second) / (second - first)
        if times.denominator == 1:
            yield Rule(
                "two-step",
                _following([first], lambda it: second + (it[-1] - first) * times),
                len(known) > 4,
            )
        if len(known) > 3:
            yield Rule(
                "by-turns", _following([first, second], lambda it: it[-2] + third - first), False
            )


def _following(
    start: list[Fraction], step: Callable[[list[Fraction]], Fraction]
) -> Callable[[int], Fraction | None]:
    def term(position: int) -> Fraction | None:
        terms = list(start)
        while len(terms) < position:
            terms.append(last := step(terms))
            if max(len(terms), (last.numerator * last.denominator).bit_length()) > FURTHEST:
                return None
        return terms[position - 1] if position > 0 else None

    return term
