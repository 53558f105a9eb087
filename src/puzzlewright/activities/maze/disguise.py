"""A filled maze -> the same path among decoys that give away less of it.

Small changes that keep every wrong turn a dead end are tried in turn. One is kept if it does no
harm, counting what the shortcuts gain, how well the decoys suit their places, and even reuse.
"""

from collections import Counter

from puzzlewright.core.chance import Chance
from . import shortcuts
from .board import members
from .fill import Draft
from .shortcuts import CERTAIN, Shortcut, forks_of

_STEPS = 1700
"""For each layer. Weighing one shortcut at one fork is a step."""
_STEPS_A_PROPOSAL = 6
_SHORTLIST = 24
_AMPLE_QUESTIONS = 5
_PENALTY = 2 * CERTAIN
"""One sure wrong turn ends a guesser's run, which many even chances only make unlikely."""
_LENIENCE = 12
"""The larger this is, the more a shortcut may gain before a well-suited decoy gives way."""


def disguise(draft: Draft, chance: Chance) -> None:
    """Improves the decoys' answers, then gives each decoy a question and improves those."""
    answers = _Layer(draft.shows, draft)
    for appeal in shortcuts.by_traits(draft):
        answers.watch(Shortcut(appeal, answers.forks))
    _change_answers(draft, answers, chance)

    allowed = {box: members(draft.questions_for(box)) for box in draft.decoys}
    _deal_questions(draft, allowed, chance)
    questions = _Layer(draft.asks, draft)
    together = shortcuts.combined(draft, questions.copies, questions.forks)
    shortcut = Shortcut(together, questions.forks, counts=True, penalty=_PENALTY)
    # What the path's shape gives away is beyond any choice of decoys.
    shortcut.gain -= Shortcut(shortcuts.untouched(draft), questions.forks).gain
    questions.watch(shortcut)
    while questions.steps > 0:
        if changes := questions.propose(allowed, chance):
            questions.attempt(changes, 0)


class _Layer:
    """The answers, or the questions, of all the boxes, with the shortcuts that read them."""

    def __init__(self, held: list[int], draft: Draft) -> None:
        self.held, self.copies, self.forks = held, Counter(held), forks_of(draft)
        self.shortcuts: list[Shortcut] = []
        self.exposure = 0
        """The sum of the gains, squared, as a shortcut that loses heavily can be reversed."""
        self.watch(Shortcut(shortcuts.unmet(held, draft.path), self.forks))
        self.watch(Shortcut(shortcuts.rarest(held, self.copies), self.forks, counts=True))
        self.steps = _STEPS
        self.scale = _LENIENCE * len(draft.path)
        self.forks_at = [[it for it in self.forks if box in it.ways] for box in draft.board.boxes]

    def watch(self, shortcut: Shortcut) -> None:
        self.shortcuts.append(shortcut)
        self.exposure += shortcut.gain**2

    def propose(self, allowed: dict[int, list[int]], chance: Chance) -> dict[int, int]:
        """A new item for some box, often in exchange with a box that has it."""
        self.steps -= _STEPS_A_PROPOSAL
        box = chance.choice(list(allowed))
        old, new = self.held[box], chance.choice(allowed[box])
        if new == old:
            return {}
        partners = [it for it in allowed if self.held[it] == new and old in allowed[it]]
        if partners and chance.below(3):
            return {box: new, chance.choice(partners): old}
        return {box: new}

    def attempt(self, changes: dict[int, int], cost: int) -> None:
        """Puts new items in boxes, and takes them out again if that did more harm than good."""
        before = {box: self.held[box] for box in changes}
        harm = (cost + self._put(changes)) * self.scale
        touched = recounted = {fork for box in changes for fork in self.forks_at[box]}
        if items := set(before.values()) ^ set(changes.values()):
            holders = [box for box, item in enumerate(self.held) if item in items]
            recounted = touched.union(*(self.forks_at[box] for box in holders))
        harm -= self.exposure
        outcomes = []
        for shortcut in self.shortcuts:
            if harm > 0:
                break
            forks = recounted if shortcut.counts else touched
            gains, gain = shortcut.weigh(forks)
            harm += gain**2
            self.steps -= len(forks)
            outcomes.append((shortcut, gains, gain))
        if harm > 0:
            self._put(before)
            return
        for shortcut, gains, gain in outcomes:
            shortcut.gains.update(gains)
            self.exposure += gain**2 - shortcut.gain**2
            shortcut.gain = gain

    def _put(self, changes: dict[int, int]) -> int:
        """Makes the changes, and returns how many more pairs of boxes now match."""
        pairs = 0
        for box, item in changes.items():
            self.copies[self.held[box]] -= 1
            pairs += self.copies[item] - self.copies[self.held[box]]
            self.copies[item] += 1
            self.held[box] = item
        return pairs


def _change_answers(draft: Draft, layer: _Layer, chance: Chance) -> None:
    texts = chance.shuffled(members(draft.stock.printable))
    shortlists = {}
    for box in draft.decoys:
        suitable = [text for text in texts if draft.suit_path[box] >> text & 1]
        shortlists[box] = sorted(suitable, key=draft.costs[box].__getitem__)[:_SHORTLIST]
    # A box that is left few questions cannot help to reuse them evenly.
    at_first = {box: draft.questions_for(box) for box in draft.decoys}

    def well_supplied(box: int) -> bool:
        questions = draft.questions_for(box)
        if at_first[box] & draft.ahead[box] and not questions & draft.ahead[box]:
            return False
        return questions.bit_count() >= min(_AMPLE_QUESTIONS, at_first[box].bit_count())

    def sound(changes: dict[int, int]) -> bool:
        before = {box: draft.shows[box] for box in changes}
        for box, text in changes.items():
            draft.shows[box] = text
        around = (other for box in changes for other in (box, *draft.fellows[box]))
        holds = all(draft.texts_for(box) >> text & 1 for box, text in changes.items())
        holds = holds and all(map(well_supplied, around))
        for box, text in before.items():
            draft.shows[box] = text
        return holds

    while layer.steps > 0:
        if (changes := layer.propose(shortlists, chance)) and sound(changes):
            costs, shows = draft.costs, draft.shows
            cost = sum(costs[box][text] - costs[box][shows[box]] for box, text in changes.items())
            layer.attempt(changes, cost)


def _deal_questions(draft: Draft, allowed: dict[int, list[int]], chance: Chance) -> None:
    """Reuses the questions evenly, preferring those still ahead of a pupil who passes the box."""
    turn = {question: step for step, question in enumerate(draft.order)}
    asked: Counter[int] = Counter()
    for box in sorted(allowed, key=lambda it: len(allowed[it])):
        passes = [draft.path.index(it) for it in draft.beside[box]]
        ranks = {
            question: (asked[question], sum(turn[question] <= step for step in passes))
            for question in allowed[box]
        }
        best = min(ranks.values())
        draft.asks[box] = chance.choice([it for it, rank in ranks.items() if rank == best])
        asked[draft.asks[box]] += 1
