"""Moodle's XML format -> a table."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from puzzlewright.core.limits import MOST_ROWS, too_many_rows
from puzzlewright.core.patterns import regex
from puzzlewright.core.wording import Phrase
from puzzlewright.read import cards
from puzzlewright.read.cards import BLANK, Card
from puzzlewright.read.documents import without_pictures
from puzzlewright.read.equations import LOST, spans_of, text_of
from puzzlewright.read.formats import Format, Source
from puzzlewright.read.markup import has_media, words_of
from puzzlewright.read.table import Table, tidy
from puzzlewright.read.words import truth
from puzzlewright.read.xml_files import naming_damage, root_of, too_long, tree_of

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

_NO_QUESTIONS = ("category", "description")
_LINE_END = regex(r"(?i)<br\s*+/?>|</(?:p|div|li|tr|h[1-6])>")
_MATHML = regex(r"<math\b[^<>]*+>(?:[^<]++|<(?!/?math\b))*+</math>")
_EMBEDDED = regex(r"\{[0-9]*+:[A-Z_]++:((?:[^\\}]|\\.)*+)\}")
_EMBEDDED_OPTION = regex(
    r"(?:^|~)(=|%-?[0-9]{1,3}(?:\.[0-9]+)?%)?((?:[^\\~#]|\\.)*+)(?:[^\\~]|\\.)*+"
)
_GAP = regex(r"\[\[([0-9]{1,3})\]\]")
_WILD = regex(r"(?<!\\)\*")
_LONGEST_READ, _MOST_TAGS = 10_000, MOST_ROWS * 60


def read(source: Source) -> Table | None:
    if root_of(source.text) != "quiz":
        return None
    with naming_damage():
        root = tree_of(source.text)
        typed = [it for it in root.iterfind("question") if it.get("type")]
        if not typed and len(root):
            return None
        questions = [it for it in typed if it.get("type") not in _NO_QUESTIONS]
        if len(questions) > MOST_ROWS:
            raise too_many_rows()
        if sum((it.text or "").count("<") for it in root.iter("text")) > _MOST_TAGS:
            raise too_long()
        found = (card for row, it in enumerate(questions, 1) for card in _cards(row, it))
        return without_pictures(cards.table_of(found, Phrase("layout.moodle")))


def _cards(row: int, question: "Element") -> Iterator[Card]:
    kind = question.get("type", "")
    text = _text(question.find("questiontext"), "html")
    answers = question.findall("answer")
    if len(text) > _LONGEST_READ:
        yield Card(row, text[:_LONGEST_READ], unusable="long-question")
    elif kind in ("matching", "match", "ddmatch"):
        pairs = [
            (_text(it, "html"), _text(it.find("answer"))) for it in question.iter("subquestion")
        ]
        yield from (Card(row, asked, [answer]) for asked, answer in pairs if asked)
    elif kind in ("cloze", "multianswer") and _EMBEDDED.search(text):
        yield from _embedded(row, text)
    elif kind in ("gapselect", "ddwtos"):
        yield from _gaps(
            row, text, [it for it in question if it.tag in ("selectoption", "dragbox")]
        )
    elif kind == "truefalse":
        held = [(_credit(it), truth(_text(it).lower() == "true")) for it in answers]
        yield _card(row, text, held)
    elif kind in ("multichoice", "multichoiceset", "oumultiresponse"):
        yield _card(row, text, [(_credit(it), _text(it, "html")) for it in answers])
    elif kind in ("shortanswer", "numerical"):
        unit = question.findtext("units/unit/unit_name", "").strip()
        plain = [(_credit(it), it.findtext("text", "").strip()) for it in answers]
        yield _card(row, text, [(credit, f"{it} {unit}") for credit, it in _definite(plain)])
    else:
        yield Card(row, text, unusable="essay" if kind == "essay" else "unknown-type")


def _credit(answer: "Element") -> float:
    return float(answer.get("fraction") or 0)


def _card(row: int, question: str, options: list[tuple[float, str]]) -> Card:
    """An option that earns part of the marks is not wrong, so it is never a decoy."""
    best_first = sorted(options, key=lambda option: -option[0])
    right = [text for credit, text in best_first if credit > 0]
    wrong = [text for credit, text in options if credit <= 0 and text != LOST]
    if LOST in (question, *right[:1]):
        return Card(row, question.strip(LOST), unusable="picture")
    return Card(row, question, right, wrong)


def _definite(options: list[tuple[float, str]]) -> list[tuple[float, str]]:
    """A star stands for any letters. Round an answer it can go, and inside one it spoils it."""
    bare = ((credit, re.sub(r"^\*+|(?<!\\)\*+$", "", text[:500])) for credit, text in options)
    return [(credit, it.replace(r"\*", "*")) for credit, it in bare if it and not _WILD.search(it)]


def _embedded(row: int, text: str) -> Iterator[Card]:
    """Each gap is a row, with the other gaps filled in."""

    def options(gap: re.Match[str]) -> list[tuple[float, str]]:
        found = _EMBEDDED_OPTION.findall(gap[1])
        credits = [100 if mark == "=" else float(mark.strip("%") or 0) for mark, _ in found]
        texts = [it.partition(":")[0] if re.search(":(NU?M)", gap[0]) else it for _, it in found]
        texts = [re.sub(r"\\([}#~/\"\\])", r"\1", it).strip() for it in texts]
        return _definite(list(zip(credits if any(credits) else [100], texts, strict=False)))

    gaps = {gap.start(): options(gap) for gap in _EMBEDDED.finditer(text)}
    filled = {at: max(it, key=lambda option: option[0])[1] for at, it in gaps.items() if it}
    for at, choices in gaps.items():
        yield _card(row, _with_gap(_EMBEDDED, text, filled | {at: BLANK}), choices)


def _gaps(row: int, text: str, choices: list["Element"]) -> Iterator[Card]:
    """`[[2]]` takes the second choice. Its wrong answers are the others of that choice's group."""
    options = dict(enumerate(((it.findtext("group"), _text(it, "html")) for it in choices), 1))
    gaps = {gap.start(): options.get(int(gap[1]), (None, "")) for gap in _GAP.finditer(text)}
    filled = {at: word for at, (_, word) in gaps.items()}
    for at, (group, word) in gaps.items():
        wrong = [other for its, other in options.values() if its == group]
        yield Card(row, _with_gap(_GAP, text, filled | {at: BLANK}), [word], wrong)


def _with_gap(gaps: re.Pattern[str], text: str, words: dict[int, str]) -> str:
    return gaps.sub(lambda gap: words.get(gap.start(), BLANK), text)


def _text(field: "Element | None", usual: str = "plain_text") -> str:
    """Only a field in HTML has tags. In any other, `<b>` is what the teacher typed."""
    if field is None:
        return ""
    text = field.findtext("text", "")
    if field.get("format", usual) not in ("html", "moodle_auto_format"):
        return tidy(text)
    text = _MATHML.sub(_formula, text)
    is_flowed = field.get("format", usual) == "html"
    lines = _LINE_END.split(text.replace("\n", " " if is_flowed else "<br>"))
    return tidy("\n".join(map(words_of, lines)) + LOST * has_media(text))


def _formula(found: re.Match[str]) -> str:
    from html import escape, unescape

    named = re.sub(r"&\w+;", lambda it: escape(unescape(it[0])), found[0][:_LONGEST_READ])
    return escape(text_of(spans_of(tree_of(named))))


FORMAT = Format("markup", 20, read)
