"""An activity's name -> the activity, which is imported only when it is asked for."""

from importlib import import_module
from typing import Any

from puzzlewright.activities.contract import ListActivity, StoryActivity
from puzzlewright.core.problems import Refused
from puzzlewright.core.sentences import error
from puzzlewright.core.wording import listed, quoted

AnyListActivity = ListActivity[Any, Any, Any]
AnyActivity = AnyListActivity | StoryActivity[Any, Any, Any]

NAMES = (
    "maze",
    "riddle",
    "loop",
    "tarsia",
    "dominoes",
    "flashcards",
    "bingo",
    "hunt",
    "cryptogram",
)
"""Each is a folder here, which holds its activity under that name in capitals."""


def find_activity(name: str) -> AnyActivity:
    if name not in NAMES:
        message = f"There is no activity {quoted(str(name))}."
        raise Refused(error("bad-setting", message, f"Choose {listed(NAMES, 'or')}."))
    activity: AnyActivity = getattr(import_module(f"{__package__}.{name}"), name.upper())
    return activity


def all_activities() -> list[AnyActivity]:
    return [find_activity(name) for name in NAMES]


def list_activities() -> list[AnyListActivity]:
    return [activity for activity in all_activities() if isinstance(activity, ListActivity)]
