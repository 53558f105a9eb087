"""A bank of multiple-choice questions -> how many of its wrong answers we would have written.

Run `python benchmarks/slips.py BANK.csv`; it exits with 1 if a right key is refused. The file has
the columns of Eedi's train.csv: QuestionText, CorrectAnswer, and AnswerAText to AnswerDText.
"""

import csv
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

import puzzlewright
from puzzlewright.cells.cell import broken_latex, cell_of, stray_latex, unknown_latex
from puzzlewright.cells.compare import compare
from puzzlewright.cells.quantities import quantity_in
from puzzlewright.core.notation import Notation
from puzzlewright.maths.numerals import restyled
from puzzlewright.tasks.marking import mark

FIRST = 3
NOTATION = Notation()
FORMULA = re.compile(r"\\\(.*?\\\)|\\\[.*?\\\]")


class Question(NamedTuple):
    text: str
    key: str
    wrong: tuple[str, ...]


def questions_in(path: Path) -> Iterator[Question]:
    """Those with no picture."""
    with path.open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            text = " ".join(row["QuestionText"].split())
            options = {it: " ".join(row[f"Answer{it}Text"].split()) for it in "ABCD"}
            if not any("![" in it for it in (text, *options.values())):
                yield Question(text, options.pop(row["CorrectAnswer"]), tuple(options.values()))


def is_stopped(question: Question) -> bool:
    texts = (question.text, question.key, *question.wrong)
    return any(unknown_latex(it) or broken_latex(it) or stray_latex(it) for it in texts)


def is_maths(key: str) -> bool:
    """A formula or a number, with one word at most. Our own reading has no say in this."""
    words = re.findall("[A-Za-z]+", FORMULA.sub(" ", key))
    return len(words) < 2 and bool(FORMULA.search(key) or re.search("[0-9]", key))


def matches(question: Question, offered: Sequence[str]) -> set[tuple[Question, str]]:
    return {
        (question, wrong)
        for wrong in question.wrong
        if any(compare(wrong, it, NOTATION) == "same" for it in offered)
    }


def ours(question: Question) -> list[str]:
    return [it.text for it in puzzlewright.wrong_answers(question.text, question.key)[:FIRST]]


def _on_the_number(change: Callable[[Fraction, Fraction], Fraction]) -> Callable[[str], list[str]]:
    """`change` is given the key's value, and the worth of its last place."""

    def rule(key: str) -> list[str]:
        if not (found := quantity_in(cell_of(key, NOTATION))):
            return []
        value = change(found.numeral.value, found.numeral.step)
        return [found.holding(restyled(value, found.numeral.style), "point", "-")]

    return rule


def _sign_changed(place: int) -> Callable[[str], list[str]]:
    """Of a lone number, or of one term among several."""

    def rule(key: str) -> list[str]:
        line = cell_of(key, NOTATION).line
        if not (signs := list(re.finditer(" [-+] ", line))):
            return _on_the_number(lambda value, _: -value)(key)
        at = signs[place].start() + 1
        return [line[:at] + "+-"[line[at] == "+"] + line[at + 1 :]]

    return rule


def _added(count: int, in_last_place: bool) -> Callable[[str], list[str]]:
    return _on_the_number(lambda value, step: value + count * (step if in_last_place else 1))


def _times(factor: Fraction) -> Callable[[str], list[str]]:
    return _on_the_number(lambda value, _: value * factor)


BLIND = {
    **{f"{it:+}": _added(it, False) for it in (1, -1, 2, -2, 10, -10)},
    **{f"{it:+} in the last place": _added(it, True) for it in (1, -1, 2, -2, 10, -10)},
    **{f"× {it}": _times(Fraction(it)) for it in (2, 3, 10, 100)},
    **{f"÷ {it}": _times(Fraction(1, it)) for it in (2, 3, 10, 100)},
    "first sign": _sign_changed(0),
    "last sign": _sign_changed(-1),
    "reciprocal": _on_the_number(lambda value, _: value and 1 / value),
    "square": _on_the_number(lambda value, _: value * value),
}
"""Rules that see only the key."""


def _matched(questions: Iterable[Question], offer: Callable[[Question], list[str]]) -> set[object]:
    return {found for it in questions for found in matches(it, offer(it))}


def best_blind(questions: Sequence[Question]) -> tuple[int, tuple[str, ...]]:
    """The three rules are chosen with hindsight, on the very questions that score them."""
    found = {
        name: _matched(questions, lambda it, rule=rule: rule(it.key))  # type: ignore[misc]
        for name, rule in BLIND.items()
    }
    return max(
        (len(set().union(*(found[name] for name in names))), names)
        for names in combinations(BLIND, FIRST)
    )


def share(count: int, total: int) -> str:
    return f"{count} of {total} ({count / max(total, 1):.1%})"


def main(path: Path) -> int:
    questions = list(dict.fromkeys(questions_in(path)))
    marks = {it: found for it in questions if (found := mark(it.text, it.key, NOTATION))}
    refused = [it for it, found in marks.items() if not found.right and not found.doubt]
    doubted = [it for it, found in marks.items() if found.doubt or found.unfinished]
    print("Stopped by LaTeX:", share(sum(map(is_stopped, questions)), len(questions)))
    print("Marked:", share(len(marks), len(questions)))
    for name, faulted in (("refused", refused), ("warned of", doubted)):
        print(f"Right keys {name}: {len(faulted)}")
        for it in faulted:
            print(f"  {it.text} | {it.key}")
    maths = [it for it in questions if is_maths(it.key)]
    for name, some in (("maths keys", maths), ("marked", [it for it in maths if it in marks])):
        total = sum(len(it.wrong) for it in some)
        blind, rules = best_blind(some)
        print(f"Wrong answers matched, over {len(some)} questions ({name})")
        print("  our first three:", share(len(_matched(some, ours)), total))
        print(f"  best three blind rules: {share(blind, total)}: {', '.join(rules)}")
    return bool(refused)


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])) if len(sys.argv) == 2 else __doc__)
