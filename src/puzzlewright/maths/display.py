"""Typed text -> the pieces that it is set from. What is not surely maths stays as typed."""

import re
from collections.abc import Hashable, Iterable, Iterator
from functools import lru_cache
from itertools import groupby
from typing import TypeVar

from puzzlewright.maths import tree
from puzzlewright.maths.notation import Notation
from puzzlewright.maths.numerals import write_numeral
from puzzlewright.maths.parsing import MOST_CHARACTERS
from puzzlewright.maths.pieces import Brackets, Italic, Maths, Parts, Pieces, Power, Stack
from puzzlewright.maths.signs import CURRENCIES, MINUS, with_standard_signs
from puzzlewright.maths.spans import maths_in
from puzzlewright.maths.tree import Node

_Piece = TypeVar("_Piece")

_LITERAL = re.compile("`([^`]+)`")
_UNKNOWNS = frozenset("xynπ")
"""Any other letter beside a slash may be a unit, as in m/s and $5/h."""
_TOUCHES = (
    (re.compile(r"(?<=[0-9)]) {2,}(?=[-−+x×*÷=] )|(?<= [-−+x×*÷=]) {2,}(?=[0-9(])"), " "),
    (re.compile(rf"([0-9] ?(?:[a-z]{{1,3}}|%)) [x*] (?=[{CURRENCIES}]?[0-9])"), r"\1 × "),
    (re.compile(rf"(?<=[0-9]) [x*] (?=[{CURRENCIES}][0-9])"), " × "),
    (re.compile(rf"(?<![\w)])-(?=[{CURRENCIES}][0-9])"), MINUS),
)
"""Wide spaces in a sum, and signs beside units, which the tree does not hold: 3 cm x 4, -£5."""
_MOST_SEARCHED = 2 * MOST_CHARACTERS


@lru_cache(maxsize=4096)
def pieces(text: str, notation: Notation) -> Pieces:
    found: list[str | Maths] = []
    for place, stretch in enumerate(_LITERAL.split(text)):
        is_literal = place % 2 or len(stretch) > _MOST_SEARCHED
        found += [stretch] if is_literal else _sentence(stretch, notation)
    return _joined(found)


def printed_form(text: str, notation: Notation) -> Hashable:
    """Equal for texts that look the same on paper, as `-3` and `−3` do."""
    bodies = [(each,) if isinstance(each, str) else each.body for each in pieces(text, notation)]
    return repr(_joined(part for body in bodies for part in body))


def _sentence(text: str, notation: Notation) -> Iterator[str | Maths]:
    for pattern, replacement in _TOUCHES:
        text = pattern.sub(replacement, text)
    done = 0
    for start, end, node in maths_in(text.replace("\u00a0", " "), notation.decimal):
        yield text[done:start]
        body, done = _parts(node, _unknown_in(node)), end
        if text[end:].strip() == "=":
            body, done = _joined((*body, " =")), len(text)
        yield Maths(body, with_standard_signs(text[start:done]))
    yield text[done:]


def _joined(parts: Iterable[str | _Piece]) -> tuple[str | _Piece, ...]:
    """With neighbouring strings as one, and no empty one."""
    joined: list[str | _Piece] = []
    for is_text, run in groupby(filter(None, parts), key=lambda part: isinstance(part, str)):
        alike = list(run)
        joined += ["".join(map(str, alike))] if is_text else alike
    return tuple(joined)


def _unknown_in(node: Node) -> str:
    """The one letter of an equation, or one that is never a unit; else nothing."""
    letters = {part.name for part in tree.walk(node) if isinstance(part, tree.Variable)}
    is_algebra = isinstance(node, tree.Relation) or letters <= _UNKNOWNS
    return letters.pop() if is_algebra and len(letters) == 1 else ""


def _parts(node: Node, unknown: str) -> Parts:
    match node:
        case tree.Number():
            return _number(node)
        case tree.Variable(name) if name == unknown:
            return (Italic("ℓ" if name == "l" else name),)
        case tree.Variable(typed) | tree.Blank(typed):
            return (typed,)
        case tree.Signed(sign, body):
            return _joined((sign, *_parts(body, unknown)))
        case tree.Bracketed(body):
            return _bracketed(_parts(body, unknown))
        case tree.Relation(sides, signs):
            parts = _parts(sides[0], unknown)
            for sign, side in zip(signs, sides[1:], strict=True):
                parts += (f" {sign} ", *_parts(side, unknown))
            return _joined(parts)
    return _operation(node, unknown)


def _number(node: tree.Number) -> Parts:
    if node.numeral.style.form == "decimal":
        return (node.typed,)
    *whole, top, bottom = re.split("[ /]", write_numeral(node.numeral, "point"))
    return (*whole, Stack((top,), (bottom,)))


def _bracketed(body: Parts) -> Parts:
    """Brackets round one line of text need not grow."""
    if all(isinstance(part, str | Italic) for part in body):
        return _joined(("(", *body, ")"))
    return (Brackets("(", body, ")"),)


def _operation(node: tree.Operation, unknown: str) -> Parts:
    if node.sign == "^":
        base = _parts(node.left, unknown)
        if isinstance(node.left, tree.Number) and node.left.numeral.style.form != "decimal":
            base = _bracketed(base)
        return (Power(base, _parts(tree.unbracketed(node.right), unknown)),)
    if node.sign == tree.OVER and _is_stacked(node, unknown):
        return (
            Stack(
                _parts(tree.unbracketed(node.left), unknown),
                _parts(tree.unbracketed(node.right), unknown),
            ),
        )
    sign = node.sign if node.sign in (tree.OVER, tree.SLASH, tree.BESIDE) else f" {node.sign} "
    return _joined((*_parts(node.left, unknown), sign, *_parts(node.right, unknown)))


def _is_stacked(node: tree.Operation, unknown: str) -> bool:
    if isinstance(node.left, tree.Bracketed) or isinstance(node.right, tree.Bracketed):
        return True
    return all(
        part.name in _UNKNOWNS | {unknown}
        for part in tree.walk(node)
        if isinstance(part, tree.Variable)
    )
