"""What the page may ask of the engine. No request can name a path."""

from typing import Any, Literal

from msgspec import Struct

from puzzlewright.core.locales import ENGLISH
from puzzlewright.core.options import options_of
from puzzlewright.core.rows import TopicOrder
from puzzlewright.core.settings import SheetSettings
from puzzlewright.export.document import Pages

NO_FILES = {option.name: "" for option in options_of(SheetSettings) if option.kind == "file"}
"""Overrides the settings with which a saved puzzle could name one."""
Options = dict[str, str | int | bool | None]
Reply = dict[str, Any]


def _name_no_file(*options: Options) -> None:
    if any(name in NO_FILES for each in options for name in each):
        raise ValueError("a request cannot name a file")


class Job(Struct, frozen=True, forbid_unknown_fields=True):
    """All that the teacher has set. `saved`, then `topic`, takes the place of `rows`."""

    activity: str
    code: str
    name: str = "list"
    rows: tuple[tuple[str, ...], ...] = ()
    stored: tuple[tuple[str, str, str, str], ...] = ()
    """A question and its answer as a workbook showed them, and then as it held them."""
    pictures: dict[str, bytes] = {}
    story: str = ""
    topic: TopicOrder | None = None
    saved: str | None = None
    options: Options = {}
    locale: str = ""

    def __post_init__(self) -> None:
        _name_no_file(self.options)


class Spoken(Struct, frozen=True, kw_only=True):
    """What can be learnt even from a request that is not understood."""

    language: str = ENGLISH
    """The page's, in which the reply is worded. The sheet's is an option."""


class _Request(Spoken, frozen=True, tag_field="action", tag=str.lower, forbid_unknown_fields=True):
    pass


class Read(_Request, frozen=True):
    """Pasted `text` or a file's `data` -> rows, a story, a picture, or a saved puzzle."""

    text: str | None = None
    data: bytes = b""
    name: str = "list"
    wanted: Literal["list", "story", "picture"] = "list"
    columns: str | None = None
    separator: str | None = None
    sheet: str | None = None
    header: bool | None = None


class Draw(_Request, frozen=True):
    """A topic -> rows."""

    job: Job


class Check(_Request, frozen=True):
    """The rows' problems and wrong answers."""

    job: Job


class Diagrams(_Request, frozen=True):
    """Cells, as they are or might be in the job's list -> the diagrams in each."""

    job: Job
    texts: tuple[str, ...]


class Suits(_Request, frozen=True):
    """What one activity makes of the rows, short of typesetting them."""

    job: Job


class Preview(_Request, frozen=True):
    job: Job
    pages: Pages = "pupil"


class File(_Request, frozen=True):
    job: Job
    format: str
    pages: Pages = "pupil"
    pack: dict[str, Options] | None = None
    """Asks for every activity that the list suits, each with these options."""
    stepwise: bool = False
    """Asks for one step only. While the reply has `progress`, the same request does the next."""

    def __post_init__(self) -> None:
        _name_no_file(*(self.pack or {}).values())


Request = Read | Draw | Check | Diagrams | Suits | Preview | File
