"""`Expand`, `Simplify` or `Factorise` -> the finished form, and a mark by equivalence."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from puzzlewright.core.notation import DecimalMark
from puzzlewright.core.patterns import regex
from puzzlewright.maths.algebra import equivalent, unknowns
from puzzlewright.maths.arithmetic import value_of
from puzzlewright.maths.doubts import has_other_readings, may_not_be_algebra
from puzzlewright.maths.parsing import parse
from puzzlewright.maths.questions.model import Mark
from puzzlewright.maths.questions.polynomials import (
    cancelled,
    degree,
    factors_of,
    polynomial_of,
    ratio_of,
)
from puzzlewright.maths.questions.writing import Manner, manner_of
from puzzlewright.maths.signs import MINUS
from puzzlewright.maths.tree import (
    BESIDE,
    OVER,
    Bracketed,
    Node,
    Number,
    Operation,
    Relation,
    Signed,
    walk,
)

Verb = Literal["expand", "simplify", "factorise"]

_REWRITING = regex(
    r"(?:fully )?"
    r"(?P<verb>expand|multiply out|simplify|collect (?:the )?like terms|factor(?:i[sz]e)?)"
    r"(?: the (?:brackets?|expression|fraction))?(?P<then> (?:and|&) simplify)?"
    r"(?: fully| completely)?:? (?P<typed>.+?)(?: fully| completely)?(?: ?= ?\??|\.)?",
    re.IGNORECASE,
)
_VERBS: dict[str, Verb] = {"e": "expand", "m": "expand", "f": "factorise"}
_X_AS_TIMES = regex(r"[\w)] x [\w(]")
_X_BETWEEN = regex(r"[\w)] ?x ?[\w(]")
_LOST_POWER = regex(r"[a-z][0-9]")
"""3x2 may be 3x², pasted from a page."""


class Rewriting(NamedTuple):
    verb: Verb
    typed: str
    tree: Node
    collects: bool
    """Whether like terms must be collected."""


@lru_cache(maxsize=4096)
def read_rewriting(question: str, mark: DecimalMark) -> Rewriting | None:
    if not (found := _REWRITING.fullmatch(question)):
        return None
    if not (tree := parse(found["typed"], mark)) or isinstance(tree, Relation):
        return None
    verb = _VERBS.get(found["verb"][0].lower(), "simplify")
    return Rewriting(verb, found["typed"], tree, verb == "simplify" or bool(found["then"]))


def _finished(asked: Rewriting, manner: Manner) -> str | None:
    terms = polynomial_of(asked.tree)
    if asked.verb == "factorise":
        outside, brackets = factors_of(terms or {})
        is_product = len(brackets) > 1 or (brackets and outside not in ({(): 1}, {(): -1}))
        return manner.factors(outside, brackets) if is_product else None
    if terms is not None:
        return manner.terms(terms)
    ratio = ratio_of(asked.tree) if asked.verb == "simplify" else None
    return manner.ratio(cancelled(ratio)) if ratio else None


def _terms(node: Node) -> Iterator[Node]:
    if isinstance(node, Operation) and node.sign in ("+", MINUS):
        yield from _terms(node.left)
        yield from _terms(node.right)
    else:
        yield node


def _factors(node: Node) -> Iterator[Node]:
    match node:
        case Operation(left, "×" | "", right):
            yield from _factors(left)
            yield from _factors(right)
        case Bracketed(body) | Signed(_, body) | Operation(body, "^" | "/", Number()):
            yield from _factors(body)
        case _:
            yield node


def _factorises_further(node: Node) -> bool:
    outside, brackets = factors_of(polynomial_of(node) or {})
    shares = any(letters or abs(size.numerator) > 1 for letters, size in outside.items())
    return len(brackets) > 1 or bool(brackets and shares)


def _has_bracketed_sum(node: Node) -> bool:
    inner = (part.body for part in walk(node) if isinstance(part, Bracketed))
    return any(unknowns(body) and len(list(_terms(body))) > 1 for body in inner)


def _is_loose_product(term: Node) -> bool:
    """2 × 3x, or x²x³."""
    factors = list(_factors(term))
    names = [name for factor in factors for name in unknowns(factor)]
    numbers = sum(isinstance(factor, Number) for factor in factors)
    return numbers > 1 or len(set(names)) < len(names)


def _can_cancel(given: Node) -> bool:
    ratio = ratio_of(given) if isinstance(given, Operation) and given.sign == OVER else None
    if not ratio or not ratio[0]:
        return False
    _, lowest = cancelled(ratio)
    sizes = [max(map(abs, bottom.values())) for bottom in (lowest, ratio[1])]
    return degree(lowest) < degree(ratio[1]) or sizes[0] < sizes[1]


def _is_unfinished(asked: Rewriting, given: Node) -> bool:
    if asked.verb == "factorise":
        return any(map(_factorises_further, _factors(given)))
    if _can_cancel(given):
        return True
    if (terms := polynomial_of(given)) is None:
        return False
    if _has_bracketed_sum(given):
        return asked.verb == "expand" or given == asked.tree
    written = list(_terms(given))
    is_loose = len(written) > max(len(terms), 1) or any(map(_is_loose_product, written))
    return asked.collects and is_loose


def _loose_readings(text: str, mark: DecimalMark) -> list[Node]:
    """As typed, and with the line under everything, as x^2-1/x+1 may be meant."""
    texts = [text, "({})/({})".format(*text.split("/"))] if text.count("/") == 1 else [text]
    return [tree for each in texts if (tree := parse(each, mark))]


def _divides_then_multiplies(tree: Node) -> bool:
    """a/bc and 6x ÷ 2y."""
    operations = (node for node in walk(tree) if isinstance(node, Operation))
    return any(
        node.sign == BESIDE and isinstance(node.left, Operation) and node.left.sign == OVER
        for node in operations
    )


def _is_in_doubt(asked: Rewriting, answer: str, given: Node, mark: DecimalMark) -> bool:
    texts = (asked.typed, answer)
    if any(map(has_other_readings, texts)) or any(map(may_not_be_algebra, texts)):
        return True
    if any(_X_AS_TIMES.search(text) or _LOST_POWER.search(text) for text in texts):
        return True
    if "x" not in answer and _X_BETWEEN.search(asked.typed):
        return True
    if unknowns(given) - unknowns(asked.tree) or (asked.verb == "factorise" and "(" not in answer):
        return True
    if _divides_then_multiplies(asked.tree) or _divides_then_multiplies(given):
        return True
    questions, answers = (_loose_readings(text, mark) for text in texts)
    return any(equivalent(first, second) is not False for first in questions for second in answers)


def mark_rewriting(question: str, answer: str, decimal: DecimalMark) -> Mark | None:
    """With no letters, `Simplify` is marked as a sum, and the others can only be found right."""
    asked = read_rewriting(question, decimal)
    if not asked or not (given := parse(answer, decimal)):
        return None
    if not unknowns(asked.tree):
        value = value_of(given) if asked.verb != "simplify" else None
        return Mark(True, answer) if value is not None and value == value_of(asked.tree) else None
    is_right = equivalent(asked.tree, given)
    if is_right and not _is_unfinished(asked, given):
        return Mark(True, answer)
    finished = _finished(asked, manner_of(question, answer, decimal))
    if is_right:
        return Mark(True, answer, None if parse(finished or "", decimal) == given else finished)
    if is_right is None or not finished or _is_in_doubt(asked, answer, given, decimal):
        return None
    return Mark(False, finished)
