"""A worksheet -> the proof that each question has exactly one right option, and the key has it."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from puzzlewright.activities.contract import Version, require
from puzzlewright.activities.reading import Reader
from puzzlewright.check.model import Question
from puzzlewright.core.wording import Phrase
from .model import MOST_CHOICES, MOST_MATCHED, Item, Worksheet, WorksheetKey, WorksheetSettings


def prove(
    version: Version[Worksheet, WorksheetKey], settings: WorksheetSettings, reader: Reader
) -> Phrase:
    items, bank, solved = version.pupil.questions, version.pupil.bank, version.key.answers
    numbers = list(range(1, len(version.questions) + 1))
    require(items and [it.number for it in items] == numbers, "worksheet.numbers")
    require(len(solved) == len(items), "worksheet.key")
    shown = [(item.question, it.answer) for item, it in zip(items, solved, strict=True)]
    listed = [(row.question, row.answer) for row in version.questions]
    require(Counter(shown) == Counter(listed), "worksheet.questions")
    require(settings.order == "mixed" or shown == listed, "worksheet.order")
    require(_is_laid_out(items, bank, settings.style), "worksheet.style", style=settings.style)

    askers, places = reader.askers(version.questions), []
    rows = dict(zip(listed, version.questions, strict=True))
    for item, own, pair in zip(items, solved, shown, strict=True):
        row, place = rows[pair], None
        if options := item.options or bank:
            held = reader.index((text, at) for at, text in enumerate(options))
            right = held.same(row.answer, *reader.marked(row))
            right |= {at for at, text in enumerate(options) if row in askers.rivalled(text)}
            about = {"question": row.question, "rows": [row.row]}
            require(held.same(row.answer), "worksheet.no-option", **about)
            require(len(right) == 1, "worksheet.options", count=len(right), **about)
            places.append((options, place := right.pop()))
        require(own.place == place, "worksheet.key")
        choices = item.options if settings.style == "choice" else ()
        require(_are_its_slips(own.slips, choices, row), "worksheet.slips", question=row.question)
    require(not bank or len(set(places)) == len(items), "worksheet.shared")
    return Phrase(f"proved.worksheet.{settings.style}", {"count": len(items), "bank": len(bank)})


def _is_laid_out(items: Sequence[Item], bank: Sequence[str], style: str) -> bool:
    options = [it.options for it in items]
    if style == "choice":
        return not bank and all(2 <= len(it) <= MOST_CHOICES for it in options)
    if style != "match":
        return not any(options) and bool(bank) == (style == "bank")
    groups = [(group, len(list(askers))) for group, askers in groupby(options)]
    column = [answer for group, _ in groups for answer in group]
    return column == list(bank) and all(len(it) == count <= MOST_MATCHED for it, count in groups)


def _are_its_slips(rules: Sequence[str], choices: Sequence[str], row: Question) -> bool:
    known = {(it.text, it.cause or it.rule) for it in (*row.wrong, *row.slips)}
    named = {pair for pair in zip(choices, rules, strict=False) if pair[1]}
    return len(rules) == len(choices) and named <= known
