"""An example's name -> the text of a list that ships in the package."""

from pathlib import Path

from puzzlewright.problems import Refused, error, listed, quoted

_FOLDER = Path(__file__).parent.parent / "examples"


def example_names() -> list[str]:
    return sorted(path.stem for path in _FOLDER.glob("*.txt"))


def example_text(name: str) -> str:
    names = example_names()
    if name.lower() not in names:
        hint = f"Use {listed((f'example:{known}' for known in names), 'or')}."
        raise Refused(error("unknown-example", f"There is no example called {quoted(name)}.", hint))
    return (_FOLDER / f"{name.lower()}.txt").read_text(encoding="utf-8")
