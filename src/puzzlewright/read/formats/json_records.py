"""JSON records, whose keys are headings -> a table."""

import re
from collections.abc import Iterator
from typing import Any

from puzzlewright.core.limits import MOST_ELEMENTS, MOST_ROWS, too_many_rows
from puzzlewright.core.patterns import regex
from puzzlewright.core.problems import Refused, error, warning
from puzzlewright.core.wording import Phrase
from puzzlewright.read import headings
from puzzlewright.read.formats import Format, Source, recognised
from puzzlewright.read.table import Record, Table, filled_records, record_of
from puzzlewright.read.words import pattern, truth
from puzzlewright.read.xml_files import damaged, too_long

_OPENS = regex(r"\s*+[\[{]")
_SURELY = regex(r'\s*+(?:(?:\[\s*+)?\{\s*+"[^"\n]*+"\s*+:|\[\s*+\[\s*+"|[\[{] *+\r?\n)')
_BETWEEN = regex(r"\s*")
_SAVED = regex(r'\A\W{0,4}\s*+\{\s*+"format"\s*+:\s*+[0-9]+\s*+[,}]')
_DEEPEST, _MOST_KEYS, _MOST_NAMED = 4, 100, 12


def is_saved_puzzle(text: str) -> bool:
    """Even one that is damaged, or whose keys an editor has sorted."""
    keys = all(f'"{key}"' in text for key in ("format", "edition", "activity", "versions"))
    return bool(_SAVED.match(text)) or (keys and text.lstrip("\ufeff \t\r\n").startswith("{"))


def read(source: Source) -> Table | None:
    text = source.text.lstrip("\ufeff")
    if not _OPENS.match(text) or (values := _decoded(text, source.name)) is None:
        return None
    if is_saved_puzzle(text):
        raise Refused(error("unknown-format.saved"))
    lists = list(_lists(values[0] if len(values) == 1 else values, _DEEPEST))
    if not (items := max(lists, key=len, default=None)):
        if values == [[]]:
            return Table([], Phrase("layout.json-records"))
        raise Refused(error("unknown-format.json"))
    if len(items) > MOST_ROWS + isinstance(items[0], list):
        raise too_many_rows()
    if isinstance(items[0], list):
        rows = (record_of(row, map(_text, it)) for row, it in enumerate(items, 1))
        table = Table(filled_records(rows), Phrase("layout.json-rows"))
        return recognised("cells", source._replace(table=table)) or table
    return _from_records(items, source)


def _decoded(text: str, name: str) -> list[Any] | None:
    """One value, or one on each line. Numbers stay as they are spelt, so that 2.50 keeps its 0."""
    import json

    is_sure = _SURELY.match(text) or name.lower().endswith((".json", ".jsonl"))
    if sum(map(text.count, "[{,")) > MOST_ELEMENTS:
        if is_sure:
            raise too_long()
        return None
    decoder = json.JSONDecoder(parse_float=str, parse_int=str, parse_constant=str, strict=False)
    values: list[Any] = []
    place = len(text) - len(text.lstrip())
    try:
        while place < len(text):
            if values and (text[place] != "{" or len(values) > MOST_ROWS):
                # `[1, 2] | a list` is a typed row.
                if not is_sure or text[place] in "|=":
                    return None
                if len(values) > MOST_ROWS:
                    raise too_many_rows()
                raise json.JSONDecodeError("", text, place)
            value, end = decoder.raw_decode(text, place)
            values.append(value)
            place = next(_BETWEEN.finditer(text, end)).end()
            if "\t" in text[end:place] and place < len(text) and "\n" not in text[end:place]:
                return None
    except json.JSONDecodeError as fault:
        if is_sure:
            raise damaged("bad-json", line=fault.lineno) from None
        return None
    except RecursionError:
        raise damaged("too-deep") from None
    return values


