"""A site's files -> a folder that holds them, and nothing of any earlier site."""

import json
from collections.abc import Iterator, Mapping
from pathlib import Path

import msgspec

from puzzlewright.core.files import write_all
from puzzlewright.core.problems import Refused, error
from puzzlewright.core.wording import Phrase

RECORD = "puzzlewright-site.json"
"""Lists what a build wrote. Nothing else is ever replaced or removed."""


def earlier_site(folder: Path) -> list[str]:
    """The files of the site in `folder`. Refuses a folder with anything else that is not hidden."""
    if not folder.exists():
        return []
    if not folder.is_dir():
        raise Refused(error("folder-in-use.file", folder=folder))
    try:
        ours = {RECORD, *msgspec.json.decode((folder / RECORD).read_bytes(), type=list[str])}
    except (FileNotFoundError, msgspec.DecodeError):
        ours = set()
    found = list(_entries(folder, folder, {name.rpartition("/")[0] for name in ours}))
    if others := [name for name in found if name not in ours or (folder / name).is_symlink()]:
        names = [Phrase("words.quoted", {"text": name}) for name in others[:3]]
        names += [Phrase("folder-in-use.more")] if others[3:] else []
        raise Refused(error("folder-in-use", folder=folder, names=names))
    return found


def _entries(folder: Path, root: Path, our_folders: set[str]) -> Iterator[str]:
    for path in sorted(folder.iterdir()):
        name = path.relative_to(root).as_posix()
        if name in our_folders and path.is_dir() and not path.is_symlink():
            yield from _entries(path, root, our_folders)
        elif not path.name.startswith("."):
            yield name


def write_site(folder: Path, files: Mapping[str, bytes]) -> None:
    """Files take their places in order. The record covers both builds until the old one is gone."""
    stale = [name for name in earlier_site(folder) if name not in files and name != RECORD]
    folder.mkdir(parents=True, exist_ok=True)
    write_all({folder / RECORD: _record([*files, *stale])})
    for name in files:
        (folder / name).parent.mkdir(exist_ok=True)
    write_all({folder / name: content for name, content in files.items()})
    for name in stale:
        (folder / name).unlink()
    write_all({folder / RECORD: _record(list(files))})


def _record(names: list[str]) -> bytes:
    return json.dumps(sorted(names), indent=0).encode()
