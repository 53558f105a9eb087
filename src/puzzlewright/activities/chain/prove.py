"""A chain's links -> the order of play, found from what they show and proved the only one."""

from collections.abc import Sequence

from puzzlewright.activities.contract import Questions, require
from puzzlewright.activities.reading import Reader
from .model import Label, Link, Shape


def play(
    links: Sequence[Link[Label]],
    first: Link[Label],
    shape: Shape,
    rows: Questions,
    reader: Reader,
    piece: str,
) -> list[Link[Label]]:
    """Every link, from `first`. Their labels must differ; `piece` is what a teacher calls one."""
    closed, count = shape == "closed", len(links)
    silent = [link for link in links if link.answer is None]
    require(silent == ([] if closed else [first]), "chain.no-answer")
    replies = _replies(links, rows, reader, piece)
    played = [first]
    while (reply := replies.get(played[-1])) and reply not in played:
        played.append(reply)
    require(len(played) == count, "chain.short", reached=len(played), count=count, piece=piece)
    require(reply == (first if closed else None), "chain.wrong-end")
    return played


def _replies(
    links: Sequence[Link[Label]], rows: Questions, reader: Reader, piece: str
) -> dict[Link[Label], Link[Label]]:
    """For each link that asks, the one link that a pupil could take as its reply."""
    listed = {row.question: row for row in rows}
    held = reader.index((link.answer, link) for link in links if link.answer is not None)
    askers, replies = reader.askers(rows), {}
    rivals = [(row, it) for it in links if it.answer for row in askers.rivalled(it.answer)]
    for link in links:
        if (asked := link.question) is None:
            continue
        require(asked in listed, "chain.stray", piece=piece, label=link.label)
        row = listed[asked]
        about = {"piece": piece, "question": asked, "rows": [row.row]}
        require(held.same(row.answer), "chain.no-reply", **about)
        replying = held.same(row.answer, asked, *reader.marked(row))
        replying |= {rival for asker, rival in rivals if asker == row}
        require(len(replying) == 1, "chain.replies", count=len(replying), **about)
        replies[link] = replying.pop()
    return replies
