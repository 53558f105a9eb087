"""Questions with no answers, whose commas and dashes divide nothing -> a table."""

from itertools import islice

from puzzlewright.core.patterns import regex
from puzzlewright.core.wording import Phrase
from puzzlewright.read import typed
from puzzlewright.read.formats import Format, Source
from puzzlewright.read.numbering import without_numbering
from puzzlewright.read.signs import bars_in, split_outside
from puzzlewright.read.sums import agrees, is_task
from puzzlewright.read.table import Table, filled_records

_SIGNS = (",", ";", ": ", " - ", " – ", " — ")
# One sentence that asks, with no comma but those between its own clauses.
_ASKS = regex(r"[^?,;:=–—-]++(?:(?:, (?=[a-z0-9])|-(?! ))[^?,;:=–—-]++)*+\?")
_SAMPLED, _SAMPLE_WIDTH = 12, 500


def read(source: Source) -> Table | None:
    if not any(sign in source.text for sign in _SIGNS):
        return None
    lines = without_numbering(source.text.split("\n"))
    sample = list(islice((it[:_SAMPLE_WIDTH].strip() for it in lines if it.strip()), _SAMPLED))
    if any("\t" in line or bars_in(line) for line in sample):
        return None
    if len(sample) > 2 and not is_task(sample[0]):
        sample.pop(0)  # It may be a title.
    if sum(is_task(it) or bool(_ASKS.fullmatch(it)) for it in sample) * 4 < len(sample) * 3:
        return None
    if any(_divides(sign, sample) for sign in _SIGNS):
        return None
    return whole_lines(lines)


def whole_lines(lines: list[str]) -> Table:
    records = filled_records(typed.records("\n".join(lines), "="))
    return Table(records, Phrase("layout.unanswered"), typed=True)


def _divides(sign: str, lines: list[str]) -> bool:
    """`6 × 7,43` is a sum and its wrong key, unless some other line cannot be cut like that."""
    halves = [it for line in lines if len(it := split_outside(line, sign, 1)) == 2]
    if any(agrees(*it) for it in halves):
        return True
    return len(halves) == len(lines) and all(is_task(question) for question, _ in halves)


FORMAT = Format("text", 75, read)
