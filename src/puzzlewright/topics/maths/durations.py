"""How long it is between two times, and the time so long after or before one."""

from collections.abc import Callable

from puzzlewright.topics.model import ANY, WHOLE, Form, Forms, Request

_MINUTES = WHOLE._replace(like="1 min")


def _times(ask: Request, hours: range, minutes: range) -> tuple[list[int], Callable[[int], str]]:
    """Those of the day, in minutes, and the way to write one."""
    starts = [60 * hour + minute for hour in hours for minute in minutes]
    return starts, lambda it: ask.say("time", str(it // 60), f"{it % 60:02}")


def easy(ask: Request) -> Forms:
    starts, time = _times(ask, range(1, 12), range(0, 45, 5))
    numbers, later = (starts, range(5, 60, 5)), ANY._replace(like=time(75))

    def is_in_the_hour(a: int, b: int) -> bool:
        return a % 60 + b <= 60

    def between(a: int, b: int) -> str:
        return ask.say("minutes", time(a), time(a + b))

    def after(a: int, b: int) -> str:
        return ask.say("after", "{b} min", time(a))

    yield Form(between, *numbers, when=is_in_the_hour, answers=_MINUTES)
    yield Form(after, *numbers, when=is_in_the_hour, answers=later)


def medium(ask: Request) -> Forms:
    starts, time = _times(ask, range(2, 11), range(5, 60, 5))
    later = ANY._replace(like=time(75))
    yield Form(
        lambda a, b: ask.say("minutes", time(a), time(a + b)),
        starts,
        range(15, 100, 5),
        turns=2,
        when=lambda a, b: a % 60 + b > 60,
        answers=_MINUTES,
    )
    yield Form(
        lambda a, b: ask.say("after" if b > 0 else "before", f"{abs(b)} min", time(a)),
        starts,
        range(-55, 60, 5),
        turns=2,
        when=lambda a, b: not 0 <= a % 60 + b <= 60,
        answers=later,
    )


def hard(ask: Request) -> Forms:
    starts, time = _times(ask, range(13, 20), range(1, 60))
    spans = [it for it in range(65, 240, 5) if it % 60]
    later, in_parts = ANY._replace(like=time(795)), ANY._replace(like="1 h 5 min")
    yield Form(
        lambda a, b: ask.say("how-long", time(a), time(a + b)),
        starts,
        range(61, 240),
        turns=2,
        when=lambda a, b: a % 60 + b % 60 > 60,
        answers=in_parts,
    )

    def moved(a: int, b: int, way: str) -> str:
        return ask.say(way, f"{b // 60} h {b % 60} min", time(a))

    yield Form(moved, starts, spans, ["after"], answers=later)
    yield Form(moved, starts, spans, ["before"], when=lambda a, b, c: a - b > 780, answers=later)
    yield Form(ask.say("in-parts"), spans, answers=in_parts)
