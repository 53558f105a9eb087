"""Puzzles -> the plain data that the Typst templates draw."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal, NamedTuple, get_args

import msgspec

from puzzlewright.activities.contract import Side, Version
from puzzlewright.maths.display import pieces
from puzzlewright.maths.notation import Notation
from puzzlewright.print.glyphs import Typeface, choose_fonts, printed_settings, unprintable
from puzzlewright.problems import Refused, error, quoted
from puzzlewright.settings import ListSettings, Settings
from puzzlewright.slips.model import Question

Pages = Literal["all", "pupil", "key"]


class Document(NamedTuple):
    data: dict[str, Any]
    """What `main.typ` is given. A teacher's text is only ever a string in it, never markup."""
    typefaces: Sequence[Typeface]
    questions: Sequence[Question]

    def rows_with(self, text: str) -> list[int]:
        """The rows that a printed text came from."""
        own = [it.row for it in self.questions if text in (it.question, it.answer)]
        return own or [it.row for it in self.questions if any(text == w.text for w in it.wrong)]


def sides_of(pages: Pages) -> tuple[Side, ...]:
    if pages not in get_args(Pages):
        message = f"--pages cannot be {quoted(str(pages))}."
        raise Refused(error("bad-setting", message, "Choose all, pupil or key."))
    return ("pupil", "key") if pages == "all" else (pages,)


def document_of(
    activity: str,
    settings: Settings,
    versions: Sequence[Version[Any, Any]],
    edition: int,
    pages: Pages,
) -> Document:
    """Pupils' pages are given `pupil` alone, so they cannot give the key away."""
    parts = msgspec.to_builtins([_part(it, side) for side in sides_of(pages) for it in versions])
    typed = dict.fromkeys(_strings(parts))
    text = "".join([*typed, *printed_settings(settings, "").values()])
    typefaces, lacking = choose_fonts(text, settings.font)
    if lacking:
        raise Refused(*unprintable(text, settings.font, "The sheet"))
    notation = settings.notation if isinstance(settings, ListSettings) else Notation()
    data = {
        "activity": activity,
        "edition": edition,
        "settings": settings,
        "fonts": [typeface.family for typeface in typefaces],
        "parts": parts,
        "texts": {text: pieces(text, notation) for text in typed},
    }
    return Document(data, typefaces, [question for it in versions for question in it.questions])


def _part(version: Version[Any, Any], side: Side) -> dict[str, Any]:
    part = {"side": side, "code": version.code, "pupil": version.pupil}
    if side == "pupil":
        return part
    rows = [{"question": it.question, "answer": it.answer} for it in version.questions]
    return part | {"key": version.key, "questions": rows}


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _strings(inner)
