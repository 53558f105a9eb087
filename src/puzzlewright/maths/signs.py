"""The many ways of typing a sign -> the one way that the grammar knows."""

import unicodedata

DASHES = "-−–‐‑‒"
CURRENCIES = "£$€¥₹₩₦₱₪₺₽₴₫฿"
PRICE_SIGNS = frozenset([*CURRENCIES, "R$"])
"""Those that stand before a number."""
VULGAR = "½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅐⅛⅜⅝⅞⅑⅒"
RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹"
LOWERED = "₀₁₂₃₄₅₆₇₈₉"
BOXES = "□☐▢⬜◻◽⬚"

DASH = f"[{DASHES}]"
HAN = "\u4e00-\u9fff"
"""Chinese characters, which need no space to part them from a number."""
LETTER = rf"[^\W\d_{VULGAR}{RAISED}{LOWERED}ⁿˣₙº]"

STANDARD = (
    dict.fromkeys(DASHES, "−")
    | dict.fromkeys("*∗✕⨯", "×")
    | dict.fromkeys("⋅∙", "·")
    | dict.fromkeys("˚º", "°")
    | dict.fromkeys(BOXES, "□")
    | {"⁄": "/", "∕": "/", "⩽": "≤", "⩾": "≥", "<=": "≤", ">=": "≥", "!=": "≠"}
    | {"+-": "±", "+/-": "±", "**": "^", "sqrt": "√", "cbrt": "∛", "pi": "π"}
)
UNSEEN = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060\ufeff"))


def cleaned(text: str) -> str:
    """The text without the differences that cannot be seen. NFKC would turn 2³ into 23."""
    return " ".join(unicodedata.normalize("NFC", text.translate(UNSEEN)).split())


def levelled(script: str) -> str:
    """`⁻¹²` -> `−12`, and `₂` -> `2`."""
    return unicodedata.normalize("NFKC", script)
