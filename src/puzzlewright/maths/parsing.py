"""Typed text -> a tree, or None for what is not maths or is past the bounds."""

from functools import lru_cache
from itertools import accumulate

from puzzlewright.core.notation import DecimalMark
from puzzlewright.core.patterns import regex
from puzzlewright.maths.signs import DASH, LETTER, RAISED, VULGAR, cleaned, with_standard_signs
from puzzlewright.maths.tree import Node

MOST_CHARACTERS = 300
MOST_SIGNS = 80
"""Signs and letters, each of which may make the tree one deeper."""
MOST_NESTED_BRACKETS = 10

_ALPHABET = regex(rf"[-0-9A-Za-zα-ω .,+−±×÷/^√∛∜%()=<>≤≥≠?_□☐▢⁻{RAISED}{VULGAR}]+")
_SIGN = regex("[^0-9 .,_)]")
_WORD = regex("(?!abcd|bcde|wxyz)[A-Za-z]{4}")
_TOWER = regex(r"(?:\^[ (−]*[0-9.,]+ ?){3}")

_TWO_READINGS = regex(
    "|".join(
        (
            r"/[0-9.,]+/",  # 3/4/2020
            r"/[0-9.,]+[A-Za-zα-ω(]",  # 1/2x
            r"\^−?1/[0-9]|[0-9]\^−?[0-9]/[0-9](?![0-9^])",  # 8^1/3
            r"[√∛∜][0-9.,]+[A-Za-z(]|[√∛∜](?:[0-9.,]+|[A-Za-z])[\^²³]",  # √2x, √x²
            r"[0-9)%] ?[+−] ?[0-9.,]+ ?%",  # 50 + 10%
            r"[0-9][eE][+−][0-9]",  # 1e-5
            r"[.,][0-9]*\([0-9]+\)",  # 0.1(6), recurring
            r"\A0 × [0-9]{2,}\Z",  # 0x10
        )
    )
)
_YEARS = regex(
    rf"(?P<first>[12][0-9]{{3}})(?: ?[-–]+ ?|/)(?P<last>(?:[12][0-9])?[0-9]{{2}})(?:{DASH}\d+)?"
)
_HYPHENATED = regex(r"[0-9.,]+(?:[-–‐‑‒][0-9.,]+)+")
_SMALL_DIFFERENCE = regex(r"([0-9]{1,3})[-–]([0-9]{1,3})")

_DATE_OR_POINT = regex(r"[0-9]+(?:/[0-9]+){2,}|[0-9]+(?:[-–][0-9]+){2,}|\([^()]*,[^()]*\)")
_SIGN_OF_ALGEBRA = regex(
    rf"[0-9+±×÷^=<>≤≥≠√∛∜π{RAISED}{VULGAR}]| − "
    rf"|[−/()]{LETTER}(?!{LETTER})|(?<!{LETTER}){LETTER} ?[−/()]|\){LETTER}"
)
_WORDS = regex(
    rf"{LETTER}{{2}} {LETTER}|{LETTER} {LETTER}{{2}}|sin|cos|tan|sec|cot|log|ln|exp|abs"
    r"|[0-9)] (?:and|or|of|to|by|per) "
    rf"|\A[0-9.,]+(?: (?![a-c]+\Z|[x-z]+\Z)[A-Za-z]{{2,}}|st|nd|rd|th)\Z"
)


@lru_cache(maxsize=4096)
def parse(text: str, mark: DecimalMark) -> Node | None:
    text = with_standard_signs(cleaned(text))
    if not _is_within_bounds(text) or not _ALPHABET.fullmatch(text) or _WORD.search(text):
        return None
    from puzzlewright.maths.grammar import tree_of

    return tree_of(text, mark)


def _is_within_bounds(text: str) -> bool:
    if len(text) > MOST_CHARACTERS or len(_SIGN.findall(text)) > MOST_SIGNS:
        return False
    depths = accumulate((char == "(") - (char == ")") for char in text)
    return max(depths, default=0) <= MOST_NESTED_BRACKETS and not _TOWER.search(text)


def has_two_readings(text: str) -> bool:
    """Whether the writer may well have meant something other than the tree says."""
    return bool(_TWO_READINGS.search(with_standard_signs(text))) or _is_years(text)


def is_algebra(text: str) -> bool:
    """Whether any letters are unknowns and any dashes subtract: not so in `yo-yo` or `10-12`."""
    standard = with_standard_signs(text)
    if not _SIGN_OF_ALGEBRA.search(standard) or _WORDS.search(standard):
        return False
    return not (is_range(text) or _is_years(text) or _DATE_OR_POINT.fullmatch(text))


def is_range(text: str) -> bool:
    """Whether the dashes join numbers, as in 10-12 and 555-1234, and do not subtract, as in 9-4."""
    difference = _SMALL_DIFFERENCE.fullmatch(text)
    if difference and int(difference[1]) >= int(difference[2]):
        return False
    return bool(_HYPHENATED.fullmatch(text))


def _is_years(text: str) -> bool:
    """1914 - 1918, 1939–45, 2019/20."""
    if not (years := _YEARS.fullmatch(text)):
        return False
    return years["first"][-len(years["last"]) :] < years["last"]
