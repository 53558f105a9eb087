"""The commands that make a puzzle, or load one, and write its files."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from puzzlewright.activities.contract import ListActivity
from puzzlewright.activities.registry import AnyActivity
from puzzlewright.cli import parameters
from puzzlewright.cli.show import show_problems
from puzzlewright.files import file_stem, write_all
from puzzlewright.making import make_puzzle
from puzzlewright.options import options_of
from puzzlewright.packing import make_pack, pack_options
from puzzlewright.print.document import Pages
from puzzlewright.printable import TYPESET, Printable, files_of, format_of
from puzzlewright.problems import Refused, error
from puzzlewright.puzzle import formats_of
from puzzlewright.saved import load_puzzle, read_saved
from puzzlewright.settings import Look


def activity_command(activity: AnyActivity) -> click.Command:
    takes_list = isinstance(activity, ListActivity)

    def run(
        source: str, output: Sequence[Path], pages: Pages, code: str | None, **given: Any
    ) -> None:
        _check_formats(formats_of(activity.name), output)
        read = parameters.read_list(source, given) if takes_list else parameters.read_text(source)
        count = given["versions"] or 1
        bar: Any = click.progressbar(
            length=count, label=f"Making {count} versions", file=sys.stderr, hidden=count == 1
        )
        with bar:
            puzzle = make_puzzle(activity.name, read, code, given, lambda: bar.update(1))
        _deliver(puzzle, source, output, pages)

    source_help = parameters.LIST_HELP if takes_list else parameters.STORY_HELP
    options = options_of(activity.settings)
    return click.Command(
        activity.name,
        callback=run,
        help=f"{activity.summary}\n\n{source_help}",
        short_help=activity.summary,
        params=[
            click.Argument(["source"], metavar="LIST" if takes_list else "STORY"),
            *parameters.setting_options(option for option in options if not option.rare),
            parameters.code_option(),
            *parameters.output_options(),
            *parameters.setting_options(option for option in options if option.rare),
            *(parameters.reading_options() if takes_list else ()),
        ],
    )


def _pack(
    source: str, output: Sequence[Path], pages: Pages, code: str | None, **given: Any
) -> None:
    _check_formats(TYPESET, output)
    questions = parameters.read_list(source, given)
    _deliver(make_pack(questions, code, given, {}), source, output, pages)


pack_command = click.Command(
    "pack",
    callback=_pack,
    help=f"Make every activity that a list suits.\n\n{parameters.LIST_HELP}",
    params=[
        click.Argument(["source"], metavar="LIST"),
        parameters.code_option(),
        *parameters.output_options(),
        *parameters.setting_options(pack_options()),
        *parameters.reading_options(),
    ],
)


def _reprint(source: str, output: Sequence[Path], pages: Pages, **look: Any) -> None:
    puzzle = load_puzzle(read_saved(Path(source)), Path(source).stem, look)
    _check_formats(formats_of(puzzle.activity), output)
    _deliver(puzzle, source, output, pages)


print_command = click.Command(
    "print",
    callback=_reprint,
    help="Prove a saved puzzle again and print it.",
    params=[
        click.Argument(["source"], metavar="SAVED.json"),
        *parameters.output_options(),
        *parameters.setting_options(options_of(Look)),
    ],
)


def _check_formats(formats: Sequence[str], output: Sequence[Path]) -> None:
    try:
        for path in output:
            format_of(path, formats)
    except Refused as refusal:
        raise click.UsageError(str(refusal)) from None


def _deliver(puzzle: Printable, source: str, output: Sequence[Path], pages: Pages) -> None:
    wanted = [(path, pages) for path in output] or _usual_files(puzzle)
    files: dict[Path, bytes] = {}
    try:
        for path, held in wanted:
            files |= files_of(puzzle, path, held)
        for path in files:
            if os.path.exists(path) and os.path.exists(source) and path.samefile(source):  # noqa: PTH110
                message = f"{path} is the file being read, and will not be overwritten."
                raise Refused(error("cannot-write", message, "Give -o another name."))
        write_all(files)
    except Refused as refusal:
        raise Refused(*refusal.problems, *puzzle.problems) from None
    show_problems(puzzle.problems)
    for path in files:
        click.echo(f"Wrote {path}")
    click.echo(f"Code: {puzzle.code}")
    click.echo(f"Proved: {puzzle.proof}")


def _usual_files(puzzle: Printable) -> list[tuple[Path, Pages]]:
    """Two files, so that a two-sided print cannot put the key on the back."""
    stem = file_stem(puzzle.name, puzzle.activity, puzzle.code)
    return [(Path(f"{stem}.pdf"), "pupil"), (Path(f"{stem}-key.pdf"), "key")]
