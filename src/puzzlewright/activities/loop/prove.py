"""Loop cards -> the proof that play reaches each once. It plays the game from the cards."""

from puzzlewright.activities.contract import Version, require
from puzzlewright.activities.loop.model import Card, Loop, LoopKey, LoopSettings
from puzzlewright.maths.compare import Index
from puzzlewright.maths.marking import mark
from puzzlewright.problems import counted, quoted


def prove(version: Version[Loop, LoopKey], settings: LoopSettings) -> str:
    cards, closed = version.pupil.cards, settings.shape == "closed"
    count = len(version.questions) + (not closed)
    numbers = [card.number for card in cards]
    require(numbers == list(range(1, count + 1)), f"the cards must be numbered 1 to {count}")
    spare = -count % settings.per_sheet if settings.blank_cards else 0
    require(version.pupil.blank_cards == spare, "the blank cards do not fill the last sheet")
    starts = [card for card in cards if card.start]
    require(len(starts) == 1, "exactly one card must be marked START")
    silent = [card for card in cards if card.have is None]
    require(silent == ([] if closed else starts), "only an open chain's START may lack an answer")

    replies = _replies(version, settings)
    played = starts
    while (reply := replies.get(played[-1].number)) and reply not in played:
        played = [*played, reply]
    require(len(played) == count, f"play reaches only {len(played)} of the {count} cards")
    require(reply == (played[0] if closed else None), "play does not end where it should")
    order = tuple(card.number for card in played)
    require(order == version.key.order, "the key's calling order is not the order of play")
    asked = [card.ask for card in played if card.ask is not None]
    wanted = [row.question for row in version.questions]
    require(sorted(asked) == sorted(wanted), "each question must be asked once")
    require(settings.order == "mixed" or asked == wanted, "the questions are not in list order")
    ending = "comes back to START" if closed else "stops at END"
    return f"One card replies to each question; play reaches all {count} cards and {ending}."


def _replies(version: Version[Loop, LoopKey], settings: LoopSettings) -> dict[int, Card]:
    """For each card that asks, the one card whose holder would stand up."""
    answers = {row.question: row.answer for row in version.questions}
    held: Index[Card] = Index(settings.notation)
    for card in version.pupil.cards:
        if card.have is not None:
            held.add(card.have, card)

    def holders(text: str) -> set[Card]:
        return {card for card, verdict in held.like(text) if verdict == "same"}

    replies = {}
    for card in version.pupil.cards:
        if card.ask is None:
            continue
        require(card.ask in answers, f"card {card.number} asks a question that is not in the list")
        standing = holders(answers[card.ask])
        require(standing, f"no card replies to {quoted(card.ask)}")
        standing |= holders(card.ask)
        if marked := mark(card.ask, answers[card.ask], settings.notation):
            standing |= set() if marked.right else holders(marked.value)
        many = counted(len(standing), "card")
        require(len(standing) == 1, f"{many} reply to {quoted(card.ask)}")
        replies[card.number] = standing.pop()
    return replies
