"""A maze as the pupil sees it, with its rows -> proof that the key's path is the only way through.

Nothing here is shared with the search that makes mazes, so a fault there cannot hide here too.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache

from puzzlewright.activities.contract import Version, require
from puzzlewright.activities.reading import Reader, Texts
from puzzlewright.check.model import FILLERS, TRUE_VALUE, Question
from puzzlewright.core.wording import Phrase
from .model import Guard, Maze, MazeKey, MazeSettings, Place

_SIDES = ((0, -1), (0, 1), (-1, 0), (1, 0))
_STRENGTH = ("right", "near", "all").index
"""The weakest claim first."""


def prove(version: Version[Maze, MazeKey], settings: MazeSettings, reader: Reader) -> Phrase:
    _check_frame(version.pupil, settings)
    sheet = _Sheet(version, reader)
    _check_boxes(sheet)
    path = _solve(sheet)
    _check_path(sheet, path, settings)
    _check_numbers(sheet, path)
    decoys = [place for place in sheet.boxes if place not in path]
    _check_decoys(sheet, decoys, settings)
    guard = _check_dead_ends(sheet, decoys)
    _check_traps(sheet, path)
    return Phrase(f"proved.maze.{guard}", {"boxes": len(path), "count": len(path) - 1})


def weakest(proofs: Sequence[Phrase]) -> Phrase:
    return min(proofs, key=lambda proof: _STRENGTH(proof.entry.rpartition(".")[2]))


def _at(place: Place) -> Phrase:
    return Phrase("broken-puzzle.maze.box", {"down": place[0] + 1, "across": place[1] + 1})


@lru_cache(maxsize=2)  # The versions of a class set mostly share their rows.
def _slips_of(rows: tuple[Question, ...], reader: Reader) -> Texts[tuple[str, str]]:
    return reader.index(
        (slip.text, (row.question, slip.rule)) for row in rows for slip in row.slips + row.wrong
    )


class _Sheet:
    """The boxes by place, and what the rows say about the texts in them."""

    def __init__(self, version: Version[Maze, MazeKey], reader: Reader) -> None:
        self.maze, self.key, self.rows = version.pupil, version.key, version.questions
        self.reader = reader
        lines = enumerate(self.maze.boxes)
        self.boxes = {(row, at): box for row, line in lines for at, box in enumerate(line)}
        self.texts = {place: box.answer for place, box in self.boxes.items() if box.answer}
        self.shown = {place: reader.identity(text) for place, text in self.texts.items()}
        answers = reader.index((row.answer, row.question) for row in self.rows)
        self.askers = reader.askers(self.rows)
        self.answered = {
            place: answers.like(text) | {row.question for row in self.askers.barring(text)}
            for place, text in self.texts.items()
        }
        """For each box, the questions whose answer it shows, or might be taken to."""
        self.saved = self._slips_shown(self.rows)
        self.afresh = self._slips_shown(reader.with_slips(self.rows))

    def _slips_shown(self, rows: Iterable[Question]) -> dict[Place, set[tuple[str, str]]]:
        """For each box, the questions for which it shows a slip, each with the rule."""
        slips = _slips_of(tuple(rows), self.reader)
        found = {place: slips.like(text) for place, text in self.texts.items()}
        return {place: found.get(place, set()) for place in self.boxes}

    def question(self, place: Place) -> str:
        return self.boxes[place].question or ""

    def asked(self, place: Place) -> list[Question]:
        return [row for row in self.rows if row.question == self.boxes[place].question]

    def rivals(self, place: Place, asking: Place) -> bool:
        """Whether this box answers the other's question as well as its key does."""
        rows = self.askers.rivalled(self.texts[place]) if place in self.texts else []
        return any(row.question == self.question(asking) for row in rows)

    def about(self, place: Place) -> dict[str, object]:
        return {"box": _at(place), "rows": [row.row for row in self.asked(place)]}

    def neighbours(self, place: Place) -> list[Place]:
        row, column = place
        shifts = list(_SIDES)
        if self.maze.grid == "hex":
            shifts += [(-1, 1), (1, 1)] if row % 2 else [(-1, -1), (1, -1)]
        places = [(row + down, column + across) for down, across in shifts]
        return [other for other in places if other in self.boxes]


def _check_frame(maze: Maze, settings: MazeSettings) -> None:
    size = len(maze.boxes)
    require(all(len(line) == size for line in maze.boxes), "maze.not-square")
    require(settings.size == f"{size}x{size}", "maze.size")
    require(maze.grid == settings.grid, "maze.grid")
    for end, place in (("Start", maze.start), ("Finish", maze.finish)):
        require(all(0 <= line < size for line in place), "maze.off-grid", end=end)
        require({0, size - 1} & set(place), "maze.inland", end=end)
    require(maze.start != maze.finish, "maze.same-ends")


def _check_boxes(sheet: _Sheet) -> None:
    for place, box in sheet.boxes.items():
        if place == sheet.maze.start:
            require(box.answer is None, "maze.start-answers")
        else:
            require((box.answer or "").strip(), "maze.no-answer", box=_at(place))
        if place == sheet.maze.finish:
            require(box.question is None and box.number is None, "maze.finish-asks")
        else:
            require((box.question or "").strip(), "maze.no-question", box=_at(place))
            require(sheet.asked(place), "maze.stray", box=_at(place))


