"""An activity's name -> the activity, which is imported only when it is asked for."""

from importlib import import_module
from pathlib import Path
from typing import Any

from puzzlewright.activities.contract import ListActivity, StoryActivity
from puzzlewright.core.locales import entries
from puzzlewright.core.problems import Refused, error

AnyListActivity = ListActivity[Any, Any, Any]
AnyActivity = AnyListActivity | StoryActivity[Any, Any, Any]

_FIRST = entries("maze, riddle, loop, tarsia, dominoes, flashcards, bingo, hunt, cryptogram")
_FOUND = {sheet.parent.name for sheet in Path(__file__).parent.glob("*/sheet.typ")}
NAMES = (*(name for name in _FIRST if name in _FOUND), *sorted(_FOUND.difference(_FIRST)))
"""Each is a folder here with a `sheet.typ`, and holds its activity under that name in capitals."""
OTHER_SPELLINGS = {"color": "colour"}


def find_activity(name: str) -> AnyActivity:
    name = OTHER_SPELLINGS.get(name, name)
    if name not in NAMES:
        raise Refused(error("bad-setting.activity", name=name, names=NAMES))
    activity: AnyActivity = getattr(import_module(f"{__package__}.{name}"), name.upper())
    return activity


def all_activities() -> list[AnyActivity]:
    return [find_activity(name) for name in NAMES]


def list_activities() -> list[AnyListActivity]:
    return [activity for activity in all_activities() if isinstance(activity, ListActivity)]
