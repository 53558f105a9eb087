"""How one list writes its numbers, and how strictly its answers are told apart."""

from typing import Literal, NamedTuple

from puzzlewright.core.locales import ENGLISH

DecimalMark = Literal["point", "comma"]


class Notation(NamedTuple):
    decimal: DecimalMark = "point"
    exact: bool = False
    """Whether answers that are written differently count as different, whatever their value."""
    language: str = ENGLISH

    @property
    def with_other_mark(self) -> "Notation":
        return self._replace(decimal="comma" if self.decimal == "point" else "point")

    @property
    def languages(self) -> tuple[str, ...]:
        """Those in which numbers, times and sound-alikes are known."""
        return tuple(dict.fromkeys((self.language, ENGLISH)))
