"""Two things in proportion: `5 pens cost £2. How much do 8 cost?`, `y is proportional to x`."""

from fractions import Fraction

from puzzlewright.cells.amounts import Amount
from puzzlewright.maths import tree
from puzzlewright.maths.values import evaluate, value_of
from puzzlewright.tasks.asking import Asked
from puzzlewright.tasks.numbers import Worked
from puzzlewright.tasks.wholes import singular, words_for


def recognise(asked: Asked) -> Worked | None:
    if asked.phrase in ("direct", "inverse"):
        return _in_letters(asked)
    first, known, second = (asked.amount(it) for it in ("first", "known", "second"))
    if not first or not known or not second or not _are_alike(first, second):
        return None
    sizes = [
        it.size for it in (first, known, second) if isinstance(it.size, Fraction) and it.size > 0
    ]
    if len(sizes) < 3 or not known.unit:
        return None
    # More hands take less time, but nothing is known of more eggs.
    workers = words_for("workers", asked.slots["first"])
    if asked.phrase == "work" and first.name.lower() not in workers:
        return None
    return _scaled(asked, *sizes, is_inverse=asked.phrase == "work", unit=known.name)


def _are_alike(first: Amount, second: Amount) -> bool:
    """5 pens, and 8 pens, 1 pen or just 8."""
    if first.unit or second.unit:
        return first.unit == second.unit
    return not second.name or singular(first.name) == singular(second.name)


def _scaled(asked: Asked, *sizes: Fraction, is_inverse: bool, unit: str = "") -> Worked:
    first, known, second = sizes
    direct, inverse = known * second / first, known * first / second
    value, other, way = (inverse, direct, -1) if is_inverse else (direct, inverse, 1)
    missteps = [("proportion-reversed", other), ("same-added", known + way * (second - first))]
    missteps += [("part-only", known / first**way), ("step-short", known * second**way)]
    missteps = [it for it in missteps if it[1] > 0]
    return Worked(value=value, unit=unit, form=asked.form, missteps=missteps)


def _given(asked: Asked, *slots: str) -> dict[str, Fraction]:
    found = {}
    for slot in slots:
        match asked.node(slot):
            case tree.Relation((tree.Variable(name), side), ("=",)) if value := value_of(side):
                found[name] = value
    return found


def _in_letters(asked: Asked) -> Worked | None:
    """`to` may be x² or √x. Then only y is found, as x could have either sign."""
    y, to, wanted = asked.letter("y"), asked.node("to"), asked.letter("wanted")
    before, after = _given(asked, "a", "b"), _given(asked, "c")
    if not y or not to or not wanted or len(before) != 2 or len(after) != 1:
        return None
    if not set(before) == {y, *tree.unknowns(to)} == {wanted, *after}:
        return None
    if wanted == y:
        first, second = evaluate(to, before), evaluate(to, after)
    else:
        first, second = before[y], after[y] if isinstance(to, tree.Variable) else None
    if not (first and second and isinstance(first, Fraction) and isinstance(second, Fraction)):
        return None
    return _scaled(asked, first, before[wanted], second, is_inverse=asked.phrase == "inverse")
