"""Text -> the fonts that print it, or the characters that no font has.

Typst would print an empty box and say nothing. Bundled fonts need no typesetter to be checked.
"""

import json
import unicodedata
from bisect import bisect_right
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from puzzlewright.core.options import options_of
from puzzlewright.core.problems import Problem
from puzzlewright.core.sentences import error
from puzzlewright.core.settings import Settings
from puzzlewright.core.wording import listed

FONTS = Path(__file__).parent / "fonts"
_ALWAYS = ("Noto Sans", "Noto Sans Math")
_FAMILIES = (
    "Noto Sans",
    "Noto Sans Arabic",
    "Noto Sans Hebrew",
    "Noto Sans Thai",
    "Noto Sans Math",
    "Noto Sans Symbols 2",
)
"""In the order in which they are tried. The maths font has Arabic letters, but cannot join them."""
_WITH_BOLD = _FAMILIES[:4]
_NO_INK = "\u200c\u200d\u200e\u200f\ufe0e\ufe0f"
"""Joiners, marks of direction and the choice of an emoji's style."""


class Typeface(NamedTuple):
    family: str
    files: tuple[Path, ...]


class Choice(NamedTuple):
    typefaces: list[Typeface]
    lacking: list[str]


@cache
def _coverage() -> dict[str, list[int]]:
    edges: dict[str, list[int]] = json.loads((FONTS / "coverage.json").read_bytes())
    return edges


@cache
def _family_of(char: str) -> str | None:
    if char.isspace() or char in _NO_INK:
        return _ALWAYS[0]
    if unicodedata.category(char) == "Cc":
        return None
    return next((it for it in _FAMILIES if bisect_right(_coverage()[it], ord(char)) % 2), None)


def _bundled(family: str) -> Typeface:
    weights = ("Regular", "Bold") if family in _WITH_BOLD else ("Regular",)
    return Typeface(family, tuple(FONTS / f"{family.replace(' ', '')}-{it}.ttf" for it in weights))


def choose_fonts(text: str, font: str) -> Choice:
    """Only those that are needed, so that a browser need fetch no others. `font` is --font."""
    families = {char: _family_of(char) for char in text}
    needed = {*_ALWAYS, *families.values()}
    typefaces = [_bundled(family) for family in _FAMILIES if family in needed]
    lacking = [char for char, family in families.items() if family is None]
    if lacking or font:
        from puzzlewright.export.typst.other_fonts import cover

        found, lacking = cover(lacking, font, FONTS / "large")
        typefaces += [Typeface(family, (path,)) for family, path in found]
    return Choice(typefaces, lacking)


def unprintable(text: str, font: str, where: str, rows: Iterable[int] = ()) -> list[Problem]:
    """An error naming the characters in `text` that cannot be printed, if there are any."""
    if not (lacking := choose_fonts(text, font).lacking):
        return []
    names = [_named(char) for char in lacking[:3]]
    names += [f"{len(lacking) - 3} more"] if len(lacking) > 3 else []
    message = f"{where} has {listed(names)}, which no font here can print."
    hint = "Replace it, or on the command line give --font a font file that has it."
    return [error("no-font", message, hint, rows)]


def _named(char: str) -> str:
    name = unicodedata.name(char, f"U+{ord(char):04X}").lower()
    return f'"{char}" ({name})' if char.isprintable() else f"an invisible character ({name})"


def printed_settings(settings: Settings, code: str) -> dict[str, str]:
    """The typed settings that may appear on a sheet, by name."""
    options = (it for it in options_of(type(settings)) if it.kind == "text")
    return {"code": code} | {option.name: getattr(settings, option.name) for option in options}


def unprintable_settings(settings: Settings, code: str) -> list[Problem]:
    texts = printed_settings(settings, code).items()
    return [it for name, text in texts for it in unprintable(text, settings.font, f"The {name}")]
