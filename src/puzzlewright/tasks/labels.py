"""A story -> what each of its amounts is said to be, and which terms are left to be found."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from puzzlewright.cells.amounts import Amount
from puzzlewright.tasks.stories import Token

_BETWEEN = ("link", "filler", "is", "strange", "letter")
_IN_A_LIST = ("and", "by", "link")


class Labelled(NamedTuple):
    givens: list[tuple[str, Amount]]
    """The label is empty for the amounts in `a rectangle 5 cm by 3 cm`."""
    wanted: list[str]


def labelled(
    tokens: Sequence[Token], labels: Collection[str], suits: Callable[[str, Amount], bool]
) -> Labelled:
    """`radius 5 cm`, `5 cm wide`, `the area of a square is 9`, and `sides 3, 4 and 5`."""
    free = {at: it.term for at, it in enumerate(tokens) if it.term in labels}
    givens: list[tuple[str, Amount]] = []
    for at, token in enumerate(tokens):
        if not (amount := token.amount):
            continue
        before = _past(tokens, at, -1, _BETWEEN)
        after = _past(tokens, at, 1, ("link",))
        previous = _past(tokens, at, -1, _IN_A_LIST)
        is_listed = previous >= 0 and tokens[previous].amount
        following = _past(tokens, after, 1, ("link", "is"))
        has_its_own = following < len(tokens) and tokens[following].amount
        places = [before, -1 if is_listed and has_its_own else after, _subject(tokens, at, free)]
        is_framed = (
            0 < at < len(tokens) - 1 and tokens[at - 1].cell.words == tokens[at + 1].cell.words
        )
        if is_framed and not has_its_own:  # Una circunferencia de 10 cm de diámetro.
            places.insert(0, after)
        place = next((it for it in places if it in free and suits(free[it], amount)), None)
        if place is not None:
            givens.append((free.pop(place), amount))
        else:
            givens.append((givens[-1][0] if is_listed else "", amount))
    return Labelled(givens, list(dict.fromkeys(free.values())))


def _past(tokens: Sequence[Token], at: int, way: int, passed: Collection[str]) -> int:
    at += way
    while at in range(len(tokens)) and tokens[at].term in passed:
        at += way
    return at


def _subject(tokens: Sequence[Token], at: int, free: Collection[int]) -> int:
    """The label in this sentence that the amount is said to be."""
    if not at or tokens[at - 1].term != "is":
        return -1
    for place in range(at - 1, -1, -1):
        if place in free:
            return place
        if tokens[place].amount or tokens[place].term in ("stop", "if"):
            break
    return -1
