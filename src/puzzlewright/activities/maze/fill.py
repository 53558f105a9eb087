"""A path with its questions -> a decoy for every other box, leaving each box a dead end."""

from collections import Counter
from functools import cached_property

from puzzlewright.core.chance import Chance
from .board import Board, mask_of, members
from .model import Guard
from .stock import Stock

NOTHING = -1
_SPARE_STEPS = 40
_TRIES_A_BOX = 4

# What counts against a decoy, on the scale of `Stock.costs`.
_REPEATED = 4
_ALREADY_PASSED = 4
_CROWDING = 30
_NONE_AHEAD = 10


class Draft:
    """A maze in the making: for each box, the text that it shows and the question that it asks."""

    def __init__(self, stock: Stock, guard: Guard, board: Board, path: list[int], order: list[int]):
        self.stock, self.guard, self.board, self.path, self.order = stock, guard, board, path, order
        self.leads = stock.leads[guard]
        self.shows = [NOTHING for _ in board.boxes]
        self.asks = [NOTHING for _ in board.boxes]
        for step, question in enumerate(order):
            self.asks[path[step]] = question
            self.shows[path[step + 1]] = stock.answer_to[question]
        self.decoys = [box for box in board.boxes if box not in path]
        self.beside = {box: [it for it in board.touching[box] if it in path] for box in self.decoys}
        """The path boxes that each decoy touches."""
        self.fellows = {
            box: [it for it in board.touching[box] if it in self.beside] for box in self.decoys
        }
        """The other decoys that it touches."""
        near = {it: [board.touching[on] for on in self.beside[it]] for it in self.decoys}
        self.rivals = {box: [it for on in near[box] for it in on if it != box] for box in near}
        """The boxes that touch the same path box as it does, whose texts must differ from its."""
        self.first_passed = {
            box: min(map(path.index, on), default=len(path)) for box, on in self.beside.items()
        }
        """The one step at which a decoy can tempt a pupil who never touches the route so far."""
        self.ahead = {box: mask_of(order[step + 1 :]) for box, step in self.first_passed.items()}
        """The questions that the pupil has still to meet at that step."""
        self.suit_path = {box: self.texts_for(box) for box in self.decoys}
        """The texts that each decoy might show if there were no other decoys."""

    @cached_property
    def costs(self) -> dict[int, list[int]]:
        """How poor a decoy each text makes in each box."""
        costs = {}
        for box, beside in self.beside.items():
            steps = [self.path.index(it) for it in beside if self.asks[it] != NOTHING]
            costs[box] = self.stock.costs([self.order[step] for step in steps])
            for step in steps:
                for passed in self.order[:step]:
                    costs[box][self.stock.answer_to[passed]] += _ALREADY_PASSED
        return costs

    def texts_for(self, box: int) -> int:
        """What a decoy may show, given what its rivals show so far.

        The answer to the path box beside it is shown by a rival, so that too is ruled out.
        """
        texts = self.stock.printable
        for rival in self.rivals[box]:
            if self.shows[rival] != NOTHING:
                texts &= ~self.stock.like[self.shows[rival]]
        return texts

    def questions_for(self, box: int) -> int:
        """What a decoy may ask, given what it and its neighbours show so far."""
        barred = 0 if self.shows[box] == NOTHING else self.stock.answers[self.shows[box]]
        for other in self.board.touching[box]:
            if self.shows[other] != NOTHING:
                barred |= self.leads[self.shows[other]]
        return self.stock.every_question & ~barred


def fill(draft: Draft, chance: Chance) -> Draft | None:
    """The draft with its decoys shown, or None if a short search finds no way."""
    possible = all(draft.questions_for(box) for box in draft.decoys)
    return draft if possible and _Search(draft, chance).succeeds() else None


class _Search:
    """Chooses the decoys, the most constrained first, leaving every box some question to ask."""

    def __init__(self, draft: Draft, chance: Chance) -> None:
        self.draft = draft
        self.steps = len(draft.decoys) + _SPARE_STEPS
        self.texts = chance.shuffled(members(draft.stock.printable))
        self.shown = Counter(draft.shows)
        self.empty = chance.shuffled(draft.decoys)
        self._sparing: dict[tuple[int, bool], int] = {}

    def succeeds(self) -> bool:
        if not self.empty:
            return True
        draft = self.draft
        questions = {box: draft.questions_for(box) for box in draft.decoys}
        choices = {box: self._choices(box, questions) for box in self.empty}
        box = min(self.empty, key=lambda it: choices[it].bit_count())
        self.empty.remove(box)
        for text in self._best(box, choices[box], questions):
            if self.steps <= 0:
                break
            self.steps -= 1
            draft.shows[box] = text
            self.shown[text] += 1
            if self.succeeds():
                return True
            self.shown[text] -= 1
        draft.shows[box] = NOTHING
        self.empty.append(box)
        return False

    def _choices(self, box: int, questions: dict[int, int]) -> int:
        texts = self.draft.texts_for(box) & self._spares(questions[box], own=True)
        for fellow in self.draft.fellows[box]:
            texts &= self._spares(questions[fellow], own=False)
        return texts

    def _spares(self, questions: int, *, own: bool) -> int:
        """The texts that leave a box one of these questions, when shown in it or beside it."""
        if (questions, own) not in self._sparing:
            bars = self.draft.stock.answers if own else self.draft.leads
            spared = sum(1 << text for text in self.texts if questions & ~bars[text])
            self._sparing[questions, own] = spared
        return self._sparing[questions, own]

    def _best(self, box: int, choices: int, questions: dict[int, int]) -> list[int]:
        costs, leads = self.draft.costs[box], self.draft.leads
        fellows = [(questions[it], self.draft.ahead[it]) for it in self.draft.fellows[box]]

        def cost(text: int) -> int:
            return costs[text] + _REPEATED * self.shown[text]

        def cost_with_crowding(text: int) -> int:
            total = cost(text)
            for asks, ahead in fellows:
                left = asks & ~leads[text]
                total += _CROWDING // left.bit_count() + (0 if left & ahead else _NONE_AHEAD)
            return total

        fitting = sorted((text for text in self.texts if choices >> text & 1), key=cost)
        return sorted(fitting[: 4 * _TRIES_A_BOX], key=cost_with_crowding)[:_TRIES_A_BOX]
