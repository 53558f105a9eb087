"""Rows -> the groups of them that share a question or an answer, and words for such a group."""

from collections.abc import Hashable, Iterable, Sequence

from puzzlewright.cells.compare import identity, meanings
from puzzlewright.core.notation import Notation
from puzzlewright.core.rows import Row
from puzzlewright.core.wording import Fix, Phrase

Groups = dict[Hashable, list[Row]]
COMPARE_EXACTLY = Fix("compare", "exact")
_MOST_QUOTED = 4


def by_answer(rows: Iterable[Row], notation: Notation) -> Groups:
    return _grouped(((row.answer, row) for row in rows), notation)


def by_question(rows: Iterable[Row], notation: Notation) -> Groups:
    """Questions are told apart as written: `1/2` and `0.5` ask different things."""
    return _grouped(((row.question, row) for row in rows), notation._replace(exact=True))


def alike(rows: Iterable[Row], notation: Notation) -> list[list[Row]]:
    """Rows whose answers share a meaning, but are not all the same."""
    shared: dict[Hashable, Groups] = {}
    for row in rows:
        for value, label in meanings(row.answer, notation) if row.answer else ():
            shared.setdefault(value, {}).setdefault(label, []).append(row)
    found: dict[tuple[int, ...], list[Row]] = {}
    for labelled in shared.values():
        # An answer with no label, as 3 is beside x = 3 and y = 3, is alike to all the rest.
        together = [row for group in labelled.values() for row in group]
        for group in [together] if None in labelled else labelled.values():
            if len(group) > 1 and len(by_answer(group, notation)) > 1:
                found[tuple(numbers(group))] = sorted(group, key=lambda row: row.row)
    return [found[rows] for rows in sorted(found)]


def repeated(groups: Groups) -> list[list[Row]]:
    return [group for group in groups.values() if len(group) > 1]


def numbers(rows: Iterable[Row]) -> list[int]:
    return sorted({row.row for row in rows})


def answers_of(rows: Sequence[Row]) -> Phrase:
    """`"0.5" and "1/2"`: each spelling once, and only the first few."""
    texts = list(dict.fromkeys(row.answer for row in rows))
    first = [Phrase("words.quoted", {"text": text}) for text in texts[:_MOST_QUOTED]]
    others = [Phrase("answers.others")] if texts[_MOST_QUOTED:] else []
    return Phrase("answers", {"answers": first + others})


def sharing(group: Sequence[Row]) -> Phrase:
    """The start of a sentence about rows with the same answer."""
    values = {"rows": numbers(group), "answers": answers_of(group)}
    if len({row.answer for row in group}) == 1:
        return Phrase("sharing.spelling", values)
    numeric = all(any(map(str.isnumeric, row.answer)) for row in group)
    return Phrase("sharing.value" if numeric else "sharing.reading", values)


def _grouped(texts: Iterable[tuple[str, Row]], notation: Notation) -> Groups:
    groups: Groups = {}
    for text, row in texts:
        if text:
            groups.setdefault(identity(text, notation), []).append(row)
    return groups
