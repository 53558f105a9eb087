"""Typed text -> HTML with MathML in it, and the same along one line for screen readers."""

import re
from html import escape
from typing import assert_never

from puzzlewright.cells import pieces as piece
from puzzlewright.cells.cell import pieces
from puzzlewright.cells.diagrams.marks import Drawing
from puzzlewright.cells.pieces import Maths, Part, Parts
from puzzlewright.core.notation import Notation
from puzzlewright.core.pictures import NO_PICTURES, Pictures
from puzzlewright.export.html.drawing import picture_of, svg_of

_LONGEST_UNBROKEN = 24
"""Browsers never wrap MathML, and a phone's line holds about this many large characters."""
_DRAWN = {"\u0305": "overlined", "underline": "underlined", "box": "boxed", "bold": "bold"}
_LARGE = "∑∏∫"
_LIMITS = {"msub": "munder", "msup": "mover", "msubsup": "munderover"}
_ACCENTS = {"\u0307": "˙", "\u0302": "ˆ", "\u20d7": "→"}
_TOKEN = re.compile(r"(?P<mn>\d+(?:[.,]\d+)*)|(?P<mtext>[^\W\d]+)|(?P<gap>\s+)|(?P<sign>.)")


def html_of(text: str, notation: Notation, pictures: Pictures = NO_PICTURES) -> str:
    return "".join(_element(it, pictures) for it in pieces(text, notation))


def _element(shown: str | Maths | Drawing | piece.Picture, pictures: Pictures) -> str:
    if isinstance(shown, piece.Picture):
        return picture_of(pictures[shown.name], shown.seen)
    if isinstance(shown, Drawing):
        return svg_of(shown)
    return escape(shown).replace("\n", "<br>") if isinstance(shown, str) else _maths(shown)


def spoken(text: str, notation: Notation) -> str:
    return "".join(
        it if isinstance(it, str) else it.typed if isinstance(it, Maths) else it.seen
        for it in pieces(text, notation)
    )


def _maths(maths: Maths) -> str:
    if len(maths.typed) <= _LONGEST_UNBROKEN:
        return _formula(maths.body)
    words: list[list[Part]] = [[]]
    for part in maths.body:
        first, *rest = part.split(" ") if isinstance(part, str) else [part]
        words[-1].append(first)
        words += [[it] for it in rest]
    return f'<span dir="ltr">{" ".join(_formula(tuple(it)) for it in words)}</span>'


def _formula(parts: Parts) -> str:
    return f'<math dir="ltr" displaystyle="true">{_row(parts)}</math>'


def _row(parts: Parts) -> str:
    row = ""
    for part in parts:
        match part:
            case str():
                row += "".join(map(_token, _TOKEN.finditer(part)))
            case piece.Italic(text):
                row += f'<mi mathvariant="normal" class="unknown">{escape(text)}</mi>'
            case piece.Stack(top, bottom):
                row += f"<mfrac>{_row(top)}{_row(bottom)}</mfrac>"
            case piece.Power((piece.Subscript(base, index),), exponent):
                row += _scripted("msubsup", base, index, exponent)
            case piece.Subscript(base, index):
                row += _scripted("msub", base, index)
            case piece.Root((), body):
                row += f"<msqrt>{_row(body)}</msqrt>"
            case piece.Root(index, body):
                row += f"<mroot>{_row(body)}{_row(index)}</mroot>"
            case piece.Accent(mark, body) if mark in _DRAWN:
                row += f'<mrow class="{_DRAWN[mark]}">{_row(body)}</mrow>'
            case piece.Grid(rows, opening, closing, layout):
                lines = ("".join(f"<mtd>{_row(entry)}</mtd>" for entry in line) for line in rows)
                body_rows = f"<mtr>{'</mtr><mtr>'.join(lines)}</mtr>"
                table = f'<mtable class="{layout}" displaystyle="true">{body_rows}</mtable>'
                row += f"<mrow>{_sign(opening, 'true')}{table}{_sign(closing, 'true')}</mrow>"
            case piece.Accent(mark, body):
                row += f'<mover accent="true">{_row(body)}{_sign(_ACCENTS[mark], "true")}</mover>'
            case piece.Power(base, exponent):
                row += _scripted("msup", base, exponent)
            case piece.Brackets(opening, body, closing):
                row += f"<mrow>{_sign(opening, 'true')}{_row(body)}{_sign(closing, 'true')}</mrow>"
            case _:
                assert_never(part)
    return f"<mrow>{row}</mrow>"


def _scripted(tag: str, base: Parts, *scripts: Parts) -> str:
    tag = _LIMITS[tag] if base in piece.WITH_LIMITS else tag
    return f"<{tag}>{_row(base)}{''.join(map(_row, scripts))}</{tag}>"


def _token(found: re.Match[str]) -> str:
    if found.lastgroup == "gap":
        return '<mspace width="0.27em"></mspace>'
    if found[0] in _LARGE:
        return f'<mo lspace="0" rspace="0" movablelimits="false" class="large">{found[0]}</mo>'
    if found.lastgroup == "sign":
        return _sign(found[0], "false")
    return f"<{found.lastgroup}>{escape(found[0])}</{found.lastgroup}>"


def _sign(sign: str, stretchy: str) -> str:
    """The pieces hold their own spacing, so the browser must add none."""
    return f'<mo lspace="0" rspace="0" stretchy="{stretchy}">{escape(sign)}</mo>'
