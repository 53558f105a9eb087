"""An angle fact: what is left of a line, a turn or a polygon, and a polygon's own angles."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from puzzlewright.maths import tree
from puzzlewright.maths.values import evaluate
from puzzlewright.tasks.asking import Asked
from puzzlewright.tasks.measured import Measured, Slips
from puzzlewright.tasks.stories import AMOUNT, LETTER, MATHS, NAME, Story, counted_in, story_of

_RIGHT, _LINE, _TURN = Fraction(90), Fraction(180), Fraction(360)
_TOTALS = {"right": _RIGHT, "complement": _RIGHT, "line": _LINE, "supplement": _LINE}
_TOTALS |= {"turn": _TURN, "circle": _TURN}
_NUMBERS = {"two": 2, "three": 3, "four": 4}


def recognise(asked: Asked) -> Measured | None:
    story = story_of(asked.core, "angles")
    counts = [Fraction(it) for it in story.terms if it.isdigit()]
    angles = []
    bare = story.without("link", "filler").tokens
    for at, token in enumerate(bare):
        if not token.amount:
            continue
        if not token.amount.unit and [it.term for it in bare[at + 1 : at + 2]] == ["sides"]:
            counts.append(Fraction(token.amount.size))
        else:
            size = Fraction(token.amount.size)
            angles.append(counted_in(token.amount, "°") if token.amount.unit else size)
    known = [it for it in angles if it and it > 0]
    if len(set(counts)) > 1 or known != angles or any(it < 3 or it % 1 for it in counts):
        return None
    if story.unit and story.unit.startswith("rad"):
        return None
    count = counts[0] if counts else None
    task = _missing(story, count, known) if known or story.has(MATHS) else _fact(story, count)
    # The complement of a bare 30 may be 70, and of 0.3 may be 0.7.
    is_bare = {it.term for it in story.without("link", "ask", "stop").tokens} == {
        "complement",
        AMOUNT,
    }
    is_unsure = story.is_unsure or (is_bare and not story.amounts[0].unit)
    return task and replace(task, form=asked.form, is_unsure=task.is_unsure or is_unsure)


def _degrees(value: Fraction, slips: Slips, below: Fraction | None = None) -> Measured | None:
    return Measured(value=value, unit="°", mistakes=slips, below=below) if value > 0 else None


def _said(story: Story) -> set[Fraction]:
    """The `two` of `two angles`."""
    return {Fraction(_NUMBERS[it]) for it in story.terms if it in _NUMBERS}


def _fact(story: Story, count: Fraction | None) -> Measured | None:
    """The sum of some angles, or each angle of a regular polygon."""
    totals = {_TOTALS[it] for it in story.terms if it in _TOTALS}
    usual = [("wrong-total", it) for it in (_LINE, _TURN, _RIGHT, 3 * _RIGHT)]
    if (story.has("sides") and not story.amounts) or story.has("other") or _said(story) - {count}:
        return None
    if not count:
        is_asked = story.has("sum", "degrees") and len(totals) == 1
        return _degrees(totals.pop(), usual) if is_asked else None
    inside = (count - 2) * _LINE
    miscounted = [(count - it) * _LINE for it in (0, 1, 3)]
    if totals or (story.has("exterior") and story.has("interior")):
        return None
    if story.has("sum") or (story.has("degrees") and not story.has("regular", "each")):
        if story.has("exterior"):
            return _degrees(_TURN, [("interior-and-exterior", inside), *usual])
        slips = [("triangles-miscounted", it) for it in miscounted]
        return _degrees(inside, [*slips, ("interior-and-exterior", _TURN), *usual])
    if not story.has("regular"):
        return None
    if story.has("exterior"):
        slips = [("interior-and-exterior", inside / count), ("wrong-total", _LINE / count)]
        slips += [("side-missed", _TURN / (count + it)) for it in (-1, 1, -2)]
        return _degrees(_TURN / count, slips, _LINE)
    slips = [("interior-and-exterior", _TURN / count)]
    slips += [("triangles-miscounted", it / count) for it in miscounted[1:]]
    return _degrees(inside / count, [*slips, ("wrong-total", _LINE / count)], _LINE)


def _missing(story: Story, count: Fraction | None, known: list[Fraction]) -> Measured | None:
    if story.has("sides") and not count:
        return _sides(story, known)
    if story.has("sum", "circle") or max(map(story.terms.count, ("complement", "supplement"))) > 1:
        return None
    totals = [_TOTALS[it] for it in dict.fromkeys(story.terms) if it in _TOTALS]
    if count == 3 and totals == [_RIGHT]:
        totals, known = [], known if _RIGHT in known else [*known, _RIGHT]
    if story.has("exterior", "regular") or len(totals) + bool(count) != 1:
        return None
    total = (count - 2) * _LINE if count else totals[0]
    if story.has("isosceles"):
        return _isosceles(story, known) if count == 3 else None
    if not (unknown := _unknown(story)):
        return None
    times, spare, parts = unknown
    if (count and len(known) + parts != count) or _said(story) - {len(known), len(known) + parts}:
        return None
    return missing_angle(total, known, times, spare)


def missing_angle(
    total: Fraction,
    known: Sequence[Fraction],
    times: Fraction = Fraction(1),
    spare: Fraction = Fraction(0),
) -> Measured | None:
    """The x for which the known angles and `times` × x + `spare` make the total."""
    given = sum(known) + spare
    slips: list[tuple[str, Fraction]] = [
        ("wrong-total", (it - given) / times) for it in (_LINE, _TURN, _RIGHT) if it != total
    ]
    slips += [("step-short", given if times == 1 else total - given)]
    slips += [("angle-missed", (total - given + it) / times) for it in known if len(known) > 1]
    slips += [("lost-exchange", (total - given + it) / times) for it in (10, -10)]
    return _degrees((total - given) / times, slips, _TURN)


def _unknown(story: Story) -> tuple[Fraction, Fraction, int] | None:
    """What the angles that hold a letter add up to, as ax + b, and how many they are."""
    nodes = []
    bare = story.without("link", "filler").tokens
    for at, token in enumerate(bare):
        is_listed = any(it.term == "and" for it in bare[max(at - 1, 0) : at + 2])
        is_asked = at == 0 or any(it.term == "ask" for it in bare[max(at - 3, 0) : at])
        is_an_angle = token.term == MATHS or (token.term == LETTER and token.cell.line.islower())
        if (
            is_an_angle
            and token.cell.node
            and ((is_listed and not is_asked) or token.term == MATHS)
        ):
            node = token.cell.node
            nodes.append(node.body if isinstance(node, tree.Measure) else node)
    names = {name for node in nodes for name in tree.unknowns(node)}
    if not nodes:
        return Fraction(1), Fraction(0), 1
    is_wanted = any(it.cell.line in names for it in (bare[0], bare[-1]))
    if len(names) != 1 or (story.has(MATHS, NAME) and len(nodes) > 1 and not is_wanted):
        return None
    values = [[evaluate(it, dict.fromkeys(names, Fraction(x))) for it in nodes] for x in range(3)]
    if any(not isinstance(it, Fraction) for row in values for it in row):
        return None
    first, second, third = (sum((Fraction(it or 0) for it in row), Fraction(0)) for row in values)
    is_linear = second - first == third - second > 0
    is_plain = is_wanted or (len(nodes) == 1 and first == 0 and second == 1)
    return (second - first, first, len(nodes)) if is_linear and is_plain else None


def _sides(story: Story, known: list[Fraction]) -> Measured | None:
    """How many a regular polygon has, from one of its angles."""
    if len(known) != 1 or story.has("exterior") == story.has("interior") or known[0] >= _LINE:
        return None
    outside = known[0] if story.has("exterior") else _LINE - known[0]
    slips = [("wrong-total", _LINE / outside), ("interior-and-exterior", _TURN / (_LINE - outside))]
    slips += [("triangles-miscounted", _TURN / outside + it) for it in (2, -2)]
    if story.has("sum") or _TURN % outside:
        return None
    whole = [it for it in slips if not it[1] % 1]
    return Measured(value=_TURN / outside, mistakes=whole, above=Fraction(2))


def _isosceles(story: Story, known: list[Fraction]) -> Measured | None:
    """The angle that is given is named nearest to its size."""
    at = next(at for at, it in enumerate(story.tokens) if it.amount) if known else 0
    named = [
        (abs(at - place), it) for place, it in enumerate(story.terms) if it in ("apex", "base")
    ]
    if len(known) != 1 or {it for _, it in named} != {"apex", "base"}:
        return None
    apex, base = _LINE - 2 * known[0], (_LINE - known[0]) / 2
    slips = [("step-short", _LINE - known[0]), ("wrong-equal-angles", known[0])]
    slips += [("wrong-equal-angles", it) for it in (apex, base)]
    return _degrees(base if min(named)[1] == "apex" else apex, slips, _LINE)
