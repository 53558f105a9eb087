"""A question -> the sum that it asks for, in signs or in words, if it has an exact value."""

import re
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from puzzlewright.core.notation import DecimalMark
from puzzlewright.core.patterns import regex
from puzzlewright.maths.arithmetic import value_of
from puzzlewright.maths.parsing import MOST_CHARACTERS, parse
from puzzlewright.maths.questions.wording import in_signs, unwrapped
from puzzlewright.maths.signs import LETTER, cleaned, with_standard_signs
from puzzlewright.maths.tree import Node, Number, walk

_SIMPLIFY = regex(
    r"(?:fully )?(?:simplify|cancel down)(?: fully| the fraction)?:? (.+?)(?: fully)?\.?"
    r"|(?:write |express )?(.+) in (?:its )?(?:simplest form|lowest terms)\.?",
    re.IGNORECASE,
)
_LETTER = regex(LETTER)


class Sum(NamedTuple):
    typed: str
    """The sum alone and in signs, without what asks for it."""
    tree: Node
    value: Fraction
    is_asked: bool
    """Whether `Work out` or a closing `=` shows that it is meant as a sum."""
    simplifies: bool
    wording: str
    """The kind of phrase that it was put in, if any."""
    unit: tuple[str, str]

    @property
    def numbers(self) -> list[Number]:
        return [node for node in walk(self.tree) if isinstance(node, Number)]


@lru_cache(maxsize=4096)
def read_sum(question: str, mark: DecimalMark) -> Sum | None:
    if len(question := cleaned(question)) > 2 * MOST_CHARACTERS:
        return None
    simplify = _SIMPLIFY.fullmatch(question)
    bare, is_asked = unwrapped(simplify[1] or simplify[2] if simplify else question)
    typed, wording, unit = in_signs(bare, mark)
    if len(typed) > MOST_CHARACTERS or _LETTER.search(with_standard_signs(typed)):
        return None
    if not (tree := parse(typed, mark)) or (value := value_of(tree)) is None:
        return None
    return Sum(typed, tree, value, is_asked or bool(simplify), bool(simplify), wording, unit)
