"""Questions and a picture's colours -> a colour for each answer, and for the likely slips."""

from collections import Counter
from collections.abc import Hashable, Mapping
from fractions import Fraction
from typing import get_args

from puzzlewright.activities.contract import Questions
from puzzlewright.cells.cell import cell_of
from puzzlewright.cells.compare import Index, identity
from puzzlewright.cells.quantities import quantity_in
from puzzlewright.check.model import Question
from puzzlewright.core.chance import Chance
from puzzlewright.core.notation import Notation
from .model import Colour, Entry

_TRIES = 12
_LIKELIEST = 6
"""What a row's first slip weighs. Each after it weighs one less, down to one."""
_MOST_DECOYS = 24
Areas = Mapping[Colour, int]
Colouring = dict[Question, Colour]


def colour_rows(rows: Questions, areas: Areas, notation: Notation, chance: Chance) -> Colouring:
    """Rows with one answer share a colour. Answers that are slips for each other avoid it."""
    sharing: dict[Hashable, list[Question]] = {}
    for row in rows:
        sharing.setdefault(identity(row.answer, notation), []).append(row)
    risks = {answer: Counter[Hashable]() for answer in sharing}
    for answer, group in sharing.items():
        for rank, slip in (it for row in group for it in enumerate(row.slips)):
            if (other := identity(slip.text, notation)) in sharing:
                risks[answer][other] += max(1, _LIKELIEST - rank)
                risks[other][answer] = risks[answer][other]

    def attempt() -> tuple[tuple[int, int], Colouring]:
        """With the rows that it leaves no square for, and the risk that it runs."""
        order = sorted(chance.shuffled(sharing), key=lambda it: -len(sharing[it]))
        given: dict[Hashable, Colour] = {}
        loads, run = Counter[Colour](), 0
        for answer in order:
            bare = [it for it in areas if not loads[it]]
            costs = []
            for colour in bare if len(bare) == len(order) - len(given) else areas:
                load = loads[colour] + len(sharing[answer])
                risk = sum(n for other, n in risks[answer].items() if given.get(other) == colour)
                # A wide area takes more questions, so that no pattern of them outlines it.
                crowding = Fraction(load, areas[colour])
                costs.append((max(0, load - areas[colour]), risk, crowding, colour))
            _, risk, _, given[answer] = min(costs)
            loads[given[answer]] += len(sharing[answer])
            run += risk
        unasked = sum(max(0, loads[it] - areas[it]) for it in areas)
        return (unasked, run), {row: given[it] for it in sharing for row in sharing[it]}

    return min((attempt() for _ in range(_TRIES)), key=lambda it: it[0])[1]


def make_legend(colours: Colouring, notation: Notation, chance: Chance) -> tuple[Entry, ...]:
    """Sorted, so that a pupil can find an answer and nothing marks out a decoy."""
    legend = {row.answer: colour for row, colour in colours.items()}
    shown: Index[Colour] = Index(notation)
    slipping: Index[Colour] = Index(notation)
    for row, colour in colours.items():
        shown.add(row.answer, colour)
        for slip in (*row.slips, *row.wrong):
            slipping.add(slip.text, colour)
    counts = Counter(legend.values())
    most = len(legend) + _MOST_DECOYS
    for row in chance.shuffled(colours):
        for wrong in row.wrong if len(legend) < most else ():
            if shown.like(wrong.text):
                break
            hidden_in = {colour for colour, _ in slipping.like(wrong.text)}
            if others := [it for it in counts if it not in hidden_in]:
                legend[wrong.text] = colour = min(others, key=counts.__getitem__)
                shown.add(wrong.text, colour)
                counts[colour] += 1
                break

    def place(entry: Entry) -> tuple[int, bool, Fraction, str]:
        quantity = quantity_in(cell_of(entry.answer, notation))
        value = quantity.numeral.value if quantity else Fraction()
        return get_args(Colour).index(entry.colour), not quantity, value, entry.answer.casefold()

    return tuple(sorted((Entry(*it) for it in legend.items()), key=place))
