"""Finished contents -> files on disk, each replaced whole or not at all."""

import os
import re
import shutil
from collections.abc import Mapping
from pathlib import Path

from puzzlewright.core.problems import Refused, error
from puzzlewright.core.wording import Phrase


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
                raise Refused(error("cannot-write", path=path, cause=Phrase("cannot-write.folder")))
            drafts[path] = target.with_name(f".puzzlewright-{os.getpid()}-{number}.part")
            drafts[path].write_bytes(content)
            if target.exists():
                shutil.copymode(target, drafts[path])
        for path, draft in drafts.items():
            draft.replace(os.path.realpath(path))
    except (OSError, ValueError) as fault:
        cause: str | Phrase = str(getattr(fault, "strerror", None) or fault).lower()
        if isinstance(fault, FileNotFoundError):
            cause = Phrase("cannot-write.no-folder")
        raise Refused(error("cannot-write", path=path, cause=cause)) from None
    finally:
        for draft in drafts.values():
            if os.path.lexists(draft):
                draft.unlink()
