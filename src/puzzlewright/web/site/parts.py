"""Our package and the pinned files -> the compressed parts that worker.js unpacks."""

from fnmatch import fnmatchcase
from pathlib import PurePosixPath
from typing import NamedTuple

from puzzlewright.core.locales import ENGLISH
from puzzlewright.web.page import page_languages
from puzzlewright.web.site.bytecode import Files, compiled, contents, packages_folder
from puzzlewright.web.site.pins import HERE, Say, pins
from puzzlewright.web.site.third_party import RARE, RARE_MODULES, bundle, third_party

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
_FOR_THE_PAGE = ("problems", "page")
"""Folders that are read only in the page's language. Any list or sheet may need the others."""


class Parts(NamedTuple):
    """`packed` holds every part by name, among them "wasm" and "stdlib". The rest are names."""

    packed: Files
    first: list[str]
    second: list[str]
    needs: dict[str, list[str]]
    """What supplies each module or file that Python may find missing."""
    spoken: dict[str, str]
    """What must come with the first parts when the page is not in English, by language."""


def make_parts(say: Say) -> Parts:
    packed = third_party(say)
    say("Compiling Puzzlewright")
    ours = _our_files()
    fonts = {path: ours.pop(path) for path in list(ours) if path.endswith(".ttf")}
    usual = {path: fonts.pop(path) for path in list(fonts) if _stem(path).startswith(_USUAL_FONTS)}
    spoken = {code: f"words-{code}" for code in page_languages() if code != ENGLISH}
    for code, name in spoken.items():
        folders = tuple(f"puzzlewright/locales/{code}/{it}/" for it in _FOR_THE_PAGE)
        packed[name] = bundle({it: ours.pop(it) for it in list(ours) if it.startswith(folders)})
    early = [wheel for wheel in pins().wheels if wheel.loads == "first"]
    libraries = {path: it for wheel in early for path, it in contents(wheel).items()}
    packed |= {"puzzlewright": bundle(compiled(ours, libraries)), "fonts": bundle(usual)}
    packed |= {_stem(path): bundle({path: font}) for path, font in fonts.items()}

    second = ["fonts", *(wheel.module for wheel in pins().wheels if wheel.loads == "second")]
    lazy = [*fonts, *(f"puzzlewright/{to}" for font in pins().fonts for to in font.files.values())]
    # Typst would not notice that its fonts were missing, so it never comes without them.
    needs = {
        wheel.module: second if wheel.loads == "second" else [wheel.module, *wheel.imports]
        for wheel in pins().wheels
        if wheel not in early
    }
    needs |= {module: [RARE] for module in RARE_MODULES}
    needs |= {f"{packages_folder()}/{path}": second for path in usual}
    needs |= {f"{packages_folder()}/{path}": [_stem(path)] for path in lazy}
    first = ["puzzlewright", *(wheel.module for wheel in early)]
    return Parts(packed, first, second, needs, spoken)


def _stem(path: str) -> str:
    return PurePosixPath(path).stem


def _our_files() -> Files:
    paths = {path.relative_to(PACKAGE).as_posix(): path for path in sorted(PACKAGE.rglob("*"))}
    return {
        f"puzzlewright/{name}": path.read_bytes()
        for name, path in paths.items()
        if path.is_file() and not any(fnmatchcase(name, pattern) for pattern in _LEFT_OUT)
    }
