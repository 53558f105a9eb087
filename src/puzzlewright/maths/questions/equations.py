"""An equation, or a sum with a missing number -> its solutions, and a mark by substitution."""

import re
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from puzzlewright.core.notation import DecimalMark
from puzzlewright.core.patterns import regex
from puzzlewright.maths.algebra import Value, are_equal, evaluate, unknowns
from puzzlewright.maths.doubts import has_other_readings, is_rounding_of, may_not_be_algebra
from puzzlewright.maths.numerals import Numeral
from puzzlewright.maths.parsing import parse
from puzzlewright.maths.quantities import read_quantity
from puzzlewright.maths.questions.model import Mark
from puzzlewright.maths.questions.polynomials import Polynomial, degree, factors_of, ratio_of
from puzzlewright.maths.questions.wording import in_signs
from puzzlewright.maths.questions.writing import Manner, manner_of
from puzzlewright.maths.signs import BLANK, MINUS, with_standard_signs
from puzzlewright.maths.tree import (
    Blank,
    Node,
    Operation,
    Relation,
    Variable,
    is_plain_number,
    walk,
)

_ASKING = regex(
    r"(?:(?P<verb>solve(?: the equation)?(?: for (?P<named>[a-z]))?"
    r"|(?:find|what is|work out)(?: the value of)? (?P<found>[a-z])(?=[:,?] | if | when )"
    r"|(?:find|fill in) the missing number|complete)(?: if| when|[:,?])? )?"
    r"(?P<equation>[^=]+=[^=]+?)(?:(?: for|[.,;] (?:find|what is)) (?P<last>[a-z])\??)?"
    r"(?:\.|(?<=[0-9])\?)?",
    re.IGNORECASE,
)
_BETWEEN_SOLUTIONS = regex(r",? (?:or|and) |; ?|, |,(?=[a-z−-])")
_FOR_A_BLANK = "n"
_TRIED = tuple(map(Fraction, range(-12, 26)))
"""Where to look for a solution that no formula gives."""


class Equation(NamedTuple):
    typed: str
    left: Node
    right: Node
    unknown: str
    """A letter stands in for a blank."""
    is_asked: bool
    has_blank: bool

    def holds(self, value: Fraction) -> bool:
        sides = [evaluate(side, {self.unknown: value}) for side in (self.left, self.right)]
        return sides[0] is not None and sides[1] is not None and _are_close(sides[0], sides[1])

    @property
    def terms(self) -> Polynomial | None:
        """What is zero at each solution."""
        ratio = ratio_of(Operation(self.left, MINUS, self.right))
        return ratio[0] if ratio else None

    @property
    def solutions(self) -> list[Fraction]:
        """Those that are fractions, least first."""
        if (terms := self.terms) is None:
            found = [value for value in _TRIED if self.holds(value)]
            return found if len(found) <= 2 else []
        outside, brackets = factors_of(terms)
        roots = {-each[()] / each[(self.unknown,)] for each in brackets if degree(each) == 1}
        return sorted(filter(self.holds, roots | ({Fraction(0)} if degree(outside) else set())))


def _are_close(first: Value, second: Value) -> bool:
    """A surd is put in as a long fraction, so sides that should be zero are only nearly so."""
    gap = abs(Fraction(first) - Fraction(second))
    return are_equal(first, second) or (gap < Fraction(1, 10**50) and gap.denominator > 10**70)


@lru_cache(maxsize=4096)
def read_equation(question: str, mark: DecimalMark) -> Equation | None:
    if question.count("=") != 1 or not (found := _ASKING.fullmatch(question)):
        return None
    typed = " = ".join(in_signs(side.strip(), mark).signs for side in found["equation"].split("="))
    if not isinstance(tree := parse(typed, mark), Relation):
        return None
    blanks = sum(isinstance(node, Blank) for node in walk(tree))
    if blanks + len(unknowns(tree)) != 1 or any(isinstance(side, Blank) for side in tree.sides):
        return None
    if blanks:
        tree = parse(re.sub(BLANK, f"({_FOR_A_BLANK})", with_standard_signs(typed)), mark)
    if not isinstance(tree, Relation) or tree.signs != ("=",):
        return None
    (unknown,) = unknowns(tree)
    if (found["named"] or found["found"] or found["last"] or unknown) != unknown:
        return None
    return Equation(
        typed,
        tree.sides[0],
        tree.sides[1],
        unknown,
        bool(found["verb"] or found["last"]),
        bool(blanks),
    )


