"""Text as it is to be set: plain strings, with maths between them.

Strings hold their final signs and spacing (`6 × 7`, `−3`); only what cannot be written along
one line has a piece of its own. Pieces go to the typesetter as JSON, tagged by `kind`.
"""

import re
from collections.abc import Iterable
from itertools import groupby
from typing import TypeVar

from msgspec import Struct

from puzzlewright.cells.diagrams.marks import Drawing
from puzzlewright.core.patterns import regex

_Other = TypeVar("_Other")


class _Piece(Struct, frozen=True, tag_field="kind", tag=str.lower):
    pass


class Italic(_Piece, frozen=True):
    """One letter of algebra. `l` is given as `ℓ`, which cannot be taken for a 1."""

    text: str


class Stack(_Piece, frozen=True):
    """A fraction, one part over the other."""

    top: "Parts"
    bottom: "Parts"


class Power(_Piece, frozen=True):
    base: "Parts"
    exponent: "Parts"


class Subscript(_Piece, frozen=True):
    base: "Parts"
    index: "Parts"


class Root(_Piece, frozen=True):
    """A square root has no index."""

    index: "Parts"
    body: "Parts"


class Accent(_Piece, frozen=True):
    """`mark` is the combining character of a bar, dot, hat or arrow, or underline, box or bold."""

    mark: str
    body: "Parts"


class Brackets(_Piece, frozen=True):
    """Brackets that grow with what they hold."""

    open: str
    body: "Parts"
    close: str


class Grid(_Piece, frozen=True):
    """Rows of entries between brackets, which may be empty. `layout` is centre, left or ruled."""

    rows: tuple[tuple["Parts", ...], ...]
    open: str
    close: str
    layout: str


Part = str | Italic | Stack | Power | Subscript | Root | Accent | Brackets | Grid
Parts = tuple[Part, ...]


class Maths(_Piece, frozen=True):
    """One run of maths, set left to right and kept on one line if it can be."""

    body: Parts
    typed: str
    """The same maths along one line, for screen readers."""


class Picture(_Piece, frozen=True):
    """One of the teacher's own. It is named after its contents, so two of one name are one."""

    name: str
    seen: str


Pieces = tuple[str | Maths | Drawing | Picture, ...]
WITH_LIMITS = (("∑",), ("∏",), ("lim",), ("⟶",), ("⇌",))
"""Bases whose scripts stand above and below them."""

_NUMBER = r"[0-9]+(?:[.,][0-9]+)*"
_LETTER = r"[A-Za-zα-ω]"
_ROOT = r"(?:sqrt|[∛∜])\([^()]*\)"
_ONE_THING = regex(rf"{_NUMBER}|{_LETTER}|{_ROOT}|\([^()]*\)")
_ONE_TERM = regex(rf"-?(?:{_NUMBER})?(?:{_ROOT}|{_LETTER}(?:\^[2-9])?|\([^()]*\))*")
_BASE = regex(rf"{_NUMBER}|[^\W\d]*|[\])⟶⇌]|{_ROOT}|\([^()]*\)")
_SCRIPT = regex(rf"-?(?:[0-9]+|{_LETTER})")
_ENDS_IN_WHOLE_NUMBER = regex(r"(?<![\w.,^/])(?<!\^-)[0-9]+ ?\Z")
_ROOT_SIGNS = {"": "sqrt", "2": "sqrt", "3": "∛", "4": "∜"}
_AS_TYPED = str.maketrans("−ℓ", "-l")


def italic(letter: str) -> Italic:
    return Italic("ℓ" if letter == "l" else letter)


def joined(parts: Iterable[str | _Other]) -> tuple[str | _Other, ...]:
    """With neighbouring strings as one, and no empty one."""
    found: list[str | _Other] = []
    for is_text, run in groupby(filter(None, parts), key=lambda part: isinstance(part, str)):
        alike = list(run)
        found += ["".join(map(str, alike))] if is_text else alike
    return tuple(found)


def bracketed(body: Parts, opening: str = "(", closing: str = ")") -> Parts:
    """Brackets round one line of text need not grow."""
    if all(isinstance(part, str | Italic) for part in body):
        return joined((opening, *body, closing))
    return (Brackets(opening, body, closing),)


def along_one_line(parts: Parts) -> str:
    """The parts as a teacher would type them, with the brackets that keep their meaning."""
    texts = [_written(part) for part in parts]
    line = ""
    for part, text, following in zip(parts, texts, [*texts[1:], ""], strict=False):
        if isinstance(part, Stack):
            text = _fraction_between(line, text, following)
        elif isinstance(part, Power | Subscript) and _would_run_on(text, following):
            text = re.sub(r"(?<=[\^_])-?[^\W_]+\Z", r"(\g<0>)", text)
        elif text.startswith("sqrt(") and line[-1:].isalpha():
            text = " " + text
        elif isinstance(part, Root) and text[0] not in "∛∜" and _is_power_touching(line, text):
            text = f"({text})"
        line += text
    return line


def _written(part: Part) -> str:
    match part:
        case str(text) | Italic(text):
            return text.translate(_AS_TYPED)
        case Stack(top, bottom):
            return f"{_held(top, _ONE_TERM)}/{_held(bottom, _ONE_THING)}"
        case Power(base, exponent):
            is_flat = len(base) == 1 and isinstance(base[0], Brackets | Subscript)
            written = along_one_line(base) if is_flat else _held(base, _BASE)
            if len(base) > 1 and written.isalpha():
                written = f"({written})"
            return f"{written}^{_held(exponent, _SCRIPT)}"
        case Subscript(base, index):
            return f"{along_one_line(base)}_{_held(index, _SCRIPT)}"
        case Root(index, body):
            if sign := _ROOT_SIGNS.get(along_one_line(index)):
                return f"{sign}({along_one_line(body)})"
            return f"{_held(body, _ONE_THING)}^(1/{_held(index, _ONE_THING)})"
        case Accent(mark, body):
            over = {"underline": "\u0332", "box": "", "bold": ""}.get(mark, mark)
            return "".join(char + over for char in along_one_line(body))
        case Grid(rows, opening, closing):
            entries = "; ".join(", ".join(map(along_one_line, row)) for row in rows)
            return opening + entries + closing
    return part.open + along_one_line(part.body) + part.close


def _held(parts: Parts, safe_alone: re.Pattern[str]) -> str:
    text = along_one_line(parts)
    return text if safe_alone.fullmatch(text) else f"({text})"


def _fraction_between(before: str, fraction: str, after: str) -> str:
    """A mixed number gains a space, and a fraction that touches a factor gains brackets."""
    if re.fullmatch("[0-9]+/[0-9]+", fraction) and _ENDS_IN_WHOLE_NUMBER.search(before[-20:]):
        return fraction if before.endswith(" ") else " " + fraction
    is_touched = re.search(r"[\w)/-]\Z", before[-1:]) and (before[-1] != "-" or fraction[0] == "-")
    return f"({fraction})" if is_touched or re.match(r"[\w(/!∛∜]", after) else fraction


def _is_power_touching(before: str, root: str) -> bool:
    """A fifth root is written as a power, which must not run into the factor before it."""
    return not root.startswith("sqrt(") and before[-1:].isalnum()


def _would_run_on(scripted: str, after: str) -> bool:
    return after[:1].isdigit() or (scripted[-1].isalpha() and after[:1].isalpha())
