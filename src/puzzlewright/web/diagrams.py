"""The ways of typing each diagram, and those typed in cells -> what the page's builder shows."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import islice
from typing import Any

from puzzlewright.cells.diagrams.diagram import BadValues
from puzzlewright.cells.diagrams.finding import Typed, cause_of, examples_of, names, split
from puzzlewright.cells.diagrams.marks import drawing_of
from puzzlewright.core.locales import ENGLISH, words_of
from puzzlewright.core.notation import Notation
from puzzlewright.core.patterns import regex
from puzzlewright.core.settings import ListSettings
from puzzlewright.export.html.drawing import svg_file_of
from puzzlewright.maths.numerals import find_decimal_mark

Form = dict[str, Any]
_FIELD = regex(r"\{\w+\}")
_NUMBER = regex(r"-?\d+(?:[.,/]\d+)?")
_SIGN = regex(r"[^\w ]")
_MOST_CUTS = 200
"""Of one text into one form's fields. A diagram that can be drawn has far fewer."""
_LONGEST_CUT = 120


def diagram_forms() -> list[Form]:
    return [
        form | {"picture": _found(example, Notation())[0]["picture"]}
        for name in names()
        for form, example in zip(_forms_of(name), examples_of(name), strict=True)
    ]


def diagrams_in(
    texts: Sequence[str], rows: Sequence[Sequence[str]], settings: ListSettings
) -> list[list[dict[str, Any]]]:
    notation = settings.notation
    if settings.decimal == "auto":
        mark, *_ = find_decimal_mark([*(cell for row in rows for cell in row), *texts])
        notation = notation._replace(decimal=mark)
    return [_found(text, notation) for text in texts]


def _forms_of(name: str) -> list[Form]:
    words = words_of(f"diagrams/{name}", ENGLISH)
    return [{"title": words["title"], **form} for form in words["forms"]]


def _found(text: str, notation: Notation) -> list[dict[str, Any]]:
    found, done = [], 0
    for it in split(text, notation):
        start, done = done, done + len(it if isinstance(it, str) else it.text)
        if isinstance(it, Typed):
            place = {"before": text[:start], "typed": it.text, "after": text[done:]}
            found.append(place | _drawn(it, notation) | _filled_in(it))
    return found


def _drawn(typed: Typed, notation: Notation) -> dict[str, Any]:
    if isinstance(typed.diagram, BadValues):
        return {"cause": cause_of(typed.name, typed.diagram)}
    drawing = drawing_of(typed.diagram.marks(), typed.diagram.seen(ENGLISH))
    return {"picture": svg_file_of(drawing), "seen": drawing.seen}


def _filled_in(typed: Typed) -> dict[str, Any]:
    """The form that it is most like. If it fits none, its values are one field."""
    forms, text = _forms_of(typed.name), " ".join(typed.text[1:-1].split()[1:])
    fits = [
        (form, cut)
        for form in (forms if len(text) <= _LONGEST_CUT else ())
        for cut in islice(_cuts(text, _fixed_parts(form)), _MOST_CUTS)
    ]
    if fits:
        form, cut = max(fits, key=lambda fit: _likeness(*fit))
    else:
        name, _, example = examples_of(typed.name)[0][:-1].partition(" ")
        field = {"name": "values", "label": "Values", "example": example}
        form, cut = forms[0] | {"typed": name + " {values}]", "fields": [field]}, [text]
    values = {field["name"]: it for field, it in zip(form["fields"], cut, strict=True)}
    return {"form": form, "values": values}


def _fixed_parts(form: Form) -> list[str]:
    return _FIELD.split(form["typed"][:-1].partition(" ")[2])


def _cuts(text: str, fixed: Sequence[str]) -> Iterator[list[str]]:
    """Each way of reading it as these parts with a value between each two."""
    if len(fixed) == 1:
        yield from [[]] if text == fixed[0] else []
    elif text.startswith(fixed[0]):
        rest = text[len(fixed[0]) :]
        for end in range(1, len(rest) + 1):
            yield from ([rest[:end].strip(), *it] for it in _cuts(rest[end:], fixed[1:]))


def _likeness(form: Form, cut: Sequence[str]) -> tuple[float, ...]:
    """Its fixed words count most; then signs, such as ° and £; then the look of each value."""
    pairs = [
        (_NUMBER.sub("9", field["example"]), _NUMBER.sub("9", value))
        for field, value in zip(form["fields"], cut, strict=True)
    ]
    wanted, given = (set(_SIGN.findall("".join(side))) for side in zip(*pairs, strict=True))
    look = sum(SequenceMatcher(None, *pair).ratio() for pair in pairs) / len(pairs)
    return len("".join(_fixed_parts(form)).replace(" ", "")), -len(wanted ^ given), look
