"""The many ways of typing a sign -> the one way that the grammar knows."""

import unicodedata

from puzzlewright.core.patterns import regex

MINUS = "−"
DASHES = "-−–‐‑‒"
CURRENCIES = "£$€¥₹₩₦₱"
VULGAR = "½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅐⅛⅜⅝⅞⅑⅒"
RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹"

DASH = f"[{DASHES}]"
LETTER = rf"[^\W\d_{VULGAR}{RAISED}]"
BLANK = r"(?:\?|_+|[□☐▢])"
SUPERSCRIPT = f"⁻?[{RAISED}]+"

# With no space, or before a spaced minus, x is the unknown: 3x-2, 3x(4 + 1), 3 x - 2.
X_FOR_TIMES = (
    rf"(?:(?<=[0-9){VULGAR}{RAISED}]) ?[xX] ?(?=\.?[0-9{VULGAR}])"
    rf"|(?<=[0-9){VULGAR}{RAISED}?_□☐▢%π]) [xX] (?={DASH}?\.?[0-9({VULGAR}√∛π]|{BLANK})"
    r"|(?<=\))[xX](?=\())"
)

_X_FOR_TIMES = regex(X_FOR_TIMES)
_NAMED = regex(
    r"(?:[Ss]qrt|SQRT|cbrt) ?(?=[(0-9])|(?<![A-Za-z])[Pp]i(?=[rdx]?(?![A-Za-z]))|\+/?−|[<>]="
)
_SIGN_NAMED = {"sqrt": "√", "cbrt": "∛", "pi": "π", "+−": "±", "+/−": "±", "<=": "≤", ">=": "≥"}
_SUPERSCRIPT = regex(SUPERSCRIPT)
_STARS_FOR_POWER = regex(r"(?<=[0-9a-z)])\*\*(?=-?[0-9(])")
UNSEEN = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060\ufeff"))
_ONE_WAY = str.maketrans(
    dict.fromkeys(DASHES, MINUS)
    | dict.fromkeys("*·⋅∙✕", "×")
    | {"⁄": "/", "∕": "/", "⩽": "≤", "⩾": "≥"}
)
_LOWERED = str.maketrans(RAISED + "⁻", "0123456789" + MINUS)


def cleaned(text: str) -> str:
    """The text without the differences that cannot be seen. NFKC would turn 2³ into 23."""
    return " ".join(unicodedata.normalize("NFC", text.translate(UNSEEN)).split())


def with_standard_signs(text: str) -> str:
    """`6x7 - 2*pi <= sqrt(40)` -> `6 × 7 − 2×π ≤ √(40)`."""
    text = _STARS_FOR_POWER.sub("^", text)
    named = _NAMED.sub(lambda name: _SIGN_NAMED[name[0].strip().lower()], text.translate(_ONE_WAY))
    return _X_FOR_TIMES.sub(" × ", named)


def with_carets(text: str) -> str:
    """`m s⁻¹` -> `m s^−1`."""
    return _SUPERSCRIPT.sub(lambda power: f"^{lowered(power[0])}", text)


def lowered(superscript: str) -> str:
    """`⁻¹²` -> `−12`."""
    return superscript.translate(_LOWERED)
