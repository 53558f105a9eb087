"""Blocks labelled `Q:` and `A:`, in any of our languages -> a table."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Literal, NamedTuple

from puzzlewright.core.patterns import regex
from puzzlewright.core.wording import Phrase
from puzzlewright.read import cards
from puzzlewright.read.formats import Format, Source
from puzzlewright.read.label_patterns import NUMBER
from puzzlewright.read.table import Table
from puzzlewright.read.words import pattern
from puzzlewright.read.worksheets import (
    LONGEST_LINE,
    OPTION,
    blocks_of,
    is_numbered,
    keyed,
    passing,
    unnumbered,
)

_LABEL = (
    rf"\s*+(?:[-*•>]\s++|#++\s*+)?(?:{NUMBER}[.)]\s*+)?(?P<bold>\*\*|__)?"
    r"(?:(?P<question><layouts.question>)|(?P<answer><layouts.answer>)|(?P<aside><layouts.aside>))"
    r" ?[0-9]{0,4}+(?:\*\*|__)?(?:\s?[:：]|(?<!\s)[.)](?=[\s*]))(?(bold)(?:\*\*|__)?)\s*+"
)
_SECOND_OPTION = regex(r"\W*+[Bb][.)]")
_ANSWER_ALONG = r"[\s|](?:\*\*)?(?P<answer><layouts.answer>) ?[0-9]{0,4}+ ?[:：](?:\*\*)?\s*+"


class _Part(NamedTuple):
    row: int
    kind: Literal["question", "answer", "aside", ""]
    label: str
    text: str
    opens_a_block: bool


@dataclass
class _Entry:
    row: int
    question: list[str]
    options: dict[str, str] = field(default_factory=dict)
    answer: list[str] = field(default_factory=list)


def read(source: Source) -> Table | None:
    parts = list(_parts(source.text))
    if not any(part.kind == "answer" for part in parts):
        parts = [half for part in parts for half in _along(part)]
    if not _is_labelled(parts):
        return None
    entries, passed = _entries(parts)
    has_own_labels = any(it.kind == "question" or is_numbered(it.text) for it in parts)
    if not has_own_labels and any(entry.options for entry in entries):
        return None  # It is Aiken's.
    found = (
        keyed(it.row, "\n".join(it.question), it.options, "\n".join(it.answer)) for it in entries
    )
    return passing(cards.table_of(found, Phrase("layout.labelled")), passed)


def _parts(text: str) -> Iterator[_Part]:
    for block in blocks_of(text):
        for (row, line), after in zip_longest(block, block[1:]):
            opens = row == block[0].row
            found = pattern(_LABEL).match(line[:LONGEST_LINE])
            if not found or (after and OPTION.match(line) and _SECOND_OPTION.match(after.text)):
                yield _Part(row, "", "", line, opens)
            elif found["question"]:
                yield _Part(row, "question", "", line[found.end() :], opens)
            elif found["answer"]:
                yield _Part(row, "answer", found["answer"].lower(), line[found.end() :], opens)
            else:
                yield _Part(row, "aside", "", line, opens)


def _along(part: _Part) -> list[_Part]:
    """`Q: 6 × 7   A: 42`, or `What is 6 × 7? Answer: 42`."""
    found = pattern(_ANSWER_ALONG).search(part.text[:LONGEST_LINE])
    has_asked = found and part.text[: found.start()].rstrip().endswith(("?", ".", "="))
    if not found or not (part.kind == "question" or (has_asked and not part.kind)):
        return [part]
    answer = _Part(part.row, "answer", found["answer"].lower(), part.text[found.end() :], False)
    return [part._replace(text=part.text[: found.start()].rstrip(" \t|")), answer]


def _is_labelled(parts: list[_Part]) -> bool:
    """One label must recur, since a glossary of symbols has `F: force` and `A: area`."""
    if [part.kind for part in parts if part.text] == ["question", "answer"] and len(parts) == 2:
        return True
    labels = Counter(part.label for part in parts if part.kind == "answer")
    recurring = max(labels.values(), default=0)
    asked = sum(part.kind == "question" for part in parts)
    is_complete = recurring == 1 and asked > 1 and all(part.kind for part in parts)
    if is_complete and labels.total() == 1:
        return True
    others = len(parts) - labels.total()
    return recurring > 1 and labels.total() * 12 > others and others * 4 >= labels.total() * 3


def _entries(parts: list[_Part]) -> tuple[list[_Entry], list[str]]:
    is_asked = any(part.kind == "question" for part in parts)
    entries: list[_Entry] = []
    passed: list[str] = []
    last, is_closed = None, True
    for part in parts:
        starts = part.kind == "question"
        if not is_asked and not part.kind and not (last and OPTION.match(part.text)):
            starts = not last or bool(last.answer) or part.opens_a_block or is_numbered(part.text)
            if starts and last and not last.answer and not _is_a_question(last):
                passed += entries.pop().question
        if starts:
            entries.append(last := _Entry(part.row, [part.text]))
            is_closed = False
        elif part.kind == "answer":
            if not last or last.answer:
                entries.append(last := _Entry(part.row, []))
            last.answer, is_closed = [part.text], False
        elif not last or is_closed or part.kind or (part.opens_a_block and any(last.answer)):
            passed.append(part.text)
            is_closed = not last or bool(last.answer)
        elif last.answer:
            last.answer.append(part.text)
        elif (option := OPTION.match(part.text)) and any(last.question):
            last.options[option["letter"].lower()] = option["text"]
        else:
            last.question.append(part.text)
    for entry in entries if not is_asked else ():
        entry.question[:1] = map(unnumbered, entry.question[:1])
    return entries, passed


def _is_a_question(entry: _Entry) -> bool:
    return is_numbered(entry.question[0]) or entry.question[-1].endswith("?")


FORMAT = Format("text", 15, read)
