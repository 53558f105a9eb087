"""The card sort: the answers are headings, and each question is a card that goes under one."""

from puzzlewright.activities.contract import ListActivity, takes
from .make import make, objections
from .play import solution
from .prove import prove

SORT = ListActivity(
    prove,
    make,
    takes(4, 96),
    objections,
    decoys=False,
    tolerates=frozenset({"same-answer"}),
    solution=solution,
)
