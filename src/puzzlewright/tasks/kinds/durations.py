"""The time between two times, and the time so long after or before one."""

from fractions import Fraction

from puzzlewright.cells.amounts import amount_in
from puzzlewright.cells.cell import Cell
from puzzlewright.cells.shapes import DAY, HALF_A_DAY, Time, clock_in, time_in
from puzzlewright.maths import tree
from puzzlewright.maths.measures import units_in
from puzzlewright.maths.units import find_unit
from puzzlewright.tasks.asking import Asked
from puzzlewright.tasks.forms import ANY_FORM
from puzzlewright.tasks.stories import counted_in
from puzzlewright.tasks.task import Task
from puzzlewright.tasks.times import Duration, TimeTask

_LONGEST = 100 * DAY
_PASSED_OVER = ("who", "where", "there", "rest")


def recognise(asked: Asked) -> Task | None:
    if asked.phrase == "sum":
        return _sum(asked.core) or _in_all(asked.core)
    slots = {name: cell.trimmed for name, cell in asked.slots.items()}
    passed = (node for it in _PASSED_OVER if it in slots for node in slots[it].nodes)
    if any(map(tree.numbers_in, passed)):
        return None
    if asked.phrase == "parts":
        return _in_parts(slots["span"])
    if not (start := time_in(slots["start"], is_expected=True)):
        return None
    if asked.phrase == "between":
        end = time_in(slots["end"], is_expected=True)
        unit = slots["unit"].line if "unit" in slots else ""
        is_timed = unit or _are_times(asked, slots["start"], slots["end"])
        return between(start, end, unit) if end and is_timed else None
    return _moved(slots["start"], start, slots["span"], 1 if asked.phrase == "after" else -1)


def _are_times(asked: Asked, *cells: Cell) -> bool:
    """From 1914 to 1918 may be years, and a bare `from 2.50 to 3.00` may be anything."""
    is_bare = len(asked.core.items) - sum(len(it.items) for it in cells) <= 2
    is_marked = any(not it.line.isdigit() or it.line[0] == "0" for it in cells)
    return any(map(time_in, cells)) or (is_marked and not is_bare)


def _sum(cell: Cell) -> Task | None:
    """`3:40 + 45 min`, in which the minutes of the time have been read as part of a sum."""
    for at, item in enumerate(cell.items):
        match item.node:
            case tree.Operation(left, sign, right) if at and sign in ("+", tree.MINUS):
                first = item._replace(part=cell.holding(left).parts[0])
                start = cell.of([*cell.items[:at], first])
                span = cell.of([*cell.holding(right).items, *cell.items[at + 1 :]])
            case None if item.word in ("+", "-", "−") and at:
                sign, start, span = (
                    item.word,
                    cell.of(cell.items[:at]),
                    cell.of(cell.items[at + 1 :]),
                )
            case _:
                continue
        time = time_in(start)
        return time and _moved(start, time, span, 1 if sign == "+" else -1)
    return None


def _minutes(cell: Cell) -> Fraction | None:
    amount = amount_in(cell)
    minutes = counted_in(amount, "min") if amount else None
    return minutes if minutes and not minutes % 1 and 0 < minutes < _LONGEST else None


def _in_all(cell: Cell) -> Duration | None:
    """`1 h 45 min + 35 min`."""
    node = cell.node
    if not isinstance(node, tree.Operation) or node.sign not in ("+", tree.MINUS):
        return None
    units = {find_unit(it.unit) for it in units_in(node)}
    if units != {find_unit("h"), find_unit("min")}:
        return None
    if not (value := _minutes(cell)):
        return None
    way = -1 if node.sign == "+" else 1
    slips = [("hundred-minute-hour", value + way * 40), *_near(value)]
    return Duration(value=value, unit="min", mistakes=slips)


def _in_parts(cell: Cell) -> Duration | None:
    """135 minutes are taken for 1 h 35 min, and 2.25 hours for 2 h 25 min."""
    if not (value := _minutes(cell)):
        return None
    misread = (value // 100 * 60 + value % 100, value + value % 60 * Fraction(2, 3))
    slips = [*(("hundred-minute-hour", it) for it in misread), *_near(value)]
    return Duration(value=value, unit="min", mistakes=slips, is_in_parts=True)


def _near(minutes: Fraction) -> list[tuple[str, Fraction]]:
    slips = [("hour-out", minutes + it) for it in (60, -60)]
    return slips + [("minutes-out", minutes + it) for it in (10, -10, 5, -5)]


def _moved(cell: Cell, start: Time, span: Cell, way: int) -> TimeTask | None:
    minutes = _minutes(span)
    if not minutes and (clock := clock_in(span)) and "h" in (clock["mark"] or ""):
        minutes = Fraction(int(clock["hour"]) * 60 + int(clock["minute"] or 0))
    if not minutes or minutes > DAY:
        return None
    end = start.minutes + way * int(minutes)
    crosses = start.minutes % 60 + way * (minutes % 60) not in range(60)
    slips = [("hour-out", end - way * 60)]
    slips += [("hundred-minute-hour", end - way * 40)] if crosses else []
    slips += [("wrong-inverse", start.minutes - way * int(minutes)), ("hour-out", end + way * 60)]
    slips += [("minutes-out", end + it) for it in (10, -10, 5, -5)]
    return TimeTask(Time(end % DAY, start.is_sure), cell, slips)


def between(start: Time, end: Time, unit: str) -> Duration | None:
    found = find_unit(unit)
    if unit and (not found or found.dimension != (("s", 1),)):
        return None
    unit = "min" if found == find_unit("min") else unit
    whole = (end.minutes - start.minutes) % DAY
    is_sure = start.is_sure and end.is_sure
    if not (value := whole if is_sure else whole % HALF_A_DAY):
        return None
    gap = end.minutes % 60 - start.minutes % 60
    slips = [("hundred-minute-hour", value + 40)] if gap < 0 else []
    slips += [("smaller-from-larger", value - 2 * gap)] if gap < 0 else []
    return Duration(
        value=Fraction(value),
        unit="min",
        form=ANY_FORM._replace(unit=unit),
        names_its_unit=bool(unit),
        mistakes=[*((rule, Fraction(it)) for rule, it in slips), *_near(Fraction(value))],
        also=[Fraction(whole)],
    )
