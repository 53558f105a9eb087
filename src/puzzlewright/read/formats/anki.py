"""Anki's "Notes in Plain Text" and "Cards in Plain Text" -> a table."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from puzzlewright.core.patterns import regex
from puzzlewright.core.wording import Phrase
from puzzlewright.read import cards, delimited
from puzzlewright.read.cards import BLANK, Card
from puzzlewright.read.formats import Format, Source
from puzzlewright.read.markup import has_media, words_of
from puzzlewright.read.table import Record, Table, detailed, filled_records, record_of, tidy

_SETTING = regex(
    r'"?#(separator|html|columns|tags|deck|notetype|if matches|(?:guid|notetype|deck|tags) column)'
    r":(.*)\n?",
    re.IGNORECASE,
)
# Anki quotes a field that opens with this sign.
_COMMENT = regex(r"^# .*", re.MULTILINE)
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}
_CLOZE = regex(r"\{\{c([0-9]{1,3}(?:,[0-9]{1,3}){0,9})::")
_CLOZE_SIGN = regex(rf"{_CLOZE.pattern}|\\[{{}}]|::|[{{}}]")
# `日本語[にほんご]`: a reading to set above, which a space before it may mark off.
_RUBY = regex(r" ?([\u3005\u3400-\u9fff][^ \[\]<>]{0,20})\[(?!sound:|\$|/)[^\[\]]{1,40}\]")
_ANSWER_RULE = regex(r"""<hr id=["']?answer["']? ?/?>""", re.IGNORECASE)
_ONLY_ANKI = regex(r"\{\{c[0-9][0-9,]*::|<hr id=\"*answer|\[sound:")
_OPEN_MATHS = regex(r"\\[(\[](?:[^\\]|\\[^()\[\]])*+$")
_SAMPLE, _MOST_BLANKS = 20_000, 30
_LAYOUT = Phrase("layout.anki")


def read(source: Source) -> Table | None:
    settings, start, text = {}, 0, source.text
    while found := _SETTING.match(text, start):
        settings[found[1].lower()], start = found[2], found.end()
    if not settings and not _ONLY_ANKI.search(text, 0, _SAMPLE):
        return None
    separator = _separator(settings.get("separator", ""), text[start : start + _SAMPLE])
    body = "\n" * text.count("\n", 0, start) + _COMMENT.sub("", text[start:])
    notes = filled_records(delimited.records(body, separator))
    front, back = _sides(settings)
    as_html = not settings.get("html", "").lower().startswith("false")
    if not source.by_columns and any(_CLOZE.search(note.cell(front)) for note in notes):
        made = (card for note in notes for card in _cards(note, front, back, as_html))
        return cards.table_of(made, detailed(_LAYOUT, "blanks"))
    names = settings.get("columns")
    return Table(
        [_plain(note, front, back, as_html, source.by_columns) for note in notes],
        _LAYOUT,
        header=record_of(0, names.split(separator)) if names else None,
        used=(front, back),
    )


def _separator(setting: str, sample: str) -> str:
    """A spreadsheet that has saved the file pads the setting with its own separator."""
    named = _SEPARATORS.get(setting.strip(' \t,;"').lower(), setting[:1])
    if named and named != '"' and (named in sample or not sample.strip()):
        return named
    return next((sign for sign in "\t;,|" if sign in sample), "\t")


def _sides(settings: dict[str, str]) -> tuple[int, int]:
    values = (value for name, value in settings.items() if name.endswith(" column"))
    taken = {int(found[0]) - 1 for value in values if (found := re.search("[0-9]{1,4}", value))}
    front, back, *_ = (column for column in range(6) if column not in taken)
    return front, back


def _words(field: str, as_html: bool) -> str:
    field = _RUBY.sub(r"\1", _ANSWER_RULE.split(_filled_in(field))[-1])
    return tidy(words_of(field if as_html else field.replace("&", "&amp;").replace("<", "&lt;")))


def _plain(note: Record, front: int, back: int, as_html: bool, by_columns: bool) -> Record:
    record = Record(note.row, tuple(_words(cell, as_html) for cell in note.cells), note.problems)
    card = _card(note, front, back, as_html)
    if card.unusable and not by_columns:
        return record._replace(problems=cards.table_of([card], _LAYOUT).records[0].problems)
    return record


def _card(note: Record, front: int, back: int, as_html: bool) -> Card:
    question, answer = (_words(note.cell(side), as_html) for side in (front, back))
    sides = ((question, front), (answer, back))
    pictured = any(not words and has_media(note.cell(side)) for words, side in sides)
    return Card(note.row, question, [answer], unusable="picture" * pictured)


def _cards(note: Record, front: int, back: int, as_html: bool) -> Iterator[Card]:
    field = note.cell(front)
    if not _CLOZE.search(field):
        yield _card(note, front, back, as_html)
        return
    numbers = sorted({int(it) for found in _CLOZE.findall(field) for it in found.split(",")})
    if len(numbers) > _MOST_BLANKS or len(field) >= _SAMPLE or len(words_of(field)) > _SAMPLE // 10:
        yield Card(note.row, _words(field, as_html), unusable="long-note")
        return
    for number in numbers:
        question, hidden = _blanked(field, number)
        answer = ", ".join(dict.fromkeys(_words(part, as_html) for part in hidden))
        pictured = not answer and any(map(has_media, hidden))
        yield Card(note.row, _words(question, as_html), [answer], unusable="picture" * pictured)


@dataclass
class _Cloze:
    """An open one. `start` is its place among the pieces so far, and `hint` that of its `::`."""

    start: int
    is_asked: bool
    braces: int = 0
    hint: int | None = None


def _blanked(field: str, number: int) -> tuple[str, list[str]]:
    """The field with one number's blanks open and the others filled in, and what they hide.

    Anki closes a blank at the first `}}`. Here a formula's own braces are matched first, which
    gives what its author meant, unless that leaves a blank open.
    """
    return _read(field, number, True) or _read(field, number, False) or (field, [])


def _read(field: str, number: int, matching: bool) -> tuple[str, list[str]] | None:
    pieces, hidden, opened, end = list[str](), list[str](), list[_Cloze](), 0
    for sign in _CLOZE_SIGN.finditer(field):
        if sign.start() < end:
            continue
        pieces += [field[end : sign.start()], sign[0]]
        end, inner = sign.end(), opened[-1] if opened else None
        if sign[1]:
            opened.append(_Cloze(len(pieces) - 1, number in map(int, sign[1].split(","))))
        elif inner and sign[0] == "::":
            inner.hint = inner.hint or len(pieces) - 1
        elif inner and sign[0] == "}" and not inner.braces and field[end : end + 1] == "}":
            opened.pop()
            text = "".join(pieces[inner.start + 1 : inner.hint or -1])
            hint = "".join(pieces[inner.hint + 1 : -1]) if inner.hint else ""
            del pieces[inner.start :]
            if inner.is_asked and not any(outer.is_asked for outer in opened):
                in_maths = _OPEN_MATHS.search("".join(pieces))
                hidden.append(rf"\({text}\)" if in_maths else text)
                text = r"\square " if in_maths else f"{BLANK} ({hint})" if hint else BLANK
            pieces.append(text)
            end += 1
        elif inner and matching:
            inner.braces = max(0, inner.braces + (sign[0] == "{") - (sign[0] == "}"))
    return None if opened else ("".join(pieces) + field[end:], hidden)


def _filled_in(field: str) -> str:
    return _blanked(field, -1)[0] if "{{c" in field[:_SAMPLE] and len(field) < _SAMPLE else field


FORMAT = Format("text", 10, read)
