"""A level and a solution -> a tidy linear equation with that solution and no other."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Literal, NamedTuple

from puzzlewright.core.chance import Chance

Level = Literal[
    "two-step",
    "arithmetic",
    "one-step",
    "positive",
    "decimals",
    "fractions",
    "brackets",
    "both-sides",
    "mixed",
]
LEVELS: Mapping[str | int, str] = {
    "two-step": "Two steps, with negatives: 8a − 8 = 192",
    "arithmetic": "Sums only: a = 6 × 4",
    "one-step": "One step: a + 5 = 12",
    "positive": "Two steps, no negatives: 3a + 2 = 14",
    "decimals": "Decimals: 2.5a − 1.5 = 11",
    "fractions": "Fractions: a/3 + 2 = 7",
    "brackets": "Brackets: 3(a − 2) = 12",
    "both-sides": "Unknown on both sides: 5a + 2 = 3a + 10",
    "mixed": "A mixture",
}
EASIEST_FIRST: tuple[Level, ...] = (
    "one-step",
    "positive",
    "two-step",
    "decimals",
    "fractions",
    "brackets",
    "both-sides",
)
"""What `mixed` is a mixture of."""

_LIKE_DIGITS = "lo"
Number = int | Fraction


class Equation(NamedTuple):
    text: str
    slips: tuple[Number, ...]
    """What a wrong inverse operation, or stopping a step short, would give."""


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


def _linear(factor: Number, term: Number, unknown: str, value: int) -> Equation:
    total = factor * value + term
    text = f"{_times(factor, unknown)}{_plus(term)} = {_number(total)}"
    slips = (Fraction(total + term, factor), total - term, Fraction(total, factor) - term)
    return Equation(text, (*slips, -value) if factor < 0 else slips)


def _arithmetic(unknown: str, value: int, chance: Chance) -> Equation:
    small, factor = chance.between(2, 9), _factor_of(value, chance)
    sums = [(f"{value + small} − {small}", value + 2 * small)]
    if value > 1:
        part = chance.between(1, value - 1)
        sums.append((f"{value - part} + {part}", abs(value - 2 * part)))
    if value <= 12:
        sums.append((f"{value * small} ÷ {small}", value * small - small))
    if factor:
        sums += 2 * [(f"{value // factor} × {factor}", value // factor + factor)]
    text, slip = chance.choice(sums)
    return Equation(f"{unknown} = {text}", (slip,))


def _one_step(unknown: str, value: int, chance: Chance) -> Equation:
    size = chance.between(2, 9)
    if chance.below(2):
        return _linear(1, size, unknown, value)
    total = size * value
    return Equation(f"{_times(size, unknown)} = {total}", (total - size, total))


def _positive(unknown: str, value: int, chance: Chance) -> Equation:
    factor, term = chance.between(2, 8), _signed(chance.between(1, 8), chance)
    return _linear(factor, term if factor * value + term > 0 else -term, unknown, value)


def _two_step(unknown: str, value: int, chance: Chance) -> Equation:
    factor, term = (_signed(chance.between(1, 8), chance) for _ in range(2))
    return _linear(factor, term, unknown, value)


def _decimals(unknown: str, value: int, chance: Chance) -> Equation:
    factor = Fraction(chance.choice((2, 4, 5, 12, 15, 15, 25, 25, 35, 45)), 10)
    term = Fraction(_signed(10 * chance.below(6) + chance.choice((2, 4, 5, 5, 5, 8)), chance), 10)
    return _linear(factor, term, unknown, value)


def _fractions(unknown: str, value: int, chance: Chance) -> Equation:
    """Where nothing small divides the solution, a number is first added to it."""
    if (bottom := _factor_of(value, chance)) and chance.below(4):
        term = _signed(chance.between(1, 8), chance)
        total = value // bottom + term
        text = f"{unknown}/{bottom}{_plus(term)} = {_number(total)}"
        return Equation(text, ((total + term) * bottom, total - term, total * bottom - term))
    bottom = chance.between(2, 6)
    term = chance.choice(
        [n for n in range(1 - min(value, 9), 9) if n and (value + n) % bottom == 0]
    )
    total = (value + term) // bottom
    text = f"({unknown}{_plus(term)})/{bottom} = {total}"
    return Equation(text, (value + 2 * term, value + term, (total - term) * bottom))


def _brackets(unknown: str, value: int, chance: Chance) -> Equation:
    factor, term = chance.between(2, 8), _signed(chance.between(1, 8), chance)
    term = term if value + term else -term
    total = factor * (value + term)
    text = f"{factor}({unknown}{_plus(term)}) = {_number(total)}"
    return Equation(text, (value + 2 * term, value + term, Fraction(total - term, factor)))


def _both_sides(unknown: str, value: int, chance: Chance) -> Equation:
    gap, right = chance.between(1, 4), chance.between(1, 5)
    term = _signed(chance.between(1, 8), chance)
    term = term if gap * value + term else -term
    other = gap * value + term
    text = f"{_times(right + gap, unknown)}{_plus(term)} = {_times(right, unknown)}{_plus(other)}"
    slips = (Fraction(other + term, gap), gap * value, Fraction(gap * value, 2 * right + gap))
    return Equation(text, slips)


_FORMS: dict[Level, Callable[[str, int, Chance], Equation]] = {
    "arithmetic": _arithmetic,
    "one-step": _one_step,
    "positive": _positive,
    "two-step": _two_step,
    "decimals": _decimals,
    "fractions": _fractions,
    "brackets": _brackets,
    "both-sides": _both_sides,
}


def equation(level: Level, unknown: str, value: int, chance: Chance) -> Equation:
    """`value` is a whole number from 1 up. Slips may be fractions, repeats or the value itself."""
    form = chance.choice(EASIEST_FIRST) if level == "mixed" else level
    return _FORMS[form](unknown, value, chance)
