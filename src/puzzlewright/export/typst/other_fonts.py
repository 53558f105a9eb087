"""Characters that the bundled fonts lack -> fonts that have them: --font, or an installed one."""

import re
import sys
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from puzzlewright.core.problems import Refused, error

# What is too large to bundle: its characters, the static site's font, and the usual installed ones.
# Han comes after kana and hangul, whose own fonts draw it as their readers expect.
_LARGE = (
    ("[\u3040-\u30ff]", "NotoSansJP", r"\bJP\b|Yu Gothic|Meiryo|Hiragino"),
    ("[\u1100-\u11ff\u3130-\u318f\uac00-\ud7af]", "NotoSansKR", r"\bKR\b|Malgun|SD Gothic|Nanum"),
    (
        "[\u2e80-\ua4cf\uf900-\ufaff\ufe30-\ufe4f\uff00-\uffef\U00020000-\U0003ffff]",
        "NotoSansSC",
        r"\b[ST]C\b|CJK|Source Han|YaHei|JhengHei|SimSun|PingFang|WenQuanYi|Fallback|Unicode MS",
    ),
)


class _Face(NamedTuple):
    family: str
    path: Path
    chars: frozenset[int]


def cover(chars: list[str], font: str, large: Path) -> tuple[list[tuple[str, Path]], list[str]]:
    """The families and files to use, any `font` first, and the characters still lacking."""
    found: list[tuple[str, Path]] = []
    for face in _candidates("".join(chars), font, large):
        left = [it for it in chars if ord(it) not in face.chars or unicodedata.category(it) == "Cc"]
        if left != chars or (font and not found):
            found.append((face.family, face.path))
        if not (chars := left):
            break
    return found, chars


def _candidates(chars: str, font: str, large: Path) -> Iterator[_Face]:
    if font:
        if not (face := _face(Path(font))):
            raise Refused(error("bad-setting.font", font=font))
        yield face
    for script, name, families in _LARGE:
        if not re.search(script, chars):
            continue
        if sys.platform == "emscripten":
            # The worker fetches a file that is found to be missing, and asks again.
            (path := large / f"{name}-Regular.ttf").stat()
            yield from filter(None, [_face(path)])
        else:
            yield from _installed_like(families)
    if sys.platform != "emscripten" and any(re.search(it[0], chars) for it in _LARGE[:2]):
        yield from _installed_like(_LARGE[2][2])


def _installed_like(families: str) -> Iterator[_Face]:
    for family, path, index in _installed():
        if re.search(families, family) and (face := _face(path, index)):
            yield face._replace(family=family)


@cache
def _installed() -> list[tuple[str, Path, int]]:
    """One face of each family, the plainest; sans-serif families first, and colour ones last."""
    import typst

    fonts = [font for font in typst.Fonts(True, False).fonts() if font.path]
    fonts.sort(key=lambda it: (abs(it.weight - 400), it.style != "normal", it.path), reverse=True)
    plainest = {font.family: (font.family, Path(font.path or ""), font.index) for font in fonts}
    odd = re.compile("Serif|Mono|Color|SimSun")
    return sorted(plainest.values(), key=lambda it: (bool(odd.search(it[0])), it[0]))


@lru_cache(maxsize=32)
def _face(path: Path, index: int = 0) -> _Face | None:
    from fontTools.ttLib import TTFont

    try:
        with TTFont(path, fontNumber=index, lazy=True) as font:
            if font.flavor:
                return None  # Typst reads no web fonts.
            return _Face(font["name"].getBestFamilyName(), path, frozenset(font.getBestCmap()))
    except ModuleNotFoundError:
        raise
    except Exception:  # fontTools meets a damaged file with errors of every kind.
        return None
