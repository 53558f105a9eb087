"""A chain's links -> the order of play, found from what they show and proved the only one."""

from collections.abc import Sequence

from puzzlewright.activities.chain.model import Label, Link, Shape
from puzzlewright.activities.contract import require
from puzzlewright.cells.compare import Index
from puzzlewright.check.model import Question
from puzzlewright.core.notation import Notation
from puzzlewright.core.wording import counted, quoted
from puzzlewright.tasks.marking import mark


def play(
    links: Sequence[Link[Label]],
    first: Link[Label],
    shape: Shape,
    rows: Sequence[Question],
    notation: Notation,
    piece: str,
) -> list[Link[Label]]:
    """Every link, from `first`. Their labels must differ; `piece` is what a teacher calls one."""
    closed, count = shape == "closed", len(links)
    silent = [link for link in links if link.answer is None]
    require(silent == ([] if closed else [first]), "only an open chain's START may lack an answer")
    replies = _replies(links, rows, notation, piece)
    played = [first]
    while (reply := replies.get(played[-1])) and reply not in played:
        played.append(reply)
    require(len(played) == count, f"play reaches only {len(played)} of the {count} {piece}s")
    require(reply == (first if closed else None), "play does not end where it should")
    asked = sorted(link.question for link in played if link.question is not None)
    require(asked == sorted(row.question for row in rows), "each question must be asked once")
    return played


def _replies(
    links: Sequence[Link[Label]], rows: Sequence[Question], notation: Notation, piece: str
) -> dict[Link[Label], Link[Label]]:
    """For each link that asks, the one link that a pupil could take as its reply."""
    answers = {row.question: row.answer for row in rows}
    held: Index[Link[Label]] = Index(notation)
    for link in links:
        if link.answer is not None:
            held.add(link.answer, link)

    def holders(text: str) -> set[Link[Label]]:
        return {link for link, verdict in held.like(text) if verdict == "same"}

    replies = {}
    for link in links:
        if (asked := link.question) is None:
            continue
        require(asked in answers, f"{piece} {link.label} asks a question that is not in the list")
        replying = holders(answers[asked])
        require(replying, f"no {piece} replies to {quoted(asked)}")
        replying |= holders(asked)
        if marked := mark(asked, answers[asked], notation):
            replying |= set() if marked.right else holders(marked.value)
        require(len(replying) == 1, f"{counted(len(replying), piece)} reply to {quoted(asked)}")
        replies[link] = replying.pop()
    return replies
