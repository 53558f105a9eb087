"""Reading a jug, a ruler, a dial or a thermometer."""

from collections.abc import Sequence
from fractions import Fraction

from puzzlewright.topics.model import ANY, DECIMAL, WHOLE, Answers, Form, Forms, Request

_TENTH = Fraction(1, 10)


def _reading(
    unit: str, ends: tuple[int, int], steps: Sequence[int | Fraction], answers: Answers = WHOLE
) -> Form:
    """At any tick between the ends."""
    low, high = ends
    readings = [(step, low + it * step) for step in steps for it in range(1, (high - low) // step)]
    scale = f"[scale {low} to {high} at {{b}} {unit} step {{a}}]"
    return Form(scale, readings, answers=answers._replace(like=f"1 {unit}"))


def easy(ask: Request) -> Forms:
    yield _reading("cm", (0, 12), [1])
    yield _reading("ml", (0, 100), [10])
    yield _reading("kg", (0, 10), [1])
    yield _reading("°C", (0, 40), [5])


def medium(ask: Request) -> Forms:
    yield _reading("mm", (0, 50), [1])
    yield _reading("ml", (0, 500), (25, 50))
    yield _reading("g", (0, 1000), (50, 100))
    yield _reading("°C", (0, 40), [2])


def hard(ask: Request) -> Forms:
    yield _reading("cm", (0, 5), [_TENTH], DECIMAL)
    yield _reading("litres", (0, 2), (_TENTH, Fraction(1, 4)), DECIMAL)
    yield _reading("kg", (0, 5), (2 * _TENTH, Fraction(1, 4)), DECIMAL)
    yield _reading("g", (0, 500), (20, 25))
    yield _reading("°C", (-30, 10), [2], ANY)
