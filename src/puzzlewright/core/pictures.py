"""A picture's bytes -> its kind, its size, and the name by which a cell holds it."""

from collections.abc import Iterable, Iterator, Mapping
from types import MappingProxyType

from puzzlewright.core.patterns import regex

Pictures = Mapping[str, bytes]
"""Each picture's contents, by the name that cells give it."""
NO_PICTURES: Pictures = MappingProxyType({})

PNG, JPEG = b"\x89PNG\r\n\x1a\n", b"\xff\xd8\xff"
_LETTERS = "bcdfghjkmnpqrstv"
"""Without digits or vowels, a name is never taken for a number or a word."""
_OPENING = r"`[^`]+`|(?<![\\0-9])!\[(?P<seen>[^][]*)\]"
TYPED = regex(_OPENING + r"\((?P<name>(?:[^()]|\([^()]*\))+)\)")
"""A picture as a teacher types it, or else text between backticks, which has no `name`."""
KEPT = regex(_OPENING + rf"\((?P<name>[{_LETTERS}]{{12}}\.(?:png|jpg))\)")
"""The same, once it has been found, shrunk and named after its contents."""

_PART = regex(r"#xywh=percent:" + ",".join([r"([0-9]{1,3}(?:\.[0-9]+)?)"] * 4) + r"\Z")
Part = tuple[float, ...]
"""What a crop leaves: its left, top, width and height, as percentages."""
WHOLE: Part = (0, 0, 100, 100)

_MARKER = regex("\xff[^\x00\xd0-\xd7\xff]")
_FRAMES = frozenset(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
_END, _COMMENT, _APPLICATIONS = 0xD9, 0xFE, range(0xE0, 0xF0)
_DRAWN_CHUNKS = (b"IHDR", b"PLTE", b"tRNS", b"IDAT", b"IEND")


def name_of(data: bytes) -> str:
    import hashlib

    digest = "".join(_LETTERS[it % 16] for it in hashlib.sha256(data).digest()[:12])
    return f"{digest}.{'png' if data.startswith(PNG) else 'jpg'}"


def names_in(texts: Iterable[str]) -> list[str]:
    found = (it["name"] for text in texts if "![" in text for it in KEPT.finditer(text))
    return list(dict.fromkeys(filter(None, found)))


def part_named(name: str, part: Part) -> str:
    """As the W3C's Media Fragments write it."""
    return name if part == WHOLE else f"{name}#xywh=percent:{','.join(f'{it:.2f}' for it in part)}"


def whole_and_part(name: str) -> tuple[str, Part]:
    found = _PART.search(name)
    part = tuple(map(float, found.groups())) if found else WHOLE
    return (name[: found.start()], part) if found and all(part[2:]) else (name, WHOLE)


def without_names(text: str) -> str:
    """For a message: the teacher never typed them."""
    return KEPT.sub(lambda it: f"![{it['seen']}](…)" if it["name"] else it[0], text)


def data_address(data: bytes) -> str:
    from base64 import b64encode

    kind = "png" if data.startswith(PNG) else "jpeg"
    return f"data:image/{kind};base64,{b64encode(data).decode()}"


def size_of(data: bytes) -> tuple[int, int]:
    """The width and height of a PNG or a JPEG, in pixels. ValueError if it has none."""
    if data.startswith(PNG):
        size = int.from_bytes(data[16:20]), int.from_bytes(data[20:24])
    else:
        frame = next((it for marker, it in _segments(data) if marker in _FRAMES), b"")
        size = int.from_bytes(frame[7:9]), int.from_bytes(frame[5:7])
    if not all(size):
        raise ValueError("the picture has no size")
    return size


def untagged(data: bytes) -> bytes:
    """A PNG or a JPEG with nothing but its pixels. ValueError if it is cut short."""
    if data.startswith(PNG):
        return PNG + b"".join(it for it in _chunks(data) if it[4:8] in _DRAWN_CHUNKS)
    return JPEG[:2] + b"".join(
        it for marker, it in _segments(data) if marker != _COMMENT and marker not in _APPLICATIONS
    )


def _chunks(data: bytes) -> Iterator[bytes]:
    start = len(PNG)
    while chunk := data[start : start + 12 + int.from_bytes(data[start : start + 4])]:
        yield chunk
        if chunk[4:8] == b"IEND":
            return
        start += len(chunk)
    raise ValueError("the PNG is cut short")


def _segments(data: bytes) -> Iterator[tuple[int, bytes]]:
    """Each with its marker, and with any coded pixels that follow it."""
    text, start = data.decode("latin-1"), 2
    while (marker := data[start + 1]) != _END:
        length = int.from_bytes(data[start + 2 : start + 4])
        if not (following := _MARKER.search(text, start + 2 + length)):
            raise ValueError("the JPEG is cut short")
        yield marker, data[start : following.start()]
        start = following.start()
    yield _END, data[start : start + 2]
