"""The `puzzlewright` command."""

import io
import sys
from collections.abc import Sequence

import click

from puzzlewright.activities.registry import ACTIVITIES
from puzzlewright.cli.check import check_command
from puzzlewright.cli.make import activity_command, pack_command, print_command
from puzzlewright.cli.questions import questions_command
from puzzlewright.cli.serve import serve_command
from puzzlewright.cli.show import show_problems
from puzzlewright.cli.site import site_command
from puzzlewright.problems import Refused


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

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


_OTHERS = (
    pack_command,
    check_command,
    questions_command,
    print_command,
    serve_command,
    site_command,
)
for _command in (*map(activity_command, ACTIVITIES), *_OTHERS):
    commands.add_command(_command)


def main(arguments: Sequence[str] | None = None) -> None:
    for stream in (sys.stdout, sys.stderr):
        # Windows would send × and − down a pipe in a code page that may not have them.
        if isinstance(stream, io.TextIOWrapper):
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="replace")
    commands(arguments, prog_name="puzzlewright")
