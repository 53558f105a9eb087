"""Finished contents -> files on disk, each replaced whole or not at all."""

import os
import stat
import unicodedata
from collections.abc import Mapping
from itertools import groupby
from pathlib import Path

from puzzlewright.core.problems import Refused, error
from puzzlewright.core.wording import Phrase


def file_stem(*parts: str) -> str:
    """A name that is safe on any system, whatever was typed."""
    return "-".join(filter(None, ("-".join(_words_in(part))[:30].strip("-") for part in parts)))


def _words_in(text: str) -> list[str]:
    """A vowel sign or an accent is part of its word."""
    runs = groupby(text, key=lambda it: it == "_" or unicodedata.category(it)[0] in "LMN")
    return ["".join(run) for is_word, run in runs if is_word]


def write_all(files: Mapping[Path, bytes]) -> None:
    """Every file is written in full beside its place before any takes that place.

    If one then cannot, as when another program has it open, those before it are put back.
    """
    drafts: dict[Path, Path] = {}
    replaced: list[tuple[Path, Path | None]] = []
    spare: list[Path] = []
    try:
        for number, (path, content) in enumerate(files.items()):
            target = Path(os.path.realpath(path))
            if target.is_dir():
                raise Refused(error("cannot-write", path=path, cause=Phrase("cannot-write.folder")))
            if target.exists():
                _require_writable(path, target)
            drafts[path] = target.with_name(f".puzzlewright-{os.getpid()}-{number}.part")
            drafts[path].write_bytes(content)
            if target.exists():
                drafts[path].chmod(stat.S_IMODE(target.stat().st_mode))
        for path, draft in drafts.items():
            target = Path(os.path.realpath(path))
            kept = draft.with_suffix(".old") if target.exists() else None
            if kept and len(replaced) + 1 < len(drafts):
                import shutil

                spare.append(kept)
                shutil.copy2(target, kept)
            draft.replace(target)
            replaced.append((target, kept))
    except (OSError, ValueError) as fault:
        for target, kept in reversed(replaced):
            kept.replace(target) if kept else target.unlink()
        cause: str | Phrase = str(getattr(fault, "strerror", None) or fault).lower()
        if isinstance(fault, FileNotFoundError):
            cause = Phrase("cannot-write.no-folder")
        raise Refused(error("cannot-write", path=path, cause=cause)) from None
    finally:
        for draft in (*drafts.values(), *spare):
            if os.path.lexists(draft):
                draft.unlink()


def _require_writable(path: Path, target: Path) -> None:
    """Its folder's permissions alone would let a read-only file be replaced."""
    if not (target.stat().st_mode & 0o222 and os.access(target, os.W_OK)):
        raise Refused(error("cannot-write", path=path, cause=Phrase("cannot-write.read-only")))
