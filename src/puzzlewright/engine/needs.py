"""An activity and its settings -> what it, and the printer, need of a list's rows."""

from functools import lru_cache

from puzzlewright.activities.registry import AnyListActivity
from puzzlewright.check.lists import Needs
from puzzlewright.core.limits import MOST_ROWS
from puzzlewright.core.problems import Problem
from puzzlewright.core.rows import Row
from puzzlewright.core.settings import ListSettings
from puzzlewright.export.typst.glyphs import unprintable


@lru_cache(maxsize=MOST_ROWS)  # `check` and `pack` put the same rows to every activity.
def _unprintable(row: Row, font: str) -> list[Problem]:
    return unprintable(" ".join(row.texts), font, "row", [row.row])


def needs_of(activity: AnyListActivity | None, settings: ListSettings) -> Needs:
    needs = Needs(lambda row: _unprintable(row, settings.font))
    if activity is None:
        return needs
    return needs._replace(
        activity=activity.name,
        limits=activity.limits(settings),
        longest=activity.longest,
        tolerates=activity.tolerates,
        decoys=activity.decoys,
        tidy=lambda row: activity.tidy(row, settings),
        objections=lambda rows: activity.objections(rows, settings),
    )
