"""A document's pictures -> a Typst package of them; and its SVG pages, with each held once.

Typst reads files only from its root and from packages. In an SVG page it would repeat a picture
at every use, so there it is given an empty one, which is filled in afterwards.
"""

import re
from base64 import b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec

from puzzlewright.core.patterns import regex
from puzzlewright.core.pictures import Pictures, data_address, size_of

_PACKAGE = {
    "typst.toml": b'package = { name = "pictures", version = "1.0.0", entrypoint = "main.typ" }',
    "main.typ": b'#let shapes = json("shapes.json")\n#let source(it) = read(it, encoding: none)',
}
_PLACED = regex(r'<image([^<>]*) xlink:href="data:image/svg\+xml;base64,([^"]*)"')


@contextmanager
def as_a_package(pictures: Pictures, extension: str, packages: Path) -> Iterator[None]:
    """They are on disk only while the pages are being set."""
    import shutil

    sizes = {name: size_of(data) for name, data in pictures.items()}
    shapes = {name: width / height for name, (width, height) in sizes.items()}
    files = {it: _empty(it, data) if extension == "svg" else data for it, data in pictures.items()}
    folder = packages / "local" / "pictures" / "1.0.0"
    folder.mkdir(parents=True)
    try:
        for name, data in (files | _PACKAGE | {"shapes.json": msgspec.json.encode(shapes)}).items():
            (folder / name).write_bytes(data)
        yield
    finally:
        shutil.rmtree(folder)


def filled_in(page: bytes, pictures: Pictures) -> bytes:
    names = {b64encode(_empty(name, data)).decode(): name for name, data in pictures.items()}
    symbols: dict[str, str] = {}

    def reused(placed: re.Match[str]) -> str:
        if (name := names.get(placed[2])) is None:
            return placed[0]
        symbols[name] = symbols.get(name) or _symbol(name, pictures[name])
        return f'<use{placed[1]} xlink:href="#{name}"'

    body = _PLACED.sub(reused, page.decode()).rpartition("</svg>")[0]
    return f"{body}<defs>{''.join(symbols.values())}</defs></svg>".encode()


def _empty(name: str, data: bytes) -> bytes:
    width, height = size_of(data)
    space = "http://www.w3.org/2000/svg"
    return f'<svg xmlns="{space}" id="{name}" width="{width}" height="{height}"/>'.encode()


def _symbol(name: str, data: bytes) -> str:
    width, height = size_of(data)
    image = f'<image width="{width}" height="{height}" xlink:href="{data_address(data)}"/>'
    return f'<symbol id="{name}" viewBox="0 0 {width} {height}">{image}</symbol>'
