"""What the kinds of algebra share: cells read as expressions, equations and points, and judged."""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from string import ascii_lowercase

from puzzlewright.cells.cell import Cell
from puzzlewright.cells.shapes import bracketed_in, name_and_rest, sizes_of
from puzzlewright.core.locales import entries, in_any_language, words_of
from puzzlewright.maths import tree
from puzzlewright.maths.manner import Manner
from puzzlewright.maths.measures import with_letters
from puzzlewright.maths.numerals import nearest
from puzzlewright.maths.tree import Node, Operation, Relation, unknowns
from puzzlewright.maths.values import equivalent, evaluate
from puzzlewright.maths.writing import expression_text
from puzzlewright.tasks.forms import ANY_FORM, Form
from puzzlewright.tasks.numbers import NumberTask, Worked, amount_given
from puzzlewright.tasks.task import RIGHT, TOLERATED, WRONG, Slip, Task, Verdict

Point = tuple[Fraction, ...]
_MOST_LONGER = 3
_LARGEST_SQUARE = 10**12


def readings_of(cell: Cell) -> list[Node]:
    """An expression as algebra: as it is typed first, then as it may have been meant."""
    if not cell.maths and cell.line.isalpha() and len(cell.line) <= 3 and cell.line.isascii():
        return [with_letters(tree.Measure(tree.number_node(1), cell.line))]
    if not cell.maths or isinstance(cell.maths.node, tree.Relation | tree.Grid | tree.Run):
        return []
    nodes = [cell.maths.node, *(it.node for it in cell.maths.others)]
    nodes += {tree.rewritten(nodes[0], _unrounded)} - {nodes[0]}
    return [with_letters(node) for node in nodes]


def _unrounded(node: Node) -> Node | None:
    """The 0.33 of 0.33x may stand for a third."""
    if not isinstance(node, tree.Number) or node.numeral.style.places < 2:
        return None
    value, step = node.numeral.value, node.numeral.step
    near = (nearest(value, Fraction(1, bottom)) for bottom in (3, 6, 7, 9))
    return next((tree.number_node(it) for it in near if it != value == nearest(it, step)), None)


def last_side(cell: Cell) -> Cell:
    """Without whatever names it: `y =`, `f'(x) =`, `dy/dx =`."""
    match cell.items[-1:]:
        case (item,) if isinstance(item.node, Relation) and set(item.node.signs) == {"="}:
            is_only_one = sum(isinstance(it, Relation) for it in cell.nodes) == 1
            return cell.of([item.side(item.node.sides[-1])]) if is_only_one else cell
    return cell.of(cell.items[-1:]) if cell.words[-2:-1] == ("=",) else cell


def named_like(key: Cell, text: str, name: str = "") -> str:
    """With whatever names the key, or with this name if there is no key."""
    before, equals, after = key.typed.rpartition("=")
    if not key.items:
        return f"{name} = {text}" if name else text
    return before + equals + " " * bool(equals and after.startswith(" ")) + text


def joining_words() -> set[str]:
    return {*",;.{}", *in_any_language("maths", "and"), *in_any_language("maths", "or")}


def joint_in(key: Cell, usual: str = "") -> str:
    """What parts the key's own items; or else the language's `and` or `or`, or a comma."""
    words = joining_words() - {*".{}"}
    found = (it.word for it in key.items if it.word in words and not it.node)
    comma = ";" if key.notation.decimal == "comma" else ","
    word = next(found, "") or (
        entries(words_of("maths", key.notation.language)[usual])[0] if usual else comma
    )
    return f"{word} " if word in ",;" else f" {word} "


def equations_in(cell: Cell) -> list[Relation]:
    """Parted by words, commas or lines, or in LaTeX's rows. None, if it holds anything else."""
    joining = joining_words()
    nodes = [it.node for it in cell.items if it.word not in joining]
    found = [each for node in nodes for each in _equations(node)]
    equations = [it for it in found if isinstance(it, Relation) and it.signs == ("=",)]
    if len(equations) < len(found):
        return []
    return [Relation(tuple(map(with_letters, it.sides)), it.signs) for it in equations]


