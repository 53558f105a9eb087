import random

import msgspec
import pytest
import sympy
from hypothesis import given, settings
from hypothesis import strategies as st

from puzzlewright.activities.maze.make import make
from puzzlewright.activities.maze.model import MazeSettings
from puzzlewright.check.decoys import with_wrong_answers, wrong_answers
from puzzlewright.check.misspellings import SPELLING_RULES
from puzzlewright.check.model import Wrong
from puzzlewright.check.near_numbers import NUMBER_RULES
from puzzlewright.core.chance import Chance
from puzzlewright.core.locales import words_of
from puzzlewright.core.notation import Notation
from puzzlewright.core.rows import Row

EXAMPLES = [
    [cell.strip() for cell in line.split("|")]
    for line in r"""
    table-neighbour | 42 ÷ 7 | 6 | 5
    lost-carry | 47 + 38 | 85 | 75
    lost-carry | 47 × 6 | 282 | 242
    smaller-from-larger | 52 − 38 | 14 | 26
    lost-exchange | 52 − 38 | 14 | 24
    points-misaligned | 3.4 + 1.25 | 4.65 | 1.59
    point-miscounted | 0.2 × 0.3 | 0.06 | 0.6
    left-to-right | 2 + 3 × 4 | 14 | 20
    brackets-ignored | (2 + 3) × 4 | 20 | 14
    strict-order | 10 − 4 + 3 | 9 | 3
    not-inverted | 2/3 ÷ 1/4 | 8/3 | 1/6
    not-inverted | $\frac{2}{3} \div \frac{1}{4}$ | $\frac{8}{3}$ | 1/6
    wrong-one-inverted | 2/3 ÷ 1/4 | 8/3 | 3/8
    cross-multiplied | 2/3 × 1/5 | 2/15 | 10/3
    wrong-column | 100 more than 2950 | 3050 | 3950
    each-side-of-point | 0.8 + 0.5 | 1.3 | 0.13
    per-cent-as-number | Write 0.35 as a percentage | 35% | 0.35%
    signs-ignored | Simplify 6x − 2y − x + 3y | 5x + y | 7x + 5y
    first-term-divided | Simplify (6x + 9)/3 | 2x + 3 | 2x + 9
    wrong-inverse | √9 | 3 | 81
    numbers-combined | Days in 3 terms of 12 weeks | 180 | 36
    number-copied | Legs on 3 of the 8 stools | 9 | 8
    only-top-scaled | Simplify 8/12 | 2/3 | 1/6
    only-bottom-scaled | 1/2 + 1/8 | 5/8 | 1/4
    part-only | 3/4 of 20 | 15 | 5
    part-only | Increase 80 by 10% | 88 | 8
    remainder-counted-up | 17 ÷ 5 | 3 r 2 | 3 r 3
    remainder-miscounted | 17 ÷ 5 | 3 r 2 | 3 r 1
    sign-rule | −3 × −4 | 12 | −12
    sign-rule | 5 − (−2) | 7 | 3
    sign-in-bracket | Expand −2(x − 4) | −2x + 8 | −2x − 8
    first-term-only | Expand 3(x + 2) | 3x + 6 | 3x + 2
    first-term-only | Solve 2(x + 3) = 17 | x = 5.5 | x = 7
    each-term-squared | Expand (x+3)² | x²+6x+9 | x²+9
    middle-terms-lost | Expand (x + 2)(x + 3) | x^2 + 5x + 6 | x^2 + 6
    indices-multiplied | Simplify x^3 × x^4 | x^7 | x^12
    indices-multiplied | 2^3 × 2^4 | 2^7 | 2^12
    indices-divided | Simplify x^8 ÷ x^2 | x^6 | x^4
    indices-added | Simplify (x^3)^2 | x^6 | x^5
    root-as-half | √64 | 8 | 32
    power-as-product | 3^2 + 1 | 10 | 7
    same-added | 3/4 = ?/8 | 6 | 7
    wrong-inverse | Solve 2x + 3 = 11 | x = 4 | x = 7
    wrong-inverse | 7 + ? = 12 | 5 | 19
    step-short | Solve 2x + 3 = 11 | x = 4 | x = 8
    face-value | The value of the 6 in 362 | 60 | 6
    wrong-column | The value of the 6 in 362 | 60 | 600
    digits-swapped | Write seventy-two in figures | 72 | 27
    written-as-said | Write three hundred and five in figures | 305 | 3005
    teen-for-ty | Write 14 in words | fourteen | forty
    numeral-order | Write 14 in Roman numerals | XIV | XVI
    numeral-worth | Write LXX in figures | 70 | 120
    longer-is-larger | Smallest first: 0.45, 0.5, 0.405 | 0.405, 0.45, 0.5 | 0.5, 0.45, 0.405
    order-reversed | Simplify 18:24 | 3:4 | 4:3
    other-choice | Which is larger, 0.6 or 0.58? | 0.6 | 0.58
    quotient-for-remainder | The remainder when 47 is divided by 6 | 5 | 7
    factors-for-multiples | Name a factor of 12 | 4 | 24
    ends-left-out | List the factors of 12 | 1, 2, 3, 4, 6, 12 | 2, 3, 4, 6
    one-left-out | How many factors does 36 have? | 9 | 8
    one-counted | The smallest prime number | 2 | 1
    odd-for-prime | The next prime after 23 | 29 | 27
    not-of-the-sort | Name a multiple of 7 | 21 | 22
    count-slipped | The 6th multiple of 8 | 48 | 56
    not-all-prime | Prime factors of 12 | 2, 3 | 3, 4
    hcf-for-lcm | HCF of 12 and 18 | 6 | 36
    not-the-best | LCM of 4 and 6 | 12 | 24
    not-common | HCF of 12 and 18 | 6 | 9
    far-estimate | Estimate 398 + 205 | 600 | 900
    zeros-counted | Write 4500 in standard form | 4.5 × 10^3 | 4.5 × 10^2
    index-sign | Write 4500 in standard form | 4.5 × 10^3 | 4.5 × 10^-3
    powers-not-matched | 3 × 10^4 + 2 × 10^3 | 3.2 × 10^4 | 5 × 10^7
    square-not-rooted | Simplify √50 | 5√2 | 25√2
    inside-for-outside | Simplify √50 | 5√2 | 2√5
    roots-added | Simplify √12 + √27 | 5√3 | √39
    recurring-ignored | Write 0.272727... as a fraction | 3/11 | 27/100
    wrong-digits-recur | Write 0.1666... as a fraction | 1/6 | 16/99
    whole-misconverted | Write 2 3/5 as an improper fraction | 13/5 | 11/5
    opposite-for-reciprocal | The reciprocal of 2/3 | 3/2 | -2/3
    divided-backwards | Write 4 as a fraction of 10 | 2/5 | 5/2
    share-of-the-part | 20% of a number is 15 | 75 | 3
    change-undone | The original price if it is £50 after a 20% discount | £62.50 | £60.00
    part-to-part | Share 60 in the ratio 2:3 | 24:36 | 40:20
    divided-by-each-part | Share 60 in the ratio 2:3 | 24:36 | 30:20
    one-side-scaled | Simplify 4:12 | 1:3 | 1:12
    units-ignored | Simplify 50p : £2 | 1:4 | 25:1
    proportion-reversed | 4 workers take 6 days. How long do 2 workers take? | 12 days | 3 days
    rounded-down | Round 47 to the nearest 10 | 50 | 40
    rounded-up | Round 43 to the nearest 10 | 40 | 50
    wrong-place | Round 4718 to the nearest 100 | 4700 | 4720
    wrong-factor | 2.5 m in cm | 250 cm | 25 cm
    converted-backwards | 2.5 m in cm | 250 cm | 0.025 cm
    first-term-divided | Factorise 6x + 9 | 3(2x + 3) | 3(2x + 9)
    wrong-factor-pair | Factorise x^2 + 5x + 6 | (x + 2)(x + 3) | (x + 1)(x + 6)
    each-column-to-ten | 37 + ? = 100 | 63 | 73
    zeros-miscounted | 70 × 8 | 560 | 56
    each-side-of-point | 2.4 × 3 | 7.2 | 6.12
    one-digit-only | 23 × 4 | 92 | 83
    remainder-as-decimal | 27 ÷ 4 | 6.75 | 6.3
    remainder-dropped | 75 ÷ 3 | 25 | 21
    zero-left-out | 618 ÷ 6 | 103 | 13
    power-miscounted | 2^5 | 32 | 64
    base-and-index-swapped | 2^5 | 32 | 25
    top-and-bottom-multiplied | 2/7 × 3 | 6/7 | 2/7
    story-misread | Jo has 8 boxes of 3 pens. How many pens? | 24 | 11
    fraction-left-alone | 1 2/3 × 2 | 3 1/3 | 2 2/3
    bound-sign | Over nine | x ≥ 9 | x > 9
    whole-not-multiplied | 2 1/2 × 3/4 | 1 7/8 | 2 3/8
    adding-first | 3 × 4 + 2 | 14 | 18
    power-last | 3 × 4^2 | 48 | 144
    last-term-only | Expand 3(x + 2) | 3x + 6 | x + 6
    added-not-multiplied | Expand 3(x + 2) | 3x + 6 | 3x + 5
    middle-term-halved | Expand (x + 3)^2 | x^2 + 6x + 9 | x^2 + 3x + 9
    sum-and-product-swapped | Expand (x + 2)(x + 3) | x^2 + 5x + 6 | x^2 + 6x + 5
    square-as-double | Simplify x × x | x^2 | 2x
    coefficient-not-raised | Simplify (2x)^2 | 4x^2 | 2x^2
    coefficients-added | Simplify 2a × 3b | 6ab | 5ab
    letters-multiplied | Simplify 3x + 2x | 5x | 5x^2
    bases-multiplied | Write 2^3 × 2^4 as a single power | 2^7 | 4^7
    moved-unchanged | Solve 5x + 3 = 2x + 24 | 7 | 3
    undone-out-of-order | Solve 2x + 4 = 18 | 7 | 5
    wrong-way-round | Make a the subject of F = ma | a = F/m | a = m/F
    root-signs | Solve (x - 3)(x + 2) = 0 | x = 3 or x = -2 | x = 2 or x = -3
    root-lost | Solve x^2 < 16 | -4 < x < 4 | x < 4
    sign-lost | Find a + 7 when a = -2 | 5 | 9
    values-swapped | Solve x + y = 7 and x - y = 1 | x = 4, y = 3 | x = 3, y = 4
    one-equation-only | Solve x + y = 7 and x - y = 1 | x = 4, y = 3 | x = 5, y = 2
    inequality-reversed | Solve 5 - 2x < 11 | x > -3 | x < -3
    end-mistaken | Solve 2x > 6 | x > 3 | x ≥ 3
    zero-not-counted | List the integers that satisfy -2 < n < 2 | -1, 0, 1 | -1, 1
    negative-squared | Find x^2 + 1 when x = -3 | 10 | -8
    coefficient-raised | Find 3x^2 when x = 2 | 12 | 36
    digits-joined | Find 3a when a = 4 | 12 | 34
    product-as-sum | Find 3a when a = 4 | 12 | 7
    composed-backwards | f(x) = x + 1, g(x) = 2x. Find f(g(3)) | 7 | 8
    functions-combined | f(x) = x + 1, g(x) = 2x. Find f(g(3)) | 7 | 24
    inverse-as-reciprocal | Find the inverse of f(x) = 3x + 2 | (x - 2)/3 | 1/(3x + 2)
    term-out | Find the 10th term of 4, 7, 10 | 31 | 34
    step-repeated | Next term: 2, 6, 18 | 54 | 30
    step-miscounted | Next term: 3, 7, 11 | 15 | 16
    term-scaled | Find the 10th term of 4, 7, 10 | 31 | 35
    step-as-rule | Find the nth term of 5, 8, 11 | 3n + 2 | n + 3
    first-term-as-constant | Find the nth term of 5, 8, 11 | 3n + 2 | 3n + 5
    square-not-subtracted | Complete the square: x^2 + 6x + 5 | (x + 3)^2 - 4 | (x + 3)^2 + 5
    not-halved | Midpoint of (2, 3) and (8, -1) | (5, 1) | (10, 2)
    coordinates-combined | Midpoint of (2, 3) and (8, -1) | (5, 1) | (3, 2)
    steps-added | Distance between (1, 1) and (4, 5) | 5 | 7
    run-over-rise | Gradient of the line through (1, 2) and (7, 4) | 1/3 | 3
    gradient-for-intercept | Gradient of y = 5 - 2x | -2 | 5
    not-rearranged | Gradient of 2y = 6x + 1 | 3 | 6
    point-as-intercept | Line with gradient 2 through (3, 1) | y = 2x - 5 | y = 2x + 1
    half-perpendicular | Gradient of a line perpendicular to y = 4x | -1/4 | 1/4
    parallel-as-perpendicular | Equation of a line parallel to y = 2x | y = 2x + 1 | y = -x/2 + 1
    log-as-division | log_2(32) | 5 | 16
    log-law-skipped | Simplify log 2 + log 3 | log 6 | log 5
    top-entry-only | $3\binom{2}{4}$ | (6, 12) | (6, 4)
    entries-paired | det $\begin{pmatrix}1&2\\3&4\end{pmatrix}$ | -2 | -10
    index-kept | Differentiate 4x^3 | 12x^2 | 12x^3
    coefficient-kept | Differentiate 4x^3 | 12x^2 | 4x^2
    constant-kept | Differentiate x^2 + 5 | 2x | 2x + 5
    wrong-index-used | Integrate 6x^2 | 2x^3 + c | 3x^3 + c
    index-wrong-way | Differentiate x^-2 | -2x^-3 | -2x^-1
    calculus-reversed | Differentiate 4x^3 | 12x^2 | x^4
    not-differentiated | f(x) = x^3. Find f'(2) | 12 | 8
    lower-limit-lost | Integrate 2x from 1 to 3 | 8 | 9
    other-part | 2/5 of 20 | 8 | 12
    changed-backwards | Increase 80 by 10% | 88 | 72
    per-cent-as-number | Increase 80 by 10% | 88 | 90
    divided-by-per-cent | 20% of 60 | 12 | 3
    share-of-new-amount | Percentage rise from 40 to 50 | 25% | 20%
    digits-copied | 3/4 as a percentage | 75% | 34%
    term-sign | Expand 3(x + 2) | 3x + 6 | 3x - 6
    root-signs | Solve x^2 - 5x + 6 = 0 | x = 2 or x = 3 | x = -2 or x = -3
    index-out | Simplify x^3 × x^4 | x^7 | x^8
    coefficient-out | Expand 3(x + 2) | 3x + 6 | 4x + 6
    two-slips | Expand 3(x + 2) | 3x + 6 | 4x - 6
    area-and-perimeter | Area of a rectangle 7 cm by 4 cm | 28 cm² | 22 cm²
    volume-and-surface | Volume of a cube of side 5 cm | 125 cm³ | 150 cm³
    radius-and-diameter | Area of a circle of diameter 6 | 9π | 36π
    lengths-added | Area of a rectangle 7 cm by 4 cm | 28 cm² | 11 cm²
    length-left-out | Volume of a cuboid 2 by 3 by 4 | 24 | 6
    side-missed | Perimeter of a rectangle 7 by 4 | 22 | 11
    face-missed | Surface area of a cube of side 3 | 54 | 36
    half-forgotten | Area of a triangle, base 10, height 6 | 30 | 60
    third-forgotten | Volume of a cone, radius 3, height 4 | 12π | 36π
    halved-needlessly | Area of a parallelogram, base 9, height 4 | 36 | 18
    pi-forgotten | Area of a circle of radius 3 | 9π | 9
    slant-as-height | Area of a parallelogram, base 9, height 4, side 5 | 36 | 45
    whole-circle | Area of a sector, radius 6, angle 90° | 9π | 36π
    wrong-formula | Area of a circle of radius 3 | 9π | 3π
    squares-forgotten | Hypotenuse, with legs 3 and 4 | 5 | 7
    root-forgotten | Hypotenuse, with legs 3 and 4 | 5 | 25
    wrong-hypotenuse | Hypotenuse, with legs 2 and 3 | √13 | √5
    wrong-ratio | sin 30° | 1/2 | √3/2
    ratio-inverted | Opposite 3, adjacent 4. Find the angle | 36.9° | 53.1°
    wrong-exact-value | sin 30° | 1/2 | √2/2
    radian-mode | sin 40° | 0.64 | 0.75
    wrong-total | Complement of 35° | 55° | 145°
    angle-missed | Third angle of a triangle with 50° and 60° | 70° | 120°
    interior-and-exterior | Interior angle of a regular octagon | 135° | 45°
    triangles-miscounted | Sum of the angles of a hexagon | 720° | 1080°
    wrong-equal-angles | Base angle of an isosceles triangle with apex 40° | 70° | 100°
    hundred-minute-hour | Minutes from 9:40 to 10:25 | 45 | 85
    hour-out | Half past three | 3:30 | 4:30
    minutes-out | 25 minutes after 3:50 | 4:15 | 4:25
    past-and-to | Quarter to five | 4:45 | 5:15
    hands-swapped | Half past three | 3:30 | 6:15
    ten-for-twelve | 3:15 pm in the 24-hour clock | 15:15 | 13:15
    wrong-half-of-day | 3:15 pm in the 24-hour clock | 15:15 | 03:15
    units-not-changed | Speed for 60 km in 30 minutes | 120 km/h | 2 km/h
    count-out | Total for 4 pens at 35p each | £1.40 | £1.05
    wrong-average | Mean of 2, 4, 9 | 5 | 4
    not-ordered | Median of 7, 1, 5 | 5 | 1
    beside-the-middle | Median of 1, 3, 9, 12 | 6 | 9
    frequency-given | Mode of 3, 5, 5, 9 | 5 | 2
    end-value | Range of 4, 12, 7 | 8 | 12
    opposite-event | Probability of a 6 on a die | 1/6 | 5/6
    odds-given | 3 red and 5 blue. Probability of red | 3/8 | 3/5
    equally-likely | Probability of two heads from two coins | 1/4 | 1/3
    outcomes-miscounted | 3 red and 5 blue. Probability of red | 3/8 | 1/8
    number-as-count | Probability of a 4 on a die | 1/6 | 2/3
    protractor-scale | [angle 40] | 40° | 140°
    angle-outside | [angle 40] | 40° | 320°
    protractor-misread | [angle 40] | 40° | 50°
    equal-or-supplementary | [angles opposite 70 x] | 70° | 110°
    row-miscounted | [array 3x4] | 12 | 8
    digits-reversed | [blocks 243] | 243 | 234
    pieces-counted | [blocks 243] | 243 | 9
    group-miscounted | [blocks 243] | 243 | 343
    coins-counted | [coins 50p 20p 2p] | 72p | 3p
    coin-missed | [coins 50p 20p 2p] | 72p | 70p
    units-mixed | [coins $1 25¢ 10¢] | $1.35 | $0.36
    empty-counted | [dots 14] | 14 | 16
    unshaded-part | [fraction 3/4] | 3/4 | 1/4
    upside-down | [fraction 3/4] | 3/4 | 4/3
    wholes-as-one | [fraction 1 2/3 circle] | 5/3 | 5/6
    step-misread | [numberline 0 10 at 7] | 7 | 9
    counted-wrong-way | [numberline 0 10 at 7] | 7 | 8
    tick-out | [numberline 0 10 at 7] | 7 | 6
    ticks-out | [numberline 0 100 at 80] | 80 | 60
    ticks-not-gaps | [numberline -1 1 at -3/4 step 1/4] | −3/4 | −3/5
    tick-as-one | [scale 0 500 at 350 ml] | 350 ml | 301 ml
    similar-shape | [shape hexagon] | hexagon | pentagon
    five-as-four | [tally 13] | 13 | 11
    overlap-counted | Area of [L-shape 8 6 3 2] | 28 | 34
    corner-not-cut | Area of [L-shape 8 6 3 2] | 28 | 48
    wrong-place-counted | How many tens? [blocks 243] | 4 | 2
    rows-and-columns | How many rows? [array 3 × 4] | 3 | 4
    most-and-least | Which has the most? [bars A 5, B 3, C 1] | A | C
    wrong-bar | How many cats? [bars Cat 6, Dog 2] | 6 | 2
    angle-type | What type of angle is this? [angle 40] | acute | obtuse
    bar-missed | How many altogether? [bars Cat 6, Dog 2, Cow 5] | 13 | 8
    parts-mixed | How many faces? [shape cube] | 6 | 12
    round-neighbour | 1.5 kg in g | 1500 g | 1400 g
    round-further | 1.5 kg in g | 1500 g | 1700 g
    """.strip().splitlines()
]


