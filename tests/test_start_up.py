"""Importing the package, and each command, loads only what it uses."""

import pydoc
import subprocess
import sys
from pathlib import Path

import pytest

import puzzlewright

SAVED = Path(__file__).parent / "fixtures" / "format-1" / "loop.json"
LISTING = "import atexit, sys; atexit.register(lambda: print('\\n', *sys.modules))"


def loaded_by(code, folder):
    """Our modules that a fresh Python has imported, without the package's name."""
    printed = subprocess.check_output([sys.executable, "-c", f"{LISTING}\n{code}"], cwd=folder)
    names = printed.decode().splitlines()[-1].split()
    return [it.removeprefix("puzzlewright.") for it in names if it.startswith("puzzlewright")]


def command(*arguments):
    return f"from puzzlewright.cli import main; main({list(arguments)!r})"


@pytest.mark.parametrize(
    "code",
    [
        "import puzzlewright",
        "from puzzlewright import Problem, QuestionList, Refused",
        command("--version"),
        command("serve", "--help"),
    ],
)
def test_doing_little_loads_at_most_20_modules(code, tmp_path):
    assert 0 < len(loaded_by(code, tmp_path)) <= 20


@pytest.mark.parametrize(
    ("arguments", "unused"),
    [
        (["--help"], ("engine", "export", "read.", "web", "check.decoys")),
        (["questions", "fractions"], ("activities", "engine", "export", "read.", "web")),
        (["loop", "example:words"], ("activities.maze", "check.decoys", "topics", "web")),
        (["print", str(SAVED)], ("activities.maze", "check.decoys", "read.", "topics", "web")),
    ],
)
def test_a_command_leaves_the_stages_that_it_does_not_run(arguments, unused, tmp_path):
    loaded = loaded_by(command(*arguments), tmp_path)
    assert "cli" in loaded
    assert [name for name in loaded if name.startswith(unused)] == []


def test_a_stage_does_not_hide_the_function_of_its_name(tmp_path):
    code = (
        "import puzzlewright.read.lists, puzzlewright.check.faults, puzzlewright as it\n"
        "assert len(it.read('example:words')) > 4 and callable(it.check)"
    )
    assert "read.lists" in loaded_by(code, tmp_path)


def test_dir_and_help_show_every_public_name(tmp_path):
    code = "import puzzlewright as it; assert set(it.__all__) <= set(dir(it))"
    assert len(loaded_by(code, tmp_path)) <= 20
    manual = pydoc.plain(pydoc.render_doc(puzzlewright))
    assert [name for name in puzzlewright.__all__ if f"{name}(" not in manual] == []
    assert not hasattr(puzzlewright, "nothing")


def test_typed_sums_load_one_kind_of_question_and_no_office_format(tmp_path):
    (tmp_path / "sums.txt").write_text("\n".join(f"{n} + 7 = | {n + 7}" for n in range(2, 12)))
    loaded = loaded_by(command("maze", "sums.txt"), tmp_path)
    assert [name for name in loaded if name.startswith("tasks.kinds.")] == ["tasks.kinds.sums"]
    assert not {"read.documents", "read.workbook", "read.formats.labelled"} & {*loaded}
