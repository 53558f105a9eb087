"""A tarsia's pages, read back from the PDF. Its glyphs lie at a slant, so they are turned back."""

import cmath
from collections import Counter
from itertools import combinations
from typing import NamedTuple

import pypdfium2
import pypdfium2.raw as raw
import pytest

import puzzlewright

from helpers import facts, long_rows, refusal
from readback import MARGIN, Outline, pages_of, squashed

MM = 72 / 25.4
FRACTIONS = [(f"1/{n} + 1/{n + 1}", f"{2 * n + 1}/{n * (n + 1)}") for n in range(2, 32)]
ALGEBRA = [
    (f"Expand and simplify (x + {n})(x - 1) + 2x^2 - 5(x + 1)", f"3x^2 + {n - 6}x - {n + 5}")
    for n in range(8, 26)
]
SCRIPTS = [
    ("ما هي عاصمة جمهورية مصر العربية وما هي أكبر مدينة فيها اليوم؟", "القاهرة"),
    ("כמה זה 9 - 7 כאשר כותבים את התשובה במילים ולא במספרים", "שתיים"),
    ("เมืองหลวงของประเทศไทยคือเมืองอะไร" * 3, "กรุงเทพมหานคร"),
    ("भारत की राजधानी क्या है और वह किस नदी के किनारे बसी है?", "नई दिल्ली"),
    ("Ποια είναι η πρωτεύουσα της Ελλάδας;", "Афины"),
    ("Donaudampfschifffahrt" * 5, "#panic()"),
]


class Glyph(NamedTuple):
    text: str
    size: float
    ahead: complex
    """The way that its line runs."""
    centre: complex
    width: float
    height: float

    @property
    def corners(self):
        halves = (complex(x * self.width, y * self.height) / 2 for x in (-1, 1) for y in (-1, 1))
        return [self.centre + half * self.ahead for half in halves]

    def covers(self, point):
        apart = (point - self.centre) / self.ahead
        return abs(apart.real) < self.width / 2 and abs(apart.imag) < self.height / 2


def tarsia(rows, **options):
    return puzzlewright.make("tarsia", rows, code="maple", **options)


def glyphs_of(page):
    text, height = page.get_textpage(), page.get_height()
    for index in range(text.count_chars()):
        letter = chr(raw.FPDFText_GetUnicode(text, index))
        if not letter.strip("\x02 \r\n") or "\udc00" <= letter <= "\udfff":
            continue
        matrix = raw.FS_MATRIX()
        raw.FPDFText_GetMatrix(text, index, matrix)
        scale = complex(matrix.a, -matrix.b)
        ahead = scale / abs(scale)
        # PDFium gives the upright box round the slanting one.
        left, bottom, right, top = text.get_charbox(index)
        cos, sin = abs(ahead.real), abs(ahead.imag)
        wide = ((right - left) * cos - (top - bottom) * sin) / (cos**2 - sin**2)
        tall = ((top - bottom) * cos - (right - left) * sin) / (cos**2 - sin**2)
        centre = complex((left + right) / 2, height - (top + bottom) / 2)
        size = round(raw.FPDFText_GetFontSize(text, index) * abs(scale), 1)
        yield Glyph(letter, size, ahead, centre, wide, tall)


def corners_of(outline):
    return [complex(*point) for point in outline.points]


def lengths(outline):
    corners = corners_of(outline)
    return [abs(corner - corners[index - 1]) for index, corner in enumerate(corners)]


def pieces_on(page, least):
    regular = [it for it in page.outlines if len(it.points) in (3, 4) and min(lengths(it)) > least]
    return [it for it in regular if max(lengths(it)) - min(lengths(it)) < 0.1]


def holds(outline, point):
    return outline.holds((point.real, point.imag))


def zones_of(piece):
    corners = corners_of(piece)
    centre = sum(corners) / len(corners)
    for index, corner in enumerate(corners):
        yield Outline(tuple((it.real, it.imag) for it in (corners[index - 1], corner, centre)))


def overlap(one, other):
    """Whether they share more than kerning would explain. Separate zones keep the rest apart."""
    apart = (other.centre - one.centre) / one.ahead
    across = (one.width + other.width) / 2 - abs(apart.real)
    down = (one.height + other.height) / 2 - abs(apart.imag)
    return down > 0.3 and across > 0.6 * min(one.width, other.width) + 0.1 * one.size


