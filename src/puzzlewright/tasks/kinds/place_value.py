"""What digits are worth: `4 tens and 7 ones`, `the value of the 6 in 362`."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cache

from puzzlewright.cells.cell import Cell
from puzzlewright.core.locales import own_words
from puzzlewright.maths import tree
from puzzlewright.maths.manner import Manner
from puzzlewright.maths.numerals import Style, leading_place, read_numeral
from puzzlewright.tasks.asking import Asked
from puzzlewright.tasks.numbers import Worked, amount_given
from puzzlewright.tasks.task import TOLERATED, WRONG, Slip, Task, Verdict

_UNDERLINE = "\u0332"


class PlaceValue(Worked):
    def judge(self, given: Cell) -> Verdict | None:
        """The answer may itself be in places, as `6 tens` is."""
        if (value := _total(given)) is not None:
            return super().judge(given.holding(tree.number_node(value)))
        amount = amount_given(given)
        return super().judge(given) if given.maths or (amount and not amount.name) else None


class Digit(PlaceValue):
    def judge(self, given: Cell) -> Verdict | None:
        """The column's name will do, and so will its worth where `place value` may mean that."""
        if self.value and (worth := _places(given).get(given.line.lower())):
            return TOLERATED if worth == leading_place(Fraction(self.value)) else WRONG
        return super().judge(given)

    def slips(self, key: Cell, manner: Manner) -> Iterator[Slip]:
        """As texts, since the next column takes a number far outside the list's range."""
        value, model = Fraction(self.value), amount_given(key)
        if not value or (key.items and not key.maths):
            return
        style = (
            model.numeral.style._replace(bottom=1, padded=False)
            if model and model.numeral
            else Style()
        )
        place = leading_place(value)
        found = [("face-value", value / place), ("wrong-column", value * 10)]
        found += [("wrong-column", value / 10)] * (place != 1)
        found += [
            ("wrong-column", value / place**2),
            ("wrong-column", value * 100),
            ("face-value", place),
        ]
        for rule, wrong in found:
            if value < 1 or wrong >= 1:
                yield Slip(
                    rule, manner.number(wrong, style if wrong % 1 else Style(group=style.group))
                )


def recognise(asked: Asked) -> Task | None:
    if asked.phrase == "column":
        return _in_column(asked)
    if asked.phrase == "parts":
        value = _total(asked.slots["parts"], least=2)
        return (
            None
            if value is None
            else PlaceValue(value=value, missteps=_side_by_side(asked.slots["parts"]))
        )
    value = _underlined(asked.slots["number"]) if asked.phrase == "underlined" else _digit(asked)
    if value is None:
        return None
    return Digit(value=value, also=[leading_place(value)] if asked.phrase == "place" else [])


def _side_by_side(parts: Cell) -> list[tuple[str, int]]:
    """4 hundreds and 7 ones -> 47, 74 and 11."""
    counts = [it.numeral.value for node in parts.nodes for it in tree.numbers_in(node)]
    if any(it % 1 for it in counts):
        return []
    texts = [str(it) for it in counts]
    return [
        ("zeros-miscounted", int("".join(texts))),
        ("digits-swapped", int("".join(texts[::-1]))),
        ("face-value", int(sum(counts))),
    ]


def _underlined(cell: Cell) -> Fraction | None:
    before, _, after = cell.line.partition(_UNDERLINE)
    numeral = read_numeral(before + after, cell.notation.decimal)
    if _UNDERLINE not in cell.line or not numeral or numeral.style.form != "decimal":
        return None
    if not before[-1:].isdigit():
        return None
    return int(before[-1]) * numeral.step * Fraction(10) ** sum(map(str.isdigit, after))


def _in_column(asked: Asked) -> Worked | None:
    """`The tens digit of 362`."""
    number, column = asked.node("number"), asked.slots["column"]
    place = _places(column).get(column.line.lower())
    if not place or not isinstance(number, tree.Number) or number.numeral.style.form != "decimal":
        return None
    value = number.numeral.value
    digit = value // place % 10
    beside = (
        it for it in (place * 10, place / 10, 1 / place) if number.numeral.step <= it <= value
    )
    return Worked(
        value=Fraction(digit), missteps=[("wrong-column", value // it % 10) for it in beside]
    )


def _digit(asked: Asked) -> Fraction | None:
    digit, number = asked.number("digit"), asked.node("number")
    if not isinstance(number, tree.Number) or digit not in range(1, 10) or not digit:
        return None
    digits = str(number.numeral.value / number.numeral.step)
    may_be_binary = not digits.strip("01")
    if digits.count(str(digit)) != 1 or may_be_binary or number.numeral.style.form != "decimal":
        return None
    return digit * number.numeral.step * Fraction(10) ** digits[::-1].index(str(digit))


def _places(cell: Cell) -> dict[str, Fraction]:
    return _places_in(cell.notation.languages)


@cache
def _places_in(languages: tuple[str, ...]) -> dict[str, Fraction]:
    tables = (own_words("maths", it).get("places", {}) for it in languages)
    return {word: Fraction(str(worth)) for table in tables for word, worth in table.items()}


def _total(cell: Cell, least: int = 1) -> Fraction | None:
    places = _places(cell)
    items = [
        it for it in cell.items if tree.numbers_in(it.node or tree.Run(())) or it.word in places
    ]
    pairs = list(zip(items[::2], items[1::2], strict=False))
    others = [it for it in cell.items if it not in items]
    if len(pairs) < least or len(items) % 2 or any(len(it.word) > 3 for it in others):
        return None
    total = Fraction(0)
    for count, place in pairs:
        if not isinstance(count.node, tree.Number) or place.word not in places:
            return None
        total += count.node.numeral.value * places[place.word]
    return total
