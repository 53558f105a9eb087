"""A length, area, volume or angle of a figure, by the formulas in figures.toml."""

import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import replace
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import Any

from puzzlewright.cells.amounts import Amount
from puzzlewright.core.locales import words_of
from puzzlewright.maths import tree
from puzzlewright.maths.expressions import formula_of
from puzzlewright.maths.tree import PI, Node, Operation, number_node
from puzzlewright.maths.units import find_unit
from puzzlewright.maths.values import Value, evaluate
from puzzlewright.tasks.asking import Asked
from puzzlewright.tasks.labels import labelled
from puzzlewright.tasks.measured import Measured
from puzzlewright.tasks.stories import AMOUNT, LETTER, MATHS, NAME, STRANGE, Story, Token, story_of

_LETTERS = {"area": "A", "perimeter": "P", "circumference": "P", "volume": "V", "surface": "S"}
_LETTERS |= {"curved": "K", "section": "B", "arc": "L", "diagonal": "D", "radius": "r"}
_LETTERS |= {"diameter": "d", "height": "h", "base": "b", "slant": "s", "angle": "t", "pi": PI}
_LETTERS |= {"hypotenuse": "c", "opposite": "o", "adjacent": "j"}
_LABELS = {*_LETTERS, "side", "leg", "length", "width"}
_LINES = _LABELS - {"length", "width", "area", "perimeter", "volume", "surface", "section", "pi"}
_LINES -= {"height", "angle"}
_IN_A_SIZE = (AMOUNT, "and", "is", "link")
_POWERS = {"A": 2, "S": 2, "K": 2, "B": 2, "V": 3, "t": 0, PI: 0}
_LENGTHS = ("cm", "m", "mm", "km", "dm", "in", "ft", "yd", "mi")
_FOR_PI = ("3.14", "3.142", "3.1416", "3.14159", "22/7")
_SOLIDS = ("cube", "cuboid", "cylinder", "cone", "sphere")
_PAIRS = {
    ("prism", "rectangle"): "cuboid",
    ("prism", "triangle"): "wedge",
    ("right", "triangle"): "right",
    ("rectangle", "triangle"): "right",  # The French and Spanish for a right-angled one.
    ("circle", "sector"): "sector",
    ("regular", "triangle"): "regular",
}

_Point = Mapping[str, Node]


@cache
def _figures() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))


@cache
def _parsed(text: str) -> Node:
    formula = formula_of(text, "point")
    assert formula, text
    return formula.node


def _worked(formula: str, point: _Point) -> Value | None:
    def known(part: Node) -> Node | None:
        return point.get(part.name) if isinstance(part, tree.Variable) else None

    return evaluate(tree.rewritten(_parsed(formula), known), {})


def recognise(asked: Asked) -> Measured | None:
    story = story_of(asked.core, "figures")
    if story.has(MATHS) or not story.amounts or min(it.size for it in story.amounts) <= 0:
        return None
    givens, wanted = labelled(list(_tidied(story)), _LABELS, _suits)
    figure = _figure(story, {*wanted, *(label for label, _ in givens)})
    wanted = [it for it in wanted if it != "pi"]
    if len(wanted) > 1 and figure == "right":
        wanted = [it for it in wanted if it != "angle"]
    if not figure or len(wanted) != 1:
        return None
    length = _length_unit(story.amounts)
    sides = _figures()[figure].get("sides", "").split()
    if (point := _point(givens, sides, length)) is None:
        return None
    if figure == "regular":
        counts = [int(it) for it in story.terms if it.isdigit()]
        point["k"] = number_node(counts[0] if counts else 3)
    letter = "n" if wanted[0] in sides else _LETTERS.get(wanted[0], "")
    letter = "S" if letter == "A" and figure in _SOLIDS else letter
    if "d" in point and "r" not in point and letter != "r":
        point["r"] = Operation(tree.Bracketed(point.pop("d")), "÷", number_node(2))
    if not (task := figure_task(figure, letter, point, length)):
        return None
    unit = task.unit and (story.unit or asked.form.unit)
    if unit and task.in_unit(task.value, unit) is None:
        return None
    return replace(
        task,
        form=asked.form._replace(unit=unit),
        names_its_unit=bool(story.unit and unit),
        is_unsure=story.is_unsure,
    )


def figure_task(figure: str, letter: str, point: _Point, length: str) -> Measured | None:
    """To find one letter of figures.toml from others, whose lengths are all in this unit."""
    point = {name: tree.Bracketed(size) for name, size in point.items()}
    formulas: dict[str, str] = _figures()[figure]["formulas"]
    fitting = (
        (formula, slips)
        for whole, slips in formulas.items()
        for name, formula in [whole.split(" = ")]
        if name == letter and tree.unknowns(_parsed(formula)) == point.keys() - {PI}
    )
    formula, slips = next(fitting, ("", ""))
    if not formula or (value := _worked(formula, point)) is None or value <= 0:
        return None
    power = _POWERS.get(letter, 1)
    unit = (length and length + ("", "²", "³")[power - 1]) if power else "°"
    others = [_parsed(it) for it in (*_FOR_PI, PI)] if PI in formula else []
    also = (_worked(formula, {**point, PI: tree.Bracketed(it)}) for it in others)
    return Measured(
        value=value,
        unit=unit,
        mistakes=[
            (rule, _worked(slip, point))
            for rule, slip in (it.split(": ") for it in slips.split("; "))
        ],
        also=[it for it in also if it is not None],
        below=Fraction(90) if letter == "t" else None,
    )


