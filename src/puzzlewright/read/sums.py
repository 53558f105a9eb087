"""The halves of a typed line -> whether they agree, and the number that is missing from them.

The list's decimal mark is not known until it has been read, so each line is judged by itself.
"""

from puzzlewright.cells.cell import Cell, cell_of
from puzzlewright.cells.shapes import list_in
from puzzlewright.core.limits import LONGEST_WORKED
from puzzlewright.core.notation import Notation
from puzzlewright.maths.numerals import find_decimal_mark
from puzzlewright.maths.tree import Blank, Operation, children, walk
from puzzlewright.tasks.marking import answer_to, verdict_on
from puzzlewright.tasks.task import RIGHT


def agrees(question: str, answer: str) -> bool:
    """Whether marking shows that `answer` is right for `question`, with or without a blank."""
    if not answer.strip() or len(question) + len(answer) > LONGEST_WORKED:
        return False
    verdicts = (
        verdict_on(question.strip(), answer.strip(), Notation(it)) for it in ("point", "comma")
    )
    return any(verdict and verdict.is_right for verdict in verdicts)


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
