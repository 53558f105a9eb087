"""A simple probability: of a die, coins, a card, a counter from a bag, or of not happening."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import product
from math import comb

from puzzlewright.cells.cell import Cell
from puzzlewright.cells.phrases import fillings
from puzzlewright.cells.shapes import sizes_of
from puzzlewright.core.locales import in_any_language
from puzzlewright.maths.manner import Manner
from puzzlewright.maths.numerals import Numeral, Style, nearest
from puzzlewright.maths.values import Value
from puzzlewright.tasks.asking import Asked
from puzzlewright.tasks.measured import Measured, Slips
from puzzlewright.tasks.numbers import amount_given
from puzzlewright.tasks.stories import MATHS, UNIT, Story, Token, story_of
from puzzlewright.tasks.task import RIGHT, TOLERATED, WRONG, Task, Verdict

_COLOURS = {"red", "blue", "green", "yellow", "black", "white", "orange", "purple", "pink"}
_COLOURS |= {"brown", "boys", "girls"}
_SUITS = {
    "hearts": {0},
    "diamonds": {1},
    "clubs": {2},
    "spades": {3},
    "red": {0, 1},
    "black": {2, 3},
}
_RANKS = {"ace": {1}, "jack": {11}, "queen": {12}, "king": {13}, "court": {11, 12, 13}}
_PROPERTIES: dict[str, Callable[[int], bool]] = {
    "even": lambda it: it % 2 == 0,
    "odd": lambda it: it % 2 == 1,
    "prime": lambda it: it > 1 and all(it % by for by in range(2, it)),
    "square": lambda it: round(it**0.5) ** 2 == it,
}
_TESTS: dict[str, Callable[[int, int], bool]] = {
    "over": lambda it, number: it > number,
    "under": lambda it, number: it < number,
    "least": lambda it, number: it >= number,
    "most": lambda it, number: it <= number,
    "multiple": lambda it, number: bool(number) and it % number == 0,
    "factor": lambda it, number: bool(it) and number % it == 0,
    "": lambda it, number: it == number,
}
_EVENTS = {*_COLOURS, *_SUITS, *_RANKS, *_PROPERTIES, *_TESTS, "heads", "tails", "sum"}
_MOST_FACES, _MOST_COINS, _PACK = 100, 10, 52


class Unknown(Task):
    """Of a probability that cannot be worked out, all that is known is its bounds."""

    def answer(self, key: Cell, manner: Manner) -> None:
        return None

    def judge(self, given: Cell) -> None:
        return None

    def allows(self, given: Cell) -> bool:
        amount = amount_given(given)
        return not amount or 0 <= amount.size <= (100 if amount.name == "%" else 1)


@dataclass(frozen=True, kw_only=True)
class Chance(Measured):
    def judge(self, given: Cell) -> Verdict | None:
        """`1 in 6` too."""
        joining = "|".join(in_any_language("stories", "out-of"))
        for slots in fillings(f"{{part}} ({joining}) {{whole}}", given):
            if (sizes := sizes_of([slots["part"], slots["whole"]])) and sizes[1]:
                return RIGHT if sizes[0] / sizes[1] == self.value else WRONG
        return super().judge(given)

    def allows(self, given: Cell) -> bool:
        return Unknown().allows(given)

    def other_values(self, given: Numeral | None) -> Iterator[tuple[Value, Verdict]]:
        """17% for a sixth."""
        yield from super().other_values(given)
        if (
            given
            and given.value > 1
            and given.value == nearest(100 * Fraction(self.value), given.step)
        ):
            yield given.value / 100, TOLERATED

    def style(self, value: Fraction, like: Style) -> Style:
        return like if like.places or self.form.shape else Style("fraction")

    def _written(self, value: Value, unit: str, like: Style | None, manner: Manner) -> str:
        if unit == "%" or (manner.has_decimals and not (like and like.form != "decimal")):
            like = Style(places=like.places if like and like.places else 1)
        elif isinstance(value, Fraction) and not self.form.shape and not self.form.place(value):
            return manner.number(value, Style("fraction") if value % 1 else None)
        return super()._written(value, unit, like, manner)


def recognise(asked: Asked) -> Task | None:
    story = story_of(asked.core, "chances")
    found = None if story.has(MATHS, "again") else _worked(story)
    if not found:
        return Unknown() if asked.phrase == "probability" else None
    value, slips = found
    if story.has("not"):
        value, slips = 1 - value, [(rule, 1 - Fraction(it)) for rule, it in slips if it is not None]
    is_unsure = story.is_unsure and not _is_a_complement(story)
    return replace(chance(value, slips), form=asked.form, is_unsure=is_unsure)


def chance(value: Fraction, slips: Slips) -> Chance:
    return Chance(value=value, mistakes=[("opposite-event", 1 - value), *slips], below=Fraction(1))


def _worked(story: Story) -> tuple[Fraction, Slips] | None:
    """The chance of the event, leaving aside any `not`."""
    if story.terms.count("not") > 1:
        return None
    if _is_a_complement(story):
        size = Fraction(story.amounts[0].size) / (100 if story.amounts[0].name else 1)
        return size, [("lost-exchange", size + Fraction(it, 10)) for it in (-1, 1)]
    tokens = list(story.without("filler", "is", "ask", "if", "strange", "does").tokens)
    if any(it.unit or it.size % 1 or it.size < 0 for it in story.amounts):
        return None
    things = {"die", "dice", "coin", "coins", "card", "spinner"} & set(story.terms)
    if things in ({"die"}, {"dice"}, {"die", "dice"}, {"spinner"}):
        return _dice(tokens)
    if things <= {"coin", "coins"} and story.has("heads", "tails"):
        return _coins(tokens)
    if things == {"card"} and all(it.size == _PACK for it in story.amounts):
        return _cards(tokens)
    return _bag(tokens) if things <= {"card"} else None


def _is_a_complement(story: Story) -> bool:
    """One chance is given, and then the same thing is asked about with a `not`."""
    if len(story.amounts) != 1 or story.terms.count("not") != 1:
        return False
    amount, at = story.amounts[0], story.terms.index("amount")
    is_a_chance = (
        0 < amount.size < 1 if not amount.unit else amount.name == "%" and amount.size < 100
    )
    events = [
        {it.cell.line.lower()[:3] for it in part if it.term in {"strange", *_EVENTS}}
        for part in (story.tokens[:at], story.tokens[at:])
    ]
    is_same = events[1] <= events[0] and not story.has("or", "twice", "times", "all", UNIT)
    return bool(is_a_chance and is_same and story.terms.index("not") > at)


def _taken(tokens: list[Token], *terms: str) -> int | None:
    """Removes the number that stands before one of these terms."""
    for at, token in enumerate(tokens[:-1]):
        if token.amount and tokens[at + 1].term in terms:
            del tokens[at]
            return int(token.amount.size)
    return None


def out_of(ways: int, total: int) -> tuple[Fraction, Slips]:
    """The chance of so many outcomes among equally likely ones, and its slips."""
    slips = [("odds-given", Fraction(ways, total - ways))] if ways < total else []
    slips += [("outcomes-miscounted", Fraction(it, total)) for it in (1, ways + 1, ways - 1)]
    return Fraction(ways, total), [*slips, ("equally-likely", Fraction(1, 2))]


def _event(tokens: Sequence[Token]) -> Callable[[int], bool] | None:
    """`even`, `more than 4`, `a 2 or a 3`, `5 or more`."""
    terms = [it.term for it in tokens]
    numbers = [int(it.amount.size) for it in tokens if it.amount]
    tests = [it for it in terms if it in _TESTS]
    properties = [_PROPERTIES[it] for it in terms if it in _PROPERTIES]
    if set(terms) & (_EVENTS - {*_TESTS, *_PROPERTIES, "sum"}):
        return None
    if len(tests) == len(numbers) == 1 and not properties:
        return lambda it: _TESTS[tests[0]](it, numbers[0])
    count = len(numbers) + len(properties)
    if tests or not count or (count > 1 and "or" not in terms):
        return None
    return lambda it: it in numbers or any(has(it) for has in properties)


def _dice(tokens: list[Token]) -> tuple[Fraction, Slips] | None:
    terms = [it.term for it in tokens]
    faces = _taken(tokens, "sided") or (0 if "spinner" in terms else 6)
    is_summed = "sum" in terms
    if "all" in terms and not is_summed:
        return None
    count = _taken(tokens, "dice", *["die"] * is_summed) or (2 if "twice" in terms else 1)
    if not 1 < faces <= _MOST_FACES or count != 1 + is_summed or not (event := _event(tokens)):
        return None
    rolls = list(product(range(1, faces + 1), repeat=count))
    value, slips = out_of(sum(event(sum(it)) for it in rolls), len(rolls))
    numbers = [it.amount.size for it in tokens if it.amount]
    first = [("number-as-count", Fraction(it) / len(rolls)) for it in numbers[:1]]
    first += [("equally-likely", Fraction(1, it)) for it in (2 * faces - 1, 2 * faces) if is_summed]
    return value, [*first, *slips]


def _coins(tokens: list[Token]) -> tuple[Fraction, Slips] | None:
    terms = [it.term for it in tokens]
    count = _taken(tokens, "coins", "coin", "times") or (2 if "twice" in terms else 1)
    sides = [it for it in terms if it in ("heads", "tails")]
    wanted = _taken(tokens, "heads", "tails")
    tests = [it for it in terms if it in _TESTS] or [""]
    if wanted is None and (count == 1 or "all" in terms):
        wanted = count
    is_spare = any(it.amount for it in tokens) or ("coins" in terms and count == 1)
    if wanted is None or is_spare or len(sides) != 1 or len(tests) > 1 or count > _MOST_COINS:
        return None
    ways = sum(comb(count, it) for it in range(count + 1) if _TESTS[tests[0]](it, wanted))
    value, slips = out_of(ways, 2**count)
    return value, [("equally-likely", Fraction(1, count + 1)), *slips]


def _cards(tokens: list[Token]) -> tuple[Fraction, Slips] | None:
    terms = [it.term for it in tokens]
    suits = [_SUITS[it] for it in terms if it in _SUITS]
    ranks = [_RANKS[it] for it in terms if it in _RANKS]
    count, is_either = len(suits) + len(ranks), "or" in terms
    if not count or set(terms) & (_EVENTS - {*_SUITS, *_RANKS}) or "twice" in terms:
        return None
    named = [at for at, it in enumerate(terms) if it in _SUITS or it in _RANKS]
    if "stop" in terms[named[0] : named[-1]]:
        return None
    if count > 2 or (not is_either and max(len(suits), len(ranks)) > 1):
        return None
    ways = sum(
        (any if is_either else all)([*(suit in it for it in suits), *(rank in it for it in ranks)])
        for suit, rank in product(range(4), range(1, 14))
    )
    value, slips = out_of(ways, _PACK)
    return value, [*(("outcomes-miscounted", Fraction(1, it)) for it in (4, 13, 26)), *slips[:2]]


def _bag(tokens: list[Token]) -> tuple[Fraction, Slips] | None:
    """`3 red and 5 blue counters`. A colour with no number is the one that is asked for."""
    counts: dict[str, int] = {}
    wanted, spare = set(), []
    number = None
    for token in (it for it in tokens if it.term not in ("things", "link")):
        if token.term in _COLOURS and number is not None and token.term not in counts:
            counts[token.term] = number
        elif token.term in wanted or (token.term in _COLOURS and number not in (None, 1)):
            return None  # More than one is picked.
        elif token.term in _COLOURS:
            wanted.add(token.term)
        elif number is not None:
            spare.append(number)
        number = int(token.amount.size) if token.amount else None
    total, terms = sum(counts.values()), {it.term for it in tokens}
    is_either = "or" in terms or len(wanted) == 1
    if len(counts) < 2 or not total or not wanted or not is_either or number is not None:
        return None
    if set(spare) - {1, total} or terms & {"twice", "times", "all", *_EVENTS - _COLOURS}:
        return None
    value, slips = out_of(sum(counts.get(it, 0) for it in wanted), total)
    return value, [slips[0], ("equally-likely", Fraction(1, len(counts))), *slips[1:]]
