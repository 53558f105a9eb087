"""SymPy works each kind of number question, for numbers drawn from a fixed seed."""

import random
import re
from fractions import Fraction

import pytest
import sympy
from sympy import Rational, sqrt
from sympy.ntheory import digits

from puzzlewright.cells.cell import cell_of
from puzzlewright.core.locales import languages_tried, words_of
from puzzlewright.core.notation import Notation
from puzzlewright.maths.manner import manner_of
from puzzlewright.maths.number_words import number_in_words
from puzzlewright.maths.spelling import spelt
from puzzlewright.tasks.marking import answer_to, mark, task_of

POINT = Notation()
DRAWS = 25


def listed(numbers):
    return ", ".join(map(str, numbers))


def typed(value):
    return re.sub(r"\*?sqrt\((\d+)\)", r"√\1", str(value))


def decimal(value):
    return f"{float(value):.12f}".rstrip("0").rstrip(".")


# Each yields a question, a right key and a wrong one.


def remainders(draw):
    number, divisor = draw(20, 999), draw(3, 19)
    whole, left = divmod(sympy.Integer(number), divisor)
    yield f"Find the remainder when {number} is divided by {divisor}", left, (left + 1) % divisor
    yield f"{number} ÷ {divisor} with a remainder", f"{whole} r {left}", f"{whole + 1} r {left}"


def common_factors(draw):
    shared = draw(1, 12)
    one, two = shared * draw(2, 20), shared * draw(2, 20)
    yield f"HCF of {one} and {two}", sympy.gcd(one, two), 2 * sympy.gcd(one, two)
    yield f"LCM of {one} and {two}", sympy.lcm(one, two), 2 * sympy.lcm(one, two)


def prime_factors(draw):
    number = draw(2, 60) * draw(2, 60)
    powers = " × ".join(f"{prime}^{index}" for prime, index in sympy.factorint(number).items())
    yield f"Write {number} as a product of primes", powers, f"2 × {powers}"


def number_sets(draw):
    number, place = draw(4, 300), draw(2, 30)
    factors, primes = sympy.divisors(number), list(sympy.primerange(number + 1, number + 40))
    yield f"List the factors of {number}", listed(factors), listed(factors[1:])
    yield f"Name a factor of {number}", factors[place % len(factors)], number - 1
    yield f"How many factors does {number} have?", len(factors), len(factors) + 1
    yield f"The next prime after {number}", primes[0], primes[1]
    yield f"List the primes between {number} and {number + 40}", listed(primes), listed(primes[1:])
    yield f"The {place}th prime", sympy.prime(place), sympy.prime(place + 1)


def sorting(draw):
    number = draw(1, 400)
    yield f"Is {number} prime?", *(("yes", "no") if sympy.isprime(number) else ("no", "yes"))
    yield f"Is {number} a square?", *(("yes", "no") if sqrt(number).is_integer else ("no", "yes"))


def standard_form(draw):
    size, index = Rational(draw(101, 999), 100), draw(-7, 7)
    plain, form = decimal(size * Rational(10) ** index), f"{decimal(size)} × 10^"
    yield f"Write {plain} in standard form", f"{form}{index}", f"{form}{index + 1}"
    yield f"Write {form}{index} as an ordinary number", plain, decimal(10 * Rational(plain))
    product = size * 4 * Rational(10) ** (index + 3)
    yield f"({form}{index}) × (4 × 10^3)", decimal(product), decimal(product * 10)


def surds(draw):
    inside, size, other = sympy.prime(draw(1, 5)), draw(2, 9), draw(4, 9)
    root, square = sqrt(inside), size * size * inside
    yield f"Simplify √{square}", typed(sqrt(square)), typed(size * sqrt(square))
    yield f"Rationalise {other}/√{inside}", typed(other / root), typed(other * root)
    value = sympy.expand((size + root) * (other - 2 * root))
    yield f"Expand ({size} + √{inside})({other} - 2√{inside})", typed(value), typed(value + 1)
    value = sympy.together(sympy.radsimp(1 / (other + root)))
    yield f"Rationalise 1/({other} + √{inside})", typed(value), typed(2 * value)


def recurring(draw):
    fixed, again = draw(0, 9), draw(10, 98)
    value = sympy.sympify(f"0.{fixed}[{again}]")
    yield f"Write 0.{fixed}({again}) as a fraction", value, Rational(f"0.{fixed}{again}")
    yield f"Write {value} as a decimal", f"0.{fixed}({again})", f"1.{fixed}({again})"


def bases(draw):
    number = draw(20, 255)
    binary = "".join(map(str, digits(number, 2)[1:]))
    yield f"Write {number} in binary", binary, binary + "0"
    yield f"Convert binary {binary} to denary", number, number + 1


