"""A beam search -> the maze's table of paths too long to find while a teacher waits.

Run `python scripts/long_paths.py`. It always writes the same table. A different table gives
different mazes for the same codes, and so needs a new edition.
"""

from collections.abc import Iterator

from puzzlewright.activities.maze.board import Board, board_of, members, symmetries
from puzzlewright.activities.maze.paths import TABLE, wanted_gap
from puzzlewright.activities.maze.sizes import LONGEST_PATH
from puzzlewright.core.chance import Chance

BEAM = 12_000
KEPT = 3
KEPT_NEAR_THE_LIMIT = 32
HEADING = (
    "# Written by scripts/long_paths.py. Grid, size, then the boxes, numbered row by row from 0."
)

Route = tuple[int, ...]


def room(board: Board, head: int, free: int) -> int:
    """How many free boxes can still be reached."""
    reached, edge = 0, board.around[head] & free
    while edge:
        reached |= edge
        for box in members(edge):
            edge |= board.around[box]
        edge &= free & ~reached
    return reached.bit_count()


def routes_by_length(board: Board, chance: Chance) -> Iterator[list[Route]]:
    """Routes from the border, one box longer each time. Those with most room left go on."""
    beam: list[tuple[Route, int]] = [
        ((box,), board.everywhere & ~(1 << box)) for box in members(board.border)
    ]
    while beam:
        yield [route for route, _ in beam]
        longer = chance.shuffled(
            ((*route, box), free & ~board.around[route[-1]])
            for route, free in beam
            for box in members(board.around[route[-1]] & free)
        )
        beam = sorted(longer, key=lambda it: -room(board, it[0][-1], it[1]))[:BEAM]


def best_paths(board: Board, routes: list[Route], chance: Chance) -> list[Route]:
    """Those that end on the border, each shape once. Ends well apart are preferred."""
    shapes = {
        min(
            tuple(move[box] for box in way)
            for move in symmetries(board)
            for way in (route, route[::-1])
        )
        for route in routes
        if board.border >> route[-1] & 1
    }
    paths = chance.shuffled(sorted(shapes))
    gap = wanted_gap(board, len(routes[0]))
    return [path for path in paths if board.gap(path[0], path[-1]) >= gap] or paths


def lines_for(board: Board) -> Iterator[str]:
    longest = LONGEST_PATH[board.grid][board.size]
    chance = Chance("long paths", board.grid, board.size)
    wanted = set(range(longest * 3 // 4, longest + 1))
    for length, routes in enumerate(routes_by_length(board, chance), start=1):
        if length in wanted and (paths := best_paths(board, routes, chance)):
            wanted.remove(length)
            # Smaller grids are this full only when a teacher asks for the size.
            at_limit = board.size == 8 and longest - 3 <= length < longest
            for path in paths[: KEPT_NEAR_THE_LIMIT if at_limit else KEPT]:
                yield " ".join(map(str, (board.grid, board.size, *path)))
    if wanted:
        raise SystemExit(f"No {board.grid} path of {min(wanted)} at size {board.size}: widen BEAM.")


def main() -> None:
    boards = [board_of(grid, size) for grid, sizes in LONGEST_PATH.items() for size in sizes]
    lines = [line for board in boards for line in lines_for(board)]
    TABLE.write_text("\n".join([HEADING, *lines, ""]), encoding="utf-8", newline="\n")
    print(f"Wrote {len(lines)} paths to {TABLE.name}.")


if __name__ == "__main__":
    main()
