"""MathML, and the runs of text round it -> a cell's text, which the one grammar reads.

Nothing is parsed here. MathML is spelt as it is drawn: as typed maths where that prints the same,
and otherwise as LaTeX.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import groupby, zip_longest
from typing import TYPE_CHECKING, Literal, NamedTuple

from puzzlewright.cells.cell import Cell, cell_of
from puzzlewright.cells.parts import Maths
from puzzlewright.core.limits import MOST_ROWS
from puzzlewright.core.notation import Notation
from puzzlewright.core.patterns import regex
from puzzlewright.maths.latex import commands
from puzzlewright.maths.lexer import is_short_word
from puzzlewright.maths.numerals import find_decimal_mark
from puzzlewright.read import scripts
from puzzlewright.read.scripts import Level
from puzzlewright.read.xml_files import too_long

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

LOST = "\ufffc"
"""Stands for a picture, or for anything else that has no spelling."""

_TOKEN = regex(r"(?P<space>\s+)|(?P<letters>[^\W\d_²³¹¼-¾]+)|(?P<number>\d+)|(?P<sign>.)")
_STYLED = regex("[ℎ\U0001d400-\U0001d7ff]")
_UNSEEN = dict.fromkeys(map(ord, "\u200b\u2061\u2062\u2063\u2064"))
_WORD = regex(r"(?i)(?!abc|a?xy|[a-z]xy$)(?=.*[aeiouà-üа-я]).{3,}|[^\x00-\u052f]+")
_BETWEEN = frozenset("+-−±×÷=<>≤≥≠≈≡→⇒")
_ESCAPED = {it: "\\" + it for it in "{}%&#$_"} | {"\\": "∖", "^": "ˆ", "~": "∼", "`": "′"}
_ACCENTS = {
    "dot": ".˙·⋅•\u0307",
    "overline": "¯‾_-−\u0304\u0305",
    "hat": "^ˆ\u0302",
    "vec": "→\u20d7",
}
_MATRIX = regex(r"(\(|\[|\||\\\{)\\begin\{matrix\}((?:(?!\\begin).)*?)\\end\{matrix\}([)\]|]?)")
_MATRICES = {"()": "pmatrix", "[]": "bmatrix", "||": "vmatrix", "\\{": "cases"}
_LONGEST_FORMULA = 1_000
_MOST_FORMULAS, _MOST_LATEX, _MOST_TEXT = MOST_ROWS * 3, MOST_ROWS * 100, MOST_ROWS * 1000


class Span(NamedTuple):
    text: str
    level: Level = ""
    is_latex: bool = False


class _Atom(NamedTuple):
    kind: Literal["space", "break", "word", "letters", "number", "sign", "latex"]
    text: str


def spans_of(math: "Element") -> Iterator[Span]:
    """Words come out of the formula, since Tarsia and Word let whole sentences be typed in one."""
    if sum(len(text.strip()) for text in math.itertext()) > _MOST_LATEX:
        raise too_long()
    atoms = _with_words(list(_spaced(_row(math))))
    for is_prose, run in groupby(atoms, key=lambda it: it.kind in ("word", "break")):
        stretch = list(run)
        built = [at for at, it in enumerate(stretch) if it.kind == "latex"]
        if is_prose or not built:
            yield Span(_typed(stretch))
            continue
        kept = [
            at for at, it in enumerate(stretch) if it.kind != "space" and it.text not in ",.:;?"
        ]
        start, end = min(built + kept), max(built + kept) + 1
        yield Span(_typed(stretch[:start]))
        yield Span(_latex(stretch[start:end]), is_latex=True)
        yield Span(_typed(stretch[end:]))


def require_few(spans: Iterable[Span]) -> None:
    """A refusal before any work is spent on a file's formulas."""
    sizes = [(len(span.text), span.is_latex) for span in spans]
    formulas = [size for size, is_latex in sizes if is_latex]
    is_long = sum(size for size, _ in sizes) > _MOST_TEXT
    if is_long or len(formulas) > _MOST_FORMULAS or sum(formulas) > _MOST_LATEX:
        raise too_long()


def text_of(spans: Iterable[Span]) -> str:
    pieces: list[Span] = []
    for is_latex, run in groupby((it for it in spans if it.text), key=lambda it: it.is_latex):
        text = scripts.joined((it.text, it.level) for it in run)
        is_kept = not is_latex or len(text) <= _LONGEST_FORMULA
        pieces.append(Span(text, "", is_latex) if is_kept else Span(LOST))
    sure = "".join(rf"\({it.text}\)" if it.is_latex else it.text for it in pieces)
    if not any(it.is_latex for it in pieces):
        return sure
    notation = Notation(find_decimal_mark([sure])[0])
    alone = {it: cell_of(rf"\({it.text}\)", notation) for it in pieces if it.is_latex}
    if any("\\(" in cell.line for cell in alone.values()):
        return sure + LOST
    wanted = cell_of(sure, notation)
    typed = "".join(alone[it].line if it.is_latex else it.text for it in pieces)
    dollars = "".join(f"${it.text}$" if it.is_latex else it.text for it in pieces)
    return next((it for it in (typed, dollars) if _is_same(cell_of(it, notation), wanted)), sure)