class _Given(NamedTuple):
    value: Fraction
    numeral: Numeral | None


def _values(part: str, unknown: str, mark: DecimalMark) -> list[_Given]:
    typed = re.sub(rf"\A{unknown} ?= ?| ?= ?{unknown}\Z", "", with_standard_signs(part))
    values = []
    for text in dict.fromkeys(typed.replace("±", sign) for sign in ("+", MINUS)):
        tree, quantity = parse(text, mark), read_quantity(text, mark)
        if not tree or "%" in text or (value := evaluate(tree, {})) is None:
            return []
        numeral = quantity.numeral if quantity and quantity.is_bare else None
        values.append(_Given(Fraction(value), numeral))
    return values


def _given(answer: str, unknown: str, mark: DecimalMark) -> list[_Given]:
    parts = [_values(part, unknown, mark) for part in _BETWEEN_SOLUTIONS.split(answer)[:8]]
    return [value for part in parts for value in part] if all(parts) else []


def solutions_in(answer: str, unknown: str, mark: DecimalMark) -> set[Fraction]:
    """`x = 2 or x = 3`, `±3`, `3`."""
    return {given.value for given in _given(answer, unknown, mark)}


def _may_be_rounded(asked: Equation, given: _Given, solutions: list[Fraction]) -> bool:
    if not given.numeral:
        return False
    if any(is_rounding_of(solution, given.numeral) for solution in solutions):
        return True
    if (terms := asked.terms) and degree(terms) == len(solutions):
        return False
    gap, step = Operation(asked.left, MINUS, asked.right), given.numeral.step
    gaps = [evaluate(gap, {asked.unknown: given.value + way * step}) for way in (-1, 0, 1)]
    known = [each for each in gaps if each is not None]
    return len(known) < len(gaps) or min(known) < 0 < max(known)


def _may_ask_something_else(asked: Equation, answer: str, given: list[_Given]) -> bool:
    """Without `Solve`, a bare number may be a gradient, a discriminant or a count of roots."""
    if asked.has_blank:
        sides = [evaluate(side, {}) for side in (asked.left, asked.right)]
        is_whole_fraction = "/" in answer and given[0].value in sides
        is_binary = not re.search("[2-9]", asked.typed + answer)
        return is_whole_fraction or is_binary or "%" in asked.typed
    if asked.is_asked or asked.unknown in answer:
        return False
    sides_are = {isinstance(side, Variable) for side in (asked.left, asked.right)}
    is_line = True in sides_are and any(map(is_plain_number, (asked.left, asked.right)))
    is_level = asked.unknown == "y" and given[0].value == 0
    return is_line or is_level or (len(given) == 1 and degree(asked.terms or {}) != 1)


def _surd_solutions(asked: Equation, manner: Manner) -> list[str]:
    if not (terms := asked.terms) or degree(terms) != 2:
        return []
    last, middle, first = (terms.get((asked.unknown,) * power, Fraction(0)) for power in range(3))
    centre = -middle / (2 * first)
    if (square := centre**2 - last / first) <= 0 or "√" not in (surd := manner.surd(square)):
        return []
    return [f"{manner.number(centre)} ± {surd}" if centre else f"±{surd}"]


def mark_equation(question: str, answer: str, decimal: DecimalMark) -> Mark | None:
    asked = read_equation(question, decimal)
    if not asked or not (given := _given(answer, asked.unknown, decimal)):
        return None
    solutions, manner = asked.solutions, manner_of(question, answer, decimal)
    values = [manner.number(each) for each in solutions] or _surd_solutions(asked, manner)
    naming = f"{asked.unknown}{' = ' if ' ' in answer else '='}" if "=" in answer else ""
    right = " or ".join(naming + value for value in values)
    if not (failing := [each for each in given if not asked.holds(each.value)]):
        # A negative solution is often left out on purpose, as when x is a length.
        missed = {each for each in solutions if each > 0} - {each.value for each in given}
        return Mark(True, answer, right if missed and asked.is_asked else None)
    if not values or has_other_readings(asked.typed) or has_other_readings(answer):
        return None
    if may_not_be_algebra(asked.typed) or _may_ask_something_else(asked, answer, given):
        return None
    if all(_may_be_rounded(asked, each, solutions) for each in failing):
        return None
    return Mark(False, right)
