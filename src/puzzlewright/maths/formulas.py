"""LaTeX's tokens -> what only LaTeX has: fractions in braces, accents, grids, and rows.

A formula must print whatever it holds, so a row takes as words all that makes no expression.
"""

from typing import TYPE_CHECKING

from puzzlewright.maths import tree
from puzzlewright.maths.atoms import Parsed, atom
from puzzlewright.maths.chemistry import equation_tree, formula_tree
from puzzlewright.maths.lexer import END, Token
from puzzlewright.maths.numerals import read_numeral
from puzzlewright.maths.tree import OVER, Node, Number, Operation, Run, Word

if TYPE_CHECKING:
    from puzzlewright.maths.grammar import Parser

_ENDS = ("}", "&", "\\\\")
_SPACED = tuple("+−±×·÷=<>≤≥≠")


class Unreadable(Exception):
    """Maths past the bounds, or LaTeX that lacks a brace or an argument. It is printed as typed."""


def formula_atom(parser: "Parser", at: int) -> Parsed | None:
    token = parser[at]
    if token.kind in ("fraction", "binomial"):
        top = _argument(parser, at + 1)
        bottom = _argument(parser, top.end)
        if token.kind == "binomial":
            return Parsed(tree.Grid(((top.node,), (bottom.node,)), "(", ")"), bottom.end)
        return Parsed(Operation(top.node, OVER, bottom.node, OVER), bottom.end)
    if token.kind == "accent":
        if token.text == "box" and (parser[at + 1].sign, parser[at + 2].sign) == ("{", "}"):
            return Parsed(tree.Blank("□"), at + 3)
        body = _argument(parser, at + 1)
        return Parsed(tree.Accent(token.text, body.node), body.end)
    if token.kind == "begin":
        return _grid(parser, at)
    if token.sign == "{":
        inner = row(parser, at + 1, is_bracketed=False)
        if parser[inner.end].sign != "}":
            raise Unreadable
        return Parsed(inner.node, inner.end + 1)
    if token.kind == "open":
        inner = row(parser, at + 1, is_bracketed=True)
        if (closer := parser[inner.end]).kind != "close":
            if token.text == "{" and isinstance(inner.node, tree.Grid):  # \left\{ ... \right.
                return Parsed(tree.Grid(inner.node.rows, "{", "", "left"), inner.end)
            return None
        if token.text + closer.text in ("()", "[]"):
            return Parsed(tree.Bracketed(inner.node, token.text, closer.text), inner.end + 1)
        return Parsed(Run((Word(token.text), inner.node, Word(closer.text))), inner.end + 1)
    return _mixed_number(parser, at)


def _mixed_number(parser: "Parser", at: int) -> Parsed | None:
    if parser[at].kind in ("number", "blank") and parser[at + 1].kind == "fraction":
        match parser.atom(at + 1):
            case Parsed(Operation(top, _, bottom) as part, end) if _has_a_gap(
                parser, at, top, bottom
            ):
                whole = atom(parser, at)
                return whole and Parsed(Operation(whole.node, tree.AND, part), end)
            case Parsed(Operation(Number() as top, _, Number() as bottom), end):
                typed = f"{parser[at].text} {top.typed}/{bottom.typed}"
                if numeral := read_numeral(typed, parser.mark):
                    return Parsed(Number(numeral, typed), end)
    return None


def _has_a_gap(parser: "Parser", at: int, top: Node, bottom: Node) -> bool:
    """Whether this is a mixed number with one of its three numbers missing."""
    kinds = [tree.Blank if parser[at].kind == "blank" else Number, type(top), type(bottom)]
    return kinds.count(tree.Blank) == 1 and kinds.count(Number) == 2


def _argument(parser: "Parser", at: int) -> Parsed:
    if not (found := parser.atom(at)) or found.node == Run(()):
        raise Unreadable
    return found


def _grid(parser: "Parser", at: int) -> Parsed:
    layout, opening, closing, *_ = *parser[at].text.split(), "", ""
    rows: list[list[Node]] = [[]]
    while parser[at].kind != "end":
        entry, at = row(parser, at + 1, is_bracketed=False)
        rows[-1].append(entry)
        if parser[at].sign == "\\\\":
            rows.append([])
        elif parser[at].sign != "&" and parser[at].kind != "end":
            raise Unreadable
    width = max(map(len, rows))
    full = [(*it, *[Run(())] * (width - len(it))) for it in rows if it != [Run(())]]
    if not full:
        raise Unreadable
    return Parsed(tree.Grid(tuple(full), opening, closing, layout), at + 1)


def row(parser: "Parser", at: int, is_bracketed: bool) -> Parsed:
    """All up to the end of the group, the grid's entry or the bracket."""
    items: list[Node] = []
    follows_value = False
    while (token := parser[at]) is not END and token.sign not in _ENDS and token.kind != "end":
        if is_bracketed and token.kind == "close":
            break
        is_between = token.kind == "spaced" or token.sign in _SPACED
        is_joined = follows_value and not (token.gap and parser[at - 1].kind == "text")
        if token.gap and items:
            items.append(Word(" "))
        found = None if is_between and is_joined else parser.relation(at)
        if not found and is_between:
            found = Parsed(Word(f" {token.text} " if items else f"{token.text} "), at + 1)
        elif not found:
            found = _word(parser, token, at)
        items.append(found.node)
        follows_value = token.text not in (",", ";", ":") and (found.end > at + 1 or not is_between)
        at = found.end
    return Parsed(items[0] if len(items) == 1 else Run(tuple(items)), at)


def _word(parser: "Parser", token: Token, at: int) -> Parsed:
    if token.kind == "broken" or token.sign in ("√", "∛", "∜"):
        raise Unreadable
    if token.sign in ("^", "_"):
        found = parser.scripted(Word(""), at)
        if found.end == at or parser[at - 1].sign == "}" or parser[at - 2].sign == token.sign:
            raise Unreadable
        return found
    makers = {"formula": formula_tree, "chemistry": equation_tree}
    found = parser.scripted(makers.get(token.kind, Word)(token.text), at + 1)
    is_named = token.kind in ("large", "function") and parser[found.end] is not END
    return Parsed(Run((found.node, Word(" "))), found.end) if is_named else found
