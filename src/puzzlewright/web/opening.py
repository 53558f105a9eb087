"""What a teacher pastes or opens -> rows for the table, a story, a picture or a saved puzzle."""

from contextlib import suppress
from pathlib import PurePath
from typing import Any

from msgspec.structs import asdict, replace

from puzzlewright.activities.contract import StoryActivity
from puzzlewright.activities.registry import find_activity
from puzzlewright.core.files import file_stem
from puzzlewright.core.problems import Problem, Refused
from puzzlewright.core.rows import QuestionList
from puzzlewright.core.wording import Phrase
from puzzlewright.engine.pictures import chosen_picture, with_pictures
from puzzlewright.engine.saved import load_puzzle
from puzzlewright.read.also import fields_of
from puzzlewright.read.carried import lifted
from puzzlewright.read.formats.json_records import is_saved_puzzle
from puzzlewright.read.formats.saved_list import LAYOUT, cells_in
from puzzlewright.read.lists import parse, read_bytes
from puzzlewright.read.stories import story_in
from puzzlewright.web.requests import NO_FILES, Read, Reply


def opened(asked: Read) -> Reply:
    if asked.wanted == "picture":
        return {"pictures": chosen_picture(asked.data, asked.name)}
    text = asked.data.decode(errors="replace")
    if is_saved_puzzle(text):
        return _reopened(asked)
    if asked.wanted == "story":
        story = story_in(asked.data, asked.name)
        return {"story": story.text, "problems": story.problems}
    try:
        source = _listed(asked)
    except Refused as refusal:
        return {"refused": True, "problems": refusal.problems, **_ways_out(asked, refusal)}
    is_saved = source.layout_phrase == LAYOUT and not source.columns and "\ufffd" not in text
    if is_saved and (rows := cells_in(lifted(asked.text or text)[0])):
        # It returns to the table untidied, where any fault in a row is shown as it was before.
        return rows_of(source) | {"rows": rows, "pictures": source.pictures, "problems": []}
    return rows_of(source)


def _listed(asked: Read) -> QuestionList:
    how: dict[str, Any] = {"columns": asked.columns, "separator": asked.separator}
    how["header"] = "auto" if asked.header is None else asked.header
    if asked.text is None:
        return read_bytes(asked.data, asked.name, sheet=asked.sheet or None, **how)
    return parse(asked.text, **how)


def _ways_out(asked: Read, refusal: Refused) -> Reply:
    """Another sheet, or other columns, can be chosen even when what was read is refused."""
    fixes = (fix for it in refusal.problems for fix in it.fixes if fix.option == "sheet")
    ways: Reply = {"sheets": ["", *titles]} if (titles := [it.value for it in fixes]) else {}
    if any(it.kind == "unsure-columns" for it in refusal.problems):
        with suppress(Refused):
            found = _listed(replace(asked, columns="1,2"))
            columns = [replace(it, role="") for it in found.columns]
            ways |= {"columns": columns, "header": found.header}
            ways |= {"sheet": found.sheet, "sheets": found.sheets}
    return ways


def rows_of(source: QuestionList) -> Reply:
    """The table numbers its rows from 1, so a problem says where a row of the file has gone."""
    source = with_pictures(source)
    places = {row.row: place for place, row in enumerate(source.rows, 1)}

    def placed(problem: Problem) -> Problem:
        now = tuple(places[row] for row in problem.rows if row in places)
        moved = Phrase("renumbered.moved", {"rows": now}) if now and now != problem.rows else ""
        return replace(problem.within("renumbered", moved=moved), rows=now)

    return {
        "name": source.name,
        "rows": [fields_of(row) for row in source.rows],
        "stored": [(*row.texts[:2], *row.stored[:2]) for row in source.rows if row.stored],
        "pictures": source.pictures,
        "layout": source.layout_phrase or source.layout,
        "columns": source.columns,
        "header": source.header,
        "sheet": source.sheet,
        "sheets": source.sheets,
        "problems": [placed(problem) for problem in source.problems],
    }


def _reopened(asked: Read) -> Reply:
    """The puzzle as it was saved, and the list and settings from which to change it."""
    puzzle = load_puzzle(asked.data, PurePath(asked.name).stem, NO_FILES)
    activity, version = find_activity(puzzle.activity), puzzle.versions[0]
    rows = [fields_of(it.as_typed) for it in version.questions]
    source = {"rows": rows, "pictures": puzzle.pictures} if rows else {}
    story = {}
    if isinstance(activity, StoryActivity):
        parts = puzzle.versions if puzzle.settings.is_serial else [version]
        story = {"story": "\n\n".join(activity.story(it.key) for it in parts)}
    # Only the rows that were chosen are in the file, so there is no choosing left to do.
    options = {
        name: it for name, it in asdict(puzzle.settings).items() if name not in ("rows", "pick")
    }
    name = puzzle.name.removesuffix("-" + file_stem(puzzle.activity, puzzle.code))
    saved = {"saved": puzzle.json(), "activity": activity.name, "code": puzzle.code}
    return {"name": name, "options": options, **saved, **source, **story}
