"""A time in words, to put into figures: `half past three`."""

from dataclasses import dataclass

from puzzlewright.cells.cell import Cell
from puzzlewright.cells.shapes import time_in
from puzzlewright.maths.manner import Manner
from puzzlewright.tasks.asking import Asked
from puzzlewright.tasks.task import RIGHT, Task, Verdict, doubtful

HALF_A_DAY = 720


@dataclass(frozen=True)
class Clock(Task):
    minutes: int

    def answer(self, key: Cell, manner: Manner) -> str:
        return f"{self.minutes // 60}:{self.minutes % 60:02}"

    def judge(self, given: Cell) -> Verdict | None:
        """Morning or afternoon. The list may be asking for an hour later."""
        if not (time := time_in(given)):
            return None
        return doubtful("time") if (time.minutes - self.minutes) % HALF_A_DAY else RIGHT


def recognise(asked: Asked) -> Clock | None:
    """Not `5 to 10`, which may be a ratio."""
    cell = asked.slots["time"]
    is_in_words = sum(len(word) > 3 and word[0].isalpha() for word in cell.words)
    time = time_in(cell) if is_in_words else None
    return time and Clock(time.minutes)
