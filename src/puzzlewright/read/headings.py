"""A column's heading -> what the column holds."""

import re
from collections.abc import Sequence
from functools import lru_cache

from puzzlewright.read.words import has_words, language_codes, language_names, pattern, unaccented

HEADER_WITHIN = 12
_WIDEST, _LONGEST = 100, 120
_EVENT, _DATE = "<headings.event>", "<headings.date>"
# The plainest words come first.
_QUESTION = ("<headings.question>", "<headings.prompt>", "<headings.subject>", _EVENT)
_ANSWER = ("<headings.answer>", "<headings.response>", "<headings.fact>")
_KEY = ("<headings.key>", *_ANSWER[:2])
_WRONG = (
    "(<headings.option>s? )?<headings.wrong>s?( ?(<headings.option>s?|<headings.answer>))?( [a-e])?"
)
_OPTION = r"<headings.option> ?#?[1-8a-h]|[a-h]\)?"
_LABEL = "#|<headings.label>"
_ALSO = "(<headings.also>|<headings.also-right>)( ?[0-9])?"
_BESIDE_LANGUAGE = ("<headings.beside-language>", *_QUESTION[:3], *_ANSWER[:2])
_ROLES = {
    "question": _QUESTION,
    "answer": _ANSWER,
    "wrong": (_WRONG,),
    "also": (_ALSO,),
    "label": (_LABEL,),
    "aside": ("<headings.aside>",),
}
_ENDINGS = ("", "s", "e", "es", "er", "en", "a", "as")


def is_header(cells: Sequence[str]) -> bool:
    return bool(language_columns(cells) or (question_columns(cells) and answer_columns(cells)))


def is_plain_header(cells: Sequence[str]) -> bool:
    """Whether it says "question" and "answer", which no row of a list would."""
    return bool(_best(cells, _QUESTION[:1]) and _best(cells, _ANSWER[:1]))


def is_quiz_header(cells: Sequence[str]) -> bool:
    return bool(question_columns(cells)) and len(option_columns(cells)) > 1


def is_any_header(cells: Sequence[str]) -> bool:
    return is_header(cells) or is_quiz_header(cells)


def language_columns(cells: Sequence[str]) -> list[int]:
    """The two sides of a vocabulary list: `English, French`, or `Word, French`.

    `German, Deutsch` names one language twice, so it is a row of such a list.
    """
    questions, answers = question_columns(cells), answer_columns(cells)
    if questions and answers:
        return []
    first: dict[str, int] = {}
    for column, text in _headings(cells).items():
        if language := _language(text):
            first.setdefault(language, column)
    named = list(first.values())
    sides = named if len(named) > 1 else [*questions[:1], *named, *answers[:1]]
    if not named or len(sides) < 2:
        return []
    # In `Spoken in Brazil, Portuguese, Spanish` the languages are answers.
    before = [_plain(cell[:20]) for cell in cells[: min(sides)]]
    return sides[:2] if all(map(pattern(f"|{_LABEL}").fullmatch, before)) else []


def coded_columns(cells: Sequence[str]) -> list[int]:
    """Those headed `FR`, `en-GB` or `deu`, if there are two languages and little else."""
    texts = {at: it for at, it in _headings(cells).items() if role_of(it) not in ("label", "aside")}
    if not all(map(has_words, texts.values())):
        return []
    codes = {at: language_codes().get(re.sub("[-_ ][a-z]{2}$", "", it)) for at, it in texts.items()}
    return list(codes) if all(codes.values()) and len(set(codes.values())) > 1 else []


@lru_cache(maxsize=4096)
def role_of(heading: str) -> str:
    """What a known heading stands over: one of `_ROLES`, a language's code, or `form plural`."""
    if not 0 < len(heading) < _LONGEST:
        return ""
    text = _plain(heading)
    known = (role for role, sources in _ROLES.items() if _is_any(text, sources))
    form = f"form {text}" if pattern("<headings.form>").fullmatch(text) else ""
    return _language(text) or next(known, form)


def is_title(cell: str) -> bool:
    """Whether it opens as a title or a name line does: `Week 3`, `Name:`."""
    opening = r"<headings.title>( ?[0-9]+\b| ?:|[ _]*$)"
    return cell[:1].isupper() and bool(pattern(opening).match(unaccented(cell[:_LONGEST])))


@lru_cache(maxsize=1024)
def _language(heading: str) -> str:
    """`French words`, `Mot en français` and `Französische Wörter` each name French."""
    if not has_words(heading):
        return ""
    words = heading.replace("_", " ").split()
    name = " ".join(word for word in words if not _is_any(word, _BESIDE_LANGUAGE))
    endings = _ENDINGS if name != heading else _ENDINGS[:1]
    names = (name.removesuffix(ending) for ending in endings)
    return next(filter(None, map(language_names().get, names)), "")


def option_columns(cells: Sequence[str]) -> list[int]:
    return _best(cells, [_OPTION])


def key_columns(cells: Sequence[str]) -> list[int]:
    options = option_columns(cells)
    others = ["" if column in options else cell for column, cell in enumerate(cells[:_WIDEST])]
    return _best(others, _KEY)


def question_columns(cells: Sequence[str]) -> list[int]:
    return _best(cells, _QUESTION)


def answer_columns(cells: Sequence[str]) -> list[int]:
    """A date answers only an event. Beside anything else it says when the row was taught."""
    return _best(cells, _ANSWER) or (_best(cells, [_EVENT]) and _best(cells, [_DATE]))


def also_columns(cells: Sequence[str]) -> list[int]:
    return _best(cells, [_ALSO])


def wrong_columns(cells: Sequence[str]) -> list[int]:
    return _best(cells, [_WRONG])


def _best(cells: Sequence[str], sources: Sequence[str]) -> list[int]:
    headings = _headings(cells)
    for known in map(pattern, sources):
        if columns := [column for column, text in headings.items() if known.fullmatch(text)]:
            return columns
    return []


def _is_any(text: str, sources: Sequence[str]) -> bool:
    """One by one, so that no list of words is compiled twice."""
    return any(pattern(source).fullmatch(text) for source in sources)


def _headings(cells: Sequence[str]) -> dict[int, str]:
    return {
        column: _plain(it) for column, it in enumerate(cells[:_WIDEST]) if 0 < len(it) < _LONGEST
    }


@lru_cache(maxsize=1024)
def _plain(heading: str) -> str:
    """`Wrong_Answer 2 (optional):` -> `wrong answer`."""
    text = unaccented(re.sub("(?<=[a-z]{3})(?=[A-Z][a-z])", " ", heading).casefold())
    text = pattern(" [-–] <headings.remark> .*").sub("", " ".join(text.split()))
    text = " ".join(
        re.sub(r"(?<=\w{3}) ?\(.*\)|(?<= \w) ?\(.*\)|(?<=\w{3})[-_]|[*:]", " ", text).split()
    )
    text = pattern("^<headings.qualifier> (?=.{3})").sub("", text)
    # The number in "Question 1" makes it a question or, in a quiz export, one option of several.
    numbered = re.fullmatch(r"(.*?) ?#?[0-9]", text)
    return numbered[1] if numbered and pattern(_WRONG).fullmatch(numbered[1]) else text
