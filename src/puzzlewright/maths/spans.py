"""A sentence -> the stretches of it that are surely maths, each with its tree and unknowns."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from puzzlewright.core.notation import DecimalMark
from puzzlewright.core.patterns import regex
from puzzlewright.maths.numerals import DIGITS, MIXED
from puzzlewright.maths.parsing import has_two_readings, is_range, parse
from puzzlewright.maths.signs import (
    BLANK,
    CURRENCIES,
    DASH,
    DASHES,
    LETTER,
    RAISED,
    SUPERSCRIPT,
    VULGAR,
    X_FOR_TIMES,
    with_standard_signs,
)
from puzzlewright.maths.tree import Node

_NOT_PRODUCTS = (
    "mm|cm|dm|km|mg|kg|ml|cl|dl|ms|ft|yd|mi|lb|oz|hr|yr|sq|cc|μm|μg|μs|st|nd|rd|th|pm|am|pt|qt|wk"
    "|an|as|be|by|do|go|he|hi|if|in|is|it|me|my|no|of|oh|ok|on|or|ox|so|to|up|us|we|vs|eg|ie|ex|re"
    "|al|au|da|de|di|du|el|en|er|es|et|il|im|je|la|le|lo|ne|ou|se|si|su|te|tu|um|un|ya|yo|zu|co"
)
_PRODUCT = (
    rf"(?!{_NOT_PRODUCTS})[a-zα-ω]{{2}}|(?<=x \+ )by|(?<=x\+)by"
    "|abc|xyz|[abk]xy|lwh|lbh|mgh|(?:π|pi)r[hl]?"
)
"""Letters side by side that are no word or unit: `mx`, `4ac`."""
_POWER = rf"(?:\^|{SUPERSCRIPT})"
_ROOT = rf"(?:[√∛∜] ?|(?<![\w){RAISED}])[{RAISED}]√|(?:[Ss]qrt|SQRT|cbrt) ?(?=[(0-9]))"
_LETTERS = (
    rf"(?:[A-Za-z]{{2,3}}(?={_POWER}|/[A-Za-z]{{1,3}}{_POWER})"
    rf"|(?:{_PRODUCT}|[A-Za-zα-ω])(?:(?={_ROOT})|(?!{LETTER}|['’])))"
)
"""One letter on its own, a product, or a short unit that has a power."""
_PLUS_OR_MINUS = r"(?:±|\+/?-)"
_OPENING = rf"(?:\( ?|{DASH}|{_PLUS_OR_MINUS} ?|{_ROOT}){{0,24}}"
_CLOSING = rf"(?: ?\)|{SUPERSCRIPT})*"
_OPERAND = rf"{_OPENING}(?:{MIXED}|{DIGITS}|{_LETTERS}|{BLANK}){_CLOSING}"
_OPERATOR = rf"(?:{X_FOR_TIMES}| ?(?:[<>]=|{_PLUS_OR_MINUS}|{DASH}|[+*×·⋅÷/⁄^=<>≤≥≠]) ?)"
_BESIDE = rf"(?=\(|{_ROOT}|(?<!{LETTER}){_LETTERS})"
_RUN = regex(rf"(?<![\w/^\\]){_OPERAND}(?:(?:{_OPERATOR}|{_BESIDE}){_OPERAND})*")

_WORTH_SETTING = regex(
    rf"[+±*×÷^=<>≤≥≠√∛∜{RAISED}{VULGAR}]|[0-9].*[{DASHES}/⁄·⋅xX].|[{DASHES}/].*[0-9]|(?i:sqrt|cbrt)"
)
_CUT_AT_START = regex(rf"(?:[\w/^\\<#]|[√∛∜^] ?\(*|\w{DASH}|\d[.,:])\Z")
_CUT_AT_END = regex(rf"[/^!_\d]| \^|[.,:]\d|{DASH}{LETTER}")
_UNCLEAR = regex(rf"[0-9]\+-[0-9]|[/^√∛∜](?!pi)(?:{_PRODUCT})(?!{LETTER})|{DASH}{{3}}")
"""5+-3 may be five plus minus three, and 1/ab may be b over a."""
_ABBREVIATIONS = regex(r"(?i)n/a|w/[oce]|[cs]/o|[ab]/c|y/n|i/o|t/f|m/f|b/w|o/s|e/o|y/o|u/s")
_UNIT_LETTER = "[cdghklmpstμA-Z]"
_UNIT = rf"(?:[mcdkμ][mgls]|ft|in|yd|mi|lb|oz|hr|min|{_UNIT_LETTER})(?!{LETTER})"
_UNITS = rf"{_UNIT}(?:\^−?[0-9]|{SUPERSCRIPT})?(?:/{_UNIT}(?:\^[0-9]|{SUPERSCRIPT})?)?"
_MEASURE = rf"(?:[0-9.,/ ]+|{BLANK}){_UNITS}"
_ONLY_MEASURES = regex(rf"{_MEASURE}(?: ?[+−×÷=<>] ?(?:{_MEASURE}|{BLANK}))*")
_CLOSING_UNIT = regex(rf"[=<>≤≥] ?−?[0-9.,/]+({_UNITS})\Z")
_NAME = regex(
    r"(?:[0-9]+|[A-Za-mo-wz])(?:-(?:[0-9]+|[A-Za-mo-wz]))+|[a-z]{2}-[a-z0-9]+|[0-9]+-[a-z]{2}"
)
"""B-52, 3-D and hi-fi."""
_NO_MATHS = regex("[0-9]+|(?!xyz)[A-Za-z]{3,}(?:[- ](?:by|[A-Za-z]{3,}))*")
_PLAIN_SUM = regex("[0-9]+(?: [x×+÷] [0-9]+)+")


class Span(NamedTuple):
    start: int
    end: int
    tree: Node
    letters: frozenset[str]
    """Those that are surely algebra, and not units or words."""


def maths_in(text: str, mark: DecimalMark) -> Iterator[Span]:
    # The commonest texts of all need none of the slow patterns.
    if _NO_MATHS.fullmatch(text):
        return
    if _PLAIN_SUM.fullmatch(text) and (tree := parse(text, mark)):
        yield Span(0, len(text), tree, frozenset())
        return
    place = 0
    while found := _RUN.search(text, place):
        start, end = _balanced(text, *found.span())
        before, run, after = text[:start], text[start:end], text[end:]
        letters = _algebra_in(before, with_standard_signs(run), after)
        is_maths = (letters or _WORTH_SETTING.search(run)) and _is_surely_maths(before, run, after)
        place = found.end()
        if is_maths and (tree := parse(run, mark)):
            yield Span(start, end, tree, letters)
        elif argument := re.match(r"[^()]*\) ?= ?", run):
            place = start + argument.end()  # sin(30) = 1/2


def _algebra_in(before: str, run: str, after: str) -> frozenset[str]:
    words = re.findall("[A-Za-zα-ω]+", run)
    names = [it for it in words if not re.fullmatch(f".|by|{_PRODUCT}", it)]
    if (unit := _CLOSING_UNIT.search(run)) and words.count(unit[1][0]) == 1:
        names.append(unit[1])
    letters = frozenset("".join(words)) - frozenset("".join(names))
    if not letters or _ABBREVIATIONS.fullmatch(run):
        return frozenset()
    is_alone = not before.strip() and not after.strip(" ?.=")
    if not re.search(rf"[+−±×÷/^=<>≤≥≠√∛∜{RAISED}]|\w\(|\)\(", run):
        return letters if _is_a_term(run, is_alone) else frozenset()
    if any(not re.fullmatch(_UNIT_LETTER, letter) for letter in letters):
        return letters if _is_more_than_words(run, words, is_alone) else frozenset()
    return letters if _has_no_measure(before, run, after) else frozenset()


def _is_a_term(run: str, is_alone: bool) -> bool:
    """`5x`, or `5a` as a whole answer; not `Class 5a`, `5m`, `3D` or the French `2e`."""
    if re.fullmatch(r"[0-9.,]+(?:[xyn]|xy|π[rd]?)|π[rd]", run):
        return True
    term = rf"[0-9.,]+(?!{_UNIT}|[eo]\Z)(?:{_PRODUCT}|[a-zα-ω])|x|xy|xyz"
    return is_alone and bool(re.fullmatch(term, run))


def _is_more_than_words(run: str, words: list[str], is_alone: bool) -> bool:
    """Not `a-z`, `tv/pc`, `-e` or `friend(s)`, whose signs are only punctuation."""
    if re.search(rf"[0-9+±×÷^=<>≤≥≠√∛∜π{RAISED}]| − |[−/].*\(|\(.*[−/]", run):
        return True
    if re.fullmatch(r"−[xyn]|x−y|y−x|[fgh]\([a-z]\)", run):
        return True
    return bool(re.fullmatch("−?[a-zα-ω]+/[a-zα-ω]", run)) and (is_alone or len(words[0]) == 1)


def _has_no_measure(before: str, run: str, after: str) -> bool:
    """Of letters that could all be units: `3t + 2`, but not `5 m = 500 cm` or `m/s^2`."""
    if re.search(rf"(?:[0-9°{VULGAR}]|{BLANK}) ?\Z", before[-2:]) and run[0].isalpha():
        return False
    if before.endswith(tuple(CURRENCIES)):
        return False
    if _ONLY_MEASURES.fullmatch(run) or re.match(rf" ?{_UNIT}", after):
        return False
    if re.search("[=<>≤≥≠√∛]", run):
        return True
    return run.islower() and bool(re.search(r"[\w)] ?[+−] ?\w|[a-z]/[0-9]|\A[cdkpt]\^", run))


def _balanced(text: str, start: int, end: int) -> tuple[int, int]:
    """Without the sentence's own brackets, as in `(3/4 of them)`."""
    spare = text.count("(", start, end) - text.count(")", start, end)
    while spare > 0 and text[start] in "( ":
        spare -= text[start] == "("
        start += 1
    while spare < 0 and text[end - 1] in ") ":
        spare += text[end - 1] == ")"
        end -= 1
    run = text[start:end]
    return end - len(run.lstrip()), start + len(run.rstrip())


def _is_surely_maths(before: str, run: str, after: str) -> bool:
    if has_two_readings(run) or _UNCLEAR.search(run):
        return False
    if _CUT_AT_START.search(before[-8:]) or _CUT_AT_END.match(after):
        return False
    if after.lstrip().startswith("="):
        return True
    if not (before or after.strip("?")) and run[0].isdigit() and run[-1].isdigit():
        return not is_range(run)
    return not (is_range(run) or _NAME.fullmatch(run))
