"""What digits are worth: `4 tens and 7 ones`, `the value of the 6 in 362`."""

from fractions import Fraction

from puzzlewright.cells.cell import Cell
from puzzlewright.core.locales import own_words
from puzzlewright.maths import tree
from puzzlewright.tasks.asking import Asked
from puzzlewright.tasks.numbers import NumberTask
from puzzlewright.tasks.task import Verdict


class PlaceValue(NumberTask):
    def judge(self, given: Cell) -> Verdict | None:
        """The answer may itself be in places, as `6 tens` is."""
        if (value := _total(given)) is not None:
            return super().judge(given.holding(tree.number_node(value)))
        return super().judge(given) if given.maths else None


def recognise(asked: Asked) -> PlaceValue | None:
    value = _total(asked.slots["parts"], least=2) if asked.phrase == "parts" else _digit(asked)
    return None if value is None else PlaceValue(value=value)


def _digit(asked: Asked) -> Fraction | None:
    digit, number = asked.number("digit"), asked.node("number")
    if not isinstance(number, tree.Number) or digit not in range(1, 10) or not digit:
        return None
    digits = str(number.numeral.value / number.numeral.step)
    may_be_binary = not digits.strip("01")
    if digits.count(str(digit)) != 1 or may_be_binary or number.numeral.style.form != "decimal":
        return None
    return digit * number.numeral.step * Fraction(10) ** digits[::-1].index(str(digit))


def _total(cell: Cell, least: int = 1) -> Fraction | None:
    places: dict[str, float] = {}
    for language in cell.notation.languages:
        places |= own_words("maths", language).get("places", {})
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
        total += count.node.numeral.value * Fraction(str(places[place.word]))
    return total
