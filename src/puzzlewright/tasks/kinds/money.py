"""Shopping: the change from a note, the total of some prices, or the cost of several alike."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise, takewhile

from puzzlewright.cells.amounts import Amount
from puzzlewright.cells.cell import Cell
from puzzlewright.maths.manner import Manner
from puzzlewright.maths.signs import PRICE_SIGNS
from puzzlewright.maths.units import Unit, meanings
from puzzlewright.tasks.asking import Asked
from puzzlewright.tasks.measured import Measured
from puzzlewright.tasks.numbers import amount_given
from puzzlewright.tasks.stories import AMOUNT, MATHS, STRANGE, Story, Token, story_of
from puzzlewright.tasks.wholes import singular

_TENTH = Fraction(1, 10)


@dataclass(frozen=True, kw_only=True)
class Money(Measured):
    price: Cell
    """One that is given, as a model of where the currency's sign stands."""

    def answer(self, key: Cell, manner: Manner) -> str | None:
        amount = amount_given(self.price)
        is_a_model = not key.items and amount and amount.name == self.unit
        return super().answer(self.price if is_a_model else key, manner)


def recognise(asked: Asked) -> Measured | None:
    story = story_of(asked.core, "money")
    prices = [it for it in story.amounts if it.unit]
    if not prices or story.has(MATHS) or min(it.size for it in story.amounts) <= 0:
        return None
    name, sizes = _in_one_unit(prices)
    is_change = story.has("change") or asked.phrase == "change"
    wanted = "change" if is_change else "total"
    paid = sizes.pop(sizes.index(max(sizes))) if is_change and sizes else Fraction(0)
    times = _times(story, len(sizes))
    if not sizes or not times or (asked.phrase != "change" and not story.asks(wanted)):
        return None
    cost = sum(sizes, Fraction(0)) * times
    whole = Fraction(1 if _is_main(name) else 100)
    if _is_told(story, wanted):
        return None
    if is_change and paid > cost:
        value, slips = paid - cost, _change_slips(paid, cost, sizes, whole)
    elif not is_change and (times != 1 or len(sizes) > 1):
        value = cost
        slips = [("count-out", cost + it * sizes[-1]) for it in (-1, 1)]
        slips += [("lost-carry", cost - it) for it in (whole, whole * _TENTH)]
    else:
        return None
    return Money(
        value=value,
        unit=name,
        form=asked.form,
        mistakes=slips,
        below=paid or None,
        is_unsure=_is_unsure(story),
        price=next(it.cell for it in story.tokens if it.amount and it.amount.unit),
    )


def _times(story: Story, prices: int) -> Fraction | None:
    """How often the price is paid: `4 pens at 35p each`, `2 pens cost 60p. What do 5 pens cost?`"""
    tokens = story.tokens
    counts = {
        at: Fraction(it.amount.size)
        for at, it in enumerate(tokens)
        if it.amount and _is_a_count(it)
    }
    if not counts:
        return None if story.has("each") else Fraction(1)
    if prices != 1 or any(it % 1 for it in counts.values()):
        return None
    if story.has("each"):
        is_said = any(one.amount and two.term == "each" for one, two in pairwise(tokens))
        return counts[min(counts)] if is_said and len(counts) == 1 else None
    price = next(at for at, it in enumerate(tokens) if it.amount and it.amount.unit)
    *firsts, last = counts
    things = {singular(it.cell.line) for it in tokens[last + 1 : last + 2]}
    is_alike = things & {singular(it.cell.line) for it in tokens[:price] if it.term != "link"}
    if story.has("change") or last < price or not is_alike or len(firsts) > 1:
        return None
    return (
        counts[last] / (counts[firsts[0]] if firsts else 1) if max(firsts or [0]) < price else None
    )


def _is_a_count(token: Token) -> bool:
    return bool(token.amount and not token.amount.unit)


def _is_told(story: Story, term: str) -> bool:
    """`£2 change` and `the total is £9` leave something else to be found."""
    terms = story.terms
    for at in (at for at, it in enumerate(terms) if it == term):
        sentence = list(takewhile(lambda it: it != "stop", terms[at:]))
        is_after = term == "change" and terms[at - 1 : at] == [AMOUNT]
        if is_after or ("is", AMOUNT) in pairwise(sentence):
            return True
    return False


def _is_unsure(story: Story) -> bool:
    """Any word will do for the things in `4 pens`, and in `buys … and a cake for 50p`."""
    terms = story.terms
    is_bought = story.has("buys")
    return any(
        not (at and _is_a_count(story.tokens[at - 1]))
        and not (is_bought and terms[at - 2 : at + 3] == ["and", "link", it, "filler", AMOUNT])
        for at, it in enumerate(terms)
        if it == STRANGE
    )


def _is_main(name: str) -> bool:
    return meanings(name)[0].factor == 1


def _is_money(unit: Unit) -> bool:
    (base, power), *rest = unit.dimension
    is_coded = base in ("kr", "zł") or (len(base) == 3 and base.isupper())
    return not rest and power == 1 and (base in PRICE_SIGNS or is_coded)


def _in_one_unit(prices: list[Amount]) -> tuple[str, list[Fraction]]:
    """The largest unit that they use, so pence only where there are no pounds."""
    readings = [
        [it for it in meanings(price.name) or filter(None, [price.unit]) if it.dimension]
        for price in prices
    ]
    for first in filter(_is_money, readings[0]):
        units = [
            next((it for it in own if it.dimension == first.dimension), None) for own in readings
        ]
        if None not in units:
            factors = [it.factor for it in units if it]
            most = max(factors)
            name = first.dimension[0][0] if most == 1 else prices[0].name
            return name, [
                Fraction(it.size) * by / most for it, by in zip(prices, factors, strict=True)
            ]
    return "", []


def _change_slips(
    paid: Fraction, cost: Fraction, prices: list[Fraction], whole: Fraction
) -> list[tuple[str, Fraction]]:
    """£5 − £3.25 -> £2.75, £1.85 and £2.25."""
    change, tenth = paid - cost, whole * _TENTH
    slips = [("lost-exchange", change + it) for it in (whole, tenth) if cost % it]
    if cost % whole:
        slips.append(("smaller-from-larger", paid - cost // whole * whole + cost % whole))
    slips += [("step-short", cost)]
    slips += [("count-out", change + it) for it in prices if it != cost]
    return slips
