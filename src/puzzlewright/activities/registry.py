"""An activity's name -> the activity."""

from typing import Any

from puzzlewright.activities.contract import Activity
from puzzlewright.activities.loop import LOOP
from puzzlewright.activities.maze import MAZE
from puzzlewright.activities.riddle import RIDDLE
from puzzlewright.problems import Refused, error, listed, quoted

AnyActivity = Activity[Any, Any, Any]

ACTIVITIES: tuple[AnyActivity, ...] = (MAZE, RIDDLE, LOOP)


def find_activity(name: str) -> AnyActivity:
    for activity in ACTIVITIES:
        if activity.name == name:
            return activity
    names = listed((activity.name for activity in ACTIVITIES), "or")
    raise Refused(
        error("bad-setting", f"There is no activity {quoted(str(name))}.", f"Choose {names}.")
    )
