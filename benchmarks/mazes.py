"""Many codes -> how long it takes to make and prove a maze, by list, grid and length.

Run `python benchmarks/mazes.py [CODES]`. Times are processor time, and leave out reading the list
and finding its wrong answers. Any maze that is refused or fails its proof stops the run.
"""

import sys
from collections import Counter
from itertools import product
from statistics import median
from string import ascii_lowercase
from time import process_time
from typing import NamedTuple

import puzzlewright
from puzzlewright.activities.contract import Version
from puzzlewright.activities.maze import MAZE
from puzzlewright.activities.maze.model import Grid, MazeSettings, Place
from puzzlewright.activities.reading import Reader
from puzzlewright.core.chance import Chance

Pairs = list[tuple[str, str]]

GRIDS: tuple[Grid, ...] = ("square", "hex")
_FACTS = {
    first * second: f"{first} × {second}" for first, second in product(range(2, 13), repeat=2)
}
LISTS: dict[str, Pairs] = {
    "table facts": [(fact, str(value)) for value, fact in Chance("facts").shuffled(_FACTS.items())],
    "1 to 20": [(f"{2 * at + 3} − {2 * at + 2 - at % 20}", str(at % 20 + 1)) for at in range(40)],
    "words": [(f"clue {one}{two}", f"word{one}{two}") for one in "ab" for two in ascii_lowercase],
}


class Run(NamedTuple):
    seconds: float
    path: tuple[Place, ...]
    outcome: str


def times_for(pairs: Pairs, grid: Grid, codes: int) -> list[Run]:
    questions = puzzlewright.make("maze", pairs, code="first", grid=grid).versions[0].questions
    settings = MazeSettings(grid=grid, wrong="likely", decimal="point")
    reader, runs = Reader(settings.notation), []
    for code in map(str, range(codes)):
        began = process_time()
        made = MAZE.make(questions, settings, Chance(code))
        assert isinstance(made.settings, MazeSettings)
        MAZE.prove(Version(code, questions, made.pupil, made.key), made.settings, reader)
        outcome = f"{made.settings.size} {made.key.guarded}"
        runs.append(Run(process_time() - began, made.key.path, outcome))
    return runs


def measure(pairs: Pairs, grid: Grid, codes: int) -> str:
    runs = times_for(pairs, grid, codes)
    times, paths = [1000 * it.seconds for it in runs], {it.path for it in runs}
    outcomes = Counter(run.outcome for run in runs)
    seen = ", ".join(f"{count} {outcome}" for outcome, count in outcomes.most_common())
    return f"{median(times):9.1f}{max(times):11.1f}{len(paths):7}  {seen}"


def main(codes: int = 200) -> None:
    print("list         grid    questions  median ms slowest ms  paths  size and guard")
    for (name, pairs), grid in product(LISTS.items(), GRIDS):
        fewest, most = MAZE.limits(MazeSettings(grid=grid))
        # Four words cannot surround a hexagon with different answers.
        fewest = 5 if (name, grid) == ("words", "hex") else fewest
        for count in (fewest, 10, 20, 30, most):
            print(f"{name:13}{grid:8}{count:9}  {measure(pairs[:count], grid, codes)}", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:2]))
