"""Tarsia: a jigsaw whose touching edges pair a question with its answer."""

from puzzlewright.activities.contract import ListActivity
from puzzlewright.activities.tarsia.make import make, objections
from puzzlewright.activities.tarsia.model import Tarsia, TarsiaKey, TarsiaSettings
from puzzlewright.activities.tarsia.prove import prove

TARSIA = ListActivity(
    name="tarsia",
    title="Tarsia jigsaw",
    summary="A jigsaw to cut out: edges that touch pair a question with its answer.",
    settings=TarsiaSettings,
    pupil=Tarsia,
    key=TarsiaKey,
    limits=lambda settings: (4, 30),
    objections=objections,
    make=make,
    prove=prove,
)
