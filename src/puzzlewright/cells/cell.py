"""Typed text -> a cell: the one reading of it that comparing, marking and printing all use."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from puzzlewright.cells import pieces as set_as
from puzzlewright.cells.diagrams.diagram import Diagram
from puzzlewright.cells.diagrams.finding import Typed, split
from puzzlewright.cells.diagrams.marks import Drawing, drawing_of
from puzzlewright.cells.layout import pieces_of, written
from puzzlewright.cells.parts import Drawn, Maths, Part, Pictured, Text
from puzzlewright.cells.runs import parts_of
from puzzlewright.core.locales import words_of
from puzzlewright.core.notation import Notation
from puzzlewright.core.patterns import regex
from puzzlewright.core.pictures import KEPT, names_in
from puzzlewright.maths import tree
from puzzlewright.maths.expressions import formula_of
from puzzlewright.maths.latex import commands, unknown_commands
from puzzlewright.maths.respelling import tables_as_maths
from puzzlewright.maths.signs import HAN, LETTER, cleaned
from puzzlewright.maths.stretches import MOST_CHARACTERS, Stretch, stretches_of
from puzzlewright.maths.tree import Node

_UNSEEN_BY_A_DIGIT = regex(
    "(?<=[0-9])[\u00ad\u200b\u2060\ufeff]+|[\u00ad\u200b\u2060\ufeff]+(?=[0-9])"
)
DRAWN = "\u25a3"
_WORD = regex(
    rf"(\s*)([{HAN}]+|(?:{LETTER}\.){{1,3}}{LETTER}\b\.?|[^\W{HAN}]+(?:['’]\w+)*|\.{{3}}|\S|\Z)"
)
_STRAY = regex(
    r"(?P<delimiter>\\[(\[])|(?P<braced>\\[A-Za-z]{2,}(?=\{))|(?<![\w:\\])\\[A-Za-z]{2,}"
)
_WHOLE_NUMBER = regex("0|[1-9][0-9]{0,8}")
_DOTS = ("...", "…")
_OPENING, _CLOSING = (*"¿¡", *_DOTS), (*".,;:!?。、！？؟।", *_DOTS)
_QUOTES = ('""', "''", "“”", "‘’", "«»", "„“", "「」")


class Item(NamedTuple):
    """A word, a punctuation mark or an expression, with the space before it."""

    gap: str
    part: Part
    word: str
    """In small letters. Of expressions, only a lone letter, number or blank has one."""

    @property
    def node(self) -> Node | None:
        return self.part.node if isinstance(self.part, Maths) else None

    def side(self, node: Node) -> "Item":
        """One side of the equation that this is. The other side has no readings of its own."""
        assert isinstance(self.part, Maths) and isinstance(self.node, tree.Relation)
        at = self.node.sides.index(node)
        others = tuple(it._replace(node=tree.children(it.node)[at]) for it in self.part.others)
        return Item(self.gap, Maths(node, written(node), "formula", others=others), "")


@dataclass(frozen=True, eq=False)
class Cell:
    parts: tuple[Part, ...]
    notation: Notation

    @cached_property
    def pieces(self) -> set_as.Pieces:
        return pieces_of(self.parts)

    @cached_property
    def printed(self) -> set_as.Parts:
        """Equal for cells that look the same on paper, as `-3` and `−3` do."""
        return set_as.joined(part for piece in self.pieces for part in _printed(piece))

    @cached_property
    def line(self) -> str:
        """What is printed, along one line."""
        return cleaned(set_as.along_one_line(self.printed))

    @cached_property
    def typed(self) -> str:
        """In the teacher's own spelling, without any LaTeX: a model for what we write."""
        return cleaned("".join(it.text if isinstance(it, Text) else it.typed for it in self.parts))

    @cached_property
    def items(self) -> tuple[Item, ...]:
        items, gap = [], ""
        for part in (inner for whole in self.parts for inner in _opened(whole)):
            if isinstance(part, Maths):
                is_lone = isinstance(part.node, tree.Variable | tree.Number | tree.Blank)
                items.append(Item(gap, part, part.typed.lower() * is_lone))
                gap = ""
                continue
            if not isinstance(part, Text):
                items.append(Item(gap, part, ""))
                gap = ""
                continue
            for space, word in _WORD.findall(part.text):
                gap = gap or space
                if word:
                    plain = word.lower().replace("’", "'")
                    items.append(Item(gap, Text(word), plain.replace(".", "") or plain))
                    gap = ""
        return tuple(items)

    @cached_property
    def words(self) -> tuple[str, ...]:
        return tuple(item.word for item in self.items)

    @property
    def nodes(self) -> list[Node]:
        return [item.node for item in self.items if item.node]

    @property
    def diagrams(self) -> list[Diagram]:
        return [part.diagram for part in self.parts if isinstance(part, Drawn)]

    @property
    def has_picture(self) -> bool:
        return any(isinstance(part, Pictured) for part in self.parts)

    @property
    def is_drawn(self) -> bool:
        return any(isinstance(part, Drawn | Pictured) for part in self.parts)

    @property
    def undrawn(self) -> str:
        """As `typed`, with one mark in place of each diagram or picture."""
        shown = (Text(DRAWN) if isinstance(it, Drawn | Pictured) else it for it in self.parts)
        return Cell(tuple(shown), self.notation).typed

    @cached_property
    def maths(self) -> Maths | None:
        """The one expression, if the cell is nothing else."""
        match self.items:
            case (Item(_, Maths() as only),):
                return only
        return None

    @property
    def node(self) -> Node | None:
        """Its tree, unless it may only be a range."""
        return self.maths.node if self.maths and not self.maths.is_range else None

    @cached_property
    def trimmed(self) -> "Cell":
        """Without the punctuation of a sentence at either end. A cell of nothing else keeps it."""
        items = _without_stops(self.items)
        if len(items) > 2 and items[0].word + items[-1].word in _QUOTES:
            items = _without_stops(items[1:-1])
        return self.of(items) if 0 < len(items) < len(self.items) else self

    def of(self, items: Iterable[Item]) -> "Cell":
        """A cell that holds just these."""
        parts = [part for item in items for part in (Text(item.gap), item.part)]
        return Cell(_merged(parts[1:]), self.notation)

    def holding(self, node: Node) -> "Cell":
        return Cell((Maths(node, written(node), "formula"),), self.notation)


