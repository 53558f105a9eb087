"""The examples -> the pictures in the README and the docs."""

import io
import json
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

import msgspec
import typst
from PIL import Image, ImageColor, ImageOps
from playwright.sync_api import sync_playwright

import puzzlewright
from puzzlewright.activities.colour.model import SIDES as SIDES_OF
from puzzlewright.activities.colour.pictures import picture_of, pictures_for
from puzzlewright.cells.cell import pieces
from puzzlewright.cells.diagrams.finding import examples_of, names
from puzzlewright.core.notation import Notation
from puzzlewright.engine.sources import Source
from puzzlewright.export.document import Pages
from puzzlewright.export.typst.data import data_of
from puzzlewright.export.typst.glyphs import FONTS

PICTURES = Path(__file__).parents[1] / "docs" / "pictures"
SIDES: tuple[Pages, ...] = ("pupil", "key")
PAGE_WIDTH, GAP = 560, 16
JOKE: dict[str, Any] = {
    "prompt": "What do you call a sleeping dinosaur?",
    "message": "A dino-snore",
}
WAYS_TO_MAKE = [
    (question, str(n))
    for n in (5, 6, 7, 8)
    for question in (f"[dots {n}]", f"[tally {n}]", f"{n - 2} + 2", f"10 − {10 - n}")
]
DIAGRAMS = b"""
#import "/export/typst/drawing.typ": drawing
#set page(width: 700pt, height: auto, margin: 8pt)
#set text(font: "Noto Sans", size: 8pt)
#show math.equation: set text(font: "Noto Sans Math")
#for (typed, piece) in json(bytes(sys.inputs.diagrams)) {
  box(inset: 9pt, align(center, stack(spacing: 7pt, drawing(piece, 15pt), typed)))
}
"""


def page(
    activity: str, source: Source, pages: Pages = "pupil", number: int = 0, **options: Any
) -> Image.Image:
    puzzle = puzzlewright.make(activity, source, code="maple", paper="a4", **options)
    picture = Image.open(io.BytesIO(puzzle.png(pages)[number])).convert("RGB")
    return ImageOps.expand(ImageOps.contain(picture, (PAGE_WIDTH, 2 * PAGE_WIDTH)), 1, "#969696")


def save(name: str, *pages: Image.Image) -> None:
    width = sum(page.width + GAP for page in pages) + GAP
    strip = Image.new("RGB", (width, max(page.height for page in pages) + 2 * GAP), "#f0f0f0")
    left = GAP
    for picture in pages:
        strip.paste(picture, (left, GAP))
        left += picture.width + GAP
    is_grey = strip.convert("L").convert("RGB") == strip
    shades = strip.convert("L").quantize(16) if is_grey else strip.quantize(96)
    shades.save(PICTURES / f"{name}.png", optimize=True)


def diagrams() -> None:
    """Every diagram's examples, the low ones first, each over what is typed for it."""
    typed = [it for name in names() for it in examples_of(name)]
    drawn = [(it, msgspec.to_builtins(pieces(it, Notation())[0])) for it in typed]
    drawn.sort(key=lambda it: it[1]["height"] // 3)
    # The styles read the settings of a sheet, so any sheet's are given.
    sheet, _ = data_of(puzzlewright.make("loop", "example:fractions")._document("pupil"))
    package: Any = Path(puzzlewright.__file__).parent  # The stubs want the same type as the source.
    png = typst.compile(
        DIAGRAMS,
        root=package,
        font_paths=typst.Fonts(False, False, font_paths=[FONTS]),
        format="png",
        ppi=130,
        sys_inputs={"diagrams": json.dumps(drawn), "document": msgspec.json.encode(sheet).decode()},
    )
    assert isinstance(png, bytes)
    save("diagrams", Image.open(io.BytesIO(png)).convert("L"))


def hidden_pictures() -> Image.Image:
    """Each mystery picture, small and then large, in colours as a browser names them."""
    drawn = [picture_of(name, size, 10) for name in pictures_for(10) for size in SIDES_OF]
    side, step, across = 70, 78, 10
    sheet = Image.new("RGB", (across * step, len(drawn) // across * step), "#f0f0f0")
    softer = {"blue": "lightskyblue", "brown": "saddlebrown", "yellow": "gold"}
    for index, rows in enumerate(drawn):
        picture = Image.new("RGB", (len(rows), len(rows)))
        picture.putdata([ImageColor.getrgb(softer.get(it, it)) for row in rows for it in row])
        at = (index % across * step, index // across * step)
        sheet.paste(picture.resize((side, side), Image.Resampling.NEAREST), at)
    return sheet


def screenshot() -> None:
    """The web app as it opens. This needs Chromium on the PATH."""
    command = [sys.executable, "-m", "puzzlewright", "serve", "--port", "0", "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout
        address = next(word for word in server.stdout.readline().split() if "://" in word)
        try:
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
                tab = browser.new_page(viewport={"width": 1366, "height": 900}, locale="en-GB")
                tab.goto(address)
                tab.wait_for_selector("#activities:not(:has(.activity:not([data-suits])))")
                picture = Image.open(io.BytesIO(tab.screenshot()))
        finally:
            server.terminate()
    picture.quantize(128).save(PICTURES / "web.png", optimize=True)


def main() -> None:
    PICTURES.mkdir(exist_ok=True)
    screenshot()
    diagrams()
    maze = page("maze", "example:times-tables")
    riddle = page("riddle", "example:negative-numbers", **JOKE)
    loop = page("loop", "example:fractions")
    hexagons = page("maze", "example:fractions", grid="hex")
    save("maze", maze, page("maze", "example:times-tables", "key"), hexagons)
    save("riddle", riddle, page("riddle", "example:negative-numbers", "key", **JOKE))
    save("loop", loop, page("loop", "example:fractions", "key"))
    jigsaw = ("tarsia", "example:powers")
    pieces, finished = (page(*jigsaw, side, shape="triangle") for side in SIDES)
    save("tarsia", pieces, finished)
    save("sheets", maze, riddle, pieces)
    save("dominoes", *(page("dominoes", "example:units", side) for side in SIDES))
    save("flashcards", *(page("flashcards", "example:words", number=n) for n in (0, 1)))
    save("bingo", *(page("bingo", "example:negative-numbers", side) for side in SIDES))
    hunt = ("hunt", "example:fractions")
    save("hunt", page(*hunt), page(*hunt, number=-1), page(*hunt, "key"))
    for name in ("crossword", "wordsearch"):
        save(name, *(page(name, "example:words", side) for side in SIDES))
    save("colour", *(page("colour", "example:times-tables", it, picture="fish") for it in SIDES))
    save("hidden", hidden_pictures())
    save("sort", *(page("sort", WAYS_TO_MAKE, side) for side in SIDES))
    save("circuit", *(page("circuit", "example:fractions", side) for side in SIDES))
    styles = ("bank", "match", "choice")
    save("worksheet", *(page("worksheet", "example:times-tables", style=it) for it in styles))
    save("cryptogram", *(page("cryptogram", "example:story", number=n) for n in (0, 1)))


if __name__ == "__main__":
    main()
