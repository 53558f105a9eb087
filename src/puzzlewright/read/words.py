"""Every language's reading.toml and layouts.toml -> patterns that know the words of them all."""

import re
import unicodedata
from functools import cache
from pathlib import Path
from typing import Any

from puzzlewright.core.locales import ENGLISH, entries, languages, own_words

_NAMED = r"<([a-z]+)\.([a-z-]+)>"


@cache
def pattern(source: str) -> re.Pattern[str]:
    """In `source`, `<headings.answer>` stands for any word of that list, in any language."""
    return re.compile(re.sub(_NAMED, lambda it: _any_of(it[1], it[2]), source), re.IGNORECASE)


def unaccented(text: str) -> str:
    letters = unicodedata.normalize("NFD", text)
    return "".join(char for char in letters if unicodedata.category(char) not in ("Mn", "Cf"))


@cache
def _other_languages() -> dict[str, Any]:
    import tomllib

    return tomllib.loads(Path(__file__).with_name("other_languages.toml").read_text("utf-8"))


def _any_of(table: str, key: str) -> str:
    file = "layouts" if table == "layouts" else "reading"
    lists = (own_words(file, code).get(table, {}).get(key, ()) for code in languages())
    others = map(unaccented, _other_languages().get(table, {}).get(key, ()))
    return f"(?:{'|'.join(dict.fromkeys(word for words in (*lists, others) for word in words))})"


@cache
def language_names() -> dict[str, str]:
    """The code of the language that each name stands for."""
    others = {code: entries(it) for code, it in _other_languages()["languages"].items()}
    tables = (others, *(own_words("reading", code).get("languages", {}) for code in languages()))
    named = ((name, code) for table in tables for code, names in table.items() for name in names)
    return {unaccented(name.casefold()): code for name, code in named}


@cache
def language_codes() -> dict[str, str]:
    """The two-letter code that each code stands for."""
    others = _other_languages()["codes"].items()
    own = {code: code for code in language_names().values()}
    return own | {other: code for code, text in others for other in entries(text)}


def truth(value: bool) -> str:
    """A list does not say what language it is in, so what reading writes is in English."""
    return str(own_words("reading", ENGLISH)["written"]["true" if value else "false"])


def month(number: int) -> str:
    return written("months")[number - 1][:3]


def written(names: str) -> list[str]:
    return list(own_words("reading", ENGLISH)["written"][names])
