"""Our package and the pinned files -> the compressed parts that worker.js unpacks."""

import gzip
import hashlib
import json
import re
import zipfile
from contextlib import suppress
from fnmatch import fnmatchcase
from pathlib import PurePosixPath
from typing import NamedTuple

from puzzlewright.core.files import write_all
from puzzlewright.web.site.bytecode import (
    Files,
    compiled,
    contents,
    packages_folder,
    unzipped,
    zipped,
)
from puzzlewright.web.site.pins import HERE, Say, cache_folder, pins

PACKAGE = HERE.parents[1]
_LEFT_OUT = (
    "cli/*",
    "__main__.py",
    "web/site/*",
    "web/static/*",
    "web/sheets/*",
    "web/page.py",
    "web/server.py",
    "*__pycache__/*",
    "*.pyc",
    ".*",
    "*/.*",
)
_USUAL_FONTS = ("NotoSans-", "NotoSansMath-")


class Parts(NamedTuple):
    """`packed` holds every part by name, among them "wasm" and "stdlib". The rest are names."""

    packed: Files
    first: list[str]
    second: list[str]
    needs: dict[str, list[str]]
    """What supplies each module or file that Python may find missing."""


def make_parts(say: Say) -> Parts:
    packed = _third_party(say)
    say("Compiling Puzzlewright")
    ours = _our_files()
    fonts = {path: ours.pop(path) for path in list(ours) if path.endswith(".ttf")}
    usual = {path: fonts.pop(path) for path in list(fonts) if _stem(path).startswith(_USUAL_FONTS)}
    early = [wheel for wheel in pins().wheels if wheel.loads == "first"]
    libraries = {path: it for wheel in early for path, it in contents(wheel).items()}
    packed |= {"puzzlewright": _bundle(compiled(ours, libraries)), "fonts": _bundle(usual)}
    packed |= {_stem(path): _bundle({path: font}) for path, font in fonts.items()}

    second = ["fonts", *(wheel.module for wheel in pins().wheels if wheel.loads == "second")]
    lazy = [*fonts, *(f"puzzlewright/{to}" for font in pins().fonts for to in font.files.values())]
    # Typst would not notice that its fonts were missing, so it never comes without them.
    needs = {
        wheel.module: second if wheel.loads == "second" else [wheel.module, *wheel.imports]
        for wheel in pins().wheels
        if wheel not in early
    }
    needs |= {f"{packages_folder()}/{path}": second for path in usual}
    needs |= {f"{packages_folder()}/{path}": [_stem(path)] for path in lazy}
    return Parts(packed, ["puzzlewright", *(wheel.module for wheel in early)], second, needs)


def _stem(path: str) -> str:
    return PurePosixPath(path).stem


def _our_files() -> Files:
    paths = {path.relative_to(PACKAGE).as_posix(): path for path in sorted(PACKAGE.rglob("*"))}
    return {
        f"puzzlewright/{name}": path.read_bytes()
        for name, path in paths.items()
        if path.is_file() and not any(fnmatchcase(name, pattern) for pattern in _LEFT_OUT)
    }


def _third_party(say: Say) -> Files:
    """These are slow to make, and are kept until the pins or the recipe change."""
    recipe = ("pins.toml", "parts.py", "bytecode.py", "compile.py", "compile.mjs")
    key = hashlib.sha256(b"".join((HERE / name).read_bytes() for name in recipe)).hexdigest()
    saved = cache_folder() / f"parts-{key[:16]}.zip"
    with suppress(FileNotFoundError, zipfile.BadZipFile):
        return unzipped(saved.read_bytes())
    say("Compiling Python's libraries (only the first build does this)")
    packed = _pack_third_party()
    for earlier in cache_folder().glob("parts-*.zip"):
        earlier.unlink(missing_ok=True)
    write_all({saved: zipped(packed)})
    return packed


def _pack_third_party() -> Files:
    pyodide = contents(pins().pyodide)
    sources = {f"stdlib/{name}": it for name, it in unzipped(pyodide["python_stdlib.zip"]).items()}
    for wheel in pins().wheels:
        sources |= {
            name: it
            for name, it in contents(wheel).items()
            if not re.match(r"[^/]*\.(dist-info|data)/", name)
        }
    folders: dict[str, Files] = {}
    for path, content in compiled(sources).items():
        folders.setdefault(path.partition("/")[0], {})[path] = content
    stdlib = {path.partition("/")[2]: it for path, it in folders.pop("stdlib").items()}
    packed = {"wasm": _gzip(pyodide["pyodide.asm.wasm"]), "stdlib": _gzip(zipped(stdlib))}
    packed |= {module: _bundle(files) for module, files in folders.items()}
    for font in pins().fonts:
        held = contents(font)
        for source, target in font.files.items():
            packed[_stem(target)] = _bundle({f"puzzlewright/{target}": held[source]})
    return packed


def _bundle(files: Files) -> bytes:
    """A line of paths and sizes, then the contents: a browser needs no Python to unpack it."""
    index = [(f"{packages_folder()}/{path}", len(content)) for path, content in files.items()]
    return _gzip(b"".join([json.dumps(index).encode(), b"\n", *files.values()]))


def _gzip(content: bytes) -> bytes:
    return gzip.compress(content, mtime=0)
