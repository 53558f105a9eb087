"""Reading a clock face: in words for the youngest, then in figures."""

from puzzlewright.topics.model import ANY, Form, Forms, Request

_HOURS, _CLOCK = range(1, 13), "[clock {a}:{b:02}]"


def easy(ask: Request) -> Forms:
    words = ANY._replace(like=ask.say("in-words"))
    yield Form(_CLOCK, _HOURS, [0], answers=words)
    yield Form(_CLOCK, _HOURS, [30], answers=words)


def medium(ask: Request) -> Forms:
    figures = ANY._replace(like=ask.say("in-figures"))
    yield Form(_CLOCK, _HOURS, (15, 45), answers=figures)
    yield Form(_CLOCK, _HOURS, (5, 10, 20, 25), answers=figures)
    yield Form(_CLOCK, _HOURS, (35, 40, 50, 55), answers=figures)


def hard(ask: Request) -> Forms:
    figures = ANY._replace(like=ask.say("in-figures"))
    yield Form(_CLOCK, _HOURS, range(60), when=lambda a, b: b % 5, answers=figures)
