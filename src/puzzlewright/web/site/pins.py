"""pins.toml -> the pinned files, fetched by npm and pip, checked, and kept for the next build."""

import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Sequence
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

import msgspec
from msgspec import Struct

from puzzlewright.core.problems import Refused, error

HERE = Path(__file__).parent
Say = Callable[[str], None]


class Pin(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    version: str
    file: str
    sha256: str


class Wheel(Pin, frozen=True):
    module: str
    loads: Literal["first", "second", "when-needed"]
    """What checks a list comes first, and the typesetter second."""
    imports: tuple[str, ...] = ()
    """The modules of other wheels that must arrive with it."""
    unused_files: str = ""
    """A pattern for files that are left out."""
    unused_fonts_in: str = ""
    """The file whose built-in fonts are zeroed."""


class Font(Pin, frozen=True):
    files: dict[str, str]
    """From a path in the npm package to a path in ours."""


class Pins(Struct, frozen=True, forbid_unknown_fields=True):
    python: str
    platform: str
    pyodide: Pin
    licences: Pin
    """The standard text of each licence."""
    wheels: tuple[Wheel, ...]
    fonts: tuple[Font, ...] = ()


@cache
def pins() -> Pins:
    return msgspec.toml.decode((HERE / "pins.toml").read_bytes(), type=Pins)


def cache_folder() -> Path:
    if chosen := os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA"):
        return Path(chosen).absolute() / "puzzlewright"
    return (
        Path.home() / ("Library/Caches" if sys.platform == "darwin" else ".cache") / "puzzlewright"
    )


def kept(pin: Pin) -> Path:
    return cache_folder() / pin.file


def fetch_all(say: Say) -> None:
    """Afterwards every `kept(pin)` has the pinned hash. A damaged copy is fetched again."""
    cache_folder().mkdir(parents=True, exist_ok=True)
    for pin in (pins().pyodide, pins().licences, *pins().wheels, *pins().fonts):
        if _is_sound(kept(pin), pin):
            continue
        say(f"Fetching {pin.name} {pin.version}")
        with TemporaryDirectory(dir=cache_folder()) as folder:
            run(
                _fetcher(pin),
                Path(folder),
                "cannot-build.fetch",
                name=pin.name,
                version=pin.version,
            )
            if not _is_sound(fetched := Path(folder, pin.file), pin):
                raise Refused(error("bad-download", file=pin.file))
            fetched.replace(kept(pin))


def _is_sound(path: Path, pin: Pin) -> bool:
    return path.is_file() and hashlib.sha256(path.read_bytes()).hexdigest() == pin.sha256


def _fetcher(pin: Pin) -> list[str]:
    if not isinstance(pin, Wheel):
        return [program("npm"), "pack", "--ignore-scripts", f"{pin.name}@{pin.version}"]
    pip = [sys.executable, "-m", "pip"] if find_spec("pip") else [program("pip")]
    target = ["--platform", pins().platform, "--python-version", pins().python]
    return [*pip, "download", "--no-deps", *target, f"{pin.name}=={pin.version}"]


def program(name: str) -> str:
    if path := shutil.which(name):
        return path
    raise Refused(error("missing-program.pip" if name == "pip" else "missing-program", name=name))


def run(command: Sequence[str], folder: Path, entry: str, **values: str) -> None:
    """`entry` is the problem to raise if it fails."""
    done = subprocess.run(
        command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, check=False
    )
    if done.returncode:
        said = done.stderr.decode(errors="replace").strip().splitlines()[-6:]
        output = "\n".join(line[:200] for line in said)
        raise Refused(error(entry, (), (), output=output, **values))
