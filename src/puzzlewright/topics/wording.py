"""A form's wording and its values, which are called a, b, c and so on -> a question.

{a} {a*b+1}       a value or a sum of them, as a decimal; a word of the topic's wording; or a list
{a:/} {a:+}       as a fraction or mixed number; as a term, with its sign: + 3 or − 3
{a:$} {a:c}       as money, in pounds, dollars or euros; in pence or cents
{a:02}            with two digits, as the minutes of a time
<litre|litres>    the first straight after a 1, and otherwise the second
"""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from re import Match
from typing import Any, NamedTuple

from puzzlewright.cells.cell import cell_of
from puzzlewright.core.locales import own_words, words_of
from puzzlewright.core.notation import Notation
from puzzlewright.core.patterns import regex
from puzzlewright.core.region import MONEY, Money, Region
from puzzlewright.maths.manner import Manner
from puzzlewright.maths.numerals import Style
from puzzlewright.maths.values import evaluate

_MANNER = Manner("point", minus="−", gap=" ", superscripts=False, has_decimals=True)
_SLOT = regex(r"\{([^{}:]+)(?::([/+$c]|02))?\}")
_ONE_OR_MANY = regex(r"((?<![0-9.])1 )?<([^<|]+)\|([^>]+)>")
_LETTER = regex(r"[a-z](?![a-z])")
_AFTER_A_SIGN = regex(r"(?<=[+−×÷] )−[0-9.]+(?![0-9./])")
_POINT = regex(r"(?<=[0-9])\.(?=[0-9])")


class Audience(NamedTuple):
    """Whom the questions are written for."""

    notation: Notation = Notation()
    region: Region = "uk"

    @property
    def manner(self) -> Manner:
        return _MANNER._replace(decimal=self.notation.decimal)

    @property
    def money(self) -> Money:
        return MONEY[self.region]

    @property
    def separator(self) -> str:
        return "; " if self.notation.decimal == "comma" else ", "


def worded(
    wording: str, values: Sequence[Any], words: Mapping[str, str], audience: Audience
) -> str:
    """A negative number that follows a sign is bracketed, and 1x is written x."""
    named = _named(values)

    def written(value: Any, style: str | None) -> str:
        if isinstance(value, str):
            return words.get(value, value)
        if isinstance(value, list):
            return audience.separator.join(written(it, style) for it in value)
        return _number(Fraction(value), style, audience)

    def filled(slot: Match[str]) -> str:
        text = written(value := _value(slot[1], named), slot[2])
        is_factor = _LETTER.match(wording, slot.end()) and not slot.string.endswith(
            ("/", "^"), 0, slot.start()
        )
        return text.removesuffix("1") if is_factor and value in (1, -1) else text

    text = _ONE_OR_MANY.sub(
        lambda it: it[1] + it[2] if it[1] else it[3], _SLOT.sub(filled, wording)
    )
    return _localised(_AFTER_A_SIGN.sub(r"(\g<0>)", text), audience)


def numbers_shown(wording: str, values: Sequence[Any]) -> Iterator[Fraction]:
    """Those in its slots, which cost far less to find than those of the finished question."""
    named = _named(values)
    found = (_value(slot[1], named) for slot in _SLOT.finditer(wording))
    return (Fraction(it) for it in found if not isinstance(it, str | list))


def _named(values: Sequence[Any]) -> dict[str, Any]:
    return dict(zip("abcdefgh", values, strict=False))


def _value(slot: str, named: Mapping[str, Any]) -> Any:
    if slot in named:
        return named[slot]
    numbers = {name: Fraction(it) for name, it in named.items() if not isinstance(it, str | list)}
    node = cell_of(f"${slot}$", Notation()).node
    if not isinstance(value := node and evaluate(node, numbers), Fraction):
        raise ValueError(f"{slot} has no exact value")
    return value


def _number(value: Fraction, style: str | None, audience: Audience) -> str:
    if style == "+":
        return f"{'−' if value < 0 else '+'} {_MANNER.number(abs(value))}"
    if style == "02":
        return f"{int(value):02}"
    if style in ("$", "c"):
        shapes = words_of("topics", audience.notation.language)["money"]
        number = _MANNER.number(value, Style(places=2, padded=True) if value % 1 else None)
        shape: str = shapes["whole" if style == "$" else "small"]
        return shape.format(number=number, sign=audience.money.sign, small=audience.money.small)
    return _MANNER.number(value, Style("mixed") if style else None)


def _localised(text: str, audience: Audience) -> str:
    spellings = own_words("topics", audience.notation.language).get("spelling", {})
    for usual, own in (
        spellings.get("everywhere", {}) | spellings.get(audience.region, {})
    ).items():
        text = text.replace(usual, own).replace(usual.capitalize(), own.capitalize())
    return _POINT.sub(",", text) if audience.notation.decimal == "comma" else text
