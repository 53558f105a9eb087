"""The command that shows how a list was read and what it suits."""

from typing import Any

import click

from puzzlewright.cli import parameters, sources
from puzzlewright.cli.show import show_problems
from puzzlewright.core.options import options_of
from puzzlewright.core.pictures import without_names
from puzzlewright.core.problems import Gathered, Refused, errors_in, gathered
from puzzlewright.core.settings import ListSettings
from puzzlewright.core.wording import counted
from puzzlewright.engine.report import Report, check_list, refused_report

_WRONG_SHOWN = 4


def _check(source: str, as_json: bool, code: str | None, **given: Any) -> None:
    try:
        report = check_list(sources.read_list(source, given), code, given)
    except Refused as refusal:
        report = refused_report(refusal)
    if as_json:
        click.echo(report.json(), nl=False)
    elif report.questions:
        _show_rows(report)
    show_problems(report.problems)
    if report.questions and not as_json:
        _show_activities(report)
    if not any(activity.suits for activity in report.activities.values()):
        raise click.exceptions.Exit(1)


def _show_rows(report: Report) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=box.SIMPLE_HEAD, pad_edge=False)
    table.add_column("Row", justify="right")
    for heading in ("Question", "Answer", "Marked", "Wrong answers"):
        table.add_column(heading, overflow="fold")
    for row in report.questions:
        wrong = "; ".join(wrong.text for wrong in row.wrong[:_WRONG_SHOWN])
        cells = (str(row.row), row.question, row.answer, row.marked, wrong)
        table.add_row(*(Text(without_names(it)) for it in cells))
    click.echo(f"Read {counted(len(report.questions), 'row')}: {report.layout}.")
    Console().print(table)
    click.echo(f"Worked out and checked {report.checked} of {len(report.questions)} answers.")


def _show_activities(report: Report) -> None:
    width = max(map(len, report.activities))
    for name, activity in report.activities.items():
        own = [it for it in errors_in(activity.problems) if it not in report.problems]
        reasons = [line for it in gathered(own) for line in _in_brief(it)]
        verdict = "suits" if activity.suits else "does not suit"
        verdict += "" if activity.suits or own else ", until the errors above are mended"
        click.echo(f"{name:<{width}}  {click.style(verdict, 'green' if activity.suits else 'red')}")
        for line in filter(None, reasons):
            click.echo(f"{'':<{width}}    {line}")


def _in_brief(group: Gathered) -> list[str]:
    """One example is enough, since most activities have the same rows to complain of."""
    first, *rest = group.lines
    return [f"{first} There are more like this." if rest else first, group.hint]


check_command = click.Command(
    "check",
    callback=_check,
    help=f"Show how a list was read, its problems, and what it suits.\n\n{sources.LIST_HELP}",
    params=[
        click.Argument(["source"], type=parameters.with_home, metavar="LIST"),
        click.Option(["--json", "as_json"], is_flag=True, help="Print the report as JSON."),
        parameters.code_option(),
        *parameters.setting_options(it for it in options_of(ListSettings) if it.name != "versions"),
        *parameters.reading_options(),
    ],
)
