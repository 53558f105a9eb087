"""The crossword, which numbers make a cross-number."""

from puzzlewright.activities.contract import ListActivity, takes
from .make import make, objections
from .play import arranged, screen, solution
from .prove import prove

CROSSWORD = ListActivity(
    prove,
    make,
    takes(4, 40),
    objections,
    decoys=False,
    solution=solution,
    screen=screen,
    arranged=arranged,
)