def _equations(node: Node | None) -> Iterator[Node | None]:
    match node:
        case tree.Grid(rows):
            for row in rows:
                yield from _equations(_along(row))
        case Relation(
            (first, Operation(value, "", tree.Variable() as name, " "), *rest), signs
        ) if rest:
            yield Relation((first, value), signs[:1])  # x=3 y=1
            yield from _equations(Relation((name, *rest), signs[1:]))
        case _:
            yield node


def _along(row: Sequence[Node]) -> Node | None:
    match [part for entry in row for part in _parts(entry) if part != tree.Word(",")]:
        case [only]:
            return only
        case [left, tree.Word(sign), right] if sign.strip() == "=":
            return Relation((left, right), ("=",))
    return None


def _parts(node: Node) -> Sequence[Node]:
    return node.items if isinstance(node, tree.Run) else [node]


def spelling_of(node: Node) -> str:
    """Its letters and digits in order, however they are set: `d2ydx2` for d²y/dx²."""
    return "".join(
        it.name
        if isinstance(it, tree.Variable)
        else it.text
        if isinstance(it, tree.Word)
        else it.typed
        for it in tree.walk(node)
        if isinstance(it, tree.Variable | tree.Word | tree.Number)
    ).replace(" ", "")


def spelling_in(cell: Cell) -> str:
    """The same of a cell, which may have been read as words: `dy/dx`, `n-th`."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", cell.line)))


def without_set(cell: Cell) -> Cell:
    """Without the `S =` of `S = {2; 3}`."""
    return cell.of(cell.items[2:]) if cell.words[1:3] == ("=", "{") else cell


def points_in(cell: Cell) -> list[Point]:
    """`(1, 2) and (3, 8)`, `A(1 | 2), B = (3 | 8)`. None, if it holds anything else."""
    points, start, joining = [], None, joining_words()
    for at, item in enumerate(cell.items):
        if start is None and item.word == "(":
            start = at
        elif start is not None and item.word == ")":
            points.append(tuple(sizes_of(bracketed_in(cell.of(cell.items[start : at + 1])))))
            start = None
        elif start is None and item.word not in {"=", *joining, *ascii_lowercase}:
            return []
    return points if start is None and all(len(it) == 2 for it in points) else []


def point_text(point: Point, key: Cell, manner: Manner) -> str:
    """With the key's name for it, and with what parts the key's own coordinates."""
    usual = "; " if manner.decimal == "comma" else ", "
    between = next((it for it in (" | ", "|", " ; ", "; ", ";", ", ") if it in key.typed), usual)
    name = key.typed.partition("(")[0] if "(" in key.typed else ""
    return f"{name}({between.join(map(manner.number, point))})"


def judge_numbers(
    values: Sequence[Fraction], given: Sequence[Cell], form: Form = ANY_FORM
) -> Verdict | None:
    """Each in its turn. The least right of them is the verdict on all."""
    if len(given) != len(values):
        return None
    pairs = zip(values, given, strict=True)
    verdicts = [NumberTask(value=value, form=form).judge(cell) for value, cell in pairs]
    if None in verdicts:
        return None
    order = ("wrong", "doubtful", "unfinished", "tolerated", "right")
    return min(filter(None, verdicts), key=lambda it: order.index(it.kind))


def judge_expression(nodes: Sequence[Node], given: Sequence[Node]) -> Verdict | None:
    """Each side's first reading is its own. One in other letters may answer something else."""
    if not given:
        return None
    verdicts = [equivalent(one, other) for one in nodes for other in given]
    if True in verdicts:
        return RIGHT if verdicts[0] else TOLERATED
    is_foreign = unknowns(given[0]) - unknowns(nodes[0]) - {"x"}
    return None if verdicts[0] is None or is_foreign else WRONG


