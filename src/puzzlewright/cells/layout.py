"""Typed text -> the pieces that it is set from. What is not surely maths stays as typed."""

import re
from collections.abc import Hashable, Iterator, Mapping
from functools import lru_cache

from puzzlewright.core.notation import Notation
from puzzlewright.core.patterns import regex
from puzzlewright.maths import tree
from puzzlewright.maths.latex import latex_in
from puzzlewright.maths.latex_reader import read_latex
from puzzlewright.maths.numerals import write_numeral
from puzzlewright.maths.parsing import MOST_CHARACTERS
from puzzlewright.maths.pieces import (
    Maths,
    Part,
    Parts,
    Pieces,
    Power,
    Root,
    Stack,
    Subscript,
    along_one_line,
    bracketed,
    italic,
    joined,
)
from puzzlewright.maths.signs import CURRENCIES, MINUS, with_standard_signs
from puzzlewright.maths.spans import maths_in
from puzzlewright.maths.tree import Node

_Letters = Mapping[str, Part]
"""How each letter of algebra is set. Any other letter is a unit."""

_LITERAL = regex("`([^`]+)`")
_AMOUNT = rf"(?:[{CURRENCIES}][0-9.,]+|[0-9.,]+(?:[°%p]| ?(?:[mck]?m|[mk]?g|m?l)))"
_TOUCHES = (
    (regex(r"(?<=[0-9)]) {2,}(?=[-−+x×*÷=] )|(?<= [-−+x×*÷=]) {2,}(?=[0-9(])"), " "),
    (regex(rf"([0-9] ?(?:[a-z]{{1,3}}|%)) [x*] (?=[{CURRENCIES}]?[0-9])"), r"\1 × "),
    (regex(rf"(?<=[0-9]) [x*] (?=[{CURRENCIES}][0-9])"), " × "),
    (regex(rf"(?<![\w)])-(?=[{CURRENCIES}][0-9])"), MINUS),
    (regex(rf"\A({_AMOUNT}) - (?={_AMOUNT}(?: ?=)?\Z)"), rf"\1 {MINUS} "),
    (regex(r"(?<!\S)<=(?!\S)"), "≤"),
    (regex(r"(?<!\S)>=(?!\S)"), "≥"),
    (regex(r"(?<!\S)!=(?![^\s0-9])|(?<=\b[a-mo-z])!=(?!=)"), "≠"),
    (regex(r"(?<!\S)\+/?-(?= )"), "±"),
)
"""Wide spaces in a sum, and signs beside units, which the tree does not hold: 3 cm x 4, -£5."""
_MOST_SEARCHED = 2 * MOST_CHARACTERS

_INDEXED = regex(
    r"(?<![^\W\d])(?<![_\\.@])(?P<letter>[a-zα-ω](?=_[0-9(])|[auxyFSTU])"
    r"_(?P<index>[0-9]{1,2}(?![0-9])|[ni](?![a-z])|\([a-z][-+][0-9]\))(?!_|[a-z]{2}|\.[a-z])"
)
"""x_1 and u_(n+1), but not file_1, or c_t with its missing letter."""
_STAND_INS = "ζηικνξοςυχψ"
_COUNT = r"_(?:[0-9]{1,3}|\{[0-9]{1,3}\})"
_CHARGE = r"\^(?:[0-9]?[-+](?!\w)|\([0-9]?[-+]\))"
_FORMULA = regex(
    rf"(?<![^\W\d])(?<![_\\])(?:(?:[A-Z][a-z]?|[()])(?:{_COUNT})?){{1,30}}(?:{_CHARGE})?"
    rf"(?![\w^]|\.[a-z])|\blog{_COUNT}"
)
_SCRIPTED = regex(rf"(log|[A-Z][a-z]?|[()])({_COUNT})?({_CHARGE})?")
_ALSO_WORDS = frozenset("aeiouAEIOU")


@lru_cache(maxsize=4096)
def pieces(text: str, notation: Notation) -> Pieces:
    found: list[str | Maths] = []
    done = 0
    for start, end, parts in latex_in(text):
        found += [*_typed(text[done:start], notation), Maths(parts, _said(parts))]
        done = end
    return joined([*found, *_typed(text[done:], notation)])


def printed_form(text: str, notation: Notation) -> Hashable:
    """Equal for texts that look the same on paper, as `-3` and `−3` do."""
    bodies = [(each,) if isinstance(each, str) else each.body for each in pieces(text, notation)]
    return repr(joined(part for body in bodies for part in body))


def _said(parts: Parts) -> str:
    return with_standard_signs(along_one_line(parts))


def _typed(text: str, notation: Notation) -> Iterator[str | Maths]:
    for place, stretch in enumerate(_LITERAL.split(text)):
        is_literal = place % 2 or len(stretch) > _MOST_SEARCHED
        yield from [stretch] if is_literal else _sentence(stretch, notation)


