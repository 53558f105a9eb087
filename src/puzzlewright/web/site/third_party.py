"""The pinned files -> compressed parts. They are slow to make, and are kept for the next build."""

import gzip
import hashlib
import json
import re
import zipfile
from contextlib import suppress
from fnmatch import fnmatchcase
from pathlib import PurePosixPath

from puzzlewright.core.files import write_all
from puzzlewright.web.site.blanking import without_fonts
from puzzlewright.web.site.bytecode import (
    Files,
    compiled,
    contents,
    packages_folder,
    unzipped,
    zipped,
)
from puzzlewright.web.site.pins import HERE, Say, cache_folder, pins

_RECIPE = "pins.toml third_party.py blanking.py bytecode.py compile.py compile.mjs"
RARE = "rare-stdlib"
RARE_MODULES = re.findall(
    r"\w+",
    """_pyrepl bdb cProfile compileall dbm doctest ftplib imaplib mailbox modulefinder
    multiprocessing optparse pdb pickletools poplib profile pstats pyclbr pydoc shelve smtplib
    socketserver tabnanny tarfile trace unittest wave wsgiref xmlrpc zipapp""",
)
"""Python's tools for programmers and networks. They are fetched only if something imports one."""


def third_party(say: Say) -> Files:
    key = hashlib.sha256(
        b"".join((HERE / name).read_bytes() for name in _RECIPE.split())
    ).hexdigest()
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
            name: without_fonts(it) if name == wheel.unused_fonts_in else it
            for name, it in contents(wheel).items()
            if not re.match(r"[^/]*\.(dist-info|data)/", name)
            and not fnmatchcase(name, wheel.unused_files)
        }
    folders: dict[str, Files] = {}
    for path, content in compiled(sources).items():
        folders.setdefault(path.partition("/")[0], {})[path] = content
    stdlib = {path.partition("/")[2]: it for path, it in folders.pop("stdlib").items()}
    rare = [path for path in stdlib if re.split("[./]", path)[0] in RARE_MODULES]
    folders[RARE] = {path: stdlib.pop(path) for path in rare}
    packed = {"wasm": _gzip(pyodide["pyodide.asm.wasm"]), "stdlib": _gzip(zipped(stdlib))}
    packed |= {module: bundle(files) for module, files in folders.items()}
    for font in pins().fonts:
        held = contents(font)
        for source, target in font.files.items():
            packed[PurePosixPath(target).stem] = bundle({f"puzzlewright/{target}": held[source]})
    return packed


def bundle(files: Files) -> bytes:
    """A line of paths and sizes, then the contents: a browser needs no Python to unpack it."""
    index = [(f"{packages_folder()}/{path}", len(content)) for path, content in files.items()]
    return _gzip(b"".join([json.dumps(index).encode(), b"\n", *files.values()]))


def _gzip(content: bytes) -> bytes:
    return gzip.compress(content, mtime=0)
