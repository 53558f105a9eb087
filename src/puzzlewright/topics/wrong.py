"""Drawn questions -> rows, each with a few of its task's slips and, failing those, neighbours."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from itertools import chain, islice, product, tee
from math import gcd

from puzzlewright.cells.cell import cell_of
from puzzlewright.cells.quantities import Quantity
from puzzlewright.core.chance import Chance
from puzzlewright.core.limits import MOST_WRONG
from puzzlewright.core.rows import Row
from puzzlewright.maths.numerals import Numeral, Style, restyled
from puzzlewright.maths.polynomials import Polynomial, polynomial_of
from puzzlewright.tasks.accepting import Askers
from puzzlewright.tasks.kinds.rewriting import readings_of
from puzzlewright.tasks.methods import fact_of
from puzzlewright.tasks.numbers import NumberTask
from puzzlewright.topics.drawing import Item, worth_of
from puzzlewright.topics.wording import MANNER, NOTATION

_STEPS = (1, -1, 2, -2, 3, -3, 4, -4, 5, -5)
_REACH = {"wrong-operation": 2, "wrong-inverse": 3, "wrong-factor": 1000, "point-miscounted": 100}
"""About how many times the answer's size a rule's slip may be, where that is not ten."""
_Offer = tuple[str, bool]
"""A wrong answer, and whether it is less than the right one."""


def rows_of(items: Sequence[Item], chance: Chance) -> tuple[Row, ...]:
    rows = [Row(row, item.question, item.key.typed) for row, item in enumerate(items, 1)]
    answers, askers = {worth_of(row.answer) for row in rows}, Askers(rows, NOTATION)

    def is_wrong(text: str) -> bool:
        return worth_of(text) not in answers and not askers.accepting(text)

    return tuple(
        Row(row.row, row.question, row.answer, _chosen(item, is_wrong, chance))
        for row, item in zip(rows, items, strict=True)
    )


def _chosen(item: Item, is_wrong: Callable[[str], bool], chance: Chance) -> tuple[str, ...]:
    """The answer's place in order of size is drawn first, so that its place gives nothing away."""
    number = item.number
    offers = tee(_numbers(item, number) if number else _expressions(item))
    chosen: list[str] = []
    below = (it for it, is_less in offers[0] if is_less and it not in chosen and is_wrong(it))
    above = (it for it, is_less in offers[1] if not is_less and it not in chosen and is_wrong(it))
    lower = chance.between(0, MOST_WRONG)
    for side in chance.shuffled([below] * lower + [above] * (MOST_WRONG - lower)):
        chosen += islice(chain(side, below, above), 1)
    return tuple(chosen)


def _numbers(item: Item, key: Quantity) -> Iterator[_Offer]:
    task, (value, style) = item.task, key.numeral
    place = task.form.place(task.value) if isinstance(task, NumberTask) else None
    is_decimal = style.form == "decimal"
    style = Style(places=style.places, padded=bool(place)) if is_decimal else Style("mixed")
    for size in chain(_slips(item, value), _neighbours(item, key.numeral, place)):
        if item.answers.include(size):
            text = key.holding(restyled(size, style), MANNER.decimal, MANNER.minus)
            yield text.removesuffix("s") if size == 1 else text, size < value


def _slips(item: Item, value: Fraction) -> Iterator[Fraction]:
    """Without those too large to tempt anyone, such as 3828 for 87 + 44."""
    task = item.task
    for rule, slip in task.slips(item.key, MANNER):
        if not isinstance(slip, str):
            own = slip.value if isinstance(slip, Numeral) else slip
            size = task.in_keys_unit(own, item.key) if isinstance(task, NumberTask) else own
            if isinstance(size, Fraction) and abs(size) <= _REACH.get(rule, 10) * (abs(value) + 3):
                yield size


def _neighbours(item: Item, key: Numeral, place: Fraction | None) -> Iterator[Fraction]:
    """They look as round as the answer does, and a product's are in the same table."""
    value, step = key.value, key.step
    if key.style.form != "decimal":
        bottoms = [key.style.bottom + it for it in (0, *_STEPS) if key.style.bottom + it > 1]
        near = (Fraction(value * it // 1 + steps, it) for it in bottoms for steps in (1, -1, 0, 2))
        return (it for it in near if value > 1 or it < 1)
    fact = item.task.sum and fact_of(item.task.sum)
    if fact and fact.sign == "×" and not (fact.first % 1 or fact.second % 1):
        step = min(abs(fact.first), abs(fact.second)) * (
            10 if value % 10 == 0 < value // 200 else 1
        )
    elif fact and fact.sign == "^" and not (fact.first % 1 or fact.second % 1):
        step = value if fact.first == 10 else abs(fact.first)
    else:
        while value % (10 * step) == 0 and abs(value) >= 30 * step:
            step *= 10
        step *= 5 if value % (5 * step) == 0 and abs(value) > 100 * step else 1
    columns = (10, -10) if fact and fact.sign in "+−" and abs(value) > 20 * step else ()
    return (value + steps * (place or step) for steps in (*columns, *_STEPS))


def _expressions(item: Item) -> Iterator[_Offer]:
    """Sizes go by the highest power first."""
    right = _terms(item.key.typed)
    factor = gcd(*map(int, right.values()))
    slips = (_terms(it) for _, it in item.task.slips(item.key, MANNER) if isinstance(it, str))
    near = (
        right | {name: right[name] + steps * factor}
        for steps, name in product(_STEPS, sorted(right)[:2])
        if right[name] * (right[name] + steps * factor) > 0
    )
    for terms in chain(slips, near):
        gaps = (terms.get(it, 0) - right.get(it, 0) for it in sorted(terms | right, reverse=True))
        if len(terms) > 1:
            yield MANNER.terms(terms), next(filter(None, gaps), 0) < 0


def _terms(text: str) -> Polynomial:
    return polynomial_of(readings_of(cell_of(text, NOTATION))[0]) or {}
