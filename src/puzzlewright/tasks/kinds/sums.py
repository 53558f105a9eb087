"""A sum, in signs or in words, and perhaps in units: `7 × 8`, `3 less than 10`, `£1 − 35p`."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, partial

from puzzlewright.cells.cell import Cell
from puzzlewright.cells.shapes import remainder_in
from puzzlewright.maths import tree
from puzzlewright.maths.manner import Manner, index_of
from puzzlewright.maths.measures import in_base_units, measure_of, units_in, with_units
from puzzlewright.maths.numerals import Numeral, Style, leading_place, nearest
from puzzlewright.maths.tree import MINUS, OVER, Node, Number, Operation, number_node
from puzzlewright.maths.units import find_unit
from puzzlewright.maths.values import Value, evaluate, value_of
from puzzlewright.tasks.asking import Asked
from puzzlewright.tasks.forms import ANY_FORM
from puzzlewright.tasks.methods import TABLES, fact_of, slips_in_methods
from puzzlewright.tasks.misreadings import misreadings
from puzzlewright.tasks.numbers import NumberTask, amount_given
from puzzlewright.tasks.task import RIGHT, TOLERATED, WRONG, Slip, Verdict, doubtful

_SIGNS = {"add": "+", "subtract": MINUS, "difference": MINUS, "multiply": "×", "divide": "÷"}
_SIGNS |= {"power": "^", "out-of": "÷"}
_ON_ONE: dict[str, Callable[[Node], Node]] = {
    "double": lambda node: Operation(number_node(2), "×", node),
    "triple": lambda node: Operation(number_node(3), "×", node),
    "halve": lambda node: Operation(node, "÷", number_node(2)),
    "square": lambda node: Operation(node, "^", number_node(2)),
    "cube": lambda node: Operation(node, "^", number_node(3)),
    "square-root": partial(tree.Root, 2),
    "cube-root": partial(tree.Root, 3),
}
_FULL_TURN = 360
_PI = tree.Variable(tree.PI)


@dataclass(frozen=True)
class Sum(NumberTask):
    node: Node
    """Without its units."""
    others: tuple[Node, ...] = ()
    """Its other readings."""
    phrase: str = "maths"
    may_be_a_range: bool = False

    @property
    def sum(self) -> Node:
        return self.node

    @property
    def is_tentative(self) -> bool:
        return self.may_be_a_range

    @property
    def division(self) -> tuple[int, int] | None:
        """The quotient and remainder of one whole number shared by another."""
        fact = fact_of(self.node)
        if not fact or fact.sign != "÷" or any(it % 1 or it <= 0 for it in (fact[0], fact[2])):
            return None
        return divmod(int(fact.first), int(fact.second))

    def judge(self, given: Cell) -> Verdict | None:
        if (shared := remainder_in(given)) and self.division:
            return RIGHT if shared == self.division else WRONG
        if angle := self._angle_for(given):
            return angle.judge(given)
        return super().judge(given)

    @cached_property
    def _degrees(self) -> Fraction | None:
        """What a multiple of π comes to, if it is an angle in radians."""
        if self.unit or isinstance(self.value, Fraction) or _PI not in tree.walk(self.node):
            return None
        half_turns = evaluate(Operation(self.node, "÷", _PI), {})
        return half_turns * _FULL_TURN / 2 if isinstance(half_turns, Fraction) else None

    def _angle_for(self, key: Cell) -> NumberTask | None:
        """A key in degrees shows that π/2 is to be converted."""
        amount = amount_given(key) if self._degrees else None
        is_in_degrees = amount and amount.unit == find_unit("°")
        return (
            NumberTask(value=self._degrees, unit="°") if self._degrees and is_in_degrees else None
        )

    def other_values(self, given: Numeral | None) -> Iterator[tuple[Value, Verdict]]:
        values = (evaluate(other, {}) for other in self.others)
        yield from ((value, TOLERATED) for value in values if value is not None)
        yield from ((value, doubtful("base")) for value in _in_other_bases(self.node))
        if self._degrees:
            yield self._degrees, doubtful("unit")
        if not isinstance(self.value, Fraction):
            return
        if self.phrase in ("square-root", "difference"):
            yield -self.value, TOLERATED
        if self.unit == "°":  # A bearing goes round.
            yield self.value % _FULL_TURN, TOLERATED
        if not given:
            return
        if self.division and self.division[1]:
            whole, left = self.division
            yield from ((Fraction(it), doubtful("remainder")) for it in (whole, whole + 1, left))
        if (binary := _in_binary(self.node)) is not None:
            yield binary, doubtful("binary")
        yield from ((value, doubtful("estimate")) for value in self._estimates)

    @cached_property
    def _estimates(self) -> set[Fraction]:
        return set(estimates(self.node, Fraction(self.value)))

    def style(self, value: Fraction, like: Style) -> Style:
        has_fractions = any(map(_is_fraction, tree.walk(self.node))) and self.phrase == "maths"
        if like.form == "decimal" and not like.places and has_fractions and not self.unit:
            return Style("fraction")
        return super().style(value, like)

    def answer(self, key: Cell, manner: Manner) -> str | None:
        if remainder_in(key) and self.division:
            return _with_remainder(key, *self.division)
        if angle := self._angle_for(key):
            return angle.answer(key, manner)
        return _as_power(self.value, key, manner) or super().answer(key, manner)

    def slips(self, key: Cell, manner: Manner) -> Iterator[Slip]:
        if remainder_in(key) and self.division:
            yield from self._remainder_slips(key, *self.division)
            return
        if self._angle_for(key):
            return
        if self.phrase == "out-of" and (fact := fact_of(self.node)):  # 12 out of 40 -> 12%, 70%
            yield from [Slip("per-cent-as-number", fact.first / 100)] * (self._asked_unit == "%")
            yield Slip("other-part", 1 - Fraction(self.value))
        elif isinstance(self.value, Fraction):
            yield from slips_in_methods(self.node, self.value, self.form.is_simplest)
        for rule, misread in misreadings(self.node):
            if (value := value_of(misread)) is not None:
                yield Slip(rule, _as_power(value, key, manner) or value)

    def _remainder_slips(self, key: Cell, whole: int, left: int) -> Iterator[Slip]:
        divisor = int(left / (Fraction(self.value) - whole)) if left else 0
        yield Slip("remainder-counted-up", _with_remainder(key, whole, divisor - left))
        yield Slip("remainder-counted-up", _with_remainder(key, whole + 1, divisor - left))
        for more, spare in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            if min(whole + more, left + spare) > 0:
                rule = "table-neighbour" if more else "remainder-miscounted"
                yield Slip(rule, _with_remainder(key, whole + more, left + spare))


def recognise(asked: Asked) -> Sum | None:
    if not (node := sum_asked(asked)):
        return None
    maths = asked.slots["a"].maths if asked.phrase in ("maths", "simplify") else None
    form = asked.form._replace(is_simplest=True) if asked.phrase == "simplify" else asked.form
    is_asked = asked.is_asked or form != ANY_FORM
    if tree.is_plain_number(with_units(node)) and not _is_a_division(node, is_asked, asked):
        return None  # A bare number asks nothing: its answer may be its double, bond or name.
    if asked.phrase == "simplify" and tree.unknowns(node):
        return None
    readings = [it.node for it in maths.others] if maths else []
    for fork, other in maths.others if maths else ():
        if fork == "slash" and _is_on_two_fractions(other):
            node, readings = other, []
    if isinstance(node, tree.Grid):
        node = _choices(node)
    if not (plain := without_units(node)) or (value := evaluate(plain[0], {})) is None:
        return None
    if form.shape == "binary":
        value, form = _in_binary(node), form._replace(shape="")
    if value is None:
        return None
    again = map(without_units, readings)
    others, phrase = tuple(it[0] for it in again if it), asked.phrase.replace("simplify", "maths")
    is_a_span = plain[1] and value < 0 and len(tree.numbers_in(node)) == 2  # 20° - 30°
    is_unsure = is_a_span or (tree.unknowns(node) and not _is_money(node))
    is_unsure = is_unsure or tree.is_plain_number(node)
    is_unsure = bool(maths and (maths.is_range or is_unsure) and not is_asked)
    return Sum(plain[0], others, phrase, is_unsure, value=value, unit=plain[1], form=form)


def sum_asked(asked: Asked) -> Node | None:
    """The sum in signs. One operation each, since words do not show which of two comes first."""
    first, second = asked.node("a"), asked.node("b")
    if not first or asked.phrase in ("maths", "simplify"):
        return first
    if any(it and not tree.is_plain_number(with_units(it)) for it in (first, second)):
        return None
    if asked.phrase in _ON_ONE:
        return _ON_ONE[asked.phrase](first)
    if second and asked.phrase == "difference" and (value_of(first) or 0) < (value_of(second) or 0):
        first, second = second, first
    return second and Operation(first, _SIGNS[asked.phrase], second)


def _is_a_division(node: Node, is_asked: bool, asked: Asked) -> bool:
    """12/4, and a fraction to simplify. One to write in another form is another kind."""
    parts = tree.top_and_bottom(node.body if isinstance(node, tree.Signed) else node)
    if not parts or asked.form.shape or asked.form.place(Fraction(1)):
        return False
    return is_asked or bool(parts[1] and parts[0] % parts[1] == 0)


def _is_on_two_fractions(node: Node) -> bool:
    """Whoever writes both signs in 3 / 4 ÷ 1 / 2 means two things by them."""
    is_a_division = isinstance(node, Operation) and node.sign == "÷"
    return is_a_division and all(map(tree.top_and_bottom, tree.children(node)))


def _is_money(node: Node) -> bool:
    """In 20p + 30p the letter is surely a unit. In 3g + 2t it may not be."""
    names = {it.unit for it in units_in(with_units(node))}
    return len(names) == 1 or bool(units_in(node))


def without_units(node: Node) -> tuple[Node, str] | None:
    """The sum in plain numbers, and the unit that its value counts."""
    node = with_units(node)
    names = [it.unit for it in units_in(node)]
    if not names or (value_of(node) is None and evaluate(node, {}) is not None):
        return node, ""
    if not (measured := measure_of(node)):
        return None
    first, last = names[0], names[-1]
    for name in ("", *names, f"{first}²", f"{first}³", f"{first}/{last}"):
        unit = find_unit(name)
        if measured.dimension == (unit.dimension if unit else ()) and (unit or not name):
            dimensions = {other and other.dimension for other in map(find_unit, names)}
            if unit and (name not in names or dimensions != {unit.dimension}):
                return Operation(in_base_units(node), "÷", number_node(unit.factor)), name
            return in_base_units(node, unit.factor if unit else Fraction(1)), name
    return None


def _choices(grid: tree.Grid) -> Node:
    """Two whole numbers in round brackets, one above the other, may be n choose r."""
    match grid.rows:
        case ((Number() as total,), (Number() as chosen,)) if grid.open == "(":
            left = Operation(total, MINUS, chosen)
            whole, one, rest = (tree.Call("!", it) for it in (total, chosen, left))
            return Operation(whole, "÷", Operation(one, "×", rest))
    return grid


def _is_fraction(node: Node) -> bool:
    is_over = isinstance(node, Operation) and node.sign in (OVER, tree.SLASH)
    return is_over or (isinstance(node, Number) and node.numeral.style.form != "decimal")


def _with_remainder(key: Cell, whole: int, left: int) -> str:
    return f"{whole}{key.typed.strip('0123456789')}{left}"


def _as_power(value: Value, key: Cell, manner: Manner) -> str | None:
    """Where the key is a power, another power of its base."""
    match key.node:
        case Operation(Number(base), "^", _) if isinstance(value, Fraction):
            index = index_of(value, base.value)
            return manner.power(manner.number(base.value), index) if index else None
    return None


def _each_number(node: Node, change: Callable[[Numeral], Fraction]) -> Fraction | None:
    def changed(part: Node) -> Node | None:
        return number_node(change(part.numeral)) if isinstance(part, Number) else None

    return value_of(tree.rewritten(node, changed))


def _in_binary(node: Node) -> Fraction | None:
    """101 + 11 -> 1000."""
    if any(number.typed.strip("01") for number in tree.numbers_in(node)):
        return None
    value = _each_number(node, lambda numeral: Fraction(int(str(numeral.value), 2)))
    return Fraction(f"{int(value):b}") if value is not None and value % 1 == 0 else None


def _in_other_bases(node: Node) -> Iterator[Value]:
    """A log with no base is to base 2 in computing, and to base e in calculus."""

    def rebased(base: Node, part: Node) -> Node | None:
        if isinstance(part, tree.Call) and part.name == "log" and not part.base:
            return tree.Call("log", part.body, base, part.power)
        return None

    for base in (number_node(2), tree.Call("exp", number_node(1))):
        other = tree.rewritten(node, partial(rebased, base))
        if other != node and (value := evaluate(other, {})) is not None:
            yield value


def estimates(node: Node, value: Fraction) -> Iterator[Fraction]:
    """49 × 21 -> 1000, by rounding before or after. Nobody estimates a table fact."""
    numbers = [number.numeral.value for number in tree.numbers_in(node)]
    if all(it in TABLES or not it for it in numbers) and abs(value) <= TABLES[-1] ** 2:
        return
    places = (Fraction(10**zeros) for zeros in range(1, len(str(int(value))) + 1))
    yield from filter(None, (nearest(value, place) for place in places))
    roundings = [partial(_to_place, place) for place in (0, 1, 10, 100, 1000)]
    values = (_each_number(node, rounding) for rounding in roundings)
    yield from (it for it in values if it is not None)


def _to_place(place: int, numeral: Numeral) -> Fraction:
    """With no place, to one figure."""
    if place:
        return nearest(numeral.value, Fraction(place)) or numeral.value
    is_decimal = numeral.style.form == "decimal" and numeral.value
    return nearest(numeral.value, leading_place(numeral.value) if is_decimal else Fraction(1))