def _sentence(text: str, notation: Notation) -> Iterator[str | Maths]:
    for pattern, replacement in _TOUCHES:
        text = pattern.sub(replacement, text)
    text, indexed = _with_stand_ins(text)
    spans = list(maths_in(text.replace("\u00a0", " "), notation.decimal))
    named = {letter for span in spans for letter in span.letters} - _ALSO_WORDS
    as_typed = {ord(letter): along_one_line((part,)) for letter, part in indexed.items()}
    done = 0
    for start, end, node, letters in spans:
        yield from _between(text[done:start], named, indexed)
        body, done = _parts(node, {it: italic(it) for it in letters} | indexed), end
        if text[end:].strip() == "=":
            body, done = joined((*body, " =")), len(text)
        yield Maths(body, with_standard_signs(text[start:done]).translate(as_typed))
    yield from _between(text[done:], named, indexed)


def _with_stand_ins(text: str) -> tuple[str, dict[str, Part]]:
    """The grammar has no subscripts, so a spare letter takes the place of each `x_1`."""
    spare = (letter for letter in _STAND_INS if letter not in text)
    chosen: dict[str, str] = {}
    indexed: dict[str, Part] = {}
    for found in _INDEXED.finditer(text):
        is_chemistry = found["letter"].isupper() and found["index"].isdigit()
        if not is_chemistry and found[0] not in chosen and (letter := next(spare, "")):
            index = read_latex(found["index"].strip("()")) or ()
            chosen[found[0]], indexed[letter] = letter, Subscript((italic(found["letter"]),), index)
    return _INDEXED.sub(lambda found: chosen.get(found[0], found[0]), text), indexed


def _between(words: str, named: set[str], indexed: _Letters) -> Iterator[str | Maths]:
    """The words round the maths, with their chemical formulas and the `x` of `Find x if…`."""
    lone = r"(?<![^\s(])(?<![0-9] )[A-Za-zα-ω](?=[\s,:;?)]|\.(?!\w)|\Z)"
    done = 0
    for found in re.finditer("|".join((*indexed, _FORMULA.pattern, lone)), words):
        if found[0] in indexed or found[0] in named:
            body: Parts = (indexed.get(found[0]) or italic(found[0]),)
        elif re.search("[A-Za-z].*[_^]", found[0]):
            body = _chemical(found[0])
        else:
            continue
        yield from (words[done : found.start()], Maths(body, _said(body)))
        done = found.end()
    yield words[done:]


def _chemical(formula: str) -> Parts:
    parts: list[Part] = []
    for symbol, count, charge in _SCRIPTED.findall(formula):
        part = Subscript((symbol,), (count.strip("_{}"),)) if count else symbol
        parts.append(Power((part,), (charge.strip("^()").replace("-", MINUS),)) if charge else part)
    return joined(parts)


def _parts(node: Node, letters: _Letters) -> Parts:
    match node:
        case tree.Number():
            return _number(node)
        case tree.Variable(name):
            return (letters.get(name, name),)
        case tree.Blank(typed):
            return (typed,)
        case tree.Signed(sign, body):
            return joined((sign, *_parts(body, letters)))
        case tree.Percent(body):
            return joined((*_parts(body, letters), "%"))
        case tree.Bracketed(body):
            return bracketed(_parts(body, letters))
        case tree.Root(index, body):
            return (Root(() if index == 2 else (str(index),), _parts(body, letters)),)
        case tree.Relation(sides, signs):
            parts = _parts(sides[0], letters)
            for sign, side in zip(signs, sides[1:], strict=True):
                parts += (f" {sign} ", *_parts(side, letters))
            return joined(parts)
    return _operation(node, letters)


def _number(node: tree.Number) -> Parts:
    if node.numeral.style.form == "decimal":
        return (node.typed,)
    *whole, top, bottom = re.split("[ /]", write_numeral(node.numeral, "point"))
    return (*whole, Stack((top,), (bottom,)))


def _operation(node: tree.Operation, letters: _Letters) -> Parts:
    if node.sign == tree.OVER and _is_stacked(node, letters):
        top, bottom = (_parts(tree.unbracketed(it), letters) for it in (node.left, node.right))
        return (Stack(top, bottom),)
    left = _parts(node.left, letters)
    if node.sign == "^":
        base = bracketed(left) if isinstance(left[-1], Stack | Root) else left
        return (Power(base, _parts(tree.unbracketed(node.right), letters)),)
    sign = node.sign if node.sign in (tree.OVER, tree.SLASH, tree.BESIDE) else f" {node.sign} "
    return joined((*left, sign, *_parts(node.right, letters)))


def _is_stacked(node: tree.Operation, letters: _Letters) -> bool:
    """A slash beside a unit stays a slash, as in m/s and $5/h."""
    if isinstance(node.left, tree.Bracketed) or isinstance(node.right, tree.Bracketed):
        return True
    return all(part.name in letters for part in tree.walk(node) if isinstance(part, tree.Variable))
