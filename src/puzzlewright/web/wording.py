"""Problems that name command-line options -> the same in the page's words, with one-click fixes."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from msgspec import Struct

from puzzlewright.activities.registry import NAMES, find_activity
from puzzlewright.core.options import Option, options_of
from puzzlewright.core.problems import Problem, worst_first
from puzzlewright.core.settings import ListSettings

_FLAG = re.compile(r'"[^"]*"|--(?P<name>[a-z]+(?:-[a-z]+)*)(?: (?P<value>\w+))?')
"""What is in quotes is the teacher's own text, and is passed over."""
_OFFERS = ("would-work", "decimal-mark")
"""Notes whose hint is worth a button."""
_CONTROLS = {
    "swap": "Swap sides",
    "columns": "Columns",
    "separator": "Split at",
    "code": "Code",
    "count": "How many",
    "level": "Level",
    "tables": "Tables",
}


class Fix(Struct, frozen=True):
    label: str
    option: str
    value: str | int | bool


class Shown(Struct, frozen=True):
    severity: str
    kind: str
    rows: tuple[int, ...]
    message: str
    hint: str
    fixes: tuple[Fix, ...]


class _Reworded(NamedTuple):
    text: str
    fixes: list[Fix]


def for_the_page(problems: Iterable[Problem], activity: str | None) -> list[Shown]:
    settings = find_activity(activity).settings if activity in NAMES else ListSettings
    options = {option.flag[2:]: option for option in options_of(settings)}
    shown = []
    for problem in worst_first(problems):
        message, hint = _reworded(problem.message, options), _reworded(problem.hint, options)
        fixes = tuple(hint.fixes) if problem.severity == "error" or problem.kind in _OFFERS else ()
        shown.append(
            Shown(problem.severity, problem.kind, problem.rows, message.text, hint.text, fixes)
        )
    return shown


def _reworded(text: str, options: dict[str, Option]) -> _Reworded:
    fixes = []

    def control(flag: re.Match[str]) -> str:
        name, value = flag["name"], flag["value"] or ""
        rest = f" {value}" if value else ""
        if name not in options:
            if name == "swap":
                fixes.append(Fix(_CONTROLS["swap"], "swap", True))
            return f"“{_CONTROLS[name]}”{rest}" if name in _CONTROLS else flag[0]
        option = options[name]
        choice = next((it for it in option.choices if str(it) == value), None)
        if choice is not None:
            fixes.append(Fix(f"{option.label}: {option.choices[choice]}", option.name, choice))
        elif option.kind == "number" and value.isdecimal():
            fixes.append(Fix(f"{option.label}: {value}", option.name, int(value)))
        else:
            if option.kind == "switch":
                fixes.append(Fix(option.label, option.name, True))
            return f"“{option.label}”{rest}"
        return f"“{fixes[-1].label}”"

    return _Reworded(_FLAG.sub(control, text), fixes)
