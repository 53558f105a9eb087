"""A cell's parts -> the pieces that Typst and HTML set."""

import re
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from puzzlewright.cells import pieces as set_as
from puzzlewright.cells.diagrams.marks import Drawing
from puzzlewright.cells.parts import Drawn, Part, Pictured, Text
from puzzlewright.cells.pieces import Parts, Pieces, Power, Stack, along_one_line, bracketed, joined
from puzzlewright.maths import tree
from puzzlewright.maths.chemistry import STATE
from puzzlewright.maths.measures import units_in
from puzzlewright.maths.numerals import write_numeral
from puzzlewright.maths.tree import AND, BESIDE, MINUS, OVER, Node, Operation

_Italic = frozenset[str] | None
"""The letters to set in italics. None is all, and any other letter is a unit."""
_BINDING = {"+": 1, MINUS: 1, "±": 1, "×": 2, "÷": 2, tree.SLASH: 2, BESIDE: 3, AND: 3, OVER: 3}


def pieces_of(parts: Sequence[Part]) -> Pieces:
    found = [piece for part in parts for piece in _pieces(part)]
    match found:
        case [*before, set_as.Maths(body), str(end)] if end.strip() == "=":
            found = [*before, _piece((*body, " ="))]
    return _with_counts_and_states(joined(found))


def _with_counts_and_states(pieces: Pieces) -> Pieces:
    """The 2 and the (g) of 2NH₃(g) belong to the formula, so no line breaks between them."""
    found: list[str | set_as.Maths | Drawing | set_as.Picture] = ["", *pieces, ""]
    for at, piece in enumerate(found):
        if not isinstance(piece, set_as.Maths) or not piece.typed[:1].isupper():
            continue
        before, after = found[at - 1], found[at + 1]
        if isinstance(before, str) and (count := re.search(r"[0-9]+\Z", before[-3:])):
            found[at - 1], piece = before.removesuffix(count[0]), _piece((count[0], *piece.body))
        if isinstance(after, str) and (state := re.match(STATE, after)):
            found[at + 1], piece = after[state.end() :], _piece((*piece.body, state[0]))
        found[at] = piece
    return joined(found)


def written(node: Node, grouped: bool = False) -> str:
    """The tree along one line, as a teacher would type it. `grouped` leaves no room for doubt."""
    return along_one_line(_parts(tree.rewritten(node, _grouped) if grouped else node, None))


def _grouped(node: Node) -> Node | None:
    match node:
        case tree.Call(name, body) if name.isalpha() and not isinstance(body, tree.Bracketed):
            return replace(node, body=tree.Bracketed(body))
        case Operation(left, "÷", Operation(_, "") as right):
            return Operation(left, "÷", tree.Bracketed(right))
        case Operation(Operation(_, "^") as left, "", right):
            return Operation(tree.Bracketed(left), "", right)
    return None


def _pieces(part: Part) -> Iterator[str | set_as.Maths | Drawing | set_as.Picture]:
    if isinstance(part, Drawn | Pictured):
        yield part.drawing if isinstance(part, Drawn) else part.picture
        return
    if isinstance(part, Text) or part.shown == "typed":
        yield part.text if isinstance(part, Text) else part.typed
        return
    body = _parts(part.node, None if part.shown == "formula" else part.italic)
    if part.shown == "formula" or not units_in(part.node):
        yield _piece(_tidied(body))
        return
    match part.node:
        case tree.Measure(_, unit, gap, False) | tree.Signed(_, tree.Measure(_, unit, gap, False)):
            size = _parts(tree.rewritten(part.node, _without_unit), part.italic)
            is_plain = not isinstance(part.node, tree.Signed) and _is_flat(size)
            yield str(size[0]) if is_plain else _piece(size)
            yield from (gap, unit if _is_flat(_unit(unit)) else _piece(_unit(unit)))
        case _:
            yield str(body[0]) if _is_flat(body) else _piece(body)


def _without_unit(node: Node) -> Node | None:
    return node.body if isinstance(node, tree.Measure) else None


def _is_flat(body: Parts) -> bool:
    return len(body) == 1 and isinstance(body[0], str)


def _piece(body: Parts) -> set_as.Maths:
    body = joined(body)
    return set_as.Maths(body, along_one_line(body).replace("-", MINUS).replace("sqrt(", "√("))


def _tidied(body: Parts) -> Parts:
    """With no double space, and no space at either end."""
    parts = [re.sub(" +", " ", part) if isinstance(part, str) else part for part in body]
    for end, strip in ((0, str.lstrip), (-1, str.rstrip)):
        if parts and isinstance(text := parts[end], str):
            parts[end] = strip(text)
    return joined(parts)