def cell_of(text: str, notation: Notation) -> Cell:
    return _parsed(text, notation._replace(exact=False) if notation.exact else notation)


@lru_cache(maxsize=16384)
def _parsed(text: str, notation: Notation) -> Cell:
    if _WHOLE_NUMBER.fullmatch(text):  # Most decoys are, and need no grammar.
        return Cell((Maths(tree.number_node(int(text)), text),), notation)
    text = _UNSEEN_BY_A_DIGIT.sub("", unicodedata.normalize("NFC", text))
    if "![" in text and names_in([text]):
        return Cell(_merged(_with_pictures(text, notation)), notation)
    if any(isinstance(it, Typed) for it in split(text, notation)):
        return Cell(_merged(_with_diagrams(text, notation)), notation)
    stretches = list(stretches_of(text))
    parts: list[Part] = []
    for kind, inner, typed in stretches:
        if kind == "typed":
            parts += parts_of(inner, notation.decimal)
        elif kind == "latex" and not inner.strip():
            parts.append(Text(" "))
        elif kind == "latex" and (formula := formula_of(inner, notation.decimal)):
            node = formula.node
            parts.append(Maths(node, written(node), "formula", others=formula.others))
        else:
            parts.append(Text(inner if kind == "literal" else typed))
    cell = Cell(_merged(parts), notation)
    if [it.kind for it in stretches] == ["typed"] or cell.maths:
        return cell
    # $3$ + `4` is read as 3 + 4 is, since the two print alike.
    plain = Cell(_merged(parts_of(set_as.along_one_line(cell.printed), notation.decimal)), notation)
    return plain if plain.printed == cell.printed else cell


def _with_pictures(text: str, notation: Notation) -> Iterator[Part]:
    done = 0
    for kept in (it for it in KEPT.finditer(text) if it["name"]):
        yield from _parsed(text[done : kept.start()], notation).parts
        seen = kept["seen"].strip() or words_of("sheet", notation.language)["picture"]
        yield Pictured(kept[0], set_as.Picture(kept["name"], seen))
        done = kept.end()
    yield from _parsed(text[done:], notation).parts


def _with_diagrams(text: str, notation: Notation) -> Iterator[Part]:
    """One with bad values stays as it was typed."""
    for it in split(text, notation):
        if isinstance(it, str):
            yield from _parsed(it, notation).parts
        elif isinstance(it.diagram, Diagram):
            drawing = drawing_of(it.diagram.marks(), it.diagram.seen(notation.language))
            yield Drawn(it.diagram, it.text, drawing)
        else:
            yield Text(it.text)