def chosen(*lines):
    rows = [Row(row, line[0], line[1], tuple(line[2:])) for row, line in enumerate(lines, 1)]
    return with_wrong_answers(rows, "auto", Notation())[0]


@pytest.mark.parametrize(("rule", "question", "answer", "slip"), EXAMPLES)
def test_each_rule_gives_its_example(rule, question, answer, slip):
    assert Wrong(slip, rule) in chosen((question, answer))[0].slips


def test_every_rule_has_an_example():
    rules = set(words_of("slips", "en")) - {"typed", "true-value", *NUMBER_RULES, *SPELLING_RULES}
    assert {example[0] for example in EXAMPLES} == rules


def test_worked_slips_come_first():
    assert [it.text for it in wrong_answers("52 − 38", "14")[:2]] == ["26", "24"]
    assert wrong_answers("Expand 3(x + 2)", "3x + 6")[0] == Wrong("3x + 2", "first-term-only")


def test_a_lone_unit_keeps_its_factor_slips_and_round_answers_get_round_decoys():
    mass, *_ = chosen(("1.5 kg in g", "1500 g"), ("2 m in cm", "200 cm"), ("7 cm in mm", "70 mm"))
    texts = {it.text for it in mass.wrong}
    assert {"150 g", "15000 g", "1400 g", "1600 g"} <= texts
    assert not {"1499 g", "1501 g"} & texts


