"""Number bonds, and adding and subtracting."""

from fractions import Fraction

from puzzlewright.topics.model import Form, Item, Topic, at_level
from puzzlewright.topics.styles import DECIMAL, WHOLE, Decimals, Number, decimal

_BONDS = ("{part} + __ = {total}", "__ + {part} = {total}", "{total} − __ = {part}")
_TAKE_AWAY = ("{total} − {part}",)
_FROM_ZERO = Decimals(most_places=0, least=0)
_COLUMNS = (1, 10, 100, 1000)


def without_carrying(first: int, second: int) -> int:
    return sum((first // column + second // column) % 10 * column for column in _COLUMNS)


def smaller_from_larger(first: int, second: int) -> int:
    """Subtracting each column whichever way round is easier."""
    return sum(abs(first // column % 10 - second // column % 10) * column for column in _COLUMNS)


def _small_bond(pattern: str, total: int, part: int) -> Item:
    value = total - part
    slips = (value + 1, value - 1, 30 - total - part, part)
    return Item(pattern.format(part=part, total=total), value, slips, _FROM_ZERO, 1)


def _bond(pattern: str, total: int, part: int, unit: Number) -> Item | None:
    """`total` and `part` are counted in `unit`s."""
    value = total - part
    if min(part, value) < 4:
        return None
    # Making every column up to ten leaves a ten too many: 37 + 73.
    slips = [value + 10, value - 10]
    if total == 1000:
        slips = [value + 110, value + 100, value - 100, *slips] if part % 10 else [value + 100]
    question = pattern.format(part=decimal(part * unit), total=decimal(total * unit))
    step = 10 if part % 10 == 0 else 5 if part % 5 == 0 else 1
    style = WHOLE if unit == 1 else DECIMAL
    return Item(question, value * unit, [slip * unit for slip in slips], style, step * unit)


def _sum_slips(first: int, second: int) -> tuple[int, ...]:
    value = first + second
    columns = (10, -10, 100, -100) if value > 200 else (10, -10)
    return (without_carrying(first, second), *(value + column for column in columns))


def _difference_slips(first: int, second: int) -> tuple[int, ...]:
    value = first - second
    columns = (10, -10, 100, -100) if value > 150 else (10, -10)
    return (smaller_from_larger(first, second), *(value + column for column in columns))


def _add(first: int, second: int, most: int) -> Item | None:
    if first + second > most:
        return None
    return Item(f"{first} + {second}", first + second, _sum_slips(first, second))


def _subtract(first: int, second: int) -> Item | None:
    if first - second < 3:
        return None
    return Item(f"{first} − {second}", first - second, _difference_slips(first, second))


def _carry(first: int, second: int, most: int) -> Item | None:
    return _add(first, second, most) if first % 10 + second % 10 >= 10 else None


def _exchange(first: int, second: int) -> Item | None:
    return _subtract(first, second) if first % 10 < second % 10 else None


def _missing_part(pattern: str, total: int, part: int) -> Item | None:
    item = _exchange(total, part)
    return item and item._replace(question=pattern.format(part=part, total=total))


def _missing_start(taken: int, left: int) -> Item:
    slips = (abs(left - taken), *_sum_slips(taken, left))
    return Item(f"__ − {taken} = {left}", taken + left, slips)


def _two_steps(first: int, added: int, taken: int) -> Item:
    slips = (*_difference_slips(first + added, taken), first + added + taken)
    return Item(f"{first} + {added} − {taken}", first + added - taken, slips)


NUMBER_BONDS = Topic(
    "number-bonds",
    "Number bonds",
    {
        "medium": "Bonds to 50 and 100: 37 + __ = 100",
        "easy": "Bonds to 10 and 20: 7 + __ = 10",
        "hard": "Bonds to 1000, and decimal bonds to 1 and 10: 0.35 + __ = 1",
    },
    at_level(
        easy=(
            Form(_small_bond, _BONDS + _TAKE_AWAY, [10], range(1, 10)),
            Form(_small_bond, _BONDS + _TAKE_AWAY, [20], range(1, 20), turns=2),
            Form(_small_bond, _BONDS, [20], (0, 20), turns=0),
        ),
        medium=(
            Form(_bond, _BONDS + _TAKE_AWAY, [100], range(4, 97), [1], turns=3),
            Form(_bond, _BONDS, [100], range(5, 100, 5), [1]),
            Form(_bond, _BONDS, [50], range(4, 47), [1]),
        ),
        hard=(
            Form(_bond, _BONDS + _TAKE_AWAY, [1000], range(105, 900, 5), [1]),
            Form(_bond, _BONDS, [1000], range(112, 900, 7), [1]),
            Form(_bond, _BONDS, [100], range(4, 97), [Fraction(1, 100)]),
            Form(_bond, _BONDS, [100], range(4, 97), [Fraction(1, 10)]),
        ),
    ),
)

ADD_SUBTRACT = Topic(
    "add-subtract",
    "Adding and subtracting",
    {
        "medium": "Two-digit numbers, with carrying and exchanging: 62 − 38",
        "easy": "Ones or tens, within 100: 34 + 5",
        "hard": "Three-digit numbers, missing numbers and two steps: 523 − 278",
    },
    at_level(
        easy=(
            Form(_add, range(6, 60), range(2, 10), [100], turns=2),
            Form(_subtract, range(11, 70), range(2, 10), turns=2),
            Form(_add, range(11, 70), range(10, 50, 10), [100]),
            Form(_subtract, range(31, 100), range(10, 50, 10)),
        ),
        medium=(
            Form(_carry, range(24, 90, 3), range(14, 70), [150], turns=2),
            Form(_exchange, range(41, 100, 3), range(13, 60), turns=2),
            Form(_missing_part, _BONDS[:1], range(41, 100, 3), range(13, 50)),
        ),
        hard=(
            Form(_carry, range(146, 700, 17), range(127, 500, 13), [999], turns=2),
            Form(_exchange, range(402, 960, 19), range(127, 400, 11), turns=2),
            Form(_missing_part, _BONDS, range(311, 900, 43), range(128, 300, 13)),
            Form(_missing_start, range(117, 400, 19), range(145, 500, 23)),
            Form(_two_steps, range(135, 500, 37), range(47, 99, 7), range(29, 99, 13)),
        ),
    ),
    other_names=("addition", "subtraction", "adding-and-subtracting", "addition-and-subtraction"),
)
