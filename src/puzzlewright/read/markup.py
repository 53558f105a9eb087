"""A field in HTML -> its words, with any LaTeX between the marks that the maths reads."""

import re
from html.parser import HTMLParser

from puzzlewright.core.patterns import regex
from puzzlewright.read.displayed import inline_maths
from puzzlewright.read.scripts import Level, written

_BREAKS = r"br|p|div|li|[ou]l|t[rdh]|table|tbody|thead|h[1-6r]|pre|blockquote|center"
_INLINE = r"[abius]|em|strong|span|font|small|big|mark|code|ruby|r[btp]|su[bp]|anki-mathjax"
_UNSHOWN = ("style", "script", "rt", "rp")
# `a<b and c>d` is left unescaped, so a `<` opens only a known tag whose attributes have values.
_TAG_OR_SIGN = regex(
    rf"(?i)</?(?:{_BREAKS}|{_INLINE})"
    r"""(?:\s++[\w:-]++\s*+=\s*+(?:"[^"<]*+"|'[^'<]*+'|[^\s<>]++))*+\s*+/?>"""
    rf"|<({'|'.join(_UNSHOWN)})\b[^<>]*+>[^<]*+</\1>|<!--[^<>]*?-->|<"
)
_MEDIA = regex(r"(?i)</?(?:img|audio|video|source)\b[^<>]*+>|\[(?:sound|anki:play):[^\[\]]*+\]")
_TYPING_BOX = regex(r"(?i)\[\[type:[^\[\]]*+\]\]")
_LEVELS: dict[str, Level] = {"sup": "raised", "sub": "lowered"}


class _Words(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self._opened: dict[str, int] = {}

    def handle_data(self, data: str) -> None:
        self.pieces.append(data)

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self.pieces += [" "] * bool(re.fullmatch(_BREAKS, tag))
        if tag not in _UNSHOWN or tag not in self._opened:
            self._opened[tag] = len(self.pieces)

    def handle_endtag(self, tag: str) -> None:
        start = self._opened.pop(tag, len(self.pieces))
        if tag == "ruby":
            # A reading's own end tag may be left out.
            ends = [self._opened.pop(it, len(self.pieces)) for it in ("rt", "rp")]
            del self.pieces[min(ends) :]
        if tag in _UNSHOWN:
            del self.pieces[start:]
        elif tag in _LEVELS:
            before = "".join(self.pieces[max(0, start - 1) : start])
            self.pieces[start:] = [written("".join(self.pieces[start:]), _LEVELS[tag], before)]
        elif tag == "anki-mathjax":
            self.pieces[start:] = [rf"\({''.join(self.pieces[start:]).strip()}\)"]
        elif re.fullmatch(_BREAKS, tag):
            self.pieces.append(" ")


def words_of(field: str) -> str:
    if "<" not in field and "[" not in field and "&" not in field:
        return field
    text, parser = _MEDIA.sub(" ", _TYPING_BOX.sub("", field)), _Words()
    parser.feed(_TAG_OR_SIGN.sub(lambda found: "&lt;" if found[0] == "<" else found[0], text))
    parser.close()
    return inline_maths("".join(parser.pieces))


def has_media(field: str) -> bool:
    return bool(_MEDIA.search(field))
