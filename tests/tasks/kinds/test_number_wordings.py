"""Questions on number, worded as teachers, exam papers and question banks word them."""

from pathlib import Path

import pytest

from puzzlewright.cells.cell import cell_of
from puzzlewright.check.decoys import with_wrong_answers
from puzzlewright.core.notation import Notation
from puzzlewright.core.rows import Row
from puzzlewright.tasks.marking import answer_to, mark, task_of

WORDINGS = Path(__file__).with_name("number_wordings.txt").read_text("utf-8")
MARKED, NEVER_REFUSED = (
    [line for line in part.splitlines() if line and not line.startswith("#")]
    for part in WORDINGS.split("\n\n")
)


def case(line):
    language, _, rest = line.partition(": ")
    is_foreign = language in ("es", "fr", "de", "pt")
    question, *keys = (rest if is_foreign else line).replace("⏎", "\n").split(" | ")
    notation = Notation("comma", language=language) if is_foreign else Notation()
    return question, notation, *(it.split(" ~ ") for it in keys)


def stands(question, key, notation):
    marked = mark(question, key, notation)
    return marked and marked.right and not marked.unfinished


@pytest.mark.parametrize("line", MARKED)
def test_a_wording_is_marked_and_answered(line):
    question, notation, right, wrong = case(line)
    for key in (*right, answer_to(question, notation)):
        assert stands(question, key, notation), key
    for key in wrong:
        assert mark(question, key, notation) and not stands(question, key, notation), key


@pytest.mark.parametrize("line", NEVER_REFUSED)
def test_a_key_that_some_reading_makes_right_is_not_refused(line):
    question, notation, right = case(line)
    for key in right:
        assert stands(question, key, notation) is not False, key


@pytest.mark.parametrize("line", MARKED)
def test_no_decoy_is_right(line):
    question, notation, (key, *_), _ = case(line)
    (row,), _ = with_wrong_answers([Row(1, question, key)], "auto", notation)
    verdicts = [task_of(question, notation).judge(cell_of(it.text, notation)) for it in row.wrong]
    assert verdicts and not any(it and it.is_right for it in verdicts)


@pytest.mark.parametrize(
    "question",
    [
        f"Write {10**40 + 121} as a product of prime factors",
        f"Is {10**40 + 121} prime?",
        "List the primes below 999999999",
        "The 999999999th prime",
        "List the first 999999 multiples of 7",
        "Write 9^9^9 in standard form",
        "Estimate 9^9^9 × 3",
        f"Write {10**40} in Roman numerals",
        f"Write {10**40} in binary",
    ],
)
def test_a_vast_number_is_taken_on_trust(question):
    assert mark(question, "7", Notation()) is None
