"""What is wrong, or worth knowing, as records that every front end can show."""

from collections.abc import Iterable
from itertools import groupby
from typing import Literal

from msgspec import Struct

Severity = Literal["error", "warning", "note"]
SEVERITIES: tuple[Severity, ...] = ("error", "warning", "note")
_SHOWN_OF_A_KIND = 8


class Problem(Struct, frozen=True):
    """`message` names the rows and the cause; `hint` gives the remedy. Both are sentences."""

    severity: Severity
    kind: str
    rows: tuple[int, ...]
    message: str
    hint: str

    def __str__(self) -> str:
        return f"{self.message} {self.hint}".strip()


class Refused(Exception):
    """The request cannot be met. `problems` holds every reason, errors first."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = worst_first(problems)

    def __str__(self) -> str:
        return "\n".join(str(problem) for problem in gathered(errors_in(self.problems)))


def error(kind: str, message: str, hint: str, rows: Iterable[int] = ()) -> Problem:
    return Problem("error", kind, tuple(rows), message, hint)


def warning(kind: str, message: str, hint: str, rows: Iterable[int] = ()) -> Problem:
    return Problem("warning", kind, tuple(rows), message, hint)


def note(kind: str, message: str, hint: str = "", rows: Iterable[int] = ()) -> Problem:
    return Problem("note", kind, tuple(rows), message, hint)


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


def listed(items: Iterable[object], last: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    *most, final = [str(item) for item in items]
    return f"{', '.join(most)} {last} {final}" if most else final


def counted(count: int, noun: str, plural: str = "") -> str:
    """`1 row`, `1,200 rows`."""
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def quoted(text: str, most: int = 60) -> str:
    """The teacher's text on one line, in quotes, with no control character left to act."""
    plain = "".join(char if char.isprintable() else "�" for char in " ".join(text.split()))
    return f'"{plain}"' if len(plain) <= most else f'"{plain[: most - 1]}…"'


def name_rows(rows: Iterable[int]) -> str:
    """`Row 3`, `Rows 3 and 9`, `Rows 1 to 5, 8 and 9`."""
    ordered = sorted(set(rows))
    parts: list[object] = []
    for _, pairs in groupby(enumerate(ordered), key=lambda pair: pair[1] - pair[0]):
        run = [row for _, row in pairs]
        parts += [f"{run[0]} to {run[-1]}"] if len(run) > 3 else run
    return f"{'Row' if len(ordered) == 1 else 'Rows'} {listed(parts)}"
