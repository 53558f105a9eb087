"""What is wrong, or worth knowing, as records that every front end can show."""

import os
import re
from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any, Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from puzzlewright.core.wording import COMMAND_LINE, Fix, Phrase, Voice, sentence

Severity = Literal["error", "warning", "note"]
SEVERITIES: tuple[Severity, ...] = ("error", "warning", "note")
_SHOWN_OF_A_KIND = 8


class Problem(Struct, frozen=True, eq=False):
    """`message` names the rows and the cause; `hint` gives the remedy. Both are sentences.

    They are in the command line's wording, until another front end asks for its own. Two problems
    that say the same are equal.
    """

    severity: Severity
    kind: str
    rows: tuple[int, ...]
    message: str
    hint: str
    fixes: tuple[Fix, ...] = ()
    values: Mapping[str, object] = {}
    entry: str = ""
    """Its name in the catalogue. One that a caller built from sentences has none."""

    @property
    def phrase(self) -> Phrase:
        """The problem as a value in another's sentence."""
        if not self.entry:
            return Phrase("words.as-given", {"message": self.message, "hint": self.hint})
        return Phrase(self.entry, {"rows": self.rows, **self.values}, self.fixes)

    def worded(self, voice: Voice) -> "Problem":
        message, hint = (sentence(self.phrase, voice, part) for part in ("message", "hint"))
        return replace(self, message=message, hint=hint)

    def within(self, entry: str, /, **values: object) -> "Problem":
        """The same problem, told by an entry that says more round `{problem}`."""
        values = _plain(values) | {"problem": self.phrase}
        return replace(self, entry=entry, values=values).worded(COMMAND_LINE)

    def shown(self) -> dict[str, Any]:
        """The fields that a front end shows, by name."""
        keys = ("severity", "kind", "rows", "message", "hint", "fixes")
        return {key: getattr(self, key) for key in keys}

    def _said(self) -> tuple[object, ...]:
        return self.severity, self.kind, self.rows, self.message, self.hint

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Problem) and self._said() == other._said()

    def __hash__(self) -> int:
        return hash(self._said())

    def __str__(self) -> str:
        return f"{self.message} {self.hint}".strip()


class Refused(Exception):
    """The request cannot be met. `problems` holds every reason, errors first."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = worst_first(problems)

    def __str__(self) -> str:
        groups = gathered(errors_in(self.problems))
        return "\n".join(" ".join(["\n".join(it.lines), it.hint]).strip() for it in groups)


def _problem(
    severity: Severity,
    entry: str,
    /,
    rows: Iterable[int] = (),
    fixes: Iterable[Fix] = (),
    **values: object,
) -> Problem:
    """`entry` is its name in the catalogue, whose sentences may use `rows` and the values."""
    kind = entry.partition(".")[0]
    unworded = Problem(severity, kind, tuple(rows), "", "", tuple(fixes), _plain(values), entry)
    return unworded.worded(COMMAND_LINE)


error = partial(_problem, "error")
warning = partial(_problem, "warning")
note = partial(_problem, "note")


def _plain(value: Any) -> Any:
    """A value that can be worded twice, pickled and written as JSON."""
    if isinstance(value, str | os.PathLike):
        return re.sub("[\ud800-\udfff]", "�", str(value))
    if isinstance(value, Phrase):
        return value._replace(values=_plain(value.values))
    if isinstance(value, Mapping):
        return {name: _plain(inner) for name, inner in value.items()}
    if isinstance(value, Iterable):
        return tuple(map(_plain, value))
    return value if isinstance(value, int | float | None) else str(value)


def errors_in(problems: Iterable[Problem]) -> list[Problem]:
    return [problem for problem in problems if problem.severity == "error"]


def worst_first(problems: Iterable[Problem]) -> tuple[Problem, ...]:
    """Errors, then warnings, then notes, each once."""
    return tuple(sorted(dict.fromkeys(problems), key=lambda it: SEVERITIES.index(it.severity)))


class Gathered(NamedTuple):
    """Like problems as one: a line for each of the first few, and the remedy once."""

    severity: Severity
    lines: list[str]
    hint: str


def gathered(problems: Iterable[Problem]) -> list[Gathered]:
    groups: dict[tuple[Severity, str], list[Problem]] = {}
    for problem in worst_first(problems):
        groups.setdefault((problem.severity, problem.kind), []).append(problem)
    merged = []
    for (severity, _), group in groups.items():
        shown, rest = group[:_SHOWN_OF_A_KIND], group[_SHOWN_OF_A_KIND:]
        lines = [problem.message for problem in shown]
        if rest:
            more = {"rows": [row for problem in rest for row in problem.rows], "count": len(rest)}
            lines.append(sentence(Phrase("words.likewise" if more["rows"] else "words.more", more)))
        hint = " ".join(dict.fromkeys(problem.hint for problem in shown if problem.hint))
        merged.append(Gathered(severity, lines, hint))
    return merged
