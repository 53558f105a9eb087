"""Finished contents -> files on disk, each replaced whole or not at all."""

import errno
import os
import re
import shutil
from collections.abc import Mapping
from pathlib import Path

from puzzlewright.core.problems import Refused
from puzzlewright.core.sentences import error


def file_stem(*parts: str) -> str:
    """A name that is safe on any system, whatever was typed."""
    return "-".join(filter(None, (re.sub(r"\W+", "-", part)[:30].strip("-") for part in parts)))


def write_all(files: Mapping[Path, bytes]) -> None:
    """Every file is written in full beside its place before any takes that place."""
    drafts: dict[Path, Path] = {}
    try:
        for number, (path, content) in enumerate(files.items()):
            target = Path(os.path.realpath(path))
            if target.is_dir():
                raise OSError(errno.EISDIR, "It is a folder")
            drafts[path] = target.with_name(f".puzzlewright-{os.getpid()}-{number}.part")
            drafts[path].write_bytes(content)
            if target.exists():
                shutil.copymode(target, drafts[path])
        for path, draft in drafts.items():
            draft.replace(os.path.realpath(path))
    except (OSError, ValueError) as fault:
        cause = "its folder does not exist" if isinstance(fault, FileNotFoundError) else None
        cause = cause or str(getattr(fault, "strerror", None) or fault).lower()
        hint = "Choose another name or folder, or close the file if another program has it open."
        raise Refused(error("cannot-write", f"{path} cannot be written: {cause}.", hint)) from None
    finally:
        for draft in drafts.values():
            if os.path.lexists(draft):
                draft.unlink()
