"""A Tarsia file (.fjsw), whose pairs are MathML -> a table."""

import re
from html import escape
from html.entities import html5

from puzzlewright.core.limits import MOST_ELEMENTS, MOST_ROWS, too_many_rows
from puzzlewright.core.patterns import regex
from puzzlewright.core.problems import note
from puzzlewright.core.wording import Phrase
from puzzlewright.read.documents import without_pictures
from puzzlewright.read.equations import require_few, spans_of, text_of
from puzzlewright.read.formats import Format, Source
from puzzlewright.read.table import Table, filled_records, record_of
from puzzlewright.read.xml_files import naming_damage, root_of, too_long, tree_of

_AMPERSAND = regex(r"&(?:(\w{1,32});|(?!#))")
_TAG = regex(r"""<([\w:-]++)((?:\s++[\w:-]++\s*+=\s*+(?:"[^"<]*+"|'[^'<]*+')){2,}+)""")
_ATTRIBUTE = regex(r"""\s+([\w:-]+)\s*=\s*("[^"]*"|'[^']*')""")
_ENDS = ("Start", "Finish")
_MOST_QUOTED, _MOST_ELEMENTS, _MOST_CHARACTERS = 12, MOST_ROWS * 50, MOST_ROWS * 200


def read(source: Source) -> Table | None:
    if root_of(source.text) != "eqnpairs":
        return None
    with naming_damage():
        root = tree_of(_mended(source.text), _MOST_ELEMENTS)
        pairs = [pair.findall("math")[:2] for pair in root.iter("eqnpair")]
        if sum(any(map(len, pair)) for pair in pairs) > MOST_ROWS + 1:
            raise too_many_rows()
        if sum(len(text.strip()) for text in root.itertext()) > _MOST_CHARACTERS:
            raise too_long()
        spans = [[list(spans_of(math)) for math in pair] for pair in pairs]
    require_few(span for pair in spans for side in pair for span in side)
    sides = [list(map(text_of, pair)) for pair in spans]
    records = filled_records(record_of(row, it) for row, it in enumerate(sides, 1) if len(it) > 1)
    rim = [text for it in sides if len(it) == 1 and (text := it[0].strip())]
    notes = [note("passed-over.rim", texts=rim[:_MOST_QUOTED])] if rim else []
    if records and records[-1].cells == _ENDS:
        records.pop()
        notes.append(note("passed-over.ends"))
    table = Table(records, Phrase("layout.tarsia"), problems=tuple(notes), ready=True)
    return without_pictures(table)


def _mended(text: str) -> str:
    """Tarsia uses HTML's entities without declaring them, and may give an attribute twice."""
    if text.count("&") + text.count("=") > MOST_ELEMENTS:
        raise too_long()
    return _TAG.sub(_once_each, _AMPERSAND.sub(_character, text))


def _character(found: re.Match[str]) -> str:
    return escape(html5.get(f"{found[1]};", found[0]))


def _once_each(tag: re.Match[str]) -> str:
    attributes = dict(_ATTRIBUTE.findall(tag[2]))
    return f"<{tag[1]}" + "".join(f" {name}={value}" for name, value in attributes.items())


FORMAT = Format("markup", 10, read)
