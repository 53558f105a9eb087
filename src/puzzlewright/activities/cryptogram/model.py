"""A cryptogram's settings, what the pupil sees, and the key."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from puzzlewright.core.letters import Given
from puzzlewright.core.settings import SEVERAL, Settings
from puzzlewright.topics.equations import Level


class CryptogramSettings(Settings, frozen=True, kw_only=True):
    level: Annotated[Level, SEVERAL] = "two-step"
    numbers: Literal["frequency", "shuffled"] = "frequency"
    coded: Literal["all", "letters"] = "all"
    equations: Annotated[int, Meta(ge=1, le=2000)] | None = None
    serial: bool = False

    @property
    def is_serial(self) -> bool:
        return self.serial


class Clue(Struct, frozen=True, forbid_unknown_fields=True):
    symbol: str
    """Unless it is its own unknown, it is shown in brackets, by its name in `labels` if any."""
    unknown: str
    equation: str


Word = tuple[str | Given, ...]


class Cryptogram(Struct, frozen=True, forbid_unknown_fields=True):
    lines: tuple[tuple[Word, ...], ...]
    """For each typed line and word, the printed numbers. A coded space is a word of its own."""
    equations: tuple[Clue, ...]


class CryptogramKey(Struct, frozen=True, forbid_unknown_fields=True):
    values: dict[str, int]
    message: str
