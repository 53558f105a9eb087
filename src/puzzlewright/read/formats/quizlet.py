"""Quizlet's export, with no header and no quoting -> a table. With tabs it is an ordinary list."""

import re

from puzzlewright.core.patterns import regex
from puzzlewright.core.problems import warning
from puzzlewright.core.wording import Phrase
from puzzlewright.read.formats import Format, Source
from puzzlewright.read.headings import is_any_header
from puzzlewright.read.numbering import without_numbering
from puzzlewright.read.signs import masked, split_outside
from puzzlewright.read.sums import agrees
from puzzlewright.read.table import Record, Table, detailed, filled_records, record_of
from puzzlewright.read.worksheets import sample_of, without_formula_signs

_RUN = regex(r"(?<![-/:#*~>])(?:-{2,}+>?|/{2,}+|:{2,}+|#{2,}+|~{2,}+|>{2,}+)")
_DASHES = (" - ", " – ", " — ", " -> ", " → ", " => ")
_MINUSES, _MOST_DASHES = _DASHES[:2], 6
_ENDS_IN_MATHS = regex(r"(?:[0-9]|(?<![^\W\d])[a-z])$")
_OPENS_WITH_MATHS = regex(r"[0-9]|[b-z](?![\w'’.])")
_OTHER_SEPARATOR = regex(r"\t|\||=(?!> )|[,;](?! )")
_WORD = regex(r"[^\W\d_]{2}|[^\x00-\u2fff]")
# The comma that Quizlet adds has no space after it, unlike those in the definition.
_COMMA_THEN_PROSE = regex(r'[^,"\t;|=]+,(?! )[^,\t|]+(?:, [^,\t|]+)*')


def read(source: Source) -> Table | None:
    lines = source.text.split("\n")
    sample = sample_of(lines, lambda line: any(dash in line for dash in _DASHES))
    sample = [without_formula_signs(masked(line)) for line in sample]
    sign = _separator(sample, source.saved_as_csv) if sample else None
    if sign is None:
        return None
    numbered = enumerate(without_numbering(lines), 1)
    records = filled_records(_record(row, line, sign) for row, line in numbered)
    between = (
        Phrase("layout.first-comma") if sign == "," else Phrase("words.quoted", {"text": sign})
    )
    layout = Phrase("layout.glossary", {"sign": between})
    return Table(records, detailed(layout, "quizlet"), typed=True)


def _record(row: int, line: str, sign: str) -> Record:
    """A line is divided at its first sign, unless that may be a minus or make a range."""
    pieces = split_outside(line, sign, _MOST_DASHES)
    ways = [(sign.join(pieces[:at]), sign.join(pieces[at:])) for at in range(1, len(pieces))]
    if len(ways) < 2 or sign not in _MINUSES or not _is_in_maths(*ways[0]):
        return record_of(row, ways[0] if ways else pieces)
    if sure := next((it for it in ways if agrees(*it)), None):
        return record_of(row, sure)
    question, answer = next((it for it in ways if not _is_in_maths(*it)), ways[-1])
    doubt = warning("unsure-split.dashes", [row], question=question, answer=answer)
    return record_of(row, (question, answer), (doubt,))


def _is_in_maths(before: str, after: str) -> bool:
    return bool(_ENDS_IN_MATHS.search(before[-2:]) and _OPENS_WITH_MATHS.match(after))


def _separator(sample: list[str], saved_as_csv: bool) -> str | None:
    runs = [found[0] for line in sample[:3] if (found := _RUN.search(line))]
    for sign in (*runs, *_DASHES):
        halves = [line.split(sign, 1) for line in sample if sign in line]
        divided = [it for it in halves if all(it) and not _OTHER_SEPARATOR.search(it[0])]
        if sign in _DASHES or len(sign) < 3:
            # These also occur inside cells, so any better separator wins.
            rival = re.compile(r"[\t|=,;]") if saved_as_csv else _OTHER_SEPARATOR
            if sum(bool(rival.search(line)) for line in sample) * 2 > len(sample):
                continue
            divided = [it for it in divided if "→" in sign or _WORD.search("".join(it))]
        elif sum("\t" in line or " | " in line for line in sample) * 2 > len(sample):
            continue
        if len(divided) * 4 >= len(sample) * 3:
            return sign
    ragged = len({line.count(",") for line in sample}) > 1
    if ragged and not saved_as_csv and all(map(_COMMA_THEN_PROSE.fullmatch, sample)):
        headed = any(is_any_header(line.split(",")) for line in sample[:3])
        return None if headed or any(',"' in line for line in sample) else ","
    return None


FORMAT = Format("text", 80, read)
