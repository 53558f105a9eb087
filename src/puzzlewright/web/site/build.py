"""The page and the engine's parts -> the files of a site.

Whatever the page loads has a hash in its name, so no cache anywhere can mix two builds.
"""

import base64
import hashlib
import json
import re
from itertools import chain
from pathlib import Path

from puzzlewright.core.problems import Refused, error
from puzzlewright.web.page import catalogue_file, first_sheet_file, page_files
from puzzlewright.web.site.bytecode import Files, contents
from puzzlewright.web.site.folder import earlier_site, write_site
from puzzlewright.web.site.notices import notices
from puzzlewright.web.site.parts import Parts, make_parts
from puzzlewright.web.site.pins import HERE, Say, fetch_all, pins, program

_INDEX = "index.html"


def build_site(folder: Path, say: Say) -> int:
    """Returns how many bytes were written. The folder is not touched until all is made."""
    try:
        earlier_site(folder)
        program("node")
        fetch_all(say)
        files = _site_files(make_parts(say))
        write_site(folder, files)
    except OSError as fault:
        path, cause = fault.filename or folder, str(fault.strerror or fault).lower()
        raise Refused(error("cannot-write.site", path=path, cause=cause)) from None
    return sum(map(len, files.values()))


def _site_files(parts: Parts) -> Files:
    pyodide = contents(pins().pyodide)
    # Any host knows .js and .bin. Some refuse or mislabel .mjs, .wasm and .gz.
    loader, runtime = pyodide["pyodide.mjs"], pyodide["pyodide.asm.mjs"]
    scripts = {f"pyodide.{_hash(it)}.js": it for it in (loader, runtime)}
    paths = {name: f"parts/{name}.{_hash(it)}.bin" for name, it in parts.packed.items()}
    packed = {paths[name]: it for name, it in parts.packed.items()}
    plan = {
        "scripts": list(scripts),
        "lock": {"info": json.loads(pyodide["pyodide-lock.json"])["info"], "packages": {}},
        "parts": {name: {"path": path, "size": len(packed[path])} for name, path in paths.items()},
        "first": parts.first,
        "second": parts.second,
        "needs": parts.needs,
        "spoken": parts.spoken,
    }
    page = page_files(_script("engine.js", "PLAN", plan))
    page, names = _stamped(page | {"worker.js": (HERE / "worker.js").read_bytes()})
    spoken = {
        code: [names[catalogue_file(code)], names[first_sheet_file(code)], paths[it]]
        for code, it in parts.spoken.items()
    }
    at_start = [paths[name] for name in ("wasm", "stdlib", *parts.first, *parts.second)]
    files = packed | scripts | page
    lazy = {*packed, *chain(*spoken.values())} - {*at_start}
    offline = {
        "hashes": {name: _integrity(it) for name, it in files.items() if name not in lazy},
        "spoken": {code: {it: _integrity(files[it]) for it in own} for code, own in spoken.items()},
        "lazy": sorted(lazy),
    }
    # The index and the service worker name the rest, so they come last: the folder may be live.
    service_worker = _script("service-worker.js", "SITE", offline)
    return {"licences.txt": notices(), **files, "service-worker.js": service_worker}


def _script(name: str, constant: str, value: object) -> bytes:
    return f"const {constant} = {json.dumps(value)};\n".encode() + (HERE / name).read_bytes()


def _stamped(page: Files) -> tuple[Files, dict[str, str]]:
    """Puts one hash of the whole page in each name but the index's, and wherever it is quoted.

    Also returns each new name by the old.
    """
    stamp = _hash(b"".join(page.values()))
    names = {name: f".{stamp}.".join(name.rsplit(".", 1)) for name in page if name != _INDEX}
    either = "|".join(map(re.escape, names))
    mention = re.compile(rf"""(["'`(](?:\./)?)({either})(?=["'`)])""".encode())
    stamped = {}
    for name in (*names, _INDEX):
        content = page[name]
        if name.endswith((".html", ".css", ".js", ".json")):
            content = mention.sub(lambda it: it[1] + names[it[2].decode()].encode(), content)
        stamped[names.get(name, name)] = content
    return stamped, names


def _hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


def _integrity(content: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()
