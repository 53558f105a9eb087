"""Problems -> standard error."""

from collections.abc import Iterable

import click

from puzzlewright.core.problems import Problem, gathered

_COLOURS = {"error": "red", "warning": "yellow", "note": "cyan"}


def show_problems(problems: Iterable[Problem]) -> None:
    for problem in gathered(problems):
        label = click.style(f"{problem.severity.title()}:", _COLOURS[problem.severity], bold=True)
        lines = [*problem.message.split("\n"), problem.hint]
        click.echo(f"{label} " + "\n  ".join(filter(None, lines)), err=True)
