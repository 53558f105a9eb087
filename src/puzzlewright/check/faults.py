"""Rows -> what is wrong in them, whichever activity they are for."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from puzzlewright.cells.cell import broken_latex, cell_of, length_of, stray_latex, unknown_latex
from puzzlewright.cells.compare import identity
from puzzlewright.cells.diagrams.finding import cause_of, examples_of, faulty
from puzzlewright.cells.layout import written
from puzzlewright.cells.parts import Maths
from puzzlewright.check import groups
from puzzlewright.core.limits import LONGEST, MOST_WRONG
from puzzlewright.core.notation import Notation
from puzzlewright.core.problems import Problem, error, note, warning
from puzzlewright.core.rows import Row
from puzzlewright.core.wording import Fix, Phrase
from puzzlewright.maths.tree import unknowns
from puzzlewright.maths.values import equivalent
from puzzlewright.tasks.marking import Mark, Marked, mark, task_of

_UNCLEAR = ("index", "index-or-over", "argument", "under", "root")
"""The forks in the grammar at which a pupil too could go either way."""
_FEWEST_TO_INVITE = dict.fromkeys(("estimate", "rough", "rounded", "remainder", "counted"), 4)
"""A careless slip often looks like one of these, so two or three such keys show no habit."""


class Findings(NamedTuple):
    problems: tuple[Problem, ...]
    marked: Mapping[int, Marked]
    """For each row whose answer marking could work out."""


def find_faults(
    rows: Sequence[Row],
    notation: Notation,
    *,
    trust_answers: bool,
    longest: tuple[int, int] = LONGEST,
) -> Findings:
    return _faults(tuple(rows), notation, trust_answers, longest)


@lru_cache(maxsize=4)  # `check` and `pack` put the same rows to every activity.
def _faults(
    rows: tuple[Row, ...], notation: Notation, trust_answers: bool, longest: tuple[int, int]
) -> Findings:
    problems = [problem for row in rows for problem in _faulty_parts(row, longest)]
    whole = [
        row
        for row in rows
        if 0 < length_of(row.question) <= longest[0] and 0 < length_of(row.answer) <= longest[1]
    ]
    problems += [problem for row in whole for problem in _bad_diagrams(row, notation)]
    problems += [problem for row in whole for problem in _two_readings(row, notation)]
    marked = _marked(whole, notation, trust_answers)
    problems += marked.problems
    for group in groups.repeated(groups.by_question(whole, notation)):
        if len(groups.by_answer(group, notation)) > 1:
            asked, answers = group[0].question, groups.answers_of(group)
            problems.append(
                error("two-answers", groups.numbers(group), question=asked, answers=answers)
            )
    for group in groups.repeated(groups.by_answer(whole, notation)):
        problems.append(note("same-answer", groups.numbers(group), sharing=groups.sharing(group)))
    for group in groups.alike(whole, notation):
        fixes, answers = [groups.COMPARE_EXACTLY], groups.answers_of(group)
        problems.append(warning("alike-answers", groups.numbers(group), fixes, answers=answers))
    return Findings(tuple(problems), marked.marked)


def _faulty_parts(row: Row, longest: tuple[int, int]) -> Iterator[Problem]:
    here = [row.row]
    if not row.question:
        entry = "missing-question" if row.answer else "missing-question.blank"
        yield error(entry, here, answer=row.answer)
    if not row.answer:
        entry = "missing-answer" if row.question else "missing-answer.blank"
        yield error(entry, here, question=row.question)
    parts = [("question", row.question, longest[0]), ("answer", row.answer, longest[1])]
    for part, text, most in parts + [("wrong", text, longest[1]) for text in row.wrong]:
        if (length := length_of(text)) > most:
            fits = length_of(row.answer) <= longest[0] and length_of(row.question) <= longest[1]
            swap = fits and part != "wrong"
            yield error(
                "too-long.unless-swapped" if swap else "too-long",
                here,
                [Fix("swap", True)] if swap else [],
                part=Phrase(f"too-long.part.{part}"),
                text=text,
                length=length,
                most=most,
            )
    if len(row.wrong) > MOST_WRONG:
        yield error("too-many-wrong", here, count=len(row.wrong), most=MOST_WRONG)
    if commands := dict.fromkeys(name for text in row.texts for name in unknown_latex(text)):
        yield error("unknown-latex", here, commands=list(commands))
    elif formulas := [it for text in row.texts for it in broken_latex(text)]:
        yield error("broken-latex", here, formula=formulas[0])
    elif commands := dict.fromkeys(it for text in row.texts for it in stray_latex(text)):
        yield warning("stray-latex", here, commands=list(commands))


def _bad_diagrams(row: Row, notation: Notation) -> Iterator[Problem]:
    for typed, fault in (it for text in row.texts for it in faulty(text, notation)):
        yield error(
            "bad-diagram",
            [row.row],
            typed=typed.text,
            cause=cause_of(typed.name, fault),
            examples=examples_of(typed.name),
        )


def _two_readings(row: Row, notation: Notation) -> Iterator[Problem]:
    parts = (part for text in (row.question, row.answer) for part in cell_of(text, notation).parts)
    for maths in (part for part in parts if isinstance(part, Maths)):
        # Nobody takes 6x ÷ 2y for 3xy, but 6 ÷ 2(1 + 2) divides a staff room.
        unclear = _UNCLEAR if unknowns(maths.node) else (*_UNCLEAR, "divide")
        for fork, other in maths.others:
            if fork in unclear and not equivalent(maths.node, other):
                taken, otherwise = (written(it, grouped=True) for it in (maths.node, other))
                yield warning(
                    "two-readings.maths", [row.row], typed=maths.typed, taken=taken, other=otherwise
                )
                break


def _marked(rows: Sequence[Row], notation: Notation, trust_answers: bool) -> Findings:
    by_value = notation._replace(exact=False)
    holders = groups.by_answer(rows, by_value)
    problems, marks = [], marks_of(rows, notation)
    for row, result in marks.items():
        if result and result.right and result.unfinished:
            given, finished = _given(row), result.unfinished
            problems.append(warning("unfinished-answer", [row.row], given=given, finished=finished))
        if result is None or result.right:
            continue
        others = groups.numbers(holders.get(identity(result.value, by_value), []))
        elsewhere = Phrase("wrong-answer.elsewhere", {"rows": others}) if others else ""
        values = {"given": _given(row), "value": result.value, "elsewhere": elsewhere}
        if row.stored and (held := mark(row.stored[0], row.stored[1], notation)) and held.right:
            problems.append(warning("rounded-cell", [row.row], (), **values))
        elif result.doubt:
            doubt = Phrase(f"doubt.{result.doubt}", values)
            problems.append(warning("doubtful-answer", [row.row], (), doubt=doubt, **values))
        elif trust_answers:
            problems.append(warning("wrong-answer.trusted", [row.row], (), **values))
        else:
            fixes = [Fix("trust_answers", True)]
            problems.append(error("wrong-answer", [row.row], fixes, **values))
    return Findings(tuple(problems), {row.row: it.word for row, it in marks.items() if it})


def marks_of(rows: Sequence[Row], notation: Notation) -> dict[Row, Mark | None]:
    """A reading that most questions of a kind need is one that the list invites."""
    marks = {row: mark(row.question, row.answer, notation) for row in rows}
    kinds = {row: type(task_of(row.question, notation)) for row, it in marks.items() if it}
    totals = Counter(kinds.values())
    doubts = Counter((kinds[row], it.doubt) for row, it in marks.items() if it and it.doubt)
    for row, kind in kinds.items():
        doubt = getattr(marks[row], "doubt", "")
        count = doubts[kind, doubt]
        if count >= _FEWEST_TO_INVITE.get(doubt, 2) and 2 * count > totals[kind]:
            marks[row] = None
    return marks


def _given(row: Row) -> Phrase:
    return Phrase("given", {"row": row.row, "question": row.question, "answer": row.answer})
