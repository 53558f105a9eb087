"""Text -> the same text without the capitals, spacing and punctuation that change no meaning."""

import unicodedata

from puzzlewright.core.patterns import regex
from puzzlewright.maths.signs import DASHES, LETTER, with_carets, with_standard_signs

_QUOTES = ('""', "''", "“”", "‘’", "«»", "„“", "「」")
_OPENING = regex(r"\A(?:[¿¡… ]|\.{3}|[.,;:!?] )+")
_CLOSING = ".,;:!?… 。、！？؟।"
_MEANINGFUL_END = regex(rf"(?:[0-9)]|(?<!\w){LETTER})!|[0-9](?:\.\.\.|…)")
"""A factorial, or a decimal that goes on."""
_IDLE_SPACE = regex(r"(?<=\d) (?=\D)|(?<=\D) (?=\d)| (?=[!-/:-@×÷°])|(?<=[!-/:-@×÷°]) ")
_LOOK_ALIKES = str.maketrans(dict.fromkeys(DASHES, "-") | dict.fromkeys("’‘ʼ", "'") | {"`": ""})


def trimmed(text: str) -> str:
    """Without the punctuation of a sentence at either end. A text of nothing else keeps it."""
    inner = _without_stops(text)
    if len(inner) > 2 and inner[0] + inner[-1] in _QUOTES:
        inner = _without_stops(inner[1:-1])
    return inner or text


def _without_stops(text: str) -> str:
    text = _OPENING.sub("", text)
    end = len(text.rstrip(_CLOSING))
    if end and (kept := _MEANINGFUL_END.match(text, end - 1)):
        end = kept.end()
    return text[:end]


def folded(text: str) -> str:
    """A break between words, or between numbers, is kept: `a part` is not `apart`."""
    flat = with_carets(with_standard_signs(text))
    plain = unicodedata.normalize("NFC", flat.translate(_LOOK_ALIKES).casefold())
    return _IDLE_SPACE.sub("", " ".join(plain.split()))
