"""What numbers share: `HCF of 12 and 18`, `the lowest common multiple of 4 and 6`."""

import math
from fractions import Fraction

from puzzlewright.cells.shapes import list_in
from puzzlewright.maths.primes import LARGEST, factors, prime_factors
from puzzlewright.maths.tree import top_and_bottom
from puzzlewright.tasks.asking import Asked
from puzzlewright.tasks.numbers import Worked
from puzzlewright.tasks.wholes import wholes_in


def recognise(asked: Asked) -> Worked | None:
    cell = asked.slots["numbers"]
    if "initials" in asked.slots and not asked.slots["initials"].line.strip("()").isalpha():
        return None
    numbers = wholes_in(cell)
    if asked.phrase == "denominator" and not numbers:
        parts = [it.node and top_and_bottom(it.node) for it in list_in(cell)]
        bottoms = [int(it[1]) for it in parts if it and 0 < it[1] <= LARGEST]
        numbers = bottoms if len(bottoms) == len(parts) else []
    if len(numbers) < 2:
        return None
    highest, lowest = math.gcd(*numbers), math.lcm(*numbers)
    if asked.phrase == "factor":
        missteps = [("hcf-for-lcm", lowest)]
        missteps += [("not-the-best", it) for it in factors(highest)[-2::-1][:3]]
        missteps += [("not-common", min(numbers))]
        missteps += [("not-common", it // prime_factors(it)[0]) for it in numbers if it > 1]
        return Worked(value=Fraction(highest), missteps=missteps)
    missteps = [("not-the-best", math.prod(numbers)), ("hcf-for-lcm", highest)]
    missteps += [("not-the-best", 2 * lowest), ("not-common", max(numbers))]
    missteps += [("not-common", lowest - it) for it in numbers if it < lowest]
    return Worked(value=Fraction(lowest), missteps=missteps)
