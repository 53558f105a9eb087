"""A settings type -> its options; and options by name -> checked settings."""

import os
import unicodedata
from collections.abc import Mapping
from functools import cache
from typing import Any, Literal, NamedTuple, TypeVar, get_args, get_type_hints

import msgspec

from puzzlewright.core.locales import ENGLISH, words_of
from puzzlewright.core.problems import Problem, Refused, error
from puzzlewright.core.settings import Settings, SheetSettings
from puzzlewright.core.wording import Phrase

S = TypeVar("S", bound=Settings)
Chosen = Mapping[str, object]
"""Options by name, as a caller gave them."""


class Option(NamedTuple):
    name: str
    kind: Literal["choice", "switch", "number", "text", "file"]
    default: str | int | None
    label: str
    help: str
    choices: dict[str | int, str]
    placeholder: str = "TEXT"
    rare: bool = False
    required: bool = False
    several: bool = False
    least: int | None = None
    most: int | None = None
    """The largest number, or the longest text."""


def options_of(settings: type[SheetSettings], language: str = ENGLISH) -> tuple[Option, ...]:
    """An activity's own options first, then those that it shares."""
    return _described(settings, language)


@cache
def _described(settings: Any, language: str) -> tuple[Option, ...]:
    hints, defaults = get_type_hints(settings, include_extras=True), settings()
    folder = settings.__module__.split(".")[-2]
    words = words_of("options", language) | words_of(f"about/{folder}", language).get("options", {})
    bases = [base.__struct_fields__ for base in settings.__mro__ if issubclass(base, SheetSettings)]
    names = sorted(bases[0], key=lambda name: sum(name in fields for fields in bases))
    return tuple(_option(it, _leaves(hints[it]), getattr(defaults, it), words[it]) for it in names)


def _option(name: str, hint: list[Any], default: object, words: dict[str, Any]) -> Option:
    choices = {it: words["choices"][str(it)] for it in hint if str(it) in words.get("choices", ())}
    found = {"name": name, "default": default, **words, "choices": choices}
    for meta in (it for it in hint if isinstance(it, msgspec.Meta)):
        found |= meta.extra or {"least": meta.ge, "most": meta.le or meta.max_length}
    plain = "switch" if bool in hint else "text" if str in hint else "number"
    found.setdefault("kind", "choice" if found["choices"] else plain)
    return Option(**found)


def _leaves(hint: Any) -> list[Any]:
    """The plain types, the literal values and the `Meta`s that a type is built from."""
    return [leaf for inner in get_args(hint) for leaf in _leaves(inner)] or [hint]


def read_settings(settings: type[S], given: Chosen) -> S:
    """The settings that `given` names; `None` leaves one at its default."""
    known = {option.name: option for option in options_of(settings)}
    values: dict[str, object] = {}
    problems = []
    for name, value in given.items():
        if value is None:
            continue
        if name.startswith("no_") and name[3:] in known and isinstance(value, bool):
            name, value = name[3:], not value
        if name not in known:
            problems.append(error("bad-setting.unknown", name=name, known=list(known)))
            continue
        values[name] = tidied(known[name], value)
        if not _is_allowed(settings, known[name], values[name]):
            remedy = _remedy(known[name])
            problems.append(error("bad-setting.value", name=name, typed=str(value), remedy=remedy))
    if problems:
        raise Refused(*problems)
    return msgspec.convert(values, settings)


def _is_allowed(settings: type[Settings], option: Option, value: object) -> bool:
    try:
        msgspec.convert({option.name: value}, settings)
    except (msgspec.ValidationError, UnicodeError):
        return False
    return not option.choices or value in option.choices


def tidied(option: Option, value: object) -> object:
    """A choice may be given in any letter case, or by its label."""
    if option.kind == "choice":
        typed = str(value).strip().lower().replace("×", "x")
        named = (
            it for it, label in option.choices.items() if typed in (str(it), *_spellings(label))
        )
        return next(named, value)
    if option.kind == "file" and isinstance(value, os.PathLike):
        return os.fspath(value)
    if option.kind == "text" and isinstance(value, str):
        return unicodedata.normalize("NFC", " ".join(value.split()))
    return value


def _spellings(label: str) -> tuple[str, str]:
    return label.lower(), label.lower().replace(" ", "-")


def _remedy(option: Option) -> Phrase:
    kind = "short-text" if option.kind == "text" and option.most else option.kind
    bounds = {"least": option.least, "most": option.most, "choices": list(option.choices)}
    return Phrase(f"bad-setting.value.{kind}", bounds)


def missing(settings: Settings) -> list[Problem]:
    """An error for each setting that has no default and was not given."""
    needed = (it for it in options_of(type(settings)) if it.required)
    lacking = (it for it in needed if not getattr(settings, it.name))
    return [error("missing-setting", name=it.name, label=it.label.lower()) for it in lacking]
