"""Loop cards: "I have, who has?"."""

from puzzlewright.activities.chain.make import clashes
from puzzlewright.activities.contract import ListActivity, takes
from .make import make, tidy
from .prove import prove

LOOP = ListActivity(prove, make, takes(4, 60), clashes("loop", aloud=True), decoys=False, tidy=tidy)
