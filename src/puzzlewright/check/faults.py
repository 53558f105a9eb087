"""Rows -> what is wrong in them, whichever activity they are for."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from puzzlewright.cells.compare import identity
from puzzlewright.check import groups
from puzzlewright.core.limits import LONGEST, MOST_WRONG
from puzzlewright.core.notation import Notation
from puzzlewright.core.problems import Problem
from puzzlewright.core.rows import Row
from puzzlewright.core.sentences import error, note, warning
from puzzlewright.core.wording import listed, quoted
from puzzlewright.maths.latex import unknown_commands
from puzzlewright.maths.questions.clocks import read_clock
from puzzlewright.tasks.marking import mark


class Findings(NamedTuple):
    problems: tuple[Problem, ...]
    checked: int
    """How many rows marking could work out, whether or not their answers were right."""


def examine(
    rows: Sequence[Row],
    notation: Notation,
    *,
    trust_answers: bool,
    longest: tuple[int, int] = LONGEST,
) -> Findings:
    problems = [problem for row in rows for problem in _faulty_parts(row, longest)]
    problems += [problem for row in rows for problem in _unknown_latex(row)]
    whole = [
        row
        for row in rows
        if 0 < len(row.question) <= longest[0] and 0 < len(row.answer) <= longest[1]
    ]
    marked = _marked(whole, notation, trust_answers)
    problems += marked.problems
    problems += _odd_times(whole, notation)
    for group in groups.repeated(groups.by_question(whole, notation)):
        if len(groups.by_answer(group, notation)) > 1:
            problems.append(_two_answers(group))
    for group in groups.repeated(groups.by_answer(whole, notation)):
        problems.append(note("same-answer", f"{groups.sharing(group)}.", "", groups.numbers(group)))
    problems += map(_alike_answers, groups.alike(whole, notation))
    return Findings(tuple(problems), marked.checked)


def _faulty_parts(row: Row, longest: tuple[int, int]) -> Iterator[Problem]:
    here = [row.row]
    if not row.question:
        message = f"Row {row.row} has no question for the answer {quoted(row.answer)}."
        message = message if row.answer else f"Row {row.row} has no question."
        yield error("missing-question", message, "Add the question, or delete the row.", here)
    if not row.answer:
        message = f"Row {row.row} has no answer to {quoted(row.question)}."
        message = message if row.question else f"Row {row.row} has no answer."
        hint = (
            "Add the answer (6 × 7 = 42) or, for a word to spell, a clue (A pal = friend). Delete "
            "a row that is only a title. If the answer is there, name what comes before it with "
            "--separator."
        )
        yield error("missing-answer", message, hint, here)
    parts = [("a question", row.question, longest[0]), ("an answer", row.answer, longest[1])]
    for part, text, most in parts + [("a wrong answer", text, longest[1]) for text in row.wrong]:
        if len(text) > most:
            message = (
                f"Row {row.row} has {part} of {len(text):,} characters, and the limit is {most}: "
                f"{quoted(text, 40)}."
            )
            hint = "Shorten it, or leave the row out with --rows or --pick."
            if part == "an answer" and len(text) <= longest[0] and len(row.question) <= most:
                hint += " It would fit as a question, with --swap."
            yield error("too-long", message, hint, here)
    if len(row.wrong) > MOST_WRONG:
        message = (
            f"Row {row.row} has {len(row.wrong)} wrong answers, and the limit is {MOST_WRONG}."
        )
        yield error(
            "too-many-wrong", message, "Keep the ones that pupils are likeliest to give.", here
        )


def _unknown_latex(row: Row) -> Iterator[Problem]:
    if commands := dict.fromkeys(name for text in row.texts for name in unknown_commands(text)):
        yield error(
            "unknown-latex",
            f"Row {row.row} uses LaTeX that cannot be printed: {listed(commands)}.",
            "Check the spelling, type the sign itself, or put backticks round the text to print "
            "it as it is.",
            [row.row],
        )


def _marked(rows: Sequence[Row], notation: Notation, trust_answers: bool) -> Findings:
    by_value = notation._replace(exact=False)
    holders = groups.by_answer(rows, by_value)
    named = {value: groups.named(group).lower() for value, group in holders.items()}
    problems, checked = [], 0
    for row in rows:
        result = mark(row.question, row.answer, notation)
        checked += result is not None
        if result and result.right and result.unfinished:
            problems.append(_unfinished(row, result.unfinished))
        if result is None or result.right:
            continue
        message = (
            f"Row {row.row} gives {quoted(row.answer)} for {quoted(row.question)}, "
            f"but the right answer is {result.value}."
        )
        if others := named.get(identity(result.value, by_value)):
            message += f" That is the answer in {others}."
        if trust_answers:
            hint = "It is kept as you typed it, because of --trust-answers."
            problems.append(warning("wrong-answer", message, hint, [row.row]))
        else:
            hint = "Correct it, or use --trust-answers if the mistake is there on purpose."
            problems.append(error("wrong-answer", message, hint, [row.row]))
    return Findings(tuple(problems), checked)


def _odd_times(rows: Sequence[Row], notation: Notation) -> Iterator[Problem]:
    """Where the list mostly puts times into figures, a row that does not is probably a slip."""
    clocks = ((row, read_clock(row.question, row.answer, notation.decimal)) for row in rows)
    times = [(row, time) for row, time in clocks if time]
    odd = [(row, time) for row, time in times if not time.right]
    if len(odd) * 2 > len(times):
        return
    for row, time in odd:
        message = (
            f"Row {row.row} gives {quoted(row.answer)} for {quoted(row.question)}, "
            f"but that time is {time.value}."
        )
        hint = "Correct it, unless the row asks for another time."
        yield warning("wrong-answer", message, hint, [row.row])


def _unfinished(row: Row, finished: str) -> Problem:
    return warning(
        "unfinished-answer",
        f"Row {row.row} gives {quoted(row.answer)} for {quoted(row.question)}, which is right but "
        f"not finished: pupils may look for {finished}.",
        "Finish the answer, unless you want it in this form.",
        [row.row],
    )


def _alike_answers(group: Sequence[Row]) -> Problem:
    return warning(
        "alike-answers",
        f"{groups.named(group)} have answers that pupils may take for each other: "
        f"{groups.quote_answers(group)}.",
        groups.COMPARE_EXACTLY,
        groups.numbers(group),
    )


def _two_answers(group: Sequence[Row]) -> Problem:
    return error(
        "two-answers",
        f"{groups.named(group)} ask {quoted(group[0].question)} but give different "
        f"answers: {groups.quote_answers(group)}.",
        "Keep one of them, or reword the questions so that each has one answer.",
        groups.numbers(group),
    )
