"""Inside Pyodide: the source in site-packages -> bytecode in its place."""

import importlib
import py_compile
import site
import sys
from pathlib import Path


def main() -> None:
    packages = Path(site.getsitepackages()[0])
    for source in sorted(packages.rglob("*.py")):
        py_compile.compile(
            str(source),
            f"{source}c",
            source.relative_to(packages).as_posix(),
            doraise=True,
            invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
        )
        source.unlink()
    if (packages / "puzzlewright").exists():
        sys.path.append("/build/libraries")
        importlib.invalidate_caches()
        # An engine that cannot start in a browser stops the build here, and not in a classroom.
        importlib.import_module("puzzlewright.web.api")


if __name__ == "__main__":
    main()
