"""A cell's text -> the diagrams that are typed in it, and the text between them."""

from collections.abc import Iterator
from functools import cache, lru_cache
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from typing import NamedTuple

from puzzlewright.cells.diagrams.diagram import BadValues, Diagram
from puzzlewright.core.locales import ENGLISH, words_of
from puzzlewright.core.notation import Notation
from puzzlewright.core.patterns import regex
from puzzlewright.core.wording import Phrase

_TYPED = regex(r"`[^`]+`|(?<![\\!])\[ *([A-Za-z-]+)(?: +([^][]*))?\]")


class Typed(NamedTuple):
    text: str
    name: str
    diagram: Diagram | BadValues


@cache
def names() -> tuple[str, ...]:
    return tuple(sorted(it.name for it in iter_modules([str(Path(__file__).parent / "kinds")])))


@lru_cache(maxsize=4096)
def split(text: str, notation: Notation) -> tuple[str | Typed, ...]:
    """Only a known name makes a diagram, and not between backticks."""
    found: list[str | Typed] = []
    done = 0
    for match in _TYPED.finditer(text) if "[" in text else ():
        if (name := (match[1] or "").lower().replace("l-shape", "lshape")) in names():
            diagram = _read(name, (match[2] or "").strip(), notation)
            found += [text[done : match.start()], Typed(match[0], name, diagram)]
            done = match.end()
    return tuple(filter(None, [*found, text[done:]]))


def _read(name: str, values: str, notation: Notation) -> Diagram | BadValues:
    try:
        diagram: Diagram = import_module(f"{__package__}.kinds.{name}").read(values, notation)
    except BadValues as fault:
        return fault
    return diagram


def faulty(text: str, notation: Notation) -> Iterator[tuple[Typed, BadValues]]:
    for it in split(text, notation):
        if isinstance(it, Typed) and isinstance(it.diagram, BadValues):
            yield it, it.diagram


def valued(text: str, notation: Notation) -> str:
    """With each diagram that has a value replaced by it: `[dots 5] + 3` is `5 + 3`."""
    return "".join(it if isinstance(it, str) else _value(it) for it in split(text, notation))


def _value(typed: Typed) -> str:
    fact = typed.diagram.fact() if isinstance(typed.diagram, Diagram) else None
    return (fact and fact.value) or typed.text


def cause_of(name: str, fault: BadValues) -> Phrase | str:
    return Phrase(f"undrawn.{name}.{fault.cause}", fault.values) if fault.cause else ""


def examples_of(name: str) -> list[str]:
    """One for each way of typing it."""
    forms = words_of(f"diagrams/{name}", ENGLISH)["forms"]
    return [
        it["typed"].format(**{on["name"]: on["example"] for on in it["fields"]}) for it in forms
    ]
