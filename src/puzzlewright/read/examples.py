"""An example's name -> the text of a list or a story that ships in the package."""

from pathlib import Path
from typing import Literal

from puzzlewright.core.problems import Refused, error

EXAMPLE = "example:"
_FOLDER = Path(__file__).parent / "example_files"
Shelf = Literal["lists", "stories"]


def example_names(shelf: Shelf = "lists") -> list[str]:
    return sorted(path.stem for path in (_FOLDER / shelf).glob("*.txt"))


def example_text(name: str, shelf: Shelf = "lists") -> str:
    names = example_names(shelf)
    if name.lower() not in names:
        known = [EXAMPLE + it for it in names]
        raise Refused(error(f"unknown-example.{shelf}", name=name, known=known))
    return (_FOLDER / shelf / f"{name.lower()}.txt").read_text(encoding="utf-8")
