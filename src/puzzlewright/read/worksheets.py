"""A worksheet's lines -> its options and numbers, and what on it is no question."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import groupby, islice
from typing import NamedTuple

from puzzlewright.core.patterns import regex
from puzzlewright.core.problems import Problem, note
from puzzlewright.read.cards import Card
from puzzlewright.read.label_patterns import NUMBER, OPTION_LETTER, QUESTION_WORD, WORD
from puzzlewright.read.signs import masked
from puzzlewright.read.table import Table, tidy
from puzzlewright.read.words import pattern

LONGEST_LINE = 2_000
"""A longer line is no label, heading or option, so no pattern is tried on it."""
OPTION = regex(rf"\s*+{OPTION_LETTER}[.)]\s++(?P<text>.*)")
_NUMBER = rf"\s*+{QUESTION_WORD}?\(?{NUMBER}(?:[.):]\)?\s++|[.)](?={WORD}))"
_RULE = regex(r"\s*+(?:[-–—_=*.…~]\s*+){3,}+")
_TO_FILL = r"(?:<layouts.name>(?: ?[:.]?\s*+[_.…]{2}| ?:)[\s_.…/]*+(?:[0-9]{1,3}\s*+)?)"
_DIVIDED = regex(r"\S\s*\t\s*\S|[|=;]|,(?![0-9])|(?<![0-9]),|: | [-–—→] ")
_KEY = regex(rf"{OPTION_LETTER}(?:[.)]\s*+(.*))?", re.DOTALL)
_NAMED_FORMULA = regex(r"^([^\W\d_]{3}[^=|\t]*?(?::| [-–—]) [^\W\d_][₀-ₜ]? ?)=")
_BOLD = regex(r"`[^`\n]*+`|(?<![\w*)])\*\*(?=[^\W_])([^*\n\t|]{1,200}+)(?<=\S)\*\*(?![\w*(])")
_MOST_QUOTED, _MOST_ABOVE = 6, 3
_LINES_SAMPLED, _SAMPLE_WIDTH = 200, 1000


class Line(NamedTuple):
    row: int
    text: str


def blocks_of(text: str) -> list[list[Line]]:
    """The runs of lines between blank lines and ruled ones."""
    lines = (Line(row, line.rstrip()) for row, line in enumerate(text.split("\n"), 1))
    runs = groupby(lines, key=lambda line: not line.text or is_rule(line.text))
    return [list(run) for is_gap, run in runs if not is_gap]


def sample_of(lines: list[str], is_row: Callable[[str], bool]) -> list[str]:
    """The first lines of a list, from below any title and instructions."""
    filled = (line[:_SAMPLE_WIDTH].strip() for line in lines if line.strip())
    sample = list(islice(filled, _LINES_SAMPLED))
    start = next((at for at, it in enumerate(sample[: _MOST_ABOVE + 1]) if is_row(it)), 0)
    is_above = len(sample) - start > 2 and not any(map(is_divided, sample[:start]))
    return sample[start:] if is_above else sample


def without_formula_signs(line: str) -> str:
    """In `Force: F = ma` the equals sign is the formula's own."""
    return _NAMED_FORMULA.sub(r"\1", line)


def without_bold(text: str) -> str:
    """Markdown's `**term**`, as a web page or a chat program pastes it."""
    return _BOLD.sub(lambda found: found[1] or found[0], text)


def is_rule(line: str) -> bool:
    return bool(_RULE.fullmatch(line))


def is_marked_heading(line: str) -> bool:
    """Markdown's `## Animals`."""
    marks, space, _ = line.partition(" ")
    return bool(space) and set(marks) == {"#"}


def is_name_line(line: str) -> bool:
    """`Name: ______  Date: ______`."""
    is_likely = len(line) < LONGEST_LINE and (":" in line or "__" in line or ".." in line)
    return is_likely and bool(pattern(rf"\s*+{_TO_FILL}+").fullmatch(line))


def is_divided(line: str) -> bool:
    """Whether it could hold both a question and its answer."""
    return bool(_DIVIDED.search(masked(line[:LONGEST_LINE])))


def is_numbered(line: str) -> bool:
    return bool(pattern(_NUMBER).match(line))


def unnumbered(line: str) -> str:
    found = pattern(_NUMBER).match(line)
    return line[found.end() :] if found else line


def keyed(row: int, question: str, options: Mapping[str, str], key: str) -> Card:
    """`options` go by their small letters. `key` is a letter, an option's text, or both."""
    key, texts = tidy(key), {letter: tidy(text) for letter, text in options.items()}
    named = _KEY.fullmatch(key)
    right = texts.get(named[1].lower(), "") if named and key not in texts.values() else ""
    if not (named and right and named[2] in (None, "", right)):
        right = key
    wrong = [text for text in texts.values() if text.casefold() != right.casefold()]
    return Card(row, question, [right], wrong if right else [])


def passing(table: Table, lines: Iterable[str]) -> Table:
    """The table, with a record of these lines that it lacks."""
    texts = (line.strip() for line in lines if line.strip() and not is_rule(line))
    return table._replace(passed=(*texts, *table.passed))


def passed_over(texts: Sequence[str]) -> list[Problem]:
    if len(texts) > _MOST_QUOTED:
        return [note("passed-over.many", count=len(texts), texts=texts[:_MOST_QUOTED])]
    return [note("passed-over", texts=texts)] if texts else []
