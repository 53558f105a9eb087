"""The command line -> its time and memory, against a bare process in which Typst sets one line.

Run `python benchmarks/speed.py` on Linux or macOS. It exits 1 if a target is missed. Commands take
turns, so that a change in the machine's load falls on all alike, and each time is a median.
"""

import compileall
import os
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple

import puzzlewright
from puzzlewright.activities.maze import MAZE
from puzzlewright.activities.maze.model import MazeSettings

from mazes import GRIDS, LISTS, times_for

ROUNDS, CODES = 7, 1000
_OURS = ("-m", "puzzlewright")
_MAZE = (*_OURS, "maze", "facts.txt", "--rows", "1-20", "-o", "out.pdf")
COMMANDS = {
    "floor": ("-c", "import typst; typst.compile(b'One line')"),
    "maze": _MAZE,
    "tarsia": (*_OURS, "tarsia", "facts.txt", "--rows", "1-30", "-o", "out.pdf"),
    "30 versions": (*_MAZE, "--versions", "30"),
    "60 versions": (*_MAZE, "--versions", "60"),
    "check 100": (*_OURS, "check", "sums.txt", "--rows", "1-100", "--json"),
    "check 1,000": (*_OURS, "check", "sums.txt", "--json"),
}


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def run(arguments: tuple[str, ...], folder: str) -> Cost:
    began, quiet = perf_counter(), subprocess.DEVNULL
    with subprocess.Popen(
        [sys.executable, *arguments], cwd=folder, stdout=quiet, stderr=quiet
    ) as child:
        _, status, usage = os.wait4(child.pid, 0)
    if status:
        sys.exit(f"This failed: {' '.join(arguments)}")
    return Cost(
        perf_counter() - began, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    )


def costs() -> dict[str, Cost]:
    # An installed package has its bytecode, and a checkout may not.
    compileall.compile_dir(Path(puzzlewright.__file__).parent, quiet=1)
    with TemporaryDirectory() as folder:
        sums = [(f"{n} + {2 * n + 1}", str(3 * n + 1)) for n in range(1, 1001)]
        for name, rows in (("facts", LISTS["table facts"]), ("sums", sums)):
            Path(folder, f"{name}.txt").write_text("\n".join(map(" | ".join, rows)), "utf-8")
        rounds = [[run(it, folder) for it in COMMANDS.values()] for _ in range(ROUNDS + 1)][1:]
    return {
        name: Cost(median(it.seconds for it in runs), max(it.megabytes for it in runs))
        for name, runs in zip(COMMANDS, zip(*rounds, strict=True), strict=True)
    }


def main() -> int:
    cost = costs()
    for name, (seconds, megabytes) in cost.items():
        print(f"{name:14}{seconds:7.3f} s{megabytes:6.0f} MB")

    def ratio(first: str, second: str) -> float:
        return cost[first].seconds / cost[second].seconds

    targets = [
        ("20-question maze / floor", ratio("maze", "floor"), 10.0),
        ("20-question maze, MB", cost["maze"].megabytes, 150),
        ("30-pair tarsia / floor", ratio("tarsia", "floor"), 10),
        ("30 versions / one", ratio("30 versions", "maze"), 6),
        ("30 versions, MB", cost["30 versions"].megabytes, 400),
        ("60 versions / 30", ratio("60 versions", "30 versions"), 2.2),
        ("check 1,000 rows / 100", ratio("check 1,000", "check 100"), 12),
    ]
    for grid in GRIDS:
        most = MAZE.limits(MazeSettings(grid=grid))[1]
        slowest = max(it.seconds for it in times_for(LISTS["table facts"][:most], grid, CODES))
        name = f"slowest {most}-question maze ({1000 * slowest:.0f} ms) / floor"
        targets.append((name, slowest / cost["floor"].seconds, 1.5))
    print()
    for name, found, most_allowed in targets:
        print(
            f"{name:46}{found:7.2f}  at most {most_allowed:<4}", "MISSED" * (found > most_allowed)
        )
    return any(found > most_allowed for _, found, most_allowed in targets)


if __name__ == "__main__":
    sys.exit(main())
