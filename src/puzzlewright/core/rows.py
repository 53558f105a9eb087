"""A question list as it was read, before anything in it is checked."""

import re
from typing import Literal

from msgspec import Struct

from puzzlewright.core.pictures import Pictures
from puzzlewright.core.problems import Problem
from puzzlewright.core.wording import Phrase


class Row(Struct, frozen=True):
    """`row` is the line or spreadsheet row that the teacher sees. A missing part is empty."""

    row: int
    question: str
    answer: str
    wrong: tuple[str, ...] = ()
    also: tuple[str, ...] = ()
    """Further right answers, which are not printed."""
    stored: tuple[str, ...] = ()
    """Its `texts` as a workbook holds them, if it shows any of them rounded."""

    @property
    def texts(self) -> tuple[str, ...]:
        return (self.question, self.answer, *self.wrong)


Role = Literal["question", "answer", "wrong", "also", ""]


class Column(Struct, frozen=True):
    """One of a file's columns. `number` counts from 1, as `--columns` does."""

    number: int
    heading: str
    example: str
    """The first cell in it, below any header."""
    role: Role


class TopicOrder(Struct, frozen=True):
    """What was asked of a topic, so that each code can draw its own questions."""

    name: str
    count: int | None = None
    level: str | None = None
    tables: str | None = None
    up_to: int | None = None

    @property
    def levels(self) -> list[str]:
        """Those of a graded set, which are typed with commas between them; otherwise none."""
        named = ("-".join(re.findall("[a-z0-9]+", it)) for it in str(self.level).lower().split(","))
        return list(dict.fromkeys(named)) if "," in str(self.level) else []


class QuestionList(Struct, frozen=True):
    rows: tuple[Row, ...]
    name: str = "list"
    """What files made from the list are named after."""
    layout: str = ""
    """How the text was split, in a teacher's words: `commas, under a header in row 1`."""
    problems: tuple[Problem, ...] = ()
    """What reading found. One that names rows counts only while one of those rows is in use."""
    topic: TopicOrder | None = None
    columns: tuple[Column, ...] = ()
    """Empty where there are none to choose between, as in a quiz whose key names the answer."""
    header: bool | None = None
    """Whether a row was read as headings. None where the format leaves no choice."""
    sheet: str = ""
    sheets: tuple[str, ...] = ()
    """The titles of a workbook's sheets that hold anything. `sheet` is the one that was read."""
    pictures: Pictures = {}
    layout_phrase: Phrase | None = None
    """`layout`, for a front end to word in another language."""

    def __hash__(self) -> int:
        return hash(self.rows)

    def __len__(self) -> int:
        return len(self.rows)
