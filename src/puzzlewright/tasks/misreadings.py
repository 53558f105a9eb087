"""A tree -> the trees that a pupil works out instead, with one step misunderstood.

Each serves a sum, an expression and an equation alike.
"""

from collections.abc import Callable, Iterator
from functools import partial, reduce

from msgspec.structs import replace

from puzzlewright.maths import tree
from puzzlewright.maths.tree import MINUS, Bracketed, Node, Number, Operation, Signed
from puzzlewright.maths.values import value_of

Misreading = Callable[[Node], Iterator[Node]]

_TIMES = ("×", tree.BESIDE)
_OPPOSITE = {"+": MINUS, MINUS: "+"}
_DIVIDE = ("÷", tree.OVER)


def misreadings(node: Node) -> Iterator[tuple[str, Node]]:
    """Each rule's name, with each tree that it gives."""
    if all_added := _signs_ignored(node):
        yield "signs-ignored", all_added
    for rule, misreading in _RULES.items():
        yield from ((rule, it) for it in _misread(node, misreading))


def _misread(node: Node, misreading: Misreading) -> Iterator[Node]:
    """The whole tree, with the misreading made at each one place where it can be."""
    yield from misreading(node)
    match node:
        case tree.Relation((left, right)):
            yield from (replace(node, sides=(it, right)) for it in _misread(left, misreading))
            yield from (replace(node, sides=(left, it)) for it in _misread(right, misreading))
        case Signed(_, body) | Bracketed(body) | tree.Root(_, body):
            yield from (replace(node, body=each) for each in _misread(body, misreading))
        case Operation(left, _, right):
            yield from (replace(node, left=each) for each in _misread(left, misreading))
            yield from (replace(node, right=each) for each in _misread(right, misreading))


def _sum_in(node: Node) -> Operation | None:
    inner = tree.unbracketed(node) if isinstance(node, Bracketed) else None
    return inner if isinstance(inner, Operation) and inner.sign in _OPPOSITE else None


def _is_negative(node: Node) -> bool:
    return isinstance(inner := tree.unbracketed(node), Signed) and inner.sign == MINUS


def _sign_rule(node: Node) -> Iterator[Node]:
    """−3 × −4 -> −12. 5 − (−2) -> 3. −6 − 5 -> −1 and 11."""
    if not isinstance(node, Operation):
        return
    left, sign, right = node.left, node.sign, node.right
    if sign in _OPPOSITE:
        if _is_negative(right) or (_is_negative(left) and value_of(node) is not None):
            yield Operation(left, _OPPOSITE[sign], right)
        if _is_negative(left) and value_of(node) is not None:
            yield Operation(Signed(MINUS, left), _OPPOSITE[sign], right)
            yield Signed(MINUS, Operation(Signed(MINUS, left), sign, right))
            yield Operation(Signed(MINUS, left), sign, right)
    elif _is_negative(left) or (sign != "^" and _is_negative(right)):
        yield Signed(MINUS, node)


def _signs_ignored(node: Node) -> Node | None:
    """6x − 2y − x + 3y -> 7x + 5y."""
    terms = tree.terms_of(node)
    if len(terms) < 3 or not tree.unknowns(node) or not all(map(_is_a_term, terms)):
        return None
    return reduce(lambda total, term: Operation(total, "+", term), terms)


def _is_a_term(node: Node) -> bool:
    return isinstance(node, Number) or bool(_as_term(node))


def _first_term_divided(node: Node) -> Iterator[Node]:
    """(6x + 9)/3 -> 2x + 9 and 6x + 3."""
    match node:
        case Operation(top, "/" | "÷", Number() as bottom) if tree.unknowns(top):
            inner = tree.unbracketed(top)
            if isinstance(inner, Operation) and inner.sign in _OPPOSITE:
                yield replace(inner, left=Operation(inner.left, "÷", bottom))
                yield replace(inner, right=Operation(inner.right, "÷", bottom))


