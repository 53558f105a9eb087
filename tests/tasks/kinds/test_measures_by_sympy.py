"""SymPy works each question by its own means, and both its answer and a wrong one are marked."""

import datetime
import random
import statistics

import pytest
import sympy
from sympy import Point, Rational, pi, stats

from puzzlewright.core.notation import Notation
from puzzlewright.tasks.marking import answer_to, mark


@pytest.fixture(params=range(8))
def draw(request):
    return random.Random(request.param).randint


def holds(question, value, unit=""):
    value = sympy.simplify(value)
    keys = [value, sympy.N(value * Rational(11, 10) + 1)]
    right, wrong = (f"{it if it.is_Rational else round(it, 4)} {unit}".strip() for it in keys)
    assert mark(question, right, Notation()).right, (question, right)
    assert not mark(question, wrong, Notation()).right, (question, wrong)
    assert mark(question, answer_to(question, Notation()), Notation()).right, question


def test_flat_figures(draw):
    a, b, h, lean = draw(2, 30), draw(31, 60), draw(2, 30), draw(1, 9)
    rectangle = sympy.Polygon((0, 0), (b, 0), (b, h), (0, h))
    holds(f"Area of a rectangle {b} cm by {h} cm", rectangle.area, "cm²")
    holds(f"Perimeter of a rectangle {b} m by {h * 100} cm", rectangle.perimeter, "m")
    holds(f"A rectangle has area {rectangle.area} and width {h}. Find its length", b)
    triangle = sympy.Triangle((0, 0), (b, 0), (lean, h))
    holds(f"Area of a triangle with base {b} m and height {h} m", triangle.area, "m²")
    trapezium = sympy.Polygon((0, 0), (b, 0), (lean + a, h), (lean, h))
    holds(f"Area of a trapezium with bases {a} and {b} and height {h}", trapezium.area)
    circle = sympy.Circle((0, 0), a)
    holds(f"Area of a circle of diameter {2 * a} cm", circle.area, "cm²")
    holds(f"Circumference of a circle of radius {a} mm", circle.circumference, "mm")
    holds(f"Area of a sector with radius {a} and angle {b}°", circle.area * b / 360)


def test_solids_as_they_are_turned(draw):
    r, h, x = draw(2, 12), draw(2, 20), sympy.Symbol("x")
    for solid, edge, ends in (
        (f"cylinder with radius {r} cm and height {h} cm", r, (0, h)),
        (f"cone with radius {r} cm and height {h} cm", r * x / h, (0, h)),
        (f"sphere of radius {r} cm", sympy.sqrt(r**2 - x**2), (-r, r)),
        (f"hemisphere of radius {r} cm", sympy.sqrt(r**2 - x**2), (0, r)),
    ):
        holds(f"Volume of a {solid}", sympy.integrate(pi * edge**2, (x, *ends)), "cm³")


def test_right_angled_triangles(draw):
    a, b, angle = draw(2, 20), draw(21, 40), draw(5, 85)
    holds(f"Hypotenuse, with legs {a} cm and {b} cm", Point(a, 0).distance(Point(0, b)), "cm")
    holds(
        f"The hypotenuse is {b} and one side is {a}. Find the other side", sympy.sqrt(b**2 - a**2)
    )
    holds(f"Hypotenuse {b}, angle {angle}°. Find the opposite", b * sympy.sin(sympy.rad(angle)))
    holds(
        f"Adjacent {a}, hypotenuse {b}. Find the angle", sympy.deg(sympy.acos(Rational(a, b))), "°"
    )


def test_sines_cosines_and_tangents(draw):
    angle, tenths = draw(7, 82) + 90 * draw(0, 3), draw(1, 9)
    for name in ("sin", "cos", "tan"):
        holds(f"{name} {angle}°", getattr(sympy, name)(sympy.rad(angle)))
        inverse = getattr(sympy, "a" + name)(Rational(tenths, 10))
        holds(f"Solve {name} x = 0.{tenths}", sympy.deg(inverse), "°")


def test_angle_facts(draw):
    a, b, sides, x = draw(10, 80), draw(10, 80), draw(3, 20), sympy.Symbol("x")
    holds(f"Two angles of a triangle are {a}° and {b}°. Find the third", 180 - a - b, "°")
    (root,) = sympy.solve(a + 2 * x + x + b - 360)
    holds(f"Angles around a point are {a}°, 2x and x + {b}. Find x", root, "°")
    polygon = sympy.RegularPolygon((0, 0), 1, sides)
    for name, angle in (("Interior", polygon.interior_angle), ("Exterior", polygon.exterior_angle)):
        holds(f"{name} angle of a regular polygon with {sides} sides", sympy.deg(angle), "°")


def test_journeys(draw):
    speed, minutes = draw(5, 90), 6 * draw(2, 40)
    distance = Rational(speed * minutes, 60)
    holds(f"A car travels {float(distance)} km in {minutes} minutes. Find its speed", speed, "km/h")
    holds(f"How far does a bus travel in {minutes} minutes at {speed} mph?", distance, "miles")
    holds(f"Time to travel {float(distance)} km at {speed} km/h", minutes, "minutes")


def test_averages(draw):
    values = [sympy.Integer(draw(-9, 40)) for _ in range(draw(3, 8))]
    listed = ", ".join(map(str, values))
    holds(f"Mean of {listed}", sum(values) / len(values))
    holds(f"Median of {listed}", statistics.median(values))
    holds(f"Range of {listed}", sympy.Max(*values) - sympy.Min(*values))
    holds(f"Mode of {listed}, 50, 50, 50, 50", 50)


def test_chances(draw):
    die, other, score, total = stats.Die("a"), stats.Die("b"), draw(1, 5), draw(2, 12)
    holds(f"Probability of more than {score} on a die", stats.P(die > score))
    holds(f"Probability of a total of {total} on two dice", stats.P(sympy.Eq(die + other, total)))
    heads = stats.Binomial("heads", 6, Rational(1, 2))
    holds(f"Probability of at least {score} heads from 6 coins", stats.P(heads >= score))
    bag = f"A bag has {score} red and {total} blue balls."
    holds(f"{bag} Find the probability of not red", Rational(total, score + total))


def test_shopping(draw):
    count, pence = draw(2, 9), draw(11, 99)
    holds(f"Total cost of {count} pens at {pence}p each", count * pence, "p")
    holds(f"{count} pens at {pence}p each. How much change from £10?", 1000 - count * pence, "p")


def test_times_by_the_calendar(draw):
    start, minutes = datetime.datetime(2000, 1, 1, draw(0, 23), draw(0, 59)), draw(5, 600)
    end = start + datetime.timedelta(minutes=minutes)
    first, last = (
        f"{it:%I:%M} {'am' if it.hour < 12 else 'pm'}".lstrip("0") for it in (start, end)
    )
    holds(f"Minutes from {first} to {last}", minutes)
    assert answer_to(f"{minutes} minutes after {first}", Notation()) == last
    assert answer_to(f"{minutes} minutes before {last}", Notation()) == first
    assert answer_to(f"{first} in the 24-hour clock", Notation()) == f"{start:%H:%M}"
