"""What has been released stays as it is: see the page on compatibility before changing it."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import puzzlewright
from puzzlewright.activities.registry import NAMES, find_activity
from puzzlewright.core.options import options_of

import fingerprints
from pictured import pictures_in
from readback import pages_of

FIXTURES = Path(__file__).parent / "fixtures"
PINNED = json.loads((FIXTURES / "fingerprints.json").read_text())


def test_every_activity_has_fingerprints():
    assert {name.split()[0] for name in PINNED} == set(NAMES)


@pytest.mark.parametrize("seed", ["0", "1", "4242"])
def test_codes_give_the_pinned_puzzles_under_any_hash_seed(seed):
    command = [sys.executable, fingerprints.__file__]
    printed = subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": seed})
    assert json.loads(printed) == PINNED


@pytest.mark.parametrize("activity", NAMES[:9])
def test_a_format_1_file_opens_whole_and_prints(activity):
    path = FIXTURES / "format-1" / f"{activity}.json"
    saved, puzzle = json.loads(path.read_text("utf-8")), puzzlewright.load(path)
    again = json.loads(puzzle.json())
    assert again["versions"] == saved["versions"]
    assert saved["settings"].items() <= again["settings"].items()
    assert puzzle.code in pages_of(puzzle.pdf())[0].text


@pytest.mark.parametrize("activity", NAMES)
def test_a_format_2_file_opens_whole_and_prints_its_pictures(activity):
    """A story has no pictures, so the cryptogram's is a format 1 file of the same edition."""
    path = FIXTURES / "format-2" / f"{activity}.json"
    saved, puzzle = json.loads(path.read_text("utf-8")), puzzlewright.load(path)
    again, pictures = json.loads(puzzle.json()), saved.get("pictures", {})
    assert again["format"] == saved["format"] == (1 if activity == "cryptogram" else 2)
    assert (again["versions"], again.get("pictures", {})) == (saved["versions"], pictures)
    assert len({image.tobytes() for image, _, _ in pictures_in(puzzle.pdf())}) == len(pictures)


def test_released_names_options_and_defaults_are_all_still_there():
    released = json.loads((FIXTURES / "released.json").read_text("utf-8"))
    assert set(released["names"]) <= set(puzzlewright.__all__)
    for activity, options in released["options"].items():
        now = {option.name: option for option in options_of(find_activity(activity).settings)}
        for name, (default, *choices) in options.items():
            assert now[name].default == default and set(choices) <= set(now[name].choices)
