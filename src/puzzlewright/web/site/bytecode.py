"""Python source -> bytecode for the browser, made by the pinned Pyodide under Node."""

import io
import tarfile
import zipfile
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from puzzlewright.web.site.pins import HERE, Pin, kept, pins, program, run

Files = dict[str, bytes]


def packages_folder() -> str:
    """Where Pyodide keeps packages."""
    return f"/lib/python{pins().python}/site-packages"


def unzipped(archive: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(archive)) as opened:
        return {name: opened.read(name) for name in opened.namelist() if not name.endswith("/")}


def zipped(files: Mapping[str, bytes]) -> bytes:
    """Undated, so that it is the same at each build, and uncompressed, so that it reads quickly."""
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, content in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), content)
    return packed.getvalue()


def contents(pin: Pin) -> Files:
    if pin.file.endswith(".whl"):
        return unzipped(kept(pin).read_bytes())
    with tarfile.open(kept(pin)) as archive:
        return {
            member.name.partition("/")[2]: file.read()
            for member in archive
            if (file := archive.extractfile(member))
        }


def compiled(files: Files, libraries: Files | None = None) -> Files:
    """Each .py becomes a .pyc. Our package is also run on `libraries`, to save its tables."""
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        _lay_out(contents(pins().pyodide), folder)
        _lay_out(files, folder / "files")
        _lay_out(libraries or {}, folder / "libraries")
        _lay_out(
            {name: (HERE / name).read_bytes() for name in ("compile.mjs", "compile.py")}, folder
        )
        run([program("node"), "compile.mjs"], folder, "cannot-build.compile")
        made = (path for path in sorted((folder / "files").rglob("*")) if path.is_file())
        return {path.relative_to(folder / "files").as_posix(): path.read_bytes() for path in made}


def _lay_out(files: Files, folder: Path) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