def test_a_typed_wrong_answer_keeps_its_rule_and_gains_a_cause():
    first, second = chosen(("47 + 38", "85", "75", "12"))[0].wrong[:2]
    assert first == Wrong("75", "typed", "lost-carry")
    assert msgspec.to_builtins(second) == {"text": "12", "rule": "typed"}


def test_another_solution_is_no_slip():
    assert "x = 3" not in [it.text for it in chosen(("Solve x^2 - 5x + 6 = 0", "x = 2"))[0].slips]


def _read(text):
    return sympy.expand(sympy.parse_expr(text.replace("−", "-"), transformations="all"))


_small = st.integers(-6, 6).filter(bool)


@settings(derandomize=True, database=None, deadline=None, max_examples=25)
@given(_small, _small, _small, st.sampled_from(["{}({}x{:+})", "(x{:+})({}x{:+})"]), st.booleans())
def test_algebra_has_plenty_of_slips_and_none_is_right(first, second, third, shape, expands):
    product = shape.format(first, second, third)
    whole = _read(product)
    terms = str(whole).replace("**", "^").replace("*", "")
    row = (f"Expand {product}", terms) if expands else (f"Factorise {terms}", product)
    values = [_read(slip.text) for slip in chosen(row)[0].slips]
    assert whole not in values
    assert len(set(values)) >= 6


def test_any_row_gets_slips_that_are_not_its_answer():
    stream = random.Random(5)
    for _ in range(500):
        _, question, answer, _ = stream.choice(EXAMPLES)
        question, answer = (
            "".join(
                stream.choice("0019x-") if it.isdigit() and stream.random() < 0.4 else it
                for it in text
            )
            for text in (question, answer)
        )
        assert answer not in [slip.text for slip in chosen((question, answer))[0].slips]


def test_a_mazes_key_names_the_cause_of_a_typed_wrong_answer():
    lines = [(f"{top} + 38", str(top + 38), str(top + 28)) for top in range(17, 200, 20)]
    maze = make(chosen(*lines), MazeSettings(), Chance("ABCD"))
    assert "lost-carry" in {trap.rule for trap in maze.key.traps}
    assert "typed" not in {trap.rule for trap in maze.key.traps}