def ordering(draw):
    values = list(dict.fromkeys([Rational(draw(-20, 20), draw(1, 9)) for _ in range(4)] + [21]))
    yield f"Smallest first: {listed(values)}", listed(sorted(values)), listed(sorted(values)[::-1])
    yield f"Which is smallest: {listed(values)}?", sympy.Min(*values), sympy.Max(*values)


def ratios(draw):
    ratio, scale = Rational(draw(1, 9), draw(10, 19)), draw(2, 12)
    one, two = ratio.p * scale, ratio.q * scale
    yield f"Simplify {one} : {two}", f"{ratio.p}:{ratio.q}", f"{ratio.q}:{ratio.p}"
    yield f"Share {one + two} in the ratio {ratio.p}:{ratio.q}", f"{one}:{two}", f"{two}:{one}"
    yield f"{ratio.p} : {ratio.q} = {one} : ?", two, two + 1
    yield f"Give a fraction equivalent to {ratio}", f"{one}/{two}", f"{one + 1}/{two + 1}"


def proportion(draw):
    x, y, other, k = draw(2, 9), draw(2, 40), draw(10, 20), sympy.Symbol("k")
    given = f"x. When x = {x}, y = {y}. Find y when x = {other}"
    for word, power in (("directly", 1), ("inversely", -1)):
        value = sympy.solve(k * Rational(x) ** power - y)[0] * Rational(other) ** power
        yield f"y is {word} proportional to {given}", value, 2 * value


def shares(draw):
    before, rate = 20 * draw(1, 40), 5 * draw(1, 15)
    part = before * Rational(rate, 100)
    yield f"{rate}% of a number is {part}", before, part
    yield f"Write {part} as a percentage of {before}", f"{rate}%", f"{rate + 1}%"
    yield f"{rate}% more than {before}", before + part, before - part
    sale = f"After a {rate}% discount a coat costs £{before - part}. Find the original price."
    yield sale, f"£{before}", f"£{before + 1}"


def place_value(draw):
    number, place = draw(1000, 9999), draw(0, 3)
    figures = digits(number)[:0:-1]
    digit, name = figures[place], ("ones", "tens", "hundreds", "thousands")[place]
    yield f"The {name} digit of {number}", digit, (digit + 1) % 10
    if digit and figures.count(digit) == 1:
        yield f"The value of the {digit} in {number}", digit * 10**place, digit * 10 ** (place + 1)


def estimates(draw):
    one, two = 100 * draw(2, 9), 10 * draw(2, 9)
    yield f"Estimate {one + draw(-9, 9)} × {two + draw(-4, 4)}", sympy.Mul(one, two), 10 * one * two


def bonds_and_reciprocals(draw):
    part, value = draw(1, 99), Rational(draw(1, 9), draw(10, 19))
    missing = sympy.solve(sympy.Symbol("x") + part - 100)[0]
    yield f"What must be added to {part} to make 100?", missing, missing + 10
    yield f"The reciprocal of {value}", value**-1, value


KINDS = [
    *(remainders, common_factors, prime_factors, number_sets, sorting, standard_form, surds),
    *(recurring, bases, ordering, ratios, proportion, shares, place_value, estimates),
    bonds_and_reciprocals,
]


@pytest.mark.parametrize("kind", KINDS)
def test_marking_agrees_with_sympy(kind):
    draw = random.Random(kind.__name__).randint
    for question, right, wrong in (map(str, it) for _ in range(DRAWS) for it in kind(draw)):
        for key in (right, answer_to(question, POINT)):
            assert mark(question, key, POINT) == (True, key, None, ""), question
        marked = mark(question, wrong, POINT)
        assert marked and not marked.right, (question, wrong)
        assert mark(question, marked.value, POINT).right, (question, marked.value)
        manner = manner_of(question, right, "point")
        slips = task_of(question, POINT).slips(cell_of(right, POINT), manner)
        assert {it.rule for it in slips} <= set(words_of("slips", "en")), question


def test_a_roman_numeral_is_read_back():
    for number in random.Random(0).sample(range(1, 4000), 100):
        numeral = answer_to(f"Write {number} in Roman numerals", POINT)
        assert re.fullmatch("M{0,3}(CM|CD|D?C{0,3})(XC|XL|L?X{0,3})(IX|IV|V?I{0,3})", numeral)
        assert answer_to(f"Write {numeral} in figures", POINT) == str(number)


@pytest.mark.parametrize("language", languages_tried())
def test_a_number_in_words_is_read_back(language):
    draw = random.Random(0).randrange
    for number in (*range(130), *(draw(10 ** draw(3, 10)) for _ in range(300))):
        assert number_in_words(spelt(Fraction(number), language), "point", language) == number
