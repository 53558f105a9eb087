"""The bundled fonts -> coverage.json: which characters each family can print.

Run it after adding or updating a font.
"""

import json
from itertools import groupby
from pathlib import Path

from fontTools.ttLib import TTFont

FONTS = Path(__file__).parents[1] / "src/puzzlewright/export/typst/fonts"
# The maths font has Arabic letters as symbols, and would print words with them unjoined.
NOT_FOR_TEXT = {"Noto Sans Math": range(0x0600, 0x0900)}


def coverage() -> dict[str, list[int]]:
    """For each family, where each run of characters starts and stops, in all of its weights."""
    families: dict[str, set[int]] = {}
    for path in sorted(FONTS.glob("*.ttf")):
        font = TTFont(path)
        family = font["name"].getBestFamilyName()
        points = set(font.getBestCmap()) - set(NOT_FOR_TEXT.get(family, ()))
        families[family] = families.get(family, points) & points
    return {family: _edges(points) for family, points in families.items()}


def _edges(points: set[int]) -> list[int]:
    edges = []
    for _, pairs in groupby(enumerate(sorted(points)), key=lambda pair: pair[1] - pair[0]):
        run = [point for _, point in pairs]
        edges += [run[0], run[-1] + 1]
    return edges


if __name__ == "__main__":
    (FONTS / "coverage.json").write_text(json.dumps(coverage()) + "\n", encoding="utf-8")
