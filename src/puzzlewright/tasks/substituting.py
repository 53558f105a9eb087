"""An expression and its letters' values -> the sums that a pupil works by mistake."""

from collections.abc import Iterator, Mapping

from puzzlewright.maths import tree
from puzzlewright.maths.tree import MINUS, Node, Number, Operation, Signed, Variable
from puzzlewright.maths.undoing import substituted
from puzzlewright.maths.values import value_of
from puzzlewright.tasks.misreadings import misreadings


def missubstitutions(node: Node, values: Mapping[str, Node]) -> Iterator[tuple[str, Node]]:
    """Each rule's name, with each tree that it gives."""
    sizes = {name: value_of(value) or 0 for name, value in values.items()}

    def negative_squared(part: Node) -> Node | None:
        match part:
            case Operation(Variable(name), "^", _) if sizes.get(name, 0) < 0:
                return Signed(MINUS, part)
        return None

    def coefficient_raised(part: Node) -> Node | None:
        match part:
            case Operation(size, "", Operation(Variable() as base, "^", index)):
                return Operation(Operation(size, "×", base), "^", index)
        return None

    def digits_joined(part: Node) -> Node | None:
        match part:
            case Operation(Number() | Variable() as left, "", Variable(name)):
                first, last = value_of(substituted(left, values)), sizes.get(name)
                if first in range(1, 10) and last in range(10):
                    return tree.number_node(10 * (first or 0) + (last or 0))
        return None

    def product_as_sum(part: Node) -> Node | None:
        match part:
            case Operation(left, "", right):
                return Operation(left, "+", right)
        return None

    for rule, change in (
        ("negative-squared", negative_squared),
        ("coefficient-raised", coefficient_raised),
        ("digits-joined", digits_joined),
        ("product-as-sum", product_as_sum),
    ):
        yield rule, substituted(tree.rewritten(node, change), values)
    for name in (name for name, size in sizes.items() if size < 0):
        yield "sign-lost", substituted(node, {**values, name: Signed(MINUS, values[name])})
    yield from misreadings(substituted(node, values))
    if len(names := sorted(tree.unknowns(node) & set(values))) == 2:
        yield (
            "values-swapped",
            substituted(node, {names[0]: values[names[1]], names[1]: values[names[0]]}),
        )
