"""A sum of money, such as `£1 - 35p` -> a mark, by the same sum in the answer's unit."""

import re
from fractions import Fraction

from puzzlewright.core.notation import DecimalMark
from puzzlewright.core.patterns import regex
from puzzlewright.maths.numerals import Style, restyled, write_numeral
from puzzlewright.maths.quantities import read_quantity
from puzzlewright.maths.questions.arithmetic import mark_sum
from puzzlewright.maths.questions.model import Mark
from puzzlewright.maths.questions.wording import unwrapped
from puzzlewright.maths.signs import DASH

_MONEY = r"(?:[£$€][0-9]{1,6}(?:[.,][0-9]{2})?|[0-9]{1,4}[pc¢])"
_COUNT = "[0-9]{1,4}"
_SUM = regex(
    rf"{_MONEY}(?:(?: ?\+ ?| {DASH} ){_MONEY})+|{_MONEY} [x×*÷] {_COUNT}|{_COUNT} [x×*] {_MONEY}"
)
_CURRENCIES = ({"£", "p"}, {"$", "c", "¢"}, {"€", "c"})
_SIGN = regex("[£$€pc¢]")
_TO_THE_PENNY = Style(places=2, padded=True)


def _in_pence(amount: str) -> int:
    has_pence = amount[0].isdigit() or not amount[1:].isdigit()
    return int(re.sub("[^0-9]", "", amount)) * (1 if has_pence else 100)


def mark_money(question: str, answer: str, decimal: DecimalMark) -> Mark | None:
    typed, _ = unwrapped(question)
    if not _SUM.fullmatch(typed) or not re.fullmatch(_MONEY, answer):
        return None
    signs, given = set(_SIGN.findall(typed + answer)), read_quantity(answer, decimal)
    if not given or not any(signs <= currency for currency in _CURRENCIES):
        return None

    def in_its_unit(amount: re.Match[str]) -> str:
        value = Fraction(_in_pence(amount[0]), 100 if given.currency else 1)
        return write_numeral(restyled(value, Style()), decimal)

    plain = re.sub(_MONEY, in_its_unit, typed)
    marked = mark_sum(f"{plain} =", _SIGN.sub("", answer), decimal)
    if not marked or not (right := read_quantity(marked.value, decimal)):
        return None
    value = right.numeral.value
    # What is left of a share, or owed, has more than one fair answer.
    if value < 0 or value * (100 if given.currency else 1) % 1:
        return None
    style = _TO_THE_PENNY if given.currency and value % 1 else given.numeral.style
    return Mark(marked.right, given.holding(restyled(value, style), decimal, "-"))
