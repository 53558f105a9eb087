"""The package as a user gets it: installed away from the checkout."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import docx
import pytest

from readback import pages_of

ROOT = Path(__file__).parents[1]


def call(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.parametrize("route", ["wheel", "git"])
def test_an_installed_copy_makes_each_activity(route, tmp_path):
    source = tmp_path / "source"
    shutil.copytree(ROOT / "src", source / "src", ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, source)
    if route == "wheel":
        call(sys.executable, "-m", "build", "--outdir", tmp_path, source)
        (target,) = tmp_path.glob("*.whl")
    else:
        author = ("-c", "user.name=Test", "-c", "user.email=test@example.invalid")
        for step in (("init",), ("add", "."), (*author, "commit", "--no-gpg-sign", "-m", "Copy")):
            call("git", *step, cwd=source)
        target = f"git+{source.as_uri()}"
    call(sys.executable, "-m", "venv", "--without-pip", tmp_path / "venv")
    tools = tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin")
    pip = (sys.executable, "-m", "pip", "--python", shutil.which("python", path=tools))
    call(*pip, "install", "--no-compile", "-c", ROOT / "constraints.txt", target)
    shutil.rmtree(source, ignore_errors=True)

    for activity, *options in (["maze"], ["loop"], ["riddle", "--message", "Great work"]):
        command = (tools / "puzzlewright", activity, "example:times-tables", *options)
        assert "Proved" in call(*command, "-o", "sheet.pdf", cwd=tmp_path)
        assert "×" in pages_of((tmp_path / "sheet.pdf").read_bytes())[0].text
    for activity, source, file in (
        ("crossword", "example:words", "grid.pdf"),
        ("worksheet", "topic:telling-the-time", "clocks.pdf"),
        ("worksheet", "example:fractions", "sheet.docx"),
    ):
        assert "Proved" in call(tools / "puzzlewright", activity, source, "-o", file, cwd=tmp_path)
    assert "Across" in pages_of((tmp_path / "grid.pdf").read_bytes())[0].text
    assert (tmp_path / "clocks.pdf").read_bytes().count(b"/Figure") >= 12
    assert "Worksheet" in [it.text for it in docx.Document(tmp_path / "sheet.docx").paragraphs]
