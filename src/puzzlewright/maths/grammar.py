"""Text with standard signs -> a tree, by grammar.lark. The only importer of Lark, which is slow."""

from contextlib import suppress
from functools import cache
from pathlib import Path

from lark import Lark, Token, Transformer, v_args
from lark.exceptions import LarkError

from puzzlewright.core.notation import DecimalMark
from puzzlewright.maths import tree
from puzzlewright.maths.numerals import read_numeral
from puzzlewright.maths.signs import MINUS, lowered
from puzzlewright.maths.tree import Node

_HERE = Path(__file__).parent
_INDICES = {"√": 2, "∛": 3, "∜": 4}


class _NotANumber(LarkError):
    """Digits that the list's decimal mark makes no sense of, such as 3.4.2020."""


@v_args(inline=True)
class _Builder(Transformer[Token, Node]):
    """One method for each name that follows an arrow in the grammar."""

    def __init__(self, mark: DecimalMark) -> None:
        super().__init__()
        self.mark: DecimalMark = mark

    def relation(self, *parts: Node | Token) -> Node:
        sides = tuple(part for part in parts if not isinstance(part, Token))
        return tree.Relation(sides, tuple(str(sign) for sign in parts[1::2]))

    def operation(self, left: Node, sign: str, right: Node) -> Node:
        return tree.Operation(left, str(sign), right)

    def slash(self, left: Node, right: Node) -> Node:
        return tree.Operation(left, tree.SLASH, right)

    def over(self, top: Node, bottom: Node) -> Node:
        return tree.Operation(top, tree.OVER, bottom)

    def beside(self, left: Node, right: Node) -> Node:
        return tree.Operation(left, tree.BESIDE, right)

    def raised(self, base: Node, exponent: Node) -> Node:
        return tree.Operation(base, "^", exponent)

    def superscript(self, base: Node, raised: str) -> Node:
        size = self.number(lowered(raised).removeprefix(MINUS))
        return self.raised(base, tree.Signed(MINUS, size) if raised[0] == "⁻" else size)

    def with_sign(self, sign: str, body: Node) -> Node:
        return tree.Signed(str(sign), body)

    def bracketed(self, body: Node) -> Node:
        return tree.Bracketed(body)

    def root(self, sign: str, body: Node) -> Node:
        index = _INDICES.get(str(sign)) or int(lowered(sign[:-1]))
        return tree.Root(index, body.body if isinstance(body, tree.Bracketed) else body)

    def percent(self, body: Node) -> Node:
        return tree.Percent(body)

    def number(self, typed: str) -> Node:
        if not (numeral := read_numeral(str(typed), self.mark)):
            raise _NotANumber(typed)
        return tree.Number(numeral, str(typed))

    def variable(self, name: str) -> Node:
        return tree.Variable(str(name))

    def blank(self, typed: str) -> Node:
        return tree.Blank(str(typed))


@cache
def _parser(mark: DecimalMark) -> Lark:
    # Lark checks its saved tables against the grammar, and carries on if it cannot save them.
    saved = _HERE / "__pycache__" / "grammar.lark.cache"
    with suppress(OSError):
        saved.parent.mkdir(exist_ok=True)
    grammar = (_HERE / "grammar.lark").read_text(encoding="utf-8")
    return Lark(grammar, parser="lalr", lexer="basic", cache=str(saved), transformer=_Builder(mark))


def tree_of(text: str, mark: DecimalMark) -> Node | None:
    try:
        built: object = _parser(mark).parse(text)
    except LarkError:
        return None
    assert isinstance(built, Node)
    return built
