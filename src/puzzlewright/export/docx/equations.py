"""The pieces of a run of maths -> a Word equation."""

from dataclasses import dataclass, replace
from typing import assert_never
from xml.etree.ElementTree import Element

from puzzlewright.cells import pieces as piece
from puzzlewright.cells.pieces import Part, Parts
from .elements import element, holding, type_of


def is_linear(parts: Parts) -> bool:
    """Then it is set as text, which is easier to edit."""
    return all(isinstance(part, str | piece.Italic) for part in parts)


@dataclass(frozen=True)
class Equations:
    size: float
    bold: bool

    def of(self, parts: Parts) -> Element:
        return self._holder("m:oMath", parts)

    def _holder(self, tag: str, parts: Parts) -> Element:
        """An empty one would show as a dotted box."""
        return element(tag, *map(self._part, parts or ("\u200b",)))

    def _run(self, text: str, *, is_letter: bool) -> Element:
        """Strings hold their own spacing, so they are marked as normal text, which gains none."""
        style = element("m:sty", val="bi" if self.bold else "i") if is_letter else element("m:nor")
        font = (
            element("w:rFonts", ascii="Cambria Math", hAnsi="Cambria Math") if is_letter else None
        )
        look = element("w:rPr", font, *type_of(self.size, bold=self.bold))
        return element("m:r", element("m:rPr", style), look, holding("m:t", text))

    def _built(self, name: str, *settings: Element | None, **slots: Parts) -> Element:
        """Its bars and brackets take their size from the control's own type."""
        control = element("m:ctrlPr", element("w:rPr", *type_of(self.size, bold=False)))
        held = (self._holder(f"m:{slot}", parts) for slot, parts in slots.items())
        return element(f"m:{name}", element(f"m:{name}Pr", *settings, control), *held)

    def _part(self, part: Part) -> Element:
        match part:
            case str():
                return self._run(part, is_letter=False)
            case piece.Italic(text):
                return self._run(text, is_letter=True)
            case piece.Stack(top, bottom):
                return self._built("f", num=top, den=bottom)
            case piece.Power((piece.Subscript(base, index),), exponent):
                if base in piece.WITH_LIMITS:
                    return self._built("limUpp", e=part.base, lim=exponent)
                return self._built("sSubSup", e=base, sub=index, sup=exponent)
            case piece.Power(base, exponent) if base in piece.WITH_LIMITS:
                return self._built("limUpp", e=base, lim=exponent)
            case piece.Power(base, exponent):
                return self._built("sSup", e=base, sup=exponent)
            case piece.Subscript(base, index) if base in piece.WITH_LIMITS:
                return self._built("limLow", e=base, lim=index)
            case piece.Subscript(base, index):
                return self._built("sSub", e=base, sub=index)
            case piece.Root(index, body):
                hidden = None if index else element("m:degHide", val=1)
                return self._built("rad", hidden, deg=index, e=body)
            case piece.Accent():
                return self._accented(part)
            case piece.Brackets(opening, body, closing):
                return self._built("d", *_marks(opening, closing), e=body)
            case piece.Grid(rows, opening, closing):
                lines = (element("m:mr", *(self._holder("m:e", it) for it in row)) for row in rows)
                fenced = self._built("d", *_marks(opening, closing))
                fenced.append(element("m:e", matrix := element("m:m", *lines)))
                return fenced if opening or closing else matrix
            case _:
                assert_never(part)

    def _accented(self, accent: piece.Accent) -> Element:
        if side := {"\u0305": "top", "underline": "bot"}.get(accent.mark):
            return self._built("bar", element("m:pos", val=side), e=accent.body)
        if accent.mark == "bold":
            return replace(self, bold=True)._built("box", e=accent.body)
        if accent.mark == "box":
            return self._built("borderBox", e=accent.body)
        return self._built("acc", element("m:chr", val=accent.mark), e=accent.body)


def _marks(opening: str, closing: str) -> list[Element]:
    return [element("m:begChr", val=opening), element("m:endChr", val=closing)]
