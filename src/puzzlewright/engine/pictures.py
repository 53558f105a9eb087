"""A list whose cells name pictures -> the list that holds them, so nothing later opens a path."""

import os
import re
from functools import partial
from pathlib import Path, PureWindowsPath
from urllib.parse import unquote

from msgspec.structs import replace

from puzzlewright.core.limits import MOST_KEPT_BYTES, MOST_PICTURE_BYTES, MOST_PICTURES
from puzzlewright.core.patterns import regex
from puzzlewright.core.pictures import TYPED, Pictures, name_of, whole_and_part
from puzzlewright.core.problems import Problem, Refused, error
from puzzlewright.core.rows import QuestionList, Row
from puzzlewright.engine.shrinking import Unusable, is_shrunk, shrunk

_ADDRESS = regex(r"(?i)(?:https?|ftp)://|//|www\.")
_TITLE = regex(r'\s+"[^"]*"\Z')


def with_pictures(source: QuestionList, folder: Path | None = None) -> QuestionList:
    """A picture is one that the list carries, or else a file in `folder`.

    One that cannot be had is an error in its row, which keeps it as it was typed.
    """
    failed = {row for it in source.problems if it.kind == "bad-picture" for row in it.rows}
    cells = (text for row in source.rows for text in row.texts if "![" in text)
    typed = {it["name"] for text in cells for it in TYPED.finditer(text)} - {None}
    if not typed:
        return source
    if len(typed) > MOST_PICTURES:
        raise Refused(error("too-many-pictures", count=len(typed), most=MOST_PICTURES))
    album = _Album(source.pictures, folder)
    rows = tuple(row if row.row in failed else album.holding(row) for row in source.rows)
    problems = (*source.problems, *album.problems)
    return replace(source, rows=rows, problems=problems, pictures=album.kept)


def chosen_picture(data: bytes, name: str) -> Pictures:
    """One that is to be put in a cell, under the name by which the cell will hold it."""
    try:
        kept = shrunk(data)
    except Unusable as fault:
        raise Refused(error("bad-picture.chosen", name=name, fault=fault.phrase)) from None
    return {name_of(kept): kept}


class _Album:
    def __init__(self, carried: Pictures, folder: Path | None) -> None:
        self._carried, self._folder = carried, folder
        self._names: dict[str, str] = {}
        self.kept: dict[str, bytes] = {}
        self.problems: list[Problem] = []

    def holding(self, row: Row) -> Row:
        renamed = partial(TYPED.sub, partial(self._renamed, row.row))
        question, answer, *wrong = map(renamed, row.texts)
        also = tuple(map(renamed, row.also))
        return replace(row, question=question, answer=answer, wrong=tuple(wrong), also=also)

    def _renamed(self, row: int, typed: re.Match[str]) -> str:
        if not typed["name"]:
            return typed[0]
        name = _TITLE.sub("", typed["name"].strip()).removeprefix("<").removesuffix(">")
        try:
            if name not in self._names:
                self._names[name] = self._keep(name)
        except Unusable as fault:
            self.problems.append(
                error("bad-picture", [row], name=whole_and_part(name)[0], fault=fault.phrase)
            )
            return typed[0]
        return f"![{typed['seen'].strip()}]({self._names[name]})"

    def _keep(self, name: str) -> str:
        file, part = whole_and_part(name)
        data = self._carried[file] if file in self._carried else _file(file, self._folder)
        # A photo is not put to `is_shrunk`, which would remember it.
        data = data if name == name_of(data) and is_shrunk(name, data) else shrunk(data, part)
        self.kept[kept := name_of(data)] = data
        if sum(map(len, self.kept.values())) > MOST_KEPT_BYTES:
            raise Refused(error("too-many-pictures.heavy", megabytes=MOST_KEPT_BYTES // 1024**2))
        return kept


def _file(name: str, folder: Path | None) -> bytes:
    if _ADDRESS.match(name):
        raise Unusable("address")
    if folder is None:
        raise Unusable("no-folder")
    home = Path(os.path.realpath(folder))
    try:
        for spelling in (name, unquote(name)):
            typed = PureWindowsPath(spelling)
            if typed.anchor:
                raise Unusable("outside")
            path = Path(os.path.realpath(home.joinpath(*typed.parts)))
            if not path.is_relative_to(home):
                raise Unusable("outside")
            if path.is_file():
                with path.open("rb") as file:
                    return file.read(MOST_PICTURE_BYTES + 1)
    except (OSError, ValueError) as fault:
        cause = str(getattr(fault, "strerror", None) or fault).lower()
        raise Unusable("withheld", reason=cause) from None
    raise Unusable("missing")
