"""Reading a bar chart: one bar, two compared, the total, the mean and the range."""

from collections.abc import Callable, Sequence

from puzzlewright.topics.model import ANY, Form, Forms, Request

_PETS, _DAYS = ("cats", "dogs", "fish"), ("mon", "tue", "wed", "thu")


def _form(
    ask: Request,
    name: str,
    bars: Sequence[str],
    heights: range,
    when: Callable[..., object] = lambda *_: True,
    turns: int = 1,
) -> Form:
    """A question is about the first bar and the second, wherever in the chart they are put."""

    def wording(*values: int) -> str:
        *own, start = values
        named = [ask.words[it] for it in (*bars[start:], *bars[:start])]
        chart = dict(zip(named, own, strict=True))
        listed = (f"{it[0].upper()}{it[1:]} {chart[it]}" for it in map(ask.say, bars))
        return ask.say(name, f"[bars {', '.join(listed)}]", *named)

    def is_fit(*values: int) -> object:
        return len(set(values[:-1])) == len(bars) and when(*values[:-1])

    axes = [*[heights] * len(bars), range(len(bars))]
    answers = ANY if name in ("most", "least") else None
    return Form(wording, *axes, turns=turns, when=is_fit, answers=answers)


def _is_more(one: int, other: int, *rest: int) -> bool:
    return one > other


def easy(ask: Request) -> Forms:
    yield _form(ask, "bar", _PETS, range(1, 11), turns=3)
    yield _form(ask, "total", _PETS, range(1, 7), turns=2)
    yield _form(ask, "most", _PETS, range(2, 6), lambda *it: max(it) == 5)
    yield _form(ask, "least", _PETS, range(1, 5), lambda *it: min(it) == 1)


def medium(ask: Request) -> Forms:
    for heights in (range(1, 13), range(5, 55, 5)):
        yield _form(ask, "bar", _PETS, heights)
        yield _form(ask, "more", _PETS, heights, _is_more)
        yield _form(ask, "both", _PETS, heights)


def hard(ask: Request) -> Forms:
    yield _form(ask, "mean", _DAYS, range(1, 13))
    yield _form(ask, "mean", _DAYS, range(5, 65, 5))
    yield _form(ask, "range", _DAYS, range(10, 130, 10))
    yield _form(ask, "more", _PETS, range(25, 325, 25), _is_more)
    yield _form(ask, "total", _PETS, range(10, 130, 10))
