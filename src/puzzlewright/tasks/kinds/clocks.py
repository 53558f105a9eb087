"""A time to write another way: `half past three`, `3:15 pm in the 24-hour clock`."""

from collections.abc import Iterator

from puzzlewright.cells.shapes import HALF_A_DAY, Time, clock_in, time_in
from puzzlewright.tasks.asking import Asked
from puzzlewright.tasks.times import TimeTask

_CLOCKS = {12: "twelve", 24: "twenty-four"}


def recognise(asked: Asked) -> TimeTask | None:
    """A bare time must be in words, and not `5 to 10`, which may be a ratio."""
    cell, is_bare = asked.slots["time"].trimmed, asked.phrase == "time"
    if is_bare and (
        not any(len(it) > 3 and it[0].isalpha() for it in cell.words) or clock_in(cell)
    ):
        return None
    is_expected = asked.phrase not in ("time", "words") and clock_in(cell) is not None
    if not (time := time_in(cell, is_expected)):
        return None
    if asked.phrase in ("clock", *_CLOCKS.values()):
        hours = asked.amount("clock")
        if (shape := _CLOCKS.get(int(hours.size) if hours else 0, asked.phrase)) == "clock":
            return None
        time = Time(time.minutes, time.is_sure or (shape == "twelve" and bool(clock_in(cell))))
        return TimeTask(time, cell, list(_between_clocks(time.minutes)), shape)
    if asked.phrase == "words" and (time.minutes % 5 or not clock_in(cell)):
        return None
    shape = "words" if asked.phrase == "words" else ""
    return TimeTask(time, cell, list(misread(time.minutes)), shape, is_bare)


def _between_clocks(minutes: int) -> Iterator[tuple[str, int]]:
    """15:15 is taken for 5:15 pm, and 3:15 pm for 13:15."""
    if minutes >= HALF_A_DAY:
        yield from (("ten-for-twelve", minutes + it) for it in (-120, 120))
    yield "wrong-half-of-day", minutes + HALF_A_DAY
    yield from (("hour-out", minutes + it) for it in (-60, 60))


def misread(minutes: int) -> Iterator[tuple[str, int]]:
    """What a clock that shows this time is taken to show."""
    hour, minute = divmod(minutes, 60)
    half = minutes // HALF_A_DAY * HALF_A_DAY
    if minute % 30:
        yield "past-and-to", 2 * 60 * (hour + (minute > 30)) - minutes
    yield "hour-out", minutes + (60 if minute >= 30 else -60)
    if not minute % 5:
        yield "hands-swapped", half + minute // 5 * 60 + hour % 12 * 5
    yield "hour-out", minutes - (60 if minute >= 30 else -60)
    if minute in (15, 30):
        yield "hundred-minute-hour", hour * 60 + minute * 100 // 60
    yield from (("minutes-out", minutes + it) for it in ((5, -5) if minute % 15 else (15, -15)))
