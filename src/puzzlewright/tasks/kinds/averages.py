"""The mean, median, mode or range of some values, or the value that is missing from them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from puzzlewright.cells.amounts import Amount
from puzzlewright.cells.cell import Cell
from puzzlewright.cells.shapes import list_in
from puzzlewright.maths import tree
from puzzlewright.maths.manner import Manner
from puzzlewright.tasks.asking import Asked
from puzzlewright.tasks.measured import Measured
from puzzlewright.tasks.numbers import amount_given
from puzzlewright.tasks.stories import AMOUNT, LETTER, MATHS, STRANGE, Story, counted_in, story_of
from puzzlewright.tasks.task import RIGHT, TOLERATED, WRONG, Verdict

_NAMES = ("mean", "median", "mode", "range")


@dataclass(frozen=True, kw_only=True)
class Range(Measured):
    def judge(self, given: Cell) -> Verdict | None:
        """`4–12` is the range as a scientist gives it, and no subtraction."""
        amount = amount_given(given)
        return super().judge(given) if amount and (amount.numeral or not amount.node) else None


@dataclass(frozen=True, kw_only=True)
class Modes(Measured):
    modes: Sequence[Fraction]

    def answer(self, key: Cell, manner: Manner) -> str:
        alone = (Measured(value=it, unit=self.unit) for it in self.modes)
        between = ", " if manner.decimal == "point" else "; "
        return between.join(it.answer(key.of(()), manner) or "" for it in alone)

    def judge(self, given: Cell) -> Verdict | None:
        amounts = [amount_given(it) for it in list_in(given)]
        sizes = {it.size for it in amounts if it}
        if not amounts or None in amounts:
            return None
        return (
            RIGHT if sizes == set(self.modes) else TOLERATED if sizes < set(self.modes) else WRONG
        )


def recognise(asked: Asked) -> Measured | None:
    story = _without_count(story_of(asked.core, "averages"))
    names = {it for it in story.terms if it in _NAMES}
    if len(names) != 1 or len(story.amounts) < 2:
        return None
    name, unit = names.pop(), next((it.name for it in story.amounts if it.unit), "")
    gaps = [it for it in story.tokens if it.term == LETTER or _is_blank(it.cell)]
    if any(it.term == MATHS and not _is_blank(it.cell) for it in story.tokens):
        return None
    if not gaps:
        values = _sizes(story.amounts, unit) if _is_one_list(story) else []
        task = average(name, values) if values and story.asks(name) else None
    else:
        task = _missing(story, unit) if name == "mean" else None
    return task and replace(task, unit=unit, form=asked.form, is_unsure=story.is_unsure)


def _is_blank(cell: Cell) -> bool:
    return isinstance(cell.node, tree.Blank)


def _without_count(story: Story) -> Story:
    """Without the `five` in `these five numbers`. Nothing is left if five are not listed."""
    counts = [
        at
        for at, it in enumerate(story.tokens[:-1])
        if it.amount and not it.amount.unit and _is_counted(story, at)
    ]
    sizes = {it.size for at in counts if (it := story.tokens[at].amount)}
    if sizes - {len(story.amounts) - len(counts)}:
        return story._replace(tokens=())
    kept = (it for at, it in enumerate(story.tokens) if not {at, at - 1} & set(counts))
    return story._replace(tokens=tuple(kept))


def _is_counted(story: Story, at: int) -> bool:
    """`five numbers`, `four children`, but not the end of `3, 1 and 2 goals`."""
    is_last = at > 0 and story.tokens[at - 1].term in ("and", AMOUNT)
    return story.tokens[at + 1].term in ("values", STRANGE) and not is_last


def _is_one_list(story: Story) -> bool:
    places = [at for at, it in enumerate(story.tokens) if it.amount]
    between = story.tokens[places[0] : places[-1]]
    return all(it.amount or it.term == "and" or it.cell.line == ";" for it in between)


def _sizes(amounts: Sequence[Amount], unit: str) -> list[Fraction]:
    sizes = [
        counted_in(it, unit) if it.unit and it.name != unit else Fraction(it.size) for it in amounts
    ]
    is_exact = all(isinstance(it.size, Fraction) for it in amounts)
    return [it for it in sizes if it is not None] if is_exact and None not in sizes else []


def _middle(values: Sequence[Fraction]) -> Fraction:
    return (values[len(values) // 2] + values[(len(values) - 1) // 2]) / 2


def average(name: str, values: list[Fraction]) -> Measured | None:
    ordered, total, count = sorted(values), sum(values, Fraction(0)), len(values)
    tally = Counter(values)
    most = max(tally.values())
    modes = sorted(it for it in tally if tally[it] == most) if most > 1 else []
    found = {"median": _middle(ordered), "mean": total / count}
    found |= {"mode": modes[0]} if modes else {}
    found["range"] = ordered[-1] - ordered[0]
    if name not in found or (name == "mode" and len(modes) == len(tally) > 1):
        return None
    others = [("wrong-average", value) for other, value in found.items() if other != name]
    slips = {
        "mean": [
            ("step-short", total),
            *others[:2],
            *(("count-out", total / it) for it in (count - 1, count + 1, 2)),
        ],
        "median": [
            ("not-ordered", _middle(values)),
            *others[:2],
            *(("beside-the-middle", ordered[it]) for it in (count // 2 - 1, (count + 1) // 2)),
        ],
        "mode": [("frequency-given", Fraction(most)), *others, ("end-value", ordered[-1])],
        "range": [
            ("not-ordered", abs(values[-1] - values[0])),
            ("end-value", ordered[-1]),
            *others[:2],
            ("wrong-inverse", abs(ordered[-1] + ordered[0])),
        ],
    }[name]
    above = None if ordered[0] <= 0 and name != "range" else Fraction(0)
    if name == "mode" and len(modes) > 1:
        return Modes(value=modes[0], modes=modes, above=above)
    return (Range if name == "range" else Measured)(value=found[name], mistakes=slips, above=above)


def _missing(story: Story, unit: str) -> Measured | None:
    """`The mean of 3, 5 and x is 6`. One gap must stand in the list."""
    bare = story.without("link", "filler", "values").tokens
    last = next((at for at in range(len(bare) - 1, 0, -1) if bare[at - 1].term == "is"), 0)
    is_first = [it.term for it in bare[:3]] == ["mean", "is", "amount"]
    if bare[last].amount and not is_first:
        stated = sum(bool(it.amount) for it in bare[:last])
    elif is_first or [it.term for it in bare[-2:]] == ["mean", "amount"]:
        stated = 0 if is_first else -1
    else:
        return None
    listed = [
        it
        for at, it in enumerate(bare)
        if (it.term == LETTER or _is_blank(it.cell))
        and any(near.term == "and" for near in bare[max(at - 1, 0) : at + 2])
    ]
    if len(listed) != 1 or not (values := _sizes(story.amounts, unit)):
        return None
    mean = values.pop(stated)
    total, count = sum(values, Fraction(0)), len(values) + 1
    value = mean * count - total
    slips = [("count-out", mean * (count - 1) - total), ("step-short", mean * count)]
    slips += [
        ("wrong-average", mean),
        ("wrong-average", total / (count - 1)),
        ("step-short", total),
    ]
    return Measured(value=value, mistakes=slips, above=Fraction(0) if value > 0 else None)
