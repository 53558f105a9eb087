"""A file's bytes -> its text, or a refusal if it holds none.

This is the one piece of plumbing that is not left to a library. A short list gives a detector
little to go on: of 18 in old encodings, the best single call tried (chardet) read 16, and took
`6 × 7` for Greek. This reads all 18, by letting Windows-1252 stand unless its words look wrong.
"""

import codecs
import re
import unicodedata

from puzzlewright.core.patterns import regex
from puzzlewright.core.problems import Problem, Refused, error, note
from puzzlewright.core.wording import Phrase

# UTF-32 comes first because its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SIGNATURES = {
    b"PK\x03\x04": "zip",
    b"\xd0\xcf\x11\xe0": "office",
    b"%PDF-": "pdf",
    b"{\\rtf": "rich-text",
    **dict.fromkeys((b"\x89PNG", b"\xff\xd8\xff", b"GIF89a"), "picture"),
}
_FOREIGN_WORD = regex(r"[^\s,;|]{0,30}[^\x00-\x7f][^\s,;|]{0,30}")
_SAMPLE = 4096
_CONTROLS = regex(r"[\x00-\x08\x0e-\x1f]")
_NAMES = {
    "cp1252": "Western European (Windows-1252)",
    "cp1250": "Central European (Windows-1250)",
    "cp1251": "Cyrillic (Windows-1251)",
    "cp1253": "Greek (Windows-1253)",
    "cp1254": "Turkish (Windows-1254)",
    "cp1255": "Hebrew (Windows-1255)",
    "cp1256": "Arabic (Windows-1256)",
    "cp1257": "Baltic (Windows-1257)",
    "mac_roman": "Western European (Mac)",
    "cp850": "Western European (DOS)",
    "cp932": "Japanese (Shift JIS)",
    "cp949": "Korean (Windows-949)",
    "gb18030": "Chinese (GB 18030)",
    "cp950": "Chinese (Big5)",
}
_WESTERN = ("àâæçéèêëîïôœùûü", "äöüß", "áéíóúüñ", "áàâãçéêíóôõú", "àèéìòù", "åäöé", "æøåé")
_ALPHABETS = {
    "cp1250": ("áčďéěíňóřšťúůýž", "ąćęłńóśźż", "áéíóöőúüű", "áäčďéíĺľňóôŕšťúýž", "čćđšž", "ăâîşţ"),
    "cp1254": ("âçğıîöşüİ",),
    "cp1257": ("ąčęėįšųūž", "āčēģīķļņšūž", "äõöüšž"),
}
_SIGNS = str.maketrans("", "", "×÷±°£€¢§·–—‘’“”„«»…•´©®™\xa0")
_WORD = regex(r"[A-Za-z\x80-\U0010ffff]+")
_LATIN = regex(r"[A-Za-zÀ-ɏ]")
_WORDS_SAMPLED = 16_384


def decode(data: bytes, name: str) -> tuple[str, list[Problem]]:
    """Bytes that make no character become U+FFFD, which is reported with its row."""
    for signature, what in _SIGNATURES.items():
        if data.startswith(signature):
            raise _not_text(name, what)
    text, problems = _as_text(data)
    sample = text[:_SAMPLE]
    if len(_CONTROLS.findall(sample)) > max(4, len(sample) // 20):
        raise _not_text(name, "other")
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
    encoding = _old_encoding(data)
    text = data.decode(encoding, "replace")
    found = _FOREIGN_WORD.search(text, max(0, _first_foreign(text) - 30))
    example = found[0] if found else text[:30]
    return text, [note("encoding", encoding=_NAMES[encoding], example=example)]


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


def _not_text(name: str, what: str) -> Refused:
    return Refused(error("not-text", name=name, what=Phrase(f"not-text.{what}")))


def _old_encoding(data: bytes) -> str:
    lines = (line for line in data.splitlines()[:2000] if not line.isascii())
    sample = b"\n".join(line[: _WORDS_SAMPLED // 2] for line in lines)
    sample = (
        sample[: sample.rfind(b"\n", 0, _WORDS_SAMPLED)] if len(sample) > _WORDS_SAMPLED else sample
    )
    odd = _odd_share(sample, "cp1252")
    if odd <= 0.1:
        return "cp1252"
    from charset_normalizer import from_bytes

    matches = from_bytes(sample, cp_isolation=list(_NAMES), threshold=0.5, enable_fallback=False)
    likeliest = [
        name for match in matches for name in match.could_be_from_charset if name in _NAMES
    ]
    best = min(likeliest, key=lambda name: _odd_share(sample, name), default="cp1252")
    return best if _odd_share(sample, best) * 3 < odd else "cp1252"


def _odd_share(sample: bytes, encoding: str) -> float:
    text = sample.decode(encoding, "replace").translate(_SIGNS)
    words = [word.lstrip("¿¡µ").rstrip("²³¼½¾ºª") for word in _WORD.findall(text)]
    marked = [word for word in words if not word.isascii()]
    alphabets = _ALPHABETS.get(encoding, _WESTERN)
    return sum(not _likely(word, alphabets) for word in marked) / max(1, len(marked))


def _likely(word: str, alphabets: tuple[str, ...]) -> bool:
    if word not in (word.lower(), word.upper()) and word[1:] != word[1:].lower():
        return False
    if not _LATIN.search(word):
        # Half-width kana are what other encodings look like in Shift JIS.
        letters = all(unicodedata.category(char)[0] in "LMP" for char in word)
        return letters and not re.search("[\uff61-\uff9f]", word)
    accented = [char for char in word if not char.isascii()]
    if len(accented) == len(word) > 2:
        return False
    return any(all(char in it or char.lower() in it for char in accented) for it in alphabets)