def read_pieces(pdf, least=60 * MM, mark="MAPLE"):
    """Each piece's outline, with the glyphs along each edge. None may stray from its zone."""
    for page, drawn in zip(pages_of(pdf), pypdfium2.PdfDocument(pdf), strict=True):
        glyphs = list(glyphs_of(drawn))
        for piece in pieces_on(page, least):
            left, top, right, bottom = piece.bounds
            assert min(left, top, page.width - right, page.height - bottom) > MARGIN - 0.1
            own = [it for it in glyphs if holds(piece, it.centre)]
            centre = sum(corners_of(piece)) / len(piece.points)
            marked = [it for it in own if it.text in mark and abs(it.centre - centre) < 16]
            own = [it for it in own if it not in marked]
            assert "".join(it.text for it in marked) == mark
            edges = []
            for zone in zones_of(piece):
                edges.append([it for it in own if holds(zone, it.centre)])
                assert all(holds(zone, corner) for it in edges[-1] for corner in it.corners)
            ink = [corner for it in marked for corner in it.corners]
            assert not any(it.covers(corner) for it in own for corner in ink)
            yield piece, edges


def letters(text):
    """Fraction bars and powers are drawn, not written."""
    return "".join(sorted(char for char in squashed(text) if char.isalnum() or char == "×"))


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(
    ("rows", "shape"),
    [
        (facts(30), "hexagon"),
        (facts(24), "square"),
        (FRACTIONS, "triangle"),
        (FRACTIONS[:12], "square"),
        (long_rows(9), "triangle"),
        (long_rows(7), "square"),
        (long_rows(15, 70, 30), "hexagon"),
    ],
)
def test_every_text_lies_along_its_own_edge(rows, shape, paper):
    puzzle = tarsia(rows, shape=shape, paper=paper)
    read = list(read_pieces(puzzle.pdf("pupil")))
    sides = [length for piece, _ in read for length in lengths(piece)]
    assert min(sides) > 69 * MM and max(sides) - min(sides) < 0.1
    sizes = {"question": set(), "answer": set()}
    for piece, (_, edges) in zip(puzzle.versions[0].pupil.pieces, read, strict=True):
        printed = {letters("".join(it.text for it in glyphs)): glyphs for glyphs in edges}
        for edge in filter(None, piece):
            glyphs = printed[letters(edge.text)]
            sizes[edge.kind] |= {it.size for it in glyphs}
            assert not [pair for pair in combinations(glyphs, 2) if overlap(*pair)]
    assert all(len(found) == 1 and min(found) >= 8 for found in sizes.values())


@pytest.mark.parametrize(
    ("rows", "shape"), [(SCRIPTS, "hexagon"), (SCRIPTS[2:], "square"), (ALGEBRA, "triangle")]
)
def test_other_scripts_long_words_and_algebra_stay_in_their_zones(rows, shape):
    puzzle = tarsia(rows, shape=shape)
    read = read_pieces(puzzle.pdf("pupil"))
    for piece, (_, edges) in zip(puzzle.versions[0].pupil.pieces, read, strict=True):
        assert sum(map(bool, edges)) == sum(map(bool, piece))
        assert all(it.size >= 8 for glyphs in edges for it in glyphs)


def test_edges_print_clockwise_and_stand_on_the_cut():
    puzzle = tarsia(facts(9), shape="triangle")
    read = read_pieces(puzzle.pdf("pupil"))
    for piece, (outline, edges) in zip(puzzle.versions[0].pupil.pieces, read, strict=True):
        centre = sum(corners_of(outline)) / 3
        edges.sort(key=lambda glyphs: cmath.phase(glyphs[0].ahead))
        printed = ["".join(it.text for it in glyphs) for glyphs in edges]
        wanted = [squashed(edge.text) for edge in piece]
        assert printed in [wanted[turn:] + wanted[:turn] for turn in range(3)]
        assert all(((it[0].centre - centre) / it[0].ahead).imag > 0 for it in edges)


