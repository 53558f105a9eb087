"""A board and a length -> a path from border to border that never touches itself."""

from functools import cache
from pathlib import Path

from puzzlewright.core.chance import Chance
from .board import Board, mask_of, members, symmetries
from .sizes import LONGEST_PATH

TABLE = Path(__file__).with_name("long_paths.txt")
_FRESH_STARTS = 8
_STEPS_A_START = 250
_REGROWING_STEPS = 1500
_STEPS_A_PIECE = 100
_LONGEST_PIECE = 14
_OUT_OF_REACH = 3
"""A search from nothing almost never comes within this many boxes of the longest path."""


def wanted_gap(board: Board, length: int) -> int:
    """How far apart Start and Finish should be, so that the way between them is not obvious."""
    return min(board.size, length) // 2 + 1


def find_path(board: Board, length: int, chance: Chance, *, shun_corners: bool) -> list[int] | None:
    """A path of `length` boxes, or None if this short search meets none."""
    known = _table().get((board.grid, board.size, length), [])
    if length < LONGEST_PATH[board.grid][board.size] - _OUT_OF_REACH or not known:
        for attempt in range(_FRESH_STARTS):
            # A corner on the path offers the pupil no choice.
            shunned = board.corners if shun_corners and attempt < _FRESH_STARTS - 2 else 0
            if path := _fresh(board, length, shunned, chance):
                return path
    if not known:
        return None
    move = chance.choice(symmetries(board))
    return _varied(board, [move[box] for box in chance.choice(known)], chance)


@cache
def _table() -> dict[tuple[str, int, int], list[list[int]]]:
    table: dict[tuple[str, int, int], list[list[int]]] = {}
    for line in TABLE.read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            grid, size, *boxes = line.split()
            table.setdefault((grid, int(size), len(boxes)), []).append(list(map(int, boxes)))
    return table


class _Walk:
    """A depth-first search that gives up after so many steps."""

    def __init__(self, board: Board, chance: Chance, steps: int) -> None:
        self.around, self.chance, self.steps = board.around, chance, steps

    def onward(self, head: int, count: int, free: int, goal: int) -> list[int] | None:
        """`count` more boxes after `head`: the last among `goal`, the others among `free`."""
        around = self.around[head]
        if count == 1:
            return [self.chance.choice(members(around & goal))] if around & goal else None
        if goal := goal & ~around:
            for box in self.chance.shuffled(members(around & free)):
                if self.steps <= 0:
                    break
                self.steps -= 1
                if rest := self.onward(box, count - 1, free & ~around, goal):
                    return [box, *rest]
        return None


@cache
def _ends(board: Board, start: int, gap: int) -> int:
    return mask_of(box for box in members(board.border) if board.gap(start, box) >= gap)


def _fresh(board: Board, length: int, shunned: int, chance: Chance) -> list[int] | None:
    start = chance.choice(members(board.border))
    free = board.everywhere & ~shunned & ~(1 << start)
    goal = _ends(board, start, wanted_gap(board, length))
    rest = _Walk(board, chance, _STEPS_A_START).onward(start, length - 1, free, goal)
    return [start, *rest] if rest else None


def _varied(board: Board, path: list[int], chance: Chance) -> list[int]:
    """The path with piece after piece cut out and grown again, from either end."""
    steps = _REGROWING_STEPS
    while steps > 0:
        path = path[::-1] if chance.below(2) else path
        cut = chance.between(1, len(path) - 2)
        before, after = path[:cut], path[cut + chance.between(3, _LONGEST_PIECE) :]
        free = board.everywhere & ~mask_of(before + after)
        for box in before[:-1] + after[1:]:
            free &= ~board.around[box]
        if after:
            joining = board.around[after[0]]
            free, goal = free & ~joining, free & joining
        else:
            gap = min(wanted_gap(board, len(path)), board.gap(path[0], path[-1]))
            goal = free & _ends(board, path[0], gap)
        walk = _Walk(board, chance, _STEPS_A_PIECE)
        if piece := walk.onward(before[-1], len(path) - len(before) - len(after), free, goal):
            path = before + piece + after
        steps -= 1 + _STEPS_A_PIECE - walk.steps
    return path
