"""Text -> the fonts that print it, or the characters that no font has.

Typst would print an empty box and say nothing. This needs no typesetter, so it runs early.
"""

import json
import unicodedata
from bisect import bisect_right
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from puzzlewright.options import options_of
from puzzlewright.problems import Problem, error, listed
from puzzlewright.settings import Settings

FONTS = Path(__file__).parent / "fonts"
FAMILIES = ("Noto Sans", "Noto Sans Math")
"""In the order in which they are tried."""


@cache
def _coverage() -> dict[str, list[int]]:
    edges: dict[str, list[int]] = json.loads((FONTS / "coverage.json").read_bytes())
    return edges


@cache
def _has_glyph(char: str) -> bool:
    if char.isspace():
        return True
    if unicodedata.category(char) == "Cc":
        return False
    return any(bisect_right(_coverage()[family], ord(char)) % 2 for family in FAMILIES)


def unprintable(text: str, where: str, rows: Iterable[int] = ()) -> list[Problem]:
    """An error naming the characters in `text` that cannot be printed, if there are any."""
    lacking = [char for char in dict.fromkeys(text) if not _has_glyph(char)]
    if not lacking:
        return []
    names = [_named(char) for char in lacking[:3]]
    names += [f"{len(lacking) - 3} more"] if len(lacking) > 3 else []
    message = f"{where} has {listed(names)}, which no font here can print."
    return [error("no-font", message, "Replace what cannot be printed.", rows)]


def _named(char: str) -> str:
    name = unicodedata.name(char, f"U+{ord(char):04X}").lower()
    return f'"{char}" ({name})' if char.isprintable() else f"an invisible character ({name})"


def unprintable_settings(settings: Settings, code: str) -> list[Problem]:
    problems = unprintable(code, "The code")
    for option in options_of(type(settings)):
        if option.kind == "text":
            problems += unprintable(getattr(settings, option.name), f"The {option.name}")
    return problems
