"""Parts and wholes: `20% of a number is 14`, `12 as a percentage of 80`, a price before a sale."""

from dataclasses import replace
from fractions import Fraction

from puzzlewright.tasks.asking import Asked
from puzzlewright.tasks.numbers import NumberTask, Worked
from puzzlewright.tasks.wholes import is_only_words

_WAYS = {"whole": 0, "before-rise": 1, "before-fall": -1}


def recognise(asked: Asked) -> Worked | None:
    if not is_only_words(asked):
        return None
    if asked.phrase in ("multiplier-up", "multiplier-down"):
        return _multiplier(asked)
    part = asked.amount("part")
    if not part or not isinstance(part.size, Fraction) or part.size <= 0:
        return None
    unit = part.name if part.unit else ""
    if asked.phrase in _WAYS:
        found = _whole(asked, part.size)
        return found and replace(found, unit=unit, form=asked.form)
    if not (whole := asked.amount("whole")) or bool(whole.unit) != bool(part.unit):
        return None
    total = NumberTask(value=whole.size, unit=whole.name if unit else "").in_unit(whole.size, unit)
    if not isinstance(total, Fraction) or total <= 0:
        return None
    share, size = part.size / total, part.size
    if asked.phrase == "fraction":
        missteps = [
            ("divided-backwards", 1 / share),
            ("units-ignored", size / Fraction(whole.size)),
        ]
        missteps += (
            [("part-to-part", size / (total - size)), ("part-to-part", 1 - share)]
            if share < 1
            else []
        )
        return Worked(value=share, form=asked.form._replace(shape="fraction"), missteps=missteps)
    missteps = [("part-only", size), ("share-of-the-part", size * total / 100)]
    missteps += [("divided-backwards", 1 / share), ("part-to-part", abs(100 - 100 * share))]
    return Worked(value=100 * share, unit="%", form=asked.form, missteps=missteps)


def _multiplier(asked: Asked) -> Worked | None:
    amount, way = asked.amount("share"), 1 if asked.phrase == "multiplier-up" else -1
    if not amount or amount.name != "%" or not isinstance(amount.size, Fraction):
        return None
    share = amount.size / 100
    missteps = [("part-only", share), ("changed-backwards", 1 - way * share)]
    missteps += [("point-miscounted", 1 + way * share * it) for it in (10, Fraction(1, 10))]
    return Worked(value=1 + way * share, missteps=[it for it in missteps if it[1] > 0])


def _whole(asked: Asked, part: Fraction) -> Worked | None:
    amount, way = asked.amount("share"), _WAYS[asked.phrase]
    if not amount or not isinstance(amount.size, Fraction) or amount.name not in ("", "%"):
        return None
    share = amount.size / 100 if amount.name else amount.size
    left = 1 + way * share if way else share
    if share <= 0 or left <= 0 or not (amount.name or share % 1):
        return None
    if not way:
        missteps = [("share-of-the-part", part * share), ("part-only", part / share.numerator)]
        missteps += [("part-only", part * share.denominator), ("change-undone", part * (2 - share))]
    else:
        missteps = [("change-undone", part * (1 - way * share)), ("wrong-inverse", part * left)]
        missteps += [("share-of-the-part", part * share)]
        missteps += [("per-cent-as-number", part - way * amount.size)] * bool(amount.name)
    return Worked(value=part / left, missteps=[it for it in missteps if it[1] > 0])
