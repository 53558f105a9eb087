"""A time of day or a length of time -> whether an answer is it, and it written as the key is."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from puzzlewright.cells.cell import Cell, cell_of
from puzzlewright.cells.shapes import DAY, HALF_A_DAY, Time, clock_in, is_past_sixty, time_in
from puzzlewright.core.locales import entries, own_words
from puzzlewright.maths import tree
from puzzlewright.maths.manner import Manner
from puzzlewright.maths.measures import units_in, with_units
from puzzlewright.maths.units import find_unit
from puzzlewright.tasks.measured import Measured
from puzzlewright.tasks.numbers import amount_given
from puzzlewright.tasks.task import RIGHT, UNFINISHED, WRONG, Slip, Task, Verdict, doubtful


@dataclass(frozen=True)
class TimeTask(Task):
    time: Time
    question: Cell
    """The time that is given, as a model where there is no key."""
    mistakes: Sequence[tuple[str, int]]
    shape: str = ""
    """What is asked for: `twelve`, `twenty-four` or `words`."""
    is_bare: bool = False
    """Whether it is only a time in words, when the list may be asking for an hour later."""

    def judge(self, given: Cell) -> Verdict | None:
        given = Cell(given.parts, given.notation._replace(language=self._language))
        if not (time := time_in(given, is_expected=True)):
            return WRONG if is_past_sixty(given) and not self.is_bare else None
        is_sure = self.time.is_sure and (time.is_sure or self.shape == "twenty-four")
        if (time.minutes - self.time.minutes) % (DAY if is_sure else HALF_A_DAY):
            return doubtful("time") if self.is_bare else WRONG
        clock = clock_in(given)
        is_finished = {
            "words": not clock,
            "twenty-four": clock and not clock["half"],
            "twelve": not clock or int(clock["hour"]) in range(1, 13),
        }
        return RIGHT if is_finished.get(self.shape, True) else UNFINISHED

    @property
    def _language(self) -> str:
        return self.question.notation.language

    def answer(self, key: Cell, manner: Manner) -> str:
        return self._written(self.time.minutes, key)

    def slips(self, key: Cell, manner: Manner) -> Iterator[Slip]:
        is_in_words = not clock_in(cell_of(self._written(self.time.minutes, key), key.notation))
        for rule, minutes in self.mistakes:
            if not (is_in_words and minutes % 5):
                yield Slip(rule, self._written(minutes, key))

    def _written(self, minutes: int, key: Cell) -> str:
        hour, minute = divmod(minutes % DAY, 60)
        key = Cell(key.parts, key.notation._replace(language=self._language))
        clock, is_a_time = clock_in(key), time_in(key, is_expected=True)
        is_spoken = self.shape == "words" or (is_a_time and not clock and not self.shape)
        if is_spoken and (words := _in_words(hour, minute, self._language)):
            return words
        model = clock or clock_in(self.question)
        first, mark, last, half, unit = model.groups("") if model else ("1", ":", "", "", "")
        mark = mark or ("" if last and not half else ":")
        is_long = not half and (int(first) > 12 or first[0] == "0" or (model and not clock))
        if self.shape == "twenty-four" or (not self.shape and self.time.is_sure and is_long):
            width = len(first) if clock or not self.shape else 2
            return f"{hour:0{width}}{mark}{minute:02}{unit}"
        if self.time.is_sure and (half or not clock or self.shape):
            old, new = "ap" if hour >= 12 else "pa"
            half = (half or " am").replace(old, new).replace(old.upper(), new.upper())
        return f"{(hour - 1) % 12 + 1}{mark or ':'}{minute:02}{half or unit}"


def _in_words(hour: int, minute: int, language: str) -> str | None:
    words = own_words("clock", language)
    if minute % 5 or not words:
        return None
    hours = entries(words["hours"])
    pattern: str = entries(words["by-fives"])[minute // 5]
    return pattern.format(hour=hours[(hour - 1) % 12], next=hours[hour % 12])


@dataclass(frozen=True, kw_only=True)
class Duration(Measured):
    """Its value is in minutes."""

    is_in_parts: bool = False
    """Whether hours and minutes are asked for."""

    def judge(self, given: Cell) -> Verdict | None:
        clock, amount = clock_in(given), amount_given(given)
        if clock and clock["minute"] and not amount and not clock["half"]:
            minutes = int(clock["hour"]) * 60 + int(clock["minute"])
            return RIGHT if minutes in (self.value, *self.also) else WRONG
        if self.is_in_parts and (verdict := super().judge(given)) and verdict.is_right:
            is_finished = _is_in_parts(given) or self.value < 60 or not self.value % 60
            return verdict if is_finished else UNFINISHED
        is_in_hours = amount and not amount.unit and amount.size * 60 == self.value
        return RIGHT if is_in_hours and not self.names_its_unit else super().judge(given)

    def answer(self, key: Cell, manner: Manner) -> str | None:
        is_long = not key.items and not self.names_its_unit and self.value > 60
        if is_long or self.is_in_parts or _is_in_parts(key):
            return _in_parts(int(self.value), key)
        return super().answer(key, manner)

    def slips(self, key: Cell, manner: Manner) -> Iterator[Slip]:
        if not _is_in_parts(key):
            yield from super().slips(key, manner)
            return
        for rule, value in self.mistakes:
            if value and 0 < value < DAY and not value % 1:
                yield Slip(rule, _in_parts(int(value), key))


def _is_in_parts(key: Cell) -> bool:
    return len(_names(key)) == 2 or bool(clock_in(key) and not amount_given(key))


def _names(key: Cell) -> list[tree.Measure]:
    return [it for node in key.nodes for it in units_in(with_units(node))]


def _in_parts(minutes: int, key: Cell) -> str:
    """`1 h 20 min`, in the key's names for them unless those are words that change with number."""
    hours, rest = divmod(minutes, 60)
    if (clock := clock_in(key)) and clock["mark"]:
        return f"{hours}{clock['mark']}{rest:02}"
    names = [(it.gap, it.unit) for it in _names(key)]
    names = names if len(names) == 2 else [(" ", "h"), (" ", "min")]
    parts = []
    for count, (gap, name) in zip((hours, rest), names, strict=True):
        single = name.removesuffix("s")
        if len(name) > 3 and find_unit(single) and find_unit(single + "s") and name.islower():
            name = single + "s" * (count != 1)
        parts += [f"{count}{gap}{name}"] if count else []
    return " ".join(parts)
