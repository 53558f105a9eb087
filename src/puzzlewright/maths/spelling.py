"""A number -> its name in words, by the rules in a language's integers.toml."""

from fractions import Fraction

from puzzlewright.core.locales import own_words
from puzzlewright.maths.numerals import places_in

_LIMIT, _MOST_PLACES = 10**9, 6


def spelt(value: Fraction, language: str) -> str | None:
    """Decimals are read digit by digit. Nothing for a thousand million or more."""
    table, places = own_words("integers", language).get("spelling"), places_in(value)
    if not table or abs(value) >= _LIMIT or places is None or places > _MOST_PLACES:
        return None
    words = [table["minus"]] * (value < 0) + [_whole(int(abs(value)), language)]
    if places:
        digits = f"{int(abs(value) % 1 * 10**places):0{places}}"
        words += [table["point"], *(_whole(int(digit), language) for digit in digits)]
    text = " ".join(words)
    for regular, usual in table.get("changes", {}).items():
        text = text.replace(regular, usual)
    return text


def _whole(number: int, language: str) -> str:
    table = own_words("integers", language)["spelling"]
    small: list[str] = table["small"].split(", ")
    if number < len(small):
        return small[number]
    start = max(int(it) for it in table["from"] if int(it) <= number)
    rule: str = table["from"][str(start)]
    if "{count}" in rule:
        zeros = len(str(start)) - 1
        count, rest = divmod(number, 10 ** (zeros if zeros < 3 else zeros // 3 * 3))
    else:
        count, rest = 0, number - start
    before, _, after = rule.partition("[")
    inside, _, after = after.partition("]")
    with_rest, _, without = inside.partition("|")
    is_linked = rest < 100 or (table.get("links-hundreds") and len(str(rest).rstrip("0")) == 1)
    return (before + (with_rest if rest else without) + after).format(
        count=_whole(count, language),
        rest=_whole(rest, language),
        link=table.get("link", "") if is_linked else "",
    )
