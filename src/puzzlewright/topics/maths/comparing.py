"""Comparing and ordering numbers that look alike."""

from itertools import product

from puzzlewright.topics.model import ANY, Form, Forms, Request, proper

ANSWERS = ANY
_DIGITS = range(1, 10)
_RELATED = ((2, 4, 8), (2, 5, 10), (3, 4, 12), (3, 6, 12), (4, 6, 12))


def _differ(*values: object) -> bool:
    return len(set(values)) == len(values)


def _extremes(ask: Request, *options: str) -> tuple[str, ...]:
    return (*ask.in_any_order("most", *options), *ask.in_any_order("least", *options))


def _orders(ask: Request, *options: str) -> tuple[str, ...]:
    """Given smallest first. They are never shown in order, either way."""
    shown = (ask.listed(*(options[int(at)] for at in it)) for it in ("021", "102", "120", "201"))
    return tuple(ask.say(name, it) for it in shown for name in ("rising", "falling"))


def easy(ask: Request) -> Forms:
    small, gaps = range(1, 16), range(1, 5)
    yield Form(_extremes(ask, "{a}", "{a+b}", "{a+b+c}"), small, gaps, gaps)
    swapped = "{10*a+b}", "{10*b+a}", "{10*a+c}"
    yield Form(_extremes(ask, *swapped), _DIGITS, _DIGITS, range(10), turns=2, when=_differ)
    yield Form(_orders(ask, "{a}", "{a+b}", "{a+b+c}"), range(1, 80), range(1, 12), range(1, 10))


def medium(ask: Request) -> Forms:
    alike = "{100*a+10*b+c}", "{100*a+10*c+b}", "{100*b+10*a+c}", "{100*b+10*c+a}"
    yield Form(_extremes(ask, *alike), _DIGITS, _DIGITS, range(10), turns=2, when=_differ)
    rising = "{100*a+b}", "{100*a+10*b}", "{100*b+a}"
    yield Form(_orders(ask, *rising), _DIGITS, _DIGITS, when=lambda a, b: a < b)


def hard(ask: Request) -> Forms:
    decimals = "{a+b/10}", "{a+b/100}", "{a+(b-1)/10+c/100}", "{a+b/10+c/1000}"
    yield Form(
        _extremes(ask, *decimals), range(6), range(2, 10), _DIGITS, when=lambda _, b, c: b != c
    )
    yield Form(_extremes(ask, "{-a}", "{-b}", "{-c}"), *[range(1, 16)] * 3, when=_differ)
    related = [it for bottoms in _RELATED for it in product(*map(proper, bottoms))]
    yield Form(
        _extremes(ask, "{a:/}", "{b:/}", "{c:/}"),
        related,
        when=lambda *it: 3 * (max(it) - min(it)) < 1,
    )
    rising = "{a+b/100}", "{a+b/10}", "{a+b/10+c/100}"
    yield Form(_orders(ask, *rising), range(6), _DIGITS, _DIGITS)
