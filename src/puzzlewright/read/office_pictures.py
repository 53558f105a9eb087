"""A picture in an office file -> what a teacher would type for it, naming its part of the file."""

import posixpath
from collections.abc import Mapping
from typing import TYPE_CHECKING

from puzzlewright.core.patterns import regex
from puzzlewright.core.pictures import WHOLE, Part, part_named
from puzzlewright.read.zipped import Archive, is_picture

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

_LONGEST_SEEN = 48
_SIGNS = regex(r"[][`|]")
# Programs fill a description in with the file's name, which may well give the answer away.
_UNSAID = regex(r"(?i).*\.(?:png|jpe?g|svg|gif|webp)|picture ?\d*")

Links = Mapping[str, str]
"""The parts that one part refers to, by the ids that it gives them."""


def links_of(archive: Archive, part: str) -> Links:
    folder, name = posixpath.split(part)
    listing = posixpath.join(folder, "_rels", f"{name}.rels")
    links = archive.tree(listing) if listing in archive else ()
    paths = {it.get("Id", ""): posixpath.join("/", folder, it.get("Target", "")) for it in links}
    found = {key: posixpath.normpath(path).lstrip("/") for key, path in paths.items()}
    return {key: path for key, path in found.items() if path in archive}


def typed(name: str, description: str, part: Part = WHOLE) -> str:
    """Empty for what is not a picture that can be printed."""
    seen = _SIGNS.sub("", description.strip().partition("\n")[0])
    seen = "" if _UNSAID.fullmatch(seen) else seen
    if len(seen) > _LONGEST_SEEN:
        seen = seen[:_LONGEST_SEEN].rpartition(" ")[0]
    return f"![{seen}]({part_named(name, part)})" if is_picture(name) else ""


def from_drawing(drawing: "Element", links: Links) -> str:
    """Word's and Excel's. A picture that is grouped with shapes would lose them."""
    fills = list(drawing.iter("blipFill"))
    if len(fills) != 1 or any(it.tag in ("sp", "wsp", "cxnSp") for it in drawing.iter()):
        return ""
    name = next((links.get(it.get("embed", ""), "") for it in fills[0].iter("blip")), "")
    description = next((text for it in drawing.iter() if (text := it.get("descr"))), "")
    return typed(name, description, next(map(_uncropped, fills[0].iter("srcRect")), WHOLE))


def from_frame(frame: "Element") -> str:
    """OpenDocument's. It may hold one picture in several forms, or a mere preview of an object."""
    names = (it.get("href", "").removeprefix("./") for it in frame.iterfind("image"))
    name = next(
        (it for it in names if it.startswith(("Pictures/", "media/")) and is_picture(it)), ""
    )
    return typed(name, frame.findtext("desc") or frame.findtext("title") or "")


def _uncropped(crop: "Element") -> Part:
    """Each side is in thousandths of a percent, or in Strict files has a percent sign."""
    sides = (crop.get(side, "0") for side in "ltrb")
    cut = (float(it[:-1]) if it.endswith("%") else float(it) / 1000 for it in sides)
    left, top, right, bottom = (max(0, it) for it in cut)
    return left, top, 100 - left - right, 100 - top - bottom
