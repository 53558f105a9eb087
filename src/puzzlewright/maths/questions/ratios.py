"""A ratio to simplify, or an amount to share in one -> a mark, where the numbers are whole."""

import math
import re

from puzzlewright.core.notation import DecimalMark
from puzzlewright.core.patterns import regex
from puzzlewright.maths.questions.model import Mark
from puzzlewright.maths.questions.wording import unwrapped
from puzzlewright.maths.signs import CURRENCIES

_WHOLE = "[1-9][0-9]{0,8}"
_RATIO = rf"{_WHOLE}(?: ?: ?{_WHOLE}){{1,3}}"
_SIMPLIFY = regex(
    rf"(?:fully )?simplify(?: fully)?(?: the ratio)?:? ({_RATIO})(?: fully)?"
    rf"|(?:write |express )?(?:the ratio )?({_RATIO}) in (?:its )?(?:simplest form|lowest terms)",
    re.IGNORECASE,
)
_SHARE = regex(
    rf"(?:share|divide|split) (?P<currency>[{CURRENCIES}]?)(?P<total>{_WHOLE})"
    rf" in(?:to)? the ratio (?P<ratio>{_RATIO})",
    re.IGNORECASE,
)
_BETWEEN_SHARES = regex(" ?: ?|,? and |, ")


def _parts(text: str) -> list[int]:
    return [int(digits) for digits in re.findall(_WHOLE, text)]


def _lowest(parts: list[int]) -> list[int]:
    return [part // math.gcd(*parts) for part in parts]


def _written_like(answer: str, parts: list[int]) -> str:
    remaining = iter(parts)
    return re.sub(_WHOLE, lambda _: str(next(remaining)), answer)


def mark_ratio(question: str, answer: str, decimal: DecimalMark) -> Mark | None:
    """`Simplify 12:18`. Where a colon is the sign for division, the answer is no ratio."""
    found = _SIMPLIFY.fullmatch(unwrapped(question)[0])
    if not found or not re.fullmatch(_RATIO, answer):
        return None
    lowest, given = _lowest(_parts(found[1] or found[2])), _parts(answer)
    if len(given) != len(lowest):
        return None
    right = _written_like(answer, lowest)
    if _lowest(given) != lowest:
        return Mark(False, right)
    return Mark(True, answer, None if given == lowest else right)


def mark_shares(question: str, answer: str, decimal: DecimalMark) -> Mark | None:
    """`Share £40 in the ratio 3:5`. The shares may be given in any order."""
    if not (found := _SHARE.fullmatch(unwrapped(question)[0])):
        return None
    ratio, total = _parts(found["ratio"]), int(found["total"])
    share = f"(?:{re.escape(found['currency'])})?{_WHOLE}"
    given = _BETWEEN_SHARES.split(answer)
    if len(given) != len(ratio) or not all(re.fullmatch(share, each) for each in given):
        return None
    if any(total * part % sum(ratio) for part in ratio):
        return None
    shares = [total * part // sum(ratio) for part in ratio]
    if sorted(_parts(answer)) == sorted(shares):
        return Mark(True, answer)
    return Mark(False, _written_like(answer, shares))
