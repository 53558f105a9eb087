"""Lines pasted from a word processor -> the same lines without its numbers and bullets."""

import re

from puzzlewright.core.patterns import regex
from puzzlewright.read.signs import pieces_of
from puzzlewright.read.sums import agrees

# U+F0A7, U+F0B7 and U+F0D8 are Word's bullets, from its symbol fonts.
_MARKER = regex(
    r"""\s*+(?:
        (?P<bullet>[•◦▪▫■●○‣⁃➢➤►✓·\uf0a7\uf0b7\uf0d8])
      | (?P<number>[0-9]{1,4})(?:\)|\.\)|\.(?=\s|[^\W\d]{2}))
      | \((?P<bracketed>[0-9]{1,4}|[a-z])\)(?=\s)
      | (?P<letter>[A-Za-z])[.)](?=\s)
      | (?P<dash>[-–—*])(?=\s)
    )\s*+(?![|=+×÷])(?=\S)""",
    re.VERBOSE,
)
_WORD = regex(r"[^\W\d_]{2}")
_DASHES_SAMPLED = 50


def without_numbering(lines: list[str]) -> list[str]:
    """What might be part of the question (`- 3`, `3. Oktober`) goes only on the list's evidence."""
    filled = [index for index, line in enumerate(lines) if line.strip()]
    markers = {index: found for index in filled if (found := _marker(lines[index]))}
    usual = len(markers) * 2 > len(filled)
    dashes = usual and _dashes_are_bullets([it for it in markers.values() if it["dash"]])
    places = {place for place in map(_place, markers.values()) if place is not None}
    in_turn = [place for place in places if place - 1 in places or place + 1 in places]
    counting = len(in_turn) * 2 > len(places) or (usual and places == {1})
    stripped = list(lines)
    for index, marker in markers.items():
        if marker["dash"]:
            goes = dashes
        elif marker["number"]:
            goes = counting or ")" in marker[0] or not _rest(marker)[0].isalpha()
        else:
            goes = bool(marker["bullet"]) or (counting and usual)
        if goes:
            stripped[index] = _rest(marker)
    return stripped


def _marker(line: str) -> re.Match[str] | None:
    marker = _MARKER.match(line)
    # In `1.<tab>first` the number is the question.
    if marker and "\t" in marker[0].lstrip() and not re.search(r"[\t|=,;]", _rest(marker).rstrip()):
        return None
    return marker


def _rest(marker: re.Match[str]) -> str:
    return marker.string[marker.end() :]


def _place(marker: re.Match[str]) -> int | None:
    label = marker["number"] or marker["bracketed"] or marker["letter"]
    if not label:
        return None
    return int(label) if label.isdigit() else ord(label.lower()) - ord("a") + 1


def _dashes_are_bullets(markers: list[re.Match[str]]) -> bool:
    """A dash may be a minus: it is a bullet if words follow it, or the sums say so."""
    bullets = signs = 0
    for marker in markers[:_DASHES_SAMPLED]:
        rest = _rest(marker)
        if marker["dash"] in "*—" or _WORD.match(rest) or "\t" in marker[0].lstrip():
            bullets += 1
        else:
            with_dash, without = _adds_up(marker.string), _adds_up(rest)
            bullets += without and not with_dash
            signs += with_dash and not without
    return bullets > signs


def _adds_up(line: str) -> bool:
    cells = line.split("\t") if "\t" in line else pieces_of(line)
    return len(cells) > 1 and agrees(cells[0], cells[1])
