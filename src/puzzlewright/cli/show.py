"""Problems -> standard error."""

from collections.abc import Iterable
from textwrap import indent

import click

from puzzlewright.core.problems import Problem, gathered

_COLOURS = {"error": "red", "warning": "yellow", "note": "cyan"}


def show_problems(problems: Iterable[Problem]) -> None:
    for severity, lines, hint in gathered(problems):
        label = click.style(f"{severity.title()}:", _COLOURS[severity], bold=True)
        text = "\n".join(filter(None, [*lines, hint]))
        click.echo(f"{label} {indent(text, '  ').lstrip()}", err=True)
