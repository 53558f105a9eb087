"""A formula, and a table of its values with one to fill in."""

from puzzlewright.maths import tree
from puzzlewright.maths.tree import Grid, Relation, Variable
from puzzlewright.maths.undoing import substituted
from puzzlewright.maths.values import evaluate
from puzzlewright.tasks.algebra import Evaluated, values_of
from puzzlewright.tasks.asking import Asked
from puzzlewright.tasks.substituting import missubstitutions


def recognise(asked: Asked) -> Evaluated | None:
    parts = asked.core.nodes
    match [it for it in parts if isinstance(it, Grid)], [*filter(_is_formula, parts)]:
        case [Grid(((Variable(letter), *given), (subject, *found)))], [Relation((left, formula))]:
            gaps = [at for at, it in enumerate(found) if isinstance(it, tree.Blank)]
        case _:
            return None
    if left != subject or len(gaps) != 1 or not tree.is_plain_number(given[gaps[0]]):
        return None
    values = {letter: given[gaps[0]]}
    if any(isinstance(it, tree.Call) for it in tree.walk(formula)):
        return None  # An angle may be in degrees or in radians.
    if (value := evaluate(substituted(formula, values), {})) is None:
        return None
    return Evaluated(
        value=value, form=asked.form, missteps=values_of(missubstitutions(formula, values))
    )


def _is_formula(node: tree.Node) -> bool:
    return isinstance(node, Relation) and node.signs == ("=",)
