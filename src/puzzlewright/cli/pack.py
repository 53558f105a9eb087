"""The command that makes every activity that a list suits."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from puzzlewright.cli import parameters, sources
from puzzlewright.cli.output import check_formats, deliver
from puzzlewright.engine.packing import make_pack, pack_options
from puzzlewright.export.document import Pages
from puzzlewright.export.formats import formats_of


def _pack(
    source: str, output: Sequence[Path], pages: Pages, code: str | None, **given: Any
) -> None:
    check_formats(formats_of("pack"), output)
    questions = sources.read_list(source, given)
    deliver(make_pack(questions, code, given, {}), source, output, pages)


pack_command = click.Command(
    "pack",
    callback=_pack,
    help=f"Make every activity that a list suits.\n\n{sources.LIST_HELP}",
    params=[
        click.Argument(["source"], type=parameters.with_home, metavar="LIST"),
        parameters.code_option(),
        *parameters.output_options(),
        *parameters.setting_options(pack_options()),
        *parameters.reading_options(),
    ],
)
