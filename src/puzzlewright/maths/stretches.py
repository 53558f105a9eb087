"""A cell's text -> its stretches: typed text, text between backticks, and LaTeX."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from puzzlewright.core.patterns import regex
from puzzlewright.maths.latex import COMMAND

MOST_CHARACTERS = 2000
"""Of a text that is searched for LaTeX."""

_SUSPECT = regex(r"[$\\`]|[\^_]\{")
_BRACED = r"\{(?:[^{}]|\{[^{}]*\})*\}"
_DELIMITED = regex(
    r"`(?P<literal>[^`]+)`|\\[$\\]"
    r"|\\\((?P<round>(?:(?!\\\().)+?)\\\)|\\\[(?P<square>(?:(?!\\\[).)+?)\\\]"
    r"|\$\$(?P<double>(?:\\.|[^$\\`])+)\$\$"
    r"|(?<![0-9$])\$(?P<single>(?:\\.|[^$\\`])+)\$(?![0-9])"
    rf"|(?P<whole>\\ce{_BRACED}|\\begin\{{(?:tabular|align\*?)\}}.+?\\end\{{[a-z*]+\}})",
    re.DOTALL,
)
_MARKUP = regex(r"\\.|\^|(?<!_)_[^_\s]")
_PROSE = regex(
    r"(?<!\S)(?:[^\W\d_]{3,}|[^\W\d_]{2}(?= [0-9]))(?![^\s,.?])"
    r"|[0-9],? [^\W\d_] [0-9]|[^\x00-\u22ff]"
)
_UNFINISHED = regex(r"\A\s*[*×÷/,.;:)]|[-–+*×÷/,;:(]\s*\Z|\A[\W_]*\Z")
_WORDS_IN_BRACES = regex(r"\\(?:text[a-z]*|mbox|math[a-z]+|operatorname|begin|end) ?\{[^{}]*\}")
_NOT_BARE = regex(r"[`$]|[^\W\d_]{4}|\b[a-z]{3}\b|\b[A-Z][a-z]+ |\A[A-Za-z]:\\|\A\\\\")


class Stretch(NamedTuple):
    kind: Literal["typed", "literal", "latex"]
    text: str
    typed: str
    """With its delimiters."""


def stretches_of(text: str) -> Iterator[Stretch]:
    done = place = 0
    is_suspect = len(text) <= MOST_CHARACTERS and _SUSPECT.search(text)
    while is_suspect and (found := _DELIMITED.search(text, place)):
        place = found.end()
        if found["single"] and _is_money(text[: found.start()], found["single"]):
            place = found.start() + 1
        elif found.lastgroup:
            yield Stretch("typed", text[done : found.start()], text[done : found.start()])
            inner = found[found.lastgroup]
            yield Stretch("literal" if found["literal"] else "latex", inner, found[0])
            done = place
    is_bare = is_suspect and not done and _is_bare(text)
    yield Stretch("latex" if is_bare else "typed", text[done:], text[done:])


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
    if not re.search(r"\\(?:[A-Za-z]{2}|%)|[\^_]\{", text):
        return False
    return not _NOT_BARE.search(COMMAND.sub(r"\\.", _WORDS_IN_BRACES.sub(r"\\.", text)))
