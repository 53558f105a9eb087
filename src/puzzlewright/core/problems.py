"""What is wrong, or worth knowing, as records that every front end can show."""

from collections.abc import Iterable, Mapping
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from puzzlewright.core.wording import Fix, Phrase, Voice, name_rows, sentence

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
        return Phrase(self.entry, {"rows": self.rows, **self.values})

    def worded(self, voice: Voice) -> "Problem":
        if not self.entry:
            return self
        message, hint = (sentence(it, self.phrase, self.fixes, voice) for it in ("message", "hint"))
        return replace(self, message=message, hint=hint)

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
        return "\n".join(str(problem) for problem in gathered(errors_in(self.problems)))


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
    unworded = Problem(severity, kind, tuple(rows), "", "", tuple(fixes), values, entry)
    return unworded.worded(Voice())


def error(
    entry: str, /, rows: Iterable[int] = (), fixes: Iterable[Fix] = (), **values: object
) -> Problem:
    return _problem("error", entry, rows, fixes, **values)


def warning(
    entry: str, /, rows: Iterable[int] = (), fixes: Iterable[Fix] = (), **values: object
) -> Problem:
    return _problem("warning", entry, rows, fixes, **values)


def note(
    entry: str, /, rows: Iterable[int] = (), fixes: Iterable[Fix] = (), **values: object
) -> Problem:
    return _problem("note", entry, rows, fixes, **values)


def errors_in(problems: Iterable[Problem]) -> list[Problem]:
    return [problem for problem in problems if problem.severity == "error"]


def worst_first(problems: Iterable[Problem]) -> tuple[Problem, ...]:
    """Errors, then warnings, then notes, each once."""
    return tuple(sorted(dict.fromkeys(problems), key=lambda it: SEVERITIES.index(it.severity)))


def gathered(problems: Iterable[Problem]) -> list[Problem]:
    """Like problems as one: a line for each of the first few, and the remedy once."""
    groups: dict[tuple[Severity, str], list[Problem]] = {}
    for problem in worst_first(problems):
        groups.setdefault((problem.severity, problem.kind), []).append(problem)
    merged = []
    for (severity, kind), group in groups.items():
        shown, rest = group[:_SHOWN_OF_A_KIND], group[_SHOWN_OF_A_KIND:]
        lines = [problem.message for problem in shown]
        if more := [row for problem in rest for row in problem.rows]:
            lines.append(f"Likewise {name_rows(more).lower()}.")
        elif rest:
            lines.append(f"There are {len(rest)} more like these.")
        rows = tuple(sorted({row for problem in group for row in problem.rows}))
        hint = " ".join(dict.fromkeys(problem.hint for problem in shown if problem.hint))
        merged.append(Problem(severity, kind, rows, "\n".join(lines), hint))
    return merged
