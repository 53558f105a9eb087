"""A hunt's posters, and the key."""

from string import ascii_uppercase

from msgspec import Struct

LETTERS = tuple(ascii_uppercase)


class Poster(Struct, frozen=True, forbid_unknown_fields=True):
    letter: str
    answer: str
    """To the question on the poster before."""
    question: str


class Hunt(Struct, frozen=True, forbid_unknown_fields=True):
    posters: tuple[Poster, ...]


class HuntKey(Struct, frozen=True, forbid_unknown_fields=True):
    order: tuple[str, ...]
    """The posters' letters as they are visited, from A."""
