"""A sum and an answer that is not its value -> whether the answer might be right all the same."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial

from puzzlewright.core.patterns import regex
from puzzlewright.maths.arithmetic import value_of
from puzzlewright.maths.numerals import Numeral, nearest
from puzzlewright.maths.parsing import has_two_readings, is_range
from puzzlewright.maths.signs import RAISED, with_standard_signs
from puzzlewright.maths.sums import Sum
from puzzlewright.maths.tree import SLASH, Number, Operation, unbracketed

_LARGEST_TABLE = 12
_UNCLEAR_ORDER = regex(
    r"[÷/][^+−×]*[0-9)] ?\("  # 6 ÷ 2(1 + 2)
    r"|\^ ?−?[0-9]+ ?\^"  # 2^3^2
    r"|\)/[0-9(][^+−×÷ ]*/"  # (1 + 2)/3/4
    rf"|[0-9]/[0-9]+[{RAISED}^]"  # 2/3^2
)
_RAISED_POINT = regex("[0-9]·[0-9]")
_UNCLEAR_ROOT = regex(rf"[√∛∜] ?[0-9.,]+[/+−×^a-z{RAISED}]|[√∛∜][a-z]")
"""The bar in √9+16 may be meant to cover both numbers."""
_NOT_UNKNOWNS = regex(
    r"[A-Zi°]|sin|cos|tan|cot|sec|csc|log|ln|lg|exp|abs|mod|max|[cmk]m|[km]g|[cm]l|(?<![a-z0-9])f\("
)


def has_other_readings(typed: str) -> bool:
    """Whether the writer may have meant the signs to group in another way."""
    standard = with_standard_signs(typed)
    unclear = _UNCLEAR_ORDER.search(standard) or _UNCLEAR_ROOT.search(standard)
    return has_two_readings(typed) or bool(unclear or _RAISED_POINT.search(typed))


def may_not_be_algebra(typed: str) -> bool:
    """Its letters may be a function, a unit, the imaginary i, or sets and logic in capitals."""
    return bool(_NOT_UNKNOWNS.search(typed))


def is_rounding_of(value: Fraction, answer: Numeral) -> bool:
    """1/3 -> 0.33 or 0.34, and 3.4 -> 3 or 4. But 0.1 for 0.01 is a misplaced point."""
    if answer.style.places and answer.value and abs(value) < answer.step / 2:
        return False
    return answer.style.form == "decimal" and abs(answer.value - value) < answer.step


def _is_not_a_sum(asked: Sum, answer: Numeral) -> bool:
    """10-20."""
    return is_range(asked.typed) and not asked.is_asked


def _has_unclear_order(asked: Sum, answer: Numeral) -> bool:
    return has_other_readings(asked.typed)


def _has_a_percentage(asked: Sum, answer: Numeral) -> bool:
    """80 + 10% -> 88, and 20% + 30% -> 50."""
    return "%" in asked.typed


def _has_either_sign(asked: Sum, answer: Numeral) -> bool:
    """−7 is a square root of 49."""
    return asked.wording in ("root", "difference") and answer.value == -asked.value


def _is_rounded(asked: Sum, answer: Numeral) -> bool:
    return is_rounding_of(asked.value, answer)


def _is_remainder(asked: Sum, answer: Numeral) -> bool:
    """17 ÷ 5 -> 2."""
    top = unbracketed(asked.tree)
    if not isinstance(top, Operation) or top.sign not in ("÷", SLASH):
        return False
    shared, among = value_of(top.left), value_of(top.right)
    if shared is None or not among:
        return False
    return shared % among != 0 and shared % among == answer.value


def _to_one_figure(number: Number) -> Fraction:
    numeral = number.numeral
    if numeral.style.form != "decimal":
        return nearest(numeral.value, Fraction(1))
    figures = len(str(numeral.value / numeral.step))
    return nearest(numeral.value, numeral.step * 10 ** (figures - 1))


def _to_unit(unit: int, number: Number) -> Fraction:
    return nearest(number.numeral.value, Fraction(unit)) or number.numeral.value


_ROUNDINGS: tuple[Callable[[Number], Fraction], ...] = (
    _to_one_figure,
    *(partial(_to_unit, unit) for unit in (1, 10, 100, 1000)),
)


def _is_estimate(asked: Sum, answer: Numeral) -> bool:
    """49 × 21 -> 1000, by rounding before or after. Nobody estimates a table fact."""
    values = [number.numeral.value for number in asked.numbers]
    is_easy = all(value.denominator == 1 and value <= _LARGEST_TABLE for value in values)
    if is_easy and abs(asked.value) <= _LARGEST_TABLE**2:
        return False
    units = (Fraction(10**zeros) for zeros in range(1, len(str(int(asked.value))) + 1))
    if answer.value and any(nearest(asked.value, unit) == answer.value for unit in units):
        return True
    return any(value_of(asked.tree, rounding) == answer.value for rounding in _ROUNDINGS)


def _is_binary(asked: Sum, answer: Numeral) -> bool:
    """101 + 11 -> 1000."""
    digits = str(answer.value)
    if any(typed.strip("01") for typed in (digits, *(number.typed for number in asked.numbers))):
        return False
    return value_of(asked.tree, lambda number: Fraction(int(number.typed, 2))) == int(digits, 2)


DOUBTS: tuple[Callable[[Sum, Numeral], bool], ...] = (
    _is_not_a_sum,
    _has_unclear_order,
    _has_a_percentage,
    _has_either_sign,
    _is_rounded,
    _is_remainder,
    _is_estimate,
    _is_binary,
)
