"""Questions that each have their answer on the next line -> a table."""

from puzzlewright.core.problems import warning
from puzzlewright.core.wording import Phrase
from puzzlewright.read.formats import Format, Source
from puzzlewright.read.numbering import without_numbering
from puzzlewright.read.signs import bars_in
from puzzlewright.read.sums import agrees, is_task
from puzzlewright.read.table import Record, Table, filled_records, record_of
from puzzlewright.read.worksheets import (
    Line,
    blocks_of,
    is_divided,
    is_marked_heading,
    is_numbered,
    passing,
)

_SAMPLED, _LINES_SAMPLED = 12, 200


def read(source: Source) -> Table | None:
    blocks = blocks_of(source.text)
    lines = [line for block in blocks for line in block]
    top = [line.text for line in lines[:_LINES_SAMPLED]]
    if sum("\t" in it.strip() or bool(bars_in(it)) for it in top) * 4 > len(top):
        return None
    title = blocks[0] if len(blocks) > 1 and _is_title(blocks[0]) else []
    blocks, lines = blocks[bool(title) :], lines[len(title) :]
    if not _are_pairs(blocks):
        blocks = [lines[at : at + 2] for at in range(0, len(lines), 2)]
        if not _alternate(blocks):
            return None
    questions = without_numbering([block[0].text for block in blocks])
    records = filled_records(map(_record, blocks, questions))
    table = Table(records, Phrase("layout.next-line"), typed=True)
    return passing(table, (line.text for line in title))


def _is_title(block: list[Line]) -> bool:
    text = block[0].text
    return len(block) == 1 and not (text.endswith("?") or is_numbered(text) or is_task(text))


def _are_pairs(blocks: list[list[Line]]) -> bool:
    """Blank lines set them apart, and their lines are no rows in themselves."""
    pairs = [(block[0].text, block[1].text) for block in blocks if len(block) == 2]
    if len(pairs) < 2 or len(pairs) * 3 < len(blocks) * 2:
        return False
    sample = pairs[:_SAMPLED]
    if _most([agrees(*pair) or pair[0].endswith("?") for pair in sample]):
        return not all(answer.endswith("?") for _, answer in sample)
    return sum(all(map(_stands_alone, pair)) for pair in sample) * 2 < len(sample)


def _stands_alone(line: str) -> bool:
    return is_divided(line) or is_marked_heading(line) or is_task(line)


def _alternate(pairs: list[list[Line]]) -> bool:
    """With no blank lines, every other line must show that it is a question."""
    if len(pairs) < 2 or len(pairs[-1]) < 2:
        return False
    texts = [(question.text, answer.text) for question, answer in pairs]
    for asks in (is_numbered, lambda it: it.endswith("?"), lambda it: not it[0].isspace()):
        if not any(asks(answer) for _, answer in texts) and _most([asks(it) for it, _ in texts]):
            return not all(is_divided(it) and "=" in it for pair in texts for it in pair)
    sample = texts[:_SAMPLED]
    return is_task(sample[0][0]) and _most([agrees(*pair) for pair in sample])


def _most(found: list[bool]) -> bool:
    return sum(found) * 3 >= len(found) * 2


def _record(block: list[Line], question: str) -> Record:
    """Of more than two lines, the question takes all down to a question mark."""
    texts = [question, *(line.text for line in block[1:])]
    last = next((at for at, text in enumerate(texts[:-1]) if text.endswith("?")), None)
    at = 1 + (last or 0)
    record = record_of(block[0].row, ["\n".join(texts[:at]), "\n".join(texts[at:])])
    if len(texts) <= 2 or last == len(texts) - 2:
        return record
    sides = {"question": record.cell(0), "answer": record.cell(1)}
    return record._replace(problems=(warning("unsure-split.lines", [record.row], (), **sides),))


FORMAT = Format("text", 60, read)
