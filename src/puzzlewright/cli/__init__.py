"""The `puzzlewright` command."""

import gc
import io
import sys
from collections.abc import Sequence
from importlib import import_module

import click

from puzzlewright.cli.show import show_problems
from puzzlewright.core.problems import Refused

_OTHERS = {
    "pack": "Make every activity that a list suits.",
    "check": "Show how a list was read, its problems, and what it suits.",
    "questions": "Write a ready-made question list on a topic.",
    "topics": "List the topics, by age and strand.",
    "print": "Prove a saved puzzle again and print it.",
    "serve": "Open the web app, on this computer.",
    "site": "Write the web app as files for any web host.",
}
"""Each is a module here, which holds NAME_command."""


class _Commands(click.Group):
    """Imports and builds only the command that is called."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        from puzzlewright.activities.registry import NAMES

        return [*NAMES, *_OTHERS]

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        from puzzlewright.activities.registry import all_activities

        activities = [(activity.name, activity.summary) for activity in all_activities()]
        with formatter.section("Commands"):
            formatter.write_dl([*activities, *_OTHERS.items()])

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name in _OTHERS:
            module = import_module(f"{__name__}.{cmd_name}")
            command: click.Command = getattr(module, f"{cmd_name}_command")
            return command

        from puzzlewright.activities.registry import NAMES, OTHER_SPELLINGS

        if cmd_name not in (*NAMES, *OTHER_SPELLINGS):
            return None

        from puzzlewright.cli.make import activity_command

        return activity_command(cmd_name)

    def invoke(self, ctx: click.Context) -> None:
        try:
            super().invoke(ctx)
        except Refused as refusal:
            show_problems(refusal.problems)
            ctx.exit(1)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="puzzlewright", prog_name="puzzlewright")
def commands() -> None:
    """Turns a list of questions and answers into proved puzzles, ready to print.

    Try: puzzlewright maze example:times-tables
    """


def main(arguments: Sequence[str] | None = None) -> None:
    for stream in (sys.stdout, sys.stderr):
        # Windows would send × and − down a pipe in a code page that may not have them.
        if isinstance(stream, io.TextIOWrapper):
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="replace")
    # A short run makes little garbage, and searching for it takes a tenth of the time.
    gc.set_threshold(500_000)
    try:
        # Expanded, a separator of ~ or * would become a folder or a list of files.
        commands(arguments, prog_name="puzzlewright", windows_expand_args=False)
    finally:
        gc.freeze()
