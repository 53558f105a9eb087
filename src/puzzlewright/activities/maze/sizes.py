"""A number of questions and the settings -> the sizes of grid to try."""

from puzzlewright.core.problems import Refused, error
from puzzlewright.core.wording import Fix
from .model import Grid, MazeSettings

SIZES = range(4, 9)
LONGEST_PATH: dict[Grid, dict[int, int]] = {
    "square": {4: 11, 5: 17, 6: 24, 7: 33, 8: 42},
    "hex": {4: 10, 5: 15, 6: 22, 7: 29, 8: 37},
}
"""The most boxes in a path that never touches itself, by size."""
_CRAMPED_ON_HEXAGONS = (14, 20, 28)
"""So few paths have this many questions that every code would give much the same one."""


def limits(settings: MazeSettings) -> tuple[int, int]:
    return 4, 40 if settings.grid == "square" else 35


def usual_size(grid: Grid, questions: int) -> int:
    """The least size at which the path covers no more than three fifths of the boxes."""
    size = next((size for size in SIZES if 5 * (questions + 1) <= 3 * size * size), SIZES[-1])
    return size + 1 if grid == "hex" and questions in _CRAMPED_ON_HEXAGONS else size


def sizes_to_try(questions: int, settings: MazeSettings) -> list[int]:
    usual = usual_size(settings.grid, questions)
    if settings.size == "auto":
        return [size for size in (usual, usual + 1) if size in SIZES]
    given = int(settings.size[0])
    longest = LONGEST_PATH[settings.grid]
    if questions < longest[given]:
        return [given]
    least = next((size for size in SIZES if questions < longest[size]), SIZES[-1])
    fixes, most = [Fix("size", f"{least}x{least}")], longest[given] - 1
    entry = f"maze-too-small.{settings.grid}"
    raise Refused(error(entry, (), fixes, size=given, most=most, count=questions))
