"""The pinned files -> one text of the licences under which the site passes them on."""

import json
import re
from collections.abc import Iterator
from importlib.metadata import distribution
from typing import Any

from puzzlewright.web.site.bytecode import contents
from puzzlewright.web.site.parts import PACKAGE
from puzzlewright.web.site.pins import HERE, Wheel, pins

_LICENCE = re.compile(r"(^|/)(LICEN[CS]E|NOTICE|COPYING|OFL)[^/]*$")
_BLANKED = """This site's copy differs from the published wheel, {pin.file}
(SHA-256 {pin.sha256}).
The fonts built into {pin.unused_fonts_in}, which Puzzlewright never uses, are
overwritten with zeros to make the download smaller. No other byte of that file is changed."""
_CRATES = """These Rust crates are named in the wheel's bill of materials, each with its licence,
and its authors and source where the bill gives them. The standard text of each licence follows.
The wheel does not hold the crates' own copyright lines and NOTICE files, or the notices of data
inside them, so those are not here: see each crate's source."""


def notices() -> bytes:
    sections = [f"{'=' * 80}\n{title}\n{'=' * 80}\n\n{text.strip()}\n" for title, text in _texts()]
    return "\n\n".join(sections).encode("utf-8-sig")


def _texts() -> Iterator[tuple[str, str]]:
    yield (
        "Puzzlewright",
        distribution("puzzlewright").read_text("licenses/LICENSE") or "MIT licence",
    )
    for path in sorted((HERE / "licences").glob("*.txt")):
        title, _, text = path.read_text(encoding="utf-8").partition("\n")
        yield title, text
    for path in sorted((PACKAGE / "export" / "typst" / "fonts").glob("OFL*.txt")):
        yield f"Font: {path.stem.removeprefix('OFL-')}", path.read_text(encoding="utf-8")
    for pin in (*pins().wheels, *pins().fonts):
        title = f"{pin.name} {pin.version}"
        if isinstance(pin, Wheel) and pin.unused_fonts_in:
            yield f"Changes to {title}", _BLANKED.format(pin=pin)
        if isinstance(pin, Wheel) and pin.unused_files:
            yield f"Left out of {title}", pin.unused_files
        for name, content in contents(pin).items():
            if _LICENCE.search(name):
                yield title, content.decode()
            elif name.endswith(".cyclonedx.json"):
                yield from _built_into(title, json.loads(content)["components"])


def _built_into(title: str, components: list[dict[str, Any]]) -> Iterator[tuple[str, str]]:
    """`components` is a wheel's bill of materials. Those excluded only helped to build it."""
    crates = [it for it in components if it.get("scope") != "excluded"]
    terms = {word for crate in crates for word in re.findall(r"[\w.+-]+", _terms(crate))}
    standard = json.loads(contents(pins().licences)["spdx-full.json"])
    names = sorted(terms - {"AND", "OR", "WITH"})
    lacking = ", ".join(name for name in names if name not in standard)
    opening = _CRATES + (f"\nAlso not here is the text of: {lacking}." if lacking else "")
    yield f"Built into {title}", "\n\n".join([opening, *map(_described, crates)])
    for name in filter(standard.__contains__, names):
        yield f"{name}, for crates built into {title}", standard[name]["licenseText"]


def _terms(crate: dict[str, Any]) -> str:
    return " AND ".join(it["expression"] for it in crate.get("licenses", ()))


def _described(crate: dict[str, Any]) -> str:
    lines = [f"{crate['name']} {crate['version']}: {_terms(crate) or 'no licence is stated'}"]
    lines += [f"By {crate['author']}"] if crate.get("author") else []
    lines += [it["url"] for it in crate.get("externalReferences", ()) if it["type"] == "vcs"]
    return "\n  ".join(lines)
