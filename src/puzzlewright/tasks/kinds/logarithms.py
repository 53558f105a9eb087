"""Logarithms to write as one, or one in words: `Simplify log 2 + log 3`, `log base 2 of 8`."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from puzzlewright.cells.cell import Cell
from puzzlewright.cells.layout import written
from puzzlewright.maths import tree
from puzzlewright.maths.manner import Manner
from puzzlewright.maths.tree import MINUS, Call, Node, Operation
from puzzlewright.maths.values import evaluate, value_of
from puzzlewright.maths.writing import expression_text
from puzzlewright.tasks.algebra import Evaluated, judge_expression, readings_of, values_of
from puzzlewright.tasks.asking import Asked
from puzzlewright.tasks.misreadings import misreadings
from puzzlewright.tasks.task import UNFINISHED, Slip, Task, Verdict

_NAMES = ("log", "ln", "lg")
_LAWS = {"+": "×", MINUS: "÷", "": "^"}
_WRONG_LAWS = (
    ("log-law-skipped", {"+": "+", MINUS: MINUS, "": "^"}),
    ("power-as-product", _LAWS | {"": "×"}),
    ("log-law-skipped", {"+": "+", MINUS: MINUS, "": "×"}),
    ("sign-lost", _LAWS | {"+": "÷", MINUS: "×"}),
)


@dataclass(frozen=True)
class OneLogarithm(Task):
    node: Node
    model: Call

    def _text(self, laws: dict[str, str], manner: Manner) -> str | None:
        inside = _inside(self.node, laws)
        text = inside and expression_text(inside, manner)
        if not inside or not text or text[0] in (manner.minus, "0") or text == "1":
            return None
        base = written(self.model.base) if self.model.base else ""
        body = f" {text}" if text.isdecimal() else f"({text})"
        if base and not base.isdecimal():
            return rf"$\{self.model.name}_{{{base}}}{body}$"
        return self.model.name + f"_{base}" * bool(base) + body

    def answer(self, key: Cell, manner: Manner) -> str | None:
        return self._text(_LAWS, manner)

    def judge(self, given: Cell) -> Verdict | None:
        """The laws hold in any base, so the answer may leave it off."""
        readings = readings_of(given)[:1]
        if not readings or any(it.base not in (None, self.model.base) for it in _logs(readings[0])):
            return None
        if not _logs(readings[0]):
            value = evaluate(self.node, {})
            return None if value is None else Evaluated(value=value).judge(given)
        verdict = judge_expression([_baseless(self.node)], [_baseless(readings[0])])
        return (
            UNFINISHED if verdict and verdict.is_right and len(_logs(readings[0])) > 1 else verdict
        )

    def slips(self, key: Cell, manner: Manner) -> Iterator[Slip]:
        texts = ((rule, self._text(laws, manner)) for rule, laws in _WRONG_LAWS)
        return (Slip(rule, text) for rule, text in texts if text)


def _logs(node: Node) -> list[Call]:
    return [it for it in tree.walk(node) if isinstance(it, Call) and it.name in _NAMES]


def _baseless(node: Node) -> Node:
    return tree.rewritten(node, lambda it: Call(it.name, it.body) if isinstance(it, Call) else None)


def _inside(node: Node, laws: dict[str, str]) -> Node | None:
    """What a sum of logarithms is the logarithm of."""
    match node:
        case Call(name, body, _, None) if name in _NAMES:
            return body
        case Operation(size, "", Call() as call) if value_of(size) and (
            inner := _inside(call, laws)
        ):
            return Operation(inner, laws[""], size)
        case Operation(left, "+" | "−" as sign, right):
            first, second = _inside(left, laws), _inside(right, laws)
            return first and second and Operation(first, laws[sign], second)
    return None


def recognise(asked: Asked) -> Task | None:
    node = asked.node("logarithm")
    if node and (base := asked.node("base")):
        value = evaluate(call := Call("log", node, base), {})
        return (
            None
            if value is None
            else Evaluated(value=value, form=asked.form, missteps=values_of(misreadings(call)))
        )
    if not node or not (logs := _logs(node)):
        return None
    is_alike = len({(it.name, it.base) for it in logs}) == 1
    if asked.phrase == "simplify" and isinstance(evaluate(node, {}), Fraction):
        return None
    return (
        OneLogarithm(node, logs[0])
        if is_alike and node != logs[0] and _inside(node, _LAWS)
        else None
    )
