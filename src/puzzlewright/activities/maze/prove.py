"""A maze as the pupil sees it, with its rows -> proof that the key's path is the only way through.

Nothing here is shared with the search that makes mazes, so a fault there cannot hide here too.
"""

from collections import Counter
from collections.abc import Hashable

from puzzlewright.activities.contract import Version, require
from puzzlewright.activities.maze.model import Box, Maze, MazeKey, MazeSettings, Place
from puzzlewright.cells.compare import Index, identity
from puzzlewright.check.model import FILLERS, TRUE_VALUE, Wrong
from puzzlewright.core.wording import quoted

_SIDES = ((0, -1), (0, 1), (-1, 0), (1, 0))
_EVEN_AFTER = {
    "all": ", even for a pupil who slips again",
    "near": ", even after another slip, unless it is out by two or three",
    "right": " for a pupil who then answers correctly",
}


def prove(version: Version[Maze, MazeKey], settings: MazeSettings) -> str:
    _check_frame(version.pupil, settings)
    sheet = _Sheet(version, settings)
    _check_boxes(sheet)
    _check_rows(sheet)
    path = _solve(sheet)
    _check_path(sheet, path, settings)
    _check_numbers(sheet, path)
    decoys = [place for place in sheet.boxes if place not in path]
    _check_decoys(sheet, decoys, settings)
    _check_dead_ends(sheet, decoys)
    _check_traps(sheet, path)
    return (
        f"One path of {len(path)} boxes leads from Start to Finish through all"
        f" {len(path) - 1} questions, and every wrong turn is a dead end"
        f"{_EVEN_AFTER[version.key.guarded]}."
    )


def _at(place: Place) -> str:
    return f"the box {place[0] + 1} down and {place[1] + 1} across"


class _Sheet:
    """The boxes by place, and what the rows say about the texts in them."""

    def __init__(self, version: Version[Maze, MazeKey], settings: MazeSettings) -> None:
        self.maze, self.key, self.rows = version.pupil, version.key, version.questions
        self.notation = settings.notation
        self.boxes: dict[Place, Box] = {
            (row, column): box
            for row, line in enumerate(self.maze.boxes)
            for column, box in enumerate(line)
        }
        self.answers = {row.question: self.value(row.answer) for row in self.rows}
        self.slips: dict[str, list[Wrong]] = {row.question: [] for row in self.rows}
        answers: Index[str] = Index(self.notation)
        slips: Index[tuple[str, str]] = Index(self.notation)
        for row in self.rows:
            answers.add(row.answer, row.question)
            for slip in dict.fromkeys(row.slips + row.wrong):
                self.slips[row.question].append(slip)
                slips.add(slip.text, (row.question, slip.rule))
        texts = {place: box.answer for place, box in self.boxes.items() if box.answer}
        self.shown = {place: self.value(text) for place, text in texts.items()}
        self.answered = {
            place: [question for question, _ in answers.like(text)] for place, text in texts.items()
        }
        """For each box, the questions whose answer it shows, or might be taken to."""
        self.slipped = {
            place: [slip for slip, _ in slips.like(text)] for place, text in texts.items()
        }
        """For each box, the questions for which it shows a slip, each with the rule."""

    def value(self, text: str) -> Hashable:
        return identity(text, self.notation)

    def question(self, place: Place) -> str:
        return self.boxes[place].question or ""

    def neighbours(self, place: Place) -> list[Place]:
        row, column = place
        shifts = list(_SIDES)
        if self.maze.grid == "hex":
            shifts += [(-1, 1), (1, 1)] if row % 2 else [(-1, -1), (1, -1)]
        places = [(row + down, column + across) for down, across in shifts]
        return [other for other in places if other in self.boxes]


def _check_frame(maze: Maze, settings: MazeSettings) -> None:
    size = len(maze.boxes)
    require(all(len(line) == size for line in maze.boxes), "its rows of boxes do not form a square")
    require(settings.size == f"{size}x{size}", "its size is not the one in its settings")
    require(maze.grid == settings.grid, "its grid is not the one in its settings")
    for name, place in (("Start", maze.start), ("Finish", maze.finish)):
        require(all(0 <= line < size for line in place), f"{name} is off the grid")
        require({0, size - 1} & set(place), f"{name} is not on the border")
    require(maze.start != maze.finish, "Start and Finish are the same box")


def _check_boxes(sheet: _Sheet) -> None:
    for place, box in sheet.boxes.items():
        if place == sheet.maze.start:
            require(box.answer is None, "Start shows an answer")
        else:
            require((box.answer or "").strip(), f"{_at(place)} has no answer")
        if place == sheet.maze.finish:
            require(box.question is None and box.number is None, "Finish asks a question")
        else:
            require((box.question or "").strip(), f"{_at(place)} has no question")
            require(box.question in sheet.answers, f"{_at(place)} asks a question not in the list")


