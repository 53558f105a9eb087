"""Every language's reading.toml -> patterns that know the words of them all."""

import re
from functools import cache

from puzzlewright.core.locales import ENGLISH, languages, own_words

_NAMED = r"<([a-z]+)\.([a-z-]+)>"


@cache
def pattern(source: str) -> re.Pattern[str]:
    """In `source`, `<headings.answer>` stands for any word of that list, in any language."""
    return re.compile(re.sub(_NAMED, lambda it: _any_of(it[1], it[2]), source), re.IGNORECASE)


def _any_of(table: str, key: str) -> str:
    lists = (own_words("reading", code).get(table, {}).get(key, ()) for code in languages())
    return f"(?:{'|'.join(dict.fromkeys(word for words in lists for word in words))})"


@cache
def language_names() -> dict[str, str]:
    """The code of the language that each name stands for."""
    tables = (own_words("reading", code).get("languages", {}) for code in languages())
    return {name: code for table in tables for code, names in table.items() for name in names}


def truth(value: bool) -> str:
    """A list does not say what language it is in, so what reading writes is in English."""
    return str(own_words("reading", ENGLISH)["written"]["true" if value else "false"])


def month(number: int) -> str:
    return str(own_words("reading", ENGLISH)["cells"]["months"][number - 1])
