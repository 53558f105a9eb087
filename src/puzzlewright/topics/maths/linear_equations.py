"""Linear equations, at the cryptogram's levels."""

from collections.abc import Sequence

from puzzlewright.core.patterns import regex
from puzzlewright.topics.equations import EASIEST_FIRST, LEVELS, Level, equation
from puzzlewright.topics.model import Answers, Form, Request, Topic

_SOLUTION = Answers(lambda value: value > 0 and value % 1 == 0, like="x = 1")
_LONE_A = regex("(?<![A-Za-z])a(?![a-z])")
_SINGLE: tuple[Level, ...] = ("arithmetic", *EASIEST_FIRST)


def _forms(request: Request) -> Sequence[Form]:
    def solve(level: Level, value: int) -> str:
        verb = "Find x if" if level == "arithmetic" else "Solve"
        return f"{verb} {equation(level, 'x', value, request.chance.fork(level, value))}"

    levels = [level for level in _SINGLE if level == request.level] or EASIEST_FIRST
    return (
        *(Form(solve, [level], range(1, 31), answers=_SOLUTION) for level in levels),
        Form(solve, levels, range(31, 101), turns=0, answers=_SOLUTION),
    )


TOPIC = Topic(
    "linear-equations",
    "Linear equations",
    {str(level): _LONE_A.sub("x", description) for level, description in LEVELS.items()}
    | {"mixed": "A mixture, from one step to both sides: 4(x + 1) = 20"},
    _forms,
    other_names=("solving-equations", "solve"),
    other_levels={"easy": "one-step", "medium": "two-step", "hard": "mixed"},
)
