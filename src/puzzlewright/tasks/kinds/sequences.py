"""A sequence's next, missing or numbered terms, or its nth term: `Next term: 3, 7, 11, 15`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from puzzlewright.cells.cell import Cell
from puzzlewright.cells.shapes import MOST_ITEMS, list_in, sizes_of
from puzzlewright.maths import tree
from puzzlewright.maths.manner import Manner
from puzzlewright.maths.number_words import position
from puzzlewright.maths.polynomials import coefficients_of, collected
from puzzlewright.maths.progressions import Known, Rule, everyday_runs, rules_for
from puzzlewright.maths.values import evaluate
from puzzlewright.maths.writing import expression_text
from puzzlewright.tasks.algebra import (
    Evaluated,
    joining_words,
    judge_numbers,
    last_side,
    named_like,
    readings_of,
    spelling_in,
    values_of,
)
from puzzlewright.tasks.asking import Asked
from puzzlewright.tasks.substituting import missubstitutions
from puzzlewright.tasks.task import RIGHT, TOLERATED, WRONG, Slip, Task, Verdict, doubtful

_Terms = list[Fraction]
_DOTS = ("...", "…", "⋯")
_MOST_WANTED = 10
_LARGEST = 10**12


@dataclass(frozen=True)
class Terms(Task):
    terms: _Terms
    wrong: Sequence[tuple[str, _Terms]] = ()
    rivals: Sequence[_Terms] = ()
    """What other rules give that fit as well."""
    is_plain: bool = False
    """Whether the steps are equal, so that no pupil would look for another rule."""
    whole: Sequence[Fraction] = ()
    """The sequence with its gaps filled, which may be given instead."""
    onward: Sequence[Fraction] = ()
    """What follows, where any number of terms will do."""
    is_settled: bool = False
    """Whether so many terms are shown that another rule would be a trick."""
    unusual: Sequence[_Terms] = ()
    """What follows in life rather than in arithmetic, as 1 follows 12 on a clock."""

    @property
    def is_open(self) -> bool:
        return bool(self.rivals) and not (self.is_plain or self.is_settled)

    def allows(self, given: Cell) -> bool:
        return sizes_of(list_in(given)) not in self.rivals

    def answer(self, key: Cell, manner: Manner) -> str:
        return _listed(self.terms, manner)

    def judge(self, given: Cell) -> Verdict | None:
        cells = [last_side(it) for it in list_in(given)]
        lists = (self.terms, self.whole, self.onward[: len(cells)])
        verdicts = list(filter(None, (judge_numbers(it, cells) for it in lists if it)))
        verdict = min(verdicts, key=lambda it: not it.is_right, default=None)
        if verdict and not verdict.is_right and sizes_of(cells) in self.rivals:
            return None if self.is_plain else doubtful("rule") if self.is_settled else TOLERATED
        return doubtful("rule") if verdict == WRONG and sizes_of(cells) in self.unusual else verdict

    def slips(self, key: Cell, manner: Manner) -> Iterator[Slip]:
        for rule, terms in self.wrong:
            if terms not in self.rivals:
                yield Slip(rule, terms[0] if len(terms) == 1 else _listed(terms, manner))


def _listed(terms: _Terms, manner: Manner) -> str:
    return ("; " if manner.decimal == "comma" else ", ").join(map(manner.number, terms))


@dataclass(frozen=True)
class NthTerm(Task):
    known: Known
    rule: Rule
    may_start_at_zero: bool

    def answer(self, key: Cell, manner: Manner) -> str | None:
        if self.rule.formula:
            text = expression_text(self.rule.formula, manner._replace(has_decimals=True), False)
            return text and named_like(key, text)
        first, second = (self.rule.term(at) or Fraction(1) for at in (1, 2))
        is_geometric = self.rule.name == "geometric"
        return named_like(key, _power(first, second / first, -1, manner)) if is_geometric else None

    def judge(self, given: Cell) -> Verdict | None:
        """Any formula is right that gives the terms shown."""
        readings = [it for it in readings_of(last_side(given)) if len(tree.unknowns(it)) <= 1]
        if not readings or not tree.unknowns(readings[0]) <= {*"nNxik"}:
            return None
        for node in readings:
            for shift in range(1 + self.may_start_at_zero):
                if all(_at(node, at - shift) == term for at, term in self.known.items()):
                    return RIGHT if node is readings[0] else TOLERATED
        raised = (
            it.right
            for it in tree.walk(readings[0])
            if isinstance(it, tree.Operation) and it.sign == "^"
        )
        # In 2^n-1 the whole of n-1 may be meant as the index.
        is_unclear = len(tree.terms_of(readings[0])) > 1 and any(
            isinstance(it, tree.Variable) for it in raised
        )
        return None if is_unclear or not tree.unknowns(readings[0]) else WRONG

    def slips(self, key: Cell, manner: Manner) -> Iterator[Slip]:
        first, second = (self.rule.term(at) or Fraction(0) for at in (1, 2))
        step = second - first
        sizes: list[tuple[str, Sequence[Fraction | int]]] = []
        if self.rule.name == "geometric":
            yield Slip("term-out", named_like(key, _power(first, second / first, 0, manner)))
            yield Slip("values-swapped", named_like(key, _power(second / first, first, -1, manner)))
            sizes = [("step-repeated", (first - step, step)), ("step-as-rule", (0, second / first))]
        elif self.rule.name == "linear":
            sizes = [
                ("step-as-rule", (step, 1)),
                ("first-term-as-constant", (first, step)),
                ("values-swapped", (step, first - step)),
                ("sign-lost", (step - first, step)),
                ("step-short", (0, step)),
                ("values-swapped", (step, first)),
                ("sign-lost", (first + step, -step)),
            ]
        elif found := self.rule.formula and coefficients_of(self.rule.formula, "n", 2):
            last, middle, lead = found
            sizes = [
                ("not-halved", (last, middle, 2 * lead)),
                ("first-term-as-constant", (first, middle, lead)),
                ("values-swapped", (middle, last, lead)),
                ("step-short", (first - lead, 0, lead)),
            ]
        for rule, each in sizes:
            terms = collected((("n",) * power, Fraction(it)) for power, it in enumerate(each))
            if set(terms) - {()}:
                yield Slip(rule, named_like(key, manner.terms(terms)))


def _at(node: tree.Node, place: int) -> Fraction | None:
    value = evaluate(node, dict.fromkeys(tree.unknowns(node), Fraction(place)))
    return value if isinstance(value, Fraction) else None


def _power(first: Fraction, ratio: Fraction, shift: int, manner: Manner) -> str:
    base = manner.number(ratio)
    index = f"(n{manner.gap}{manner.minus}{manner.gap}1)" if shift else "n"
    front = "" if first == 1 else f"{manner.number(first)} × "
    return f"{front}{base if base.isdecimal() else f'({base})'}^{index}"


def recognise(asked: Asked) -> Task | None:
    cell = asked.slots["terms"]
    if asked.phrase == "maths" and not any(isinstance(it, tree.Blank) for it in cell.nodes):
        return None
    if "place" in asked.slots and spelling_in(asked.slots["place"]) == "nth":
        asked = asked._replace(phrase="nth", slots={"terms": cell})
    count = asked.number("count") if "count" in asked.slots else Fraction(1)
    place = _place(asked.slots["place"]) if "place" in asked.slots else 1
    if not place or count not in range(1, _MOST_WANTED + 1):
        return None
    wanted = range(place, place + int(count or 1))
    if asked.phrase in ("term", "first") and (formula := readings_of(last_side(cell))):
        return _from_formula(formula[0], wanted)
    known, gaps = _read(cell)
    rules = rules_for(known) if len(known) > 2 else []
    if not (rule := next((it for it in rules if it.is_sure), None)):
        return None
    if asked.phrase.startswith("nth"):
        return NthTerm(known, rule, asked.phrase == "nth-from-either")
    if asked.phrase in ("difference", "ratio"):
        return _step(rule, asked.phrase)
    if asked.phrase == "next":
        ahead = [it for it in gaps if it > max(known)]
        size = len(wanted) if "count" in asked.slots else len(ahead) or 1
        return _terms(known, rule, rules, range(max(known) + 1, max(known) + 1 + size))
    if asked.phrase == "continue":
        task = _terms(known, rule, rules, gaps or [max(known) + 1])
        onward = _given_by(rule, range(max(known) + 1, max(known) + 1 + _MOST_WANTED))
        return replace(task, onward=onward) if task and not gaps else task
    return _terms(known, rule, rules, gaps if asked.phrase in ("missing", "maths") else wanted)


def _place(cell: Cell) -> int | None:
    """Tenth, 10th, 10e or 10."""
    numbers = [it.numeral.value for node in cell.nodes for it in tree.numbers_in(node)]
    if len(numbers) != 1 or not cell.line[0].isdigit():
        return position(cell.line.lower(), cell.notation.language)
    is_one_word = not any(it.gap for it in cell.items[1:]) and " " not in cell.line
    return (
        int(numbers[0])
        if is_one_word and 0 < numbers[0] < _LARGEST and not numbers[0] % 1
        else None
    )


def _read(cell: Cell) -> tuple[dict[int, Fraction], list[int]]:
    """The terms by their positions, and the positions of the gaps. Dots inside hide any number."""
    idle = joining_words() - {"."} | {"(", ")"}
    items = [it for it in cell.items if it.word not in idle]
    while items and items[-1].word in (*_DOTS, "."):
        items.pop()
    gaps = [at for at, it in enumerate(items, 1) if isinstance(it.node, tree.Blank)]
    places = [at for at in range(1, len(items) + 1) if at not in gaps]
    sizes = (
        sizes_of([cell.of([items[at - 1]]) for at in places]) if len(items) <= MOST_ITEMS else []
    )
    is_small = all(abs(it.numerator) < _LARGEST > it.denominator for it in sizes)
    return dict(zip(places, sizes, strict=False)) if is_small else {}, gaps


def _given_by(rule: Rule, places: Sequence[int]) -> _Terms:
    terms = [term for at in places if (term := rule.term(at)) is not None]
    return terms if len(terms) == len(places) else []


def _terms(known: Known, rule: Rule, rules: list[Rule], places: Sequence[int]) -> Terms | None:
    if not (terms := _given_by(rule, places)):
        return None
    rivals = [other for it in rules if (other := _given_by(it, places)) and other != terms]
    last, end = max(known), max(places)
    wrong = [("term-out", _given_by(rule, [at + way for at in places])) for way in (1, -1)]
    wrong = [it for it in wrong if not set(it[1]) <= set(known.values())]
    if before := _given_by(rule, [min(places[0] - 1, last) - it for it in (1, 0)]):
        step, start = before[1] - before[0], min(places[0] - 1, last)
        wrong.insert(0, ("step-repeated", [before[1] + step * (at - start) for at in places]))
        wrong += [("step-short", [step])] * (list(places) == [last + 1])
        wrong += [
            ("step-miscounted", [it + way * (at + 1) for at, it in enumerate(terms)])
            for way in (1, -1)
        ]
        if end > last + len(places):
            wrong.append(("step-short", [step * at for at in places]))
            scales = (at for at in reversed(list(known)) if end % at == 0)
            wrong += [("term-scaled", [known[at] * end / at]) for at in scales if len(places) == 1]
    whole = _given_by(rule, range(1, max(last, end) + 1)) if end <= last + len(places) else []
    task = Terms(terms, wrong, rivals, rule.name == "linear", whole, is_settled=len(known) > 4)
    return replace(task, unusual=list(everyday_runs(known, rule, places)))


def _from_formula(node: tree.Node, places: range) -> Task | None:
    if tree.unknowns(node) != {"n"} or not (
        terms := _given_by(rule := Rule("", lambda at: _at(node, at), True), places)
    ):
        return None
    if len(terms) == 1:
        wrong = values_of(missubstitutions(node, {"n": tree.number_node(places[0])}))
        return Evaluated(
            value=terms[0],
            missteps=[*wrong, *(("term-out", _at(node, places[0] + it)) for it in (1, -1))],
        )
    shifted = (_given_by(rule, [at + way for at in places]) for way in (-1, 1))
    slips = [("term-out", it) for it in shifted if it]
    if sizes := coefficients_of(node, "n", 1):
        slips.append(("step-short", [sizes[1] * at for at in places]))
        slips.append(("values-swapped", [sizes[1] + sizes[0] * at for at in places]))
    return Terms(terms, slips)


def _step(rule: Rule, phrase: str) -> Evaluated | None:
    if rule.name != ("linear" if phrase == "difference" else "geometric"):
        return None
    first, second = _given_by(rule, (1, 2))
    if phrase == "difference":
        return Evaluated(value=second - first, missteps=[("wrong-way-round", first - second)])
    wrong = [("wrong-way-round", first / second), ("step-repeated", second - first)]
    return Evaluated(value=second / first, missteps=wrong)
