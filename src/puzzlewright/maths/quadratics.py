"""A quadratic -> its roots as a centre ± a square root, and the roots that pupils get instead."""

from collections.abc import Iterator
from fractions import Fraction

from puzzlewright.maths.manner import Manner
from puzzlewright.maths.polynomials import Polynomial


def centre_and_square(terms: Polynomial) -> tuple[Fraction, Fraction]:
    sizes = {len(letters): size for letters, size in terms.items()}
    centre = -sizes.get(1, Fraction(0)) / (2 * sizes[2])
    return centre, centre**2 - sizes.get(0, Fraction(0)) / sizes[2]


def surds_text(centre: Fraction, square: Fraction, manner: Manner) -> str:
    return (f"{manner.number(centre)} ± " if centre else "±") + manner.surd(square)


def wrong_roots(low: Fraction, high: Fraction) -> Iterator[tuple[str, list[Fraction]]]:
    """(x − 3)(x + 2) = 0 -> −3 and 2. x² = 16 -> ±8. (2x − 1)(x + 3) = 0 -> 1 and −3."""
    wrong = [("root-signs", [-low, -high])]
    if low == -high:
        wrong += [
            ("root-as-half", [-(high**2) / 2, high**2 / 2]),
            ("step-short", [-(high**2), high**2]),
        ]
    else:
        wrong.append(("step-short", [Fraction(low.numerator), Fraction(high.numerator)]))
        wrong += [("root-signs", [-low, high]), ("root-signs", [low, -high])]
    bottom = max(low.denominator, high.denominator)
    for rule, values in wrong:
        is_tidy = values[0] != values[1] and max(it.denominator for it in values) <= bottom
        if is_tidy and sorted(values) != [low, high]:
            yield rule, values


def wrong_surds(centre: Fraction, square: Fraction) -> Iterator[tuple[str, Fraction, Fraction]]:
    """x² − 2x − 1 = 0 -> −1 ± √2, 1 ± 2√2 and 2 ± 2√2."""
    if centre:
        yield "root-signs", -centre, square
        yield "first-term-divided", centre, 4 * square
        yield "not-halved", 2 * centre, 4 * square
