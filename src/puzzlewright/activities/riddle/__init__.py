"""The riddle decoder: answers give letters, and the letters spell a message."""

from puzzlewright.activities.contract import ListActivity, takes
from .make import make, objections, solution
from .play import arranged, screen
from .prove import prove

RIDDLE = ListActivity(
    prove, make, takes(4, 80), objections, solution=solution, screen=screen, arranged=arranged
)
