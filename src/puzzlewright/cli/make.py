"""An activity -> the command that makes it."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from puzzlewright.activities.contract import ListActivity
from puzzlewright.activities.registry import find_activity
from puzzlewright.cli import parameters, sources
from puzzlewright.cli.output import check_formats, deliver
from puzzlewright.core.options import options_of
from puzzlewright.engine.making import make_puzzle
from puzzlewright.export.document import Pages
from puzzlewright.export.formats import formats_of


def activity_command(name: str) -> click.Command:
    activity = find_activity(name)
    takes_list = isinstance(activity, ListActivity)

    def run(
        source: str, output: Sequence[Path], pages: Pages, code: str | None, **given: Any
    ) -> None:
        check_formats(formats_of(activity.name), output)
        read = sources.read_list(source, given) if takes_list else sources.read_text(source)
        if (count := given["versions"] or 1) == 1:
            puzzle = make_puzzle(activity.name, read, code, given)
        else:
            label = f"Making {count} versions"
            bar: Any = click.progressbar(length=count, label=label, file=sys.stderr)
            with bar:
                puzzle = make_puzzle(activity.name, read, code, given, lambda: bar.update(1))
        deliver(puzzle, source, output, pages)

    source_help = sources.LIST_HELP if takes_list else sources.STORY_HELP
    options = options_of(activity.settings)
    return click.Command(
        activity.name,
        callback=run,
        help=f"{activity.summary}\n\n{source_help}",
        params=[
            click.Argument(
                ["source"], type=parameters.with_home, metavar="LIST" if takes_list else "STORY"
            ),
            *parameters.setting_options(option for option in options if not option.rare),
            parameters.code_option(),
            *parameters.output_options(),
            *parameters.setting_options(option for option in options if option.rare),
            *(parameters.reading_options() if takes_list else ()),
        ],
    )
