"""A number to break into primes: `Write 60 as a product of prime factors`."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from puzzlewright.cells.cell import Cell
from puzzlewright.maths import tree
from puzzlewright.maths.manner import Manner
from puzzlewright.maths.primes import prime_factors
from puzzlewright.maths.values import value_of
from puzzlewright.tasks.asking import Asked
from puzzlewright.tasks.task import RIGHT, TOLERATED, UNFINISHED, WRONG, Slip, Task, Verdict
from puzzlewright.tasks.wholes import listed, times_sign, whole_in, wholes_in

_HIGHEST_INDEX = 64


@dataclass(frozen=True)
class PrimeFactors(Task):
    primes: tuple[int, ...]
    phrase: str
    """`product`, `indices` if those are asked for, or `list` if the primes alone will do."""

    def answer(self, key: Cell, manner: Manner) -> str:
        return self._written(self.primes, key, manner)

    def judge(self, given: Cell) -> Verdict | None:
        node = given.node
        if isinstance(node, tree.Relation) and node.signs[-1] == "=":
            node = node.sides[-1]
        numbers = sorted((node and _multiplied(node)) or wholes_in(given))
        if not numbers:
            return None
        is_a_product = isinstance(node, tree.Operation) or len(self.primes) == 1
        if not is_a_product and self.phrase == "list" and numbers == sorted(set(self.primes)):
            return RIGHT
        if tuple(numbers) != self.primes:
            return WRONG
        if not is_a_product or not node:
            return TOLERATED
        is_repeated = len(_bases(node)) > len(set(numbers))
        return UNFINISHED if self.phrase == "indices" and is_repeated else RIGHT

    def allows(self, given: Cell) -> bool:
        return isinstance(given.node, tree.Operation) or len(wholes_in(given)) > 1

    def slips(self, key: Cell, manner: Manner) -> Iterator[Slip]:
        primes = self.primes
        counts = Counter(primes)
        lists = []
        if len(primes) > 2:
            lists += [("not-all-prime", (primes[0] * primes[1], *primes[2:]))]
            lists += [("not-all-prime", (*primes[:-2], primes[-2] * primes[-1]))]
        if len(counts) > 1:
            moved = zip(counts, [*counts.values()][::-1], strict=True)
            lists += [("index-out", tuple(it for it, count in moved for _ in range(count)))]
            lists += [("one-left-out", tuple(counts)), ("one-left-out", primes[:-1])]
        lists += [("index-out", (primes[0], *primes)), ("index-out", (*primes, primes[-1]))]
        lists += [("one-counted", (1, *primes)), ("index-out", primes[1:])]
        for rule, numbers in lists:
            if len(numbers) > 1:
                yield Slip(rule, self._written(sorted(numbers), key, manner))

    def _written(self, numbers: Sequence[int], key: Cell, manner: Manner) -> str:
        is_a_list = self.phrase == "list" and not isinstance(
            key.node, tree.Operation | tree.Relation
        )
        if is_a_list:
            given = wholes_in(key)
            kept = numbers if len(set(given)) < len(given) else dict.fromkeys(numbers)
            return listed(map(str, kept), key, manner)
        sign = times_sign(key)
        bases = _bases(key.node) if key.node else []
        if len(set(bases)) < len(bases) and self.phrase != "indices":
            return f" {sign} ".join(map(str, numbers))
        manner = manner._replace(superscripts="^" not in key.typed)
        return f" {sign} ".join(manner.power(str(it), n) for it, n in Counter(numbers).items())


def recognise(asked: Asked) -> PrimeFactors | None:
    number = whole_in(asked.slots["number"], least=2)
    return PrimeFactors(prime_factors(number), asked.phrase) if number else None


def _bases(node: tree.Node) -> list[tree.Node]:
    match node:
        case tree.Operation(left, "×", right):
            return _bases(left) + _bases(right)
        case tree.Operation(base, "^", _):
            return [base]
    return [node]


def _multiplied(node: tree.Node) -> list[int]:
    """Each number in a product, as often as its index says."""
    match tree.unbracketed(node):
        case tree.Number(numeral) if numeral.value % 1 == 0:
            return [math.floor(numeral.value)]
        case tree.Operation(left, "×" | "", right):
            first, second = _multiplied(left), _multiplied(right)
            return first + second if first and second else []
        case tree.Operation(tree.Number() as base, "^", index):
            count = value_of(index)
            return (
                _multiplied(base) * int(count) if count and count in range(_HIGHEST_INDEX) else []
            )
    return []