def _printed(piece: str | set_as.Maths | Drawing | set_as.Picture) -> set_as.Parts:
    """A drawing stands as a word of its own, which only the same drawing shares."""
    if isinstance(piece, set_as.Picture):
        return (stand_in(piece.name.encode()),)
    if isinstance(piece, Drawing):
        return (stand_in(repr(piece.marks).encode()),)
    return (piece,) if isinstance(piece, str) else piece.body


def stand_in(data: bytes) -> str:
    import hashlib

    return "".join(chr(0xE000 + it) for it in hashlib.sha256(data).digest()[:8])


def pieces(text: str, notation: Notation) -> set_as.Pieces:
    return cell_of(text, notation).pieces


def length_of(text: str) -> int:
    """LaTeX counts as what it prints, and a diagram or a picture as one character."""
    if "[" in text and len(text) <= MOST_CHARACTERS and cell_of(text, Notation()).is_drawn:
        return len(cell_of(text, Notation()).undrawn)
    is_marked_up = "\\" in text and len(text) <= MOST_CHARACTERS
    return len(cell_of(text, Notation()).line if is_marked_up else text)


def unknown_latex(text: str) -> list[str]:
    """Each command between maths delimiters that is not understood, once, with its backslash."""
    formulas = (tables_as_maths(it.text) for it in stretches_of(text) if _is_surely_latex(it))
    return list(dict.fromkeys(name for it in formulas for name in unknown_commands(it)))


def broken_latex(text: str) -> list[str]:
    """Each formula whose commands are known, but which cannot be set."""
    return [
        it.typed
        for it in stretches_of(text)
        if _is_surely_latex(it) and re.search(r"[\\{}^]", it.typed) and it.text.strip()
        if not (unknown_latex(it.typed) or formula_of(it.text, "point"))
    ]


def stray_latex(text: str) -> list[str]:
    """Each command or delimiter that stands outside any formula, and so prints as typed."""
    return [
        found[0]
        for it in stretches_of(text)
        if it.kind != "literal" and not _is_surely_latex(it)
        if it.kind == "typed" or not formula_of(it.text, "point")
        for found in _STRAY.finditer(it.text)
        if found["delimiter"] or found["braced"] or found[0] in commands()
    ]


def _is_surely_latex(stretch: Stretch) -> bool:
    is_marked = stretch.text != stretch.typed or stretch.text.startswith((r"\begin{", r"\ce{"))
    return stretch.kind == "latex" and is_marked


def _merged(parts: Iterable[Part]) -> tuple[Part, ...]:
    texts = set_as.joined(it.text if isinstance(it, Text) else it for it in parts)
    return tuple(Text(it) if isinstance(it, str) else it for it in texts)


def _opened(part: Part) -> Iterator[Part]:
    """A formula's words and commas come out as text, as they would be if it were typed."""
    match part:
        case Maths(tree.Accent("bold", tree.Number() as number)):
            part = replace(part, node=number)
    if not isinstance(part, Maths) or part.shown != "formula" or not _has_words(part.node):
        yield part
        return
    inner: list[Node | str]
    match part.node:
        case tree.Word(text):
            inner = [text]
        case tree.Run(items):
            inner = list(items)
        case tree.Bracketed(body, opening, closing):
            inner = [opening, body, closing]
        case tree.Call("gcd", body):
            inner = ["gcd", body]
        case tree.Relation(sides, signs):
            inner = [sides[0]]
            for sign, side in zip(signs, sides[1:], strict=True):
                inner += f" {sign} ", side
        case _:
            yield part
            return
    for it in inner:
        if isinstance(it, str):
            yield Text(it)
        else:
            yield from _opened(replace(part, node=it, typed=written(it), others=()))


def _has_words(node: Node) -> bool:
    return any(isinstance(part, tree.Word) for part in tree.walk(node))


def _without_stops(items: Sequence[Item]) -> Sequence[Item]:
    """The dots of `0.3...` are the number's own, and `3:5 = 12:?` ends in a blank."""
    while len(items) > 1 and items[0].word in _OPENING + _CLOSING * bool(items[1].gap):
        items = items[1:]
    if [it.word for it in items[-2:]] == [":", "?"] and len(items) > 3 and items[-3].node:
        return items
    while items and items[-1].word in _CLOSING:
        follows_a_digit = len(items) > 1 and items[-2].word[-1:].isdigit() and not items[-1].gap
        if items[-1].word in _DOTS and follows_a_digit:
            break
        items = items[:-1]
    return items