def _tidied(story: Story) -> Iterator[Token]:
    """With one label for `the length of the radius`, and a label for each letter that has one."""
    tokens = [it._replace(term=_named(it, at, story)) for at, it in enumerate(story.tokens)]
    for at, token in enumerate(tokens):
        passed = ("link", "is", "filler") if token.term == "length" else ("link",)
        sides = (tokens[at + 1 :], tokens[:at][::-1])
        near = [next((it.term for it in side if it.term not in passed), "") for side in sides]
        subject = next((it.term for it in tokens[:at][::-1] if it.term not in _IN_A_SIZE), "")
        is_a_side = at and tokens[at - 1].amount and subject in ("side", "leg", "hypotenuse")
        is_spare = {
            "length": is_a_side or any(it in _LINES for it in near),
            "side": any(it in ("opposite", "adjacent") for it in near),
        }
        is_repeated = token.term in _LABELS and token.term == near[0]
        if not is_spare.get(token.term) and not is_repeated:
            yield token


def _named(token: Token, at: int, story: Story) -> str:
    """`r` is a radius. Where the right angle is at B, AB is a leg and AC the hypotenuse."""
    name = token.cell.line
    if name == PI:
        return "pi"
    if token.term == "longest":
        return "hypotenuse" if story.has("right") else STRANGE
    is_asked = token.term == LETTER and at in (0, len(story.tokens) - 1)
    is_asked = is_asked or (token.term == LETTER and story.tokens[at - 1].term == "ask")
    if token.term != NAME and not is_asked:
        return token.term
    corners = [it.cell.line for it in story.tokens[1:] if len(it.cell.line) == 1]
    corners = [it for it in corners if it.isupper()]
    if len(name) == 2 and name.isupper() and len(corners) == 1:
        return "leg" if corners[0] in name else "hypotenuse"
    letters: dict[str, str] = words_of("stories", story.language)["letters"]
    if story.has("right", "hypotenuse"):
        letters = letters | words_of("stories", story.language)["right-letters"]
    is_said = at and story.tokens[at - 1].term in _LABELS
    return LETTER if is_said else letters.get(name, LETTER)


def _suits(label: str, amount: Amount) -> bool:
    power = _POWERS.get(_LETTERS.get(label, ""), 1)
    dimension = (("m", power),) if power else (("°", 1),)
    return not amount.unit or amount.unit.dimension == dimension


def _figure(story: Story, labels: set[str]) -> str | None:
    names = tuple(sorted(_figures().keys() & set(story.terms)))
    has_corners = any(it.isdigit() for it in story.terms)
    if has_corners or names == ("regular",):
        return "regular" if has_corners and names == ("regular",) else None
    if labels & {"hypotenuse", "leg", "opposite", "adjacent"}:
        return "right" if set(names) <= {"right", "triangle", "rectangle"} else None
    if names == ("semicircle",) and "circumference" in labels:
        return None  # With or without its diameter?
    if "arc" in labels and names in ((), ("circle",)):
        return "sector"
    if not names and labels & {"radius", "diameter", "circumference"}:
        return "circle"
    return (
        names[0]
        if len(names) == 1
        else _PAIRS.get((names[0], names[1]))
        if len(names) == 2
        else None
    )


def _length_unit(amounts: list[Amount]) -> str:
    """The first that the question uses. For an area, it is the unit of the square's side."""
    units = [it.unit for it in amounts if it.unit and it.unit.dimension[:1] != (("°", 1),)]
    fitting = (
        name
        for unit in units
        for name in _LENGTHS
        for power in ("", "²", "³")
        if find_unit(name + power) == unit
    )
    return next(fitting, "m" if units else "")


def _point(
    givens: list[tuple[str, Amount]], sides: list[str], length: str
) -> dict[str, Node] | None:
    point: dict[str, Node] = {}
    spare, scale = list("xyz"), find_unit(length)
    for label, amount in givens:
        label = label or ("angle" if amount.unit == find_unit("°") else "")
        if label in sides or (sides and not label):
            letter = spare.pop(0) if spare else ""
        else:
            letter = _LETTERS.get(label, "")
        if not letter or letter in point or not _suits(label, amount):
            return None
        size = amount.node or number_node(Fraction(amount.size))
        if amount.unit and scale and letter != "t":
            factor = amount.unit.factor / scale.factor ** _POWERS.get(letter, 1)
            size = Operation(tree.Bracketed(size), "×", number_node(factor))
        point[letter] = size
    return point
