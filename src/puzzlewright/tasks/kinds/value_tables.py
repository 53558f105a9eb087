"""A formula, and a table of its values with one to fill in."""

from puzzlewright.maths import tree
from puzzlewright.maths.polynomials import linear_solution
from puzzlewright.maths.tree import Grid, Relation, Variable
from puzzlewright.maths.undoing import substituted
from puzzlewright.maths.values import evaluate
from puzzlewright.tasks.algebra import Evaluated, values_of
from puzzlewright.tasks.asking import Asked
from puzzlewright.tasks.kinds.equations import equation_of
from puzzlewright.tasks.substituting import missubstitutions
from puzzlewright.tasks.task import Task


def recognise(asked: Asked) -> Task | None:
    parts = asked.core.nodes
    match [it for it in parts if isinstance(it, Grid)], [*filter(_is_formula, parts)]:
        case [Grid(((Variable(one), *top), (Variable(other), *bottom)))], [Relation(sides)]:
            columns = [{one: a, other: b} for a, b in zip(top, bottom, strict=False)]
        case _:
            return None
    gaps = [(name, it) for it in columns for name in it if isinstance(it[name], tree.Blank)]
    if len(gaps) != 1 or {one, other} != tree.unknowns(whole := Relation(sides, ("=",))):
        return None
    if any(isinstance(it, tree.Call) for it in tree.walk(whole)):
        return None  # An angle may be in degrees or in radians.
    wanted, column = gaps[0]
    values = {name: it for name, it in column.items() if name != wanted}
    if not all(map(tree.is_plain_number, values.values())):
        return None
    if sides[0] != Variable(wanted) or wanted in tree.unknowns(sides[1]):
        known = Relation(tuple(substituted(it, values) for it in sides), ("=",))
        is_linear = linear_solution(known, wanted) is not None
        return equation_of(known, is_asked=True) if is_linear else None
    if (value := evaluate(substituted(sides[1], values), {})) is None:
        return None
    return Evaluated(
        value=value, form=asked.form, missteps=values_of(missubstitutions(sides[1], values))
    )


def _is_formula(node: tree.Node) -> bool:
    return isinstance(node, Relation) and node.signs == ("=",)
