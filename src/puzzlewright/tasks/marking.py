"""A question -> its task; and with its key -> a mark, or None if that is taken on trust."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from importlib import import_module
from typing import Literal, NamedTuple

from puzzlewright.cells.cell import Cell, cell_of
from puzzlewright.cells.diagrams.finding import valued
from puzzlewright.core.locales import own_words
from puzzlewright.core.notation import Notation
from puzzlewright.maths.manner import manner_of
from puzzlewright.maths.measures import units_in, with_units
from puzzlewright.maths.tree import PI, Variable, walk
from puzzlewright.maths.units import find_unit
from puzzlewright.tasks.asking import Asked, ways_of_asking
from puzzlewright.tasks.numbering import without_numbering
from puzzlewright.tasks.numbers import amount_given
from puzzlewright.tasks.task import Task, Verdict

Marked = Literal["right", "wrong", "doubtful", "unchecked"]


class Mark(NamedTuple):
    right: bool
    value: str
    """The right value, written the way that the answer is."""
    unfinished: str | None = None
    """For a right answer in the wrong form: the finished one."""
    doubt: str = ""
    """For one that is not right: a reading that would save it, though nothing invites it."""

    @property
    def word(self) -> Marked:
        return "right" if self.right else "doubtful" if self.doubt else "wrong"


@lru_cache(maxsize=4096)
def task_of(question: str, notation: Notation) -> Task | None:
    """A diagram that is not itself asked about stands for its value."""
    texts = dict.fromkeys((question, valued(question, notation)))
    return first_task(way for text in texts for way in _ways(text, notation))


def _ways(question: str, notation: Notation) -> Iterator[tuple[str, Asked]]:
    """A number before it is passed over, unless it may belong to the question."""
    bare = without_numbering(question)
    if not bare or bare.may_be_a_place:
        yield from ways_of_asking(cell_of(question, notation))
    for kind, asked in ways_of_asking(cell_of(bare.text, notation)) if bare else ():
        has_places = own_words("asking", asked.core.notation.language).get("stop-makes-a-place")
        if asked.is_asked or not (bare and bare.may_be_a_place and has_places):
            yield kind, asked


def first_task(ways: Iterable[tuple[str, Asked]]) -> Task | None:
    """A kind's module is loaded only when one of its phrases fits."""
    for kind, asked in ways:
        task: Task | None = import_module(f"{__package__}.kinds.{kind}").recognise(asked)
        if task:
            return task
    return None


def as_answer(text: str, notation: Notation) -> Cell:
    return cell_of(valued(text, notation), notation).trimmed


def verdict_on(question: str, answer: str, notation: Notation) -> Verdict | None:
    task = task_of(question, notation)
    verdict = task and task.judge(as_answer(answer, notation))
    if task and verdict and (verdict.is_right or not task.is_tentative):
        return verdict
    # In `14 | [dots 14]` it is the diagram that asks, and the question that answers.
    asking = task_of(answer, notation) if is_a_diagram(answer, notation) else None
    return asking.judge(as_answer(question, notation)) if asking else None


def is_a_diagram(text: str, notation: Notation) -> bool:
    cell = cell_of(text, notation).trimmed
    return len(cell.items) == len(cell.diagrams) == 1


def drawn_like(key: str, value: str, notation: Notation) -> str | None:
    """A diagram like the key that shows this value."""
    (diagram,) = cell_of(key, notation).diagrams
    values = diagram.showing(as_answer(value, notation))
    typed = values and f"[{diagram.name} {values}]"
    return typed if typed and is_a_diagram(typed, notation) else None


def answer_to(question: str, notation: Notation, key: str = "") -> str | None:
    """Written in the manner of the question and of any key."""
    task, model = task_of(question, notation), as_answer(key, notation)
    manner = manner_of(cell_of(question, notation).typed, model.typed, notation.decimal)
    answer = task.answer(model, manner) if task else None
    if is_a_diagram(key, notation):
        return drawn_like(key, answer or question, notation) or answer or question
    return answer


@lru_cache(maxsize=4096)
def mark(question: str, answer: str, notation: Notation) -> Mark | None:
    """Marking goes by value, however strictly answers are told apart."""
    if not (verdict := verdict_on(question, answer, notation)):
        return None
    if verdict.is_right:
        finished = answer_to(question, notation, answer) if verdict.kind == "unfinished" else None
        return Mark(True, answer, finished if finished != answer else None)
    # 1.000 + 500 -> 1.500 is right, in a list that gives no other sign of its decimal comma.
    otherwise = verdict_on(question, answer, notation.with_other_mark)
    if otherwise and otherwise.is_right:
        return None
    value = answer_to(question, notation, answer)
    doubt = verdict.doubt or "counted" * _counts_something_else(question, answer, notation)
    return Mark(False, value, doubt=doubt) if value else None


def _counts_something_else(question: str, answer: str, notation: Notation) -> bool:
    """`3-1 | 3 points`, `10^3 | 3 zeros`, `2^10 | 1 KB`: bare maths never named these."""
    amount = amount_given(as_answer(answer, notation))
    is_bare = cell_of(question, notation).trimmed.maths
    if not amount or not amount.name or amount.name == "%" or not is_bare:
        return False
    is_an_angle = amount.unit == find_unit("°") and Variable(PI) in walk(is_bare.node)
    return not amount.unit or not (is_an_angle or units_in(with_units(is_bare.node)))
