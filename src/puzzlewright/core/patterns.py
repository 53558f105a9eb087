"""Regular expressions that are compiled when they are first used.

A list needs few of the two hundred, and compiling them all would take a tenth of a second.
"""

import re
from typing import Any, cast


class _Waiting:
    def __init__(self, source: str, flags: int) -> None:
        self._recipe = (source, flags)

    def __getattr__(self, name: str) -> Any:
        found = getattr(re.compile(*self._recipe), name)
        setattr(self, name, found)
        return found


def regex(source: str, flags: int = 0) -> re.Pattern[str]:
    """Use its own methods: the functions of `re` will not take it."""
    return cast("re.Pattern[str]", _Waiting(source, flags))
