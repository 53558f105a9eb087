"""Problems -> the same in the page's words, with a button for each fix that it can make."""

from collections.abc import Iterable
from typing import Any

from puzzlewright.activities.registry import NAMES, all_activities, find_activity
from puzzlewright.core.options import Option, options_of
from puzzlewright.core.problems import Problem, worst_first
from puzzlewright.core.settings import ListSettings
from puzzlewright.core.wording import Fix, Voice

_CONTROLS = {
    "swap": "Swap sides",
    "columns": "Columns",
    "separator": "Split at",
    "sheet": "Sheet",
    "header": "First row is headings",
    "code": "Code",
    "count": "How many",
    "level": "Level",
    "tables": "Tables",
    "up_to": "Largest number",
}
"""The labels of the controls that are not an activity's options."""


class PageVoice(Voice):
    """Names an option by its control, as the page shows that for one activity."""

    prefix = "page-"

    def __init__(self, activity: str | None) -> None:
        settings = find_activity(activity).settings if activity in NAMES else ListSettings
        self._options = {option.name: option for option in options_of(settings)}

    def option(self, name: str) -> str:
        return f"“{self._label(name)}”"

    def fix(self, fix: Fix) -> str:
        return f"“{self._button(fix)}”"

    def buttons(self, fixes: Iterable[Fix]) -> list[dict[str, Any]]:
        """A list is read before its problems are shown, so of reading only a swap can be redone."""
        return [
            {"label": self._button(fix), "option": fix.option, "value": fix.value}
            for fix in fixes
            if fix.option in self._options or fix.option == "swap"
        ]

    def _find(self, name: str) -> Option | None:
        """A pack's problems may name another activity's option."""
        if name in self._options or name in _CONTROLS:
            return self._options.get(name)
        others = (option for it in all_activities() for option in options_of(it.settings))
        return next((option for option in others if option.name == name), None)

    def _label(self, name: str) -> str:
        option = self._find(name)
        return option.label if option else _CONTROLS.get(name, name.capitalize())

    def _button(self, fix: Fix) -> str:
        option, label = self._find(fix.option), self._label(fix.option)
        if isinstance(fix.value, bool):
            return label if fix.value else f"{label}: off"
        return f"{label}: {option.choices.get(fix.value, fix.value) if option else fix.value}"


def for_the_page(problems: Iterable[Problem], activity: str | None) -> list[dict[str, Any]]:
    voice = PageVoice(activity)
    return [
        problem.worded(voice).shown() | {"fixes": voice.buttons(problem.fixes)}
        for problem in worst_first(problems)
    ]
