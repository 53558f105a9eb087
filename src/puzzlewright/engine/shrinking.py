"""A picture's file -> the small, upright, untagged PNG or JPEG that a list keeps."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import TYPE_CHECKING

from puzzlewright.core.limits import MOST_PICTURE_BYTES, MOST_PICTURES, MOST_PIXELS, MOST_SVG_BYTES
from puzzlewright.core.patterns import regex
from puzzlewright.core.pictures import JPEG, PNG, WHOLE, Part, name_of, size_of, untagged
from puzzlewright.core.wording import Phrase
from puzzlewright.export.typst.glyphs import Fonts, choose_fonts

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

PHOTO_SIDE, DRAWING_SIDE = 512, 1024
"""Pixels along the longer side. A picture keeps the larger size only if that leaves it light."""
_LIGHT = 250_000
_SVG = regex(r"<(?:\w+:)?svg[\s>]")
_HELD = regex(r"data:image/(?:png|jpe?g);base64,")


class Unusable(Exception):
    """`cause` is an entry under `picture-fault` in the catalogue."""

    def __init__(self, cause: str, **values: object) -> None:
        self.phrase = Phrase(f"picture-fault.{cause}", values)


def shrunk(data: bytes, part: Part = WHOLE) -> bytes:
    _require_within(len(data), MOST_PICTURE_BYTES)
    if not data.startswith((PNG, JPEG)):
        return _lightest(data, "svg", DRAWING_SIDE, _fonts_for(_svg_in(data)), part)
    with _refusing_damage():
        side, bare = _longer_side(data), untagged(data)
    if data.startswith(PNG) or part != WHOLE:
        return _lightest(data, name_of(data)[-3:], min(side, DRAWING_SIDE), [], part)
    look = _redrawn(data, "jpg", min(side, PHOTO_SIDE), [])
    # A small JPEG is lighter than any redrawing, and will do unless its tags turn or tint it.
    is_small = side <= DRAWING_SIDE and len(bare) <= _LIGHT
    return bare if is_small and look == _redrawn(bare, "jpg", min(side, PHOTO_SIDE), []) else look


@lru_cache(maxsize=MOST_PICTURES)
def is_shrunk(name: str, data: bytes) -> bool:
    """Whether it is what `shrunk` could have given, under its true name."""
    if name != name_of(data) or not data.startswith((PNG, JPEG)):
        return False
    try:
        with _refusing_damage():
            is_plain = _longer_side(data) <= DRAWING_SIDE and untagged(data) == data
        return is_plain and bool(_redrawn(data, name[-3:], 1, []))
    except Unusable:
        return False


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except (ValueError, LookupError, SyntaxError):
        raise Unusable("damaged") from None


def _require_within(size: int, most: int) -> None:
    if size > most:
        raise Unusable("heavy", megabytes=most // 1024**2)


def _longer_side(data: bytes) -> int:
    width, height = size_of(data)
    if width * height > MOST_PIXELS:
        raise Unusable("large", width=width, height=height, megapixels=MOST_PIXELS // 10**6)
    return max(width, height)


def _lightest(data: bytes, ending: str, side: int, fonts: Fonts, part: Part) -> bytes:
    # Typst scales the whole before it crops, so a tiny part is not enlarged without limit.
    drawn = _redrawn(data, ending, min(side, round(side * min(part[2:]) / 25) + 1), fonts, part)
    is_light = len(drawn) <= _LIGHT or side <= PHOTO_SIDE
    return drawn if is_light else _redrawn(drawn, "png", PHOTO_SIDE, [])


def _redrawn(data: bytes, ending: str, side: int, fonts: Fonts, part: Part = WHOLE) -> bytes:
    from puzzlewright.export.typst.redrawing import redrawn

    if (drawn := redrawn(data, ending, side, fonts, part)) is None:
        raise Unusable("damaged")
    return drawn


def _svg_in(data: bytes) -> "Element":
    """Refused if any part of it would be missing from the print."""
    from base64 import b64decode

    from defusedxml import DefusedXmlException
    from defusedxml.ElementTree import fromstring

    if not _SVG.search(data[:4096].decode("latin-1")):
        raise Unusable("kind")
    _require_within(len(data), MOST_SVG_BYTES)
    with _refusing_damage():
        try:
            root: Element = fromstring(data)
        except DefusedXmlException:
            raise Unusable("not-plain") from None
        if _tag(root) != "svg":
            raise Unusable("kind")
        for element in root.iter():
            links = (it for key, it in element.items() if key.rpartition("}")[2] == "href")
            for link in links if _tag(element) not in ("a", "script") else ():
                if held := _HELD.match(link):
                    _longer_side(b64decode(link[held.end() :]))
                elif not link.startswith("#"):
                    raise Unusable("linked", link=link)
            # Under a switch, a web page has a plain drawing to fall back on.
            if _tag(element) != "switch" and "foreignObject" in map(_tag, element):
                raise Unusable("not-plain")
    return root


def _tag(element: "Element") -> str:
    return element.tag.rpartition("}")[2]


def _fonts_for(svg: "Element") -> Fonts:
    words = "".join(text for it in svg.iter() if _tag(it) == "text" for text in it.itertext())
    fonts, lacking = choose_fonts(words, "")
    if lacking:
        raise Unusable("letters", letters="".join(lacking))
    return fonts
