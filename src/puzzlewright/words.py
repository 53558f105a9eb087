"""A folder's words.toml -> the fixed words of its sheets."""

from functools import cache
from pathlib import Path
from typing import Any


@cache
def words_of(folder: str, language: str) -> dict[str, Any]:
    """`folder` is inside the package, as in `activities/maze`."""
    import tomllib

    path = Path(__file__).parent / folder / "words.toml"
    words: dict[str, Any] = tomllib.loads(path.read_text(encoding="utf-8"))[language]
    return words
