"""A sum, in signs or in words, and its answer -> a mark by value."""

import re
from fractions import Fraction

from puzzlewright.core.notation import DecimalMark
from puzzlewright.core.patterns import regex
from puzzlewright.maths.algebra import are_equal, evaluate
from puzzlewright.maths.arithmetic import value_of
from puzzlewright.maths.doubts import DOUBTS, has_other_readings, is_rounding_of
from puzzlewright.maths.numerals import Numeral, Style, nearest, restyled
from puzzlewright.maths.parsing import parse
from puzzlewright.maths.quantities import read_quantity
from puzzlewright.maths.questions.model import Mark
from puzzlewright.maths.questions.wording import in_signs, unwrapped
from puzzlewright.maths.questions.writing import Manner, manner_of, square_part
from puzzlewright.maths.signs import MINUS, VULGAR
from puzzlewright.maths.sums import Sum, read_sum
from puzzlewright.maths.tree import Node, Operation, Root, is_plain_number, number_node, walk

_HAS_A_ROOT = regex("[√∛∜]|sqrt|cbrt|root", re.IGNORECASE)
_SIMPLIFY = regex(r"\A(?:fully )?simplify(?: fully)?:? ", re.IGNORECASE)


def _right_numeral(asked: Sum, style: Style) -> Numeral:
    if asked.value.denominator == 1 and style.form != "decimal":
        return Numeral(asked.value, Style())
    has_fractions = any(char in asked.typed.replace("/100 ", "") for char in "/" + VULGAR)
    if style.form == "decimal" and (style.places or not has_fractions or asked.value % 1 == 0):
        return restyled(asked.value, style)
    return restyled(asked.value, Style("mixed" if style.form == "mixed" else "fraction"))


def mark_sum(question: str, answer: str, decimal: DecimalMark) -> Mark | None:
    given = read_quantity(answer, decimal)
    if not given or given.before or not (asked := read_sum(question, decimal)):
        return None
    # A bare number asks nothing: its answer may be its double, its bond or its name.
    if is_plain_number(asked.tree) and not (asked.simplifies and "/" in asked.typed):
        return None
    has_its_unit = (given.currency.strip(), given.after.strip().lower()) == asked.unit
    style, minus = given.numeral.style, MINUS if MINUS in question + answer else "-"
    is_right = asked.value == given.numeral.value and (has_its_unit or given.is_bare)
    is_uncancelled = style.form != "decimal" and (
        style.bottom > asked.value.denominator or style.bottom == 1
    )
    if is_right and not (asked.simplifies and is_uncancelled):
        return Mark(True, answer)
    if not is_right and (not has_its_unit or any(doubt(asked, given.numeral) for doubt in DOUBTS)):
        return None
    if given.currency and asked.value % 1:
        style = Style(places=2, padded=True)
    right = given.holding(_right_numeral(asked, style), decimal, minus)
    return Mark(True, answer, right) if is_right else Mark(False, right)


def mark_power(question: str, answer: str, decimal: DecimalMark) -> Mark | None:
    """`2^3 × 2^4` -> `2^7`. Any other power may answer a question that the list leaves unsaid."""
    asked = read_sum(question, decimal)
    given = parse(answer, decimal) if asked and not is_plain_number(asked.tree) else None
    if not asked or not isinstance(given, Operation) or given.sign != "^":
        return None
    base, value = value_of(given.left), value_of(given)
    if value == asked.value:
        return Mark(True, answer)
    if not base or value is None or has_other_readings(asked.typed) or not asked.simplifies:
        return None
    manner = manner_of(question, answer, decimal)
    index = index_of(asked.value, base)
    right = manner.power(manner.number(base), index) if index else manner.number(asked.value)
    return None if has_other_readings(answer) else Mark(False, right)


def index_of(value: Fraction, base: Fraction) -> int | None:
    """The power of a whole number that gives this value."""
    if base.denominator != 1 or not 1 < base <= 1000:
        return None
    return next((index for index in range(-60, 61) if base**index == value), None)


def _has_square_inside(tree: Node) -> bool:
    roots = (node for node in walk(tree) if isinstance(node, Root) and node.index == 2)
    insides = (value_of(root.body) for root in roots)
    return any(inside and inside > 0 and square_part(inside.numerator) > 1 for inside in insides)


def _as_surd(tree: Node, value: Fraction, manner: Manner) -> str | None:
    square = evaluate(Operation(tree, "^", number_node(2)), {})
    if not isinstance(square, Fraction) or not 0 < square.numerator * square.denominator < 10**8:
        return None
    return manner.minus * (value < 0) + manner.surd(square)


def mark_surd(question: str, answer: str, decimal: DecimalMark) -> Mark | None:
    """`Simplify √50`, `√2 × √8`. A lone root with nothing to ask it may want anything."""
    if not _HAS_A_ROOT.search(question):
        return None
    typed, is_asked = unwrapped(_SIMPLIFY.sub("", question))
    simplifies = bool(_SIMPLIFY.match(question))
    asked, given = parse(in_signs(typed, decimal).signs, decimal), parse(answer, decimal)
    if not asked or not given or value_of(asked) is not None or "%" in answer:
        return None
    exact, offered = evaluate(asked, {}), evaluate(given, {})
    if exact is None or offered is None:
        return None
    value, manner = Fraction(exact), manner_of(question, answer, decimal)
    surd = _as_surd(asked, value, manner)
    if are_equal(exact, offered):
        return Mark(True, answer, surd if simplifies and _has_square_inside(given) else None)
    if (isinstance(asked, Root) and not (simplifies or is_asked)) or "π" in typed:
        return None
    if has_other_readings(typed) or has_other_readings(answer) or abs(value) > 10**20:
        return None
    number = read_quantity(answer, decimal)
    if number and number.is_bare and not isinstance(exact, Fraction):
        # Working with rounded roots can move the last figure or two.
        is_near = abs(number.numeral.value - value) * 20 <= abs(value)
        if is_near or is_rounding_of(value, number.numeral):
            return None
    about = manner.number(nearest(value, Fraction(1, 1000)), Style())
    return Mark(False, surd or f"about {about}")
