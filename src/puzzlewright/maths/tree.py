"""The one tree that comparing, marking, slips and typesetting all work from."""

from collections.abc import Callable, Iterator
from fractions import Fraction

from msgspec import Struct
from msgspec.structs import replace

from puzzlewright.maths.numerals import Numeral, Style

MINUS = "−"
OVER = "/"
"""A slash with no spaces makes a fraction, and binds tighter than × and ÷."""
SLASH = " / "
BESIDE = ""
"""The product in 2x and 3(x + 1)."""
AND = " "
"""The sum in 1 h 30 min."""
AS_OPERATOR = {BESIDE: "×", OVER: "÷", SLASH: "÷", AND: "+"}
"""What each of those four does."""
PI = "π"
"""The name of the one `Variable` that has a value of its own."""


class Number(Struct, frozen=True):
    """A whole number, a decimal, a mixed number or ½. 3/4 is an operation on two numbers."""

    numeral: Numeral
    typed: str


class Variable(Struct, frozen=True):
    """The name of x₁ is `x_1`, and its index is the 1."""

    name: str
    index: "Node | None" = None


class Blank(Struct, frozen=True):
    """The place of a missing number."""

    typed: str


class Word(Struct, frozen=True):
    """Upright text or a sign, which is printed and has no value."""

    text: str


class Signed(Struct, frozen=True):
    """`sign` is one of + − ±."""

    sign: str
    body: "Node"


class Bracketed(Struct, frozen=True):
    body: "Node"
    open: str = "("
    close: str = ")"


class Root(Struct, frozen=True):
    """`index` is 2 for a square root. The brackets of `sqrt(8)` are not kept."""

    index: "int | Node"
    body: "Node"


class Percent(Struct, frozen=True):
    body: "Node"


class Call(Struct, frozen=True):
    """A function by its name, as `sin` or `log`. |x| is `abs`, and 5! is `!`."""

    name: str
    body: "Node"
    base: "Node | None" = None
    power: "Node | None" = None


class Measure(Struct, frozen=True):
    """`5 cm`, or `£5`, whose unit leads. In `5m` the letter may be an unknown, so it is one."""

    body: "Node"
    unit: str
    gap: str = " "
    leads: bool = False


class Subscript(Struct, frozen=True):
    body: "Node"
    index: "Node"


class Accent(Struct, frozen=True):
    """`mark` is a combining character, or `underline`, `box` or `bold`."""

    mark: str
    body: "Node"


class Operation(Struct, frozen=True):
    """`sign` is one of + − ± × ÷ ^, OVER, SLASH, BESIDE and AND."""

    left: "Node"
    sign: str
    right: "Node"
    shown: str = ""
    """What is printed for the sign, if not the usual: a dot for ×, or a space for BESIDE."""


class Relation(Struct, frozen=True):
    """An equation or inequality, with one sign between each side and the next."""

    sides: tuple["Node", ...]
    signs: tuple[str, ...]


class Run(Struct, frozen=True):
    """Things side by side that do not make one expression."""

    items: tuple["Node", ...]


class Grid(Struct, frozen=True):
    """A matrix, a column vector, cases or a table. `layout` is `centre`, `left` or `ruled`."""

    rows: tuple[tuple["Node", ...], ...]
    open: str
    close: str
    layout: str = "centre"


_Wrapper = Signed | Bracketed | Root | Percent | Call | Measure | Subscript | Accent
Node = Number | Variable | Blank | Word | _Wrapper | Operation | Relation | Run | Grid


def number_node(value: int | Fraction) -> Number:
    """A number that nobody typed."""
    return Number(Numeral(Fraction(value), Style()), str(value))


def children(node: Node) -> tuple[Node, ...]:
    match node:
        case Operation(left, _, right):
            return left, right
        case Relation(inner) | Run(inner):
            return inner
        case Grid(rows):
            return tuple(entry for row in rows for entry in row)
    return (node.body,) if isinstance(node, _Wrapper) else ()


def walk(node: Node) -> Iterator[Node]:
    """The node and all that is inside it, from left to right."""
    waiting = [node]
    while waiting:
        yield (node := waiting.pop())
        waiting += reversed(children(node))


def rewritten(node: Node, change: Callable[[Node], Node | None]) -> Node:
    """The tree with each part replaced that `change` gives a replacement for."""
    if (changed := change(node)) is not None:
        return changed
    match node:
        case Operation(left, _, right):
            return replace(node, left=rewritten(left, change), right=rewritten(right, change))
        case Relation(sides):
            return replace(node, sides=tuple(rewritten(side, change) for side in sides))
    return replace(node, body=rewritten(node.body, change)) if isinstance(node, _Wrapper) else node


def unbracketed(node: Node) -> Node:
    return unbracketed(node.body) if isinstance(node, Bracketed) else node


def numbers_in(node: Node) -> list[Number]:
    return [part for part in walk(node) if isinstance(part, Number)]


def unknowns(node: Node) -> frozenset[str]:
    return frozenset(part.name for part in walk(node) if isinstance(part, Variable)) - {PI}


def terms_of(node: Node) -> list[Node]:
    """What is added or taken away, without the signs between."""
    if isinstance(node, Operation) and node.sign in ("+", MINUS):
        return terms_of(node.left) + terms_of(node.right)
    return [node]


def is_plain_number(node: Node) -> bool:
    """Whether there is nothing to work out: 3, −0.5, (3/4), 20%, 5 cm."""
    match node:
        case Signed(_, body) | Bracketed(body) | Percent(body) | Measure(body):
            return is_plain_number(body)
        case Operation(Number() | Signed(_, Number()), "/", Number() | Signed(_, Number())):
            return True
    return isinstance(node, Number)


def top_and_bottom(node: Node) -> tuple[Fraction, Fraction] | None:
    """Of a fraction of whole numbers, as it is written."""
    match unbracketed(node):
        case Operation(Number(top), "/", Number(bottom)) if top.step == bottom.step == 1:
            return top.value, bottom.value
        case Number(numeral) if numeral.style.form == "fraction":
            return numeral.value / numeral.step, Fraction(numeral.style.bottom)
    return None
