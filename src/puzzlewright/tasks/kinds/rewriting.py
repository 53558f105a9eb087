"""An expression to write in another way: `Expand 3(x + 2)`, `Factorise 6x + 9`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from puzzlewright.cells.cell import Cell
from puzzlewright.maths import polynomials, tree
from puzzlewright.maths.manner import Manner
from puzzlewright.maths.measures import measure_of, units_in
from puzzlewright.maths.polynomials import Polynomial, degree, factors_of, polynomial_of
from puzzlewright.maths.powers import powers_of
from puzzlewright.maths.tree import Bracketed, Node, Number, Operation, terms_of, unknowns
from puzzlewright.maths.values import equivalent
from puzzlewright.maths.writing import powers_text
from puzzlewright.tasks.algebra import last_side, named_like, readings_of, spelling_of
from puzzlewright.tasks.asking import Asked
from puzzlewright.tasks.misreadings import misreadings
from puzzlewright.tasks.task import RIGHT, TOLERATED, UNFINISHED, WRONG, Slip, Task, Verdict


@dataclass(frozen=True)
class Rewriting(Task):
    verb: str
    """expand, collect (expand and simplify), simplify, fraction or factorise; maths for none."""
    node: Node
    others: tuple[Node, ...] = ()
    """Its other readings."""
    is_asked: bool = True

    @property
    def is_tentative(self) -> bool:
        """Capitals may be sets or logic, and i may be imaginary."""
        return not self.is_asked or any(it.isupper() or it == "i" for it in unknowns(self.node))

    def answer(self, key: Cell, manner: Manner) -> str | None:
        terms = polynomial_of(self.node)
        if self.verb == "factorise":
            outside, brackets = factors_of(terms or {})
            is_product = len(brackets) > 1 or (brackets and outside not in ({(): 1}, {(): -1}))
            return manner.factors(outside, brackets) if is_product else None
        if terms is not None and self.verb != "fraction":
            return manner.terms(terms)
        ratio = polynomials.ratio_of(self.node) if self.verb != "expand" else None
        if self._wants_indices(key) and (powers := powers_of(self.node)):
            return powers_text(powers, manner, key.node)
        return manner.ratio(polynomials.cancelled(ratio)) if ratio else None

    def _wants_indices(self, key: Cell) -> bool:
        """Whether to write x^-2 and x^(1/2), rather than one polynomial over another."""
        parts = tree.walk(key.node or self.node)
        indices = (it.right for it in parts if isinstance(it, Operation) and it.sign == "^")
        is_negative = any(isinstance(tree.unbracketed(it), tree.Signed) for it in indices)
        return is_negative or not polynomials.ratio_of(self.node)

    def judge(self, given: Cell) -> Verdict | None:
        if not (readings := _readings(given)):
            return None
        node, verdict = readings[0], equivalent(self.node, readings[0])
        if verdict:
            return UNFINISHED if self._is_unfinished(node) else RIGHT
        others = [equivalent(one, other) for one in (self.node, *self.others) for other in readings]
        if True in others:
            return TOLERATED
        if self.verb == "maths" and not unknowns(node):
            return None  # The letters may have been given values elsewhere.
        has_lost_a_power = re.search("[a-z][0-9]", given.typed)  # 3x2, pasted from a page.
        is_a_factor = self.verb == "factorise" and "(" not in given.line
        has_new_letters = unknowns(node) - unknowns(self.node)
        if None in others or has_lost_a_power or is_a_factor or has_new_letters:
            return None
        return WRONG

    def _is_unfinished(self, given: Node) -> bool:
        if self.verb == "maths":
            return False
        if self.verb == "factorise":
            return any(map(_factorises_further, _factors(given)))
        is_in_parts = len(terms_of(given)) > 1 and any(map(_is_a_quotient, tree.walk(given)))
        if _can_cancel(given) or (self.verb == "fraction" and is_in_parts):
            return True
        if (terms := polynomial_of(given)) is None or self.verb == "fraction":
            return False
        if _has_bracketed_sum(given):
            return self.verb != "simplify" or given == self.node
        written = terms_of(given)
        is_loose = len(written) > max(len(terms), 1) or any(map(_is_loose_product, written))
        return self.verb != "expand" and is_loose

    def slips(self, key: Cell, manner: Manner) -> Iterator[Slip]:
        if self.verb == "factorise":
            yield from self._factor_slips(manner)
            return
        for rule, misread in _across(self.node):
            if (ratio := polynomials.ratio_of(misread)) and ratio[0]:
                yield Slip(rule, manner.ratio(ratio))
        for rule, misread in misreadings(self.node):
            if terms := polynomial_of(misread):
                yield Slip(rule, manner.terms(terms))
            elif self._wants_indices(key) and (powers := powers_of(misread)):
                yield Slip(rule, powers_text(powers, manner, key.node))
        yield from (Slip(rule, manner.terms(terms)) for rule, terms in self._quadratic_slips())

    def _quadratic_slips(self) -> Iterator[tuple[str, Polynomial]]:
        """(x + 3)² -> x² + 3x + 9 and x² + 6x + 6. (x + 2)(x + 3) -> x² + 6x + 5."""
        terms = polynomial_of(self.node) or {}
        if list(map(len, sorted(terms))) != [0, 1, 2] or not _has_bracketed_sum(self.node):
            return
        _, letter, square = sorted(terms)
        middle, last = terms[letter], terms[()]
        if middle**2 == 4 * terms[square] * last:
            yield "middle-term-halved", terms | {letter: middle / 2}
        if min(middle, last) < 0:
            yield "sign-rule", terms | {(): -last}
        if terms[square] == 1:
            yield "added-not-multiplied", terms | {(): middle}
            yield "sum-and-product-swapped", terms | {letter: last, (): middle}

    def _factor_slips(self, manner: Manner) -> Iterator[Slip]:
        outside, brackets = factors_of(polynomial_of(self.node) or {})
        if len(brackets) == 1:  # 6x + 9 -> 3(2x + 9)
            (size,), (lead, *rest) = outside.values(), polynomials.in_order(brackets[0])
            inside = dict([lead]) | polynomials.scaled(dict(rest), size)
            yield Slip("first-term-divided", manner.factors(outside, [inside]))
        if len(brackets) == 2 and all(degree(each) == 1 and () in each for each in brackets):
            left, right = brackets  # x² + 5x + 6 -> (x + 1)(x + 6)
            total = left[()] * right[()]
            middle = left[()] + right[()]
            for part in (it for it in range(1, 13) if middle and it * (total - it) == middle):
                pair = [left | {(): Fraction(part)}, right | {(): total - part}]
                yield Slip("sum-and-product-swapped", manner.factors(outside, pair))
            if not middle:  # x² − 16 -> (x − 4)(x − 4)
                lower = min(brackets, key=lambda it: it[()])
                bracket = f"({manner.terms(lower)})"
                yield Slip("sign-rule", manner.factors(outside, []) + 2 * bracket)
            for factor in (each for each in range(1, 13) if total % each == 0):
                first = Fraction(factor if left[()] > 0 else -factor)
                pair = [left | {(): first}, right | {(): total / first}]
                yield Slip("wrong-factor-pair", manner.factors(outside, pair))


@dataclass(frozen=True)
class Named(Task):
    """`Développer A = 2(x + 1)`, whose key may begin `A =`."""

    task: Task
    name: str

    @property
    def is_tentative(self) -> bool:
        return self.task.is_tentative

    def answer(self, key: Cell, manner: Manner) -> str | None:
        text = self.task.answer(last_side(key), manner)
        return text and named_like(key, text, self.name)

    def judge(self, given: Cell) -> Verdict | None:
        return self.task.judge(last_side(given))

    def slips(self, key: Cell, manner: Manner) -> Iterator[Slip]:
        slips = self.task.slips(last_side(key), manner)
        return (Slip(rule, named_like(key, str(text))) for rule, text in slips)


def recognise(asked: Asked) -> Task | None:
    match asked.node("expression"):
        case tree.Relation((tree.Variable(name), side), ("=",)) if name.isupper():
            is_named = asked.phrase != "maths" and name not in unknowns(side)
            slots = {"expression": last_side(asked.slots["expression"])}
            task = recognise(asked._replace(slots=slots)) if is_named else None
            return task and Named(task, name)
    readings = _readings(asked.slots["expression"])
    if not readings or not unknowns(node := readings[0]) or len(list(tree.walk(node))) == 1:
        return None
    if spelling_of(node).startswith("ddx") or any(
        isinstance(it, tree.Grid) for it in tree.walk(node)
    ):
        return None  # d/dx is no fraction, and a vector is no number.
    line = asked.slots["expression"].line
    if asked.phrase == "maths" and line.isupper() and line.isalpha():
        return None  # XIV is no product.
    typed = asked.node("expression")
    if typed and measure_of(typed) and (asked.phrase == "maths" or units_in(typed)):
        return None
    verb = "simplify" if asked.phrase == "maths" and asked.form.is_simplest else asked.phrase
    # With no verb, a product or quotient of powers can only be there to be simplified.
    is_asked = verb != "maths" or (isinstance(node, Operation) and node.sign in ("×", "÷"))
    return Rewriting(verb, node, tuple(readings[1:]), is_asked)


def _across(node: Node) -> Iterator[tuple[str, Node]]:
    """3/x + 4/y -> 7/(x + y) and 7/(xy)."""
    match node:
        case Operation(Operation(a, "/", b), "+" | "−" as sign, Operation(c, "/", d)):
            top = Operation(a, sign, c)
            yield "wrong-operation", Operation(top, tree.OVER, Operation(b, sign, d))
            yield "only-bottom-scaled", Operation(top, tree.OVER, Operation(b, "×", d))


def _readings(cell: Cell) -> list[Node]:
    readings = readings_of(cell)
    return [*readings, *_under_one_line(readings[0])] if readings else []


def _under_one_line(node: Node) -> Iterator[Node]:
    """x^2-1/x+1 may be meant as one fraction."""

    def sides(part: Node) -> tuple[Node, Node] | None:
        match part:
            case Operation(top, "/" | " / ", bottom, ""):
                return top, bottom
            case Operation(left, sign, right) if found := sides(left):
                return found[0], Operation(found[1], sign, right)
            case Operation(left, sign, right) if found := sides(right):
                return Operation(left, sign, found[0]), found[1]
        return None

    if found := sides(node):
        yield Operation(found[0], tree.OVER, found[1])


def _factors(node: Node) -> Iterator[Node]:
    match node:
        case Operation(left, "×" | "", right):
            yield from _factors(left)
            yield from _factors(right)
        case Bracketed(body) | tree.Signed(_, body) | Operation(body, "^" | "/", Number()):
            yield from _factors(body)
        case _:
            yield node


def _factorises_further(node: Node) -> bool:
    outside, brackets = factors_of(polynomial_of(node) or {})
    shares = any(letters or abs(size.numerator) > 1 for letters, size in outside.items())
    return len(brackets) > 1 or bool(brackets and shares)


def _has_bracketed_sum(node: Node) -> bool:
    inner = (part.body for part in tree.walk(node) if isinstance(part, Bracketed))
    return any(unknowns(body) and len(terms_of(body)) > 1 for body in inner)


def _is_loose_product(term: Node) -> bool:
    """2 × 3x, or x²x³."""
    factors = list(_factors(term))
    names = [name for factor in factors for name in unknowns(factor)]
    numbers = sum(isinstance(factor, Number) for factor in factors)
    return numbers > 1 or len(set(names)) < len(names)


def _is_a_quotient(node: Node) -> bool:
    return isinstance(node, Operation) and tree.AS_OPERATOR.get(node.sign, node.sign) == "÷"


def _can_cancel(given: Node) -> bool:
    ratio = (
        polynomials.ratio_of(given)
        if isinstance(given, Operation) and given.sign == tree.OVER
        else None
    )
    if not ratio or not ratio[0]:
        return False
    _, lowest = polynomials.cancelled(ratio)
    sizes = [max(map(abs, bottom.values())) for bottom in (lowest, ratio[1])]
    return degree(lowest) < degree(ratio[1]) or sizes[0] < sizes[1]
