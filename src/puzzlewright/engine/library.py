"""A call to the library -> the engine's result."""

import os
from collections.abc import Sequence
from pathlib import Path

from puzzlewright.cells.compare import Verdict
from puzzlewright.cells.compare import compare as compare_cells
from puzzlewright.check.lists import without_auto
from puzzlewright.check.model import Wrong
from puzzlewright.core.options import read_settings
from puzzlewright.core.rows import QuestionList, Row
from puzzlewright.core.settings import ListSettings
from puzzlewright.engine.making import make_puzzle
from puzzlewright.engine.packing import Pack, make_pack
from puzzlewright.engine.puzzle import Puzzle
from puzzlewright.engine.report import Report, check_list
from puzzlewright.engine.saved import load_puzzle, read_saved
from puzzlewright.engine.sources import Source


def make(activity: str, questions: Source, *, code: str | None = None, **options: object) -> Puzzle:
    """Makes and proves a puzzle, or raises `Refused`. Options are named as on the command line."""
    return make_puzzle(activity, questions, code, options)


def pack(questions: Source, *, code: str | None = None, **options: object) -> Pack:
    """Every activity that the list suits. Raises `Refused` if it suits none."""
    return make_pack(questions, code, options, {})


def check(questions: Source, *, code: str | None = None, **options: object) -> Report:
    """How a list was read, what is wrong in it, and which activities it suits."""
    return check_list(questions, code, options)


def load(path: str | os.PathLike[str]) -> Puzzle:
    """Opens a saved puzzle and proves it again, or raises `Refused`."""
    return load_puzzle(read_saved(Path(path)), Path(path).stem, {})


def compare(first: str, second: str, **options: object) -> Verdict:
    """Whether two answers, read as one list, are "same", "alike" or "different"."""
    return compare_cells(first, second, _settings_for(first, second, options).notation)


def wrong_answers(question: str, answer: str, **options: object) -> Sequence[Wrong]:
    """Wrong answers for one question, likeliest first, each with `.text` and `.rule`."""
    from puzzlewright.check import decoys

    settings = _settings_for(question, answer, options)
    return decoys.wrong_answers(question, answer, settings.wrong, settings.language)


def _settings_for(first: str, second: str, options: dict[str, object]) -> ListSettings:
    pair = QuestionList((Row(1, first, second),))
    return without_auto(pair, read_settings(ListSettings, options))[0]