def _sign_in_bracket(node: Node) -> Iterator[Node]:
    """−2(x − 4) -> −2x − 8, and 5 − (x + 1) -> 5 − x + 1."""
    match node:
        case Signed("−", body) if wrong := _with_inner_sign_changed(body):
            yield replace(node, body=wrong)
        case Operation(_, "−", body) if wrong := _with_inner_sign_changed(body):
            yield replace(node, right=wrong)


def _with_inner_sign_changed(node: Node) -> Node | None:
    """For a bracket, or a product that ends in one."""
    product = node if isinstance(node, Operation) and node.sign in _TIMES else None
    if not (inner := _sum_in(product.right if product else node)):
        return None
    changed = Bracketed(replace(inner, sign=_OPPOSITE[inner.sign]))
    return replace(product, right=changed) if product else changed


def _first_term_only(node: Node) -> Iterator[Node]:
    """3(x + 2) -> 3x + 2, and −3(x + 2) -> −3x + 2."""
    negated = node.body if isinstance(node, Signed) and node.sign == MINUS else None
    match negated or node:
        case Operation(outside, "", bracket) if not _sum_in(outside):
            if inner := _sum_in(bracket):
                first = Operation(outside, "×", inner.left)
                yield replace(inner, left=Signed(MINUS, first) if negated else first)


def _last_term_only(node: Node) -> Iterator[Node]:
    """3(x + 2) -> x + 6."""
    match node:
        case Operation(Number() as outside, "", bracket) if inner := _sum_in(bracket):
            yield replace(inner, right=Operation(outside, "×", inner.right))


def _added_not_multiplied(node: Node) -> Iterator[Node]:
    """3(x + 2) -> 3x + 5."""
    match node:
        case Operation(Number() as outside, "", bracket) if inner := _sum_in(bracket):
            first, last = Operation(outside, "×", inner.left), Operation(outside, "+", inner.right)
            yield Operation(first, inner.sign, last)


def _power_last(node: Node) -> Iterator[Node]:
    """3 × 4² -> 144."""
    match node:
        case Operation(Number() as factor, "×", Operation(Number() as base, "^", index)):
            yield Operation(Operation(factor, "×", base), "^", index)


def _middle_terms_lost(node: Node) -> Iterator[Node]:
    """(x + 2)(x + 3) -> x² + 6."""
    match node:
        case Operation(left, "", right) if (first := _sum_in(left)) and (second := _sum_in(right)):
            sign = "+" if first.sign == second.sign else MINUS
            squares = Operation(first.left, "×", second.left)
            yield Operation(squares, sign, Operation(first.right, "×", second.right))


def _each_term_squared(node: Node) -> Iterator[Node]:
    """(a + b)² -> a² + b², and (a − b)² -> a² + b² and a² − b²."""
    match node:
        case Operation(base, "^", index) if inner := _sum_in(base):
            left, right = Operation(inner.left, "^", index), Operation(inner.right, "^", index)
            yield from (Operation(left, sign, right) for sign in dict.fromkeys(("+", inner.sign)))


def _root_as_half(node: Node) -> Iterator[Node]:
    """√64 -> 32, and ∛27 -> 9."""
    if isinstance(node, tree.Root) and isinstance(node.index, int):
        yield Operation(node.body, "÷", tree.number_node(node.index))


def _root_as_power(node: Node) -> Iterator[Node]:
    """√16 -> 256."""
    if isinstance(node, tree.Root) and node.index == 2 and isinstance(node.body, Number):
        yield Operation(node.body, "×", node.body)


def _power_as_product(node: Node) -> Iterator[Node]:
    """3² + 1 -> 7."""
    match node:
        case Operation(base, "^", Number() as index) if value_of(base) is not None:
            yield Operation(base, "×", index)


def _as_power(node: Node) -> tuple[Node, Node, Node] | None:
    """The coefficient, base and index of 3x^2, 2^5 or x."""
    match tree.unbracketed(node):
        case Operation(base, "^", index):
            return tree.number_node(1), base, index
        case tree.Variable() as base:
            return tree.number_node(1), base, tree.number_node(1)
        case Operation(Number() as size, "", rest) if power := _as_power(rest):
            return size, power[1], power[2]
    return None


