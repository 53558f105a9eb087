"""The command that proves a saved puzzle again and prints it."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from puzzlewright.cli import parameters
from puzzlewright.cli.output import check_formats, deliver
from puzzlewright.core.options import options_of
from puzzlewright.core.settings import SheetSettings
from puzzlewright.engine.saved import load_puzzle, read_saved
from puzzlewright.export.document import Pages
from puzzlewright.export.formats import formats_of


def _reprint(source: str, output: Sequence[Path], pages: Pages, **look: Any) -> None:
    puzzle = load_puzzle(read_saved(Path(source)), Path(source).stem, look)
    check_formats(formats_of(puzzle.activity), output)
    deliver(puzzle, source, output, pages)


print_command = click.Command(
    "print",
    callback=_reprint,
    help="Prove a saved puzzle again and print it.",
    params=[
        click.Argument(["source"], type=parameters.with_home, metavar="SAVED.json"),
        *parameters.output_options(),
        *parameters.setting_options(options_of(SheetSettings)),
    ],
)
