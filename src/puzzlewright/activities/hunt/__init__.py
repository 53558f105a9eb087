"""A scavenger hunt: posters round the room, each answer leading to the next."""

from puzzlewright.activities.chain.make import clashes
from puzzlewright.activities.contract import ListActivity
from puzzlewright.activities.hunt.make import make
from puzzlewright.activities.hunt.model import LETTERS, Hunt, HuntKey
from puzzlewright.activities.hunt.prove import prove
from puzzlewright.core.settings import ListSettings
from puzzlewright.core.wording import Phrase

HUNT = ListActivity(
    name="hunt",
    title="Scavenger hunt",
    summary="Posters for the walls: the answer to each is found on the next.",
    settings=ListSettings,
    pupil=Hunt,
    key=HuntKey,
    limits=lambda settings: (4, len(LETTERS)),
    objections=clashes(Phrase("consequence.hunt")),
    make=make,
    prove=prove,
    decoys=False,
)
