"""A function's value, a composite or an inverse: `f(x) = 2x + 1. Find f(3)`, `fg(x)`, `f⁻¹(x)`."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from puzzlewright.cells.cell import Cell, cell_of
from puzzlewright.maths import tree
from puzzlewright.maths.tree import Bracketed, Node, Operation, Variable, number_node
from puzzlewright.maths.undoing import (
    Step,
    after,
    method_for,
    missteps,
    substituted,
    with_other_root,
)
from puzzlewright.maths.values import evaluate, value_of
from puzzlewright.tasks.algebra import Evaluated, Formula, equations_in, readings_of, values_of
from puzzlewright.tasks.asking import Asked
from puzzlewright.tasks.kinds.equations import equation_of
from puzzlewright.tasks.substituting import missubstitutions
from puzzlewright.tasks.task import Task

_MOST_COMPOSED = 3
_MOST_PARTS = 400


class _Function(NamedTuple):
    letter: str
    body: Node
    undoing: tuple[Node, list[Step]] | None = None
    """For an inverse, how it was found."""

    def at(self, argument: Node) -> Node:
        return substituted(self.body, {self.letter: argument})

    @property
    def inverse(self) -> "_Function | None":
        output = self.letter + "′"
        method = method_for(self.letter, self.body, Variable(output))
        return method and _Function(output, after(*method), method)


_Functions = dict[str, _Function]


class _Call(NamedTuple):
    chain: list[_Function]
    """Outermost first."""
    argument: Node


def recognise(asked: Asked) -> Task | None:
    if "more" in asked.slots or not (functions := _defined(_level(asked.slots["given"]))):
        return None
    if asked.phrase == "inverse":
        first, *others = functions.values()
        inverse = None if others else first.inverse
        return inverse and _task(_Call([inverse], Variable(first.letter)), asked, is_bare=False)
    wanted = _level(asked.slots["wanted"])
    is_bare = "∘" not in wanted.words
    if not is_bare:
        wanted = cell_of("".join(wanted.line.replace("∘", "").split()), wanted.notation)
    if len(equations := equations_in(wanted)) == 1 and asked.phrase == "solve":
        sides = tuple(_applied(it, functions) for it in equations[0].sides)
        is_known = sides != equations[0].sides and all(map(_is_small, sides))
        return equation_of(tree.Relation(sides, ("=",)), True, asked.form) if is_known else None
    if not (readings := readings_of(wanted)):
        return None
    node = readings[0]
    if call := _call(node, functions):
        return _task(call, asked, is_bare and len(_chain(tree.children(node)[0], functions)) == 2)
    whole = _applied(node, functions)
    if whole == node or tree.unknowns(whole) & set(functions) or not _is_small(whole):
        return None
    value = evaluate(whole, {})
    if tree.unknowns(whole):
        return Formula(whole)
    return None if value is None else Evaluated(value=value, form=asked.form)


def _level(cell: Cell) -> Cell:
    """LaTeX's upright f is a word, until it is read as it prints."""
    is_upright = any(not it.node and it.word in ("f", "g", "h", "fg", "gf") for it in cell.items)
    return cell_of(cell.line, cell.notation) if is_upright else cell


def _defined(cell: Cell) -> _Functions:
    words = cell.words
    if len(words) == 5 and words[1] == ":" and words[3] in ("→", "↦"):
        rule = readings_of(cell.of(cell.items[4:]))
        return {cell.line[0]: _Function(words[2], rule[0])} if rule else {}
    functions = {}
    for equation in equations_in(cell):
        match equation.sides:
            case Operation(Variable(name), "", Bracketed(Variable(letter))), body:
                functions[name] = _Function(letter, body)
            case _:
                return {}
    parts = [part for it in functions.values() for part in tree.walk(it.body)]
    is_plain = all(tree.unknowns(it.body) <= {it.letter} for it in functions.values())
    has_calls = any(isinstance(it, tree.Call) and it.name != "abs" for it in parts)
    return functions if is_plain and not has_calls else {}


def _chain(node: Node, functions: _Functions) -> list[_Function]:
    match tree.unbracketed(node):
        case Variable(name) if name in functions:
            return [functions[name]]
        case Operation(Variable(name), "^", index) if name in functions and value_of(index) == -1:
            return list(filter(None, [functions[name].inverse]))
        case Operation(left, "", right):
            outer, inner = _chain(left, functions), _chain(right, functions)
            return outer + inner if outer and inner else []
    return []


def _call(node: Node, functions: _Functions) -> _Call | None:
    match node:
        case Operation(names, "", Bracketed(argument)) if chain := _chain(names, functions):
            inner = _call(argument, functions) or _Call([], argument)
            is_plain = not tree.unknowns(inner.argument) & set(functions)
            if is_plain and len(chain + inner.chain) <= _MOST_COMPOSED:
                return _Call(chain + inner.chain, inner.argument)
    return None


def _applied(node: Node, functions: _Functions) -> Node:
    """f(2) + 3g(1)."""

    def change(part: Node) -> Node | None:
        match part:
            case Operation(Operation(tree.Number() as size, "", name), "", Bracketed() as argument):
                inner = change(Operation(name, "", argument))
                return inner and Operation(size, "×", inner)
        call = _call(part, functions)
        return Bracketed(call.chain[0].at(call.argument)) if call and len(call.chain) == 1 else None

    return tree.rewritten(node, change)


def _composed(chain: Sequence[_Function], argument: Node) -> Node:
    for function in reversed(chain):
        argument = function.at(argument)
    return argument


def _is_small(node: Node) -> bool:
    return all(count < _MOST_PARTS for count, _ in enumerate(tree.walk(node)))


def _task(call: _Call, asked: Asked, is_bare: bool) -> Task | None:
    """A bare fg(x) is a product in some countries, and a square's inverse may be either root."""
    chain, argument = call
    if not _is_small(node := _composed(chain, argument)):
        return None
    also: list[Node] = (
        [Operation(chain[0].at(argument), "×", chain[1].at(argument))] if is_bare else []
    )
    if any(it.undoing for it in chain):
        also.append(with_other_root(node))
    wrong = [it for it in _slips(call) if _is_small(it[1])]
    if tree.unknowns(node):
        return Formula(node, wrong=wrong, also=also)
    if (value := evaluate(node, {})) is None:
        return None
    return Evaluated(value=value, form=asked.form, missteps=values_of(wrong), readings=also)


def _slips(call: _Call) -> Iterator[tuple[str, Node]]:
    (outer, *inner), argument = call
    if inner:
        yield "composed-backwards", _composed(call.chain[::-1], argument)
        yield "functions-combined", Operation(outer.at(argument), "×", inner[0].at(argument))
        yield "functions-combined", Operation(outer.at(argument), "+", inner[0].at(argument))
        yield "step-short", _composed(inner, argument)
    argument = _composed(inner, argument)
    if outer.undoing:
        for rule, node in missteps(*outer.undoing):
            yield rule, substituted(node, {outer.letter: argument})
        if forward := outer.inverse:
            yield "inverse-as-reciprocal", Operation(number_node(1), "÷", forward.at(argument))
    else:
        yield from missubstitutions(outer.body, {outer.letter: argument})