def _check_rows(sheet: _Sheet) -> None:
    for row in sheet.rows:
        require(
            sheet.answers[row.question] == sheet.value(row.answer),
            f"the question {quoted(row.question)} has two different answers",
        )


def _solve(sheet: _Sheet) -> list[Place]:
    """The route of a pupil who makes no mistake, and is never left in doubt."""
    path = [sheet.maze.start]
    while (here := path[-1]) != sheet.maze.finish:
        answer = sheet.answers[sheet.question(here)]
        ways = [place for place in sheet.neighbours(here) if sheet.shown.get(place) == answer]
        require(ways, f"no box beside {_at(here)} shows its answer")
        require(len(ways) == 1, f"more than one box beside {_at(here)} shows its answer")
        require(ways[0] not in path, f"right answers lead back to {_at(ways[0])}")
        path += ways
    return path


def _check_path(sheet: _Sheet, path: list[Place], settings: MazeSettings) -> None:
    asked = [sheet.question(place) for place in path[:-1]]
    listed = [row.question for row in sheet.rows]
    require(Counter(asked) == Counter(listed), "the path does not ask each question once")
    require(settings.order == "mixed" or asked == listed, "the questions are not in list order")
    require(sheet.maze.path_length == len(path), "the path is not the length that the sheet gives")
    require(list(sheet.key.path) == path, "the key shows a different path")
    steps = {place: step for step, place in enumerate(path)}
    for place, step in steps.items():
        around = sheet.neighbours(place)
        require(
            all(abs(steps[other] - step) == 1 for other in around if other in steps),
            f"the path touches itself at {_at(place)}",
        )
        shown = [sheet.shown[other] for other in around if other in sheet.shown]
        require(len(set(shown)) == len(shown), f"an answer appears twice round {_at(place)}")


def _check_numbers(sheet: _Sheet, path: list[Place]) -> None:
    labelled = {sheet.boxes[place].number: sheet.question(place) for place in path[:-1]}
    require(
        set(labelled) == set(range(1, len(path))),
        f"the questions on the path are not numbered 1 to {len(path) - 1}",
    )
    for place, box in sheet.boxes.items():
        require(
            labelled.get(box.number) == box.question,
            f"the number in {_at(place)} is not its question's",
        )


def _check_decoys(sheet: _Sheet, decoys: list[Place], settings: MazeSettings) -> None:
    borrowed = [place for place in decoys if sheet.answered[place]]
    for place in borrowed:
        require(sheet.key.borrowed, f"the decoy in {_at(place)} is an answer in the list")
        for other in (place, *sheet.neighbours(place)):
            require(
                sheet.question(other) not in sheet.answered[place],
                f"the decoy in {_at(place)} answers the question in {_at(other)}",
            )
    if sheet.key.borrowed:
        require(borrowed, "the key says that it borrows answers, and it does not")
        require(settings.wrong in ("likely", "borrow"), "its settings do not let it borrow answers")
    for place in decoys:
        require(
            all(rule != TRUE_VALUE for _, rule in sheet.slipped[place]),
            f"the decoy in {_at(place)} is the true answer to a question",
        )


def _check_dead_ends(sheet: _Sheet, decoys: list[Place]) -> None:
    guarded = sheet.key.guarded
    for place in decoys:
        question = sheet.question(place)
        for other in sheet.neighbours(place):
            require(
                question not in sheet.answered.get(other, ()),
                f"a right answer leads on from {_at(place)}, which is off the path",
            )
            rules = {rule for asked, rule in sheet.slipped.get(other, ()) if asked == question}
            require(
                guarded == "right" or not (rules - FILLERS if guarded == "near" else rules),
                f"a slip leads on from {_at(place)}, which is off the path",
            )


def _check_traps(sheet: _Sheet, path: list[Place]) -> None:
    rules: dict[tuple[Place, Place], set[str]] = {}
    for beside in path[:-1]:
        decoys = {sheet.shown[it]: it for it in sheet.neighbours(beside) if it not in path}
        for slip in sheet.slips[sheet.question(beside)]:
            if place := decoys.get(sheet.value(slip.text)):
                rules.setdefault((place, beside), set()).add(slip.cause or slip.rule)
    for trap in sheet.key.traps:
        require(
            trap.rule in rules.get((trap.box, trap.beside), ()),
            f"the key names a slip that {_at(trap.box)} does not show",
        )
    require(
        sorted((trap.box, trap.beside) for trap in sheet.key.traps) == sorted(rules),
        "the key does not name each slip beside the path once",
    )
