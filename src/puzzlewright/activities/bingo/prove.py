"""Bingo cards -> the proof that they differ and win when the key says. It plays every card."""

from collections import Counter
from collections.abc import Sequence
from math import comb

from puzzlewright.activities.contract import Questions, Version, require
from puzzlewright.activities.reading import Reader
from puzzlewright.core.wording import Phrase
from .model import SIDES, Bingo, BingoKey, BingoSettings, Card, Win


def prove(version: Version[Bingo, BingoKey], settings: BingoSettings, reader: Reader) -> Phrase:
    cards, rows, key = version.pupil.cards, version.questions, version.key
    require(settings.size in SIDES, "bingo.no-size")
    _each_matches_one(rows, reader)
    _well_dealt(cards, [row.answer for row in rows], settings)
    calls = sorted((call.question, call.answer) for call in key.calls)
    wanted = sorted((row.question, row.answer) for row in rows)
    require(calls == wanted, "bingo.not-called")
    require(len(key.wins) == len(cards), "bingo.no-wins")
    for card, claimed in zip(cards, key.wins, strict=True):
        played = _played(card, [call.answer for call in key.calls])
        require(played == claimed, "bingo.wrong-win", card=card.number)
    first = min(win.line for win in key.wins)
    winners = [win.card for win in key.wins if win.line == first]
    counts = {"cards": len(cards), "winners": len(winners), "winner": winners[0], "call": first}
    return Phrase("proved.bingo", counts)


def _each_matches_one(rows: Questions, reader: Reader) -> None:
    answers = reader.index((row.answer, place) for place, row in enumerate(rows))
    askers = reader.askers(rows)
    rivals = [(row, place) for place, it in enumerate(rows) for row in askers.rivalled(it.answer)]
    for row in rows:
        found = answers.same(row.answer, row.question, *reader.marked(row))
        found |= {place for asker, place in rivals if asker == row}
        found |= {place for place, other in enumerate(rows) if other.question == row.question}
        matched = [rows[place].row for place in found]
        require(len(matched) == 1, "bingo.matches", question=row.question, rows=matched)


def _well_dealt(cards: Sequence[Card], answers: Sequence[str], settings: BingoSettings) -> None:
    side = SIDES[settings.size]
    numbered = [card.number for card in cards] == list(range(1, settings.cards + 1))
    require(numbered, "bingo.numbers", count=settings.cards)
    hands = [frozenset(answer for row in card.answers for answer in row) for card in cards]
    for card, hand in zip(cards, hands, strict=True):
        square = [len(row) for row in card.answers] == [side] * side
        require(square, "bingo.not-square", card=card.number, side=side)
        require(len(hand) == side**2, "bingo.twice", card=card.number)
        require(hand.issubset(answers), "bingo.stray", card=card.number)
    require(len({card.answers for card in cards}) == len(cards), "bingo.same-cards")
    possible = min(len(cards), comb(len(answers), side**2))
    require(len(set(hands)) == possible, "bingo.same-answers")
    uses = Counter(answer for hand in hands for answer in hand)
    counts = [uses[answer] for answer in answers]
    require(max(counts) - min(counts) <= 1, "bingo.uneven")


def _played(card: Card, called: Sequence[str]) -> Win:
    """Crosses off each answer as it is called."""
    rows = card.answers
    lines = [set(line) for line in (*rows, *zip(*rows, strict=True))]
    lines.append({row[place] for place, row in enumerate(rows)})
    lines.append({row[-1 - place] for place, row in enumerate(rows)})
    with_a_line, with_all = [], []
    for number, answer in enumerate(called, 1):
        for line in lines:
            line.discard(answer)
        if not all(lines):
            with_a_line.append(number)
        if not any(lines):
            with_all.append(number)
    return Win(card.number, with_a_line[0], with_all[0])
