"""A typed line -> the places where a bar or an equals sign divides it."""

import re

from puzzlewright.core.patterns import regex
from puzzlewright.maths.stretches import stretches_of

# Backticks keep anything literal, and the bar in P(A|B) or {x | x > 0} belongs to the maths.
_LITERAL = r"`[^`]*`"
_GIVEN = r"\bP\([^()|]*\|[^()|]*\)|\{[^{}|]*\|[^{}|]*\}"
_OPERATORS = r"\-+−–×*·÷/^<>≤≥"
_TIGHT_PAIR = r"\|[^|\s](?:[^|]*[^|\s])?\|"
_ABSOLUTE = "|".join(
    [
        # It opens where a number could begin, and no cell runs on from its end: 3 + |-4|
        rf"(?<![^\s|({_OPERATORS}]){_TIGHT_PAIR}(?![^\s|)=?.,²³{_OPERATORS}])",
        # It is followed by the rest of a sum: 2|x| = 6
        rf"{_TIGHT_PAIR}(?= +[|={_OPERATORS}] )",
        # It has spaces inside, and is the whole of the question: | -3 | = 3
        r"^ *\|[^|]+\|(?= *= *[^|\s])",
    ]
)
_BARS = regex(rf"{_LITERAL}|{_GIVEN}|{_ABSOLUTE}|(?P<sign>\|)")
_EQUALS = regex(rf"{_LITERAL}|[_^]\{{[^{{}}]*+\}}|[<>!=]=|=>(?= *\S)|(?P<sign>=)")
_ALL_IN_DOLLARS = regex(r"\$[^$\s][^$|\t]*=[^$|\t]*(?<=[0-9a-z)}])\$")
_OPENING = regex(r"\$\$?|\\[(\[]")


def bars_in(line: str) -> list[int]:
    return _places(_BARS, masked(line)) if "|" in line else []


def equals_in(line: str) -> list[int]:
    """One inside a formula counts only if there is no other, and the formula ends the line."""
    if "=" not in line:
        return []
    if outside := _places(_EQUALS, masked(line)):
        return outside
    last = [it for it in _formulas(line) if not line[it.stop :].strip(" .")]
    inside = (place for place in _places(_EQUALS, line) if last and place in last[0])
    return [place for place in inside if _is_outermost(line[last[0].start : place])]


def pieces_of(line: str) -> list[str]:
    """The line cut at its bars or, if it has none, at its equals signs."""
    return cut(line, bars_in(line) or equals_in(line))


def cut(line: str, places: list[int]) -> list[str]:
    """The pieces between single characters at `places`. The parts of a formula are formulas."""
    formulas = _formulas(line)
    edges = zip([-1, *places], [*places, len(line)], strict=True)
    return [_piece(line, after, before, formulas).strip(" ") for after, before in edges]


def masked(line: str) -> str:
    """The line at the same length, with letters where its formulas were."""
    for span in _formulas(line):
        line = line[: span.start] + "x" * len(span) + line[span.stop :]
    return line


def split_outside(line: str, sign: str, most: int = -1) -> list[str]:
    """`str.split`, which leaves formulas whole."""
    pieces, start = [], 0
    for piece in (line if sign == "\t" else masked(line)).split(sign, most):
        pieces.append(line[start : start + len(piece)])
        start += len(piece) + len(sign)
    return pieces


def _places(signs: re.Pattern[str], line: str) -> list[int]:
    return [found.start() for found in signs.finditer(line) if found["sign"]]


def _formulas(line: str) -> list[range]:
    """Two dollar signs with a tab between them are in different cells."""
    if "$" not in line and "\\" not in line:
        return []
    if _ALL_IN_DOLLARS.fullmatch(line[:1000]):
        return [range(len(line))]
    spans, start = [], 0
    for kind, text, typed in stretches_of(line):
        is_two_cells = "\t" in text or (typed[:1] == "$" and text.strip()[:1] == "|" != text[0])
        if kind == "latex" and text != typed and not is_two_cells:
            spans.append(range(start, start + len(typed)))
        start += len(typed)
    return spans


def _is_outermost(before: str) -> bool:
    return before.count("{") == before.count("}") and before.count(r"\begin") == before.count(
        r"\end"
    )


def _piece(line: str, after: int, before: int, formulas: list[range]) -> str:
    span = next((it for it in formulas if after in it or before in it), None)
    if span is None or not (opening := _OPENING.match(line, span.start)):
        return line[after + 1 : before]
    inner = line[max(after + 1, opening.end()) : min(before, span.stop - len(opening[0]))].strip()
    formula = f"${inner}$" if opening[0] == "$" and _formulas(f"${inner}$") else rf"\({inner}\)"
    return line[after + 1 : span.start] + formula * bool(inner) + line[span.stop : before]
