"""What marking says of one row."""

from typing import NamedTuple


class Mark(NamedTuple):
    right: bool
    value: str
    """The right value, written the way that the answer is. Without one, nothing is refused."""
    unfinished: str | None = None
    """For a right answer with work left to do: the finished form, or a description of it."""
