"""Lines of `term: definition`, or with a looser divider -> a table."""

from typing import NamedTuple

from puzzlewright.core.patterns import regex
from puzzlewright.core.problems import warning
from puzzlewright.core.wording import Phrase
from puzzlewright.read.formats import Format, Source
from puzzlewright.read.numbering import without_numbering
from puzzlewright.read.table import Table, filled_records, record_of
from puzzlewright.read.words import pattern
from puzzlewright.read.worksheets import sample_of, without_formula_signs


class _Divider(NamedTuple):
    name: Phrase
    sign: str
    line: str
    """What a line that it divides is like. Its `own` part differs from line to line."""
    is_sure: bool = True
    """Not so if a question with no answer could look the same."""


_COLON = r":[ \u00a0]|："
_TERM = r"(?=[^:：]*[^\W\d_]|[^:]*: [^\W\d_]{2})[^\t|=,;:：]{1,60}"
_NO_LABEL = r"(?!<headings.line-label> ?[0-9]* ?[:：])"
_NO_MARKS = r"(?!.*<layouts.marks>\W?$)"
_SIDE = r"[^\s|=]++(?: [^\s|=]++)*+"
_DIVIDERS = (
    _Divider(Phrase("layout.colon"), _COLON, rf"{_NO_LABEL}(?P<own>{_TERM})(?:{_COLON}).*"),
    _Divider(Phrase("layout.comma"), "，", r"(?P<own>[^，。？]{1,60})，[^，。？]+"),
    _Divider(
        Phrase("layout.question-mark"),
        r"(?<=\?) +",
        rf"[^?]+\? ++{_NO_MARKS}(?P<own>[^?]*[^?).!_])",
        False,
    ),
    _Divider(
        Phrase("layout.gap"), r"(?<=\S)   +", rf"(?P<own>{_SIDE})   ++{_SIDE}(?<![.?!_])", False
    ),
)
_TYPED_SIGN = regex(r"[\t|=]|,(?![ 0-9])|;(?! )")


def read(source: Source) -> Table | None:
    lines = without_numbering(source.text.split("\n"))
    divider = next((it for it in _DIVIDERS if _divides(it, lines, source.saved_as_csv)), None)
    if divider is None:
        return None
    split = pattern(divider.sign).split
    records = filled_records(
        record_of(row, split(it.strip(), 1)) for row, it in enumerate(lines, 1)
    )
    table = Table(records, Phrase("layout.glossary", {"sign": divider.name}), typed=True)
    if divider.is_sure:
        return table
    question, answer = map(max(records, key=lambda it: len(it.cells)).cell, (0, 1))
    doubt = warning("unsure-split.loose", question=question, answer=answer)
    return table._replace(problems=(doubt,))


def _divides(divider: _Divider, lines: list[str], saved_as_csv: bool) -> bool:
    """Nothing else divides most lines, and the terms differ, as `Solve:` and `Simplify:` do not."""
    sample = sample_of(lines, lambda line: bool(pattern(divider.sign).search(line)))
    own = {it["own"] for it in map(pattern(divider.line).fullmatch, sample) if it}
    signed = sum(bool(_TYPED_SIGN.search(without_formula_signs(line))) for line in sample)
    # The comma of `Plural: mouse, mice` divides it, and that of a sentence does not.
    brief = (it for it in sample if saved_as_csv or len(it.rpartition(":")[2].split()) < 5)
    punctuated = sum("," in line or ";" in line for line in brief)
    most = len(sample) * 3 / 4
    return len(own) >= max(2, most) and signed * 2 < len(sample) and punctuated < most


FORMAT = Format("text", 90, read)
