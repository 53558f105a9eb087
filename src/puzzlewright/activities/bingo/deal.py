"""A number of answers -> which of them each card holds. Such a set is a hand."""

from collections import Counter
from math import comb

from puzzlewright.core.chance import Chance
from puzzlewright.core.problems import Refused, error

Hand = frozenset[int]
_MOST_TRADES = 50_000


def deal(answers: int, squares: int, cards: int, chance: Chance) -> list[Hand]:
    """As many different hands as there can be, with no answer on two cards more than another."""
    uses = [0] * answers
    hands = []
    for _ in range(cards):
        least_used = sorted(chance.shuffled(range(answers)), key=uses.__getitem__)[:squares]
        hands.append(frozenset(least_used))
        for answer in least_used:
            uses[answer] += 1
    return chance.shuffled(_told_apart(hands, min(cards, comb(answers, squares)), chance))


def _told_apart(hands: list[Hand], wanted: int, chance: Chance) -> list[Hand]:
    """A repeated hand trades one answer with another hand, which keeps the spread even."""
    held = Counter(hands)
    for _ in range(_MOST_TRADES):
        if len(held) == wanted:
            return hands
        first = chance.choice([place for place, hand in enumerate(hands) if held[hand] > 1])
        second = chance.below(len(hands))
        mine, theirs = hands[first], hands[second]
        if mine == theirs:
            continue
        traded = {chance.choice(sorted(mine - theirs)), chance.choice(sorted(theirs - mine))}
        if mine ^ traded not in held and theirs ^ traded not in held:
            hands[first], hands[second] = mine ^ traded, theirs ^ traded
            held = Counter(hands)
    raise Refused(error("too-many-cards", cards=len(hands)))
