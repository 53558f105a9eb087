"""Bingo cards -> the proof that they differ and win when the key says. It plays every card."""

from collections import Counter
from collections.abc import Sequence
from math import comb

from puzzlewright.activities.bingo.model import SIDES, Bingo, BingoKey, BingoSettings, Card, Win
from puzzlewright.activities.contract import Version, require
from puzzlewright.cells.compare import Index
from puzzlewright.check.model import Question
from puzzlewright.core.wording import counted, quoted
from puzzlewright.tasks.marking import mark


def prove(version: Version[Bingo, BingoKey], settings: BingoSettings) -> str:
    cards, rows, key = version.pupil.cards, version.questions, version.key
    require(settings.size in SIDES, "the size of the cards is not given")
    _each_matches_one(rows, settings)
    _well_dealt(cards, [row.answer for row in rows], settings)
    calls = sorted((call.question, call.answer) for call in key.calls)
    wanted = sorted((row.question, row.answer) for row in rows)
    require(calls == wanted, "each question must be called once, with its own answer")
    require(len(key.wins) == len(cards), "the key must say when each card wins")
    for card, claimed in zip(cards, key.wins, strict=True):
        played = _played(card, [call.answer for call in key.calls])
        require(played == claimed, f"card {card.number} does not win when the key says")
    first = min(win.line for win in key.wins)
    winners = [win.card for win in key.wins if win.line == first]
    who = f"card {winners[0]} has" if len(winners) == 1 else f"{len(winners)} cards have"
    differ = f"all {len(cards)} cards differ, and " if len(cards) > 1 else ""
    return f"Each question matches one answer; {differ}{who} the first line, on call {first}."


def _each_matches_one(rows: Sequence[Question], settings: BingoSettings) -> None:
    answers: Index[int] = Index(settings.notation)
    questions: Index[int] = Index(settings.notation)
    for place, row in enumerate(rows):
        answers.add(row.answer, place)
        questions.add(row.question, place)
    for row in rows:
        found = answers.like(row.answer) + answers.like(row.question) + questions.like(row.question)
        if (marked := mark(row.question, row.answer, settings.notation)) and not marked.right:
            found += answers.like(marked.value)
        matches = len({place for place, verdict in found if verdict == "same"})
        require(matches == 1, f"{quoted(row.question)} matches {counted(matches, 'answer')}")


def _well_dealt(cards: Sequence[Card], answers: Sequence[str], settings: BingoSettings) -> None:
    side = SIDES[settings.size]
    numbered = [card.number for card in cards] == list(range(1, settings.cards + 1))
    require(numbered, f"the cards must be numbered 1 to {settings.cards}")
    hands = [frozenset(answer for row in card.answers for answer in row) for card in cards]
    for card, hand in zip(cards, hands, strict=True):
        square = [len(row) for row in card.answers] == [side] * side
        require(square, f"card {card.number} is not {side} squares by {side}")
        require(len(hand) == side**2, f"card {card.number} shows an answer twice")
        require(hand.issubset(answers), f"card {card.number} has an answer that is not in the list")
    require(len({card.answers for card in cards}) == len(cards), "two cards are the same")
    possible = min(len(cards), comb(len(answers), side**2))
    require(len(set(hands)) == possible, "two cards have the same answers, and need not")
    uses = Counter(answer for hand in hands for answer in hand)
    counts = [uses[answer] for answer in answers]
    require(max(counts) - min(counts) <= 1, "the answers are not spread evenly over the cards")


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
