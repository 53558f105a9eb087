"""Questions with their options below them, the right one starred or ticked -> a table."""

from collections.abc import Iterator

from puzzlewright.core.wording import Phrase
from puzzlewright.read import cards
from puzzlewright.read.cards import Card
from puzzlewright.read.formats import Format, Source
from puzzlewright.read.label_patterns import OPTION_LETTER
from puzzlewright.read.table import Table
from puzzlewright.read.words import pattern
from puzzlewright.read.worksheets import (
    LONGEST_LINE,
    Line,
    blocks_of,
    is_numbered,
    passing,
    unnumbered,
)

_STAR = r"(?:\*(?!\*)|[✓✔✅]\ufe0f?|\[x\])"
_OPTION = (
    rf"\s*+(?P<bullet>[-*•]\s++(?=\[[ x]\])|[-•]\s++)?(?P<box>\[ \])?(?P<before>{_STAR})?\s*+"
    rf"(?:{OPTION_LETTER}[.)](?:\s++|(?<=\))))?(?P<between>{_STAR})?\s*+"
    rf"(?P<text>.*?)(?P<after>(?<!\*){_STAR}|[(\[]<layouts.right>[)\]])?"
)
_SIGNS = r"[*✓✔✅]|\[x\]|[(\[]<layouts.right>[)\]]"


def _option_in(line: str) -> tuple[str, bool, bool]:
    """Its text; whether it is starred; and whether a letter or a box shows it to be an option."""
    found = pattern(_OPTION).fullmatch(line) if len(line) < LONGEST_LINE else None
    if not found:
        return line, False, False
    stars = [it for it in found.group("before", "between", "after") if it]
    is_listed = bool(found["letter"] or found["box"] or found["bullet"] or "[x]" in stars)
    if stars == ["*", "*"]:
        # *Hamlet* is in italics.
        return f"*{found['text']}*", False, is_listed
    return found["text"].strip(), bool(stars), is_listed


def read(source: Source) -> Table | None:
    if not pattern(_SIGNS).search(source.text):
        return None
    passed: list[str] = []
    found = list(_cards(blocks_of(source.text), passed))
    chosen = sum(bool(card.right and card.wrong) for card in found)
    if chosen * 2 < len(found) or not chosen or len(passed) > 2 * chosen + 3:
        return None
    return passing(cards.table_of(found, Phrase("layout.starred")), passed)


def _cards(blocks: list[list[Line]], passed: list[str]) -> Iterator[Card]:
    lines = [line for block in blocks for line in block]
    if sum(_option_in(line.text)[2] for line in lines) * 2 >= len(lines):
        groups = _by_letters(lines)
    elif len(blocks) > 1 and not any("\t" in it.text.strip() or "|" in it.text for it in lines):
        groups = ((block[:1], block[1:]) for block in blocks)
    else:
        return
    for question, below in groups:
        if not below and not (is_numbered(question[0].text) or question[-1].text.endswith("?")):
            passed += [line.text for line in question]
            continue
        options = [_option_in(line.text) for line in below]
        yield Card(
            (question or below)[0].row,
            unnumbered("\n".join(line.text for line in question)),
            [text for text, is_right, _ in options if is_right],
            [text for text, is_right, _ in options if not is_right],
        )


def _by_letters(lines: list[Line]) -> Iterator[tuple[list[Line], list[Line]]]:
    question: list[Line] = []
    options: list[Line] = []
    for line in lines:
        if _option_in(line.text)[2]:
            options.append(line)
            continue
        if options or (question and (line.row > question[-1].row + 1 or is_numbered(line.text))):
            yield question, options
            question, options = [], []
        question.append(line)
    if question or options:
        yield question, options


FORMAT = Format("text", 50, read)
