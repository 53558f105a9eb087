"""Tokens -> the smallest things in the grammar: numbers, letters, brackets, roots and units."""

from functools import reduce
from typing import TYPE_CHECKING, NamedTuple

from puzzlewright.core.locales import in_any_language
from puzzlewright.core.patterns import regex
from puzzlewright.maths import tree
from puzzlewright.maths.lexer import Token, is_short_word
from puzzlewright.maths.numerals import read_number, read_numeral
from puzzlewright.maths.signs import CURRENCIES, PRICE_SIGNS
from puzzlewright.maths.tree import BESIDE, Node, Number, Operation, Variable
from puzzlewright.maths.units import find_unit

if TYPE_CHECKING:
    from puzzlewright.maths.grammar import Parser

_PRODUCT = regex("[a-zα-ω]{1,3}|[A-Z]{1,3}|[A-Z][xyz]|abcd|bcde|wxyz|Δ[a-z]")
_IN_LATEX = regex("[A-Za-zα-ω]{1,3}|[A-Z]{4,6}|[b-df-hj-np-tv-z]{4,6}|abcde?")
_OPERATORS = tuple("+−±×·÷/^=<>≤≥≠")
_INDICES = {"√": 2, "∛": 3, "∜": 4}
_LONGEST_UNIT = 14
"""In tokens."""


class Parsed(NamedTuple):
    node: Node
    end: int
    """The place of the first token that was not taken."""


def product(factors: list[Node]) -> Node:
    return reduce(lambda left, right: Operation(left, BESIDE, right), factors)


def letters_of(token: Token) -> list[Node]:
    return [Variable(letter) for letter in token.text]


def atom(parser: "Parser", at: int) -> Parsed | None:
    token = parser[at]
    if token.kind == "number" and (numeral := read_number(token.text, parser.mark)):
        return _number(parser, Number(numeral, token.text), at)
    if token.kind == "letters" and _is_product(parser, at):
        return Parsed(product(letters_of(token)), at + 1)
    if token.kind in ("name", "blank"):
        return Parsed((Variable if token.kind == "name" else tree.Blank)(token.text), at + 1)
    if token.kind == "function":
        return _call(parser, at)
    if token.sign in _INDICES:
        return _root(parser, at)
    if token.sign in PRICE_SIGNS:
        return _price(parser, at)
    if token.sign == "|" and (inner := parser.sum(at + 1)) and parser[inner.end].sign == "|":
        is_spaced = parser[at + 1].gap or parser[inner.end].gap
        return None if is_spaced else Parsed(tree.Call("abs", inner.node), inner.end + 1)
    if (token.kind == "open" or token.sign == "{") and (inner := parser.sum(at + 1)):
        if token.sign and parser[inner.end].sign == "}":
            return Parsed(inner.node, inner.end + 1)
        if (marks := token.text + parser[inner.end].text) in ("()", "[]"):
            return Parsed(tree.Bracketed(inner.node, *marks), inner.end + 1)
    return None


def _number(parser: "Parser", number: Number, at: int) -> Parsed:
    whole, dot, part = parser[at], parser[at + 1], parser[at + 2]
    is_touching = dot.sign == "·" and part.kind == "number" and not (dot.gap or part.gap)
    numeral = is_touching and read_numeral(typed := f"{whole.text}.{part.text}", "point")
    if numeral and parser.fork("raised-point"):  # 3·5
        return Parsed(Number(numeral, typed), at + 3)
    return Parsed(number, at + 1)


def _is_product(parser: "Parser", at: int) -> bool:
    """Several letters multiply only where other maths touches them: `ab + c`, but not `is -3`."""
    last, token, after = parser[at - 1], parser[at], parser[at + 1]
    if parser.is_latex:
        is_a_word = token.gap and after.gap and len(token.text) > 1
        return bool(_IN_LATEX.fullmatch(token.text)) and not is_a_word
    if not _PRODUCT.fullmatch(token.text):
        return False
    is_word = len(token.text) > 1 and is_short_word(token.text)
    if token.text in ("xy", "xyz"):
        return True
    if len(token.text) == 1 or (at > parser.start and not (is_word and after.kind == "letters")):
        return True
    if not after.gap:
        return after.sign in (*_OPERATORS, "√") or (after.kind == "open" and not is_word)
    return after.sign in _OPERATORS and bool(parser[at + 2].gap) and not (is_word and last.text)


def _call(parser: "Parser", at: int) -> Parsed | None:
    scripts: dict[str, Node] = {}
    name, at = parser[at].text, at + 1
    while (sign := parser[at].sign) in ("_", "^") and sign not in scripts:
        if not (script := parser.script(at + 1)):
            return None
        scripts[sign], at = script
    found, base, power = parser.argument(at), scripts.get("_"), scripts.get("^")
    return found and Parsed(tree.Call(name, found.node, base, power), found.end)


def _root(parser: "Parser", at: int) -> Parsed | None:
    index: int | Node = _INDICES[parser[at].sign]
    if parser[at + 1].text == "[" and (inner := parser.atom(at + 1)):
        index, at = tree.unbracketed(inner.node), inner.end - 1
        if isinstance(index, Number) and index.typed.isdigit() and int(index.typed) > 1:
            index = int(index.typed)
    if not (found := parser.radicand(at + 1)):
        return None
    body = found.node.body if isinstance(found.node, tree.Bracketed) else found.node
    return Parsed(tree.Root(index, body), found.end)


def _price(parser: "Parser", at: int) -> Parsed | None:
    size = at + 1 + (parser[at + 1].sign == "−")
    found = parser.script(at + 1) if parser[size].kind in ("number", "blank") else None
    if not found:
        return None
    return Parsed(tree.Measure(found.node, parser[at].sign, parser[at + 1].gap, True), found.end)


def is_ending(text: str) -> bool:
    """What follows digits in 1st and 3pm."""
    return text.lower() in in_any_language("maths", "endings")


def measure(parser: "Parser", size: Node, at: int, is_sure: bool = False) -> Parsed | None:
    """The longest unit that follows a number. A letter that touches it is taken as an unknown."""
    first = parser[at]
    is_a_word = first.kind in ("letters", "text")
    if not (is_a_word or (first.sign and first.sign in "°'\"′″¢" + CURRENCIES)):
        return None
    if (tree.unknowns(size) and first.sign != "°") or isinstance(size, tree.Measure | tree.Percent):
        return None
    is_unknown = first.kind == "letters" and len(first.text) == 1 and not first.gap and not is_sure
    if is_unknown or (is_a_word and not first.gap and is_ending(first.text)):
        return None
    name, depth, longest = "", 0, None
    for end in range(at + 1, min(at + _LONGEST_UNIT, len(parser.tokens)) + 1):
        token, after = parser[end - 1], parser[end]
        if name and (_ends_a_unit(token) or (token.gap and _is_only_a_word(token, after))):
            break
        depth += (token.sign == "{") - (token.sign == "}")
        name += token.gap + ("" if token.sign in ("{", "}") else token.text)
        if not depth and after.sign != "^" and find_unit(name):
            longest = Parsed(tree.Measure(size, name.strip(), first.gap), end)
    return None if _is_only_a_word(first, parser[at + 1]) else longest


def _ends_a_unit(token: Token) -> bool:
    return token.kind not in ("letters", "text") and bool(token.gap or token.sign == "×")


def _is_only_a_word(token: Token, after: Token) -> bool:
    """The `in` of `6 in 362` is no inch."""
    is_before_more = bool(after.gap) and after.kind in ("letters", "number", "text")
    return is_before_more and is_short_word(token.text) and find_unit(token.text) is not None
