"""Runs Puzzlewright from this folder, first setting up what it needs in .venv.

python3 run.py maze example:times-tables    any puzzlewright command
python3 run.py test [PYTEST OPTIONS]        the tests
python3 run.py lint                         ruff, mypy and the import rules
"""

import hashlib
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
TOOLS = VENV / ("Scripts" if sys.platform == "win32" else "bin")
PYTHON = TOOLS / "python"
LINTERS = ("ruff check", "ruff format --check", "mypy", "lint-imports --no-logo")


def set_up(extra: str) -> None:
    """Installs the project and one of its extras, unless that has been done since they changed."""
    needs = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    state = hashlib.sha256(needs + bytes(ROOT)).hexdigest()
    stamp = VENV / f"installed-{extra or 'base'}"
    if stamp.exists() and stamp.read_text() == state:
        return
    print("Setting up in .venv. This happens once, and takes about a minute.", file=sys.stderr)
    if subprocess.call([sys.executable, "-m", "venv", VENV]):
        sys.exit("Python could not make .venv. On Debian or Ubuntu, install python3-venv.")
    install = ["install", "--quiet", "--disable-pip-version-check", "-c", "constraints.txt", "-e"]
    if subprocess.call([PYTHON, "-m", "pip", *install, f".[{extra}]" if extra else "."], cwd=ROOT):
        sys.exit("The install failed. Check the network connection, then try again.")
    stamp.write_text(state)


def main(arguments: "list[str]") -> int:
    if arguments[:1] == ["test"]:
        set_up("test")
        return subprocess.call([PYTHON, "-m", "pytest", "-n", "auto", *arguments[1:]], cwd=ROOT)
    if arguments == ["lint"]:
        set_up("test,lint")
        commands = [linter.split() for linter in LINTERS]
        return max(subprocess.call([TOOLS / tool, *rest], cwd=ROOT) for tool, *rest in commands)
    set_up("")
    return subprocess.call([PYTHON, "-m", "puzzlewright", *arguments])


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Puzzlewright needs Python 3.11 or later.")
    sys.exit(main(sys.argv[1:]))
