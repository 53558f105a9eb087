"""Powers and roots."""

from fractions import Fraction

from puzzlewright.topics.model import Form, Item, Topic, at_level
from puzzlewright.topics.styles import FRACTION, SIGNED, WAYS, operand


def _power(base: int, index: int) -> Item | None:
    value = base**index
    if value > 1024 and base != 10:
        return None
    if index == 2:
        slips = [2 * base, (base + 1) ** 2, (base - 1) ** 2, base * (base + 1), base * (base - 1)]
    else:
        slips = [base * index, value * base, value // base, index**base, (base + 1) ** index]
    believable = [slip for slip in slips if slip <= 10 * value]
    return Item(f"{base}^{index}", value, believable, step=value if base == 10 else base)


def _root(value: int) -> Item:
    return Item(f"√{value**2}", value, (Fraction(value**2, 2), 2 * value), step=1)


def _cube_root(value: int) -> Item:
    slips = (Fraction(value**3, 3), value**2)
    return Item(f"Cube root of {value**3}", value, slips, step=1)


def _square_and_number(base: int, sign: str, number: int) -> Item:
    change = WAYS[sign] * number
    slips = (2 * base + change, base**2 - change, base**2 + base + change)
    return Item(f"{base}^2 {sign} {number}", base**2 + change, slips)


def _two_powers(first: int, index: int, sign: str, second: int) -> Item | None:
    way = WAYS[sign]
    slips = (
        first * index + way * 2 * second,
        (first + way * second) ** 2,
        first**index + way * 2 * second,
        first**index - way * second**2,
    )
    item = Item(f"{first}^{index} {sign} {second}^2", first**index + way * second**2, slips)
    return item if first != second else None


def _times_a_root(factor: int, root: int) -> Item:
    slips = (factor * (root + 1), factor * (root - 1), factor + root, Fraction(factor * root**2, 2))
    return Item(f"{factor} × √{root**2}", factor * root, slips, step=factor)


def _index_law(base: int, first: int, sign: str, second: int) -> Item | None:
    value, slips = {
        "×": (first + second, (first * second, abs(first - second))),
        "÷": (first - second, (Fraction(first, second), first + second)),
    }[sign]
    question = f"{base}^{first} {sign} {base}^{second} = {base}^n. Find n"
    return Item(question, value, slips, step=1) if value > 1 else None


def _negative_base(base: int, index: int) -> Item | None:
    value = base**index
    slips = (-value, base * index, -base * index, value * base, value // base)
    item = Item(f"{operand(base)}^{index}", value, slips, SIGNED, -base)
    return item if abs(value) <= 250 else None


def _negative_index(base: int, index: int) -> Item:
    bottoms = (base * index, base ** (index + 1), base ** (index - 1), (base + 1) ** index)
    slips = [Fraction(1, bottom) for bottom in (*bottoms, (base - 1) ** index)]
    value = Fraction(1, base**index)
    return Item(f"{base}^(−{index})", value, slips, FRACTION, value * base)


def _fractional_index(root: int, index: Fraction) -> Item | None:
    top, bottom = index.numerator, index.denominator
    base, value = root**bottom, root**top
    slips = (base * index, root * top, root, value * root, (root + 1) ** top)
    return Item(f"{base}^({index})", value, slips) if max(base, value) <= 225 else None


_INDICES = tuple(map(Fraction, ("1/2", "1/3", "1/4", "2/3", "3/2", "3/4", "4/3", "5/2")))

POWERS_AND_ROOTS = Topic(
    "powers-and-roots",
    "Powers and roots",
    {
        "medium": "Cubes, higher powers, and roots up to √400: 2^5",
        "easy": "Squares and square roots up to 12 × 12: √49",
        "hard": "Negative and fractional indices, and the index laws: 27^(2/3)",
    },
    at_level(
        easy=(
            Form(_power, range(2, 13), [2], turns=2),
            Form(_root, range(2, 13), turns=2),
            Form(_square_and_number, range(3, 11), "+−", (1, 2, 3, 4, 5, 10)),
        ),
        medium=(
            Form(_power, (2, 3, 4, 5, 6, 10), range(3, 7), turns=2),
            Form(_power, range(11, 21), [2]),
            Form(_root, range(8, 21)),
            Form(_cube_root, (2, 3, 4, 5, 6, 10)),
            Form(_two_powers, range(3, 11), [2], "+−", range(2, 8)),
        ),
        hard=(
            Form(_fractional_index, range(2, 16), _INDICES),
            Form(_negative_index, range(2, 11), range(1, 5)),
            Form(_negative_base, range(-12, -1), range(2, 6)),
            Form(_index_law, (2, 3, 5, 7), range(3, 13), "×÷", range(2, 8)),
            Form(_two_powers, range(3, 7), [3], "+−", range(4, 13)),
            Form(_times_a_root, range(3, 9), range(11, 16)),
        ),
    ),
    other_names=("indices", "exponents", "squares", "square-roots"),
)
