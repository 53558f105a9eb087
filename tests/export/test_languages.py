"""A language is one folder."""

import math
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import puzzlewright
from puzzlewright.core.locales import FOLDER, languages, own_words

from readback import assert_well_set, pages_of, squashed

FILES = ["sheet", "play"]
FILES += sorted(f"activities/{it.stem}" for it in FOLDER.glob("en/activities/*.toml"))
NEW = {
    "xx-YY/language.toml": 'name = "Backslang"',
    "xx-YY/sheet.toml": 'date = "Etad"',
    "xx-YY/play.toml": 'again = "Niaga"',
    "xx-YY/activities/cryptogram.toml": 'title = "Yrots"\nlabels = { "," = "ammoc" }',
    "he/language.toml": 'name = "עברית"\ndirection = "rtl"',
    "he/sheet.toml": 'name = "שם"\ndate = "תאריך"',
}


@pytest.mark.parametrize("language", languages()[1:])
@pytest.mark.parametrize("name", FILES)
def test_every_language_has_every_word_with_the_same_gaps(name, language):
    def outline(words):
        return {
            key: set(text) if isinstance(text, dict) else set(re.findall(r"\{\w+\}", text))
            for key, text in words.items()
        }

    assert outline(own_words(name, language)) == outline(own_words(name, "en")) != {}


@pytest.fixture(scope="module")
def command(tmp_path_factory):
    """Runs a copy of the package whose locales/ has two more folders, both far from complete."""
    root = tmp_path_factory.mktemp("copy")
    package = shutil.copytree(Path(puzzlewright.__file__).parent, root / "puzzlewright")
    for name, text in NEW.items():
        (path := package / "locales" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")

    def run(*arguments):
        environment = os.environ | {"PYTHONPATH": str(root)}
        line = [sys.executable, "-m", "puzzlewright", *arguments, "--code", "maple"]
        subprocess.run(line, cwd=root, env=environment, check=True)
        return root

    return run


def test_a_new_folder_is_a_new_language_and_english_fills_its_gaps(command):
    files = ["-o", "a.pdf", "-o", "a.txt", "-o", "a.html"]
    root = command("cryptogram", "example:story", "--language", "xx-YY", *files)
    printed = pages_of((root / "a.pdf").read_bytes())[0].text
    assert "NameEtad" in printed
    for text in (printed, (root / "a.txt").read_text("utf-8")):
        assert all(
            it in squashed(text) for it in ("Yrots", "[ammoc]", "[fullstop]", "Findthenumber")
        )
    page = (root / "a.html").read_text("utf-8")
    assert all(it in page for it in ('lang="xx-YY" dir="ltr"', ">Niaga<", ">Keep my work<"))


def test_a_folder_brings_its_direction_and_its_font(command):
    arguments = ["example:times-tables", "--message", "Well done", "--language", "he"]
    pages = pages_of((command("pack", *arguments, "-o", "b.pdf") / "b.pdf").read_bytes())
    for page in pages:
        assert_well_set(page)
    maze = pages[1]
    name, date = (next(it for it in maze.chars if it.text == letter) for letter in "שת")
    assert "Hebrew" in name.font and name.left > date.left
    across = sorted(maze.chars, key=lambda it: it.left)
    sums = {
        "".join(it.text for it in across if math.dist(it.centre, sign.centre) < 1.1 * sign.size)
        for sign in maze.chars
        if sign.text == "×"
    }
    assert "7×8" in sums and "8×7" not in sums
