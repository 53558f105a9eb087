"""Every language's reading.toml and layouts.toml -> patterns that know the words of them all."""

import re
import unicodedata
from functools import cache
from pathlib import Path
from string import digits, punctuation, whitespace
from typing import Any, NamedTuple

from puzzlewright.core.locales import ENGLISH, entries, languages, own_words

_NAMED = r"<([a-z]+)\.([a-z-]+)>"
FIGURES = digits + whitespace + punctuation + "×÷−–·√²³½¼¾£€°≤≥"
"""No word is made of these alone."""


def has_words(text: str) -> bool:
    return bool(text.strip(FIGURES))


class Worded(NamedTuple):
    """Words are slow to load and compile, so for a text of figures they are left out."""

    source: str

    def fullmatch(self, text: str) -> re.Match[str] | None:
        return _compiled(self.source, has_words(text)).fullmatch(text)

    def match(self, text: str) -> re.Match[str] | None:
        return _compiled(self.source, has_words(text)).match(text)

    def search(self, text: str) -> re.Match[str] | None:
        return _compiled(self.source, has_words(text)).search(text)

    def split(self, text: str, most: int = 0) -> list[str]:
        return _compiled(self.source, has_words(text)).split(text, most)

    def sub(self, new: str, text: str, most: int = 0) -> str:
        return _compiled(self.source, has_words(text)).sub(new, text, most)


@cache
def pattern(source: str) -> Worded:
    """In `source`, `<headings.answer>` stands for any word of that list, in any language."""
    return Worded(source)


@cache
def _compiled(source: str, with_words: bool) -> re.Pattern[str]:
    whole = re.sub(_NAMED, lambda it: _any_of(it[1], it[2]) if with_words else "(?:(?!))", source)
    return re.compile(whole, re.IGNORECASE)


def unaccented(text: str) -> str:
    if text.isascii():
        return text
    letters = unicodedata.normalize("NFD", text)
    return "".join(char for char in letters if unicodedata.category(char) not in ("Mn", "Cf"))


@cache
def _other_languages() -> dict[str, Any]:
    import tomllib

    return tomllib.loads(Path(__file__).with_name("other_languages.toml").read_text("utf-8"))


@cache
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