def _parts(node: Node, italic: _Italic) -> Parts:
    def inner(part: Node) -> Parts:
        return _tidied(_parts(part, italic))

    match node:
        case tree.Number():
            return _number(node)
        case tree.Variable(name, index):
            letters = name[0] if index else name
            is_italic = italic is None or name in italic or index
            letter: Parts = tuple(map(set_as.italic, letters)) if is_italic else (letters,)
            return (set_as.Subscript(letter, _tidied(_parts(index, None))),) if index else letter
        case tree.Blank(text) | tree.Word(text):
            return joined((text,))
        case tree.Signed(sign, body):
            return joined((sign, *_held(body, 2, italic)))
        case tree.Percent(body) | tree.Call("!", body):
            return joined((*_held(body, 3, italic), getattr(node, "name", "%")))
        case tree.Bracketed(body, opening, closing):
            return bracketed(inner(body), opening, closing)
        case tree.Call("abs", body):
            return bracketed(inner(body), "|", "|")
        case tree.Call():
            return _call(node, italic)
        case tree.Root(index, body):
            order = inner(index) if not isinstance(index, int) else (str(index),) * (index != 2)
            return (set_as.Root(order, inner(body)),)
        case tree.Measure(body, unit, gap, leads):
            size = _held(body, 3 - 2 * isinstance(body, tree.Signed), italic)
            return joined((unit, gap, *size) if leads else (*size, gap, *_unit(unit)))
        case tree.Subscript(body, index):
            return (set_as.Subscript(inner(body), inner(index)),)
        case tree.Accent(mark, body):
            return (set_as.Accent(mark, inner(body)),)
        case tree.Relation(sides, signs):
            pairs = zip(signs, sides[1:], strict=True)
            rest = (part for sign, side in pairs for part in (f" {sign} ", *inner(side)))
            return joined((*inner(sides[0]), *rest))
        case tree.Run(
            (tree.Word("{" | "(" | "[" | "⌊" | "⌈" | "⟨" as opening), body, tree.Word(closing))
        ) if closing in ")]}⌋⌉⟩":
            return bracketed(inner(body), opening, closing)
        case tree.Run(items):
            return joined(part for item in items for part in _parts(item, italic))
        case tree.Grid(rows, opening, closing, layout):
            entries = tuple(tuple(map(inner, row)) for row in rows)
            return (set_as.Grid(entries, opening, closing, layout),)
    return _operation(node, italic)


def _number(node: tree.Number) -> Parts:
    if node.numeral.style.form in ("fraction", "mixed"):
        *whole, top, bottom = re.split("[ /]", write_numeral(node.numeral, "point"))
        return (*whole, Stack((top,), (bottom,)))
    digits = re.split("((?:[0-9]\u0305)+|[0-9]\u0307)", node.typed)
    return joined(
        set_as.Accent(it[-1], (it[::2],)) if place % 2 else it for place, it in enumerate(digits)
    )


def _unit(unit: str) -> Parts:
    parts: list[set_as.Part] = []
    for text, power in re.findall(r"([^\W\d]+(?=\^)|[^^])(?:\^\(?([-−]?[0-9]+)\)?)?", unit):
        parts.append(Power((text,), (power,)) if power else text)
    return joined(parts)


def _call(node: tree.Call, italic: _Italic) -> Parts:
    name: set_as.Part = node.name
    if node.base:
        name = set_as.Subscript((name,), _parts(tree.unbracketed(node.base), italic))
    if node.power:
        name = Power((name,), _parts(tree.unbracketed(node.power), italic))
    gap = "" if isinstance(node.body, tree.Bracketed) else " "
    return joined((name, gap, *_held(node.body, 2, italic)))


def _held(node: Node, binding: int, italic: _Italic) -> Parts:
    """With the brackets that show its grouping, where only braces did."""
    own = _BINDING.get(node.sign, 4) if isinstance(node, Operation) else 4
    own = 0 if isinstance(node, tree.Relation) else own
    return bracketed(_parts(node, italic)) if own < binding else _parts(node, italic)


def _operation(node: Operation, italic: _Italic) -> Parts:
    left, sign, right = node.left, node.sign, node.right
    if sign == OVER and _is_stacked(node, italic):
        halves = (it if node.shown else tree.unbracketed(it) for it in (left, right))
        top, bottom = (_tidied(_parts(it, italic)) for it in halves)
        return (Stack(top, bottom),)
    if sign == "^":
        base = _held(left, 4, italic)
        is_closed = base and isinstance(base[-1], set_as.Brackets)
        is_compound = isinstance(left, tree.Signed | tree.Call) and not is_closed
        is_raised = isinstance(left, Operation) and left.sign == "^"
        if is_compound or is_raised or (base and isinstance(base[-1], Stack | set_as.Root)):
            base = bracketed(base)
        return (Power(base, _tidied(_parts(tree.unbracketed(right), italic))),)
    between = f" {node.shown or sign} "
    if sign in (OVER, tree.SLASH, BESIDE, AND):
        is_named = isinstance(right, tree.Call) and right.name not in ("abs", "!")
        between = node.shown if sign in (BESIDE, AND) else sign
        between = " " if is_named and sign == BESIDE else between
    binding = _BINDING[sign]
    after = _held(right, binding + (sign in (MINUS, "÷")), italic)
    return joined((*_held(left, binding, italic), between, *after))


def _is_stacked(node: Operation, italic: _Italic) -> bool:
    """A slash beside a unit stays a slash, as in m/s and $5/h."""
    if node.shown or any(isinstance(half, tree.Bracketed) for half in (node.left, node.right)):
        return True
    names = {part.name for part in tree.walk(node) if isinstance(part, tree.Variable)}
    return not units_in(node) and (italic is None or names <= italic)
