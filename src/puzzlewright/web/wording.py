"""Problems -> the same in the page's words, with a button for each fix that it can make."""

from collections.abc import Iterable
from typing import Any

from puzzlewright.activities.registry import NAMES, all_activities, find_activity
from puzzlewright.core.locales import ENGLISH, languages, words_of
from puzzlewright.core.options import Option, options_of
from puzzlewright.core.problems import Problem, worst_first
from puzzlewright.core.settings import ListSettings
from puzzlewright.core.wording import Fix, Voice


class PageVoice(Voice):
    """Names an option by its control, as the page shows that for one activity."""

    prefix = "page-"

    def __init__(self, activity: str | None, language: str = ENGLISH) -> None:
        self.language = language if language in languages() else ENGLISH
        self._controls: dict[str, str] = words_of("page/controls", self.language)
        self._quoted: str = words_of("grammar", self.language)["quoted"]
        settings = find_activity(activity).settings if activity in NAMES else ListSettings
        self._options = {option.name: option for option in options_of(settings, self.language)}

    def option(self, name: str) -> str:
        return self._quoted.format(self._label(name))

    def fix(self, fix: Fix) -> str:
        return self._quoted.format(self._button(fix))

    def buttons(self, fixes: Iterable[Fix]) -> list[dict[str, Any]]:
        """A list is read before its problems are shown, so of reading only a swap can be redone."""
        return [
            {"label": self._button(fix), "option": fix.option, "value": fix.value}
            for fix in fixes
            if fix.option in self._options or fix.option == "swap"
        ]

    def _find(self, name: str) -> Option | None:
        """A pack's problems may name another activity's option."""
        if name in self._options or name in self._controls:
            return self._options.get(name)
        others = (
            it for each in all_activities() for it in options_of(each.settings, self.language)
        )
        return next((option for option in others if option.name == name), None)

    def _label(self, name: str) -> str:
        option = self._find(name)
        return option.label if option else self._controls.get(name, name.capitalize())

    def _button(self, fix: Fix) -> str:
        option, label = self._find(fix.option), self._label(fix.option)
        if isinstance(fix.value, bool):
            return label if fix.value else self._controls["off"].format(label=label)
        value = option.choices.get(fix.value, fix.value) if option else fix.value
        return self._controls["set"].format(label=label, value=value)


def for_the_page(problems: Iterable[Problem], voice: PageVoice) -> list[dict[str, Any]]:
    return [
        problem.worded(voice).shown() | {"fixes": voice.buttons(problem.fixes)}
        for problem in worst_first(problems)
    ]
