"""A tree -> its terms multiplied out and collected, and those terms -> their factors."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from fractions import Fraction

from puzzlewright.maths import tree
from puzzlewright.maths.tree import MINUS
from puzzlewright.maths.values import value_of

Letters = tuple[str, ...]
"""A term's unknowns in order, each as often as its power: x²y is x, x, y."""
Polynomial = dict[Letters, Fraction]
"""No coefficient is zero."""
Ratio = tuple[Polynomial, Polynomial]

ONE: Polynomial = {(): Fraction(1)}
_MOST_TERMS = 24
_HIGHEST_POWER = 60
_MOST_BITS = 200
_LARGEST_FACTORISED = 10**5
_MOST_TRIALS = 600


class _UnworkableError(Exception):
    """Not a ratio of polynomials, or one past the bounds."""


def collected(terms: Iterable[tuple[Letters, Fraction]]) -> Polynomial:
    totals: Polynomial = {}
    for letters, size in terms:
        totals[letters] = totals.get(letters, Fraction(0)) + size
    return {letters: size for letters, size in totals.items() if size}


def degree(terms: Polynomial) -> int:
    return max(map(len, terms), default=0)


def scaled(terms: Polynomial, factor: Fraction | int) -> Polynomial:
    return collected((letters, size * factor) for letters, size in terms.items())


def _times(first: Polynomial, second: Polynomial) -> Polynomial:
    if ONE in (first, second):
        return first if second == ONE else second
    pairs = ((one, other) for one in first for other in second)
    product = collected((tuple(sorted(it + on)), first[it] * second[on]) for it, on in pairs)
    sizes = (size.numerator * size.denominator for size in product.values())
    bits = max(map(int.bit_length, sizes), default=0)
    if len(product) > _MOST_TERMS or degree(product) > _HIGHEST_POWER or bits > _MOST_BITS:
        raise _UnworkableError
    return product


def _raised(base: Ratio, exponent: Fraction | None) -> Ratio:
    if exponent is None or exponent.denominator != 1 or abs(exponent) > _HIGHEST_POWER:
        raise _UnworkableError
    if exponent <= 0 and not base[0]:
        raise _UnworkableError
    top, bottom = ONE, ONE
    for _ in range(abs(exponent.numerator)):
        top, bottom = _times(top, base[0]), _times(bottom, base[1])
    return (top, bottom) if exponent >= 0 else (bottom, top)


def _combined(first: Ratio, sign: str, second: Ratio) -> Ratio:
    if sign in ("+", MINUS):
        added = scaled(second[0], -1 if sign == MINUS else 1)
        if first[1] == second[1]:
            return collected([*first[0].items(), *added.items()]), first[1]
        terms = [*_times(first[0], second[1]).items(), *_times(added, first[1]).items()]
        return collected(terms), _times(first[1], second[1])
    if sign in ("×", tree.BESIDE):
        return _times(first[0], second[0]), _times(first[1], second[1])
    if sign in ("÷", tree.OVER, tree.SLASH) and second[0]:
        return _times(first[0], second[1]), _times(first[1], second[0])
    raise _UnworkableError


def _ratio(node: tree.Node) -> Ratio:
    match node:
        case tree.Variable(name) if name != "π":
            return {(name,): Fraction(1)}, ONE
        case tree.Bracketed(body) | tree.Signed("+", body):
            return _ratio(body)
        case tree.Signed("−", body):
            top, bottom = _ratio(body)
            return scaled(top, -1), bottom
        case tree.Operation(left, "^", right):
            return _raised(_ratio(left), value_of(right))
        case tree.Operation(left, sign, right):
            return _combined(_ratio(left), sign, _ratio(right))
    if (value := value_of(node)) is None:
        raise _UnworkableError
    return collected([((), value)]), ONE


def ratio_of(node: tree.Node) -> Ratio | None:
    """A top and a bottom, not cancelled down. None for surds, π and unknown powers."""
    try:
        return _ratio(node)
    except _UnworkableError:
        return None


def polynomial_of(node: tree.Node) -> Polynomial | None:
    if not (ratio := ratio_of(node)):
        return None
    top, bottom = cancelled(ratio)
    return None if degree(bottom) else scaled(top, 1 / bottom[()])


def in_order(terms: Polynomial) -> list[tuple[Letters, Fraction]]:
    """Highest power first."""
    return sorted(terms.items(), key=lambda term: (-len(term[0]), term[0]))


def _without(letters: Letters, taken: Iterable[str]) -> Letters:
    return tuple(sorted((Counter(letters) - Counter(taken)).elements()))


def common_factor(terms: Polynomial) -> tuple[Letters, Fraction]:
    """With the sign of the leading term."""
    shared = Counter(next(iter(terms)))
    for letters in terms:
        shared &= Counter(letters)
    top = math.gcd(*(size.numerator for size in terms.values()))
    size = Fraction(top, math.lcm(*(size.denominator for size in terms.values())))
    return tuple(sorted(shared.elements())), size if in_order(terms)[0][1] > 0 else -size


