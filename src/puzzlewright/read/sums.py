"""The halves of a typed line -> whether they agree, and the number that is missing from them.

The list's decimal mark is not known until it has been read, so each line is judged by itself.
"""

from puzzlewright.cells.cell import Cell, cell_of
from puzzlewright.cells.shapes import list_in
from puzzlewright.core.limits import LONGEST_WORKED
from puzzlewright.core.notation import Notation
from puzzlewright.maths.numerals import find_decimal_mark
from puzzlewright.maths.tree import Blank, Operation, Relation, Variable, children, unknowns, walk
from puzzlewright.tasks.marking import answer_to, task_of, verdict_on
from puzzlewright.tasks.task import RIGHT


def agrees(question: str, answer: str) -> bool:
    """Whether marking shows that `answer` is right for `question`, with or without a blank."""
    if not answer.strip() or len(question) + len(answer) > LONGEST_WORKED:
        return False
    has_a_mark = any(mark in question + answer for mark in ",.")
    notations = [Notation("point"), Notation("comma")] if has_a_mark else [Notation("point")]
    verdicts = (verdict_on(question.strip(), answer.strip(), it) for it in notations)
    return any(verdict and verdict.is_right for verdict in verdicts)


def is_task(line: str) -> bool:
    """Whether the line is by itself a question that can be worked out, as `6 × 7` is."""
    if len(line) > LONGEST_WORKED or not any(map(str.isnumeric, line)):
        return False
    return task_of(line, _notation(line)) is not None


def is_surely_task(line: str) -> bool:
    """Not so `10-20`, which may be a range."""
    task = task_of(line, _notation(line)) if is_task(line) else None
    return task is not None and not task.is_tentative


def is_to_solve(line: str, *, among_identities: bool) -> bool:
    """Whether its equals signs are the question's own, as in `2x + 3 = 11` and not in `II = 2`.

    Among identities, `2x + 3x = 6x` is one with a wrong key.
    """
    if not any(map(str.isdigit, line)):
        return False
    cell = cell_of(line, notation := _notation(line))
    equations = [it for it in cell.nodes if isinstance(it, Relation) and unknowns(it)]
    if not equations or not is_task(line):
        return False
    if not cell.trimmed.maths:
        return True
    left, *_, right = equations[0].sides
    is_a_name = isinstance(left, Variable) or line.partition("=")[0].strip().isalpha()
    if is_a_name and not unknowns(right):
        return False
    return not (among_identities and unknowns(right)) and answer_to(line, notation) is not None


def is_whole_question(left: str, right: str) -> bool:
    """Whether `left = right` has a blank that stands for its answer, as `4 + __ = 10` does."""
    line = f"{left} = {right}"
    if not (any(map(str.isdigit, line)) and left and right):
        return False
    cell = cell_of(line, _notation(line))
    if right == "?" or _opens_with_a_gap(cell_of(right, cell.notation)):
        return True
    parts = [part for node in cell.nodes for part in walk(node)]
    if any(isinstance(it, Operation) and _is_in_a_sum(it) for it in parts) and right[0].isdigit():
        return True
    has_words = any(char.isalpha() and char != "x" for char in line) or ", " in line
    # A question mark at the end of a sum only asks it.
    is_asking = cell_of(left, cell.notation).words[1:][-1:] == ("?",)
    has_a_blank = "_" in line or any(isinstance(it, Blank) for it in parts)
    return has_a_blank and not has_words and not is_asking


def _opens_with_a_gap(cell: Cell) -> bool:
    first = cell.items[0].node if cell.items else None
    leaves = [it for it in walk(first) if not children(it)] if first else [None]
    return cell.line[:1] == "_" or (isinstance(leaves[0], Blank) and leaves[0].typed != "?")


def _is_in_a_sum(node: Operation) -> bool:
    return node.sign in ("+", "×", "÷") and any(isinstance(it, Blank) for it in children(node))


def missing_number(left: str, right: str) -> str | None:
    """The one number that makes `left = right` true, or None if there is no such number."""
    line = f"{left} = {right}"
    answer = answer_to(line, notation := _notation(line))
    is_one = answer and len(list_in(cell_of(answer, notation))) == 1
    return answer if is_one and verdict_on(line, answer or "", notation) == RIGHT else None


def _notation(line: str) -> Notation:
    return Notation(find_decimal_mark([line])[0])
