"""What a topic is: for each level, a few forms of question, each with a finite set of numbers."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import permutations
from math import gcd
from typing import Any, NamedTuple

from puzzlewright.core.chance import Chance
from puzzlewright.core.patterns import regex
from puzzlewright.topics.wording import Audience

_PART = regex(r"\{([0-9])\}")
GAPS = ("{b} + __ = {a}", "__ + {b} = {a}", "{a} − __ = {b}")


class Answers(NamedTuple):
    """The numbers that a form's answers may be, right or wrong."""

    include: Callable[[Fraction], bool]
    like: str = "1"
    """A model for the task to write its answer by, as a wording. A diagram gets it drawn."""


WHOLE = Answers(lambda value: value > 0 and value % 1 == 0)
SIGNED = Answers(lambda value: value % 1 == 0)
DECIMAL = Answers(lambda value: value > 0 and value * 10**4 % 1 == 0)
ANY = Answers(lambda value: True)
PRICE = Answers(lambda value: value > 0 and value * 100 % 1 == 0, like="{3/2:$}")
FRACTION = Answers(lambda value: value > 0 and 1 < value.denominator <= 256, like="1 1/2")


class Form:
    """A wording, a choice of them or a function that returns one, and a value from each axis.

    A form has `turns` questions in each round of a list. With none it is a reserve, which is used
    only when the others have no new answer left. Its `answers` are by default its module's
    `ANSWERS`, or else whole numbers.
    """

    def __init__(
        self,
        wording: str | tuple[str, ...] | Callable[..., str],
        *axes: Sequence[Any],
        turns: int = 1,
        when: Callable[..., object] = lambda *_: True,
        answers: Answers | None = None,
    ):
        self.axes = (wording if isinstance(wording, tuple) else [wording], *axes)
        self.turns, self.when, self.answers = turns, when, answers


Forms = Iterator[Form]


class Request(NamedTuple):
    level: str
    tables: tuple[int, ...]
    """Empty unless the teacher chose some."""
    up_to: int | None
    """Questions with a larger number are passed over, so most topics need not look at it."""
    audience: Audience
    chance: Chance
    words: Mapping[str, str]
    answers: Answers

    def say(self, name: str, *parts: str) -> str:
        """The topic's wording of this name, with the parts, or else the values, for {0}, {1}…"""
        parts = parts or ("{a}", "{b}", "{c}", "{d}", "{e}")
        return _PART.sub(lambda it: parts[int(it[1])], self.words[name])

    def in_any_order(self, name: str, *options: str, about: str = "") -> tuple[str, ...]:
        """Wordings that list the options for {0}, so that the right one has no usual place."""
        return tuple(self.say(name, self.listed(*it), about) for it in permutations(options))

    def listed(self, *parts: str) -> str:
        """Between commas, or semicolons where the comma is the decimal mark."""
        return self.audience.separator.join(parts)


def either_sign(least: int, most: int) -> list[int]:
    return [*range(-most, 1 - least), *range(least, most + 1)]


def in_parts(counts: range, parts: int) -> list[Fraction]:
    """So many ones, tenths or hundredths, leaving out those that end in a zero."""
    return [Fraction(count, parts) for count in counts if count % 10]


def proper(*bottoms: int) -> list[Fraction]:
    return [Fraction(top, it) for it in bottoms for top in range(1, it) if gcd(top, it) == 1]