def test_what_reads_otherwise_upside_down_is_underlined():
    turning = ["6", "9", "66", "99", "16", "91", "68", "89", "18", "81", "n", "u"]
    steady = ["7", "42", "65", "river", "8"]
    rows = [(f"clue {chr(65 + n)}", answer) for n, answer in enumerate(turning + steady)]
    pdf = tarsia(rows, rim="blank").pdf("pupil")
    underlined = []
    for page, drawn in zip(pages_of(pdf), pypdfium2.PdfDocument(pdf), strict=True):
        glyphs = list(glyphs_of(drawn))
        for line in (it for it in page.outlines if len(it.points) == 2):
            start, end = corners_of(line)
            gaps = [(it, (it.centre - (start + end) / 2) / it.ahead) for it in glyphs]
            along = [(it, gap) for it, gap in gaps if ((end - start) / it.ahead).real > 5]
            underlined.append("".join(it.text for it, gap in along if abs(gap + 12j) < 15))
    assert Counter(underlined) >= Counter(turning) and not set(underlined) & set(steady)


def test_pages_share_their_cut_lines_and_each_piece_has_its_sets_mark():
    puzzle = tarsia(facts(30), versions=2)
    pdf = puzzle.pdf("pupil")
    pages = pages_of(pdf)
    assert len(pages) == 4
    assert pieces_on(pages[0], 60 * MM) == pieces_on(pages[1], 60 * MM)
    for mark, version, page in zip("AB", puzzle.versions, pages[::2], strict=True):
        assert page.text.count(mark + version.code) == 12


@pytest.mark.parametrize(("rows", "shape"), [(facts(30), "triangle"), (facts(24), "square")])
def test_the_key_shows_each_question_against_its_answer(rows, shape):
    pdf = tarsia(rows, shape=shape, paper="a4").pdf("key")
    joins = {}
    for piece, edges in read_pieces(pdf, least=30 * MM, mark=""):
        for zone, glyphs in zip(zones_of(piece), edges, strict=True):
            middle = sum(corners_of(zone)[:2]) / 2
            place = next((it for it in joins if abs(it - middle) < 1), middle)
            joins.setdefault(place, set()).add("".join(it.text for it in glyphs))
    wanted = sorted(sorted(map(squashed, row)) for row in rows)
    assert sorted(sorted(it) for it in joins.values() if len(it) == 2) == wanted
    (page,) = pages_of(pdf)
    assert all(squashed(f"{n}{row[0]}{row[1]}") in page.text for n, row in enumerate(rows, 1))


def test_a_key_too_small_for_its_texts_numbers_them():
    rows = long_rows(18)
    pdf = tarsia(rows, shape="triangle").pdf("key")
    read = read_pieces(pdf, least=30 * MM, mark="")
    printed = Counter("".join(it.text for it in glyphs) for _, edges in read for glyphs in edges)
    assert all(printed[str(number)] == 2 for number in range(1, 19))
    text = "".join(page.text for page in pages_of(pdf))
    assert all(squashed(question + answer) in text for question, answer in rows)


def test_the_longest_heading_and_code_leave_the_pieces_large():
    words = {"title": "Title words " * 6, "instructions": "Some instructions. " * 21}
    puzzle = puzzlewright.make("tarsia", facts(18), code="W" * 40, paper="letter", **words)
    assert len(list(read_pieces(puzzle.pdf("pupil"), least=69 * MM, mark=""))) == 16


def test_what_fits_no_piece_is_refused_by_row():
    wide = "(" + " + ".join(f"{n}x" for n in range(101, 119)) + ")/7"
    puzzle = tarsia([*facts(5), (wide, "wide")])
    (problem,) = refusal(puzzle.pdf, "pupil")
    assert (problem.kind, problem.rows) == ("does-not-fit", (6,))


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_key_shrinks_its_jigsaw_to_keep_to_one_page(paper):
    rows = [("Area of a 4 cm by 6 cm rectangle in square metres", "0.0024"), *FRACTIONS[:2]]
    (page,) = pages_of(tarsia([*rows, *facts(9)], paper=paper).pdf("key"))
    assert page.text.count(squashed(facts(9)[-1][0])) == 2


def test_the_key_leaves_room_for_the_height_of_stacked_fractions():
    (page,) = pages_of(tarsia(FRACTIONS).pdf("key"))
    assert "Question" in page.text
