"""Numbered questions, and their answers under a heading below -> a table."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby

from puzzlewright.core.limits import MOST_ROWS, too_many_rows
from puzzlewright.core.patterns import regex
from puzzlewright.core.wording import Phrase
from puzzlewright.read import cards
from puzzlewright.read.cards import Card
from puzzlewright.read.formats import Format, Source
from puzzlewright.read.label_patterns import NUMBER, QUESTION_WORD, ROMAN_NUMERAL, WORD
from puzzlewright.read.numbering import ROMAN
from puzzlewright.read.table import Table, tidy
from puzzlewright.read.words import pattern
from puzzlewright.read.worksheets import (
    LONGEST_LINE,
    Line,
    blocks_of,
    is_divided,
    keyed,
    passing,
)

_HEADING = (
    r"[\s#*_=-]*+(?:[^\t|=]{1,60}?(?: [-–—] |: | \())?<layouts.answers>"
    r"(?:(?: <layouts.answers-to> | [-–—] | \()[^\t|=:]{1,60}|\)?[\s*_=-]*+)"
    r"(?:[:：][\s*_]*+(?P<rest>.*))?"
)
_LABEL = (
    rf"\s*+(?:(?:{QUESTION_WORD}|a(?=[0-9]))?\(?(?P<number>{NUMBER})"
    rf"(?:\.?\)|[.:](?=\s|{WORD}|$)|(?=\t\s*+\S| ?\(?[a-z][.)]\s)))?"
    rf"\s*+(?:\(?(?P<letter>{ROMAN_NUMERAL}|[a-z])(?:\)|(?-i:(?<=[a-z])|(?<=^[A-H]))\.(?=\s)))?\s*+"
)
_ALONG = regex(
    rf"(?P<gap>[,;]?(?<!\s)\s++)\(?(?P<label>{NUMBER}|{ROMAN_NUMERAL}|[A-Za-z])[.)](?=\s++\S)"
)
_SECTION = r"[\s#*]*+<layouts.section> (?:[0-9]{1,2}|[a-z]|[ivx]+)\b.*|\s*#.*"
_AFTER_THE_QUESTION = (
    r"(?:(?<=[?.:=!])(?<!\.\.)\s++[_.…]{3,}+|(?<=[?:=])[_.…]{3,}+|\t[_.…]{3,}+"
    r"|\n<layouts.answer> ?:[\s_.…]*+)?"
    r"(?:\s*[(\[][0-9]{1,2} <layouts.marks>[)\]])?\s*\Z"
)
_SENTENCE = regex(r"[A-ZÀ-Þ][a-zß-ÿ]+\b.*[^?]")
_MOST_ITEMS = MOST_ROWS * 6
_Key = tuple[int, int, str]


@dataclass
class _Item:
    row: int
    key: _Key
    """How often the numbers have started again, the number, and any letter."""
    text: str


def answer_heading(line: str) -> re.Match[str] | None:
    """Its `rest` is any answers on the same line."""
    found = pattern(_HEADING).fullmatch(line) if len(line) < LONGEST_LINE else None
    return found if found and not is_item(line) and is_item(found["rest"] or "1. ") else None


def is_item(line: str) -> bool:
    return bool(_label(line))


def read(source: Source) -> Table | None:
    if not pattern("<layouts.answers>").search(source.text):
        return None
    lines = [line for block in blocks_of(source.text) for line in block]
    headings = [(at, it) for at, line in enumerate(lines) if at and (it := answer_heading(line[1]))]
    numbered = next((at for at, line in enumerate(lines) if is_item(line.text)), 0)
    if not headings:
        return None
    at, heading = next((it for it in headings if it[0] > numbered), headings[0])
    above = lines[:at]
    below = [Line(lines[at].row, heading["rest"])] * bool(heading["rest"]) + lines[at + 1 :]
    passed: list[str] = []
    questions, answers = _items(above, passed, is_key=False), _items(below, passed, is_key=True)
    if not (questions and answers):
        # Without numbers, only an equal count shows which answer is whose.
        count = len(questions or answers or below)
        extra = len(above) - count
        is_a_list = all(is_divided(line.text) for line in above[-count:] + below)
        if is_a_list or (not answers and len(below) != count) or count < 2:
            return None
        if not questions and not (extra == 0 or (extra > 0 and _gap(above, extra))):
            return None
        if not questions:
            passed = [line.text for line in above[:extra]] + passed
        questions = questions or _counted(above[extra:])
        answers = answers or _counted(below)
    found = _cards(questions, answers)
    return passing(cards.table_of(found, Phrase("layout.answer-section")), passed)


def _gap(lines: list[Line], at: int) -> bool:
    return lines[at].row - lines[at - 1].row > 1


def _counted(lines: list[Line]) -> list[_Item]:
    return [_Item(row, (-1, place, ""), text) for place, (row, text) in enumerate(lines)]


def _label(line: str) -> re.Match[str] | None:
    found = pattern(_LABEL).match(line[:LONGEST_LINE])
    return found if found and (found["number"] or found["letter"]) else None


def _along(line: str, is_key: bool) -> Iterator[str]:
    """`1. 9   2. 16`. After one space, only the very next label starts an item."""
    label = _label(line) if len(line) < LONGEST_LINE else None
    while label:
        letter = label["letter"] or ""
        following = [chr(ord(letter[0]) + 1) if letter else "a"]
        following += ROMAN[ROMAN.index(letter) + 1 :][:1] if letter and letter in ROMAN else []
        following += [str(int(label["number"]) + 1)] if label["number"] and is_key else []
        for found in _ALONG.finditer(line, label.end()):
            before = line[label.end() : found.start()]
            is_wide = "\t" in found["gap"] or "  " in found["gap"]
            is_next = found["label"] in following and (is_key or found[0].endswith(")"))
            if (is_wide or is_next) and before.count("(") <= before.count(")"):
                yield line[: found.start()]
                line = line[found.end("gap") :]
                break
        else:
            break
        label = _label(line)
    yield line


def _items(lines: list[Line], passed: list[str], *, is_key: bool) -> list[_Item]:
    """Lines that belong to no item are added to `passed`, unless there are no items."""
    items: list[_Item] = []
    seen: set[_Key] = set()
    loose: list[Line] = []
    lap = number = end = 0
    for row, text in (Line(it.row, part) for it in lines for part in _along(it.text, is_key)):
        if not (label := _label(text)):
            loose.append(Line(row, text))
            continue
        number = int(label["number"] or number)
        letter = (label["letter"] or "").lower()
        is_afresh = (lap, number, letter) in seen
        passed += _attach(items, end, loose, is_last=is_afresh)
        lap, loose, end = lap + is_afresh, [], row
        items.append(_Item(row, (lap, number, letter), text[label.end() :]))
        seen.add(items[-1].key)
        if len(items) > _MOST_ITEMS:
            raise too_many_rows()
    passed += _attach(items, end, loose, is_last=True) if items else []
    return sorted(items, key=lambda item: item.key)


def _attach(items: list[_Item], end: int, loose: list[Line], *, is_last: bool) -> list[str]:
    """Lines that run on from the last item join it, and the rest are given back."""
    for place, (row, text) in enumerate(loose):
        is_indented = text[0].isspace()
        is_heading = pattern(_SECTION).fullmatch(text) or text.endswith(":")
        is_apart = row > end + 1 or is_heading or (is_last and _SENTENCE.fullmatch(text))
        if not items or (is_apart and not is_indented and items[-1].text):
            return [line.text for line in loose[place:]]
        items[-1].text, end = f"{items[-1].text}\n{text}", row
    return []


def _cards(questions: list[_Item], answers: list[_Item]) -> Iterator[Card]:
    keys = {item.key: item for item in answers}
    if not any(item.key in keys for item in questions) and len(questions) == len(answers):
        # A word processor may number the answers on from the questions.
        keys = {asked.key: given for asked, given in zip(questions, answers, strict=True)}
    if pool := _matched(questions, answers):
        questions = [item for item in questions if not item.key[2]]
        keys = {(*it.key[:2], ""): replace(it, text=pool[_letter(it)]) for it in answers}
    for _, run in groupby(questions, key=lambda item: item.key[:2]):
        parts = list(run)
        stem = parts.pop(0) if not parts[0].key[2] else None
        if stem and parts and any(it.key in keys for it in parts) and not _is_choice(parts, keys):
            lead = _bare(stem.text)
            lead += "\n" if lead[-1:] in (".", "?", "!") else " "
            yield from (_card(it, lead + _bare(it.text), keys) for it in parts)
        elif stem and parts:
            given = [keys.pop(it.key) for it in (stem, *parts) if it.key in keys]
            key = f"{given[0].key[2]}) {given[0].text}".removeprefix(") ") if given else ""
            options = {it.key[2]: it.text for it in parts}
            yield keyed(stem.row, _bare(stem.text), options, key)
        else:
            yield from (_card(it, _bare(it.text), keys) for it in ([stem] if stem else parts))
    yield from (Card(item.row, "", [item.text]) for item in keys.values() if item.text.strip())


def _matched(questions: list[_Item], answers: list[_Item]) -> dict[str, str]:
    """A matching exercise has one set of lettered options for all its questions."""
    options = [item for item in questions if item.key[2]]
    pool = {item.key[2]: item.text for item in options}
    early = [item.key[:2] for item in options if item.key[:2] != questions[-1].key[:2]]
    is_shared = len(pool) == len(options) and len(set(early)) == len(early)
    is_shared = is_shared and len(questions) - len(options) > 1
    return pool if is_shared and all(_letter(it) in pool for it in answers) else {}


def _letter(answer: _Item) -> str:
    return answer.key[2] * (not answer.text.strip()) or tidy(answer.text).lower()


def _is_choice(parts: list[_Item], keys: dict[_Key, _Item]) -> bool:
    """The key `1. b) Jupiter` names an option, and is no answer to a part."""
    given = [(it, keys[it.key]) for it in parts if it.key in keys]
    return len(given) == 1 and tidy(given[0][1].text) in ("", tidy(given[0][0].text))


def _card(item: _Item, question: str, keys: dict[_Key, _Item]) -> Card:
    """A key may repeat its question: `6 × 7 = 42`."""
    answer = tidy(keys.pop(item.key).text) if item.key in keys else ""
    asked = tidy(_bare(item.text)).rstrip(" =")
    repeated = re.match(r"(?: ?[=:→]|(?<=\?)| [-–—](?= \D))\s*(?=\S)", answer[len(asked) :])
    if asked and answer.startswith(asked) and (repeated or asked.endswith("?")):
        answer = answer[len(asked) + (repeated.end() if repeated else 0) :]
    return Card(item.row, question, [answer])


def _bare(question: str) -> str:
    """Without the line to write on, and the marks that it is worth."""
    if len(question) > LONGEST_LINE:
        return question
    return pattern(_AFTER_THE_QUESTION).sub("", question, 1).strip()


FORMAT = Format("text", 40, read)
