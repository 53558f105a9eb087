"""A chain's links, in order of play -> the editable key's table."""

from collections.abc import Sequence
from itertools import pairwise

from puzzlewright.activities.editable.blocks import (
    Table,
    Typed,
)
from puzzlewright.activities.editable.parts import (
    listed,
)
from puzzlewright.activities.editable.sheet import Sheet
from .model import Link


def chain_table(sheet: Sheet, links: Sequence[Link[int]], piece: str, reply: str) -> Table:
    """`piece` heads the column of links that ask, and `reply` the column of those that answer."""
    rows = [
        (str(link.label), Typed(link.question), Typed(after.answer or ""), str(after.label))
        for link, after in pairwise([*links, links[0]])
        if link.question is not None
    ]
    return listed(sheet, [(piece, 1), ("question", 4), ("answer", 3), (reply, 1.4)], rows)
