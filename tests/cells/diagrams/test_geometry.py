"""Figures, angles, shapes and grids: what they are marked as, and how they are drawn."""

import math
import random

import pytest

import puzzlewright
from puzzlewright.cells.cell import cell_of
from puzzlewright.cells.diagrams.finding import cause_of, faulty
from puzzlewright.cells.diagrams.kinds.shape import shapes
from puzzlewright.cells.diagrams.marks import Label, Line
from puzzlewright.core.locales import languages, own_words
from puzzlewright.core.notation import Notation
from puzzlewright.core.wording import sentence
from puzzlewright.tasks.marking import mark

MARKED = """
[angle 40] | 40° | 140°
Measure this angle: [angle 40] | 41° | 45°
Estimate the size of [angle 40] | 45° | 60°
[angle 40] | acute | obtuse
What type of angle is this? [angle 200] | reflex | obtuse
Is this angle acute, right or obtuse? [angle 90] | right | acute
obtuse | [angle 120] | [angle 60]
[angles line 110 x] | 70° | 250°
Find x. [angles line 2x + 10 x 50] | x = 40 | x = 130
Find the missing angle [angles point 90 125 ?] | 145 | 215
Work out the size of angle a [angles right 35° a] | 55° | 145°
[angles opposite 130 2x+10] x = ? | 60 | 20
[angles parallel 70 x] | 70° | 110°
[angles parallel 70 y co-interior] Find the value of y | 110° | 70°
[triangle 50° 60° x] | 70° | 110°
[triangle 40° x x] | 70° | 140°
[triangle x° 2x° 3x°] | 30 | 60
[triangle 3 4 x] | 5 | 7
Find the length of the hypotenuse [triangle 2 cm 3 cm c] | 3.6 cm | 13 cm
[triangle x 12 m 13 m] | 5 m | 1 m
Find x to 1 decimal place. [triangle 35° hyp 10 cm opp x] | 5.7 cm | 8.2 cm
Find θ [triangle angle θ opposite 3 adjacent 4] | 36.9° | 53.1°
Area of [triangle base 8 cm height 5 cm] | 20 cm² | 40 cm²
Area of [triangle 5 x 13] | 30 | 60
Perimeter of [triangle 5 6 7] | 18 | 11
Area of [rectangle 7 cm 4 cm] | 28 cm² | 22 cm²
What is the perimeter of this rectangle? [rectangle 2 m by 50 cm] | 5 m | 104 m
[circle 5 cm] Find its area in terms of π | 25π cm² | 10π cm²
Circumference of [circle diameter 10 cm] | 31.4 cm | 62.8 cm
Radius of [circle d = 9 cm] | 4.5 cm | 18 cm
Volume of [cuboid 5x3x2 cm] | 30 cm³ | 10 cm³
Surface area of [cuboid 5 3 2] | 62 | 30
Volume of [cylinder 3 cm 8 cm] | 72π cm³ | 48π cm³
Area of [L-shape 8 6 3 2 cm] | 28 cm² | 48 cm²
Perimeter of [L-shape 9 6 3 2] | 30 | 20
[shape hexagon] | a hexagon | pentagon
Name this shape [shape square] | quadrilateral | cone
What is this shape called? [shape rectangle] | oblong | square
What is this? [shape pyramid] | square-based pyramid | prism
quadrilateral | [shape kite] | [shape pentagon]
How many sides does this shape have? [shape octagon] | eight | 6
How many edges? [shape triangular prism] | 9 | 6
Faces of [shape cylinder] | 2 | 4
How many lines of symmetry? [shape parallelogram] | 0 | 2
[point 3,-2] | (3, -2) | (-2, 3)
Write down the coordinates of A. [point A 4,7] | A(4, 7) | (7, 4)
What is the y-coordinate? [point 3,-2] | -2 | 3
(1, 4) | [point 1,4] | [point 4,1]
[graph y = 2x + 1] | y - 2x = 1 | y = x + 2
Equation of this line [graph x = 3] | x = 3 | y = 3
What is the gradient of the line? [graph 2y = x + 4] | 0.5 | 2
y-intercept of [graph y = 3 - x] | (0, 3) | -1
Turning point of [graph y = x^2 - 2x - 3] | (1, -4) | (-1, 4)
Roots of [graph y = x^2 - 2x - 3] | -1 and 3 | 1 and -3
y = 2x - 1 | [graph y = 2x - 1] | [graph y = 2x + 1]
es: ¿Cuál es el área del rectángulo? [rectangle 2,5 cm 4 cm] | 10 cm² | 13 cm²
es: ¿Cuántos lados tiene esta figura? [shape hexágono] | 6 | 5
fr: Quelle est l'aire de ce triangle ? [triangle base 8 cm hauteur 5 cm] | 20 cm² | 40 cm²
fr: Combien d'arêtes a ce solide ? [shape pavé droit] | 12 | 8
de: Wie heißt dieser Körper? [shape cube] | Würfel | Kugel
de: Berechne den Umfang des Kreises. [circle Durchmesser 10 cm] | 31,4 cm | 62,8 cm
pt: Quais são as coordenadas do ponto? [point 3,2] | (3; 2) | (2; 3)
pt: Que tipo de ângulo é? [angle 120] | obtuso | agudo
"""


