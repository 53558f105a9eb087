"""A sine, cosine or tangent, or the angle that has one: `cos 60°`, `sin x = 0.5`."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from puzzlewright.cells.cell import Cell
from puzzlewright.cells.shapes import list_in
from puzzlewright.maths import functions, tree
from puzzlewright.maths.manner import Manner
from puzzlewright.maths.numerals import Numeral, Style, nearest
from puzzlewright.maths.tree import Call, Node, Operation, number_node
from puzzlewright.maths.values import Value, are_equal, evaluate, scaled
from puzzlewright.tasks.asking import Asked
from puzzlewright.tasks.forms import Form
from puzzlewright.tasks.measured import Measured
from puzzlewright.tasks.numbers import amount_given, as_rounding
from puzzlewright.tasks.task import TOLERATED, WRONG, Slip, Verdict

_NAMES = ("sin", "cos", "tan")
_SPECIAL = (30, 60, 45, 90, 0)
_MOST_ANGLES = 8
_PI = tree.Variable(tree.PI)
_HAIR = Fraction(1, 10**9)
_RADIAN = scaled(functions.PI, Fraction(1, 180))


def _of(name: str, node: Node) -> Value | None:
    return evaluate(Call(name, node), {})


@dataclass(frozen=True, kw_only=True)
class Ratio(Measured):
    is_special: bool

    def style(self, value: Fraction, like: Style) -> Style:
        return like if like.places else Style("fraction")

    def slips(self, key: Cell, manner: Manner) -> Iterator[Slip]:
        """Exact values stay exact beside 1/2 or 1, as they are in the table that is learnt."""
        amount = amount_given(key)
        if not self.is_special or (amount and amount.numeral and amount.numeral.style.places):
            yield from super().slips(key, manner)
            return
        for rule, value in self.mistakes:
            text = value is not None and manner._replace(has_decimals=False).exact(value)
            if text and value is not None and self._is_possible(value):
                yield Slip(rule, text)


@dataclass(frozen=True, kw_only=True)
class Angle(Measured):
    name: str

    def judge(self, given: Cell) -> Verdict | None:
        """Any angles that have this ratio will do, in degrees or in radians."""
        if len(cells := list_in(given)) > 1:
            verdicts = [self.judge(it) for it in cells[:_MOST_ANGLES]]
            return WRONG if WRONG in verdicts else TOLERATED if all(verdicts) else None
        if not (amount := amount_given(given)):
            return None
        if amount.name in ("", "rad", "radians") and amount.size:
            for radians in (scaled(_RADIAN, it) for it in self._angles):
                is_near = amount.numeral and as_rounding(radians, amount.numeral) == TOLERATED
                if is_near or are_equal(radians, amount.size):
                    return TOLERATED
        return super().judge(given)

    @property
    def _angles(self) -> list[Fraction]:
        """All within two turns."""
        angle = Fraction(self.value)
        second = {"sin": 180 - angle, "cos": -angle, "tan": 180 + angle}[self.name]
        return [it % 360 + turn for it in (angle, second) for turn in (0, 360, -360)]

    def other_values(self, given: Numeral | None) -> Iterator[tuple[Value, Verdict]]:
        yield from super().other_values(given)
        if given and any(nearest(it, given.step) == given.value for it in self._angles):
            yield given.value, TOLERATED


def recognise(asked: Asked) -> Measured | None:
    if asked.phrase in _NAMES:
        node = asked.node("maths")
        return ratio_task(asked.phrase, node, asked.form) if node else None
    match asked.slots["maths"].node:
        case Call(name, body, None, None) if name in _NAMES:
            return ratio_task(name, body, asked.form)
        case Call(name, body, None, None) if name.removeprefix("arc") in _NAMES:
            return angle_task(name.removeprefix("arc"), body, asked.form)
        case Call(name, body, None, power) if name in _NAMES and power:
            return angle_task(name, body, asked.form) if evaluate(power, {}) == -1 else None
    return None


def angle_in(equation: Node, form: Form) -> Angle | None:
    """The x of `sin x = 0.5`."""
    match equation:
        case tree.Relation((Call(name, body, None, None), ratio), ("=",)) if name in _NAMES:
            inner = tree.unbracketed(body)
            inner = inner.body if isinstance(inner, tree.Measure) else inner
            is_unknown = isinstance(inner, tree.Variable | tree.Blank) and inner != _PI
            return angle_task(name, ratio, form) if is_unknown else None
    return None


def ratio_task(name: str, body: Node, form: Form) -> Ratio | None:
    if (value := _of(name, body)) is None or abs(Fraction(value)) > 10**9:
        return None
    square = evaluate(Operation(Call(name, body), "^", number_node(2)), {})
    slips = [("wrong-ratio", _of(other, body)) for other in _NAMES if other != name]
    if value < 0:
        slips.insert(0, ("sign-rule", scaled(value, Fraction(-1))))
    inner = tree.unbracketed(body)
    size = inner.body if isinstance(inner, tree.Measure) else inner
    in_radians = _of(name, Operation(Operation(size, "×", _PI), "÷", _PI))
    if is_special := isinstance(square, Fraction):
        for other in dict.fromkeys((name, "sin")):
            values = (_of(other, number_node(it)) for it in _SPECIAL)
            slips += [("wrong-exact-value", it) for it in values]
    elif tree.is_plain_number(size):
        slips += [("radian-mode", in_radians)]
    most = None if name == "tan" else 1 + _HAIR
    is_bare = isinstance(inner, tree.Number) and inner.numeral.value < 7
    return Ratio(
        value=value,
        form=form,
        mistakes=slips,
        also=[in_radians] if is_bare and in_radians is not None else [],
        above=-_HAIR if value >= 0 and is_special else most and -most,
        below=most,
        is_special=is_special,
    )


def angle_task(name: str, body: Node, form: Form) -> Angle | None:
    ratio, value = evaluate(body, {}), _of("arc" + name, body)
    if ratio is None or value is None:
        return None
    slips = [("wrong-ratio", _of("arc" + other, body)) for other in _NAMES if other != name]
    if isinstance(value, Fraction):
        slips = [it for it in slips if isinstance(it[1], Fraction)]
        slips += [("wrong-exact-value", Fraction(it)) for it in _SPECIAL]
    else:
        slips += [("ratio-inverted", _of("arctan", Operation(number_node(1), "÷", body)))]
    return Angle(
        value=value,
        unit="°",
        form=form,
        mistakes=slips,
        above=None if value <= 0 else -_HAIR,
        name=name,
    )
