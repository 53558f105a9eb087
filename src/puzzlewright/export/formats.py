"""A document and a file's name -> the file's contents, by the table of formats."""

from collections.abc import Callable, Sequence
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from puzzlewright.activities.registry import AnyActivity, find_activity
from puzzlewright.core.problems import Refused, error
from puzzlewright.export.document import Document


class Format(NamedTuple):
    module: str
    """Its `write(document, extension)` gives one file, or one for each page or version."""
    suits: Callable[[AnyActivity], object] = lambda activity: True
    packs: bool = False


FORMATS = dict.fromkeys(("pdf", "svg", "png"), Format("typst.typeset", packs=True)) | {
    "json": Format("saved"),
    "docx": Format("docx.package", lambda activity: activity.is_editable),
    "html": Format("html.page", lambda activity: activity.solution or activity.screen),
    "txt": Format("text", lambda activity: activity.text),
}


def formats_of(name: str) -> list[str]:
    """The extensions that an activity, or "pack", can be saved with."""
    if name == "pack":
        return [extension for extension, it in FORMATS.items() if it.packs]
    return [extension for extension, it in FORMATS.items() if it.suits(find_activity(name))]


def format_of(path: Path, formats: Sequence[str]) -> str:
    if (extension := path.suffix.lower().removeprefix(".")) not in formats:
        raise Refused(error("bad-format", name=path.name, endings=[f".{it}" for it in formats]))
    return extension


def write(document: Document, extension: str) -> list[bytes]:
    module = import_module(f"puzzlewright.export.{FORMATS[extension].module}")
    return list(module.write(document, extension))
