"""A puzzle or a pack -> its files, and the lines that say what was done."""

import os
from collections.abc import Sequence
from pathlib import Path

import click

from puzzlewright.cli.show import show_problems
from puzzlewright.core.files import file_stem, write_all
from puzzlewright.core.problems import Refused, error
from puzzlewright.engine.printable import Printable, files_of
from puzzlewright.export.document import Pages
from puzzlewright.export.formats import format_of


def check_formats(formats: Sequence[str], output: Sequence[Path]) -> None:
    try:
        for path in output:
            format_of(path, formats)
    except Refused as refusal:
        raise click.UsageError(str(refusal)) from None


def deliver(puzzle: Printable, source: str, output: Sequence[Path], pages: Pages) -> None:
    wanted = [(path, pages) for path in output] or _usual_files(puzzle)
    files: dict[Path, bytes] = {}
    try:
        for path, held in wanted:
            files |= files_of(puzzle, path, held)
        for path in files:
            if os.path.exists(path) and os.path.exists(source) and path.samefile(source):  # noqa: PTH110
                raise Refused(error("cannot-write.source", path=path))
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