def drawn(typed):
    return cell_of(typed, Notation()).pieces[0].marks


@pytest.mark.parametrize("row", MARKED.strip().splitlines())
def test_what_teachers_ask_is_marked(row):
    notation = Notation("comma", language=row[:2]) if row[2] == ":" else Notation()
    question, right, wrong = row[4 * (row[2] == ":") :].split(" | ")
    assert mark(question, right, notation).right
    assert not mark(question, wrong, notation).right


@pytest.mark.parametrize(
    "question",
    [
        "Half the area of [rectangle 6 4]",
        "Find y [triangle 3 4 x]",
        "Missing angle [angles line 110 2x]",
    ],
)
def test_another_question_is_taken_on_trust(question):
    assert mark(question, "12", Notation()) is None


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("[triangle 50° 60° 80°]", "wrong-total"),
        ("[triangle 100° 80° x]", "nothing-left"),
        ("[triangle 50° x y]", "two-letters"),
        ("[triangle 1 2 3]", "too-long"),
        ("[triangle x 5 4]", "hypotenuse"),
        ("[triangle angle x opp 5 hyp 5]", "hypotenuse"),
        ("[triangle 95° opp 5 hyp x]", "not-acute"),
        ("[triangle 1° 2° x]", "crowded"),
        ("[angles line 110 80]", "wrong-total"),
        ("[angles parallel 70 80]", "not-equal"),
        ("[angles opposite 200 x]", "too-wide"),
        ("[rectangle 1 km 1 cm]", "crowded"),
        ("[L-shape 3 6 8 2]", "no-corner"),
        ("[angle 400]", "range"),
        ("[point 30,2]", "off-the-grid"),
        ("[point 1.5,2]", "not-whole"),
        ("[graph y = 50x]", "off-the-grid"),
        ("[graph y = x^3]", "too-hard"),
        ("[shape blob]", "unknown"),
    ],
)
def test_what_cannot_be_drawn_is_refused_with_its_cause(typed, cause):
    ((found, fault),) = faulty(typed, Notation())
    assert fault.cause == cause
    assert sentence(cause_of(found.name, fault))


def test_a_triangle_is_to_scale_with_each_label_at_its_own_angle():
    chance = random.Random(1)
    for _ in range(40):
        first, second = chance.randint(20, 85), chance.randint(20, 75)
        marks = drawn(f"[triangle {first}° {second}° x]")
        points = marks[0].points
        for label in (it for it in marks if isinstance(it, Label)):
            arc = marks[marks.index(label) - 1].points
            at = min(range(3), key=lambda it: math.dist(points[it], arc[len(arc) // 2]))
            a, b, c = (math.dist(points[at - it], points[at - it - 1]) for it in range(3))
            size = math.degrees(math.acos((a * a + c * c - b * b) / (2 * a * c)))
            said = 180 - first - second if label.text == "x" else int(label.text[:-1])
            assert size == pytest.approx(said, abs=0.5)


def test_a_cuboid_hides_three_of_its_edges():
    assert sum(isinstance(it, Line) and it.dashed for it in drawn("[cuboid 5 3 2]")) == 3


def test_every_shape_has_its_own_name_in_every_language():
    for language in languages():
        names, notation = (
            own_words("diagrams/shape", language)["names"],
            Notation(language=language),
        )
        assert names.keys() >= shapes().keys()
        for sort in shapes():
            (shape,) = cell_of(f"[shape {names[sort].split(',')[0]}]", notation).diagrams
            assert shape.sort == sort and shape.seen(language)
            assert shape.called.lower() not in shape.seen(language).lower()


@pytest.mark.parametrize(
    ("question", "answer", "slip"),
    [
        ("[point 3,-2]", "(3, -2)", "(-2, 3)"),
        ("(3, -2)", "[point 3,-2]", "[point -2,3 from -5 to 5]"),
        ("[angle 40]", "40°", "140°"),
        ("hexagon", "[shape hexagon]", "[shape pentagon]"),
        ("y = 2x + 1", "[graph y = 2x + 1]", "[graph y = x + 2 from -5 to 5]"),
        ("Area of [L-shape 8 6 3 2]", "28", "34"),
        ("[angles parallel 70 x]", "70°", "110°"),
    ],
)
def test_the_known_slips_are_offered(question, answer, slip):
    assert slip in [it.text for it in puzzlewright.wrong_answers(question, answer)]


def test_no_decoy_is_another_right_diagram():
    decoys = [it.text for it in puzzlewright.wrong_answers("acute", "[angle 40]")]
    assert decoys and not any(mark("acute", it, Notation()).right for it in decoys)


def test_a_square_and_a_rectangle_may_share_a_list():
    names = ["square", "rectangle", "rhombus", "kite", "triangle", "circle"]
    for rows in ([(f"[shape {it}]", it) for it in names], [(it, f"[shape {it}]") for it in names]):
        assert puzzlewright.make("loop", rows).pdf("pupil")
