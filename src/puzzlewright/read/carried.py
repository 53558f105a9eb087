"""A file that holds pictures -> those pictures, and the size or the text of the rest of it."""

import binascii
import io
import re
from collections.abc import Iterable
from contextlib import suppress

from puzzlewright.core.limits import MOST_BYTES, MOST_WITH_PICTURES, too_big
from puzzlewright.core.patterns import regex
from puzzlewright.core.pictures import TYPED, Pictures, name_of, whole_and_part
from puzzlewright.core.problems import Refused, error
from puzzlewright.core.rows import Row
from puzzlewright.read.zipped import SIGNATURE, Archive, is_picture, refusing_damage

_SPLITTING, _STAND_INS = ",;:=-–—", "﹐﹔﹕﹦﹣︲︱"
_SIGN = ";base64,"
_DATA = rf"data:image/[\w+]++{_SIGN}(?P<data>[A-Za-z0-9+/]*+)=*+"
_DEFINED = regex(rf"(?m)^\[(?P<name>[^][\n]{{1,200}})\]: *+{_DATA}[ \t\r]*+$")
_IN_PLACE = regex(rf"(?<=\]\(){_DATA}(?=\))")


def lifted(text: str) -> tuple[str, Pictures]:
    """Without the pictures that it spells out, in a cell or on a line such as `[name]: data:…`."""
    pictures: dict[str, bytes] = {}

    def lift(found: re.Match[str]) -> str:
        data = b""
        with suppress(binascii.Error):
            data = binascii.a2b_base64(found["data"] + "==")
        own = found.groupdict().get("name")
        pictures[name := own or name_of(data)] = data
        return "" if own else name

    if _SIGN in text:
        _require_within(len(text))
        text = _IN_PLACE.sub(lift, _DEFINED.sub(lift, text))
    return text, pictures


def lifted_from_file(data: bytes, name: str) -> tuple[bytes, Pictures]:
    """A zipped file keeps its own. Either way, it is refused if all but they are too much."""
    pictures: Pictures = {}
    packed = 0
    if data.startswith(SIGNATURE) and len(data) > MOST_BYTES:
        import zipfile

        _require_within(len(data))
        with suppress(Refused), refusing_damage(name):
            parts = zipfile.ZipFile(io.BytesIO(data)).infolist()
            packed = sum(it.compress_size for it in parts if is_picture(it.filename))
    elif not data.startswith(SIGNATURE) and _SIGN.encode() in data:
        text, pictures = lifted(data.decode("latin-1"))
        data = text.encode("latin-1")
    if len(data) - packed > MOST_BYTES:
        raise too_big()
    return data, pictures


def packed_in(data: bytes, name: str, rows: Iterable[Row]) -> Pictures:
    """The parts of a zipped file that its rows name as pictures."""
    cells = (text for row in rows for text in row.texts if "![" in text)
    typed = {it["name"] for text in cells for it in TYPED.finditer(text)}
    parts = {whole_and_part(it)[0] for it in typed if it}
    if not (parts and data.startswith(SIGNATURE)):
        return {}
    with refusing_damage(name):
        archive = Archive(data)
        return {it: archive.unpacked(it) for it in parts if it in archive and is_picture(it)}


def shielded(text: str) -> str:
    """With the signs in each picture's description and name hidden from whatever splits lines."""
    return _translated(text, str.maketrans(_SPLITTING, _STAND_INS))


def unshielded(text: str) -> str:
    return _translated(text, str.maketrans(_STAND_INS, _SPLITTING))


def _translated(text: str, signs: dict[int, int]) -> str:
    def inside(typed: re.Match[str]) -> str:
        is_one_cell = typed["name"] and not re.search("[\t\r\n|]", typed[0])
        return typed[0].translate(signs) if is_one_cell else typed[0]

    return TYPED.sub(inside, text) if "![" in text else text


def _require_within(size: int) -> None:
    if size > MOST_WITH_PICTURES:
        megabytes = MOST_WITH_PICTURES // 1024**2
        raise Refused(error("too-big.with-pictures", megabytes=megabytes))
