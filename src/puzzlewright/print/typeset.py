"""A document -> PDF, SVG or PNG, or a refusal naming what does not fit."""

import json
import threading
from functools import cache
from pathlib import Path
from typing import Any

import msgspec
import typst

from puzzlewright.print.document import Document
from puzzlewright.print.glyphs import FONTS
from puzzlewright.problems import Problem, Refused, error, name_rows, quoted

PACKAGE = Path(__file__).parents[1]
PIXELS_PER_INCH = 200
_ONE_AT_A_TIME = threading.Lock()


@cache
def _compiler() -> typst.Compiler:
    """Kept alive, since it remembers what it has measured. Only our fonts: the same everywhere."""
    fonts = typst.Fonts(False, False, font_paths=[FONTS])
    return typst.Compiler(PACKAGE / "print" / "main.typ", root=PACKAGE, font_paths=fonts)


def typeset(document: Document, kind: str) -> list[bytes]:
    """One PDF, or a picture for each page."""
    options: dict[str, Any] = {"format": kind, "timestamp": 0, "ppi": PIXELS_PER_INCH}
    if kind == "pdf":
        options["pdf_standards"] = ["ua-1"]
    inputs = {"document": msgspec.json.encode(document.data).decode()}
    with _ONE_AT_A_TIME:
        output = _compiler().compile(sys_inputs=inputs, **options)
        misfits = json.loads(_compiler().query("<misfit>", field="value"))
    if misfits:
        raise Refused(*(_misfit(document, **misfit) for misfit in misfits))
    assert output is not None
    return output if isinstance(output, list) else [output]


def _misfit(document: Document, text: str, hint: str) -> Problem:
    rows = sorted(set(document.rows_with(text)))
    subject = f"{name_rows(rows)}: {quoted(text)}" if rows else quoted(text)
    return error("does-not-fit", f"{subject} does not fit its place, even at 8 pt.", hint, rows)
