"""A form's wording and its values, which are called a, b, c and so on -> a question.

{a} {a*b+1}       a value or a sum of them, as a decimal; or a word, from the topic's wording
{a:/} {a:+}       as a fraction or mixed number; as a term, with its sign: + 3 or − 3
<litre|litres>    the first straight after a 1, and otherwise the second
"""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from re import Match
from typing import Any

from puzzlewright.cells.cell import cell_of
from puzzlewright.core.notation import Notation
from puzzlewright.core.patterns import regex
from puzzlewright.maths.manner import Manner
from puzzlewright.maths.numerals import Style
from puzzlewright.maths.values import evaluate

NOTATION = Notation()
MANNER = Manner("point", minus="−", gap=" ", superscripts=False, has_decimals=True)
_SLOT = regex(r"\{([^{}:]+):?([/+]?)\}")
_ONE_OR_MANY = regex(r"((?<![0-9.])1 )?<([^<|]+)\|([^>]+)>")
_UNWRITTEN_ONE = regex(r"(?<![0-9./^])1(?=[a-z]\b)")
_AFTER_A_SIGN = regex(r"(?<=[+−×÷] )−[0-9.]+")


def worded(wording: str, values: Sequence[Any], words: Mapping[str, str]) -> str:
    """A negative number that follows a sign is bracketed, and 1x is written x."""
    named = dict(zip("abcdefgh", values, strict=False))
    numbers = {name: Fraction(it) for name, it in named.items() if not isinstance(it, str)}

    def filled(slot: Match[str]) -> str:
        if isinstance(word := named.get(slot[1]), str):
            return words.get(word, word)
        node = cell_of(f"${slot[1]}$", NOTATION).node
        if not isinstance(
            value := numbers.get(slot[1], node and evaluate(node, numbers)), Fraction
        ):
            raise ValueError(f"{slot[0]} has no exact value in {wording!r}")
        if slot[2] == "+":
            return f"{'−' if value < 0 else '+'} {MANNER.number(abs(value))}"
        return MANNER.number(value, Style("mixed") if slot[2] else None)

    text = _ONE_OR_MANY.sub(
        lambda it: it[1] + it[2] if it[1] else it[3], _SLOT.sub(filled, wording)
    )
    return _AFTER_A_SIGN.sub(r"(\g<0>)", _UNWRITTEN_ONE.sub("", text))
