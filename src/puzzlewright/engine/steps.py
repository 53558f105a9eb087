"""Long work that pauses between its steps, so that a caller can show progress or give it up."""

from collections.abc import Callable, Generator
from typing import NamedTuple, TypeVar

T = TypeVar("T")


class Progress(NamedTuple):
    done: int
    total: int


Steps = Generator[Progress, None, T]


def finished(steps: Steps[T], progress: Callable[[], None] = lambda: None) -> T:
    while True:
        try:
            next(steps)
        except StopIteration as end:
            result: T = end.value
            return result
        progress()
