"""Numbers of some description: `Name a factor of 12`, `List the primes below 20`."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from puzzlewright.cells.cell import Cell
from puzzlewright.cells.phrases import fillings
from puzzlewright.cells.shapes import bracketed_in, list_in, sizes_of
from puzzlewright.core.locales import own_words
from puzzlewright.maths.manner import Manner
from puzzlewright.maths.number_words import is_number_word, position
from puzzlewright.maths.primes import LARGEST, factors
from puzzlewright.maths.tree import Number, Operation
from puzzlewright.tasks.asking import Asked
from puzzlewright.tasks.descriptions import Description, description_in
from puzzlewright.tasks.numbers import Worked
from puzzlewright.tasks.task import RIGHT, TOLERATED, WRONG, Slip, Task, Verdict
from puzzlewright.tasks.wholes import (
    items_in,
    listed,
    times_sign,
    whole_in,
    words_for,
)

_MOST_LISTED, _MOST_COUNTED, _NEARBY = 40, 1000, 12


@dataclass(frozen=True)
class Some(Task):
    """Any `count` different ones will do."""

    description: Description
    examples: Sequence[Fraction | int]
    count: int = 1

    @property
    def is_open(self) -> bool:
        return True

    def answer(self, key: Cell, manner: Manner) -> str:
        return listed((manner.number(Fraction(it)) for it in self.examples), key, manner)

    def judge(self, given: Cell) -> Verdict | None:
        """A key may offer several, as `1, 2 or 4` does."""
        numbers = _numbers_in(given)
        if not numbers or max(map(abs, numbers)) > LARGEST:
            return None
        if len(set(numbers)) < self.count or not all(
            map(self.description.with_ends().has, numbers)
        ):
            return WRONG
        is_plain = len(numbers) == self.count and all(map(self.description.has, numbers))
        return RIGHT if is_plain else TOLERATED

    def allows(self, given: Cell) -> bool:
        numbers, about = _numbers_in(given), self.description
        in_range = Description(low=about.low or Fraction(0), high=about.high)
        return len(set(numbers)) == len(numbers) and all(map(in_range.has, numbers))

    def slips(self, key: Cell, manner: Manner) -> Iterator[Slip]:
        if self.count == 1:
            near = whole_in(key) or int(self.examples[0])
            yield from (Slip(rule, Fraction(it)) for rule, it in _strays(self.description, near))


@dataclass(frozen=True)
class Every(Task):
    description: Description
    readings: list[list[int]]
    """The usual one first."""
    may_be_examples: bool
    """Whether one or two of them may be all that is wanted."""

    def answer(self, key: Cell, manner: Manner) -> str:
        return _written(self.readings[0], key, manner)

    def judge(self, given: Cell) -> Verdict | None:
        numbers = sorted(_numbers_in(given))
        if whole := self.description.divides:  # Factors may come in pairs, and with either sign.
            numbers = sorted({abs(it) for it in _paired(given, whole) or numbers})
        if numbers in self.readings:
            return RIGHT if numbers == self.readings[0] else TOLERATED
        is_example = (
            self.may_be_examples and len(numbers) < 3 and set(numbers) <= set(self.readings[0])
        )
        return None if not numbers or is_example else WRONG

    def allows(self, given: Cell) -> bool:
        numbers = _numbers_in(given)
        return numbers == sorted(set(numbers)) and min(numbers, default=0) >= 0

    def slips(self, key: Cell, manner: Manner) -> Iterator[Slip]:
        for rule, numbers in self._lists(self.readings[0]):
            if len(numbers) > 1 + self.may_be_examples:
                yield Slip(rule, _written(sorted(numbers), key, manner))

    def _lists(self, right: list[int]) -> Iterator[tuple[str, list[int]]]:
        about, middle = self.description, len(right) // 2
        if about.divides:
            yield "ends-left-out", [it for it in right if it not in (1, about.divides)]
            yield "one-left-out", [it for it in right if it != right[middle]]
            yield (
                "factors-for-multiples",
                [about.divides * it for it in range(1, len(right) + 1)][:5],
            )
        elif about.step > 1 and about.low is None:
            yield "count-slipped", [it + about.step for it in right]
            yield from [("factors-for-multiples", factors(about.step))] * (
                len(factors(about.step)) > 3
            )
            yield "one-counted", [1, *right[:-1]]
        elif "prime" in about.sorts and right[0] == 2:
            yield "one-counted", [1, *right] if about.is_finite else [1, *right[:-1]]
        for rule, stray in _strays(about, right[middle]):
            if right[0] < stray < right[-1]:
                yield rule, sorted([stray, *right])[: None if about.is_finite else -1]
        for left_out in (right[0], right[-1], right[middle]):
            yield "one-left-out", [it for it in right if it != left_out]


class Pairs(Every):
    def answer(self, key: Cell, manner: Manner) -> str:
        return self._text(self._smaller, key, manner)

    @property
    def _smaller(self) -> list[int]:
        return [it for it in self.readings[0] if it * it <= self.description.divides]

    def _text(self, smaller: list[int], key: Cell, manner: Manner) -> str:
        whole, sign = self.description.divides, times_sign(key)
        return listed((f"{it} {sign} {whole // it}" for it in smaller), key, manner)

    def slips(self, key: Cell, manner: Manner) -> Iterator[Slip]:
        for left_out in self._smaller if len(self._smaller) > 1 else ():
            kept = [it for it in self._smaller if it != left_out]
            yield Slip("one-left-out", self._text(kept, key, manner))


def recognise(asked: Asked) -> Task | None:
    if asked.phrase == "counted":
        return next(filter(None, map(recognise, _with_a_count(asked))), None)
    if asked.phrase == "pairs":
        number = whole_in(asked.slots["number"])
        return (
            Pairs(Description(divides=number), [factors(number)], False)
            if number and len(factors(number)) < _MOST_LISTED
            else None
        )
    if asked.phrase == "count-factors":
        number = whole_in(asked.slots["number"])
        return _counted(Description(divides=number), [factors(number)]) if number else None
    if not (about := _described(asked)):
        return None
    what = asked.slots["what"]
    is_plural = not set(what.words).isdisjoint(words_for("plural", what))
    if asked.phrase in ("one", "some") or (asked.phrase == "bare" and not is_plural):
        return _some(about, whole_in(asked.slots["count"]) if "count" in asked.slots else 1)
    readings = _readings(about._replace(sorts=about.sorts | {"whole"}), what.notation.language)
    if asked.phrase in ("bare", "all", "count"):
        if not about.is_finite or not (about.is_whole or asked.phrase != "count"):
            return None
        from_zero = [readings[0].above(-1)] if asked.phrase != "count" else []
        found = [it.first(_MOST_COUNTED) or [] for it in readings + from_zero]
        if not 0 < len(found[0]) < (_MOST_COUNTED if asked.phrase == "count" else _MOST_LISTED):
            return None
        if asked.phrase == "count":
            return _counted(about, found)
        return Every(about, found, asked.phrase == "bare" and not asked.is_asked)
    return _by_place(asked, readings)


def _with_a_count(asked: Asked) -> Iterator[Asked]:
    """`Two factors of 12` and `the twenty-first odd number` open with a number."""
    cell = asked.slots["words"]
    if cell.words[0].isalpha() and not is_number_word(cell.words[0], cell.notation.language):
        return
    for end in range(1, min(len(cell.items), 4)):
        head, what = cell.of(cell.items[:end]), cell.of(cell.items[end:])
        if position(head.line, cell.notation.language):
            yield asked._replace(phrase="nth", slots={"place": head, "what": what})
        elif end == 1:
            yield asked._replace(phrase="some", slots={"count": head, "what": what})


def _described(asked: Asked) -> Description | None:
    if not (about := description_in(asked.slots["what"])):
        return None
    for slot, narrowed in (("after", about.above), ("before", about.below)):
        if slot in asked.slots:
            start = whole_in(asked.slots[slot], least=-LARGEST)
            is_a_table = about.is_whole or asked.phrase in ("least", "most")
            return narrowed(start) if start is not None and is_a_table else None
    return about if about != Description(is_named=True) else None


def _readings(about: Description, language: str) -> list[Description]:
    """Some count the ends of a range in, and some start from 0."""
    is_a_table = about.step > 1 or about.sorts & {"square", "cube", "triangular"}
    has_zero = not is_a_table or own_words("integers", language).get("tables-start-at-zero")
    return [about, about.with_ends(), *([about.above(-1)] if has_zero else [])]


def _some(about: Description, count: int | None) -> Some | None:
    if not count or count > _MOST_LISTED:
        return None
    examples = about.first(count + 1) or about.first(count) or []
    if len(examples) >= count:
        return Some(about, examples[-count:], count)
    if about.is_whole or about.low is None or about.high is None or about.low >= about.high:
        return None
    return Some(about, [(about.low + about.high) / 2]) if count == 1 else None


def _counted(about: Description, found: list[list[int]]) -> Worked:
    count = len(found[0])
    missteps = [("one-left-out", count - 1), ("one-counted", count + 1)]
    if about.divides and not about.sorts:
        missteps[1:] = [("ends-left-out", count - 2), ("one-left-out", (count + 1) // 2)]
    others = [len(it) for it in found[1:]]
    return Worked(value=Fraction(count), also=others, missteps=[it for it in missteps if it[1] > 0])


def _by_place(asked: Asked, readings: list[Description]) -> Task | None:
    about, way = readings[0], -1 if asked.phrase == "most" else 1
    count = whole_in(asked.slots["count"]) if "count" in asked.slots else 1
    if place := asked.slots.get("place"):
        count = position(place.line, place.notation.language)
    if not count or count > _MOST_COUNTED or (way < 0 and not about.is_finite):
        return None
    found = [numbers for it in readings if len(numbers := it.first(count, way) or []) == count]
    if not found or about.first(count, way) != found[0]:
        return None
    if asked.phrase == "first":
        return Every(about, found, may_be_examples=False) if count <= _MOST_LISTED else None
    value = found[0][-1]
    around = [*found[0][-2:-1], *(about.first(count + 1, way) or [])[count:]]
    missteps = [("count-slipped", it) for it in around]
    if "prime" in about.sorts:
        missteps[:0] = [("one-counted", 1)] if value == 2 else list(_strays(about, value))[:2]
    elif power := next((it for it, sort in ((2, "square"), (3, "cube")) if sort in about.sorts), 0):
        missteps[:0] = [("power-as-product", count * power)] * (count > 1)
    elif about.step > 1 and count > 1:
        missteps.append(("wrong-operation", about.step + count))
    return Worked(value=Fraction(value), also=[it[-1] for it in found[1:]], missteps=missteps)


def _strays(about: Description, near: int) -> Iterator[tuple[str, int]]:
    """Numbers that a pupil may think belong, nearest first."""
    if about.divides and about.sorts <= {"whole"}:
        yield from (("factors-for-multiples", about.divides * it) for it in (2, 3))
    elif about.step > 1 and about.low is None:
        yield from (("factors-for-multiples", it) for it in factors(about.step)[-2::-1][:2])
    in_range = Description(low=about.low, high=about.high)
    for gap in range(1, _NEARBY if about.is_whole else 0):
        for number in (near - gap, near + gap):
            if number < 2 or about.has(number) or not in_range.has(number):
                continue
            if "prime" not in about.sorts:
                yield "not-of-the-sort", number
            elif number % 2 and (number % 5 or number < 20):
                yield "odd-for-prime", number


def _numbers_in(given: Cell) -> list[Fraction]:
    for phrase in own_words("integers", given.notation.language).get("examples", []):
        given = next((it["rest"] for it in fillings(phrase, given, frozenset(",:."))), given)
    items = items_in(given)
    sizes = [size for it in items[:_MOST_LISTED] for size in sizes_of([it])]
    return sizes if len(sizes) == len(items) else []


def _paired(given: Cell, whole: int) -> list[Fraction]:
    """The numbers in `1 × 12, 2 × 6` or `(1, 12), (2, 6)`. A false pair is given as a 0."""
    pairs = []
    for item in list_in(given)[:_MOST_LISTED]:
        match item.node:
            case Operation(Number(one), "×", Number(other)):
                pairs.append([one.value, other.value])
            case _:
                pairs.append(sizes_of(bracketed_in(item)))
    if any(len(it) != 2 for it in pairs):
        return []
    return [size if math.prod(it) == whole else Fraction(0) for it in pairs for size in it]


def _written(numbers: Sequence[int], key: Cell, manner: Manner) -> str:
    text = listed((manner.number(Fraction(it)) for it in numbers), key, manner)
    return f"{{{text}}}" if key.words[:1] == ("{",) else text
