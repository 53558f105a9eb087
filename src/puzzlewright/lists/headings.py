"""A column's heading -> what the column holds."""

import re
import unicodedata
from collections.abc import Sequence

# English, Spanish, French, German and Portuguese, without accents. The plainest words come first:
# beside "Answer", a column headed "Solution" is the working.
_QUESTION = (
    re.compile(r"(question|pregunta|pergunta)s?( text)?|fragen?|questao|questoes"),
    re.compile(r"q|front|(term|prompt|problem|clue|word|sum|calculation)s?|aufgaben?"),
)
_ANSWER = (
    re.compile(
        r"((correct|right|bonne|richtige) )?((answer|respuesta|reponse|resposta)s?|antwort(en)?)"
        r"( (correcta|correcte|correta|certa|text))?"
    ),
    re.compile(r"a|ans|back|correct|(definition|solution|meaning|result)s?|losung(en)?"),
)
_WRONG = re.compile(
    r"((answer|respuesta|reponse|resposta)s? )?"
    r"(wrong|incorrect[ae]?|incorreta|distractor|distracteur|decoy|mauvaise|fausse|erronea|errada"
    r"|falsche?)s?( ?(answer|option|choice|reponse|antwort|antworten)s?)?( [a-e])?"
)


def is_header(cells: Sequence[str]) -> bool:
    return bool(question_columns(cells) and answer_columns(cells))


def question_columns(cells: Sequence[str]) -> list[int]:
    return _best(cells, _QUESTION)


def answer_columns(cells: Sequence[str]) -> list[int]:
    return _best(cells, _ANSWER)


def wrong_columns(cells: Sequence[str]) -> list[int]:
    return _best(cells, [_WRONG])


def _best(cells: Sequence[str], patterns: Sequence[re.Pattern[str]]) -> list[int]:
    headings = {column: _plain(cell) for column, cell in enumerate(cells) if 0 < len(cell) < 80}
    for pattern in patterns:
        if columns := [column for column, text in headings.items() if pattern.fullmatch(text)]:
            return columns
    return []


def _plain(heading: str) -> str:
    """`Wrong_Answer 2 (optional):` -> `wrong answer`."""
    letters = unicodedata.normalize("NFD", heading.casefold())
    text = "".join(char for char in letters if unicodedata.category(char) not in ("Mn", "Cf"))
    text = " ".join(re.sub(r"(?<=\w{3}) ?\(.*\)|(?<=\w{3})[-_]|[*:]", " ", text).split())
    # The number in "Question 1" makes it a question or, in a quiz export, one option of several.
    numbered = re.fullmatch(r"(.*?) ?#?[0-9]", text)
    return numbered[1] if numbered and _WRONG.fullmatch(numbered[1]) else text
