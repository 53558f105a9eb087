"""Proved, printable classroom puzzles from a list of questions and answers.

The names in `__all__` are the public API, loaded when first used. Every module beneath is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING

_HOMES = {
    "core.problems": ("Problem", "Refused"),
    "core.rows": ("QuestionList",),
    "engine.library": ("check", "compare", "load", "make", "pack", "wrong_answers"),
    "engine.packing": ("Pack",),
    "engine.puzzle": ("Puzzle",),
    "engine.report": ("Report",),
    "engine.sources": ("read",),
    "read.lists": ("parse",),
}

__all__ = ["Pack", "Problem", "Puzzle", "QuestionList", "Refused", "Report"]
__all__ += ["check", "compare", "load", "make", "pack", "parse", "read", "wrong_answers"]

if TYPE_CHECKING:
    from puzzlewright.core.problems import Problem, Refused
    from puzzlewright.core.rows import QuestionList
    from puzzlewright.engine.library import check, compare, load, make, pack, wrong_answers
    from puzzlewright.engine.packing import Pack
    from puzzlewright.engine.puzzle import Puzzle
    from puzzlewright.engine.report import Report
    from puzzlewright.engine.sources import read
    from puzzlewright.read.lists import parse
else:
    # Python binds a package's name here at its first import, which would hide the function of
    # that name. So that import is made now, and the name is freed.
    for _stage in ("check", "read"):
        import_module(f"{__name__}.{_stage}")
        globals().pop(_stage, None)

    def __getattr__(name):
        for home, names in _HOMES.items():
            if name in names:
                globals()[name] = getattr(import_module(f"{__name__}.{home}"), name)
                return globals()[name]
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__():
        return sorted({*globals(), *__all__})
