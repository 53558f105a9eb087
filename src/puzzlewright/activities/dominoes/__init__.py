"""Dominoes: an answer on the left of each, and the next question on the right."""

from puzzlewright.activities.chain.make import clashes
from puzzlewright.activities.contract import ListActivity
from puzzlewright.activities.dominoes.make import make
from puzzlewright.activities.dominoes.model import Dominoes, DominoKey, DominoSettings
from puzzlewright.activities.dominoes.prove import prove
from puzzlewright.core.wording import Phrase

DOMINOES = ListActivity(
    name="dominoes",
    title="Dominoes",
    summary="Tiles to cut out and lay end to end, each question against its answer.",
    settings=DominoSettings,
    pupil=Dominoes,
    key=DominoKey,
    limits=lambda settings: (4, 60),
    objections=clashes(Phrase("consequence.dominoes")),
    make=make,
    prove=prove,
    decoys=False,
)
