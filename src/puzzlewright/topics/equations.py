"""A level and a solution -> a tidy linear equation with that solution and no other."""

from fractions import Fraction
from typing import Literal, cast

from puzzlewright.core.chance import Chance

_Simple = Literal["two-step", "arithmetic", "one-step", "positive"]
Level = Literal[_Simple, "decimals", "fractions", "brackets", "both-sides", "mixed"]
_LIKE_DIGITS = "lo"
Number = int | Fraction


def _number(value: Number) -> str:
    """A whole number, or one with a single decimal place."""
    whole, tenths = divmod(abs(int(value * 10)), 10)
    return f"{'−' if value < 0 else ''}{whole}{f'.{tenths}' if tenths else ''}"


def _times(factor: Number, unknown: str) -> str:
    if abs(factor) == 1:
        return unknown if factor > 0 else f"−{unknown}"
    return f"{_number(factor)}{' × ' if unknown in _LIKE_DIGITS else ''}{unknown}"


def _plus(term: Number) -> str:
    return f" {'+' if term > 0 else '−'} {_number(term).removeprefix('−')}"


def _signed(size: int, chance: Chance) -> int:
    return size * chance.choice((1, -1))


def _factor_of(value: int, chance: Chance) -> int | None:
    factors = [factor for factor in range(2, 13) if value % factor == 0 and value > factor]
    return chance.choice(factors) if factors else None


def _linear(factor: Number, term: Number, unknown: str, value: int) -> str:
    return f"{_times(factor, unknown)}{_plus(term)} = {_number(factor * value + term)}"


def _arithmetic(unknown: str, value: int, chance: Chance) -> str:
    small, factor = chance.between(2, 9), _factor_of(value, chance)
    sums = [f"{value + small} − {small}"]
    if value > 1:
        part = chance.between(1, value - 1)
        sums.append(f"{value - part} + {part}")
    if value <= 12:
        sums.append(f"{value * small} ÷ {small}")
    if factor:
        sums += 2 * [f"{value // factor} × {factor}"]
    return f"{unknown} = {chance.choice(sums)}"


def _one_step(unknown: str, value: int, chance: Chance) -> str:
    size = chance.between(2, 9)
    if chance.below(2):
        return _linear(1, size, unknown, value)
    return f"{_times(size, unknown)} = {size * value}"


def _positive(unknown: str, value: int, chance: Chance) -> str:
    factor, term = chance.between(2, 8), _signed(chance.between(1, 8), chance)
    return _linear(factor, term if factor * value + term > 0 else -term, unknown, value)


def _two_step(unknown: str, value: int, chance: Chance) -> str:
    factor, term = (_signed(chance.between(1, 8), chance) for _ in range(2))
    return _linear(factor, term, unknown, value)


def _decimals(unknown: str, value: int, chance: Chance) -> str:
    factor = Fraction(chance.choice((2, 4, 5, 12, 15, 15, 25, 25, 35, 45)), 10)
    term = Fraction(_signed(10 * chance.below(6) + chance.choice((2, 4, 5, 5, 5, 8)), chance), 10)
    return _linear(factor, term, unknown, value)


def _fractions(unknown: str, value: int, chance: Chance) -> str:
    """Where nothing small divides the solution, a number is first added to it."""
    if (bottom := _factor_of(value, chance)) and chance.below(4):
        term = _signed(chance.between(1, 8), chance)
        return f"{unknown}/{bottom}{_plus(term)} = {_number(value // bottom + term)}"
    bottom = chance.between(2, 6)
    terms = range(1 - min(value, 9), 9)
    term = chance.choice([it for it in terms if it and (value + it) % bottom == 0])
    return f"({unknown}{_plus(term)})/{bottom} = {(value + term) // bottom}"


def _brackets(unknown: str, value: int, chance: Chance) -> str:
    factor, term = chance.between(2, 8), _signed(chance.between(1, 8), chance)
    term = term if value + term else -term
    return f"{factor}({unknown}{_plus(term)}) = {_number(factor * (value + term))}"


def _both_sides(unknown: str, value: int, chance: Chance) -> str:
    gap, right = chance.between(1, 4), chance.between(1, 5)
    term = _signed(chance.between(1, 8), chance)
    term = term if gap * value + term else -term
    other = gap * value + term
    return f"{_times(right + gap, unknown)}{_plus(term)} = {_times(right, unknown)}{_plus(other)}"


_GRADED = (_one_step, _positive, _two_step, _decimals, _fractions, _brackets, _both_sides)
_FORMS = {it.__name__[1:].replace("_", "-"): it for it in (_arithmetic, *_GRADED)}
EASIEST_FIRST = cast("tuple[Level, ...]", tuple(_FORMS)[1:])
"""What `mixed` is a mixture of."""


def equation(level: Level, unknown: str, value: int, chance: Chance) -> str:
    """`value` is a whole number from 1 up."""
    form = chance.choice(EASIEST_FIRST) if level == "mixed" else level
    return _FORMS[form](unknown, value, chance)
