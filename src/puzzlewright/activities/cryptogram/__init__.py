"""The algebra cryptogram: a secret story, unlocked one equation at a time."""

from puzzlewright.activities.contract import StoryActivity
from .make import make
from .prove import prove
from .text import as_text

CRYPTOGRAM = StoryActivity(
    name="cryptogram",
    make=make,
    story=lambda key: key.message,
    prove=prove,
    text=as_text,
    solution=lambda version: ",".join(
        str(version.key.values[clue.symbol]) for clue in version.pupil.equations
    ),
)
