"""Raised and lowered runs of text -> text that says so: `5²`, `H₂O`, `x^(n+1)`."""

from collections.abc import Iterable
from itertools import groupby
from typing import Literal

from puzzlewright.read.words import pattern

Level = Literal["raised", "lowered", ""]

_PLAIN = "0123456789+-−"
_SMALL = {
    "raised": str.maketrans(_PLAIN, "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻"),
    "lowered": str.maketrans(_PLAIN, "₀₁₂₃₄₅₆₇₈₉₊₋₋"),
}
_LONGEST = 20


def joined(runs: Iterable[tuple[str, Level]]) -> str:
    """A program may cut one raised number into several runs, so neighbours are taken together."""
    pieces = [""]
    for level, alike in groupby((run for run in runs if run[0]), key=lambda run: run[1]):
        pieces.append(written("".join(text for text, _ in alike), level, pieces[-1][-_LONGEST:]))
    return "".join(pieces)


def written(text: str, level: Level, before: str = "") -> str:
    """`before` is what the run follows: the raised `e` of `3e` is no power, but that of `xe` is."""
    core = text.strip()
    if not level or not core or len(core) > _LONGEST or (level == "raised" and _ends(before, core)):
        return text
    if level == "raised" and core == "o" and before[-1:].isdigit():
        return text.replace(core, "°")
    if not core.strip(_PLAIN):
        return text.translate(_SMALL[level])
    if not any(map(str.isalnum, core)) or core in "²³¹ºª":
        return text
    mark = "^" if level == "raised" else "_"
    return mark + text.lstrip().replace(core, core if len(core) == 1 else f"({core})")


def _ends(before: str, text: str) -> bool:
    """Whether it only finishes a word, as in `1st`, `XIXe` and `Mme`."""
    if not text.islower():
        return False
    if pattern("<cells.raised-abbreviations>").fullmatch(before.rpartition(" ")[2] + text):
        return True
    counts = len(text) > 1 or not before or before[-1] in "0123456789IVX"
    return counts and bool(pattern("<cells.ordinal-endings>").fullmatch(text))
