"""A document -> PDF, SVG or PNG, or a refusal naming what does not fit."""

import os
import threading
from collections.abc import Hashable, Sequence
from contextlib import nullcontext
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import msgspec
import typst

from puzzlewright.cells.cell import cell_of
from puzzlewright.cells.diagrams.marks import Drawing
from puzzlewright.core.problems import Problem, Refused, error
from puzzlewright.core.wording import Fix, Phrase
from puzzlewright.export.document import Document
from puzzlewright.export.typst.data import data_of
from puzzlewright.export.typst.glyphs import FONTS
from puzzlewright.export.typst.pictures import as_a_package, filled_in

PACKAGE = Path(__file__).parents[2]
PIXELS_PER_INCH = 200
BATCH_BYTES = 80_000
"""Of puzzles as JSON. Typst takes up to 4 kB of memory for each byte."""
_REMEMBERED = 10
_NOT_IN_A_PDF = "\ufeff"
_ONE_AT_A_TIME = threading.Lock()


@lru_cache(maxsize=4)
def _compiler(files: tuple[Path, ...], packages: Path | None) -> typst.Compiler:
    """Kept alive, since it remembers what it has measured."""
    main = PACKAGE / "export" / "typst" / "main.typ"
    return typst.Compiler(main, root=PACKAGE, font_paths=fonts_in(files), package_path=packages)


@lru_cache(maxsize=4)
def fonts_in(files: tuple[Path, ...]) -> typst.Fonts:
    """Typst sees no font but those chosen."""
    folders = [FONTS]
    for file in files:
        file.stat()  # In a browser, a font is fetched when it is found to be missing.
        if FONTS not in file.parents:
            folders.append(_alone_in_a_folder(file))
    return typst.Fonts(False, False, font_paths=folders)


@cache
def _alone_in_a_folder(file: Path) -> Path:
    """Typst takes folders of fonts, and would search all of the one that this file is in."""
    folder = _own_folder(file)
    (folder / "font.ttc").write_bytes(file.read_bytes())
    return folder


@cache
def _own_folder(use: Hashable) -> Path:
    import atexit
    import shutil
    import tempfile

    folder = Path(tempfile.mkdtemp(prefix="puzzlewright-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder


def write(document: Document, extension: str) -> list[bytes]:
    """One PDF, or a picture for each page."""
    options: dict[str, Any] = {"format": extension, "timestamp": 0, "ppi": PIXELS_PER_INCH}
    if extension == "pdf":
        options["pdf_standards"] = ["ua-1"]
    data, fonts = data_of(document)
    pictures = document.pictures_in(data["texts"])
    # A forked process must not share its parent's.
    packages = _own_folder(os.getpid()) if pictures else None
    pages: list[bytes] = []
    misfits: list[dict[str, Any]] = []
    with _ONE_AT_A_TIME, as_a_package(pictures, extension, packages) if packages else nullcontext():
        files = tuple(file for _, file in fonts)
        compiler = _compiler(files, packages)
        for batch in _batches(data):
            if pages:
                _forget(fonts_in(files))
            inputs = {"document": msgspec.json.encode(batch).decode().replace(_NOT_IN_A_PDF, "")}
            try:
                output = compiler.compile(sys_inputs=inputs, **options)
            except typst.TypstError as fault:
                raise Refused(error("cannot-typeset", cause=fault.message)) from fault
            assert output is not None
            pages += output if isinstance(output, list) else [output]
            misfits += msgspec.json.decode(compiler.query("<misfit>", field="value"))
    if misfits:
        raise Refused(*(misfit_in(document, **misfit) for misfit in misfits))
    if extension == "pdf" and len(pages) > 1:
        from puzzlewright.export.typst.joining import joined

        return [joined(pages)]
    return [filled_in(it, pictures) for it in pages] if pictures and extension == "svg" else pages


def _batches(data: dict[str, Any]) -> list[dict[str, Any]]:
    """A large class set is set a few versions at a time. A pack numbers its pages right through."""
    if data["left-out"] is not None or len(data["parts"]) <= 2:
        return [data]
    batches: list[list[object]] = []
    room = 0
    for part in data["parts"]:
        size = len(msgspec.json.encode([it[it["side"]] for it in part.get("versions", [part])]))
        if size > room:
            batches.append([])
            room = BATCH_BYTES
        batches[-1].append(part)
        room -= size
    return [data | {"parts": parts} for parts in batches]


def _forget(fonts: typst.Fonts) -> None:
    """Typst frees what it has laid out only once it has gone unused for several documents."""
    for _ in range(_REMEMBERED + 1):
        typst.compile(b"", font_paths=fonts, format="svg")


def as_pictures(drawings: Sequence[Drawing], document: Document) -> list[bytes]:
    """A PNG of each of these diagrams from the document, fine enough to print at twice its size."""
    data, fonts = data_of(document)
    inputs = {"document": msgspec.json.encode(data | {"drawings": drawings}).decode()}
    with _ONE_AT_A_TIME:
        found = fonts_in(tuple(file for _, file in fonts))
        compiler = typst.Compiler(PACKAGE / "export/typst/alone.typ", PACKAGE, found)
        output = compiler.compile(sys_inputs=inputs, format="png", ppi=2 * PIXELS_PER_INCH)
    assert output is not None
    return output if isinstance(output, list) else [output]


def misfit_in(document: Document, text: str, remedy: str, fixes: dict[str, Any]) -> Problem:
    asked = [it for each in document.sections for one in each.versions for it in one.questions]
    rows = {it.row for it in asked if text in (it.question, it.answer)}
    rows = rows or {it.row for it in asked if any(text == wrong.text for wrong in it.wrong)}
    entry = "does-not-fit.row" if rows else "does-not-fit.no-row"
    settings, offered = document.sections[0].settings, [Fix(*it) for it in fixes.items()]
    is_drawn = cell_of(text, settings.notation).is_drawn
    least = Phrase(f"does-not-fit.least.{'drawn' if is_drawn else settings.print_size}")
    advice = Phrase(f"does-not-fit.{'drawn' if is_drawn else 'remedy'}.{remedy}")
    if settings.print_size == "large":
        offered.append(Fix("print_size", "normal"))
        advice = Phrase("does-not-fit.in-large-print", {"remedy": advice})
    return error(entry, sorted(rows), offered, text=text, least=least, remedy=advice)
