"""A maze of squares -> its editable worksheet, and its key."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from puzzlewright.activities.contract import Version
from puzzlewright.activities.editable.blocks import (
    NEW_PAGE,
    Block,
    Box,
    Gap,
    Line,
    Row,
    Table,
    Typed,
)
from puzzlewright.activities.editable.parts import (
    filled,
    head,
    heading,
    key_head,
    label,
    listed,
    numbered,
    tiled,
    tinted,
    typed,
)
from puzzlewright.activities.editable.sheet import Sheet
from puzzlewright.core.locales import words_of
from puzzlewright.core.problems import Refused, error
from puzzlewright.core.wording import Fix
from .model import Maze, MazeKey, MazeSettings, Place


def _board(
    maze: Maze, sheet: Sheet, height: float, path: Sequence[Place] = ()
) -> tuple[Table, bool]:
    """The boxes, and whether their questions are given by number. `path`, on the key, is shaded."""
    if maze.grid != "square":
        raise Refused(error("bad-format.hexagons", fixes=[Fix("grid", "square")]))
    words, count, boxes = sheet.words, len(maze.boxes), [it for row in maze.boxes for it in row]
    width, tall = sheet.width / count, min(height, 1.25 * sheet.width) / count - 3
    answers = [words["start"], words["finish"], *(it.answer for it in boxes)]
    size, share = max(
        (
            min(
                sheet.size_for(answers, (width, share * tall), 18),
                sheet.size_for((it.question for it in boxes), (width, (1 - share) * tall), 18),
            ),
            share,
        )
        for share in (0.25, 0.35, 0.45)
    )
    if by_number := not size:
        share = 1 - (1.2 * sheet.body + 5) / tall
        size = sheet.size_for(answers, (width, share * tall), 16) or sheet.least
    faces = []
    for row, line in enumerate(maze.boxes):
        for column, box in enumerate(line):
            above = (
                typed(box.answer, size, bold=True) if box.answer else label(words["start"], size)
            )
            if box.question is None:
                below = label(
                    words["finish"] * ((row, column) == maze.finish),
                    min(size, sheet.body) if by_number else size,
                )
            elif by_number:
                below = label(
                    words["box-question"].format(number=box.number), sheet.body, bold=False
                )
            else:
                below = typed(box.question, size)
            halves = [above if path else tinted(above), below]
            if (row, column) in path:
                halves = [replace(it, fill="shade") for it in halves]
            faces.append([[it] for it in halves])
    rows = tiled(faces, count, (share * tall, (1 - share) * tall), "heavy")
    return Table([width] * count, rows, backwards=False), by_number


def pupil(maze: Maze, settings: MazeSettings, sheet: Sheet) -> list[Block]:
    words = sheet.words
    usual = (words["square"], words["length"].format(boxes=maze.path_length), words["stuck"])
    longer = head(sheet, *usual, words["numbered"])
    board, by_number = _board(maze, sheet, sheet.height - sheet.height_of(longer))
    if not by_number:
        return [*head(sheet, *usual), board]
    asked = sorted(
        {(it.number or 0, it.question) for row in maze.boxes for it in row if it.question}
    )
    items = [(words["box-question"].format(number=number), text) for number, text in asked]
    top = heading(sheet, words["questions"])
    return [
        *longer,
        board,
        NEW_PAGE,
        *filled(sheet, lambda size: [*top, numbered(sheet, items, size, 5 * size)], 14),
    ]


def key(version: Version[Maze, MazeKey], settings: MazeSettings, sheet: Sheet) -> list[Block]:
    maze, path, names = version.pupil, version.key.path, words_of("slips", settings.language)
    top = key_head(sheet, sheet.words["key-remark"].format(boxes=maze.path_length))
    board, by_number = _board(maze, sheet, 0.55 * sheet.height, path)
    at = {(y, x): box for y, row in enumerate(maze.boxes) for x, box in enumerate(row)}
    table = listed(sheet, [("step", 1.3), ("question", 4.5), ("answer", 2.2), ("traps", 4)], ())
    rows = list(table.rows)
    for step, (here, after) in enumerate(pairwise(path), 1):
        number = sheet.words["box-question"].format(number=at[here].number)
        slips = [
            Line(Typed(at[it.box].answer or "", f": {names.get(it.rule, it.rule)}"), 9)
            for it in version.key.traps
            if it.beside == here
        ]
        first = label(f"{step} ({number})" if by_number else step, 10, "start", bold=False)
        question = typed(at[here].question or "", 10, "start")
        answer = typed(at[after].answer or "", 10, "start", bold=True)
        rows.append(Row([first, question, answer, Box(slips)]))
    return [*top, board, Gap(12), replace(table, rows=rows)]
