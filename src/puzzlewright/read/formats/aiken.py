"""Moodle's Aiken format (a question, lettered options, `ANSWER: B`) -> a table."""

import re
from collections.abc import Iterator
from itertools import pairwise

from puzzlewright.core.patterns import regex
from puzzlewright.core.wording import Phrase
from puzzlewright.read import cards
from puzzlewright.read.cards import Card
from puzzlewright.read.formats import Format, Source
from puzzlewright.read.table import Table

_OPTION = regex(r"([A-Z])[.)]\s+(.*)", re.IGNORECASE)
_KEY = regex(r"ANSWER ?:\s*((?:[A-Z]\b[ ,]*)*)[.)]?", re.IGNORECASE)


def read(source: Source) -> Table | None:
    lines = [(row, line.strip()) for row, line in enumerate(source.text.split("\n"), 1)]
    lines = [(row, line) for row, line in lines if line]
    for (_, before), (_, line) in pairwise(lines[:200]):
        if _KEY.fullmatch(line) and _OPTION.fullmatch(before):
            return cards.table_of(_cards(lines), Phrase("layout.aiken"))
    return None


def _cards(lines: list[tuple[int, str]]) -> Iterator[Card]:
    start, question, options = 0, list[str](), dict[str, str]()
    for row, line in lines:
        option, key = _OPTION.fullmatch(line), _KEY.fullmatch(line)
        if option and question and option[1].upper() not in options:
            options[option[1].upper()] = option[2]
            continue
        if key or options:
            yield _card(start or row, question, options, key[1].upper() if key else "")
            start, question, options = 0, [], {}
        if not key:
            start = start or row
            question.append(line)
    if question:
        yield _card(start, question, options, "")


def _card(row: int, question: list[str], options: dict[str, str], key: str) -> Card:
    right = [text for letter, text in options.items() if letter in key]
    wrong = [text for letter, text in options.items() if letter not in key]
    return Card(row, " ".join(question), right, wrong)


FORMAT = Format("text", 20, read)
