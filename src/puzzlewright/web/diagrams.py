"""The ways of typing each diagram, and those typed in cells -> what the page's builder shows."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import islice
from typing import Any

from puzzlewright.cells.diagrams.diagram import BadValues
from puzzlewright.cells.diagrams.finding import Typed, cause_of, examples_of, names, split
from puzzlewright.cells.diagrams.marks import drawing_of
from puzzlewright.core.locales import ENGLISH, own_words, words_of
from puzzlewright.core.notation import Notation
from puzzlewright.core.patterns import regex
from puzzlewright.core.settings import ListSettings
from puzzlewright.core.wording import Phrase, Voice, sentence
from puzzlewright.export.html.drawing import svg_file_of
from puzzlewright.maths.numerals import find_decimal_mark

Form = dict[str, Any]
_FIELD = regex(r"\{\w+\}")
_NUMBER = regex(r"-?\d+(?:[.,/]\d+)?")
_SIGN = regex(r"[^\w ]")
_MOST_CUTS = 200
"""Of one text into one form's fields. A diagram that can be drawn has far fewer."""
_LONGEST_CUT = 120


def diagram_forms(voice: Voice) -> list[Form]:
    def drawn(form: Form) -> Form:
        example = form["typed"].format_map({it["name"]: it["example"] for it in form["fields"]})
        return form | {"picture": _found(example, Notation(), voice)[0]["picture"]}

    return [drawn(form) for name in names() for form in _forms_of(name, voice.language)]


def diagrams_in(
    texts: Sequence[str], rows: Sequence[Sequence[str]], settings: ListSettings, voice: Voice
) -> list[list[dict[str, Any]]]:
    notation = settings.notation
    if settings.decimal == "auto":
        mark, *_ = find_decimal_mark([*(cell for row in rows for cell in row), *texts])
        notation = notation._replace(decimal=mark)
    return [_found(text, notation, voice) for text in texts]


def _forms_of(name: str, language: str) -> list[Form]:
    words = words_of(f"diagrams/{name}", ENGLISH)
    return [_worded({"title": words["title"], **form}, language) for form in words["forms"]]


def _worded(form: Form, language: str) -> Form:
    own = own_words("forms", language)
    fields = [
        field | {part: own.get(field[part], field[part]) for part in ("label", "example")}
        for field in form["fields"]
    ]
    return form | {"title": own.get(form["title"], form["title"]), "fields": fields}


def _found(text: str, notation: Notation, voice: Voice) -> list[dict[str, Any]]:
    found, done = [], 0
    for it in split(text, notation):
        start, done = done, done + len(it if isinstance(it, str) else it.text)
        if isinstance(it, Typed):
            place = {"before": text[:start], "typed": it.text, "after": text[done:]}
            found.append(place | _drawn(it, voice) | _filled_in(it, voice.language))
    return found


def _drawn(typed: Typed, voice: Voice) -> dict[str, Any]:
    if isinstance(typed.diagram, BadValues):
        cause = cause_of(typed.name, typed.diagram)
        return {"cause": sentence(cause, voice) if isinstance(cause, Phrase) else cause}
    drawing = drawing_of(typed.diagram.marks(), typed.diagram.seen(voice.language))
    return {"picture": svg_file_of(drawing), "seen": drawing.seen}


def _filled_in(typed: Typed, language: str) -> dict[str, Any]:
    """The form that it is most like. If it fits none, its values are one field."""
    forms, text = _forms_of(typed.name, language), " ".join(typed.text[1:-1].split()[1:])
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
        whole = {"title": forms[0]["title"], "typed": name + " {values}]", "fields": [field]}
        form, cut = _worded(whole, language), [text]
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