def _lists(value: Any, depth: int) -> Iterator[list[Any]]:
    """Lists of records or of rows. Decks that each hold such a list are taken together."""
    if not depth or not isinstance(value, dict | list):
        return
    if isinstance(value, dict):
        is_record = headings.is_header(list(map(_heading, list(value)[:_MOST_KEYS])))
        inner = list(value.values())
        if is_record or (len(inner) > 1 and all(_is_a_card(it) for it in inner)):
            yield [value] if is_record else inner
        else:
            yield from (found for it in inner for found in _lists(it, depth - 1))
    elif value and all(isinstance(it, dict) for it in value):
        are_decks = len(value) <= MOST_ROWS and not _is_a_card(value[0])
        within = (_lists(it, depth - 1) for it in value if are_decks)
        decks = [max(it, key=len, default=[]) for it in within]
        together = [it for deck in decks if deck and _is_a_card(deck[0]) for it in deck]
        yield together or value
    elif value and all(isinstance(it, list) and all(map(_is_plain, it)) for it in value):
        yield value


def _is_a_card(value: Any) -> bool:
    return isinstance(value, dict) and headings.is_any_header(list(_fields(value)))


def _is_plain(value: Any) -> bool:
    return not isinstance(value, dict | list)


def _text(value: Any) -> str:
    return truth(value) if isinstance(value, bool) else value if isinstance(value, str) else ""


def _heading(key: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", key[:100])


def _fields(record: dict[str, Any]) -> dict[str, str]:
    """A list becomes numbered columns: `options` gives `option 1` and `option 2`."""
    fields = {}
    for key, value in list(record.items())[:_MOST_KEYS]:
        name = _heading(key)
        if isinstance(value, dict) and "text" in value:
            value = value["text"]
        if _is_plain(value):
            fields[name] = _text(value)
            continue
        items = list(value.values() if isinstance(value, dict) else value)[:8]
        for place, item in enumerate(items, 1):
            if isinstance(item, dict):
                flags = (_heading(it) for it, on in item.items() if on is True)
                if any(map(pattern("(is )?<layouts.right>").fullmatch, flags)):
                    fields.setdefault("correct option", chr(ord("A") + place - 1))
                item = next((it for key, it in item.items() if key != "id" and _text(it)), "")
            fields[f"{name.removesuffix('s')} {place}"] = _text(item)
    return fields


def _from_records(items: list[dict[str, Any]], source: Source) -> Table:
    fields = list(map(_fields, items))
    keys = list(dict.fromkeys(key for it in fields for key in it))[:_MOST_KEYS]
    names = [pattern(" index$").sub("", key) for key in keys]
    if not (headings.is_any_header(names) or headings.coded_columns(names) or source.by_columns):
        if not keys:
            raise Refused(error("unknown-format.json"))
        raise Refused(error("unknown-format.json-keys", keys=keys[:_MOST_NAMED]))
    header = Record(0, tuple(names))
    rows = [[it.get(key, "") for key in keys] for it in fields]
    is_unsure = headings.is_quiz_header(names) and not source.by_columns and _lettered(names, rows)
    records = filled_records(record_of(row, cells) for row, cells in enumerate(rows, 1))
    table = Table(
        records,
        Phrase("layout.json-records"),
        problems=(warning("two-readings.counting"),) * is_unsure,
    )
    headed = source._replace(table=table._replace(records=[header, *records]), headed=True)
    quiz = None if source.by_columns else recognised("cells", headed)
    return quiz or table._replace(header=header)


def _lettered(names: list[str], rows: list[list[str]]) -> bool:
    """Keys that count the options become letters. True if they could count from 0 or from 1."""
    options = headings.option_columns(names)
    for column in headings.key_columns(names)[:1]:
        keys = [row[column] for row in rows]
        are_texts = all(row[column] in [row[it] for it in options] for row in rows)
        if are_texts or not all(re.fullmatch("[0-8]", key) for key in keys):
            return False
        counts = [str(sum(bool(row[it]) for it in options)) for row in rows]
        first = int("0" not in keys and any(map(str.__eq__, keys, counts)))
        for row in rows:
            row[column] = chr(ord("A") + int(row[column]) - first)
        return "0" not in keys and not first
    return False


FORMAT = Format("markup", 30, read)
