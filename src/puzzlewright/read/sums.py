"""The halves of a typed line -> whether they agree, and the number that is missing from them.

The list's decimal mark is not known until it has been read, so each line is judged by itself.
"""

from fractions import Fraction
from itertools import islice

from puzzlewright.core.limits import LONGEST_WORKED
from puzzlewright.core.notation import DecimalMark, Notation
from puzzlewright.core.patterns import regex
from puzzlewright.maths.numerals import Style, find_decimal_mark, restyled, write_numeral
from puzzlewright.maths.roots import root_through
from puzzlewright.maths.sums import read_sum
from puzzlewright.tasks.marking import mark

_OPERATOR = r"(?:[-+−–×*·÷/^]|(?<![^\W\d_])x(?![^\W\d_]))"
_GAP = r"_+|[□☐▢⬜]|\[ ?\]"
_GAPS = regex(_GAP)
# A blank that stands for a whole number, not for a digit (`4_`) or for a sign (`3 __ 4`).
_BLANK = regex(rf"(?:^|[(=]|{_OPERATOR}) ?(?P<blank>{_GAP}|\?)(?= ?(?:$|[)=]|{_OPERATOR}))")
_IN_A_SUM = regex(rf"[+×÷*] ?(?:{_GAP}|\?)|(?:{_GAP}|(?:^|= )\?) ?[+×÷*]")
_ONLY_MATHS = regex(rf"(?:[\d ().%=?]|,(?! )|{_OPERATOR}|{_GAP})*+")
# This may have two answers, as `__^2 = 49` has.
_POWER_OF_BLANK = regex(rf"(?:{_GAP}|\?)(?:[^=]*\))? ?[\^²⁴]")
_MARKS: tuple[DecimalMark, ...] = ("point", "comma")
_GUESSES = (2, 3, 5, 7)


def agrees(question: str, answer: str) -> bool:
    """Whether marking shows that `answer` is right for `question`, with or without a blank."""
    if not answer.strip() or len(question) + len(answer) > LONGEST_WORKED:
        return False
    marks = (mark(question.strip(), answer.strip(), Notation(decimal)) for decimal in _MARKS)
    return any(found and found.right for found in marks)


def is_whole_question(left: str, right: str) -> bool:
    """Whether `left = right` has a blank that stands for its answer, as `4 + __ = 10` does."""
    line = f"{left} = {right}"
    if not (any(map(str.isdigit, line)) and left and right):
        return False
    if _GAPS.match(right) or right == "?":
        return True
    if _BLANK.search(line) or _GAPS.search(line):
        return bool(_ONLY_MATHS.fullmatch(line) or (_IN_A_SUM.search(line) and right[0].isdigit()))
    return False


def missing_number(left: str, right: str) -> str | None:
    """The one number that makes `left = right` true, or None if it cannot be found.

    With one blank and the four operations, left − right is (ax + b) / (cx + d). Three values of
    it fix the only x that makes it zero.
    """
    line = f"{left} = {right}"
    if len(_BLANK.findall(line)) != 1 or _POWER_OF_BLANK.search(line):
        return None
    decimal, _ = find_decimal_mark([line])
    values = ((guess, _difference(left, right, str(guess), decimal)) for guess in _GUESSES)
    points = dict(islice(((Fraction(guess), it) for guess, it in values if it is not None), 3))
    gaps = list(points.values())
    if len(set(gaps)) < 3 or (root := root_through(list(points), gaps)) is None:
        return None
    numeral = restyled(root, Style("fraction" if "/" in line and root % 1 else "decimal"))
    answer = "-" * (root < 0) + write_numeral(numeral, decimal)
    return answer if _difference(left, right, answer, decimal) == 0 else None


def _difference(left: str, right: str, number: str, decimal: DecimalMark) -> Fraction | None:
    """By how much the sides differ with `number` in the blank, if they are plain sums."""
    found = read_sum(f"({_fill(left, number)}) - ({_fill(right, number)})", decimal)
    return found.value if found else None


def _fill(side: str, number: str) -> str:
    text = number.strip()
    operand = text if text.isdigit() else f"({text})"
    return _BLANK.sub(lambda found: found[0].removesuffix(found["blank"]) + operand, side.strip())
