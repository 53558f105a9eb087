"""Text -> the fonts that print it, or the characters that no font has.

Typst would print an empty box and say nothing. Bundled fonts need no typesetter to be checked.
"""

import unicodedata
from bisect import bisect_right
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import msgspec

from puzzlewright.core.options import options_of
from puzzlewright.core.problems import Problem, error
from puzzlewright.core.settings import Settings, Typeface
from puzzlewright.core.wording import Phrase

FONTS = Path(__file__).parent / "fonts"
_ALWAYS = ("Noto Sans", "Noto Sans Math")
_WITH_BOLD = ("Noto Sans", "Noto Sans Arabic", "Noto Sans Hebrew", "Noto Sans Thai")
_EMOJI, _SYMBOLS = "Noto Emoji", "Noto Sans Symbols 2"
_FAMILIES = (*_WITH_BOLD, "Noto Sans Math", _EMOJI, _SYMBOLS)
"""In the order in which they are tried. The maths font has Arabic letters, but cannot join them."""
_TYPEFACES = {"andika": "Andika", "lexend": "Lexend", "atkinson": "Atkinson Hyperlegible Next"}
"""One that is chosen goes before those, which supply what it lacks."""
_NO_INK = "\u200c\u200d\u200e\u200f\ufe0e\ufe0f"
"""Joiners, marks of direction and the choice of an emoji's style."""
_AS_EMOJI = "\ufe0f"
Fonts = list[tuple[str, Path]]
"""Each file to use, after its family's name."""


@cache
def _coverage() -> dict[str, list[int]]:
    return msgspec.json.decode((FONTS / "coverage.json").read_bytes(), type=dict[str, list[int]])


@cache
def _family_of(char: str) -> str | None:
    if char == _AS_EMOJI:
        return _EMOJI
    if char.isspace() or char in _NO_INK:
        return _ALWAYS[0]
    if unicodedata.category(char) == "Cc":
        return None
    having = [it for it in _FAMILIES if bisect_right(_coverage()[it], ord(char)) % 2]
    if _EMOJI in having and unicodedata.east_asian_width(char) == "W":
        return _EMOJI  # ⭐ is an emoji unasked, though the maths font has a star.
    # A tick or a heart is a sign in a sentence. A cat must be drawn as the other animals are.
    is_sign = having == [_EMOJI, _SYMBOLS] and char <= "\uffff"
    return _SYMBOLS if is_sign else next(iter(having), None)


def typeface_fonts(typeface: Typeface) -> Fonts:
    """Regular, then bold. None for the usual typeface."""
    return _files(_TYPEFACES[typeface]) if typeface in _TYPEFACES else []


def _files(family: str) -> Fonts:
    has_bold = family in (*_WITH_BOLD, *_TYPEFACES.values())
    weights = ("Regular", "Bold") if has_bold else ("Regular",)
    return [(family, FONTS / f"{family.replace(' ', '')}-{it}.ttf") for it in weights]


def choose_fonts(text: str, font: str, typeface: Typeface = "noto-sans") -> tuple[Fonts, list[str]]:
    """Only those needed, so that a browser fetches no others; and the characters that none has."""
    families = {char: _family_of(char) for char in dict.fromkeys(text)}
    needed = [it for it in _FAMILIES if it in _ALWAYS or it in families.values()]
    fonts = typeface_fonts(typeface) + [it for family in needed for it in _files(family)]
    lacking = [char for char, family in families.items() if family is None]
    if lacking or font:
        from puzzlewright.export.typst.other_fonts import cover

        found, lacking = cover(lacking, font, FONTS / "large")
        fonts = found[:1] + fonts + found[1:] if font else fonts + found
    return fonts, lacking


def unprintable(text: str, font: str, place: str, rows: Sequence[int] = ()) -> list[Problem]:
    """An error for any characters that cannot be printed. `place` may be a setting's name."""
    if not (lacking := choose_fonts(text, font)[1]):
        return []
    named = [_named(char) for char in lacking[:3]]
    named += [Phrase("no-font.more", {"count": len(lacking) - 3})] if len(lacking) > 3 else []
    return [error("no-font.row" if rows else "no-font", rows, place=place, characters=named)]


def _named(char: str) -> Phrase:
    values = {"character": char, "name": unicodedata.name(char, f"U+{ord(char):04X}").lower()}
    return Phrase("no-font.visible" if char.isprintable() else "no-font.invisible", values)


def printed_settings(settings: Settings, code: str) -> dict[str, str]:
    """The typed settings that may appear on a sheet, by name."""
    options = (it for it in options_of(type(settings)) if it.kind == "text")
    return {"code": code} | {option.name: getattr(settings, option.name) for option in options}


def unprintable_settings(settings: Settings, code: str) -> list[Problem]:
    texts = printed_settings(settings, code).items()
    return [it for name, text in texts for it in unprintable(text, settings.font, name)]
