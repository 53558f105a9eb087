"""A header and the rows below it -> which columns hold questions, answers and wrong answers."""

from collections.abc import Sequence
from itertools import islice, product
from typing import NamedTuple

from puzzlewright.core.limits import MOST_WRONG
from puzzlewright.core.problems import Problem, Refused, error, note, warning
from puzzlewright.core.wording import Fix, Phrase
from puzzlewright.read import headings, likeness
from puzzlewright.read.table import Record

MOST_NAMED = 20
_MOST_OFFERED = 4
_MOST_JUDGED = 30


class Roles(NamedTuple):
    used: list[int]
    """The question's column, the answer's, then any wrong answers', counted from 0."""
    problems: Sequence[Problem] = ()
    also: Sequence[int] = ()


def choosing(*columns: int) -> Fix:
    """The question's column, the answer's and any wrong answers', counted from 0."""
    return Fix("columns", ",".join(str(column + 1) for column in columns))


def filled_columns(body: list[Record]) -> list[int]:
    return sorted({column for record in body for column in record.filled})


def headed(header: Record, body: list[Record]) -> Roles:
    cells, filled = header.cells, filled_columns(body)
    wrong, also = headings.wrong_columns(cells), headings.also_columns(cells)
    questions, answers = headings.question_columns(cells), headings.answer_columns(cells)
    if questions and answers:
        for part, found in (("question", questions), ("answer", answers)):
            if len(found) > 1:
                pairs = islice(product(questions, answers), _MOST_OFFERED)
                fixes = [choosing(*pair, *wrong[:MOST_WRONG]) for pair in pairs]
                names = _named(found, header)
                raise Refused(error(f"unsure-columns.{part}", (), fixes, columns=names))
        sides, rivals = [*questions, *answers], list[int]()
    else:
        # In `Word, Synonym, Antonym` the synonyms are the answers.
        also = also if answers or headings.language_columns(cells) else []
        free = [it for it in filled[:_MOST_JUDGED] if it not in (*wrong, *also)]
        sides, rivals = _sides(header, body, free)
        if {*sides} & {*wrong}:
            raise Refused(error("unsure-columns.side-missing", columns=_named(wrong, header)))
    used = [*sides, *wrong]
    problems = [_unsure(used, rivals, header, body)] if rivals else []
    if ignored := [it for it in filled if it < len(cells) and it not in (*used, *also, *rivals)]:
        problems.append(note("ignored-columns.headed", columns=_named(ignored, header)))
    return Roles(used, problems, also)


def _sides(header: Record, body: list[Record], free: list[int]) -> tuple[list[int], list[int]]:
    """The likeliest question and answer, and the other columns that could be either."""
    roles = {column: headings.role_of(header.cell(column)) for column in free}
    roles |= {column: "" for column, role in roles.items() if role.startswith("form ")}
    for column in headings.coded_columns(header.cells):
        roles[column] = header.cell(column)
    plain = [it for it in free if not _is_a_label(body, it) and it < len(header.cells)]
    known = [it for it in free if roles[it] not in ("", "label", "aside")]
    likely = [it for it in free if it in known or (it in plain and not roles[it])]
    if len(sides := headings.language_columns(header.cells)) == 2:
        others = [it for it in known if it not in sides and roles[it] not in ("question", "answer")]
        return sides, [it for it in others if roles[it] not in map(roles.get, sides)]
    if len(known) > 1:
        return known[:2], known[2:]
    widened = (likely, [it for it in plain if roles[it] != "label"], free, header.filled)
    candidates = next((it for it in widened if len(it) > 1), [0, 1])
    candidates = sorted({*candidates, *known}) if len(known) == 1 else candidates
    others = [it for it in candidates if it not in known]
    sides = sorted([*known, *others][:2])
    if [roles.get(it) for it in sides] in (["answer", ""], ["", "question"]):
        sides.reverse()
    return sides, [it for it in candidates if it not in sides]


def unheaded(body: list[Record], typed: bool) -> Roles:
    """In a `typed` list, a further cell is a wrong answer unless it is plainly a remark."""
    filled, problems = filled_columns(body), []
    while len(filled) > 2 and (why := _leading_label(body, filled, typed)):
        problems.append(note(f"ignored-columns.{why}", column=filled.pop(0) + 1))
    if len(filled) < 2:
        return Roles([0, max([1, *filled])], problems)
    sides, further = filled[:2], filled[2:]
    if typed:
        answers = _cells(body, sides[1])
        ignored = [
            it for it in further[:MOST_WRONG] if likeness.are_remarks(_cells(body, it), answers)
        ]
        wrong = [it for it in further if it not in ignored]
    else:
        wrong = _like_the_answers(body, sides[1], further[:_MOST_JUDGED])
        ignored = [it for it in further if it not in wrong]
        if rivals := _rivals(body, sides[1], ignored[:_MOST_JUDGED]):
            # Beside a second possible answer, a likeness to the first is no sign of a wrong one.
            rivals = sorted({*rivals, *wrong})
            problems.append(_unsure(sides, rivals, None, body))
            wrong, ignored = [], [it for it in ignored if it not in rivals]
        if wrong and _is_vocabulary(body, sides, wrong):
            problems.append(_unsure_of_wrong(body, sides, wrong))
        elif wrong:
            problems.append(note("extra-columns", (), [choosing(*sides)], columns=_named(wrong)))
    if ignored:
        fixes = (
            [choosing(*sides, *further[:MOST_WRONG])] if ignored[0] in further[:MOST_WRONG] else []
        )
        problems.append(note("ignored-columns.unheaded", (), fixes, columns=_named(ignored)))
    return Roles([*sides, *wrong], problems)


