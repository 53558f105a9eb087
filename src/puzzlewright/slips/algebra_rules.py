"""An answer that is an expression, a power or several solutions -> its slips, written like it."""

import re
from collections.abc import Callable, Hashable, Iterator
from fractions import Fraction
from itertools import islice, product
from typing import NamedTuple

from puzzlewright.check.believable import shuffled
from puzzlewright.check.model import Wrong
from puzzlewright.core.notation import DecimalMark
from puzzlewright.core.patterns import regex
from puzzlewright.maths.algebra import unknowns
from puzzlewright.maths.arithmetic import value_of
from puzzlewright.maths.doubts import may_not_be_algebra
from puzzlewright.maths.parsing import parse
from puzzlewright.maths.questions.arithmetic import index_of
from puzzlewright.maths.questions.equations import read_equation, solutions_in
from puzzlewright.maths.questions.polynomials import (
    Polynomial,
    cancelled,
    degree,
    factors_of,
    in_order,
    polynomial_of,
    ratio_of,
    scaled,
)
from puzzlewright.maths.questions.rewriting import read_rewriting
from puzzlewright.maths.questions.writing import Manner, manner_of
from puzzlewright.maths.signs import DASH, DASHES, MINUS, RAISED, lowered
from puzzlewright.maths.sums import read_sum
from puzzlewright.maths.tree import Node, Number, Operation
from puzzlewright.slips.habits import Habits
from puzzlewright.slips.misreadings import MISREADINGS, misread
from puzzlewright.tasks.marking import as_read

_LONGEST = 60
_MOST_OF_A_KIND = 6
_LOOKS_LIKE_ALGEBRA = regex(
    rf"[0-9][a-z].*(?:\+|{DASH})|[a-z0-9] (?:\+|{DASH}) [a-z0-9]|[0-9a-z)]\(|\+[0-9]"
    rf"|\A{DASH}?[0-9]*[xy]\Z|[xy][\^{RAISED}]"
)
_LOOKS_LIKE_WORDS = regex("[a-z]{3}|[0-9a-z] [a-z]")
_SIGN = regex(rf"(?<![\^(])(?:\+|{DASH})|(?:\A|(?<== )|(?<=or )|(?<=, ))(?=[0-9])")
_COEFFICIENT = regex(
    rf"(?<![\^0-9.,])(?<!\^{DASH})[0-9]{{1,6}}(?![0-9\^{RAISED}]|[.,][0-9])"
    rf"|(?<![\w^)/])(?=[a-z](?![a-z]| ?=))(?<![0-9] )"
)
_INDEX = regex(rf"(?<=[a-z0-9])(?:\^({DASH}?[0-9]{{1,3}})|(⁻?[{RAISED}]{{1,3}}))")

_Edit = tuple[int, int, str]


class Written(NamedTuple):
    """An answer to make slips of, and what its question gives to work from."""

    answer: str
    manner: Manner
    worth: Callable[[str], Hashable]
    """Equal for two texts that mean the same, and None for one that cannot be read."""
    asked: Node | None = None
    factorises: bool = False


def _worth_of(tree: Node | None) -> Hashable:
    ratio = ratio_of(tree) if tree else None
    return tuple(tuple(in_order(terms)) for terms in _lowest(*ratio)) if ratio else None


def _lowest(top: Polynomial, bottom: Polynomial) -> tuple[Polynomial, Polynomial]:
    top, bottom = cancelled((top, bottom))
    leading = 1 / in_order(bottom)[0][1]
    return scaled(top, leading), scaled(bottom, leading)


def _several(text: str, unknown: str, mark: DecimalMark) -> Hashable:
    solutions = solutions_in(text, unknown, mark)
    return frozenset(solutions) if len(solutions) > 1 else None


def _is_power(tree: Node) -> bool:
    return isinstance(tree, Operation) and tree.sign == "^" and isinstance(tree.left, Number)


def read_written(question: str, answer: str, habits: Habits) -> Written | None:
    if answer.isdigit() or len(answer := as_read(answer)) > _LONGEST:
        return None
    question, mark = as_read(question), habits.decimal
    manner = manner_of(question, answer, mark)
    if MINUS not in answer and "-" not in answer:
        manner = manner._replace(minus=habits.minus)
    if (equation := read_equation(question, mark)) and "±" not in answer:
        unknown = equation.unknown
        if _several(answer, unknown, mark):
            return Written(answer, manner, lambda text: _several(text, unknown, mark))
    return _as_expression(question, answer, manner, mark)


def _as_expression(question: str, answer: str, manner: Manner, mark: DecimalMark) -> Written | None:
    rewriting = read_rewriting(question, mark)
    is_shown = _LOOKS_LIKE_ALGEBRA.search(answer) and not _LOOKS_LIKE_WORDS.search(answer)
    if not (rewriting or is_shown or _INDEX.search(answer)) or may_not_be_algebra(answer):
        return None
    if not (tree := parse(answer, mark)) or _worth_of(tree) is None:
        return None
    if not (rewriting or is_shown if unknowns(tree) else _is_power(tree)):
        return None
    source = rewriting or read_sum(question, mark)
    asked = source.tree if source else parse(question, mark)
    return Written(
        answer,
        manner,
        lambda text: _worth_of(parse(text, mark)),
        asked if _worth_of(asked) == _worth_of(tree) else None,
        factorises=bool(rewriting and rewriting.verb == "factorise"),
    )


def _like_answer(case: Written, tree: Node) -> str | None:
    answer = parse(case.answer, case.manner.decimal)
    if isinstance(answer, Operation) and not unknowns(answer):
        base, value = value_of(answer.left), value_of(tree)
        index = index_of(value, base) if base and value else None
        return case.manner.power(case.manner.number(base), index) if base and index else None
    terms = polynomial_of(tree)
    return case.manner.terms(terms) if terms else None


