"""The one tree that comparing, marking, slips and typesetting all work from."""

from collections.abc import Iterator
from fractions import Fraction

from msgspec import Struct

from puzzlewright.maths.numerals import Numeral, Style

OVER = "/"
"""A slash with no spaces makes a fraction, and binds tighter than × and ÷."""
SLASH = " / "
BESIDE = ""
"""The product in 2x and 3(x + 1)."""
AS_OPERATOR = {BESIDE: "×", OVER: "÷", SLASH: "÷"}
"""What each of those three does."""
PI = "π"
"""The name of the one `Variable` that has a value of its own."""


class Number(Struct, frozen=True):
    """A whole number, a decimal, a mixed number or ½. 3/4 is an operation on two numbers."""

    numeral: Numeral
    typed: str


class Variable(Struct, frozen=True):
    name: str


class Blank(Struct, frozen=True):
    """The place of a missing number."""

    typed: str


class Signed(Struct, frozen=True):
    """`sign` is one of + − ±."""

    sign: str
    body: "Node"


class Bracketed(Struct, frozen=True):
    body: "Node"


class Root(Struct, frozen=True):
    """`index` is 2 for a square root. The brackets of `sqrt(8)` are not kept."""

    index: int
    body: "Node"


class Percent(Struct, frozen=True):
    body: "Node"


class Operation(Struct, frozen=True):
    """`sign` is one of + − ± × ÷ ^, OVER, SLASH and BESIDE."""

    left: "Node"
    sign: str
    right: "Node"


class Relation(Struct, frozen=True):
    """An equation or inequality, with one sign between each side and the next."""

    sides: tuple["Node", ...]
    signs: tuple[str, ...]


Node = Number | Variable | Blank | Signed | Bracketed | Root | Percent | Operation | Relation


def number_node(value: int | Fraction) -> Number:
    """A number that nobody typed."""
    return Number(Numeral(Fraction(value), Style()), str(value))


def walk(node: Node) -> Iterator[Node]:
    """The node and all that is inside it, from left to right."""
    yield node
    match node:
        case Signed(_, body) | Bracketed(body) | Root(_, body) | Percent(body):
            yield from walk(body)
        case Operation(left, _, right):
            yield from walk(left)
            yield from walk(right)
        case Relation(sides, _):
            for side in sides:
                yield from walk(side)


def unbracketed(node: Node) -> Node:
    return unbracketed(node.body) if isinstance(node, Bracketed) else node


def is_plain_number(node: Node) -> bool:
    """Whether there is nothing to work out: 3, −0.5, (3/4), 20%."""
    match node:
        case Signed(_, body) | Bracketed(body) | Percent(body):
            return is_plain_number(body)
        case Operation(Number(), "/", Number() | Signed(_, Number())):
            return True
    return isinstance(node, Number)
