"""Bingo: the teacher calls questions, and pupils cross off the answers on their cards."""

from puzzlewright.activities.bingo.make import make
from puzzlewright.activities.bingo.model import Bingo, BingoKey, BingoSettings
from puzzlewright.activities.bingo.prove import prove
from puzzlewright.activities.chain.make import clashes
from puzzlewright.activities.contract import ListActivity
from puzzlewright.core.wording import Phrase

BINGO = ListActivity(
    name="bingo",
    title="Bingo",
    summary="A different card of answers for each pupil, and a list of questions to call.",
    settings=BingoSettings,
    pupil=Bingo,
    key=BingoKey,
    limits=lambda settings: (12, 75),
    objections=clashes(Phrase("consequence.bingo"), aloud=True),
    make=make,
    prove=prove,
    decoys=False,
)
