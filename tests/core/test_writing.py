"""A refusal to write leaves every file as it was."""

from pathlib import Path

import pytest

from puzzlewright.core.files import write_all
from puzzlewright.core.problems import Refused


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_a_read_only_file_is_not_replaced(tmp_path):
    paths = [tmp_path / "first", tmp_path / "second"]
    write_all(dict.fromkeys(paths, b"old"))
    paths[1].chmod(0o444)
    with pytest.raises(Refused, match="read-only"):
        write_all(dict.fromkeys(paths, b"new"))
    assert contents(tmp_path) == {"first": b"old", "second": b"old"}


def test_files_are_put_back_if_a_later_one_is_held_open(tmp_path, monkeypatch):
    def replace(draft, target, usual=Path.replace):
        if Path(target).name == "held":
            raise PermissionError(13, "Access is denied")
        return usual(draft, target)

    (tmp_path / "first").write_bytes(b"old")
    monkeypatch.setattr(Path, "replace", replace)
    with pytest.raises(Refused, match="access is denied"):
        write_all({tmp_path / name: b"new" for name in ("first", "fresh", "held")})
    assert contents(tmp_path) == {"first": b"old"}
