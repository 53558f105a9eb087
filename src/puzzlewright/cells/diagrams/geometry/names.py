"""The `[names]` of a diagram's words: what each of its sorts is called, the usual name first."""

from collections.abc import Iterable
from functools import cache

from puzzlewright.core.locales import entries, languages_tried, words_of


@cache
def _names(diagram: str, language: str) -> dict[str, list[str]]:
    table = words_of(f"diagrams/{diagram}", language)["names"]
    return {sort: entries(text) for sort, text in table.items()}


def name_of(diagram: str, sort: str, language: str) -> str:
    return _names(diagram, language)[sort][0]


def every_name(diagram: str, sorts: Iterable[str], spoken: Iterable[str]) -> list[str]:
    return [name for sort in sorts for it in spoken for name in _names(diagram, it)[sort]]


def sort_named(diagram: str, name: str, language: str) -> str | None:
    """First in this language."""
    tables = (_names(diagram, it) for it in languages_tried(language))
    found = (
        sort
        for table in tables
        for sort, names in table.items()
        if _plain(name) in map(_plain, names)
    )
    return next(found, None)


def _plain(name: str) -> list[str]:
    return name.casefold().replace("-", " ").split()
