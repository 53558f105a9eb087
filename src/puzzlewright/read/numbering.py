"""Lines pasted from a word processor -> the same lines without its numbers and bullets."""

import re
from collections import Counter

from puzzlewright.core.patterns import regex
from puzzlewright.core.problems import Problem, note
from puzzlewright.read.signs import pieces_of
from puzzlewright.read.sums import agrees
from puzzlewright.read.table import Record, tidy
from puzzlewright.read.words import pattern
from puzzlewright.read.worksheets import is_divided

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
_SEPARATOR = regex(r"[\t|=;]|,(?![0-9])|: | [-–—] ")
_NAME = regex(r"(?:[^\W\d_]\. ?)*+[^\W\d_]++(?:[-'’][^\W\d_]++)?(?: [A-ZÀ-Þ][^\W\d_]*+)?")
_DATE = r"<layouts.month>\b"
_DASHES_SAMPLED = 50


def without_numbering(lines: list[str]) -> list[str]:
    """What might be part of the question (`- 3`, `3. Oktober`) goes only on the list's evidence."""
    filled = [index for index, line in enumerate(lines) if line.strip()]
    markers = {index: found for index in filled if (found := _marker(lines[index]))}
    if not markers:
        return list(lines)
    # A title and a header lie above the numbers, and a heading between them has no answer.
    rows = [it for it in filled if it in markers or (it > min(markers) and is_divided(lines[it]))]
    usual = len(markers) * 2 > len(rows) and len(markers) * 3 > len(filled)
    dashes = usual and _dashes_are_bullets([it for it in markers.values() if it["dash"]])
    labels = [it for it in markers.values() if _place(it) is not None]
    counting = usual and len(markers) * 5 >= len(rows) * 4 and _are_counting(labels)
    initials = _are_initials([it for it in labels if it["letter"] and "." in it[0]])
    stripped = list(lines)
    for index, marker in markers.items():
        if marker["dash"]:
            goes = dashes
        elif marker["number"]:
            goes = counting or ")" in marker[0] or not _rest(marker)[0].isalpha()
        else:
            goes = bool(marker["bullet"]) or (counting and not initials)
        if goes:
            stripped[index] = _rest(marker)
    return stripped


def numbering_note(lines: list[str], records: list[Record]) -> list[Problem]:
    """A note, if the first row that had a number or a bullet has lost it."""
    for row, cells, *_ in records:
        marker = _marker(lines[row - 1]) if row <= len(lines) else None
        if marker and cells and (first := cells[0]) and marker[0].strip():
            is_removed = tidy(_rest(marker)).lstrip('"')[:3].startswith(first[:3])
            if is_removed and not first.startswith(tidy(marker[0] + first[0])):
                return [note("numbering-removed", line=marker.string, rest=first)]
    return []


def _are_counting(labels: list[re.Match[str]]) -> bool:
    """`1. Weltkrieg` and `2. Weltkrieg` differ only in their numbers, and `1. Mai` is a date."""
    places = {_place(it) or 0 for it in labels}
    in_turn = [place for place in places if place - 1 in places or place + 1 in places]
    if len(in_turn) * 2 <= len(places) and places != {1}:
        return False
    ordinals = [_question(it) for it in labels if it["number"] and ")" not in it[0]]
    counts = Counter(ordinals)
    needed = sum(counts[it] > 1 or bool(pattern(_DATE).match(it)) for it in ordinals)
    return needed * 2 <= len(labels)


def _are_initials(labels: list[re.Match[str]]) -> bool:
    """Capitals are numbering if they run from A, and what follows them is no surname."""
    if not labels or not all(it["letter"].isupper() for it in labels):
        return False
    names = [it for it in map(_question, labels) if it[:1].isupper() and _NAME.fullmatch(it)]
    is_in_order = all(_place(it) == at % 26 + 1 for at, it in enumerate(labels))
    return len(names) * 2 > len(labels) or not is_in_order


def _question(marker: re.Match[str]) -> str:
    return _SEPARATOR.split(_rest(marker)[:200], 1)[0].strip()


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
