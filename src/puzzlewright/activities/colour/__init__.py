"""The mystery picture: each square's answer has a colour, and the colours make a picture."""

from puzzlewright.activities.contract import ListActivity, takes
from .make import make, objections
from .prove import prove

COLOUR = ListActivity(prove, make, takes(4, 60), objections, tolerates=frozenset({"same-answer"}))
