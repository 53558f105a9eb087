"""A document -> PDF, SVG or PNG, or a refusal naming what does not fit."""

import json
import threading
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import msgspec
import typst

from puzzlewright.core.problems import Problem, Refused
from puzzlewright.core.sentences import error
from puzzlewright.core.wording import name_rows, quoted
from puzzlewright.export.typst.document import Document
from puzzlewright.export.typst.glyphs import FONTS

PACKAGE = Path(__file__).parents[2]
PIXELS_PER_INCH = 200
_ONE_AT_A_TIME = threading.Lock()


@lru_cache(maxsize=4)
def _compiler(files: tuple[Path, ...]) -> typst.Compiler:
    """Kept alive, since it remembers what it has measured. It sees no font but those chosen."""
    folders = [FONTS]
    for file in files:
        file.stat()  # In a browser, a font is fetched when it is found to be missing.
        if FONTS not in file.parents:
            folders.append(_alone_in_a_folder(file))
    fonts = typst.Fonts(False, False, font_paths=folders)
    return typst.Compiler(PACKAGE / "export" / "typst" / "main.typ", root=PACKAGE, font_paths=fonts)


@cache
def _alone_in_a_folder(file: Path) -> Path:
    """Typst takes folders of fonts, and would search all of the one that this file is in."""
    import atexit
    import shutil
    import tempfile

    folder = Path(tempfile.mkdtemp(prefix="puzzlewright-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    shutil.copyfile(file, folder / "font.ttc")
    return folder


def typeset(document: Document, kind: str) -> list[bytes]:
    """One PDF, or a picture for each page."""
    options: dict[str, Any] = {"format": kind, "timestamp": 0, "ppi": PIXELS_PER_INCH}
    if kind == "pdf":
        options["pdf_standards"] = ["ua-1"]
    inputs = {"document": msgspec.json.encode(document.data).decode()}
    with _ONE_AT_A_TIME:
        compiler = _compiler(tuple(file for it in document.typefaces for file in it.files))
        output = compiler.compile(sys_inputs=inputs, **options)
        misfits = json.loads(compiler.query("<misfit>", field="value"))
    if misfits:
        raise Refused(*(_misfit(document, **misfit) for misfit in misfits))
    assert output is not None
    return output if isinstance(output, list) else [output]


def _misfit(document: Document, text: str, hint: str) -> Problem:
    rows = sorted(set(document.rows_with(text)))
    subject = f"{name_rows(rows)}: {quoted(text)}" if rows else quoted(text)
    return error("does-not-fit", f"{subject} does not fit its place, even at 8 pt.", hint, rows)
