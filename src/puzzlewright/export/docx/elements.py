"""Names, values and children -> XML. Text only ever goes in as an element's text or a value."""

import re
from xml.etree.ElementTree import Element, tostring

OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006"
PACKAGE = "http://schemas.openxmlformats.org/package/2006"
_DRAWING = "http://schemas.openxmlformats.org/drawingml/2006"
SPACES = {
    "w": "http://schemas.openxmlformats.org/wordprocessingml/2006/main",
    "m": f"{OFFICE}/math",
    "r": f"{OFFICE}/relationships",
    "wp": f"{_DRAWING}/wordprocessingDrawing",
    "a": f"{_DRAWING}/main",
    "pic": f"{_DRAWING}/picture",
}
_NOT_IN_XML = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")


def element(tag: str, /, *children: Element | None, **values: object) -> Element:
    """In Word's own and its maths' elements, a value's name takes the element's prefix."""
    prefix = tag[:2] if tag[:2] in ("w:", "m:") else ""
    named = {name if ":" in name else prefix + name: it for name, it in values.items()}
    made = Element(tag, {name: _NOT_IN_XML.sub(" ", str(it)) for name, it in named.items()})
    made.extend(it for it in children if it is not None)
    return made


def flag(tag: str, is_set: object) -> Element | None:
    return element(tag) if is_set else None


def holding(tag: str, text: str) -> Element:
    made = element(tag, **({"xml:space": "preserve"} if tag in ("w:t", "m:t") else {}))
    made.text = _NOT_IN_XML.sub(" ", text)
    return made


def twips(points: float) -> int:
    return round(20 * points)


def type_of(size: float, *, bold: bool, italic: bool = False) -> list[Element | None]:
    """Each is said twice, since Arabic, Hebrew and Thai go by the second."""
    weights = [flag("w:b", bold), flag("w:bCs", bold), flag("w:i", italic)]
    return [*weights, *(element(tag, val=round(2 * size)) for tag in ("w:sz", "w:szCs"))]


def as_file(root: Element) -> bytes:
    if root.tag.startswith("w:"):
        root.attrib |= {f"xmlns:{prefix}": address for prefix, address in SPACES.items()}
    return (
        b'<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
        + tostring(root, "unicode").encode()
    )
