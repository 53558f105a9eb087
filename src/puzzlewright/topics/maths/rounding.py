"""Rounding positive numbers, with halves going up."""

from puzzlewright.topics.model import DECIMAL, Form, Forms, Request, in_parts

_TEN, _HUNDRED, _THOUSAND = (10, "ten"), (100, "hundred"), (1000, "thousand")


def _is_between(number: int, step: int, _: str) -> bool:
    return number % step > 0


def _can_round(digits: int, figures: int, *_: int) -> bool:
    """Not 0.0996 to 2 figures, as 0.10 has fewer places than its neighbours."""
    return len(str(digits).rstrip("0")) > figures and not str(digits).startswith("9" * figures)


def easy(ask: Request) -> Forms:
    nearest = ask.say("nearest", "{a}", "{c}")
    yield Form(nearest, range(12, 100), [_TEN], when=_is_between)
    yield Form(nearest, range(101, 700), [_TEN], turns=2, when=_is_between)
    yield Form(nearest, range(112, 990, 7), [_HUNDRED], when=_is_between)


def medium(ask: Request) -> Forms:
    nearest = ask.say("nearest", "{a}", "{c}")
    yield Form(nearest, range(1012, 9900, 37), [_HUNDRED], when=_is_between)
    yield Form(nearest, range(1120, 30000, 173), [_THOUSAND], when=_is_between)
    yield Form(ask.say("whole"), in_parts(range(23, 600, 3), 10))
    yield Form(ask.say("places"), in_parts(range(104, 1500, 7), 100), [1], turns=2, answers=DECIMAL)


def hard(ask: Request) -> Forms:
    places = ask.say("places")
    yield Form(places, in_parts(range(1013, 20000, 97), 1000), [2], answers=DECIMAL)
    yield Form(places, in_parts(range(10007, 99000, 613), 10**4), (2, 3), answers=DECIMAL)
    yield Form(ask.say("figures"), range(1234, 60000, 419), (1, 2, 3), when=_can_round)
    scaled = ask.say("figures", "{a/10^c}", "{b}")
    yield Form(scaled, range(123, 990, 7), (1, 2), [4], when=_can_round, answers=DECIMAL)
    yield Form(scaled, range(1013, 9900, 83), (2, 3), (2, 3), when=_can_round, answers=DECIMAL)
