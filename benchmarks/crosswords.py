"""Crossings, area and time of a crossword, over many codes, for each list in words/."""

import time
from pathlib import Path
from statistics import median

import puzzlewright

CODES = 30


def measure(path: Path) -> str:
    rows, results = puzzlewright.read(path), []
    for code in range(CODES):
        start = time.process_time()
        version = puzzlewright.make("crossword", rows, code=str(code)).versions[0]
        seconds, grid = time.process_time() - start, version.key.grid
        squares = sum(bool(letter) for row in grid for letter in row)
        crossings = sum(entry.length for entry in version.pupil.entries) - squares
        results.append((len(version.pupil.entries), crossings, len(grid) * len(grid[0]), seconds))
    names = ("placed", "crossings", "area", "seconds")
    figures = zip(names, zip(*results, strict=True), strict=True)
    return "; ".join(
        f"{name} {min(it):.3g} / {median(it):.3g} / {max(it):.3g}" for name, it in figures
    )


if __name__ == "__main__":
    print(f"least / median / most, over {CODES} codes")
    for path in sorted(Path(__file__).with_name("words").glob("*.tsv")):
        print(f"{path.stem}: {measure(path)}")
