"""A cell's value and number format -> the text that the spreadsheet shows."""

import math
from datetime import date, datetime, time, timedelta
from functools import lru_cache

from puzzlewright.read import words
from puzzlewright.read.number_formats import Section, Shown, sections_of, shown_number

Value = int | float | str | time | date | timedelta

_DATE, _MOMENT = "d-mmm-yyyy", "d-mmm-yyyy h:mm"
LOCAL_FORMATS = {
    14: _DATE,
    22: _MOMENT,
    **dict.fromkeys((5, 6, 37, 38, 41, 42), "#,##0"),
    **dict.fromkeys((7, 8, 39, 40, 43, 44), "#,##0.00"),
}
"""In place of built-in formats that follow the computer's country, which the file does not name."""
_LAST_DAY = 2_956_000
_DAY = 86_400
_SECONDS = {"h": 3600, "m": 60, "s": 1}
_HALVES = ("am/pm", "a/p")


def shown(value: Value, code: str, from_1904: bool = False) -> Shown:
    section = sections_of(code)[0]
    if isinstance(value, bool):
        return Shown(words.truth(value))
    if isinstance(value, str):
        return Shown(_as_text(value, sections_of(code)[-1]))
    if isinstance(value, date):
        moment = value if isinstance(value, datetime) else datetime.combine(value, time())
        usual = _DATE if moment.time() == time() else _MOMENT
        return _dated(moment, 0, section if _is_for_dates(section) else sections_of(usual)[0])
    if isinstance(value, time):
        value = timedelta(hours=value.hour, minutes=value.minute, seconds=value.second)
    if isinstance(value, timedelta):
        usual = "[h]:mm:ss" if value.seconds % 60 else "[h]:mm"
        return shown(value / timedelta(days=1), code if _is_for_dates(section) else usual)
    if not math.isfinite(value):
        return Shown("")
    if not _is_for_dates(section):
        return shown_number(value, code)._replace(is_number=True)
    if not 0 <= value < _LAST_DAY:
        return shown_number(value, "")
    # A date is a count of days, among which Excel has a 29th of February in 1900.
    first = datetime(1904, 1, 1) if from_1904 else datetime(1899, 12, 30 + (value < 60))
    seconds = round(value * _DAY, sum(token.sign == "0" for token in section))
    return _dated(first + timedelta(seconds=seconds), int(seconds), section)


@lru_cache(maxsize=512)
def weight_of(code: str) -> int:
    """Each four signs of a format are about as much work as a plain cell."""
    return 1 + max(map(len, sections_of(code))) // 4


def _as_text(text: str, section: Section) -> str:
    if sum(token.sign == "@" for token in section) != 1 or not text:
        return text
    return "".join(text if token.sign == "@" else token.text for token in section)


def _is_for_dates(section: Section) -> bool:
    signs = [token.sign for token in section if token.sign]
    has_places = any(sign in ("#", "?", "general") for sign in signs) or "0" in signs[:1]
    return not has_places and any(sign.lstrip("[")[0] in "ymdhs" for sign in signs)


def _dated(moment: datetime, elapsed: int, section: Section) -> Shown:
    units = [(at, it.sign.strip("[]")) for at, it in enumerate(section) if _is_unit(it.sign)]
    kinds = " " + "".join(unit[0] for _, unit in units) + " "
    twelve = any(token.sign in _HALVES for token in section)
    texts, of_date = [token.text for token in section], []
    for place, (at, unit) in enumerate(units, 1):
        # `m` is minutes after hours or before seconds, and otherwise the month.
        by_clock = kinds[place - 1] == "h" or kinds[place + 1] == "s"
        if section[at].sign[0] == "[":
            texts[at] = f"{elapsed // _SECONDS[unit[0]]:0{len(unit)}}"
        elif unit[0] in "hs" or (unit in ("m", "mm") and by_clock):
            hour = (moment.hour - 1) % 12 + 1 if twelve else moment.hour
            count = {"h": hour, "m": moment.minute, "s": moment.second}[unit[0]]
            texts[at] = f"{count:0{len(unit[:2])}}"
        else:
            texts[at] = _of_date(moment, unit)
            of_date.append(unit)
    decimals = iter(f"{moment.microsecond:06}")
    for at, token in enumerate(section):
        if token.sign in _HALVES:
            texts[at] = token.text.split("/")[moment.hour >= 12]
        elif token.sign == "0":
            texts[at] = next(decimals, "0")
    in_figures = {"d", "m", "y"} <= {unit[0] for unit in of_date if len(unit) < 3 or "y" in unit}
    stored = f"{moment.day}-{words.month(moment.month)}-{moment.year}"
    return Shown("".join(texts), stored * in_figures)


def _is_unit(sign: str) -> bool:
    return sign.lstrip("[")[:1] in ("y", "m", "d", "h", "s")


def _of_date(day: date, unit: str) -> str:
    if unit[0] == "y":
        return f"{day.year % 100:02}" if len(unit) < 3 else str(day.year)
    if len(unit) < 3:
        return f"{day.day if unit[0] == 'd' else day.month:0{len(unit)}}"
    name = words.written("weekdays")[day.weekday()]
    name = name if unit[0] == "d" else words.written("months")[day.month - 1]
    return name[: {3: 3, 5: 1}.get(len(unit))]
