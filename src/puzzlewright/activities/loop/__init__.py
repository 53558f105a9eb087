"""Loop cards: "I have, who has?"."""

from puzzlewright.activities.chain.make import clashes
from puzzlewright.activities.contract import ListActivity
from .make import make, tidy
from .prove import prove

LOOP = ListActivity(
    name="loop",
    limits=lambda settings: (4, 60),
    objections=clashes("loop", aloud=True),
    make=make,
    prove=prove,
    decoys=False,
    tidy=tidy,
)
