"""A field in HTML -> its words, with any LaTeX between the marks that the maths reads."""

import html
import re

from puzzlewright.core.patterns import regex

# Only real tags go, so that `a<b and c>d` keeps its signs.
_ATTRIBUTES = (
    r"""(?:\s++[\w:-]++\s*+=\s*+(?:"[^"<]*+"|'[^'<]*+'|[^\s<>]++)|\s++controls)*+\s*+/?>"""
)
_BREAK = regex(
    rf"</?(?:br|p|div|li|[ou]l|t[rdh]|table|tbody|thead|h[1-6r]|pre|blockquote|center){_ATTRIBUTES}",
    re.IGNORECASE,
)
_INLINE = regex(
    rf"</?(?:[abius]|em|strong|span|font|small|big|mark|code|ruby|rb|su[bp]){_ATTRIBUTES}",
    re.IGNORECASE,
)
_UNSHOWN = regex(
    r"<(style|script|rt)\b[^<>]*+>[^<]*+</\1>|<!--[^<>]*+>|\[\[type:[^\[\]]*+\]\]", re.IGNORECASE
)
_MEDIA = regex(
    r"</?(?:img|audio|video|source)\b[^<>]*+>|\[(?:sound|anki:play):[^\[\]]*+\]", re.IGNORECASE
)
_RAISED = regex(r"<(su[bp])>([^<>]{1,20})</\1>", re.IGNORECASE)
_PLAIN = "0123456789+-−"
_SMALL = {
    "sup": str.maketrans(_PLAIN, "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻"),
    "sub": str.maketrans(_PLAIN, "₀₁₂₃₄₅₆₇₈₉₊₋₋"),
}
_DISPLAYED = regex(
    r"(?<!\\)\\\[((?:[^\\]|\\[^\[\]])++)\\\]|\$\$([^$]++)\$\$"
    r"|\[\$\$?\]((?:[^\[]|\[(?!/?\$))++)\[/\$\$?\]|<anki-mathjax[^<>]*+>([^<]++)</anki-mathjax>"
)
_LONGEST_READ = 2_000


def words_of(field: str) -> str:
    if "<" not in field and "[" not in field and "&" not in field:
        return field
    text = _MEDIA.sub(" ", _UNSHOWN.sub("", field))
    text = _RAISED.sub(_raised, text)
    return html.unescape(inline_maths(_INLINE.sub("", _BREAK.sub(" ", text))))


def has_media(field: str) -> bool:
    return bool(_MEDIA.search(field))


def inline_maths(text: str) -> str:
    """Maths that was set on a line of its own joins its sentence."""
    if len(text) > _LONGEST_READ:
        return text
    return _DISPLAYED.sub(lambda found: rf"\({found[found.lastindex or 0].strip()}\)", text)


def _raised(found: re.Match[str]) -> str:
    tag, text = found[1].lower(), found[2]
    if not text.strip(_PLAIN):
        return text.translate(_SMALL[tag])
    if text in ("st", "nd", "rd", "th", "e", "er", "re", "ème"):
        return text
    return ("^" if tag == "sup" else "_") + (text if len(text) == 1 else f"({text})")
