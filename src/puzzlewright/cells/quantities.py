"""A cell that holds a single number -> that number, and what stands on each side of it."""

from functools import lru_cache
from typing import NamedTuple

from puzzlewright.cells.cell import Cell
from puzzlewright.cells.parts import Maths
from puzzlewright.core.notation import DecimalMark
from puzzlewright.core.patterns import regex
from puzzlewright.maths import tree
from puzzlewright.maths.numerals import Numeral, read_numeral, write_numeral
from puzzlewright.maths.signs import CURRENCIES, DASH, LETTER, RAISED, VULGAR, cleaned

_LEAD = regex(
    rf"(?P<sign>{DASH}|\+)?(?P<currency>(?:R\$|[{CURRENCIES}]) ?)?(?P<late_sign>{DASH})?\Z"
)
_PART_OF_A_NAME = regex(rf"[\d{VULGAR}{RAISED}]|[\w^.,/)]\Z")
_UNIT_POWER = regex(rf"(?<={LETTER})(?:\^{DASH}?[0-9]+|(?<=m)[23]\b)")
_NOT_A_UNIT = regex(rf"[\d{VULGAR}]|\A(?:[{RAISED}⁻^]|(?:st|nd|rd|th)\b)")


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
def quantity_in(cell: Cell) -> Quantity | None:
    holders = (it for it in cell.parts if isinstance(it, Maths) and tree.numbers_in(it.node))
    if not (holder := next(holders, None)) or not (number := _first_number(holder.node, cell)):
        return None
    numeral, typed = number
    typed = cleaned(typed)
    before, found, after = (cell.typed if typed in cell.typed else cell.line).partition(typed)
    lead = _LEAD.search(before)
    if not found or not lead or (lead["sign"] and lead["late_sign"]):
        return None
    before = before[: lead.start()]
    if _PART_OF_A_NAME.search(before) or _NOT_A_UNIT.search(_UNIT_POWER.sub("", after)):
        return None
    if lead["sign"] == "+":
        before += "+" if before else ""
    elif lead["sign"] or lead["late_sign"]:
        numeral = numeral._replace(value=-numeral.value)
    return Quantity(before, lead["currency"] or "", numeral, after)


def _first_number(node: tree.Node, cell: Cell) -> tuple[Numeral, str] | None:
    for part in tree.walk(node):
        if isinstance(part, tree.Operation) and part.sign == tree.OVER:
            part = tree.Operation(tree.unbracketed(part.left), "/", tree.unbracketed(part.right))
        match part:
            case tree.Number(numeral, typed):
                is_plain = numeral.style.form not in ("recurring", "scientific")
                return (numeral, typed) if is_plain else None
            case tree.Operation(tree.Number(_, top), "/", tree.Number(_, bottom)):
                fraction = read_numeral(f"{top}/{bottom}", cell.notation.decimal)
                return fraction and (fraction, f"{top}/{bottom}")
    return None
