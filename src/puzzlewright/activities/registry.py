"""An activity's name -> the activity."""

from typing import Any

from puzzlewright.activities.bingo import BINGO
from puzzlewright.activities.contract import ListActivity, StoryActivity
from puzzlewright.activities.cryptogram import CRYPTOGRAM
from puzzlewright.activities.dominoes import DOMINOES
from puzzlewright.activities.flashcards import FLASHCARDS
from puzzlewright.activities.hunt import HUNT
from puzzlewright.activities.loop import LOOP
from puzzlewright.activities.maze import MAZE
from puzzlewright.activities.riddle import RIDDLE
from puzzlewright.activities.tarsia import TARSIA
from puzzlewright.problems import Refused, error, listed, quoted

AnyListActivity = ListActivity[Any, Any, Any]
AnyActivity = AnyListActivity | StoryActivity[Any, Any, Any]

ACTIVITIES: tuple[AnyActivity, ...] = (
    MAZE,
    RIDDLE,
    LOOP,
    TARSIA,
    DOMINOES,
    FLASHCARDS,
    BINGO,
    HUNT,
    CRYPTOGRAM,
)
LIST_ACTIVITIES = tuple(it for it in ACTIVITIES if isinstance(it, ListActivity))


def find_activity(name: str) -> AnyActivity:
    for activity in ACTIVITIES:
        if activity.name == name:
            return activity
    names = listed((activity.name for activity in ACTIVITIES), "or")
    raise Refused(
        error("bad-setting", f"There is no activity {quoted(str(name))}.", f"Choose {names}.")
    )
