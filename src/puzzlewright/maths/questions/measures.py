"""A sum in one unit throughout, such as `180° - 65°` -> a mark, by the sum without the unit."""

from puzzlewright.core.notation import DecimalMark
from puzzlewright.core.patterns import regex
from puzzlewright.maths.quantities import read_quantity
from puzzlewright.maths.questions.arithmetic import mark_sum
from puzzlewright.maths.questions.model import Mark
from puzzlewright.maths.questions.wording import unwrapped
from puzzlewright.maths.signs import DASH

_SUM = regex(
    rf"[0-9.,]+(?P<unit>°| ?(?:[mck]?m|[mk]?g|m?l))(?:(?: ?\+ ?| {DASH} )[0-9.,]+(?P=unit))+"
)
_FULL_TURN = 360


def mark_measures(question: str, answer: str, decimal: DecimalMark) -> Mark | None:
    if not (asked := _SUM.fullmatch(unwrapped(question)[0])):
        return None
    unit, given = asked["unit"], read_quantity(answer, decimal)
    if not given or given.before or given.currency or given.after.strip() != unit.strip():
        return None
    marked = mark_sum(f"{asked[0].replace(unit, '')} =", answer.removesuffix(given.after), decimal)
    if not marked or not (right := read_quantity(marked.value, decimal)):
        return None
    # 20° - 30° may be a range, and a bearing goes round: 350° + 30° may be 20°.
    turns = (right.numeral.value - given.numeral.value) / _FULL_TURN
    if right.numeral.value < 0 or (unit == "°" and turns and turns.denominator == 1):
        return None
    return Mark(marked.right, marked.value + given.after)
