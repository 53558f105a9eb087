"""Proved puzzles and the pages wanted -> what every format is written from."""

from collections.abc import Collection, Mapping, Sequence
from string import ascii_uppercase
from typing import Any, Literal, NamedTuple, get_args

from puzzlewright.activities.contract import Side, Version
from puzzlewright.core.locales import words_of
from puzzlewright.core.pictures import NO_PICTURES, Pictures, names_in
from puzzlewright.core.problems import Refused, error
from puzzlewright.core.settings import Settings
from puzzlewright.core.wording import Phrase

Pages = Literal["all", "pupil", "key"]


class Section(NamedTuple):
    activity: str
    settings: Settings
    versions: Sequence[Version[Any, Any]]

    def mark(self, index: int, side: Side) -> str | None:
        """A set's letter or a part's number. On a key, its level follows."""
        if len(self.versions) == 1:
            return None
        mark = str(index + 1) if self.settings.is_serial else set_mark(index)
        if side == "pupil" or not (level := self.versions[index].level):
            return mark
        return f"{mark} · {words_of('sheet', self.settings.language).get(f'level-{level}', level)}"

    @property
    def is_one_of_each_level(self) -> bool:
        levels = {it.level for it in self.versions}
        return len(levels) == len(self.versions) and not self.settings.is_serial


class Document(NamedTuple):
    sections: Sequence[Section]
    edition: int
    pages: Pages
    left_out: Mapping[str, str] | None = None
    """In a pack, the reason for each activity that it lacks."""
    pictures: Pictures = NO_PICTURES
    cover: Settings | None = None
    """In a pack, its own title, instructions and look."""

    def pictures_in(self, texts: Collection[str]) -> Pictures:
        if lacking := [name for name in names_in(texts) if name not in self.pictures]:
            fault = Phrase("picture-fault.no-folder")
            raise Refused(error("bad-picture.chosen", name=lacking[0], fault=fault))
        return {name: self.pictures[name] for name in names_in(texts)}

    @property
    def sides(self) -> tuple[Side, ...]:
        if self.pages not in get_args(Pages):
            raise Refused(error("bad-setting.pages", given=self.pages, choices=get_args(Pages)))
        return ("pupil", "key") if self.pages == "all" else (self.pages,)


def set_mark(index: int) -> str:
    """A to Z, then AA on. Letters that read the same, or as another, upside down are left out."""
    letters = [letter for letter in ascii_uppercase if letter not in "IMNOSWZ"]
    lap, place = divmod(index, len(letters))
    return (letters[lap - 1] if lap else "") + letters[place]
