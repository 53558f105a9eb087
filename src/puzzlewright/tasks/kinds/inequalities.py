"""An inequality to solve, or the integers that satisfy it: `Solve 5 - 2x < 11`."""

import math
import operator
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby, pairwise
from typing import NamedTuple

from puzzlewright.cells.cell import Cell
from puzzlewright.cells.shapes import MOST_ITEMS, list_in, name_and_rest, sizes_of, split
from puzzlewright.maths import tree
from puzzlewright.maths.manner import Manner
from puzzlewright.maths.measures import with_letters
from puzzlewright.maths.polynomials import ratio_of, rational_roots
from puzzlewright.maths.tree import MINUS, Node, Operation, Relation, Variable, number_node
from puzzlewright.maths.undoing import method_for, missteps
from puzzlewright.maths.values import evaluate
from puzzlewright.tasks.algebra import Evaluated, joining_words, joint_in, values_of
from puzzlewright.tasks.asking import Asked
from puzzlewright.tasks.numbers import as_rounding
from puzzlewright.tasks.task import RIGHT, TOLERATED, UNFINISHED, WRONG, Slip, Task, Verdict

_HOLDS: dict[str, Callable[[Fraction, Fraction], bool]]
_HOLDS = {"<": operator.lt, ">": operator.gt, "≤": operator.le, "≥": operator.ge}


class _Set(NamedTuple):
    """Part of the number line."""

    ends: tuple[Fraction, ...]
    inside: tuple[bool, ...]
    """Below the first end, at it, between it and the next, and so on."""

    def has(self, value: Fraction) -> bool:
        return self.inside[sum((value >= it) + (value > it) for it in self.ends)]


def _set_where(holds: Callable[[Fraction], bool], ends: Sequence[Fraction]) -> _Set:
    """With only those ends at which something changes."""
    ordered = sorted(set(ends)) or [Fraction(0)]
    kept, inside = [], [holds(ordered[0] - 1)]
    for end, following in pairwise([*ordered, ordered[-1] + 2]):
        here = [holds(end), holds((end + following) / 2)]
        if here != [inside[-1]] * 2:
            kept.append(end)
            inside += here
    return _Set(tuple(kept), tuple(inside))


def _solved(node: Node, letter: str) -> _Set | None:
    if not isinstance(node, Relation) or not set(node.signs) <= set(_HOLDS):
        return None
    ends = []
    for left, right in pairwise(node.sides):
        ratio = ratio_of(Operation(left, MINUS, right)) if tree.unknowns(node) == {letter} else None
        roots = [rational_roots(it) for it in ratio] if ratio else [None]
        if None in roots:
            return None
        ends += [root for each in roots for root in each or ()]

    def holds(value: Fraction) -> bool:
        sides = [evaluate(it, {letter: value}) for it in node.sides]
        return all(
            left is not None and right is not None and _HOLDS[sign](Fraction(left), Fraction(right))
            for (left, right), sign in zip(pairwise(sides), node.signs, strict=True)
        )

    return _set_where(holds, ends)


def _joined(sets: Sequence[_Set], how: Callable[[Iterator[bool]], bool]) -> _Set:
    return _set_where(
        lambda it: how(each.has(it) for each in sets), [end for it in sets for end in it.ends]
    )


