"""Powers and roots."""

from fractions import Fraction

from puzzlewright.topics.model import FRACTION, SIGNED, Form, Topic, at_level, worded

_INDICES = tuple(map(Fraction, ("1/2", "1/3", "1/4", "2/3", "3/2", "3/4", "4/3", "5/2")))


def _power(base: int, index: int) -> str | None:
    return f"{base}^{index}" if base**index <= 1024 or base == 10 else None


def _negative_base(base: int, index: int) -> str | None:
    return worded("({})^{}", base, index) if abs(base**index) <= 250 else None


def _two_powers(first: int, index: int, sign: str, second: int) -> str | None:
    return f"{first}^{index} {sign} {second}^2" if first != second else None


def _index_law(base: int, first: int, sign: str, second: int) -> str | None:
    question = f"{base}^{first} {sign} {base}^{second} = {base}^n. Find n"
    return question if sign == "×" or first - second > 1 else None


def _fractional_index(root: int, index: Fraction) -> str | None:
    is_small = root ** max(index.numerator, index.denominator) <= 225
    return f"{root**index.denominator}^({index})" if is_small else None


TOPIC = Topic(
    "powers-and-roots",
    "Powers and roots",
    {
        "medium": "Cubes, higher powers, and roots up to √400: 2^5",
        "easy": "Squares and square roots up to 12 × 12: √49",
        "hard": "Negative and fractional indices, and the index laws: 27^(2/3)",
    },
    at_level(
        easy=(
            Form("{}^2", range(2, 13), turns=2),
            Form("√{}", [it**2 for it in range(2, 13)], turns=2),
            Form("{}^2 {} {}", range(3, 11), "+−", (1, 2, 3, 4, 5, 10)),
        ),
        medium=(
            Form(_power, (2, 3, 4, 5, 6, 10), range(3, 7), turns=2),
            Form("{}^2", range(11, 21)),
            Form("√{}", [it**2 for it in range(8, 21)]),
            Form("Cube root of {}", (8, 27, 64, 125, 216, 1000)),
            Form(_two_powers, range(3, 11), [2], "+−", range(2, 8)),
        ),
        hard=(
            Form(_fractional_index, range(2, 16), _INDICES),
            Form("{}^(−{})", range(2, 11), range(1, 5), answers=FRACTION),
            Form(_negative_base, range(-12, -1), range(2, 6), answers=SIGNED),
            Form(_index_law, (2, 3, 5, 7), range(3, 13), "×÷", range(2, 8)),
            Form(_two_powers, range(3, 7), [3], "+−", range(4, 13)),
            Form("{} × √{}", range(3, 9), [it**2 for it in range(11, 16)]),
        ),
    ),
    other_names=("indices", "exponents", "squares", "square-roots"),
)
