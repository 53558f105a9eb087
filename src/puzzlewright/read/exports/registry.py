"""A list's text or cells -> its table, read by the first layout that recognises it."""

from collections.abc import Callable

from puzzlewright.read.exports import (
    aiken,
    anki,
    blooket,
    gift,
    gimkit,
    glossary,
    homemade,
    kahoot,
    quizizz,
    quizlet,
)
from puzzlewright.read.exports.material import Material
from puzzlewright.read.table import Table

# Layouts that are known by their text come before those that need it divided into cells.
RECOGNISERS: tuple[Callable[[Material], Table | None], ...] = (
    anki.read,
    aiken.read,
    gift.read,
    quizlet.read,
    glossary.read,
    kahoot.read,
    blooket.read,
    quizizz.read,
    gimkit.read,
    homemade.read,
)


def recognised(material: Material) -> Table:
    for read in RECOGNISERS:
        if (table := read(material)) is not None:
            return table
    return material.table()
