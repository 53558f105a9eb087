"""An entry of the catalogue and its values -> sentences, worded for one front end's user.

The catalogue is locales/LANG/problems/. An entry has a `message` and may have a `hint`. Where the
page needs other sentences than the command line, it also has a `page-message` or a `page-hint`.
An entry that a language lacks is said in English. grammar.toml has the words that join values.

    {name} {count:,}            a value, as `format` writes it
    {text:quoted}               the teacher's text; {text:quoted 40} cuts it sooner
    {items:and} {items:or}      a list; {items:quoted and} quotes each
    {count:# row|# rows}        one or many, by a number or by the length of a list
    {name:term}                 in a translation: an activity or topic, or a word in grammar.toml
    {rows:rows} {rows:Rows}     rows 3 and 9
    {option:pick}               an option, as this user knows it
    {fix:pick}                  that option with the value that the problem's fix gives it
    {phrase} {phrase:hint}      a value that is a `Phrase`: its own message, or its hint
"""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from itertools import accumulate, groupby
from string import Formatter
from typing import Any, NamedTuple

from msgspec import Struct

from puzzlewright.core.locales import ENGLISH, FOLDER, own_words, words_of
from puzzlewright.core.pictures import without_names


class Fix(Struct, frozen=True):
    """An option, named as in the library, and the value that would mend a problem."""

    option: str
    value: str | int | bool


class Phrase(NamedTuple):
    """A value that is itself worded from the catalogue."""

    entry: str
    values: Mapping[str, object] = {}
    fixes: tuple[Fix, ...] = ()
    """Without any, it may name those of the problem that it is part of."""


class Voice:
    """How a front end names options. This one is the command line's."""

    prefix = ""
    """What opens the names of the catalogue's sentences that are for this front end alone."""
    language = ENGLISH

    def option(self, name: str) -> str:
        return "--" + name.replace("_", "-")

    def fix(self, fix: Fix) -> str:
        if isinstance(fix.value, bool):
            return self.option(fix.option if fix.value else f"no_{fix.option}")
        return f"{self.option(fix.option)} {fix.value}"

    def quoted(self, text: str, most: int = 60) -> str:
        return quoted(text, most)


COMMAND_LINE = Voice()


@cache
def catalogue(language: str = ENGLISH) -> dict[str, dict[str, str]]:
    """Each entry by its name: a kind, and after a dot the case, if the kind has several."""
    return {name: it for file in _files(language) for name, it in _part(file, language).items()}


@cache
def _files(language: str) -> dict[str, bytes]:
    paths = sorted((FOLDER / language / "problems").glob("*.toml"))
    return {path.stem: path.read_bytes() for path in paths}


@cache
def _part(file: str, language: str) -> dict[str, dict[str, str]]:
    return dict(_entries("", own_words(f"problems/{file}", language)))


@cache
def _entry(name: str, language: str) -> dict[str, str] | None:
    """Parsing is slow, so the files that head most of the name are tried first."""
    files, heading = _files(language), f"[{name}".encode()
    stems = list(accumulate(heading.split(b"."), lambda *parts: b".".join(parts)))
    likeliest = sorted(files, key=lambda file: -sum(stem in files[file] for stem in stems))
    return next(filter(None, (_part(file, language).get(name) for file in likeliest)), None)


def _entries(name: str, table: dict[str, Any]) -> Iterator[tuple[str, dict[str, str]]]:
    if sentences := {key: it for key, it in table.items() if isinstance(it, str)}:
        yield name, sentences
    for key, inner in table.items():
        if isinstance(inner, dict):
            yield from _entries(f"{name}.{key}".removeprefix("."), inner)


def sentence(phrase: Phrase, voice: Voice = COMMAND_LINE, part: str = "message") -> str:
    """`part` is "message" or "hint"."""
    language = voice.language if _entry(phrase.entry, voice.language) else ENGLISH
    entry = _entry(phrase.entry, language) or catalogue()[phrase.entry]
    template = entry.get(voice.prefix + part, entry.get(part, ""))
    values = {**phrase.values, "option": voice.option, "fix": voice.fix}
    return _Filler(phrase.fixes, voice, language).vformat(template, (), values).strip()


class _Filler(Formatter):
    def __init__(self, fixes: tuple[Fix, ...], voice: Voice, language: str) -> None:
        self._fixes, self._voice, self._language = fixes, voice, language
        self._grammar = words_of("grammar", language)

    def format_field(self, value: Any, spec: str) -> str:
        if value == self._voice.option:
            return self._voice.option(spec)
        if value == self._voice.fix:
            return self._voice.fix(next(fix for fix in self._fixes if fix.option == spec))
        if isinstance(value, Phrase):
            inner = value._replace(fixes=value.fixes or self._fixes)
            return sentence(inner, self._voice, spec or "message")
        if "|" in spec:
            count = value if isinstance(value, int) else len(value)
            form = spec.split("|")[count not in self._grammar["singular"]]
            return form.replace("#", self.format_field(count, ","))
        each, _, last = spec.rpartition(" ")
        if last in ("and", "or"):
            return listed((self.format_field(item, each) for item in value), self._grammar[last])
        if spec in ("rows", "Rows"):
            return name_rows(value, self._language, opening=spec == "Rows")
        if spec.startswith("quoted"):
            return self._voice.quoted(str(value), *map(int, spec.split()[1:]))
        if spec == "term":
            return self._term(str(value))
        if spec == ",":
            return format(value, spec).replace(",", self._grammar["thousands"])
        return format(value, spec)

    def _term(self, word: str) -> str:
        if word in (terms := self._grammar.get("terms", {})):
            return str(terms[word])
        if "+" in word:
            return " + ".join(map(self._term, word.split("+")))
        folders = ("about", "topics") if word.replace("-", "").isalpha() else ()
        about = next(filter(None, (words_of(f"{it}/{word}", self._language) for it in folders)), {})
        return str(self._grammar["quoted"].format(about["title"])) if about else word


def listed(items: Iterable[object], last: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    *most, final = [str(item) for item in items]
    return f"{', '.join(most)} {last} {final}" if most else final


def counted(count: int, noun: str, plural: str = "") -> str:
    """`1 row`, `1,200 rows`."""
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def quoted(text: str, most: int = 60) -> str:
    """The teacher's text on one line, in quotes, with no control character left to act."""
    text = without_names(text) if "![" in text else text
    plain = "".join(char if char.isprintable() else "�" for char in " ".join(text.split()))
    return f'"{plain}"' if len(plain) <= most else f'"{plain[: most - 1]}…"'


def name_rows(rows: Iterable[int], language: str = ENGLISH, opening: bool = True) -> str:
    """`Row 3`, `Rows 3 and 9`, `Rows 1 to 5, 8 and 9`."""
    ordered, grammar = sorted(set(rows)), words_of("grammar", language)
    parts: list[object] = []
    for _, pairs in groupby(enumerate(ordered), key=lambda pair: pair[1] - pair[0]):
        run = [row for _, row in pairs]
        parts += [f"{run[0]} {grammar['to']} {run[-1]}"] if len(run) > 3 else run
    noun = grammar["row" if len(ordered) == 1 else "rows"]
    return f"{noun.capitalize() if opening else noun} {listed(parts, grammar['and'])}"