def _is_same(cell: Cell, wanted: Cell) -> bool:
    def readings(of: Cell) -> int:
        return sum(len(part.others) for part in of.parts if isinstance(part, Maths))

    return cell.printed == wanted.printed and readings(cell) <= readings(wanted)


def _row(elements: Iterable["Element"]) -> list[_Atom]:
    atoms: list[_Atom] = []
    for element in elements:
        is_bracketed = bool(atoms) and atoms[-1].kind == "sign" and atoms[-1].text in "([{|"
        atoms += _atoms(element, is_bracketed)
    return atoms


def _atoms(element: "Element", is_bracketed: bool = False) -> list[_Atom]:
    tag = element.tag
    if tag in ("mi", "mn", "mo", "mtext", "ms"):
        return _tokens(element.text or "", is_text=tag == "mtext")
    if tag == "mspace":
        return [
            _Atom("break", "\n") if element.get("linebreak") == "newline" else _Atom("space", " ")
        ]
    if tag in ("mphantom", "annotation", "annotation-xml"):
        return []
    if tag == "mtable":
        return _table(element, is_bracketed)
    if tag == "mfenced":
        between = element.get("separators", ",").strip()[:1]
        inner = [it for part in element for it in (*_tokens(between), *_atoms(part, True))]
        inner = inner[len(between) :]
        return [*_tokens(element.get("open", "(")), *inner, *_tokens(element.get("close", ")"))]
    if tag == "mmultiscripts":
        return _many_scripts(element)
    if tag in ("mfrac", "mroot", "msup", "msub", "msubsup", "mover", "munder", "munderover"):
        parts: list[list[_Atom]] = [*map(_atoms, element), [], [], []]
        return _built(element, *parts[:3])
    inner = _atoms(element[0], is_bracketed) if len(element) == 1 else _row(element)
    notation = element.get("notation", "longdiv") if tag == "menclose" else ""
    if tag == "msqrt" or notation == "radical":
        return [_Atom("latex", rf"\sqrt{_braced(inner)}")]
    if "box" in notation or notation == "circle":
        return [_Atom("latex", rf"\boxed{{{_latex(inner)}}}")]
    return inner + _tokens(LOST) * bool(notation)


def _tokens(text: str, *, is_text: bool = False) -> list[_Atom]:
    text = _STYLED.sub(lambda it: unicodedata.normalize("NFKC", it[0]), text.translate(_UNSEEN))
    atoms = []
    for found in _TOKEN.finditer(text.strip("\n\t") if is_text else text.strip(" \n\t")):
        if found["letters"]:
            is_word = (is_text or _WORD.fullmatch(found[0])) and not _is_function(found[0])
            atoms.append(_Atom("word" if is_word else "letters", found[0]))
        elif found["space"]:
            atoms.append(_Atom("space", " "))
        elif found[0] == LOST:
            atoms.append(_Atom("word", LOST))
        else:
            atoms.append(_Atom("number" if found["number"] else "sign", found[0]))
    return atoms


def _is_function(letters: str) -> bool:
    return commands().get("\\" + letters, ("",))[0] in ("function", "large") and letters != "sum"


def _built(
    element: "Element", first: list[_Atom], second: list[_Atom], third: list[_Atom]
) -> list[_Atom]:
    mark = "".join(atom.text for atom in second)
    accent = next((name for name, signs in _ACCENTS.items() if mark and mark in signs), "")
    match element.tag:
        case "mfrac" if element.get("linethickness", "").rstrip("ptxem") == "0":
            latex = rf"\begin{{matrix}}{_latex(first)}\\{_latex(second)}\end{{matrix}}"
        case "mfrac":
            latex = rf"\frac{_braced(first)}{_braced(second)}"
        case "mroot":
            latex = rf"\sqrt[{_latex(second)}]{_braced(first)}"
        case "mover" if accent:
            latex = rf"\{accent}{_braced(first)}"
        case "munder" if accent == "overline":
            latex = rf"\underline{_braced(first)}"
        case "msup" | "mover":
            return _scripted(first, [], second)
        case _:
            return _scripted(first, second, third)
    return [_Atom("latex", latex)]


