"""The word search: for a bare list of words, or for the answers to clues."""

from puzzlewright.activities.contract import ListActivity, takes
from .make import make, objections, tidy
from .play import screen, solution
from .prove import prove

WORDSEARCH = ListActivity(
    prove, make, takes(3, 40), objections, decoys=False, tidy=tidy, solution=solution, screen=screen
)
