"""A word search -> each word's place, as a pupil marks it on screen."""

from puzzlewright.activities.contract import Screen, Version
from .model import Wordsearch, WordsearchKey, WordsearchSettings


def solution(version: Version[Wordsearch, WordsearchKey]) -> str:
    return ",".join(_places(version))


def screen(version: Version[Wordsearch, WordsearchKey], settings: WordsearchSettings) -> Screen:
    notes = ["with-clues"] * bool(version.pupil.clues) + [settings.directions]
    return Screen(secrets=_places(version), notes=notes)


def _places(version: Version[Wordsearch, WordsearchKey]) -> list[str]:
    """For the given words and then the clues: the first and last squares, numbered row by row."""
    size, clues = len(version.pupil.grid), version.pupil.clues
    finds = zip(version.questions, version.key.finds, strict=True)
    return [
        ",".join(str(row * size + column) for row, column in (find.first, find.last))
        for _, find in sorted(finds, key=lambda it: it[0].question in clues)
    ]
