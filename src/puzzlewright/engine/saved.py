"""A saved file -> the puzzle in it, proved again."""

import os
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import asdict, replace

from puzzlewright.activities.contract import ListActivity, Version, require, strings_in
from puzzlewright.activities.registry import AnyListActivity, find_activity
from puzzlewright.check.lists import row_problems, wrong_count
from puzzlewright.core.chance import read_code
from puzzlewright.core.options import Chosen, options_of, read_settings
from puzzlewright.core.pictures import Pictures, names_in
from puzzlewright.core.problems import Problem, Refused, error, errors_in
from puzzlewright.core.region import usual_paper
from puzzlewright.core.rows import QuestionList
from puzzlewright.core.settings import MOST_VERSIONS, ListSettings
from puzzlewright.core.wording import Phrase
from puzzlewright.engine.needs import needs_of
from puzzlewright.engine.puzzle import EDITION, Puzzle
from puzzlewright.engine.shrinking import is_shrunk
from puzzlewright.export.saved import FORMATS

LARGEST = 50_000_000
_UNPRINTABLE = {"missing-question", "missing-answer", "too-long", "unknown-latex", "no-font"}
"""The kinds of fault in a row that rest on no marking or comparing."""


class _Stamp(msgspec.Struct):
    format: int


class _Saved(_Stamp):
    edition: int
    activity: str
    settings: dict[str, Any]
    versions: list[Any]
    pictures: dict[str, bytes] = {}


def read_saved(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(LARGEST + 1)
    except OSError as fault:
        cause = str(fault.strerror).lower()
        raise Refused(error("unreadable-file.saved", path=path, cause=cause)) from None


def load_puzzle(data: bytes, name: str, look: Chosen) -> Puzzle:
    """`look` overrides the settings that do not alter the puzzle, such as its paper."""
    saved = _decode(data)
    activity = find_activity(saved.activity)
    stored = read_settings(activity.settings, saved.settings)
    changes = {name: value for name, value in look.items() if value is not None}
    if changes.get("paper") == "auto":
        changes["paper"] = usual_paper()
    if "font" not in changes and not os.path.isfile(stored.font):  # noqa: PTH113
        changes["font"] = ""  # It was a file on another computer.
    settings = read_settings(activity.settings, asdict(stored) | changes)
    for option in options_of(activity.settings):
        is_auto = option.kind == "choice" and getattr(settings, option.name) == "auto"
        require(not is_auto, "saved.auto", setting=option.name)
    require(0 < len(saved.versions) <= MOST_VERSIONS, "saved.versions", most=MOST_VERSIONS)
    try:
        versions = tuple(msgspec.convert(version, activity.version) for version in saved.versions)
    except msgspec.ValidationError as fault:
        raise _not_saved(Phrase("not-saved.decoder", {"said": fault})) from None
    doubts = []
    for version in versions:
        require(version.code == read_code(version.code), "saved.code")
        if isinstance(activity, ListActivity):
            doubts += _doubts(activity, version, settings, saved.edition)
    pictures = _pictures(saved)
    return Puzzle(activity.name, settings, versions, tuple(doubts), name, saved.edition, pictures)


def _pictures(saved: _Saved) -> Pictures:
    """A proof tells pictures apart by their names, so each must be true to its name."""
    names = names_in(strings_in(saved.versions))
    for name in names:
        if not is_shrunk(name, saved.pictures.get(name, b"")):
            raise _not_saved(Phrase("not-saved.picture", {"name": name}))
    return {name: saved.pictures[name] for name in names}


def _decode(data: bytes) -> _Saved:
    if len(data) > LARGEST:
        raise _not_saved(Phrase("not-saved.too-big", {"megabytes": LARGEST // 1_000_000}))
    data = data.removeprefix(b"\xef\xbb\xbf")
    try:
        if (found := msgspec.json.decode(data, type=_Stamp).format) not in FORMATS:
            raise Refused(error("not-saved.newer", found=found, known=max(FORMATS)))
        return msgspec.json.decode(data, type=_Saved)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as fault:
        raise _not_saved(Phrase("not-saved.decoder", {"said": fault})) from None


def _not_saved(cause: Phrase) -> Refused:
    return Refused(error("not-saved", cause=cause))


def _doubts(
    activity: AnyListActivity, version: Version[Any, Any], settings: ListSettings, edition: int
) -> list[Problem]:
    """A proof takes the rows as true, so rows that were edited must pass as a list would.

    An earlier edition marked and compared by its own rules, so there today's can only warn.
    """
    rows = tuple(replace(it.as_typed, wrong=()) for it in version.questions)
    needs = needs_of(activity, settings)
    if faults := wrong_count(len(rows), replace(settings, versions=1), needs):
        raise Refused(*faults)
    faults = errors_in(row_problems(QuestionList(rows), rows, settings, needs).problems)
    if fatal := [it for it in faults if edition >= EDITION or it.kind in _UNPRINTABLE]:
        raise Refused(*fatal)
    told = {it.rows for it in faults} | {()}
    clashes = errors_in(activity.objections(rows, settings)) if edition < EDITION else []
    faults += [it for it in clashes if it.rows not in told]
    doubts = (it.within("earlier-edition.list", edition=edition) for it in faults)
    return [replace(it, severity="warning", fixes=()) for it in doubts]
