"""The questions -> every text that a box may show, and where each would lead a pupil.

Questions and texts are known by their positions, and sets of them are masks.
"""

from collections import Counter
from collections.abc import Sequence

from puzzlewright.activities.maze.board import mask_of
from puzzlewright.activities.maze.model import Guard, MazeSettings
from puzzlewright.activities.maze.traits import traits_of
from puzzlewright.cells.compare import Index, identity
from puzzlewright.check.model import FILLERS, TRUE_VALUE, TYPED, Question, Wrong
from puzzlewright.tasks.accepting import Askers

_ENOUGH_TEXTS = 8
"""The six boxes round a hexagon must all differ, and the search needs some choice."""
_LIKELIEST = 8
"""How many of a question's wrong answers are worth considering."""

# What counts against a decoy, on the scale of `Stock.costs`.
_NOT_MADE_FOR_IT = 6
_TYPED_PASSED_OVER = 20
_UNLIKE_THE_ANSWERS = 8


class Stock:
    def __init__(self, questions: Sequence[Question], settings: MazeSettings) -> None:
        self.questions, self.notation = questions, settings.notation
        self.every_question = mask_of(range(len(questions)))
        repeats = ([it for it in questions if it.question == row.question] for row in questions)
        self.slips = [[slip for it in rows for slip in it.slips + it.wrong] for rows in repeats]
        """Repeated rows share their slips, as a pupil cannot tell them apart."""
        self.borrows = settings.wrong == "borrow" or (
            settings.wrong == "likely" and self._too_few_of_their_own()
        )
        answers = [question.answer for question in questions]
        offers = [self._offers(question) for question in questions]
        decoys = [wrong.text for offer in offers for wrong in offer]
        decoys += answers if self.borrows else []
        decoys += self._reserves(decoys) if settings.wrong == "likely" else []

        self.texts = list(dict.fromkeys(answers + decoys))
        numbers = {text: number for number, text in enumerate(self.texts)}
        self.answer_to = [numbers[answer] for answer in answers]
        self._relate()
        free = (numbers[text] for text in decoys if numbers[text] not in self._true_values)
        self.printable = mask_of(it for it in free if self.borrows or not self.answers[it])
        self._made_for = [
            {
                numbers[wrong.text]: rank // 2 - (_TYPED_PASSED_OVER if wrong.rule == TYPED else 0)
                for rank, wrong in enumerate(offer)
            }
            for offer in offers
        ]
        self.traits = [traits_of(text) for text in self.texts]
        self._weigh_traits()

    def costs(self, beside: Sequence[int]) -> list[int]:
        """How poor a decoy each text makes beside the path boxes that ask these questions."""
        costs = [oddness + _NOT_MADE_FOR_IT for oddness in self._oddness]
        for question in beside:
            for text, cost in self._made_for[question].items():
                costs[text] = min(costs[text], self._oddness[text] + cost)
        return costs

    def _too_few_of_their_own(self) -> bool:
        """Whether decoys would stand out, by recurring or by suiting only some of the rows."""
        count = len(self.questions)
        texts = {identity(it.text, self.notation) for row in self.questions for it in row.wrong}
        without = sum(not question.wrong for question in self.questions)
        return len(texts) < max(_ENOUGH_TEXTS, count * 2 // 3) or 3 * without > count

    def _offers(self, question: Question) -> list[Wrong]:
        """Its wrong answers and, when borrowing, its slips that are other rows' answers."""
        lent = {row.answer for row in self.questions} if self.borrows else set()
        slips = [slip for slip in question.slips if slip.text in lent and slip.rule not in FILLERS]
        offers = dict.fromkeys([*question.wrong, *slips])
        return sorted(offers, key=lambda wrong: wrong.rule != TYPED)[:_LIKELIEST]

    def _reserves(self, decoys: Sequence[str]) -> list[str]:
        """For a list too small to lend enough: slips outside its range that look like answers."""
        if len({identity(text, self.notation) for text in decoys}) >= _ENOUGH_TEXTS:
            return []
        shapes = {traits_of(question.answer).shape for question in self.questions}
        slips = [slip.text for question in self.questions for slip in question.slips]
        return [text for text in slips if traits_of(text).shape in shapes]

    def _relate(self) -> None:
        """Finds what each text is like: other texts, answers and slips."""
        index: Index[str] = Index(self.notation)
        slips: dict[str, list[tuple[int, str]]] = {}
        for at, own in enumerate(self.slips):
            for slip in own:
                slips.setdefault(slip.text, []).append((1 << at, slip.rule))
        for text in dict.fromkeys([*self.texts, *slips]):
            index.add(text, text)
        bits = {text: 1 << number for number, text in enumerate(self.texts)}
        answered: Counter[str] = Counter()
        for at, question in enumerate(self.questions):
            answered[question.answer] |= 1 << at

        self.like: list[int] = []
        self.answers: list[int] = []
        """For each text, the questions that it answers."""
        self.leads: dict[Guard, list[int]] = {"all": [], "near": [], "right": self.answers}
        """For each text, the questions from which a pupil might reach it."""
        self._true_values: set[int] = set()
        askers = Askers(self.questions, self.notation)
        rivals = [[self.questions.index(it) for it in askers.barring(text)] for text in self.texts]
        for number, text in enumerate(self.texts):
            like = near = far = 0
            right = mask_of(rivals[number])
            for other, _ in [(text, "same"), *index.like(text)]:
                like |= bits.get(other, 0)
                right |= answered[other]
                for asking, rule in slips.get(other, ()):
                    far |= asking
                    near |= 0 if rule in FILLERS else asking
                    if rule == TRUE_VALUE:
                        self._true_values.add(number)
            self.like.append(like)
            self.answers.append(right)
            self.leads["near"].append(right | near)
            self.leads["all"].append(right | far)
        for number, questions in enumerate(rivals):
            for key in (self.answer_to[question] for question in questions):
                self.like[number] |= 1 << key
                self.like[key] |= 1 << number

    def _weigh_traits(self) -> None:
        real = [self.traits[text] for text in self.answer_to]
        shapes = Counter(it.shape for it in real)
        self.shared_shape = [shapes[it.shape] for it in self.traits]
        """For each text, how many answers have its shape."""
        table_facts = 4 * sum(it.tables > 0 for it in real) >= 3 * len(real)
        tidy = all(it.tidy for it in real)
        self._oddness = [
            _UNLIKE_THE_ANSWERS
            * ((not shapes[it.shape]) + (table_facts and not it.tables) + (tidy > it.tidy))
            for it in self.traits
        ]
