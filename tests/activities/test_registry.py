"""An activity is found by its folder."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import puzzlewright

PROGRAM = """
import sys
from puzzlewright.activities.registry import NAMES, find_activity
print(*NAMES)
print(find_activity("anagram").name)
print("puzzlewright.activities.maze" in sys.modules)
"""


def test_a_new_folder_follows_the_others_and_is_imported_alone(tmp_path):
    copy, skipped = tmp_path / "puzzlewright", shutil.ignore_patterns("*.ttf", "*.otf")
    shutil.copytree(Path(puzzlewright.__file__).parent, copy, ignore=skipped)
    new = shutil.copytree(copy / "activities" / "hunt", copy / "activities" / "anagram")
    opening = (new / "__init__.py").read_text("utf-8")
    (new / "__init__.py").write_text(opening.replace("HUNT =", "ANAGRAM ="), "utf-8")
    env = os.environ | {"PYTHONPATH": str(tmp_path)}
    printed = subprocess.check_output([sys.executable, "-c", PROGRAM], env=env, text=True)
    names, *rest = printed.splitlines()
    assert names.startswith("maze riddle loop tarsia dominoes flashcards bingo hunt cryptogram ")
    assert "anagram" in names.split() and rest == ["anagram", "False"]
