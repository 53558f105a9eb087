"""The command line -> its time and memory, against a bare process in which Typst sets one line.

Run `python benchmarks/speed.py [OTHER]` on Linux or macOS, where OTHER is a Python that has version
0.1.0 to compare with. It exits 1 if a target is missed. Commands take turns, so that a change in
the machine's load falls on all alike, and each time is a median.
"""

import compileall
import os
import shutil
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
from puzzlewright.activities.registry import NAMES

from mazes import GRIDS, LISTS, times_for

ROUNDS, CODES = 5, 200
_OURS = ("-m", "puzzlewright")
_MAZE = (*_OURS, "maze", "facts.txt", "--rows", "1-20", "-o", "out.pdf")
_FLOOR = "typst.compile(b'One line', font_paths=typst.Fonts(include_system_fonts=False))"
_USUAL = {
    "riddle": ("facts.txt", "--rows", "1-20", "--message", "Great work"),
    "tarsia": ("facts.txt", "--rows", "1-30"),
    "cryptogram": ("example:story",),
    "sort": ("piles.txt",),
    "crossword": ("words.tsv",),
    "wordsearch": ("words.tsv",),
}
_LARGE_SETS = {
    "60 riddles of 80": ("60", "riddle", "sums.txt", "--rows", "1-80", "--message", "abcde" * 16),
    "60 long cryptograms": ("60", "cryptogram", "story.txt"),
    "5,000 flashcards": ("5", "flashcards", "sums.txt"),
}
_SHEETS = {
    name: (*_OURS, name, *_USUAL.get(name, ("facts.txt", "--rows", "1-20")), "-o", "out.pdf")
    for name in NAMES
}
_COMPARED = {"30 versions": 1.0, "check 1,000": 0.33}
COMMANDS = {
    "floor": ("-c", f"import typst; {_FLOOR}"),
    **_SHEETS,
    **{f"10 x {name}": (*it, "--versions", "10") for name, it in _SHEETS.items()},
    "30 versions": (*_MAZE, "--versions", "30"),
    "60 versions": (*_MAZE, "--versions", "60"),
    "check 100": (*_OURS, "check", "sums.txt", "--rows", "1-100", "--json"),
    "check 1,000": (*_OURS, "check", "sums.txt", "--json"),
}


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def run(command: tuple[str, ...], folder: str) -> Cost:
    began, quiet = perf_counter(), subprocess.DEVNULL
    with subprocess.Popen(command, cwd=folder, stdout=quiet, stderr=quiet) as child:
        _, status, usage = os.wait4(child.pid, 0)
    if status:
        sys.exit(f"This failed: {' '.join(command)}")
    return Cost(
        perf_counter() - began, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    )


def costs(others: list[str]) -> dict[str, Cost]:
    commands = {name: (sys.executable, *it) for name, it in COMMANDS.items()}
    commands |= {f"other {name}": (it, *COMMANDS[name]) for it in others for name in _COMPARED}
    # An installed package has its bytecode, and a checkout may not.
    compileall.compile_dir(Path(puzzlewright.__file__).parent, quiet=1)
    with TemporaryDirectory() as folder:
        sums = [(f"{n} + {2 * n + 1}", str(3 * n + 1)) for n in range(1, 1001)]
        piles = [(f"{n} + {30 + n % 4 - n}", str(30 + n % 4)) for n in range(1, 21)]
        shutil.copy(Path(__file__).with_name("words") / "animals.tsv", Path(folder, "words.tsv"))
        Path(folder, "story.txt").write_text(("A quick brown fox jumps high. " * 67)[:2000])
        for name, rows in (("facts", LISTS["table facts"]), ("sums", sums), ("piles", piles)):
            Path(folder, f"{name}.txt").write_text("\n".join(map(" | ".join, rows)), "utf-8")
        rounds = [[run(it, folder) for it in commands.values()] for _ in range(ROUNDS + 1)][1:]
        large = {
            name: run((sys.executable, *_OURS, *it, "--versions", count, "-o", "out.pdf"), folder)
            for name, (count, *it) in _LARGE_SETS.items()
        }
    return large | {
        name: Cost(median(it.seconds for it in runs), max(it.megabytes for it in runs))
        for name, runs in zip(commands, zip(*rounds, strict=True), strict=True)
    }


def main() -> int:
    cost = costs(others := sys.argv[1:2])
    for name, (seconds, megabytes) in cost.items():
        print(f"{name:20}{seconds:7.3f} s{megabytes:6.0f} MB")

    def ratio(first: str, second: str) -> float:
        return cost[first].seconds / cost[second].seconds

    targets = [
        *((f"{it} / floor", ratio(it, "floor"), 7.0 if it == "maze" else 10.0) for it in NAMES),
        *((f"10 x {it} / one", ratio(f"10 x {it}", it), 10) for it in NAMES),
        *((f"{it} / other", ratio(it, f"other {it}"), _COMPARED[it]) for it in _COMPARED if others),
        ("20-question maze, MB", cost["maze"].megabytes, 150),
        ("30 versions / one", ratio("30 versions", "maze"), 5),
        ("30 versions, MB", cost["30 versions"].megabytes, 400),
        ("60 versions / 30", ratio("60 versions", "30 versions"), 2.2),
        ("check 1,000 rows / 100", ratio("check 1,000", "check 100"), 12),
        ("check 1,000 rows, MB", cost["check 1,000"].megabytes, 150),
        *((f"{name}, MB", cost[name].megabytes, 500) for name in _LARGE_SETS),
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
