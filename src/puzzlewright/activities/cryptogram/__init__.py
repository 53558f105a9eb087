"""The algebra cryptogram: a secret story, unlocked one equation at a time."""

from puzzlewright.activities.contract import StoryActivity
from .make import make, solution, steps
from .play import arranged, screen
from .prove import prove
from .text import as_text

CRYPTOGRAM = StoryActivity(
    prove,
    make,
    lambda key: key.message,
    steps,
    text=as_text,
    solution=solution,
    screen=screen,
    arranged=arranged,
)
