"""The user's region -> the paper in their printer."""

import os
import re
import sys
from typing import Literal

_LETTER_REGIONS = frozenset(
    {"BZ", "CA", "CL", "CO", "CR", "DO", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"}
)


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