def _like_the_answers(body: list[Record], answer: int, further: list[int]) -> list[int]:
    """As many as leave no row with too many."""
    wrong: list[int] = []
    for column in further:
        pairs = [(it.cell(column), it.cell(answer)) for it in body if it.cell(column)]
        if likeness.are_like_answers(*zip(*pairs[: likeness.SAMPLE], strict=True)):
            if any(sum(map(bool, map(it.cell, (*wrong, column)))) > MOST_WRONG for it in body):
                break
            wrong.append(column)
    return wrong


def _is_vocabulary(body: list[Record], sides: list[int], wrong: list[int]) -> bool:
    """Beside bare terms, new words may be other forms, other meanings or a second list."""
    questions, answers = (_cells(body, column) for column in sides)
    further = [cell for column in wrong for cell in _cells(body, column) if cell]
    terms = sum(map(likeness.are_terms, questions, answers))
    borrowed = sum(cell in answers for cell in further)
    return terms * 4 >= len(questions) * 3 and borrowed * 2 < len(further)


def _unsure_of_wrong(body: list[Record], sides: list[int], wrong: list[int]) -> Problem:
    question = sides[0]
    shown = next((it for it in body if it.cell(wrong[0])), body[0])
    others = [choosing(question, it) for it in wrong[:_MOST_OFFERED]]
    return warning(
        "unsure-columns.wrong",
        (),
        [choosing(*sides), choosing(*sides, *wrong[:MOST_WRONG]), *others],
        columns=_named(wrong),
        question=shown.cell(question),
        wrong=shown.cell(wrong[0]),
    )


def _rivals(body: list[Record], answer: int, ignored: list[int]) -> list[int]:
    """Columns that would serve for answers as well as the second does."""
    answers, rivals = _cells(body, answer), []
    for column in ignored:
        cells = _cells(body, column)
        is_full = len(cells) > 1 and sum(map(bool, cells)) * 10 >= len(cells) * 9
        kinds = {likeness.shape_of(cell).kind for cell in cells if cell}
        if not is_full or _is_a_label(body, column) or kinds <= {"maths", "link"}:
            continue
        if likeness.are_tags(answers) or not likeness.are_remarks(cells, answers):
            rivals.append(column)
    return rivals


def _cells(body: list[Record], column: int) -> list[str]:
    return [record.cell(column) for record in body[: likeness.SAMPLE]]


def _is_a_label(body: list[Record], column: int) -> bool:
    cells = _cells(body, column)
    is_serial = likeness.are_serial(cells, _cells(body, column + 1))
    return is_serial or likeness.are_ticks(cells) or likeness.are_tags(cells)


def _leading_label(body: list[Record], filled: list[int], typed: bool) -> str:
    """Why the first column holds no questions, if a question and an answer follow it."""
    if sum(len(record.filled) > 2 for record in body) * 4 < len(body) * 3:
        return ""
    first, second = (_cells(body, column) for column in filled[:2])
    if likeness.are_serial(first, second) and (not typed or first[0] in ("0", "1")):
        return "counting"
    if typed or len(first) < 3:
        return ""
    varied = sum(not _is_a_label(body, column) for column in filled[1:_MOST_JUDGED])
    return "sorting" * (varied > 1 and (likeness.are_ticks(first) or likeness.are_tags(first)))


def _unsure(
    used: list[int], rivals: list[int], header: Record | None, body: list[Record]
) -> Problem:
    question, answer, *wrong = used
    pairs = [(question, it) for it in rivals[:_MOST_OFFERED]] + [(answer, rivals[-1])]
    fixes = [choosing(*pair, *wrong[:MOST_WRONG]) for pair in [(question, answer), *pairs]]
    return warning(
        "unsure-columns.taken",
        (),
        fixes,
        sides=_named([question, answer], header),
        question=body[0].cell(question),
        answer=body[0].cell(answer),
        others=_named(rivals, header),
    )


def _named(columns: list[int], header: Record | None = None) -> list[int | Phrase]:
    """`3`, or `3 ("Hint")`."""
    names: list[int | Phrase] = [
        Phrase("column.headed", {"number": column + 1, "heading": header.cell(column)})
        if header and header.cell(column)
        else column + 1
        for column in columns[:MOST_NAMED]
    ]
    more = len(columns) - MOST_NAMED
    return names + [Phrase("column.more", {"count": more})] * (more > 0)