def _divisors(number: int) -> list[int]:
    small = [each for each in range(1, math.isqrt(number) + 1) if number % each == 0]
    return sorted({*small, *(number // each for each in small)})


def _trials(sizes: list[int]) -> Iterator[tuple[int, int]]:
    """Each `a` and `b` for which ax + b might be a factor."""
    if max(abs(sizes[0]), abs(sizes[-1])) <= _LARGEST_FACTORISED:
        firsts, lasts = _divisors(abs(sizes[0])), _divisors(abs(sizes[-1]))
        pairs = [(first, last) for first in firsts for last in lasts if math.gcd(first, last) == 1]
        for first, last in pairs[:_MOST_TRIALS]:
            yield from ((first, last), (first, -last))


def _quotient(sizes: list[int], first: int, last: int) -> list[int] | None:
    quotient, carried = [], 0
    for size in sizes[:-1]:
        carried, left_over = divmod(size - carried * last, first)
        if left_over:
            return None
        quotient.append(carried)
    return quotient if carried * last == sizes[-1] else None


def _split(terms: Polynomial) -> list[Polynomial]:
    """Linear factors, where there is one unknown, or two and every term has the same degree."""
    names = sorted({name for letters in terms for name in letters})
    highest = degree(terms)
    is_even = len(names) == 2 and all(len(letters) == highest for letters in terms)
    if highest < 2 or not (len(names) == 1 or is_even):
        return [terms]

    def letters(place: int, power: int) -> Letters:
        return (names[0],) * (power - place) + tuple(names[1:]) * place

    def rebuilt(sizes: list[int]) -> Polynomial:
        power = len(sizes) - 1
        return collected((letters(at, power), Fraction(size)) for at, size in enumerate(sizes))

    sizes = [int(terms.get(letters(place, highest), 0)) for place in range(highest + 1)]
    for first, last in _trials(sizes):
        if rest := _quotient(sizes, first, last):
            return [rebuilt([first, last]), *_split(rebuilt(rest))]
    return [terms]


def factors_of(terms: Polynomial) -> tuple[Polynomial, list[Polynomial]]:
    """The single term that goes outside, and what goes in each bracket."""
    if len(terms) < 2:
        return terms, []
    shared, size = common_factor(terms)
    rest = {_without(letters, shared): each / size for letters, each in terms.items()}
    return {shared: size}, _split(rest)


def cancelled(ratio: Ratio) -> Ratio:
    top, bottom = ratio
    if not top or bottom == ONE:
        return top, ONE
    (top, above), (bottom, below) = factors_of(top), factors_of(bottom)
    ((upper, first),), ((lower, second),) = top.items(), bottom.items()
    size = first / second
    top = {_without(upper, lower): Fraction(size.numerator)}
    bottom = {_without(lower, upper): Fraction(size.denominator)}
    try:
        for factor in above:
            if factor in below:
                below.remove(factor)
            else:
                top = _times(top, factor)
        for factor in below:
            bottom = _times(bottom, factor)
    except _UnworkableError:
        return ratio
    return top, bottom


def linear_solution(equation: tree.Node | None, unknown: str) -> Fraction | None:
    """None unless it is an equation, linear in `unknown` alone, with exactly one solution."""
    if not isinstance(equation, tree.Relation) or equation.signs != ("=",):
        return None
    ratio = ratio_of(tree.Operation(equation.sides[0], MINUS, equation.sides[1]))
    if not ratio or degree(ratio[1]) or set(ratio[0]) - {()} != {(unknown,)}:
        return None
    return -ratio[0].get((), Fraction(0)) / ratio[0][(unknown,)]


def coefficients_of(node: tree.Node, letter: str, highest: int) -> list[Fraction] | None:
    """From the constant up. None unless it is a polynomial in that letter, of no higher degree."""
    terms = polynomial_of(node)
    if terms is None or degree(terms) > highest or any(set(it) - {letter} for it in terms):
        return None
    return [terms.get((letter,) * power, Fraction(0)) for power in range(highest + 1)]


def rational_roots(terms: Polynomial) -> list[Fraction] | None:
    """Of a polynomial in one letter, least first. None if it may have other real roots."""
    outside, brackets = factors_of(terms)
    roots = {Fraction(0)} if degree(outside) else set()
    for each in brackets:
        sizes = {len(letters): size for letters, size in each.items()}
        if degree(each) == 1:
            roots.add(-sizes[0] / sizes[1])
        elif degree(each) > 2 or sizes.get(1, 0) ** 2 >= 4 * sizes[2] * sizes[0]:
            return None
    return sorted(roots)
