"""A number to write as the sum of its columns: `Write 347 in expanded form`."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from puzzlewright.cells.cell import Cell
from puzzlewright.maths.manner import Manner
from puzzlewright.maths.numerals import leading_place
from puzzlewright.maths.tree import Number, terms_of
from puzzlewright.maths.values import value_of
from puzzlewright.tasks.asking import Asked
from puzzlewright.tasks.task import RIGHT, UNFINISHED, WRONG, Slip, Task, Verdict
from puzzlewright.tasks.wholes import whole_in


def _added(terms: Iterable[int]) -> str:
    return " + ".join(map(str, terms))


@dataclass(frozen=True)
class Expanded(Task):
    terms: list[int]

    def answer(self, key: Cell, manner: Manner) -> str:
        return _added(self.terms)

    def judge(self, given: Cell) -> Verdict | None:
        """A term may itself be a product, as 3 × 100 is."""
        if not given.node or (value := value_of(given.node)) is None:
            return None
        if value != sum(self.terms):
            return WRONG
        terms = filter(None, map(value_of, terms_of(given.node)))
        return UNFINISHED if any(it % leading_place(it) for it in terms) else RIGHT

    def slips(self, key: Cell, manner: Manner) -> Iterator[Slip]:
        terms = self.terms
        for at, term in enumerate(terms):
            for moved in [term * 10] if term < 10 else [term // 10, term * 10]:
                yield Slip("wrong-column", _added([*terms[:at], moved, *terms[at + 1 :]]))
        yield Slip("face-value", _added(int(str(it)[0]) for it in terms))


def recognise(asked: Asked) -> Expanded | None:
    """Of 5², it would mean 5 × 5."""
    node, number = asked.node("number"), whole_in(asked.slots["number"])
    if not number or not isinstance(node, Number):
        return None
    columns = enumerate(map(int, reversed(str(number))))
    return Expanded([digit * 10**at for at, digit in columns if digit][::-1])
