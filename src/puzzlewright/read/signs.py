"""A typed line -> the places where a bar or an equals sign divides it."""

from puzzlewright.core.patterns import regex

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
_EQUALS = regex(rf"{_LITERAL}|[<>!=]=|=>(?= *\S)|(?P<sign>=)")


def bars_in(line: str) -> list[int]:
    return [found.start() for found in _BARS.finditer(line) if found["sign"]] if "|" in line else []


def equals_in(line: str) -> list[int]:
    return [found.start() for found in _EQUALS.finditer(line) if found["sign"]]


def pieces_of(line: str) -> list[str]:
    """The line cut at its bars or, if it has none, at its equals signs."""
    return cut(line, bars_in(line) or equals_in(line))


def cut(line: str, places: list[int]) -> list[str]:
    """The pieces between single characters at `places`."""
    edges = zip([-1, *places], [*places, len(line)], strict=True)
    return [line[after + 1 : before].strip(" ") for after, before in edges]
