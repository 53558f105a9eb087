"""What a topic is: for each level, a few forms of question, each with a finite set of numbers."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import partial
from typing import Any, NamedTuple

from puzzlewright.core.chance import Chance
from puzzlewright.core.patterns import regex
from puzzlewright.maths.manner import Manner

MANNER = Manner("point", minus="−", gap=" ", superscripts=False, has_decimals=True)
_AFTER_A_SIGN = regex(r"(?<=[+−×÷] )−[0-9.]+")


class Answers(NamedTuple):
    """The numbers that a form's answers may be, right or wrong."""

    include: Callable[[Fraction], bool]
    like: str = "1"
    """A model for the task to write its answer by."""


WHOLE = Answers(lambda value: value > 0 and value % 1 == 0)
SIGNED = Answers(lambda value: value % 1 == 0)
DECIMAL = Answers(lambda value: value > 0 and value * 10**4 % 1 == 0)
FRACTION = Answers(lambda value: value > 0 and 1 < value.denominator <= 256, like="1 1/2")


class Form:
    """A wording, which takes a value from each axis. As a function it may decline with None.

    A form has `turns` questions in each round of a list. With none it is a reserve, which is used
    only when the others have no new answer left.
    """

    def __init__(
        self,
        wording: str | Callable[..., str | None],
        *axes: Sequence[Any],
        turns: int = 1,
        when: Callable[..., bool] = lambda *_: True,
        answers: Answers = WHOLE,
    ):
        self.word = partial(worded, wording) if isinstance(wording, str) else wording
        self.axes, self.turns, self.when, self.answers = axes, turns, when, answers


def worded(wording: str, *values: str | int | Fraction) -> str:
    """Numbers go in as decimals, and a negative one that follows a sign is bracketed."""
    texts = (it if isinstance(it, str) else MANNER.number(Fraction(it)) for it in values)
    return _AFTER_A_SIGN.sub(r"(\g<0>)", wording.format(*texts))


def either_sign(least: int, most: int) -> list[int]:
    return [*range(-most, 1 - least), *range(least, most + 1)]


def in_parts(counts: range, parts: int) -> list[Fraction]:
    """So many tenths or hundredths, leaving out those that need fewer decimal places."""
    return [Fraction(count, parts) for count in counts if count % 10]


class Request(NamedTuple):
    level: str
    tables: tuple[int, ...]
    """Empty unless the teacher chose some."""
    chance: Chance


class Topic(NamedTuple):
    name: str
    title: str
    levels: Mapping[str, str]
    """Each level's description, with an example. The first is the default."""
    forms: Callable[[Request], Sequence[Form]]
    takes_tables: bool = False
    other_names: tuple[str, ...] = ()
    other_levels: Mapping[str, str] = {}


def at_level(**forms: Sequence[Form]) -> Callable[[Request], Sequence[Form]]:
    return lambda request: forms[request.level]
