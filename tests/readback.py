"""A PDF -> its characters and outlines as PDFium sees them, in points from the top left."""

import ctypes
import unicodedata
from dataclasses import dataclass

import pypdfium2
import pypdfium2.raw as raw

from puzzlewright.core.locales import words_of
from puzzlewright.core.settings import LANGUAGES

MARGIN = 36


@dataclass(frozen=True)
class Char:
    text: str
    left: float
    top: float
    right: float
    bottom: float
    size: float
    font: str

    @property
    def centre(self):
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    @property
    def is_arabic_mark(self):
        """Dots and vowels are glyphs of their own, which sit within their letter's bounds."""
        return "Arabic" in self.font and self.bottom - self.top < 0.3 * self.size

    @property
    def corners(self):
        return [(x, y) for x in (self.left, self.right) for y in (self.top, self.bottom)]


@dataclass(frozen=True)
class Outline:
    """A stroked, convex path."""

    points: tuple

    @property
    def bounds(self):
        xs, ys = zip(*self.points, strict=True)
        return min(xs), min(ys), max(xs), max(ys)

    @property
    def width(self):
        return self.bounds[2] - self.bounds[0]

    @property
    def height(self):
        return self.bounds[3] - self.bounds[1]

    def holds(self, point):
        x, y = point
        edges = zip(self.points, self.points[1:] + self.points[:1], strict=True)
        turns = [(bx - ax) * (y - ay) - (by - ay) * (x - ax) for (ax, ay), (bx, by) in edges]
        return min(turns) > -0.01 or max(turns) < 0.01


@dataclass
class Page:
    width: float
    height: float
    chars: list
    outlines: list

    @property
    def text(self):
        return squashed("".join(char.text for char in self.chars))

    def boxes(self, least):
        return [it for it in self.outlines if it.width > least and it.height > least]

    def text_in(self, outline):
        """The text whose ink is wholly inside. Ink that crosses the outline fails the test."""
        left, top, right, bottom = outline.bounds
        near = [
            it for it in self.chars if left < it.centre[0] < right and top < it.centre[1] < bottom
        ]
        inside = [char for char in near if outline.holds(char.centre)]
        crossing = [char.text for char in inside if not all(map(outline.holds, char.corners))]
        assert not crossing
        return squashed("".join(char.text for char in inside))

    def overlaps(self):
        """Pairs of characters whose ink shares more than kerning would explain."""
        inked = (it for it in self.chars if it.right > it.left and not it.is_arabic_mark)
        chars = sorted(inked, key=lambda it: it.top)
        for index, char in enumerate(chars):
            for other in chars[index + 1 :]:
                if other.top >= char.bottom - 0.3:
                    break
                is_level = abs(char.centre[1] - other.centre[1]) < 0.3 * char.size
                if is_level and "Arabic" in char.font and "Arabic" in other.font:
                    continue  # Joined letters reach over each other, as in lam-alef.
                shared = min(char.right, other.right) - max(char.left, other.left)
                if shared > 0.6 * min(it.right - it.left for it in (char, other)) + 0.1 * char.size:
                    yield char, other


def squashed(text):
    """Without spaces and the hyphens that end lines, and with maths italics as plain letters."""
    return "".join(unicodedata.normalize("NFKC", text).split()).replace("\xad", "")


def pages_of(pdf):
    return [_page(page) for page in pypdfium2.PdfDocument(pdf)]


def assert_well_set(page):
    """Nothing is outside the margins, too small, overlapped or without a glyph."""
    assert page.chars
    is_key = any(squashed(words_of("sheet", it)["key"]) in page.text for it in LANGUAGES)
    for char in page.chars:
        hang = max(1, 0.08 * char.size)  # J reaches left of where it starts.
        assert MARGIN - hang < char.left <= char.right < page.width - MARGIN + 1, char
        assert MARGIN - 1 < char.top <= char.bottom < page.height - MARGIN + 1, char
        assert char.size > (6.99 if is_key else 7.99), char
        assert char.text not in "\0\ufffd", char
    assert not list(page.overlaps())


def _page(page):
    width, height = page.get_size()
    text = page.get_textpage()
    chars = [_char(text, index, height) for index in range(text.count_chars())]
    paths = page.get_objects(filter=[raw.FPDF_PAGEOBJ_PATH])
    outlines = [_outline(path, height) for path in paths if _is_stroked(path)]
    return Page(
        width, height, _paired([it for it in chars if it.text.strip("\x02 \r\n")]), outlines
    )


def _paired(chars):
    """PDFium may give a character past U+FFFF as two halves, and turns them round beside Arabic."""
    whole, halves = [], []
    for char in chars:
        if not "\ud800" <= char.text <= "\udfff":
            whole.append(char)
        elif halves:
            pair = "".join(sorted([halves.pop(), char.text]))
            text = pair.encode("utf-16", "surrogatepass").decode("utf-16")
            whole.append(Char(**{**vars(char), "text": text}))
        else:
            halves.append(char.text)
    return whole


def _char(text, index, height):
    left, bottom, right, top = text.get_charbox(index)
    matrix, font = raw.FS_MATRIX(), ctypes.create_string_buffer(100)
    raw.FPDFText_GetMatrix(text, index, matrix)
    raw.FPDFText_GetFontInfo(text, index, font, len(font), ctypes.c_int())
    size = raw.FPDFText_GetFontSize(text, index) * (matrix.a**2 + matrix.b**2) ** 0.5
    letter = chr(raw.FPDFText_GetUnicode(text, index))
    return Char(letter, left, height - top, right, height - bottom, size, font.value.decode())


def _is_stroked(path):
    fill, stroke = ctypes.c_int(), ctypes.c_int()
    raw.FPDFPath_GetDrawMode(path, fill, stroke)
    return stroke.value


def _outline(path, height):
    matrix, points = path.get_matrix(), []
    for index in range(raw.FPDFPath_CountSegments(path)):
        x, y = ctypes.c_float(), ctypes.c_float()
        raw.FPDFPathSegment_GetPoint(raw.FPDFPath_GetPathSegment(path, index), x, y)
        x, y = matrix.on_point(x.value, y.value)
        points.append((round(x, 3), round(height - y, 3)))
    return Outline(tuple(dict.fromkeys(points)))
