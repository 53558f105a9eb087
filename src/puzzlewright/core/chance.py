"""A sheet's code -> a stream of random choices that is the same on every machine.

Python promises only `random.random()` across versions, so the stream is SHA-256 over a counter.
"""

import hashlib
import struct
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

from puzzlewright.core.problems import Refused, error

T = TypeVar("T")

# No vowels, so no words; none of 0 1 2 5 8 B G L S U V Z, which a photocopier confuses.
CODE_LETTERS = "34679CDFHJKMNPQRTWX"
LONGEST_CODE = 40


class Chance:
    """Random choices decided by a code and by what they are for."""

    def __init__(self, *seed: str | int) -> None:
        self._seed = seed
        self._prefix = "\x1f".join(map(str, seed)).encode() + b"\x1e"
        self._blocks = 0
        self._words: list[int] = []

    def fork(self, *purpose: str | int) -> "Chance":
        """A separate stream, which does not depend on how much of this one has been used."""
        return Chance(*self._seed, *purpose)

    def below(self, bound: int) -> int:
        """A whole number from 0 up to `bound`, which is not included."""
        if not self._words:
            block = hashlib.sha256(self._prefix + self._blocks.to_bytes(8, "big")).digest()
            self._words = list(struct.unpack(">4Q", block))
            self._blocks += 1
        return self._words.pop() * bound >> 64

    def between(self, least: int, most: int) -> int:
        return least + self.below(most - least + 1)

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        result = list(items)
        for last in range(len(result) - 1, 0, -1):
            other = self.below(last + 1)
            result[last], result[other] = result[other], result[last]
        return result


def codes_from(code: str) -> Iterator[str]:
    """This code, then others. Each is decided by the one before."""
    while True:
        yield code
        chance = Chance(code, "next")
        code = "".join(chance.choice(CODE_LETTERS) for _ in range(6))


def read_code(typed: str | None) -> str:
    """The code as it prints and seeds, whatever its case and outer spaces; or a new one."""
    if typed is None:
        import secrets

        return "".join(secrets.choice(CODE_LETTERS) for _ in range(6))
    code = unicodedata.normalize("NFC", " ".join(str(typed).split()).casefold().upper())
    if not 0 < len(code) <= LONGEST_CODE or not code.isprintable():
        raise Refused(error("bad-setting.code", typed=code, most=LONGEST_CODE))
    return code
