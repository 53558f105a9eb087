"""A language's folder in locales/ -> its words."""

from functools import cache
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).parents[1] / "locales"
ENGLISH = "en"


@cache
def languages() -> tuple[str, ...]:
    """The code of each folder, English first."""
    codes = (path.parent.name for path in FOLDER.glob("*/language.toml"))
    return tuple(sorted(codes, key=lambda code: (code != ENGLISH, code)))


@cache
def languages_tried(*own: str) -> tuple[str, ...]:
    """Those that a question may be worded in: its own, then any that need not be chosen."""
    usual = (it for it in languages() if not own_words("language", it).get("only-when-chosen"))
    return tuple(dict.fromkeys((*own, *usual)))


@cache
def own_words(name: str, language: str) -> dict[str, Any]:
    """One file's table, or an empty one. `name` is its path without `.toml`: `activities/maze`."""
    import tomllib

    path = FOLDER / language / f"{name}.toml"
    return tomllib.loads(path.read_text(encoding="utf-8")) if path.is_file() else {}


def words_of(name: str, language: str) -> dict[str, Any]:
    """Words to show. English stands in for any that have not been translated."""
    return _over(own_words(name, ENGLISH), own_words(name, language))


def _over(english: dict[str, Any], own: dict[str, Any]) -> dict[str, Any]:
    tables = (name for name in own if isinstance(english.get(name), dict))
    return english | own | {name: _over(english[name], own[name]) for name in tables}


def entries(text: str) -> list[str]:
    """A list of words that is kept as one text, with commas between them."""
    return [entry.strip() for entry in text.split(",") if entry.strip()]


@cache
def in_any_language(name: str, key: str) -> frozenset[str]:
    """The entries of one such list in every language's file."""
    lists = (own_words(name, language).get(key, "") for language in languages())
    return frozenset(entry for text in lists for entry in entries(text))
