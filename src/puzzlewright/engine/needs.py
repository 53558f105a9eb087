"""An activity and its settings -> what it, and the printer, need of a list's rows."""

from puzzlewright.activities.registry import AnyListActivity
from puzzlewright.check.lists import Needs
from puzzlewright.core.settings import ListSettings
from puzzlewright.export.typst.glyphs import unprintable


def needs_of(activity: AnyListActivity | None, settings: ListSettings) -> Needs:
    needs = Needs(lambda row: unprintable(" ".join(row.texts), settings.font, "row", [row.row]))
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
