"""What each digit is worth."""

from puzzlewright.topics.model import DECIMAL, Form, Forms, Request

_DIGITS, _FROM_2 = range(1, 10), range(2, 10)


def _differ(*digits: int) -> bool:
    return len(set(digits)) == len(digits)


def _worth(ask: Request, number: str, digits: str) -> tuple[str, ...]:
    return tuple(ask.say("worth", f"{{{it}}}", number) for it in digits)


def easy(ask: Request) -> Forms:
    yield Form(ask.say("tens"), _DIGITS, _DIGITS, turns=2)
    yield Form("{10*a} + {b}", _DIGITS, _DIGITS)
    yield Form(("{10*a+b} = __ + {b}", "{10*a+b} = {10*a} + __"), _DIGITS, _DIGITS)
    yield Form(_worth(ask, "{10*a+b}", "ab"), _FROM_2, _FROM_2, when=_differ)
    yield Form((ask.say("more", "10", "{a}"), ask.say("less", "10", "{a}")), range(11, 90))


def medium(ask: Request) -> Forms:
    number = "{1000*a+100*b+10*c+d}"
    yield Form(_worth(ask, number, "abc"), *[_FROM_2] * 4, turns=2, when=_differ)
    yield Form(ask.say("hundreds"), _DIGITS, range(10), _DIGITS, when=_differ)
    gaps = ("{1000*a} + {100*b} + {c}", "{1000*a} + {10*b} + {c}", "{10*b} + {100*a} + {c}")
    yield Form(gaps, _DIGITS, _DIGITS, _DIGITS, when=_differ)
    steps = ask.say("more", "100", "{a}"), ask.say("less", "100", "{a+100}")
    yield Form(steps, range(903, 5000, 37))


def hard(ask: Request) -> Forms:
    large = _worth(ask, "{100000*a+10000*b+1000*c+10*d+1}", "abc")
    yield Form(large, *[_FROM_2] * 4, when=_differ)
    small = _worth(ask, "{a+b/10+c/100+d/1000}", "bcd")
    yield Form(small, *[_FROM_2] * 4, turns=2, when=_differ, answers=DECIMAL)
    yield Form(ask.say("hundreds"), range(1, 9), range(11, 20), _DIGITS)
    gaps = ("{a} + {b/10} + {c/1000}", "{a} + {b/100} + {c/1000}", "{10*a} + {b/10} + {c/100}")
    yield Form(gaps, _DIGITS, _DIGITS, _DIGITS, when=_differ, answers=DECIMAL)
    yield Form(ask.say("less", "{b}", "{10000*a+c}"), _FROM_2, (100, 1000), range(13, 99, 7))
