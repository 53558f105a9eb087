"""A puzzle -> plain text, in which a form feed starts each further sheet."""

from itertools import product

from puzzlewright.activities.registry import find_activity
from puzzlewright.core.locales import words_of
from puzzlewright.export.document import Document


def write(document: Document, extension: str) -> list[bytes]:
    ((name, settings, versions),) = document.sections
    as_text, sheets = find_activity(name).text, []
    assert as_text
    words = words_of("sheet", settings.language) | words_of(f"activities/{name}", settings.language)
    for side, version in product(document.sides, versions):
        title = (settings.title or words["title"]) + (f" ({words['key']})" if side == "key" else "")
        footer = f"{words['code']} {version.code} · {words['edition']} {document.edition}"
        sheets.append(f"{title}\n\n{as_text(version, settings, side)}\n\n{footer}\n")
    return ["\f\n".join(sheets).encode()]