@dataclass(frozen=True)
class Inequality(Task):
    node: Relation
    letter: str
    solution: _Set
    is_asked: bool

    def _text(self, found: _Set, key: Cell, manner: Manner) -> str:
        ends = [None, *(manner.number(it) for it in found.ends), None]
        gap = "" if key.items and " " not in key.typed else " "
        less, more = ("<=", ">=") if "=" in key.typed else ("≤", "≥")
        texts = []
        for is_inside, run in groupby(range(len(found.inside)), found.inside.__getitem__):
            places = list(run)
            first, last = places[0], places[-1]
            low, high = ends[(first + 1) // 2], ends[last // 2 + 1]
            below = [less if last % 2 else "<", high] if high else []
            if low and high:
                words = [low, less if first % 2 else "<", self.letter, *below]
            else:
                words = [self.letter, *([more if first % 2 else ">", low] if low else below)]
            texts += [gap.join(words)] * is_inside
        return joint_in(key, "or").join(texts)

    def answer(self, key: Cell, manner: Manner) -> str:
        return self._text(self.solution, key, manner)

    def judge(self, given: Cell) -> Verdict | None:
        """Two parts may be joined loosely, by a comma or by either word."""
        nodes = _intervals(given, self.letter) or _statements(given, self.letter)
        snapped = [tree.rewritten(it, self._unrounded) for it in nodes]
        sets = [found for it in snapped if (found := _solved(it, self.letter))]
        if not sets or len(sets) < len(nodes):
            is_equation = name_and_rest(given)[0] == self.letter.lower() and sizes_of(
                [name_and_rest(given)[1]]
            )
            return WRONG if is_equation and self.is_asked else None
        if self.solution not in (_joined(sets, any), _joined(sets, all)):
            return WRONG
        if not all(Variable(self.letter) in tree.children(it) for it in nodes):
            return UNFINISHED
        return RIGHT if snapped == nodes else TOLERATED

    def _unrounded(self, part: Node) -> Node | None:
        if not isinstance(part, tree.Number) or not part.numeral.style.places:
            return None
        near = (
            abs(it) for it in self.solution.ends if as_rounding(abs(it), part.numeral) == TOLERATED
        )
        return next((number_node(it) for it in near if it != part.numeral.value), None)

    def slips(self, key: Cell, manner: Manner) -> Iterator[Slip]:
        if not _intervals(key, self.letter):
            yield from (Slip(rule, self._text(it, key, manner)) for rule, it in self._wrong_sets())

    def _wrong_sets(self) -> Iterator[tuple[str, _Set]]:
        ends, inside = self.solution
        if len(ends) == 1 or len(self.node.sides) == 2:
            yield (
                "inequality-reversed",
                _Set(ends, tuple(it == bool(at % 2) for at, it in enumerate(inside))),
            )
        for moved_rule, moved in self._wrong_ends():
            is_tidy = all(it.denominator <= max(end.denominator for end in ends) for it in moved)
            if is_tidy and len(set(moved)) == len(ends):
                yield moved_rule, _Set(tuple(sorted(moved)), inside)
        yield "end-mistaken", _Set(ends, tuple(it != bool(at % 2) for at, it in enumerate(inside)))
        negated = tuple(sorted(-it for it in ends))
        yield "sign-lost", _Set(negated, inside)
        if len(ends) == 1:
            yield "sign-lost", _Set(negated, inside[::-1])
        elif len(self.node.sides) == 2:
            yield "root-lost", _Set(ends[-1:], inside[-3:])

    def _wrong_ends(self) -> Iterator[tuple[str, list[Fraction]]]:
        """The same slip, made at each end."""
        methods = [method_for(self.letter, *sides) for sides in pairwise(self.node.sides)]
        slips = [list(missteps(*it)) for it in methods if it]
        for each in zip(*slips, strict=False):
            yield each[0][0], [value for _, value in values_of(each) if value is not None]


def _statements(cell: Cell, letter: str) -> list[Node]:
    """`x < 1 or x > 3`, `{x : x > 3}`."""
    idle = {*joining_words(), ":", "|", "∪", letter.lower()}
    nodes = [it.node for it in name_and_rest(cell)[1].items if it.word not in idle]
    return [with_letters(it) for it in nodes if it] if all(nodes) else []


def _intervals(cell: Cell, letter: str) -> list[Node]:
    """`[2, 5)`, `S = ]-∞; 3[`, `x ∈ (-∞, 1) ∪ (3, ∞)`."""
    items = cell.items[2:] if cell.words[1:2] in (("=",), ("∈",)) else cell.items
    nodes: list[Node] = []
    for is_union, group in groupby(items, lambda it: it.word == "∪"):
        first, *inner = each = list(group)
        if is_union:
            continue
        bounds = split(cell.of(inner[:-1]), (",", ";"))
        if (
            first.word not in ("(", "[", "]")
            or each[-1].word not in (")", "[", "]")
            or len(bounds) != 2
        ):
            return []
        low, high = ([it.node] if it.node else [] for it in bounds)
        if any(not it.node and it.words[-1] != "∞" for it in bounds):
            return []
        signs = ["≤" if first.word == "[" else "<"] * len(low) + [
            "≤" if each[-1].word == "]" else "<"
        ] * len(high)
        nodes.append(Relation((*low, Variable(letter), *high), tuple(signs)))
    return nodes


@dataclass(frozen=True)
class Integers(Task):
    values: list[int]

    def answer(self, key: Cell, manner: Manner) -> str:
        return _listed(self.values, key, manner)

    def judge(self, given: Cell) -> Verdict | None:
        sizes = sizes_of([name_and_rest(it)[1] for it in list_in(name_and_rest(given)[1])])
        return (RIGHT if set(sizes) == set(self.values) else WRONG) if sizes else None

    def slips(self, key: Cell, manner: Manner) -> Iterator[Slip]:
        low, high = self.values[0], self.values[-1]
        for first, last in ((-1, 0), (0, -1), (0, 1), (1, 0), (-1, -1), (1, 1)):
            if values := list(range(low + first, high + last + 1)):
                yield Slip("end-mistaken", _listed(values, key, manner))
        if low < 0 < high:
            yield Slip("zero-not-counted", _listed([it for it in self.values if it], key, manner))


def _listed(values: list[int], key: Cell, manner: Manner) -> str:
    text = joint_in(key).join(manner.number(Fraction(it)) for it in values)
    return f"{{{text}}}" if "{" in key.words else text


def recognise(asked: Asked) -> Task | None:
    maths = asked.slots["inequality"].maths
    node = maths and with_letters(maths.node)
    if not maths or not isinstance(node, Relation) or len(tree.unknowns(node)) != 1:
        return None
    (letter,) = tree.unknowns(node)
    solution = _solved(node, letter)
    if any(_solved(with_letters(it.node), letter) not in (None, solution) for it in maths.others):
        return None
    if not solution or not solution.ends or len(set(solution.inside[::2])) == 1:
        return None
    if asked.phrase == "maths" and list(filter(tree.unknowns, node.sides)) == [Variable(letter)]:
        return None  # It is solved already, so something else is wanted.
    if asked.phrase in ("solve", "maths"):
        return Inequality(node, letter, solution, asked.phrase == "solve")
    near = sorted({math.floor(end) + it for end in solution.ends for it in (-1, 0, 1)})
    inside = [it for it in near if solution.has(Fraction(it))]
    if not inside:
        return None
    if asked.phrase == "integers":
        if solution.inside[0] or solution.inside[-1] or inside[-1] - inside[0] >= MOST_ITEMS:
            return None
        return Integers(
            [it for it in range(inside[0], inside[-1] + 1) if solution.has(Fraction(it))]
        )
    at = 0 if asked.phrase == "least" else -1
    wrong = [("end-mistaken", Fraction(inside[at] + it)) for it in (1, -1)]
    return None if solution.inside[at] else Evaluated(value=Fraction(inside[at]), missteps=wrong)
