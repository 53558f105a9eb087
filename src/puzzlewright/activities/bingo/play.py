"""Bingo -> what the caller's page needs. It is the teacher's, so that is the key."""

from puzzlewright.activities.contract import Screen, Version
from .model import Bingo, BingoKey, BingoSettings


def screen(version: Version[Bingo, BingoKey], settings: BingoSettings) -> Screen:
    return Screen(version.key, notes=["rules"])
