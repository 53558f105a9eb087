"""Cells that are not the two sides of a row -> the typed lines that they amount to."""

from collections.abc import Sequence

from puzzlewright.core.patterns import regex
from puzzlewright.read.signs import cut, equals_in
from puzzlewright.read.sums import agrees, is_task
from puzzlewright.read.table import Record
from puzzlewright.read.worksheets import LONGEST_LINE, is_numbered, is_rule, unnumbered

_GAP = regex(r"\t|(?<![.)])  (?![ =])|(?<=\))   (?![ =])")
_OPERATORS = frozenset("+-−–×xX*·÷/:")
_SAMPLED, _ACROSS = 12, 4


def lines_in(records: list[Record]) -> list[str] | None:
    """Each stands at its row's place."""
    rows = {it.row: [cell.replace("\n", " ") for cell in it.cells if cell] for it in records}
    wide = [cells for cells in rows.values() if len(cells) > 1]
    is_spread = sum(map(_is_spread, wide)) * 4 >= len(wide) * 3
    if not (is_spread or _are_side_by_side(wide)):
        return None
    return [(" " if is_spread else "\t").join(rows.get(at + 1, ())) for at in range(max(rows))]


def one_to_a_line(lines: list[str]) -> list[str] | None:
    """A worksheet's questions, if it sets them side by side."""
    rows = [[it.strip() for it in _GAP.split(line) if it.strip()] for line in lines]
    if not _are_side_by_side([cells for cells in rows if len(cells) > 1]):
        return None
    return [cell for cells in rows for cell in cells or [""]]


def are_sums(cells: Sequence[str]) -> bool:
    """Whether each is a whole sum, with its answer or a place for it."""
    return all("=" in it for it in cells) and all(map(_is_a_sum, reversed(cells[:_ACROSS])))


def _are_side_by_side(rows: list[list[str]]) -> bool:
    sample = rows[:_SAMPLED]
    if len(sample) < 2:
        return False
    cells = [cell for row in rows for cell in row]
    if all(map(is_numbered, cells)):
        # `1. Mai` beside `1. May` is a pair, and so is `1. Weltkrieg` beside `28. Juli`.
        labels = (cell.removesuffix(unnumbered(cell)) for cell in cells)
        numbers = sorted(int("".join(filter(str.isdecimal, it))) for it in labels)
        return numbers == list(range(numbers[0], numbers[0] + len(numbers)))
    return sum(map(are_sums, sample)) * 3 >= len(sample) * 2


def _is_a_sum(cell: str) -> bool:
    line = unnumbered(cell)
    if len(line) > LONGEST_LINE or len(places := equals_in(line)) != 1:
        return False
    question, answer = cut(line, places)
    if not answer or is_rule(answer):
        return is_task(question)
    return any(sign in question for sign in _OPERATORS) and agrees(question, answer)


def _is_spread(cells: list[str]) -> bool:
    """`6`, `×`, `7`, `=` and `42`, each in a cell of its own."""
    return len(cells) > 3 and cells[1] in _OPERATORS and "=" in cells[3:]