def _misreadings(case: Written) -> Iterator[Wrong]:
    if case.asked and not case.factorises:
        for rule, misreading in MISREADINGS.items():
            trees = islice(misread(case.asked, misreading), _MOST_OF_A_KIND)
            yield from (Wrong(text, rule) for tree in trees if (text := _like_answer(case, tree)))


def _factors(case: Written) -> tuple[Polynomial, list[Polynomial]]:
    terms = polynomial_of(case.asked) if case.asked and case.factorises else None
    return factors_of(terms or {})


def _first_term_divided(case: Written) -> Iterator[str]:
    """6x + 9 -> 3(2x + 9)."""
    outside, brackets = _factors(case)
    if len(brackets) == 1:
        (size,), (first, *rest) = outside.values(), in_order(brackets[0])
        yield case.manner.factors(outside, [dict([first]) | scaled(dict(rest), size)])


def _wrong_factor_pair(case: Written) -> Iterator[str]:
    """x² + 5x + 6 -> (x + 1)(x + 6)."""
    outside, brackets = _factors(case)
    if len(brackets) == 2 and all(degree(each) == 1 and () in each for each in brackets):
        left, right = brackets
        total = left[()] * right[()]
        for size in (each for each in range(1, 13) if total % each == 0):
            first = Fraction(size if left[()] > 0 else -size)
            yield case.manner.factors(outside, [left | {(): first}, right | {(): total / first}])


def _sign_edits(case: Written) -> list[_Edit]:
    edits = []
    for found in _SIGN.finditer(case.answer):
        is_between = bool(re.search(r"[\w)] ?\Z(?<!or )(?<!and )", case.answer[: found.start()]))
        plus = "+" if is_between else ""
        flipped = plus if found[0] and found[0] in DASHES else case.manner.minus
        edits.append((found.start(), found.end(), flipped))
    return edits


def _number_edits(case: Written, steps: int) -> list[_Edit]:
    edits = []
    for found, change in product(_COEFFICIENT.finditer(case.answer), (steps, -steps)):
        size, after = int(found[0] or 1) + change, case.answer[found.end() : found.end() + 1]
        is_unwritten = size == 1 and (after.isalpha() or after == "(")
        # A leading x or x² with no number is seldom miscounted, unless it is all there is.
        is_bare_lead = not found[0] and (after != case.answer[-1:] or "(" in case.answer)
        if size > 0 and not (
            is_bare_lead and not re.search(r"[-+−] ?\Z", case.answer[: found.start()])
        ):
            edits.append((found.start(), found.end(), "" if is_unwritten else str(size)))
    return edits


def _edited(text: str, *edits: _Edit) -> str:
    for start, end, new in sorted(edits, reverse=True):
        text = text[:start] + new + text[end:]
    return text


def _term_sign(case: Written) -> Iterator[str]:
    """(x + 2)(x − 3) -> (x − 2)(x + 3), and each sign alone."""
    edits = _sign_edits(case)
    inner = [edit for edit in edits if edit[0] or "=" in case.answer]
    if len(inner) > 1:
        yield _edited(case.answer, *inner)
    # A list of positive expressions has no answer that opens with a minus.
    yield from (
        _edited(case.answer, edit) for edit in edits if edit[:2] != (0, 0) or len(edits) < 2
    )


def _coefficient_out(case: Written) -> Iterator[str]:
    """3x + 6 -> 4x + 6 and 3x + 5."""
    for steps in (1, 2):
        yield from (_edited(case.answer, edit) for edit in _number_edits(case, steps))


def _index_out(case: Written) -> Iterator[str]:
    """x⁷ -> x⁶ and x⁸. Not in a sum, where it would make two like terms."""
    if not re.search(rf"[^^](?:\+|{DASH})", case.answer):
        for change, each in product((1, -1, 2, -2), _INDEX.finditer(case.answer)):
            old = int(re.sub(DASH, "-", each[1] or lowered(each[2])))
            if (index := old + change) > 1 or max(old, index) < 0:
                yield _edited(case.answer, (*each.span(), case.manner.power("", index)))


def _two_slips(case: Written) -> Iterator[str]:
    """Without these, the answer would be whatever most of the decoys have in common."""
    edits = [edit for edit in _sign_edits(case) if edit[0]] + _number_edits(case, 1)
    pairs = [(one, other) for one, other in product(edits[:12], repeat=2) if one[1] < other[0]]
    return (_edited(case.answer, *pair) for pair in pairs)


FACTORISING_RULES: dict[str, Callable[[Written], Iterator[str]]] = {
    "first-term-divided": _first_term_divided,
    "wrong-factor-pair": _wrong_factor_pair,
}
TERM_RULES: dict[str, Callable[[Written], Iterator[str]]] = {
    "term-sign": _term_sign,
    "index-out": _index_out,
    "coefficient-out": _coefficient_out,
    "two-slips": _two_slips,
}


def written_slips(case: Written) -> list[Wrong]:
    """Worked slips, then the rest in an order that tells nothing. No two mean the same."""
    worked = [*_misreadings(case)]
    worked += [Wrong(text, name) for name, rule in FACTORISING_RULES.items() for text in rule(case)]
    others = [
        Wrong(text, name)
        for name, rule in TERM_RULES.items()
        for text in islice(rule(case), _MOST_OF_A_KIND)
    ]
    seen: set[Hashable] = {None, case.worth(case.answer)}
    kept = []
    for slip in worked + others:
        if (worth := case.worth(slip.text)) not in seen:
            seen.add(worth)
            kept.append(slip)
    count = sum(slip.rule not in TERM_RULES for slip in kept)
    return kept[:count] + shuffled(kept[count:], case.answer)
