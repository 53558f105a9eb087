"""Questions -> the links of a chain, under labels that say nothing of its order."""

from collections.abc import Callable, Sequence

from puzzlewright.activities.contract import Questions
from puzzlewright.check.clashes import chain_clashes, sound_alikes
from puzzlewright.core.chance import Chance
from puzzlewright.core.problems import Problem, Refused, error
from puzzlewright.core.rows import Row
from puzzlewright.core.settings import ListSettings
from puzzlewright.core.wording import Phrase
from .model import Label, Link, Shape

_SHUFFLES = 200
_Objections = Callable[[Sequence[Row], ListSettings], list[Problem]]


def clashes(activity: str, *, aloud: bool = False) -> _Objections:
    """The objections to rows that would give a question two replies, on paper or read `aloud`."""
    return lambda rows, settings: (
        chain_clashes(rows, settings.notation, Phrase(f"consequence.{activity}"))
        + (sound_alikes(rows, settings.notation) if aloud else [])
    )


def linked(asked: Questions, shape: Shape, labels: Sequence[Label]) -> list[Link[Label]]:
    """The links in order of play. An open chain takes one more label than it has questions."""
    questions: list[str | None] = [row.question for row in asked]
    answers: list[str | None] = [row.answer for row in asked]
    if shape == "closed":
        answers = answers[-1:] + answers[:-1]
    else:
        answers, questions = [None, *answers], [*questions, None]
    return [Link(*parts) for parts in zip(labels, answers, questions, strict=True)]


def shuffled_labels(
    labels: Sequence[Label], chance: Chance, unfit: Callable[[Sequence[Label]], bool]
) -> list[Label]:
    for _ in range(_SHUFFLES):
        order = chance.shuffled(labels)
        if not unfit(order):
            return order
    raise Refused(error("no-shuffle"))


def has_run(numbers: Sequence[int]) -> bool:
    """Whether three in a row count up or down, the last being followed by the first."""
    ring = [*numbers, *numbers[:2]]
    threes = zip(ring, ring[1:], ring[2:], strict=False)
    return any({middle - before, after - middle} in ({1}, {-1}) for before, middle, after in threes)


def turned_to(first: Label, order: Sequence[Label]) -> list[Label]:
    """The same closed loop, told from `first`."""
    place: int = order.index(first)
    return list(order[place:]) + list(order[:place])
