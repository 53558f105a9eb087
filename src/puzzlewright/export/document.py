"""Proved puzzles and the pages wanted -> what every format is written from."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple, get_args

from puzzlewright.activities.contract import Side, Version
from puzzlewright.core.problems import Refused, error
from puzzlewright.core.settings import Settings

Pages = Literal["all", "pupil", "key"]


class Section(NamedTuple):
    activity: str
    settings: Settings
    versions: Sequence[Version[Any, Any]]


class Document(NamedTuple):
    sections: Sequence[Section]
    edition: int
    pages: Pages
    left_out: Mapping[str, str] | None = None
    """In a pack, the reason for each activity that it lacks."""

    @property
    def sides(self) -> tuple[Side, ...]:
        if self.pages not in get_args(Pages):
            raise Refused(error("bad-setting.pages", given=self.pages, choices=get_args(Pages)))
        return ("pupil", "key") if self.pages == "all" else (self.pages,)