def _indices_combined(signs: tuple[str, ...], instead: str, node: Node) -> Iterator[Node]:
    if isinstance(node, Operation) and node.sign in signs:
        left, right = _as_power(node.left), _as_power(node.right)
        if left and right and left[1] == right[1]:
            power = Operation(left[1], "^", Operation(left[2], instead, right[2]))
            yield Operation(Operation(left[0], signs[0], right[0]), "×", power)


def _indices_added(node: Node) -> Iterator[Node]:
    """(x³)² -> x⁵."""
    match node:
        case Operation(Bracketed(body), "^", outer) if power := _as_power(body):
            raised = Operation(power[1], "^", Operation(power[2], "+", outer))
            yield Operation(Operation(power[0], "^", outer), "×", raised)


def _square_as_double(node: Node) -> Iterator[Node]:
    """x × x -> 2x, and x(x + 3) -> 2x + 3x."""
    if not isinstance(node, Operation) or node.sign not in _TIMES:
        return
    inner = _sum_in(node.right)
    match _as_term(node.left), _as_term(inner.left if inner else node.right):
        case (one, tree.Variable() as letter), (other, same) if same == letter:
            first = Operation(Operation(one, "×", other), "×", Operation(letter, "+", letter))
            rest = inner and Operation(node.left, "×", inner.right)
            yield Operation(first, inner.sign, rest) if inner and rest else first


def _coefficient_not_raised(node: Node) -> Iterator[Node]:
    """(2x)² -> 2x²."""
    match node:
        case Operation(Bracketed(body), "^", index) if found := _as_term(body):
            yield Operation(found[0], "×", Operation(found[1], "^", index))


def _as_term(node: Node) -> tuple[Node, Node] | None:
    """The coefficient and the letters of 3ab²."""
    match node:
        case tree.Variable() | Operation(tree.Variable(), "^", _):
            return tree.number_node(1), node
        case Operation(Number() as size, "", rest) if _as_term(rest):
            return size, rest
        case Operation(left, "", right) if (found := _as_term(left)) and _as_term(right):
            return found[0], Operation(found[1], tree.BESIDE, right)
    return None


def _coefficients_added(node: Node) -> Iterator[Node]:
    """2a × 3b -> 5ab."""
    match node:
        case Operation(left, "×", right) if (one := _as_term(left)) and (other := _as_term(right)):
            if 1 not in (value_of(one[0]), value_of(other[0])):
                yield Operation(
                    Operation(one[0], "+", other[0]), "×", Operation(one[1], "×", other[1])
                )


def _letters_multiplied(node: Node) -> Iterator[Node]:
    """3x + 2x -> 5x², and 3a + 2b -> 5ab."""
    match node:
        case Operation(left, "+", right) if (one := _as_term(left)) and (other := _as_term(right)):
            yield Operation(Operation(one[0], "+", other[0]), "×", Operation(one[1], "×", other[1]))


def _log_as_division(node: Node) -> Iterator[Node]:
    """log₂ 32 -> 16."""
    if isinstance(node, tree.Call) and node.base:
        yield Operation(node.body, "÷", node.base)


_RULES: dict[str, Misreading] = {
    "sign-rule": _sign_rule,
    "sign-in-bracket": _sign_in_bracket,
    "first-term-only": _first_term_only,
    "each-term-squared": _each_term_squared,
    "middle-terms-lost": _middle_terms_lost,
    "last-term-only": _last_term_only,
    "added-not-multiplied": _added_not_multiplied,
    "first-term-divided": _first_term_divided,
    "power-last": _power_last,
    "indices-multiplied": partial(_indices_combined, _TIMES, "×"),  # x³ × x⁴ -> x¹²
    "indices-divided": partial(_indices_combined, _DIVIDE, "÷"),  # x⁸ ÷ x² -> x⁴
    "indices-added": _indices_added,
    "square-as-double": _square_as_double,
    "coefficient-not-raised": _coefficient_not_raised,
    "coefficients-added": _coefficients_added,
    "letters-multiplied": _letters_multiplied,
    "log-as-division": _log_as_division,
    "root-as-half": _root_as_half,
    "wrong-inverse": _root_as_power,
    "power-as-product": _power_as_product,
}
