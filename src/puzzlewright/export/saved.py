"""A puzzle -> the saved file, which `load` reads."""

import msgspec

from puzzlewright.activities.contract import strings_in
from puzzlewright.export.document import Document

FORMATS = PLAIN, WITH_PICTURES = 1, 2
"""A puzzle is saved in the lowest that holds it, which the most releases can open."""


def write(document: Document, extension: str) -> list[bytes]:
    (section,) = document.sections
    saved = {"format": PLAIN, "edition": document.edition, **section._asdict()}
    if pictures := document.pictures_in(list(strings_in(msgspec.to_builtins(section.versions)))):
        saved |= {"format": WITH_PICTURES, "pictures": pictures}
    return [msgspec.json.format(msgspec.json.encode(saved), indent=1) + b"\n"]
