"""What a topic is: for each level, a few forms of question, each with a finite set of numbers."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from puzzlewright.core.chance import Chance
from puzzlewright.topics.styles import WHOLE, Number, Style


class Item(NamedTuple):
    """A question. It is passed over if its value does not fit its style, and so is a slip."""

    question: str
    value: Any
    slips: Sequence[Any]
    """The values that misconceptions lead to, likeliest first."""
    style: Style = WHOLE
    step: Number | None = None
    """How far apart near misses lie, where that is not the value's last digit."""


class Form:
    """One kind of question: `make` takes a value from each axis, and may decline with None.

    A form has `turns` questions in each round of a list. With none it is a reserve, which is used
    only when the others have no new answer left.
    """

    def __init__(self, make: Callable[..., Item | None], *axes: Sequence[Any], turns: int = 1):
        self.make, self.axes, self.turns = make, axes, turns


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
