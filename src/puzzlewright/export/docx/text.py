"""A line of a sheet -> a Word paragraph of text, equations and pictures."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from xml.etree.ElementTree import Element

from puzzlewright.activities.editable.blocks import Line, Typed
from puzzlewright.activities.editable.sheet import Sheet, spaced
from puzzlewright.cells import pieces as piece
from puzzlewright.cells.cell import pieces
from puzzlewright.cells.diagrams.marks import Drawing
from puzzlewright.cells.squares import runs_backwards
from .elements import SPACES, element, flag, holding, type_of
from .equations import Equations, is_linear

_BACKWARD = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
_BACKWARD_RUN = re.compile(f"([{_BACKWARD}][^0-9A-Za-z\u00c0-\u052f]*)")
_LEFT_TO_RIGHT = "\u200e"
_LONGEST_UNBROKEN = 24
"""Some word processors never wrap an equation, so a longer one is cut at its spaces."""
_EMU = 12700
Drawn = Drawing | piece.Picture


@dataclass
class Media:
    """Each picture and diagram is held once, however often it is placed."""

    numbers: dict[Drawing | str, int] = field(default_factory=dict)
    placed: int = 0
    cramped: list[str] = field(default_factory=list)
    """The texts whose diagrams had to shrink until a pupil could not read their labels."""

    def picture(self, drawn: Drawn, width: float, height: float) -> Element:
        held = drawn if isinstance(drawn, Drawing) else drawn.name
        number = self.numbers.setdefault(held, len(self.numbers) + 1)
        self.placed += 1
        extent = {"cx": round(width * _EMU), "cy": round(height * _EMU)}
        names = {"id": self.placed, "name": f"Picture {self.placed}", "descr": drawn.seen}
        source = element("a:blip", **{"r:embed": f"image{number}"})
        frame = element("a:xfrm", element("a:off", x=0, y=0), element("a:ext", **extent))
        picture = element(
            "pic:pic",
            element("pic:nvPicPr", element("pic:cNvPr", **names), element("pic:cNvPicPr")),
            element("pic:blipFill", source, element("a:stretch", element("a:fillRect"))),
            element("pic:spPr", frame, element("a:prstGeom", prst="rect")),
        )
        graphic = element("a:graphic", element("a:graphicData", picture, uri=SPACES["pic"]))
        size, named = element("wp:extent", **extent), element("wp:docPr", **names)
        inline = element("wp:inline", size, named, graphic, distT=0, distB=0, distL=0, distR=0)
        return element("w:r", element("w:drawing", inline))


@dataclass(frozen=True)
class Paragraphs:
    sheet: Sheet
    media: Media
    backwards: bool
    """Whether the sheet's own words run from the right."""

    def of(self, line: Line, width: float, *, keeps_next: bool = False) -> Element:
        """It runs as its own words do, and is aligned as the sheet is."""
        text = line.text
        shown = (
            [text]
            if isinstance(text, str)
            else [*pieces(text.text, self.sheet.settings.notation), text.after]
        )
        words = "".join(it for it in shown if isinstance(it, str))
        backwards = runs_backwards(it for it in words if it.isalpha() or _BACKWARD_RUN.match(it))
        backwards = self.backwards if line.style in ("Header", "Footer") else backwards
        content = [made for it in shown for made in self._content(it, line, width, backwards)]
        sides = ("left", "right") if backwards == self.backwards else ("right", "left")
        side = {"start": sides[0], "center": "center", "end": sides[1]}[line.align]
        if [it.tag for it in content] == ["m:oMath"]:
            # On its own line an equation has full-size fractions, and an alignment of its own.
            content = [
                element(
                    "m:oMathPara", element("m:oMathParaPr", element("m:jc", val=side)), *content
                )
            ]
        look = element(
            "w:pPr",
            None if line.style == "Normal" else element("w:pStyle", val=line.style),
            flag("w:keepNext", keeps_next),
            element("w:bidi", val=int(backwards)),
            element("w:jc", val=side),
            element("w:rPr", *type_of(line.size, bold=line.bold)),
        )
        return element("w:p", look, *content)

    def _content(
        self, shown: str | piece.Maths | Drawn, line: Line, width: float, backwards: bool
    ) -> Iterator[Element]:
        if isinstance(shown, str):
            yield from _runs(shown, replace(line, size=line.size_of(shown)))
        elif isinstance(shown, piece.Maths):
            # Maths keeps its own direction, or 5 − 3 would read 3 − 5.
            mark = _LEFT_TO_RIGHT * backwards
            yield from (*_runs(mark, line), *_maths(shown, line), *_runs(mark, line))
        else:
            wide, tall = self.sheet.drawn_extent(shown, line.size)
            scale = min(1, width / wide)
            is_cramped = width < self.sheet.drawn_extent(shown, 0)[0] and not self.sheet.is_key
            if is_cramped and isinstance(shown, Drawing) and isinstance(line.text, Typed):
                self.media.cramped.append(line.text.text)
            yield self.media.picture(shown, scale * wide, scale * tall)


def _maths(maths: piece.Maths, line: Line) -> Iterator[Element]:
    is_whole = len(maths.typed) <= _LONGEST_UNBROKEN or is_linear(maths.body)
    for at, word in enumerate([maths.body] if is_whole else spaced(maths.body)):
        yield from _runs(" " * bool(at), line)
        if not is_linear(word):
            yield Equations(line.size, line.bold).of(word)
            continue
        for part in word:
            if isinstance(part, piece.Italic):
                yield from _runs(part.text, line, italic=True)
            else:
                yield from _runs(str(part), line)


def _runs(text: str, line: Line, *, italic: bool = False) -> Iterator[Element]:
    for at, stretch in enumerate(_BACKWARD_RUN.split(text)):
        if stretch:
            look = element(
                "w:rPr", *type_of(line.size, bold=line.bold, italic=italic), flag("w:rtl", at % 2)
            )
            lines = [
                it for each in stretch.split("\n") for it in (element("w:br"), holding("w:t", each))
            ]
            yield element("w:r", look, *lines[1:])