def _scripted(base: list[_Atom], below: list[_Atom], above: list[_Atom]) -> list[_Atom]:
    """Tarsia writes 3a² as a power over `3a`. It is drawn on the last thing, and so it is read."""
    *before, last = base or [_Atom("latex", "{}")]
    raised = "".join(atom.text for atom in above).replace("∘", "°")
    if not below and not base and raised in ("-", "−", "+"):
        return above
    is_flat = not below and not any(atom.kind == "latex" for atom in above)
    if is_flat and (level := scripts.written(raised, "raised", last.text)) in (raised, "°"):
        # A degree, a prime or the end of 1st.
        return [*base, *_tokens(level, is_text=True)]
    latex = _latex([last]) if last.kind != "space" else "{}"
    is_taken = re.search(rf"[{'_' * bool(below)}\^]\{{.*\}}\Z", latex) and latex[0] != "\\"
    latex = f"{{{latex}}}" if is_taken else latex
    latex += f"_{_braced(below)}" * bool(below) + f"^{_braced(above)}" * bool(above)
    return [*before, _Atom("latex", latex)]


def _many_scripts(element: "Element") -> list[_Atom]:
    tags = [it.tag for it in element]
    at = tags.index("mprescripts") if "mprescripts" in tags else len(tags)
    base, after, before = _row(element[:1]), element[1:at], element[at + 1 :]
    base = _scripted(base, _row(after[::2]), _row(after[1::2])) if after else base
    return [*_scripted([], _row(before[::2]), _row(before[1::2])), *base] if before else base


def _table(element: "Element", is_bracketed: bool) -> list[_Atom]:
    """Out of brackets, one column is lines of text, and so are columns that line up a sign."""
    rows = [[_row(cell) for cell in row] for row in element]
    is_aligned = any(cell and cell[0].text == "=" for row in rows for cell in row)
    if not is_bracketed and (is_aligned or all(len(row) < 2 for row in rows)):
        lines = ([_Atom("break", "\n"), *(it for cell in row for it in cell)] for row in rows)
        return [atom for line in lines for atom in line][1:]
    body = r"\\".join("&".join(map(_latex, row)) for row in rows)
    name = "matrix" if is_bracketed else "tabular"
    return [_Atom("latex", rf"\begin{{{name}}}{body}\end{{{name}}}")]


def _spaced(atoms: list[_Atom]) -> Iterator[_Atom]:
    """A comma is drawn with a space after it, which would part the figures of 1,5."""
    for atom, after in zip_longest(atoms, atoms[1:]):
        yield atom
        if atom.text == "," and after and after.kind in ("word", "letters"):
            yield _Atom("space", " ")


def _with_words(atoms: list[_Atom]) -> list[_Atom]:
    """The `of` of `½ of 8` is a word, and the `by` of `ax + by` is not."""
    filled = [at for at, it in enumerate(atoms) if it.kind != "space"]
    for before, at, after in zip([-1, *filled], filled, filled[1:], strict=False):
        is_apart = after > at + 1 and (before < at - 1 or before < 0)
        signs = {atoms[after].text, atoms[before].text if before >= 0 else ""} & _BETWEEN
        if atoms[at].kind == "letters" and is_apart and not signs and is_short_word(atoms[at].text):
            atoms[at] = atoms[at]._replace(kind="word")
    return atoms


def _typed(atoms: Sequence[_Atom]) -> str:
    """A sign between two things gets its spaces, so that 10 − 12 is no range."""
    texts, last, is_in_bars = [], "", False
    for kind, text in atoms:
        is_first = not last or last in _BETWEEN or last in "([{,;:" or (last == "|" and is_in_bars)
        is_argument = kind in ("number", "letters") and _is_function(last)
        texts.append(f" {text} " if text in _BETWEEN and not is_first else " " * is_argument + text)
        last, is_in_bars = last if kind == "space" else text, is_in_bars != (text == "|")
    return re.sub(" +", " ", "".join(texts))


def _braced(atoms: list[_Atom]) -> str:
    return "{" + (_latex(atoms).strip() or r"\square") + "}"


def _latex(atoms: Sequence[_Atom]) -> str:
    has_words = any(atom.kind == "word" for atom in atoms)
    texts = []
    for kind, text in atoms:
        if kind == "word":
            text = rf"\text{{{text}}}"
        elif kind in ("space", "break"):
            text = "~" if has_words else " "
        elif kind == "letters" and _is_function(text):
            text = rf"\{text} "
        elif kind == "sign":
            text = _ESCAPED.get(text) or _spelt().get(text, text)
        texts.append(text)
    return _MATRIX.sub(_matrix, "".join(texts)).strip()


def _matrix(found: re.Match[str]) -> str:
    name = _MATRICES.get(found[1] + found[3])
    return rf"\begin{{{name}}}{found[2]}\end{{{name}}}" if name else found[0]


@cache
def _spelt() -> dict[str, str]:
    """The signs that are spaced or take limits only as commands."""
    known = reversed(commands().items())
    return {sign: f"{name} " for name, (kind, sign) in known if kind in ("spaced", "large")}