@dataclass(frozen=True, kw_only=True)
class Evaluated(Worked):
    """A number that algebra gives. It may be named, as in `f(3) = 10`."""

    readings: Sequence[Node] = ()
    """Other fair ones of the question."""

    def answer(self, key: Cell, manner: Manner) -> str | None:
        """A fraction, unless something calls for a decimal."""
        if isinstance(self.value, Fraction) and not key.items and self.form == ANY_FORM:
            return manner.number(self.value)
        return super().answer(key, manner)

    def judge(self, given: Cell) -> Verdict | None:
        given = given if name_and_rest(given)[0] else last_side(given)
        verdict = super().judge(given)
        values = [] if verdict and verdict.is_right else [evaluate(it, {}) for it in self.readings]
        others = (
            NumberTask(value=it, form=self.form).judge(given) for it in values if it is not None
        )
        return TOLERATED if any(it and it.is_right for it in others) else verdict


@dataclass(frozen=True)
class Formula(Task):
    """An expression, which may be written in any way."""

    node: Node
    name: str = ""
    wrong: Sequence[tuple[str, Node]] = ()
    also: Sequence[Node] = ()

    def _text(self, node: Node, key: Cell, manner: Manner) -> str | None:
        text = expression_text(
            node, manner, keeps_brackets="(" in last_side(key).line or not key.items
        )
        return text and named_like(key, text, self.name)

    def answer(self, key: Cell, manner: Manner) -> str | None:
        return self._text(self.node, key, manner)

    def judge(self, given: Cell) -> Verdict | None:
        return judge_expression([self.node, *self.also], readings_of(last_side(given)))

    def slips(self, key: Cell, manner: Manner) -> Iterator[Slip]:
        """One that is far longer than the answer would give itself away."""
        most = len(self.answer(key, manner) or "") + _MOST_LONGER
        texts = (
            (rule, self._text(node, key, manner)) for rule, node in self.wrong if unknowns(node)
        )
        return (Slip(rule, text) for rule, text in texts if text and len(text) <= most)


@dataclass(frozen=True)
class Place(Task):
    """A point, by its coordinates."""

    point: Point
    wrong: Sequence[tuple[str, Point]] = ()

    def answer(self, key: Cell, manner: Manner) -> str:
        return point_text(self.point, key, manner)

    def judge(self, given: Cell) -> Verdict | None:
        return judge_numbers(self.point, bracketed_in(name_and_rest(given)[1]))

    def slips(self, key: Cell, manner: Manner) -> Iterator[Slip]:
        return (Slip(rule, point_text(point, key, manner)) for rule, point in self.wrong)


def values_of(trees: Iterable[tuple[str, Node]]) -> list[tuple[str, Fraction | None]]:
    values = ((rule, evaluate(node, {})) for rule, node in trees)
    return [(rule, value) for rule, value in values if isinstance(value, Fraction)]


@dataclass(frozen=True, kw_only=True)
class _Length(Evaluated):
    squares: Sequence[tuple[str, Fraction]]
    """Of wrong lengths."""

    def slips(self, key: Cell, manner: Manner) -> Iterator[Slip]:
        """Beside a surd, they are surds."""
        for rule, square in (it for it in self.squares if it[1] > 0):
            root = Fraction(evaluate(tree.Root(2, tree.number_node(square)), {}) or 0)
            model = amount_given(key)
            if not model or not model.numeral:
                yield Slip(rule, named_like(key, manner.surd(square)))
            elif model.numeral.style.places or root**2 == square:
                yield Slip(rule, nearest(root, model.numeral.step))


def length_of(steps: Sequence[Fraction], form: Form) -> Task | None:
    """Of a vector, or from one point to another."""
    square = sum((it**2 for it in steps), Fraction(0))
    value = evaluate(tree.Root(2, tree.number_node(square)), {})
    if value is None or square.numerator * square.denominator > _LARGEST_SQUARE:
        return None
    squares = [
        ("steps-added", sum(map(abs, steps), Fraction(0)) ** 2),
        ("step-short", square**2),
        ("negative-squared", abs(square - 2 * steps[0] ** 2)),
        ("power-as-product", 2 * sum(map(abs, steps), Fraction(0))),
    ]
    return _Length(value=value, form=form, squares=squares)
