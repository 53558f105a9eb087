"""A question and the teacher's answer -> right, wrong, or None when there is any doubt."""

from collections.abc import Callable
from functools import lru_cache

from puzzlewright.core.notation import DecimalMark, Notation
from puzzlewright.maths.folding import trimmed
from puzzlewright.maths.latex import without_latex
from puzzlewright.maths.parsing import MOST_CHARACTERS
from puzzlewright.maths.questions.arithmetic import mark_power, mark_sum, mark_surd
from puzzlewright.maths.questions.clocks import mark_clock
from puzzlewright.maths.questions.conversions import mark_change, mark_conversion, mark_form
from puzzlewright.maths.questions.equations import mark_equation
from puzzlewright.maths.questions.measures import mark_measures
from puzzlewright.maths.questions.model import Mark
from puzzlewright.maths.questions.money import mark_money
from puzzlewright.maths.questions.place_value import mark_place_value
from puzzlewright.maths.questions.ratios import mark_ratio, mark_shares
from puzzlewright.maths.questions.rewriting import mark_rewriting
from puzzlewright.maths.questions.rounding import mark_rounding
from puzzlewright.maths.signs import cleaned

__all__ = ["Mark", "as_read", "mark"]

_MARKERS: tuple[Callable[[str, str, DecimalMark], Mark | None], ...] = (
    mark_sum,
    mark_power,
    mark_surd,
    mark_conversion,
    mark_form,
    mark_change,
    mark_rounding,
    mark_equation,
    mark_rewriting,
    mark_money,
    mark_measures,
    mark_ratio,
    mark_shares,
    mark_place_value,
    mark_clock,
)
"""One for each kind of question that can be worked out."""


def as_read(text: str) -> str:
    """The text as the readers of questions take it: along one line, and empty if far too long."""
    return cleaned(without_latex(text)) if len(text) <= 2 * MOST_CHARACTERS else ""


@lru_cache(maxsize=4096)
def _marked(question: str, answer: str, decimal: DecimalMark) -> Mark | None:
    question, answer = as_read(question), trimmed(as_read(answer))
    return next(filter(None, (marker(question, answer, decimal) for marker in _MARKERS)), None)


def mark(question: str, answer: str, notation: Notation) -> Mark | None:
    """None means not checked. Marking goes by value, however strictly answers are told apart."""
    if not (marked := _marked(question, answer, notation.decimal)):
        return None
    if marked.right:
        return marked._replace(value=answer)
    # 1.000 + 500 -> 1.500 is right, in a list that gives no other sign of its decimal comma.
    other = _marked(question, answer, "comma" if notation.decimal == "point" else "point")
    return None if other and other.right else marked
