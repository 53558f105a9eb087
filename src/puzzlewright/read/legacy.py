"""Bytes that are not Unicode -> the older encoding that makes likely words of them.

A short list gives a detector little to go on, so Windows-1252 stands unless its words look wrong.
"""

import re
import unicodedata

from puzzlewright.core.patterns import regex

NAMES = {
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
_SAMPLE = 16_384


def encoding_of(data: bytes) -> str:
    lines = (line for line in data.splitlines()[:2000] if not line.isascii())
    sample = b"\n".join(line[: _SAMPLE // 2] for line in lines)
    sample = sample[: sample.rfind(b"\n", 0, _SAMPLE)] if len(sample) > _SAMPLE else sample
    odd = _odd_share(sample, "cp1252")
    if odd <= 0.1:
        return "cp1252"
    from charset_normalizer import from_bytes

    matches = from_bytes(sample, cp_isolation=list(NAMES), threshold=0.5, enable_fallback=False)
    likeliest = [name for match in matches for name in match.could_be_from_charset if name in NAMES]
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
