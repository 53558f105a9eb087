"""An xlsx file's pictures -> the cells that they are in, or that they float over."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from puzzlewright.read.floating import Floating
from puzzlewright.read.office_pictures import from_drawing, links_of, typed
from puzzlewright.read.zipped import Archive

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

_RICH = tuple(
    f"xl/{it}.xml"
    for it in (
        "metadata",
        "richData/rdrichvalue",
        "richData/rdrichvaluestructure",
        "richData/richValueRel",
    )
)
_POINT, _CHARACTER = 12_700, 70_000
"""In the units of a drawing."""
_NEARLY_OUT = 0.75


def placed_in_cells(archive: Archive) -> dict[str | None, str]:
    """By the `vm` of a cell, which leads through four lists to its picture."""
    if not all(it in archive for it in _RICH):
        return {}
    metadata, values, structures, relations = map(archive.tree, _RICH)
    links = links_of(archive, _RICH[-1])
    rich = metadata.findall("futureMetadata[@name='XLRICHVALUE']/bk//rvb")
    found: dict[str | None, str] = {}
    for number, record in enumerate(metadata.iterfind("valueMetadata/bk/rc"), 1):
        value = values[int(rich[int(record.attrib["v"])].attrib["i"])]
        keys = (it.get("n") for it in structures[int(value.attrib["s"])])
        fields = dict(zip(keys, (it.text or "" for it in value.iterfind("v")), strict=False))
        if place := fields.get("_rvRel:LocalImageIdentifier"):
            name = links.get(relations[int(place)].get("id", ""), "")
            found[str(number)] = typed(name, fields.get("Text", ""))
    return found


def floating_over(archive: Archive, path: str, sheet: "Element") -> Iterator[Floating]:
    """Each is in the cell of its top left corner, unless that only just strays into it."""
    if (drawing := sheet.find("{*}drawing")) is None:
        return
    if not (part := links_of(archive, path).get(next(iter(drawing.attrib.values()), ""))):
        return
    links = links_of(archive, part)
    heights = {it.get("r"): it.get("ht") for it in sheet.iterfind("{*}sheetData/{*}row")}
    widths = {it.get("min"): it.get("width") for it in sheet.iterfind("{*}cols/{*}col")}
    for anchor in archive.tree(part):
        if next(anchor.iter("pic"), None) is not None:
            row = _place(anchor, "row", heights, _POINT)
            yield Floating(
                row, _place(anchor, "col", widths, _CHARACTER), from_drawing(anchor, links)
            )


def _place(anchor: "Element", axis: str, sizes: dict[str | None, str | None], unit: int) -> int:
    place = int(anchor.findtext(f"from/{axis}") or -1) + 1
    offset, size = int(anchor.findtext(f"from/{axis}Off") or 0), sizes.get(str(place))
    runs_on = int(anchor.findtext(f"to/{axis}") or place) >= place
    usual = 15 if axis == "row" else 9
    return place + (runs_on and offset > _NEARLY_OUT * unit * float(size or usual))
