"""A speed, a distance or a time, from the other two: `120 km in 2 hours. Find the speed`."""

from fractions import Fraction

from puzzlewright.cells.amounts import Amount
from puzzlewright.maths.units import find_unit
from puzzlewright.tasks.asking import Asked
from puzzlewright.tasks.measured import Measured
from puzzlewright.tasks.stories import MATHS, counted_in, story_of
from puzzlewright.tasks.times import Duration

_BASES = {"distance": "m", "time": "s", "speed": "m/s"}
_LENGTHS, _TIMES = ("km", "m", "mi", "cm", "mm", "ft", "yd"), ("h", "s", "min", "day")


def recognise(asked: Asked) -> Measured | None:
    story = story_of(asked.core, "journeys")
    given = {
        name: (it, size)
        for it in story.amounts
        for name, base in _BASES.items()
        if (size := counted_in(it, base)) and size > 0
    }
    if len(given) != 2 or len(story.amounts) != 2 or story.has(MATHS):
        return None
    (wanted,) = _BASES.keys() - given.keys()
    length, time = _units([it for it, _ in given.values()])
    per = "mph" if (length, time) == ("mi", "h") else f"{length}/{time}"
    names = {"distance": length, "time": time, "speed": per}
    is_named = bool(story.unit) and _measures(story.unit, _BASES[wanted])
    if not (story.asks(wanted) or is_named) or (story.unit and not is_named):
        return None
    sizes = {name: counted_in(it, names[name]) or Fraction(1) for name, (it, _) in given.items()}
    value, slips = _worked(sizes)
    if "time" in given and time == "h" and sizes["time"] % 1:
        whole, part = divmod(sizes["time"], 1)
        misread = [("hundred-minute-hour", whole + part * Fraction(60, 100))]
        misread += [("units-not-changed", sizes["time"] * 60)]
        slips = [(rule, _worked(sizes | {"time": it})[0]) for rule, it in misread] + slips
    if wanted == "time" and time == "h" and value % 1:
        slips.insert(0, ("hundred-minute-hour", value // 1 + value % 1 * Fraction(100, 60)))
    form = asked.form._replace(unit=story.unit or asked.form.unit or names[wanted])
    if wanted == "time" and time == "h" and not value * 60 % 1:
        return Duration(
            value=value * 60,
            unit="min",
            form=form,
            names_its_unit=is_named,
            mistakes=[(rule, it * 60) for rule, it in slips],
            is_unsure=story.is_unsure,
        )
    return Measured(
        value=value,
        unit=names[wanted],
        form=form,
        names_its_unit=is_named,
        mistakes=slips,
        is_unsure=story.is_unsure,
    )


def _measures(name: str, base: str) -> bool:
    unit = find_unit(name)
    return counted_in(Amount(Fraction(1), name, unit), base) is not None


def _units(amounts: list[Amount]) -> tuple[str, str]:
    """Those of the speed. If it is to be found, kilometres and miles go by the hour."""
    units = [it.unit for it in amounts]
    for length in _LENGTHS:
        for time in _TIMES:
            if find_unit(f"{length}/{time}") in units:
                return length, time
    length = next((it for it in _LENGTHS if find_unit(it) in units), "m")
    time = next((it for it in _TIMES if find_unit(it) in units), "s")
    is_by_the_hour = length in ("km", "mi") and time != "day"
    return length, "h" if is_by_the_hour else time


def _worked(sizes: dict[str, Fraction]) -> tuple[Fraction, list[tuple[str, Fraction]]]:
    if "distance" not in sizes:
        speed, time = sizes["speed"], sizes["time"]
        slips = [("wrong-inverse", speed / time), ("wrong-operation", speed + time)]
        return speed * time, [*slips, *(("count-out", speed * (time + it)) for it in (1, -1))]
    distance, other = sizes["distance"], sizes.get("time") or sizes["speed"]
    slips = [("wrong-inverse", distance * other), ("ratio-inverted", other / distance)]
    slips += [("wrong-inverse", distance - other)]
    if "time" in sizes:
        slips += [("count-out", distance / (other + it)) for it in (1, -1) if other + it]
    return distance / other, slips
