"""Each activity -> the small picture of its sheet by which the web app offers it."""

import io
from typing import Any

from PIL import Image, ImageOps

import puzzlewright
from puzzlewright.activities.registry import NAMES
from puzzlewright.web.page import SHEETS

SIZE = (200, 160)
BODY, WHOLE = (0, 0.15, 1, 0.93), (0, 0, 1, 0.93)
"""The part of a page to show: its left, top, right and bottom, as shares of the page."""
USUAL: dict[str, Any] = {"source": "example:times-tables"}
OWN: dict[str, dict[str, Any]] = {
    "loop": {"part": WHOLE},
    "dominoes": {"part": WHOLE},
    "flashcards": {"part": WHOLE, "source": "example:words"},
    "hunt": {"part": WHOLE},
    "bingo": {"part": WHOLE, "source": "example:negative-numbers"},
    "maze": {"part": (0, 0.17, 1, 0.93)},
    "riddle": {"message": "A dino-snore"},
    "tarsia": {"source": "example:powers", "shape": "triangle", "side": "key"},
    "colour": {"picture": "fish", "side": "key", "part": (0, 0.11, 0.62, 0.43)},
    "cryptogram": {"source": "example:story"},
    "crossword": {"source": "example:words"},
    "wordsearch": {"source": "example:words", "side": "key"},
    "sort": {
        "part": (0, 0.45, 1, 0.93),
        "source": [(f"{a * n}/{4 * n}", f"{a}/4") for a in (1, 2, 3) for n in range(2, 6)],
    },
}
"""What each needs. Where the finished thing says more than the blank one, it is the key."""


def picture_of(name: str) -> Image.Image:
    options = USUAL | OWN.get(name, {})
    source, side = options.pop("source"), options.pop("side", "pupil")
    part = options.pop("part", BODY)
    puzzle = puzzlewright.make(name, source, code="maple", paper="a4", **options)
    page = Image.open(io.BytesIO(puzzle.png(side)[0])).convert("RGB")
    page = page.crop(
        tuple(share * length for share, length in zip(part, page.size * 2, strict=True))
    )
    inked = ImageOps.expand(page.crop(ImageOps.invert(page).getbbox()), 24, "white")
    small = ImageOps.fit(inked, SIZE, Image.Resampling.LANCZOS, centering=(0.5, 0))
    # Thin lines fade as they shrink.
    return small.point(lambda level: round(255 * (level / 255) ** 1.8)).quantize(16)


def main() -> None:
    SHEETS.mkdir(exist_ok=True)
    for name in NAMES:
        picture_of(name).save(SHEETS / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
