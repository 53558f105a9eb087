"""Linear equations, at the cryptogram's levels."""

from puzzlewright.topics.equations import EASIEST_FIRST, Level, equation
from puzzlewright.topics.model import WHOLE, Form, Forms, Request

ANSWERS = WHOLE._replace(like="x = 1")
_SINGLE: tuple[Level, ...] = ("arithmetic", *EASIEST_FIRST)


def any_level(ask: Request) -> Forms:
    def solve(level: Level, value: int) -> str:
        text = equation(level, "x", value, ask.chance.fork("forms", level, value))
        return ask.say("find" if level == "arithmetic" else "solve", text)

    levels = [level for level in _SINGLE if level == ask.level] or EASIEST_FIRST
    yield from (Form(solve, [level], range(1, 31)) for level in levels)
    yield Form(solve, levels, range(31, 101), turns=0)
