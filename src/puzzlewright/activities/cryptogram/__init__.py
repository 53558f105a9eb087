"""The algebra cryptogram: a secret story, unlocked one equation at a time."""

from puzzlewright.activities.contract import StoryActivity
from puzzlewright.activities.cryptogram.make import make
from puzzlewright.activities.cryptogram.model import Cryptogram, CryptogramKey, CryptogramSettings
from puzzlewright.activities.cryptogram.prove import prove
from puzzlewright.activities.cryptogram.text import as_text

CRYPTOGRAM = StoryActivity(
    name="cryptogram",
    title="Algebra cryptogram",
    summary="A secret story: each equation that is solved uncovers one character.",
    settings=CryptogramSettings,
    pupil=Cryptogram,
    key=CryptogramKey,
    make=make,
    story=lambda key: key.message,
    prove=prove,
    text=as_text,
    solution=lambda version: ",".join(
        str(version.key.values[clue.symbol]) for clue in version.pupil.equations
    ),
)
