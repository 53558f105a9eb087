"""Proved, printable classroom puzzles from a list of questions and answers.

The names in `__all__` are the public API; every module beneath is private.
"""

import os
from collections.abc import Sequence
from pathlib import Path

from puzzlewright.cells.compare import Verdict
from puzzlewright.cells.compare import compare as _compare
from puzzlewright.check.decoys import wrong_answers as _wrong_answers
from puzzlewright.check.model import Wrong
from puzzlewright.core.options import settle
from puzzlewright.core.problems import Problem, Refused
from puzzlewright.core.rows import QuestionList, Row
from puzzlewright.core.settings import ListSettings
from puzzlewright.engine.making import make_puzzle
from puzzlewright.engine.packing import Pack, make_pack
from puzzlewright.engine.preparing import resolve
from puzzlewright.engine.puzzle import Puzzle
from puzzlewright.engine.report import Report, check_list
from puzzlewright.engine.saved import load_puzzle, read_saved
from puzzlewright.engine.sources import Source, read
from puzzlewright.read.lists import parse

__all__ = [
    "Pack",
    "Problem",
    "Puzzle",
    "QuestionList",
    "Refused",
    "Report",
    "check",
    "compare",
    "load",
    "make",
    "pack",
    "parse",
    "read",
    "wrong_answers",
]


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
    return _compare(first, second, _settings_for(first, second, options).notation)


def wrong_answers(question: str, answer: str, **options: object) -> Sequence[Wrong]:
    """Wrong answers for one question, likeliest first, each with `.text` and `.rule`."""
    return _wrong_answers(question, answer, _settings_for(question, answer, options).wrong)


def _settings_for(first: str, second: str, options: dict[str, object]) -> ListSettings:
    return resolve(QuestionList((Row(1, first, second),)), settle(ListSettings, options))[0]
