"""Loop cards: "I have, who has?"."""

from puzzlewright.activities.chain.make import clashes
from puzzlewright.activities.contract import ListActivity
from puzzlewright.activities.loop.make import make, tidy
from puzzlewright.activities.loop.model import Loop, LoopKey, LoopSettings
from puzzlewright.activities.loop.prove import prove
from puzzlewright.core.wording import Phrase

LOOP = ListActivity(
    name="loop",
    title="Loop cards",
    summary='"I have, who has?" cards: each answers one question and asks the next.',
    settings=LoopSettings,
    pupil=Loop,
    key=LoopKey,
    limits=lambda settings: (4, 60),
    objections=clashes(Phrase("consequence.loop"), aloud=True),
    make=make,
    prove=prove,
    decoys=False,
    tidy=tidy,
)
