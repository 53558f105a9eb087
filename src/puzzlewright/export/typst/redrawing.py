"""A picture in any form that Typst reads -> a PNG of how it looks, upright and with no tags."""

import json
import tempfile
from pathlib import Path

import typst

from puzzlewright.core.pictures import Part
from puzzlewright.export.typst.glyphs import Fonts
from puzzlewright.export.typst.typeset import fonts_in

_TEMPLATE = b"""
#let (file, side, fonts, part) = json(bytes(sys.inputs.order))
#set page(width: auto, height: auto, margin: 0pt, fill: none)
#set text(font: fonts) if fonts != ()
#context {
  let (x, y, across, down) = part.map(it => it / 100)
  let whole = measure(image(file))
  let (width, height) = (across * whole.width, down * whole.height)
  let pixels(length) = calc.max(1, calc.round(side * (length / calc.max(width, height)))) * 1pt
  let (wide, tall) = (pixels(width) / across, pixels(height) / down)
  block(width: pixels(width), height: pixels(height), place(dx: -x * wide, dy: -y * tall, {
    block(width: wide, height: tall, image(file, width: wide, height: tall, fit: "stretch"))
  }))
}
"""
_GENERATIONS = 11
"""Typst forgets what it has decoded only after this many further documents."""


def redrawn(data: bytes, ending: str, side: int, fonts: Fonts, part: Part) -> bytes | None:
    """Its longer side has this many pixels. None if it cannot be drawn.

    Typst's root holds nothing else, so an SVG has no file to pull in.
    """
    found = fonts_in(tuple(file for _, file in fonts))
    with tempfile.TemporaryDirectory(prefix="puzzlewright-") as folder:
        file = Path(folder, f"picture.{ending}")
        file.write_bytes(data)
        order = {"file": file.name, "side": side, "fonts": list(dict(fonts)), "part": part}
        compiler = typst.Compiler(root=folder, font_paths=found)
        try:
            inputs = {"order": json.dumps(order)}
            page = compiler.compile(_TEMPLATE, format="png", ppi=72, sys_inputs=inputs)
        except typst.TypstError:
            return None
        finally:
            for _ in range(_GENERATIONS):
                compiler.compile(b"", format="svg")
    assert isinstance(page, bytes)
    return page
