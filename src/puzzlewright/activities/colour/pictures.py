"""A picture's name and size -> its rows of colours."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from .model import Picture


@cache
def _data() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))


def pictures_for(colours: int) -> list[str]:
    """The names of those that can be recognised in so few colours."""
    pictures = _data()["pictures"]
    return [name for name in pictures if colours > 2 or "needs-three" not in pictures[name]]


def picture_of(name: str, size: str, most: int) -> Picture:
    """In no more than `most` colours, which is at least two."""
    drawn = _data()["pictures"][name]
    letters = drawn[size]
    for old, new in drawn["simpler"].split():
        if len(set(letters) - {"\n"}) > most:
            letters = letters.replace(old, new)
    return tuple(tuple(_data()["colours"][it] for it in row) for row in letters.split())
