"""How one list writes its numbers, and how strictly its answers are told apart."""

from typing import Literal, NamedTuple

DecimalMark = Literal["point", "comma"]


class Notation(NamedTuple):
    decimal: DecimalMark = "point"
    exact: bool = False
    """Whether answers that are written differently count as different, whatever their value."""
