"""A text that holds a single number -> that number, and what stands on each side of it."""

from functools import lru_cache
from typing import NamedTuple

from puzzlewright.core.notation import DecimalMark
from puzzlewright.core.patterns import regex
from puzzlewright.maths.numerals import NUMBER, Numeral, read_numeral, write_numeral
from puzzlewright.maths.signs import CURRENCIES, DASH, LETTER, RAISED, VULGAR, cleaned

_NUMBER = regex(
    rf"(?P<sign>{DASH}|\+)?(?P<currency>[{CURRENCIES}] ?)?(?P<late_sign>{DASH})?"
    rf"(?P<number>{NUMBER})"
)
_PART_OF_A_NAME = regex(rf"[\d{VULGAR}{RAISED}`]|[\w^.,/)]\Z")
"""What comes before the number in H2O, COVID-19 and x^2."""
_UNIT_POWER = regex(rf"(?<={LETTER})(?:\^{DASH}?[0-9]+|(?<=m)[23]\b)")
_NOT_A_UNIT = regex(rf"[\d{VULGAR}`]|\A(?:[{RAISED}⁻^]|(?:st|nd|rd|th)\b)")


class Quantity(NamedTuple):
    """`x = -£1.50 each` is `x = `, the currency `£`, minus 1.50, and ` each`."""

    before: str
    currency: str
    numeral: Numeral
    after: str

    @property
    def is_bare(self) -> bool:
        return not (self.before or self.currency or self.after)

    @property
    def takes_a_sign(self) -> bool:
        """Whether a minus could be put before the number, which it cannot in `x + 3` or `±3`."""
        return self.numeral.value < 0 or self.before.rstrip()[-1:] in ("", *"=<>≤≥≈")

    def holding(self, numeral: Numeral, mark: DecimalMark, minus: str) -> str:
        """The same text with another number in it."""
        sign = minus if numeral.value < 0 else ""
        return f"{self.before}{sign}{self.currency}{write_numeral(numeral, mark)}{self.after}"


@lru_cache(maxsize=4096)
def read_quantity(text: str, mark: DecimalMark) -> Quantity | None:
    text = cleaned(text)
    if not (found := _NUMBER.search(text)) or (found["sign"] and found["late_sign"]):
        return None
    before, after = text[: found.start()], text[found.end() :]
    if _PART_OF_A_NAME.search(before) or _NOT_A_UNIT.search(_UNIT_POWER.sub("", after)):
        return None
    if not (numeral := read_numeral(found["number"], mark)):
        return None
    if found["sign"] == "+":
        before += "+" if before else ""
    elif found["sign"] or found["late_sign"]:
        numeral = numeral._replace(value=-numeral.value)
    return Quantity(before, found["currency"] or "", numeral, after)
