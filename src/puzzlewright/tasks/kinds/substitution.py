"""An expression or a formula, and values for its letters: `Find 3a + 2b when a = 4 and b = -1`."""

from fractions import Fraction

from puzzlewright.maths import tree
from puzzlewright.maths.polynomials import linear_solution
from puzzlewright.maths.tree import PI, Node, Relation, Variable, number_node, unknowns
from puzzlewright.maths.undoing import substituted
from puzzlewright.maths.values import evaluate
from puzzlewright.tasks.algebra import Evaluated, equations_in, readings_of, values_of
from puzzlewright.tasks.asking import Asked
from puzzlewright.tasks.substituting import missubstitutions

_NEAR_PI = (Fraction("3.14"), Fraction("3.142"), Fraction(22, 7))
_MOST_EQUATIONS = 8
_MOST_PARTS = 60


def recognise(asked: Asked) -> Evaluated | None:
    lists = [equations_in(asked.slots[it]) for it in ("given", "more") if it in asked.slots]
    readings = readings_of(asked.slots["wanted"])
    equations = [equation for each in lists for equation in each]
    if not readings and len(formula := equations_in(asked.slots["wanted"])) == 1:
        readings = [
            side
            for side in formula[0].sides[:1]
            if isinstance(side, Variable) and unknowns(formula[0].sides[1])
        ]
        equations += formula
    if not all(lists) or not readings or len(equations) > _MOST_EQUATIONS:
        return None
    parts = [part for it in (*equations, readings[0]) for part in tree.walk(it)]
    if any(isinstance(it, tree.Call) and it.name != "abs" for it in parts):
        return None  # An angle may be in degrees or in radians.
    node, values = readings[0], _values(equations)
    if not unknowns(node) or (value := evaluate(whole := substituted(node, values), {})) is None:
        return None
    for left, right in (it.sides for it in equations):
        if (
            isinstance(node, Variable)
            and node in (left, right)
            and unknowns(left)
            and unknowns(right)
        ):
            node = right if node == left else left
    also = [substituted(it, values) for it in readings[1:]]
    also += [substituted(whole, {PI: number_node(it)}) for it in _NEAR_PI if Variable(PI) in parts]
    wrong = values_of(missubstitutions(node, values))
    return Evaluated(value=value, form=asked.form, missteps=wrong, readings=also)


def _values(equations: list[Relation]) -> dict[str, Node]:
    """Nothing, unless each equation in turn gives one more letter."""
    values: dict[str, Node] = {}
    waiting = list(equations)
    while ready := next((it for it in waiting if len(unknowns(it) - set(values)) == 1), None):
        waiting.remove(ready)
        (letter,) = unknowns(ready) - set(values)
        known = substituted(ready, values)
        left, right = tree.children(known)
        if left == Variable(letter) and not unknowns(right):
            exact = evaluate(right, {}) if Variable(PI) not in tree.walk(right) else None
            values[letter] = (
                number_node(exact)
                if unknowns(ready.sides[1]) and isinstance(exact, Fraction)
                else right
            )
        elif (solution := linear_solution(known, letter)) is not None:
            values[letter] = number_node(solution)
        if letter not in values or len(list(tree.walk(values[letter]))) > _MOST_PARTS:
            return {}
    return {} if waiting else values