def _solve(sheet: _Sheet) -> list[Place]:
    """The route of a pupil who makes no mistake, and is never left in doubt."""
    path = [sheet.maze.start]
    while (here := path[-1]) != sheet.maze.finish:
        answers = {sheet.reader.identity(row.answer) for row in sheet.asked(here)}
        # A repeated row may write its answer another way, which a literal reader cannot know.
        require(len(answers) == 1 or sheet.reader.literal, "maze.two-answers", **sheet.about(here))
        ways = [place for place in sheet.neighbours(here) if sheet.shown.get(place) in answers]
        require(ways, "maze.no-way", **sheet.about(here))
        rivals = {it for it in sheet.neighbours(here) if sheet.rivals(it, here)}
        require(len({*ways, *rivals}) == 1, "maze.two-ways", **sheet.about(here))
        require(ways[0] not in path, "maze.leads-back", box=_at(ways[0]))
        path += ways
    return path


def _check_path(sheet: _Sheet, path: list[Place], settings: MazeSettings) -> None:
    asked = [sheet.question(place) for place in path[:-1]]
    listed = [row.question for row in sheet.rows]
    require(Counter(asked) == Counter(listed), "maze.not-asked")
    require(settings.order == "mixed" or asked == listed, "maze.order")
    require(sheet.maze.path_length == len(path), "maze.length")
    require(list(sheet.key.path) == path, "maze.key-path")
    steps = {place: step for step, place in enumerate(path)}
    for place, step in steps.items():
        around = sheet.neighbours(place)
        apart = all(abs(steps[other] - step) == 1 for other in around if other in steps)
        require(apart, "maze.touches", box=_at(place))
        shown = [sheet.shown[other] for other in around if other in sheet.shown]
        require(len(set(shown)) == len(shown), "maze.twice", **sheet.about(place))


def _check_numbers(sheet: _Sheet, path: list[Place]) -> None:
    labelled = {sheet.boxes[place].number: sheet.question(place) for place in path[:-1]}
    require(set(labelled) == set(range(1, len(path))), "maze.numbers", count=len(path) - 1)
    for place, box in sheet.boxes.items():
        require(labelled.get(box.number) == box.question, "maze.wrong-number", box=_at(place))


def _check_decoys(sheet: _Sheet, decoys: list[Place], settings: MazeSettings) -> None:
    for place in decoys:
        slips = sheet.saved[place] | sheet.afresh[place]
        rows = [row.row for row in sheet.rows if (row.question, TRUE_VALUE) in slips]
        require(not rows, "maze.decoy-true", box=_at(place), rows=rows)
        rows = [row.row for row in sheet.rows if row.question in sheet.answered[place]]
        require(sheet.key.borrowed or not rows, "maze.decoy-listed", box=_at(place), rows=rows)
        for other in (place, *sheet.neighbours(place)) if rows else ():
            answers_it = sheet.question(other) in sheet.answered[place]
            require(not answers_it, "maze.decoy-answers", decoy=_at(place), **sheet.about(other))
    if sheet.key.borrowed:
        borrows = any(sheet.answered[place] for place in decoys)
        require(borrows or sheet.reader.literal, "maze.not-borrowed")
        require(settings.wrong in ("likely", "borrow"), "maze.may-not-borrow")


def _check_dead_ends(sheet: _Sheet, decoys: list[Place]) -> Guard:
    """The key's guard must hold of the saved slips. What is claimed must hold of today's too."""
    guards: list[Guard] = ["right" if sheet.reader.literal else sheet.key.guarded]
    for place in decoys:
        question, around = sheet.question(place), sheet.neighbours(place)
        leads_on = any(question in sheet.answered.get(other, ()) for other in around)
        require(not leads_on, "maze.answer-leads", **sheet.about(place))
        saved, afresh = (
            _guard({rule for other in around for asked, rule in slips[other] if asked == question})
            for slips in (sheet.saved, sheet.afresh)
        )
        holds = _STRENGTH(saved) >= _STRENGTH(sheet.key.guarded)
        require(holds, "maze.slip-leads", **sheet.about(place))
        guards.append(afresh)
    return min(guards, key=_STRENGTH)


def _guard(rules: set[str]) -> Guard:
    """The most that can be claimed of a box from which slips by these rules lead on."""
    return "right" if rules - FILLERS else "near" if rules else "all"


def _check_traps(sheet: _Sheet, path: list[Place]) -> None:
    """The key names the slips that the maze was saved with, whatever they are called today."""
    named = Counter((trap.box, trap.beside) for trap in sheet.key.traps)
    rules: dict[tuple[Place, Place], set[str]] = {}
    for beside in path[:-1]:
        slips = [slip for row in sheet.asked(beside) for slip in row.slips + row.wrong]
        for place in sorted(set(sheet.neighbours(beside)) - set(path)):
            shown = [it for it in slips if sheet.reader.identity(it.text) == sheet.shown[place]]
            require(not shown or named[place, beside] == 1, "maze.traps", **sheet.about(beside))
            # A box may write a slip another way, which a literal reader cannot know.
            possible = slips if sheet.reader.literal else shown
            rules[place, beside] = {it.cause or it.rule for it in possible}
    for trap in sheet.key.traps:
        holds = trap.rule in rules.get((trap.box, trap.beside), ())
        rows = [row.row for row in sheet.asked(trap.beside)] if trap.beside in path else []
        require(holds, "maze.false-trap", box=_at(trap.box), rows=rows)
