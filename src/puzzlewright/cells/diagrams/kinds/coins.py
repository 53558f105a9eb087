"""`[coins 50p 20p 2p]`: plain labelled coins and notes, of pounds, dollars or euros."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from puzzlewright.cells.amounts import Amount, amount_in
from puzzlewright.cells.cell import Cell, cell_of
from puzzlewright.cells.diagrams.counts import Slots, asked_of, counted, written
from puzzlewright.cells.diagrams.diagram import BadValues, Diagram, Fact
from puzzlewright.cells.diagrams.marks import Circle, Label, Line, Mark, Point, box, towards
from puzzlewright.core.notation import DecimalMark, Notation
from puzzlewright.maths.numerals import Style
from puzzlewright.maths.units import meanings

_ALL = (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000)
_ISSUED = {"£": _ALL, "$": (*_ALL, 25, 10000), "€": (*_ALL, 10000, 20000)}
_AMERICAN = (1, 5, 10, 25, 100, 500, 1000, 2000, 5000, 10000)
_RADII = {1: 1.1, 2: 1.35, 5: 1.1, 10: 1.35, 20: 1.35, 25: 1.45, 50: 1.6, 100: 1.45, 200: 1.6}
_SIDES = {("£", 20): 7, ("£", 50): 7, ("£", 100): 12}
_MOST, _NOTE, _ROW, _GAP = 12, 4.6, 3.2, 0.3


class _Money(NamedTuple):
    """How a list writes it."""

    sign: str
    cent: str
    leads: bool
    decimal: DecimalMark

    def text(self, cents: int) -> str:
        if cents < 100:
            return f"{cents}{self.cent}"
        style = Style(places=2, padded=True) if cents % 100 else Style()
        number = written(Fraction(cents, 100), self.decimal, style)
        return self.sign + number if self.leads else f"{number} {self.sign}"


def read(values: str, notation: Notation) -> "Coins":
    typed = _each(values)
    amounts = [it for text in typed if (it := amount_in(cell_of(text, notation)))]
    signs = [sign for sign in _ISSUED if all(_cents(it, sign) is not None for it in amounts)]
    if not typed or len(amounts) < len(typed) or not all(it.unit for it in amounts):
        raise BadValues
    if not signs:
        raise BadValues("currency")
    if len(typed) > _MOST:
        raise BadValues("many", most=_MOST)
    is_european = notation.decimal == "comma" or notation.language != "en"
    sign = signs[-1] if is_european and "¢" not in values else signs[0]
    cents = tuple(_cents(it, sign) or 0 for it in amounts)
    for text, size in zip(typed, cents, strict=True):
        if not any(size in _ISSUED[it] for it in signs):
            raise BadValues("unissued", piece=text)
    names = (it.name for it in amounts if it.name in ("p", "c", "¢", "ct"))
    wholes = [text.startswith(sign) for text in typed if sign in text]
    leads = wholes[0] if wholes else sign != "€" or not is_european
    money = _Money(sign, next(names, {"£": "p", "$": "¢"}.get(sign, "c")), leads, notation.decimal)
    return Coins(cents, money, len(signs) == 1)


def _each(values: str) -> list[str]:
    """A unit that stands apart belongs to the bare number before it, or else to the next."""
    found: list[str] = []
    for word in filter(None, (it.strip(",;+") for it in values.split())):
        is_unit = not any(map(str.isdigit, word))
        if found and ((is_unit and found[-1].isdigit()) or found[-1] in _ISSUED):
            found[-1] += f" {word}"
        else:
            found.append(word)
    return found


def _cents(amount: Amount, sign: str) -> int | None:
    units = [it for it in meanings(amount.name) if it.dimension == ((sign, 1),)]
    cents = Fraction(amount.size) * units[0].factor * 100 if units else None
    return None if cents is None or cents % 1 else int(cents)


@dataclass(frozen=True)
class Coins(Diagram):
    cents: tuple[int, ...]
    money: _Money
    is_sure: bool
    """Cents alone may be a dollar's or a euro's."""

    @property
    def _is_american(self) -> bool:
        return self.money.sign == "$" and set(self.cents) <= {*_AMERICAN, 50}

    def _is_note(self, cents: int) -> bool:
        return cents not in _RADII or (cents == 100 and self._is_american)

    def marks(self) -> Iterator[Mark]:
        across = len(self.cents) if len(self.cents) < 4 else 3 if len(self.cents) in (5, 6) else 4
        left = 0.0
        for at, cents in enumerate(self.cents):
            left *= bool(at % across)
            width = _NOTE if self._is_note(cents) else 2 * _RADII[cents]
            centre = (left + width / 2, -(at // across) * (_ROW + _GAP))
            yield from self._outline(cents, centre)
            yield Label(centre, self.money.text(cents))
            left += width + _GAP

    def _outline(self, cents: int, centre: Point) -> Iterator[Mark]:
        if self._is_note(cents):
            corner = (centre[0] - _NOTE / 2, centre[1] - 1.25)
            yield box(corner, _NOTE, 2.5)
            yield box((corner[0] + 0.3, corner[1] + 0.3), _NOTE - 0.6, 1.9, "hair")
            return
        if sides := _SIDES.get((self.money.sign, cents)):
            corners = (towards(centre, 90 + 360 * it / sides, _RADII[cents]) for it in range(sides))
            yield Line(tuple(corners), closed=True)
        else:
            yield Circle(centre, _RADII[cents])
        if cents >= 100:
            yield Circle(centre, _RADII[cents] - 0.4, "hair")

    def seen(self, language: str) -> str:
        words = self.words(language)
        things = (
            words["note" if self._is_note(it) else "coin"].format(value=self.money.text(it))
            for it in self.cents
        )
        return words["money"].format(things=", ".join(things))

    def _total(self, cents: int) -> str:
        return self.money.text(cents) if self.is_sure else f"{cents}{self.money.cent}"

    def fact(self, asked: str = "", slots: Slots = None) -> Fact | None:
        total, least = sum(self.cents), min(self.cents)
        if asked == "to-make" and slots:
            return self._short_of(slots["target"])
        if asked == "coins":
            return counted(sum(not self._is_note(it) for it in self.cents))
        slips = [("coins-counted", len(self.cents) * (1 if least < 100 else 100))]
        if least < 100:
            slips += [("units-mixed", sum(it if it < 100 else it // 100 for it in self.cents))]
        if total > 100 and total % 100 < 10:
            slips += [("zero-left-out", total + 9 * (total % 100))]
        slips += [
            ("coin-missed", total + it * by) for it in sorted({*self.cents}) for by in (-1, 1)
        ]
        wrong = [(rule, self._total(it)) for rule, it in slips if 0 < it != total]
        return asked_of(Fact(self._total(total), wrong), asked, slots, "how-much", "money")

    def _short_of(self, target: Cell) -> Fact | None:
        amount, total = amount_in(target), sum(self.cents)
        sign = amount.name if amount and amount.name in _ISSUED and not self.is_sure else ""
        money = self.money._replace(sign=sign or self.money.sign)
        if not amount or (short := (_cents(amount, money.sign) or 0) - total) <= 0:
            return None
        slips = [("each-column-to-ten", short + 10)] * bool(total % 10) + [("step-short", total)]
        slips += [("coin-missed", short + it) for it in sorted({*self.cents})]
        return Fact(money.text(short), [(rule, money.text(it)) for rule, it in slips])

    def showing(self, value: Cell) -> str | None:
        """In the fewest pieces. A bare number counts what this one's total does."""
        if not (amount := amount_in(value)):
            return None
        unit = self.money.sign if self.is_sure and sum(self.cents) >= 100 else self.money.cent
        left = _cents(amount if amount.name else amount._replace(name=unit), self.money.sign) or 0
        pieces: list[int] = []
        issued = _AMERICAN if self._is_american else _ALL
        for cents in sorted((it for it in issued if self.is_sure or it < 100), reverse=True):
            count, left = divmod(left, cents)
            pieces += [cents] * min(count, _MOST + 1)
        return " ".join(map(self.money.text, pieces)) if amount.size > 0 else None
