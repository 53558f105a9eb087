"""Lines pasted from a word processor -> the same lines without its numbers and bullets."""

import re
import unicodedata
from collections import Counter

from puzzlewright.core.patterns import regex
from puzzlewright.core.problems import Problem, note
from puzzlewright.read.label_patterns import NUMBER, QUESTION_WORD, ROMAN_NUMERAL, WORD
from puzzlewright.read.signs import pieces_of
from puzzlewright.read.sums import agrees
from puzzlewright.read.table import Record, Table, tidy
from puzzlewright.read.words import pattern
from puzzlewright.read.worksheets import is_divided

# U+F0A7, U+F0B7 and U+F0D8 are Word's bullets, from its symbol fonts.
_MARKER = rf"""(?x)\s*+(?:
        (?P<bullet>[•◦▪▫■●○‣⁃➢➤►✓·\uf0a7\uf0b7\uf0d8])
      | (?P<number>{NUMBER})(?:\)|\.\)|\.(?=\s|{WORD}))
      | [(（](?P<bracketed>{NUMBER}|(?-i:[a-z]|{ROMAN_NUMERAL}))(?:\)(?=\s)|）)
      | (?P<letter>[a-z]|{ROMAN_NUMERAL})[.)](?=\s)
      | (?P<circled>[①-⑳])
      | (?P<word>(?-x:{QUESTION_WORD}))?(?P<other>[0-9]{{1,3}})(?:
            [、．](?![0-9]) | [a-h][.)](?=\s) | (?(word)[.)](?=\s)|(?!))
            # A colon or a dash may be what divides the line, unless something later does.
          | (?::|\ [-–—])(?=\ {WORD}[^\t|=?]{{0,200}}?(?:[\t|=?]|\ [-–—]\ ))
        )
      | (?P<dash>[-–—*])(?=\s)
    )\s*+(?![|=+×÷])(?=\S)"""
_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
ROMAN = ["x" * (place // 10) + _UNITS[place % 10] for place in range(40)]
"""Each numeral is at its own place."""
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
    labels = [it for it in markers.values() if _label(it)]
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


def unnumbered_table(table: Table) -> Table:
    """The same for the first cells of a table's rows."""
    lines = ["\t".join(it.cells).replace("\n", " ") for it in table.records]
    records = [
        it._replace(cells=(it.cells[0][len(line) - len(plain) :], *it.cells[1:]))
        for it, line, plain in zip(table.records, lines, without_numbering(lines), strict=True)
    ]
    placed = [it._replace(row=row) for row, it in enumerate(records, 1)]
    problems = (*table.problems, *numbering_note(lines, placed))
    return table._replace(records=records, problems=problems)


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
    places = set(_places(labels))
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
    is_in_order = all(it % 26 == at % 26 for at, it in enumerate(_places(labels), 1))
    return len(names) * 2 > len(labels) or not is_in_order


def _question(marker: re.Match[str]) -> str:
    return _SEPARATOR.split(_rest(marker)[:200], 1)[0].strip()


def _marker(line: str) -> re.Match[str] | None:
    marker = pattern(_MARKER).match(line)
    # In `1.<tab>first` the number is the question.
    if marker and "\t" in marker[0].lstrip() and not re.search(r"[\t|=,;]", _rest(marker).rstrip()):
        return None
    return marker


def _rest(marker: re.Match[str]) -> str:
    return marker.string[marker.end() :]


def _label(marker: re.Match[str]) -> str:
    kinds = marker.group("number", "bracketed", "letter", "circled", "other")
    return next(filter(None, kinds), "").lower()


def _places(markers: list[re.Match[str]]) -> list[int]:
    """`i`, `v` and `x` are letters, unless `ii` or the like is there too."""
    labels = [unicodedata.normalize("NFKC", _label(it)) for it in markers]
    is_roman = any(len(it) > 1 and it in ROMAN for it in labels)

    def place(label: str) -> int:
        if label.isdigit():
            return int(label)
        return ROMAN.index(label) if is_roman and label in ROMAN else ord(label[0]) - ord("a") + 1

    return list(map(place, labels))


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
