"""Lines of `term: definition`, as in a word processor's glossary -> a table."""

from puzzlewright.core.patterns import regex
from puzzlewright.read.formats import Format, Source
from puzzlewright.read.numbering import without_numbering
from puzzlewright.read.table import Table, filled_records, record_of
from puzzlewright.read.words import pattern

_COLON = regex(r":[ \u00a0]")
_TERM = r"(?!<headings.line-label> ?[0-9]* ?$)(?=.*[^\W\d_])[^\t|=,;]{1,60}"
_TYPED_SIGN = regex(r"[\t|=]|,(?![ 0-9])|;(?! )")
_LINES_SAMPLED, _SAMPLE_WIDTH = 200, 1000


def read(source: Source) -> Table | None:
    if not _COLON.search(source.text):
        return None
    lines = list(without_numbering(source.text.split("\n")))
    sample = [line[:_SAMPLE_WIDTH].strip() for line in lines if line.strip()][:_LINES_SAMPLED]
    if not _is_a_glossary(sample):
        return None
    split = (record_of(row, _COLON.split(line, 1)) for row, line in enumerate(lines, 1))
    return Table(filled_records(split), "a colon between term and definition", typed=True)


def _is_a_glossary(sample: list[str]) -> bool:
    """Nothing else divides most lines, and the terms differ, as `Solve:` and `Simplify:` do not."""
    halves = (_COLON.split(line, 1) for line in sample)
    terms = {parts[0] for parts in halves if len(parts) == 2 and pattern(_TERM).fullmatch(parts[0])}
    signed = sum(bool(_TYPED_SIGN.search(line)) for line in sample)
    punctuated = sum("," in line or ";" in line for line in sample)
    most = len(sample) * 3 / 4
    return len(terms) >= max(2, most) and signed * 2 < len(sample) and punctuated < most


FORMAT = Format("text", 90, read)
