"""Puzzles -> the plain data that the Typst templates draw."""

from collections.abc import Mapping, Sequence
from string import ascii_uppercase
from typing import Any, Literal, NamedTuple, get_args

import msgspec

from puzzlewright.activities.contract import Side, Version, strings_in
from puzzlewright.cells.layout import pieces
from puzzlewright.check.model import Question
from puzzlewright.core.problems import Refused
from puzzlewright.core.sentences import error
from puzzlewright.core.settings import Settings
from puzzlewright.core.wording import quoted
from puzzlewright.export.typst.glyphs import Typeface, choose_fonts, printed_settings, unprintable

Pages = Literal["all", "pupil", "key"]


class Section(NamedTuple):
    activity: str
    settings: Settings
    versions: Sequence[Version[Any, Any]]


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
    sections: Sequence[Section],
    edition: int,
    pages: Pages,
    left_out: Mapping[str, str] | None = None,
) -> Document:
    """Pupils' pages come first. `left_out`, with its reasons, asks for a page of contents."""
    look = sections[0].settings
    parts = [it for side in sides_of(pages) for each in sections for it in _parts(each, side)]
    parts = msgspec.to_builtins(parts)
    typed = dict.fromkeys(strings_in([_contents(part) for part in parts]))
    codes = "".join(version.code for each in sections for version in each.versions)
    reasons = {name: _printable(why, look.font) for name, why in (left_out or {}).items()}
    text = "".join([*typed, *printed_settings(look, codes).values(), *reasons.values()])
    typefaces, lacking = choose_fonts(text, look.font)
    if lacking:
        raise Refused(*unprintable(text, look.font, "The sheet"))
    data = {
        "edition": edition,
        "look": look,
        "settings": {section.activity: section.settings for section in sections},
        "fonts": [typeface.family for typeface in typefaces],
        "left-out": None if left_out is None else reasons,
        "parts": parts,
        "texts": {text: pieces(text, look.notation) for text in typed},
    }
    questions = [it for each in sections for version in each.versions for it in version.questions]
    return Document(data, typefaces, questions)


def _contents(part: dict[str, Any]) -> list[object]:
    inner = [_contents(version) for version in part.get("versions", ())]
    return [part.get("pupil"), part.get("key"), part.get("questions"), inner]


def _printable(text: str, font: str) -> str:
    lacking = choose_fonts(text, font).lacking
    return "".join("?" if char in lacking else char for char in text)


def _parts(section: Section, side: Side) -> list[dict[str, Any]]:
    """Pupils' pages are given `pupil` alone, so they cannot give the key away."""
    parts = []
    for index, version in enumerate(section.versions):
        mark = _set_mark(index) if len(section.versions) > 1 else None
        part = {"activity": section.activity, "side": side, "code": version.code, "mark": mark}
        rows = [{"question": it.question, "answer": it.answer} for it in version.questions]
        key = {"key": version.key, "questions": rows} if side == "key" else {}
        parts.append({**part, "pupil": version.pupil, **key})
    if side == "key" and len(parts) > 1:
        whole = {"activity": section.activity, "side": side, "code": None, "mark": None}
        return [{**whole, "versions": parts}]
    return parts


def _set_mark(index: int) -> str:
    """A to Z, then AA on. Letters that read the same, or as another, upside down are left out."""
    letters = [letter for letter in ascii_uppercase if letter not in "IMNOSWZ"]
    lap, place = divmod(index, len(letters))
    return (letters[lap - 1] if lap else "") + letters[place]
