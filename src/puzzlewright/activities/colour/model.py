"""A mystery picture's settings, what the pupil sees, and the key."""

from typing import Literal

from msgspec import Struct

from puzzlewright.core.settings import ListSettings

Colour = Literal[
    "red", "orange", "yellow", "green", "blue", "purple", "pink", "brown", "black", "white"
]
Picture = tuple[tuple[Colour, ...], ...]
SIDES = {"small": 10, "large": 14}


class ColourSettings(ListSettings, frozen=True, kw_only=True):
    picture: Literal[
        "any",
        "apple",
        "boat",
        "butterfly",
        "car",
        "cat",
        "duck",
        "fish",
        "flower",
        "frog",
        "heart",
        "house",
        "ice-cream",
        "mushroom",
        "penguin",
        "rocket",
    ] = "any"
    size: Literal["small", "large"] = "small"


class Entry(Struct, frozen=True, forbid_unknown_fields=True):
    answer: str
    colour: Colour


class Mosaic(Struct, frozen=True, forbid_unknown_fields=True):
    cells: tuple[tuple[str, ...], ...]
    """Rows of questions. None is blank, or the picture's outline would show."""
    legend: tuple[Entry, ...]


class MosaicKey(Struct, frozen=True, forbid_unknown_fields=True):
    picture: Picture
