"""A cryptogram's settings, what the pupil sees, and the key."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from puzzlewright.core.letters import Given
from puzzlewright.core.settings import Settings, option
from puzzlewright.topics.equations import LEVELS, Level


class CryptogramSettings(Settings, frozen=True, kw_only=True):
    level: Annotated[Level, option("Equations", "The form of the equations.", choices=LEVELS)] = (
        "two-step"
    )
    numbers: Annotated[
        Literal["frequency", "shuffled"],
        option(
            "Numbers",
            "Give the commonest character the highest number, or take unrelated numbers.",
            choices={
                "frequency": "Common letters get the biggest",
                "shuffled": "Shuffled, so size is no clue",
            },
        ),
    ] = "frequency"
    coded: Annotated[
        Literal["all", "letters"],
        option(
            "Hide",
            "Hide every character, or give the spaces and punctuation away.",
            choices={
                "all": "Letters, spaces and punctuation",
                "letters": "Only letters and digits",
            },
        ),
    ] = "all"
    equations: Annotated[
        Annotated[int, Meta(ge=1, le=2000)] | None,
        option(
            "Most equations",
            "Set at most this many equations, by giving the rarest characters away.",
            placeholder="N",
        ),
    ] = None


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
