"""A kind of grid and a size -> which boxes touch.

The search numbers the boxes row by row from 0, and holds a set of them as a mask, one bit each.
"""

from collections.abc import Iterable
from functools import cache
from itertools import product

from .model import Grid, Place


def mask_of(numbers: Iterable[int]) -> int:
    return sum(1 << number for number in set(numbers))


def members(mask: int) -> list[int]:
    """The numbers in a mask, lowest first."""
    numbers = []
    while mask:
        lowest = mask & -mask
        numbers.append(lowest.bit_length() - 1)
        mask ^= lowest
    return numbers


class Board:
    def __init__(self, grid: Grid, size: int) -> None:
        self.grid, self.size = grid, size
        self.boxes = range(size * size)
        self.touching = [self._touching(box) for box in self.boxes]
        self.around = [mask_of(boxes) for boxes in self.touching]
        self.everywhere = mask_of(self.boxes)
        edges = {0, size - 1}
        self.border = mask_of(box for box in self.boxes if edges & set(self.place(box)))
        self.corners = mask_of(box for box in self.boxes if edges >= set(self.place(box)))

    def place(self, box: int) -> Place:
        return divmod(box, self.size)

    def gap(self, box: int, other: int) -> int:
        """How many rows or columns apart two boxes are, whichever is more."""
        (row, column), (other_row, other_column) = self.place(box), self.place(other)
        return max(abs(row - other_row), abs(column - other_column))

    def _touching(self, box: int) -> list[int]:
        row, column = self.place(box)
        places = [(row, column - 1), (row, column + 1), (row - 1, column), (row + 1, column)]
        if self.grid == "hex":
            aslant = column + 1 if row % 2 else column - 1
            places += [(row - 1, aslant), (row + 1, aslant)]
        return [other for other in self.boxes if self.place(other) in places]


board_of = cache(Board)


@cache
def symmetries(board: Board) -> list[list[int]]:
    """Where each box goes under each turn or flip that leaves the grid as it was."""
    lines = range(board.size)
    moves = []
    for rows, columns in product((lines, lines[::-1]), repeat=2):
        moves.append([row * board.size + column for row in rows for column in columns])
        moves.append([row * board.size + column for column in columns for row in rows])
    joins = {(box, other) for box in board.boxes for other in board.touching[box]}
    return [move for move in moves if all((move[one], move[two]) in joins for one, two in joins)]
