"""`[bars Mon 3, Tue 5]`: a bar chart. Its bars lie on their side if their names are long."""

import math
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from puzzlewright.cells.cell import Cell
from puzzlewright.cells.diagrams.counts import Slots, count_in, ticks_out
from puzzlewright.cells.diagrams.diagram import BadValues, Diagram, Fact
from puzzlewright.cells.diagrams.marks import Label, Line, Mark, Point, beside
from puzzlewright.core.locales import in_any_language
from puzzlewright.core.notation import Notation

_STEPS = [size * 10**power for power in range(5) for size in (1, 2, 5)]
_MOST_BARS, _TALLEST, _WIDEST_NAME, _WIDEST_UPRIGHT = 8, 10000, 9, 18


def read(values: str, notation: Notation) -> "Bars":
    entries = [it.strip().rpartition(" ") for it in re.split("[,;]", values) if it.strip()]
    names = tuple(" ".join(name.rstrip(":= ").split()) for name, _, _ in entries)
    if not names or not all(names):
        raise BadValues
    heights = tuple(count_in(it, notation, 0, _TALLEST) for _, _, it in entries)
    if not 2 <= len(names) <= _MOST_BARS:
        raise BadValues("bars", most=_MOST_BARS)
    if len({it.casefold() for it in names}) < len(names):
        raise BadValues("twice")
    if long := [it for it in names if _width(it) > _WIDEST_NAME]:
        raise BadValues("name", name=long[0])
    return Bars(names, heights, *_axis(heights))


def _width(text: str) -> float:
    return Label((0, 0), text).width


def _axis(heights: tuple[int, ...]) -> tuple[int, int]:
    """The step between numbered lines, and its parts. A bar ends on a line or halfway between."""
    for most, parts in ((6, 1), (10, 1), (7, 5)):
        step = next(it for it in _STEPS if max(heights) <= most * it)
        if not any(it * max(parts, 2) % step for it in heights):
            return step, parts
    raise BadValues("fine")


@dataclass(frozen=True)
class Bars(Diagram):
    names: tuple[str, ...]
    heights: tuple[int, ...]
    step: int
    parts: int

    def marks(self) -> Iterator[Mark]:
        lines = max(2, math.ceil(max(self.heights) / self.step))
        place = max(1.9, *(_width(it) + 0.5 for it in self.names))
        is_upright = place * len(self.names) <= _WIDEST_UPRIGHT
        gap = 1.9 if self.parts > 1 else 1.2
        if not is_upright:
            place, gap = 1.6, max(gap, min(_width(str(lines * self.step)) + 0.4, 14.5 / lines))
        length, half = place * len(self.names), min(0.32 * place, 0.9)
        every = 1 if is_upright or gap > _width(str(lines * self.step)) + 0.2 else 2

        def at(along: float, up: float) -> Point:
            return (along, up) if is_upright else (up, length - along)

        for line in range(lines * self.parts + 1):
            up, is_main = gap * line / self.parts, not line % self.parts
            ends = (-0.3 * is_main, length) if is_upright else (0, length + 0.3 * is_main)
            yield Line(
                tuple(at(it, up) for it in ends), "thin" if is_main and self.parts > 1 else "hair"
            )
            if is_main and not line // self.parts % every:
                number = str(line // self.parts * self.step)
                yield beside(at(ends[not is_upright], up), 180 if is_upright else 270, number)
        for index, (name, height) in enumerate(zip(self.names, self.heights, strict=True)):
            middle, top = (index + 0.5) * place, gap * height / self.step
            corners = ((-half, 0), (-half, top), (half, top), (half, 0))
            yield Line(tuple(at(middle + x, y) for x, y in corners), "thin", "shade")
            yield beside(at(middle, 0), 270 if is_upright else 180, name, 0.35)
        yield Line(
            ((0, lines * gap), (0, 0), (length, 0))
            if is_upright
            else ((0, length), (0, 0), (lines * gap, 0))
        )

    def seen(self, language: str) -> str:
        words = self.words(language)

        def bar(name: str, height: int) -> str:
            line, more = divmod(height, self.step)
            way = "on" if not more else "halfway" if self.parts == 1 else "past"
            ends = {"line": line * self.step, "next": (line + 1) * self.step}
            return words[way].format(name=name, count=more * self.parts // self.step, **ends)

        return words["chart"].format(bars="; ".join(map(bar, self.names, self.heights)))

    def _bar(self, cell: Cell) -> int | None:
        """`Tuesday` is the bar called Tue, and `cat` the one called Cats."""
        said, names = cell.trimmed.line.casefold(), [it.casefold() for it in self.names]
        near = [
            at
            for at, it in enumerate(names)
            if said.isalpha() and min(len(it), len(said)) > 2 and it[: len(said)] == said[: len(it)]
        ]
        return names.index(said) if said in names else near[0] if len(near) == 1 else None

    def fact(self, asked: str = "", slots: Slots = None) -> Fact | None:
        slots = slots or {}
        if not self._names_only_things(slots):
            return None
        bars = [self._bar(slots[it]) for it in ("one", "other") if it in slots]
        heights = [self.heights[it] for it in bars if it is not None]
        if len(heights) < len(bars):
            return None
        if asked in ("most", "least", "mode"):
            return self._extreme(asked)
        if asked in ("mean", "median", "range"):
            # With numbers for names, it may be those that are meant.
            is_plain = not any(it[0].isdigit() for it in self.names)
            listed = ", ".join(map(str, self.heights))
            return Fact(question=f"{asked} of {listed}") if is_plain else None
        return self._amount(asked, heights)

    def _names_only_things(self, slots: Mapping[str, Cell]) -> bool:
        """The `pupils` of `How many pupils chose red?` is one word, and no bar's name."""
        things = slots.get("things")
        if not things:
            return True
        is_comparing = things.line.lower() in in_any_language("diagrams/bars", "comparing")
        return things.line.isalpha() and not is_comparing and self._bar(things) is None

    def _extreme(self, asked: str) -> Fact:
        ranked = sorted(zip(self.heights, self.names, strict=True), reverse=asked != "least")
        first, *also = [name for height, name in ranked if height == ranked[0][0]]
        rest = [name for _, name in ranked[1 + len(also) :]]
        slips = [("most-and-least", it) for it in rest[-1:]] + [
            ("wrong-bar", it) for it in rest[:-1]
        ]
        if asked == "mode":
            also += [str(it) for it in self.heights if self.heights.count(it) > 1]
        return Fact(first, slips, also)

    def _amount(self, asked: str, named: list[int]) -> Fact | None:
        match asked, named:
            case "bar", [value]:
                slips = [("wrong-bar", it) for it in self.heights]
            case "difference", [one, other]:
                value = abs(one - other)
                slips = [("step-short", max(named)), ("wrong-operation", one + other)]
            case "both", [one, other]:
                value = one + other
                slips = [("wrong-operation", abs(one - other)), ("step-short", max(named))]
            case "total", []:
                value = sum(self.heights)
                slips = [("bar-missed", value - it) for it in (self.heights[-1], self.heights[0])]
                slips += [("end-value", max(self.heights))]
            case _:
                return None
        slips = [("tick-as-one", value // self.step)] * (not value % self.step) + slips
        slips += ticks_out(value, self.step)
        wrong = [(rule, str(it)) for rule, it in slips if 0 < it != value]
        return Fact(str(value), wrong, has_near_misses=self.step <= 2)
