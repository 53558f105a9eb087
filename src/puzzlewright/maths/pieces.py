"""Text as it is to be set: plain strings, with maths between them.

Strings hold their final signs and spacing (`6 × 7`, `−3`); only what cannot be written along
one line has a piece of its own. Pieces go to the typesetter as JSON, tagged by `kind`.
"""

from msgspec import Struct


class _Piece(Struct, frozen=True, tag_field="kind", tag=str.lower):
    pass


class Italic(_Piece, frozen=True):
    """An unknown. `l` is given as `ℓ`, which cannot be taken for a 1."""

    text: str


class Stack(_Piece, frozen=True):
    """A fraction, one part over the other."""

    top: "Parts"
    bottom: "Parts"


class Power(_Piece, frozen=True):
    base: "Parts"
    exponent: "Parts"


class Brackets(_Piece, frozen=True):
    """Brackets that grow with what they hold."""

    open: str
    body: "Parts"
    close: str


Parts = tuple["str | Italic | Stack | Power | Brackets", ...]


class Maths(_Piece, frozen=True):
    """One run of maths, set left to right and kept on one line if it can be."""

    body: Parts
    typed: str
    """The same maths along one line, for screen readers."""


Pieces = tuple[str | Maths, ...]
