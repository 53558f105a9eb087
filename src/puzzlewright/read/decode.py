"""A file's bytes -> its text, or a refusal if it holds none."""

import codecs
import re

from puzzlewright.core.patterns import regex
from puzzlewright.core.problems import Problem, Refused
from puzzlewright.core.sentences import error, note
from puzzlewright.core.wording import quoted
from puzzlewright.read import legacy

# UTF-32 comes first because its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_SIGNATURES = {
    _ZIP: "a spreadsheet, a document or a zip file",
    _OLD_OFFICE: "a spreadsheet or a document",
    b"%PDF-": "a PDF",
    b"{\\rtf": "a rich text document",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"GIF89a": "a picture",
}
_FOREIGN_WORD = regex(r"[^\s,;|]{0,30}[^\x00-\x7f][^\s,;|]{0,30}")
WORKBOOK = (_ZIP, _OLD_OFFICE)
"""How a spreadsheet file begins."""
_SAMPLE = 4096
_CONTROLS = regex(r"[\x00-\x08\x0e-\x1f]")


def decode(data: bytes, name: str) -> tuple[str, list[Problem]]:
    """Bytes that make no character become U+FFFD, which is reported with its row."""
    for signature, what in _SIGNATURES.items():
        if data.startswith(signature):
            raise not_text(name, what)
    text, problems = _as_text(data)
    sample = text[:_SAMPLE]
    if len(_CONTROLS.findall(sample)) > max(4, len(sample) // 20):
        raise not_text(name, "some other kind of file")
    # Old Windows tools close a file with Ctrl-Z.
    return text.removesuffix("\x1a"), problems


def _as_text(data: bytes) -> tuple[str, list[Problem]]:
    if wide := _wide_encoding(data):
        return data.decode(wide, "replace"), []
    text = data.decode("utf-8-sig", "replace")
    broken = text.count("\ufffd") - data.count("\ufffd".encode())
    sound = len(text) - len(text.encode("ascii", "ignore")) - broken
    # Other encodings hardly ever pass as UTF-8, so a file that mostly does is damaged UTF-8.
    if broken <= sound or data.startswith(codecs.BOM_UTF8):
        return text, []
    encoding = legacy.encoding_of(data)
    text = data.decode(encoding, "replace")
    found = _FOREIGN_WORD.search(text, max(0, _first_foreign(text) - 30))
    example = found[0] if found else text[:30]
    return text, [
        note(
            "encoding",
            f"The file was read as {legacy.NAMES[encoding]}, giving {quoted(example)}.",
            'If that looks wrong, save it again as "CSV UTF-8".',
        )
    ]


def _first_foreign(text: str) -> int:
    found = re.search(r"[^\x00-\x7f]", text)
    return found.start() if found else 0


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows by the zero half of each space, digit and Latin letter.
    sample = data[:_SAMPLE]
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if max(even, odd) > max(2, len(sample) // 16, 8 * min(even, odd)):
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def not_text(name: str, what: str) -> Refused:
    return Refused(
        error(
            "not-text",
            f"{quoted(name)} is not plain text: it looks like {what}.",
            'Save the list as "CSV UTF-8" or as plain text, and use that file.',
        )
    )
