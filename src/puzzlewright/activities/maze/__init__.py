"""The answer maze: each right answer leads to the next box."""

from puzzlewright.activities.contract import ListActivity
from .make import make
from .objections import objections
from .prove import prove, weakest
from .sizes import limits

MAZE = ListActivity(
    name="maze",
    limits=limits,
    objections=objections,
    make=make,
    prove=prove,
    weakest=weakest,
    solution=lambda version: ",".join(
        str(row * len(version.pupil.boxes) + column) for row, column in version.key.path
    ),
)
