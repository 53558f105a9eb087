"""A question -> the plain sum that it asks for, if it is one."""

import re
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from puzzlewright.maths.arithmetic import value_of
from puzzlewright.maths.notation import DecimalMark
from puzzlewright.maths.parsing import MOST_CHARACTERS, parse
from puzzlewright.maths.signs import BLANK, LETTER, cleaned, with_standard_signs
from puzzlewright.maths.tree import Node, Number, walk

_OPENING = re.compile(r"(?:what is|what['’]s|work out|calculate|evaluate) ?:? ?", re.IGNORECASE)
_CLOSING = re.compile(rf" ?(?:= ?(?:{BLANK}|\.{{3}}|…)?|\?|(?<!\.)\.)\Z")
_LETTER = re.compile(LETTER)


class Sum(NamedTuple):
    typed: str
    """The sum alone, without the words and signs that ask for it."""
    tree: Node
    value: Fraction
    is_asked: bool
    """Whether `Work out` or a closing `=` shows that it is meant as a sum."""

    @property
    def numbers(self) -> list[Number]:
        return [node for node in walk(self.tree) if isinstance(node, Number)]


@lru_cache(maxsize=4096)
def read_sum(question: str, mark: DecimalMark) -> Sum | None:
    question = cleaned(question)
    opening = _OPENING.match(question)
    typed = _CLOSING.sub("", question[opening.end() if opening else 0 :])
    if len(typed) > MOST_CHARACTERS or _LETTER.search(with_standard_signs(typed)):
        return None
    if not (tree := parse(typed, mark)) or (value := value_of(tree)) is None:
        return None
    is_asked = "=" in question or bool(opening and opening[0][:4].lower() != "what")
    return Sum(typed, tree, value, is_asked)
