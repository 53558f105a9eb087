"""A zip file -> its XML parts, each refused before it is parsed if it is past the limits."""

import io
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import TYPE_CHECKING

from puzzlewright.core.limits import MOST_ELEMENTS, MOST_UNPACKED, too_much, unpacks_too_big
from puzzlewright.core.problems import Refused, error

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

SIGNATURE = b"PK\x03\x04"
_MOST_PARTS, _MOST_READ = 10_000, 2_500
"""An OpenDocument text has four parts for each equation, of which one is read."""
_LONGEST_XML = 16 * 1024**2
_MOST_ATTRIBUTES = 500_000


@contextmanager
def refusing(refusal_for: Callable[[Exception], Refused]) -> Iterator[None]:
    """Libraries raise errors of every class for a damaged file."""
    try:
        yield
    except (Refused, ImportError):
        # In the browser, a missing module is the signal to fetch it.
        raise
    except Exception as failure:
        raise refusal_for(failure) from failure


def refusing_damage(name: str) -> AbstractContextManager[None]:
    return refusing(lambda _: Refused(error("unreadable-file.damaged", name=name)))


def parsed(xml: bytes) -> "Element":
    """defusedxml is slow, so it reads only as far as the root: no entity is declared after that."""
    from xml.etree.ElementTree import fromstring

    from defusedxml.ElementTree import iterparse

    next(iterparse(io.BytesIO(xml), ("start",), forbid_dtd=True))
    return fromstring(xml)


def is_picture(name: str) -> bool:
    return name.lower().endswith((".png", ".jpg", ".jpeg", ".svg"))


class Archive:
    """Parts are named in any letter case, and with either kind of slash."""

    def __init__(self, data: bytes) -> None:
        import zipfile

        self._zip = zipfile.ZipFile(io.BytesIO(data))
        members = self._zip.infolist()
        if sum(member.file_size for member in members) > MOST_UNPACKED:
            raise unpacks_too_big()
        if len(members) > _MOST_PARTS:
            raise too_much("parts")
        self._members = {it.filename.lower().replace("\\", "/"): it for it in members}
        usual = all(it.compress_type <= zipfile.ZIP_DEFLATED for it in members)
        if len(self._members) < len(members) or not usual:
            raise ValueError("no office program packs its parts like this")
        self._reads = self._bytes = self._elements = 0

    def __contains__(self, name: str) -> bool:
        return name.lower() in self._members

    def unpacked(self, name: str) -> bytes:
        member = self._members[name.lower()]
        with self._zip.open(member) as part:
            # A size that the file understates then fails the checksum.
            return part.read(member.file_size + 1)

    def read(self, name: str) -> bytes:
        member = self._members[name.lower()]
        self._reads, self._bytes = self._reads + 1, self._bytes + member.file_size
        if self._reads > _MOST_READ:
            raise too_much("parts")
        if self._bytes > _LONGEST_XML:
            raise too_much("cells")
        xml = self.unpacked(name)
        self._elements += xml.count(b"<") - xml.count(b"</")
        if self._elements > MOST_ELEMENTS or xml.count(b"=") > _MOST_ATTRIBUTES:
            raise too_much("cells")
        return xml

    def tree(self, name: str) -> "Element":
        """Its elements and attributes have no namespaces."""
        root = parsed(self.read(name))
        for element in root.iter():
            element.tag = element.tag.rpartition("}")[2]
            if attributes := element.items():
                element.attrib = {key.rpartition("}")[2]: it for key, it in attributes}
        return root
