"""Adding and subtracting."""

from puzzlewright.topics.model import Form, Topic, at_level, worded

_GAPS = ("{1} + __ = {0}", "__ + {1} = {0}", "{0} − __ = {1}")


def _carry(first: int, second: int, most: int) -> str | None:
    carries = first % 10 + second % 10 >= 10
    return f"{first} + {second}" if carries and first + second <= most else None


def _exchange(wording: str, first: int, second: int) -> str | None:
    exchanges = first % 10 < second % 10
    return worded(wording, first, second) if exchanges and first - second >= 3 else None


TOPIC = Topic(
    "add-subtract",
    "Adding and subtracting",
    {
        "medium": "Two-digit numbers, with carrying and exchanging: 62 − 38",
        "easy": "Ones or tens, within 100: 34 + 5",
        "hard": "Three-digit numbers, missing numbers and two steps: 523 − 278",
    },
    at_level(
        easy=(
            Form("{} + {}", range(6, 60), range(2, 10), turns=2),
            Form("{} − {}", range(11, 70), range(2, 10), turns=2, when=lambda a, b: a - b >= 3),
            Form("{} + {}", range(11, 70), range(10, 50, 10), when=lambda a, b: a + b <= 100),
            Form("{} − {}", range(31, 100), range(10, 50, 10), when=lambda a, b: a - b >= 3),
        ),
        medium=(
            Form(_carry, range(24, 90, 3), range(14, 70), [150], turns=2),
            Form(_exchange, ["{} − {}"], range(41, 100, 3), range(13, 60), turns=2),
            Form(_exchange, _GAPS[:1], range(41, 100, 3), range(13, 50)),
        ),
        hard=(
            Form(_carry, range(146, 700, 17), range(127, 500, 13), [999], turns=2),
            Form(_exchange, ["{} − {}"], range(402, 960, 19), range(127, 400, 11), turns=2),
            Form(_exchange, _GAPS, range(311, 900, 43), range(128, 300, 13)),
            Form("__ − {} = {}", range(117, 400, 19), range(145, 500, 23)),
            Form("{} + {} − {}", range(135, 500, 37), range(47, 99, 7), range(29, 99, 13)),
        ),
    ),
    other_names=("addition", "subtraction", "adding-and-subtracting", "addition-and-subtraction"),
)
