"""Text -> the stretches of it that are LaTeX, and the same text in our own typed notation."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from puzzlewright.core.patterns import regex
from puzzlewright.maths.latex_reader import COMMAND, known_commands, read_latex
from puzzlewright.maths.pieces import Parts, along_one_line

MOST_CHARACTERS = 2000
"""Of a text that is searched for LaTeX."""

_SUSPECT = regex(r"[$\\]|[\^_]\{")
_DELIMITED = regex(
    r"`[^`]+`|\\[$\\]"
    r"|\\\((?P<round>(?:(?!\\\().)+?)\\\)|\\\[(?P<square>(?:(?!\\\[).)+?)\\\]"
    r"|\$\$(?P<double>(?:\\.|[^$\\`])+)\$\$"
    r"|(?<![0-9$])\$(?P<single>(?:\\.|[^$\\`])+)\$(?![0-9])",
    re.DOTALL,
)
_MARKUP = regex(r"\\.|\^|(?<!_)_[^_\s]")
_PROSE = regex(
    r"(?<!\S)(?:[^\W\d_]{3,}|or|to|is|in|of|at|if|vs|ou|et|en|[^\W\d_]{2}(?= [0-9]))(?![^\s,.?])"
    r"|[0-9],? [^\W\d_] [0-9]|[^\x00-\u22ff]"
)
_UNFINISHED = regex(r"\A\s*[*×÷/,.;:)]|[-–+*×÷/,;:(]\s*\Z|\A[\W_]*\Z")
_WORDS_IN_BRACES = regex(r"\\(?:text[a-z]*|mbox|math[a-z]+|operatorname) ?\{[^{}]*\}")
_NOT_BARE = regex(r"[`$]|[^\W\d_]{4}|\b[a-z]{3}\b|\b[A-Z][a-z]+ |\A[A-Za-z]:\\|\A\\\\")


class Formula(NamedTuple):
    start: int
    end: int
    parts: Parts


@lru_cache(maxsize=4096)
def without_latex(text: str) -> str:
    r"""`Find $\frac{x+1}{2}$` -> `Find (x + 1)/2`. What cannot be read stays as it is."""
    for start, end, parts in reversed(list(latex_in(text))):
        text = text[:start] + along_one_line(parts) + text[end:]
    return text


def unknown_commands(text: str) -> list[str]:
    """Each command between maths delimiters that is not understood, once, with its backslash."""
    used = (command for *_, formula in _delimited(text) for command in COMMAND.findall(formula))
    return [command for command in dict.fromkeys(used) if command not in known_commands()]


def latex_in(text: str) -> Iterator[Formula]:
    """The formulas that can be read, from left to right, each with its delimiters."""
    stretches = list(_delimited(text)) or ([(0, len(text), text)] if _is_bare(text) else [])
    for start, end, formula in stretches:
        if parts := read_latex(formula):
            yield Formula(start, end, parts)


def _delimited(text: str) -> Iterator[tuple[int, int, str]]:
    if len(text) > MOST_CHARACTERS or not _SUSPECT.search(text):
        return
    place = 0
    while found := _DELIMITED.search(text, place):
        place = found.end()
        if found["single"] and _is_money(text[: found.start()], found["single"]):
            place = found.start() + 1
        elif found.lastgroup:
            yield found.start(), found.end(), found[found.lastgroup]


def _is_money(before: str, between: str) -> bool:
    """Whether two dollar signs are only that: `$5, or 3$`, `5 $ + 3 $`, `$4 for $x$`."""
    if between[0].isdigit() and between[-1].isspace() and "\\" not in between:
        return True
    if _MARKUP.search(between):
        return False
    if between[0].isspace() != between[-1].isspace():
        return True
    if between[0].isspace() and (before.rstrip()[-1:].isdigit() or between.strip().isdigit()):
        return True
    return bool(_UNFINISHED.search(between) or (" " in between and _PROSE.search(between)))


def _is_bare(text: str) -> bool:
    """Whether the whole text is a formula that lacks only its delimiters."""
    if len(text) > MOST_CHARACTERS or not re.search(r"\\(?:[A-Za-z]{2}|%)|[\^_]\{", text):
        return False
    return not _NOT_BARE.search(COMMAND.sub(r"\\.", _WORDS_IN_BRACES.sub(r"\\.", text)))
