"""The user's region -> their printer's paper, and the money and spelling of their questions."""

import os
import re
import sys
from typing import Literal, NamedTuple

from puzzlewright.core.locales import words_of

Region = Literal["uk", "us", "euro", "dollar"]
_LETTER_REGIONS = frozenset(
    {"BZ", "CA", "CL", "CO", "CR", "DO", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"}
)
_COUNTRIES: dict[Region, str] = {
    "uk": "GB",
    "us": "US",
    "euro": "AT BE DE ES FR IE LU MT PT",
    "dollar": "AR AU CA CL CO DO EC MX NZ PR SG SV UY",
}


class Money(NamedTuple):
    sign: str
    small: str
    """The sign of a hundredth."""
    coins: tuple[int, ...]
    """In hundredths."""


_COINS = (1, 2, 5, 10, 20, 50, 100, 200)
MONEY: dict[Region, Money] = {
    "uk": Money("£", "p", _COINS),
    "us": Money("$", "¢", (1, 5, 10, 25, 100)),
    "euro": Money("€", "c", _COINS),
    "dollar": Money("$", "c", _COINS[2:]),
}


def usual_region(language: str, locale: str | None = None) -> Region:
    """The locale's, if it speaks the language, and otherwise the language's own."""
    own = re.match(
        rf"{re.escape(language)}[-_]([A-Z]{{2}})\b", _own_locale() if locale is None else locale
    )
    home: Region = words_of("topics", language)["region"]
    return next((it for it, codes in _COUNTRIES.items() if own and own[1] in codes.split()), home)


def usual_paper(locale: str | None = None) -> Literal["a4", "letter"]:
    """For a locale such as `en_US.UTF-8` or `es-MX`; by default, this computer's."""
    region = re.search(r"[-_]([A-Z]{2})\b", _own_locale() if locale is None else locale)
    return "letter" if region and region[1] in _LETTER_REGIONS else "a4"


def _own_locale() -> str:
    name = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_PAPER", "LANG"))), "")
    if sys.platform == "win32" and not name:
        import ctypes

        buffer = ctypes.create_unicode_buffer(85)
        ctypes.windll.kernel32.GetUserDefaultLocaleName(buffer, len(buffer))
        name = buffer.value
    return name
