"""A document -> the plain data that the Typst templates draw."""

from typing import Any

import msgspec

from puzzlewright.activities.contract import Side, strings_in
from puzzlewright.activities.registry import find_activity
from puzzlewright.cells.cell import pieces
from puzzlewright.core.letters import own_capitals
from puzzlewright.core.locales import ENGLISH, words_of
from puzzlewright.core.problems import Refused, error
from puzzlewright.core.settings import LANGUAGES
from puzzlewright.core.wording import Fix
from puzzlewright.export.document import Document, Section
from puzzlewright.export.typst.glyphs import Fonts, choose_fonts, printed_settings, unprintable


def data_of(document: Document) -> tuple[dict[str, Any], Fonts]:
    """What `main.typ` is given, and its fonts. A teacher's text is a string in it, never markup."""
    sections, shared = document.sections, document.cover or document.sections[0].settings
    parts = [it for side in document.sides for each in sections for it in _parts(each, side)]
    parts = msgspec.to_builtins(parts)
    typed = dict.fromkeys(strings_in([_contents(part) for part in parts]))
    codes = "".join(version.code for each in sections for version in each.versions)
    reasons = {it: _printable(why, shared.font) for it, why in (document.left_out or {}).items()}
    settings = {section.activity: section.settings for section in sections}
    activities = [f"activities/{name}" for name in (*settings, *reasons)]
    words = {it: words_of(it, shared.language) for it in ("sheet", "slips", *activities)}
    if shared.is_serial:
        remark = words[activities[0]]["key-remark"]
        words["sheet"] |= {"set": words["sheet"]["part"], "compact": remark}
    printed = [printed_settings(it, codes) for it in (shared, *settings.values())]
    text = "".join([*typed, *strings_in([printed, reasons, words])])
    fonts, lacking = choose_fonts(text, shared.font, shared.typeface)
    if set(lacking) & set("".join(strings_in(words))):
        name = LANGUAGES[shared.language]
        raise Refused(error("no-font.language", fixes=[Fix("language", ENGLISH)], language=name))
    if lacking:
        raise Refused(*unprintable(text, shared.font, "sheet"))
    return {
        "edition": document.edition,
        "sheet-settings": shared,
        "settings": settings,
        "words": words,
        "direction": words_of("language", shared.language)["direction"],
        "capitals": own_capitals(shared.language),
        "fonts": list(dict(fonts)),
        "left-out": None if document.left_out is None else reasons,
        "is-class-set": any(part["mark"] for part in parts),
        "parts": parts,
        "texts": {text: pieces(text, shared.notation) for text in typed},
    }, fonts


def _contents(part: dict[str, Any]) -> list[object]:
    inner = [_contents(version) for version in part.get("versions", ())]
    return [part.get("pupil"), part.get("key"), part.get("questions"), inner]


def _printable(text: str, font: str) -> str:
    _, lacking = choose_fonts(text, font)
    return "".join("?" if char in lacking else char for char in text)


def _parts(section: Section, side: Side) -> list[dict[str, Any]]:
    """Pupils' pages are given `pupil` alone, so they cannot give the key away."""
    parts, arranged = [], find_activity(section.activity).arranged
    for index, version in enumerate(section.versions):
        mark = section.mark(index, side)
        part = {"activity": section.activity, "side": side, "code": version.code, "mark": mark}
        rows = [{"question": it.question, "answer": it.answer} for it in version.questions]
        key = {"key": version.key, "questions": rows} if side == "key" else {}
        parts.append({**part, "pupil": arranged(version), **key})
    if side == "key" and len(parts) > 1 and not section.is_one_of_each_level:
        whole = {"activity": section.activity, "side": side, "code": None, "mark": None}
        return [{**whole, "versions": parts}]
    return parts
