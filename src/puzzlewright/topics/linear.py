"""Linear equations, at the cryptogram's levels."""

from collections.abc import Sequence

from puzzlewright.core.patterns import regex
from puzzlewright.topics.equations import EASIEST_FIRST, LEVELS, Level, equation
from puzzlewright.topics.model import Form, Item, Request, Topic
from puzzlewright.topics.styles import Decimals

_SOLUTION = Decimals(most_places=0, pattern="x = {}")
_LONE_A = regex("(?<![A-Za-z])a(?![a-z])")
_SINGLE: tuple[Level, ...] = ("arithmetic", *EASIEST_FIRST)


def _forms(request: Request) -> Sequence[Form]:
    def solve(level: Level, value: int) -> Item:
        text, slips = equation(level, "x", value, request.chance.fork(level, value))
        verb = "Find x if" if level == "arithmetic" else "Solve"
        return Item(f"{verb} {text}", value, slips, _SOLUTION, 1)

    levels = [level for level in _SINGLE if level == request.level] or EASIEST_FIRST
    return (
        *(Form(solve, [level], range(1, 31)) for level in levels),
        Form(solve, levels, range(31, 101), turns=0),
    )


LINEAR_EQUATIONS = Topic(
    "linear-equations",
    "Linear equations",
    {str(level): _LONE_A.sub("x", description) for level, description in LEVELS.items()}
    | {"mixed": "A mixture, from one step to both sides: 4(x + 1) = 20"},
    _forms,
    other_names=("solving-equations", "solve"),
    other_levels={"easy": "one-step", "medium": "two-step", "hard": "mixed"},
)
