"""The pinned files -> one text of the licences under which the site passes them on."""

import json
import re
from collections.abc import Iterator
from importlib.metadata import distribution

from puzzlewright.web.site.bytecode import contents
from puzzlewright.web.site.parts import PACKAGE
from puzzlewright.web.site.pins import HERE, pins

_LICENCE = re.compile(r"(^|/)(LICEN[CS]E|NOTICE|COPYING|OFL)[^/]*$")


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
        for name, content in contents(pin).items():
            if _LICENCE.search(name):
                yield f"{pin.name} {pin.version}", content.decode()
            elif name.endswith(".cyclonedx.json"):
                yield f"Built into {pin.name} {pin.version}", _components(content)


def _components(bill: bytes) -> str:
    return "\n".join(
        f"{it['name']} {it['version']}: "
        + ", ".join(licence.get("expression", "") for licence in it.get("licenses", ()))
        for it in json.loads(bill)["components"]
    )
