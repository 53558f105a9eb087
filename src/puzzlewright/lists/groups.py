"""Rows -> the groups of them that share a question or an answer, and words for such a group."""

from collections.abc import Hashable, Iterable, Sequence

from puzzlewright.lists.model import Row
from puzzlewright.maths.compare import identity
from puzzlewright.maths.notation import Notation
from puzzlewright.problems import listed, name_rows, quoted

Groups = dict[Hashable, list[Row]]
_MOST_QUOTED = 4


def by_answer(rows: Iterable[Row], notation: Notation) -> Groups:
    return _grouped(((row.answer, row) for row in rows), notation)


def by_question(rows: Iterable[Row], notation: Notation) -> Groups:
    """Questions are told apart as written: `1/2` and `0.5` ask different things."""
    return _grouped(((row.question, row) for row in rows), notation._replace(exact=True))


def repeated(groups: Groups) -> list[list[Row]]:
    return [group for group in groups.values() if len(group) > 1]


def numbers(rows: Iterable[Row]) -> list[int]:
    return sorted({row.row for row in rows})


def quote_answers(rows: Sequence[Row]) -> str:
    """`"0.5" and "1/2"`: each spelling once, and only the first few."""
    texts = [quoted(text) for text in dict.fromkeys(row.answer for row in rows)]
    return listed(texts if len(texts) <= _MOST_QUOTED else [*texts[:_MOST_QUOTED], "others"])


def sharing(group: Sequence[Row]) -> str:
    """The start of a sentence about rows with the same answer."""
    start = f"{name_rows(numbers(group))} have the same answer"
    if len({row.answer for row in group}) == 1:
        return f"{start}, {quote_answers(group)}"
    numeric = all(any(map(str.isnumeric, row.answer)) for row in group)
    return f"{start}: {quote_answers(group)} {'are one value' if numeric else 'read the same'}"


def _grouped(texts: Iterable[tuple[str, Row]], notation: Notation) -> Groups:
    groups: Groups = {}
    for text, row in texts:
        if text:
            groups.setdefault(identity(text, notation), []).append(row)
    return groups
