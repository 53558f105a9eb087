"""A zip file -> its parts, and an XML part -> its elements, both within the limits."""

import io
import zipfile
from collections.abc import Callable
from xml.parsers import expat

from puzzlewright.core.limits import MOST_UNPACKED, too_much, unpacks_too_big
from puzzlewright.read.workbooks.survey import Budget

_MOST_PARTS = 2_000
_LONGEST_XML = 16 * 1024**2
_MOST_ATTRIBUTES = 500_000


def parts_of(data: bytes) -> dict[str, bytes]:
    """The XML parts, by their names in lower case."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = archive.infolist()
        if sum(member.file_size for member in members) > MOST_UNPACKED:
            raise unpacks_too_big()
        if len(members) > _MOST_PARTS:
            raise too_much("sheets and pictures")
        parts = {}
        for member in members:
            name = member.filename.lower().replace("\\", "/")
            if name in parts or member.compress_type > zipfile.ZIP_DEFLATED:
                raise ValueError("no spreadsheet packs its parts like this")
            if name.endswith((".xml", ".rels")):
                with archive.open(member) as part:
                    # A size that the file understates then fails the checksum.
                    parts[name] = part.read(member.file_size + 1)
        return parts


def repacked(parts: dict[str, bytes], data: bytes) -> bytes:
    """The zip file again with these parts alone, so that nothing unsurveyed can be opened."""
    packed = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(packed, "w") as new:
        for name in old.namelist():
            if (plain := name.lower().replace("\\", "/")) in parts:
                new.writestr(name, parts[plain])
    return packed.getvalue()


def walk(
    xml: bytes,
    budget: Budget,
    opened: Callable[[str, dict[str, str]], None],
    text: Callable[[str], None] | None = None,
) -> None:
    """Call `opened` with each element's name and attributes, less their prefixes."""

    def start(name: str, attributes: dict[str, str]) -> None:
        budget.step(1 + len(attributes) // 4)
        plain = {key.rpartition(":")[2]: value for key, value in attributes.items()}
        opened(name.rpartition(":")[2], plain)

    def declared(*_: object) -> None:
        raise ValueError("no spreadsheet declares entities")

    if len(xml) > _LONGEST_XML or xml.count(b"=") > _MOST_ATTRIBUTES:
        raise too_much("cells")
    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler = start
    parser.CharacterDataHandler = text
    parser.EntityDeclHandler = declared
    parser.Parse(xml, True)
