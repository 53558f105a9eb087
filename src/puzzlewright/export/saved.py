"""A puzzle -> the saved file, which `load` reads."""

import msgspec

from puzzlewright.export.document import Document

FORMAT = 1


def write(document: Document, extension: str) -> list[bytes]:
    (section,) = document.sections
    saved = {"format": FORMAT, "edition": document.edition, **section._asdict()}
    return [msgspec.json.format(msgspec.json.encode(saved), indent=1) + b"\n"]
