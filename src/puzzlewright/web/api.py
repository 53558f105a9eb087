"""A request from the page -> the engine's reply, both as JSON.

Every reply has `problems`, and `refused` when there is nothing else in it.
"""

import dataclasses
import io
from pathlib import Path

import msgspec
from msgspec.structs import replace

from puzzlewright.activities.contract import ListActivity, StoryActivity
from puzzlewright.activities.registry import find_activity
from puzzlewright.check.model import TYPED
from puzzlewright.core.chance import read_code
from puzzlewright.core.files import file_stem
from puzzlewright.core.locales import ENGLISH, languages
from puzzlewright.core.options import read_settings
from puzzlewright.core.problems import Refused, error, note
from puzzlewright.core.region import usual_paper, usual_region
from puzzlewright.core.rows import QuestionList
from puzzlewright.core.settings import MOST_VERSIONS, ListSettings, SheetSettings
from puzzlewright.core.wording import Phrase, sentence
from puzzlewright.engine.making import puzzle_in_steps
from puzzlewright.engine.packing import pack_in_steps
from puzzlewright.engine.printable import Printable, files_of
from puzzlewright.engine.puzzle import Puzzle, proof_in
from puzzlewright.engine.report import report_on_rows, try_activity
from puzzlewright.engine.saved import load_puzzle
from puzzlewright.engine.sources import as_list
from puzzlewright.engine.steps import Steps, finished
from puzzlewright.read.lists import from_tuples
from puzzlewright.read.stories import story_of
from puzzlewright.web.building import next_step
from puzzlewright.web.diagrams import diagrams_in
from puzzlewright.web.opening import opened, rows_of
from puzzlewright.web.requests import (
    NO_FILES,
    Check,
    Diagrams,
    Draw,
    File,
    Job,
    Preview,
    Read,
    Reply,
    Request,
    Spoken,
    Suits,
)
from puzzlewright.web.wording import PageVoice, for_the_page

_PAGES_SHOWN = 12
_UNREADABLE = (msgspec.DecodeError, UnicodeError, RecursionError)


def handle(request: str) -> str:
    asked: Request | None = None
    try:
        asked = _decoded(request)
        reply = _answer(asked)
    except Refused as refusal:
        reply = {"refused": True, "problems": refusal.problems}
    voice = _voice(asked or _spoken(request))
    reply["problems"] = for_the_page(reply.get("problems", ()), voice)
    reply |= {name: sentence(it, voice) for name, it in reply.items() if isinstance(it, Phrase)}
    return msgspec.json.encode(reply).decode()


def _voice(asked: Spoken) -> PageVoice:
    job: Job | None = getattr(asked, "job", None)
    return PageVoice(job.activity if job else None, asked.language)


def _spoken(request: str) -> Spoken:
    try:
        return msgspec.json.decode(request, type=Spoken)
    except _UNREADABLE:
        return Spoken()


def _decoded(request: str) -> Request:
    try:
        decoded: Request = msgspec.json.decode(request, type=Request)
    except _UNREADABLE as fault:
        raise Refused(error("bad-request", cause=str(fault))) from None
    return decoded


def _answer(asked: Request) -> Reply:
    if isinstance(asked, Read):
        return opened(asked)
    job = replace(asked.job, options=asked.job.options | _region(asked.job))
    match asked:
        case Draw():
            settings = read_settings(ListSettings, _only(ListSettings, job))
            return rows_of(as_list(_list(job), read_code(job.code), settings))
        case Check():
            report = report_on_rows(_list(job), read_code(job.code), _only(ListSettings, job))
            made = {
                row.row: [wrong.text for wrong in row.wrong if wrong.rule != TYPED]
                for row in report.questions
            }
            marked = {row.row: row.marked for row in report.questions}
            answers = {row.row: row.answer for row in report.questions}
            found = {"made": made, "checked": report.checked, "marked": marked, "answers": answers}
            return {"problems": report.problems, **found}
        case Diagrams(texts=texts):
            settings = read_settings(ListSettings, _only(ListSettings, job))
            return {"found": diagrams_in(texts, job.rows, settings, _voice(asked))}
        case Suits() if isinstance(activity := find_activity(job.activity), ListActivity):
            code, rows = read_code(job.code), _list(job)
            return {"problems": try_activity(activity, rows, code, job.options, typeset=False)}
        case Preview(pages=pages):
            puzzle = _first_version(job)
            pictures = puzzle.svg(pages)
            shown = {"pictures": pictures[:_PAGES_SHOWN], "pages": len(pictures)}
            return {"problems": puzzle.problems, "proof": proof_in(puzzle, _voice(asked)), **shown}
        case File(stepwise=True):
            return next_step(asked, _file(replace(asked, job=job)))
        case File():
            return finished(_file(replace(asked, job=job)))
    return {"problems": _first_version(job).problems}


def _only(settings: type[SheetSettings], job: Job) -> dict[str, object]:
    return {name: it for name, it in job.options.items() if name in settings.__struct_fields__}


def _region(job: Job) -> dict[str, str]:
    """The browser's, which need not be that of the computer that runs the engine."""
    language = str(job.options.get("language"))
    region = job.options.get("region") or "local"
    if region == "local":
        region = usual_region(language if language in languages() else ENGLISH, job.locale)
    return {"region": str(region)} if job.topic else {}


def _list(job: Job) -> QuestionList:
    if job.topic:
        return QuestionList((), topic=job.topic)
    found, stored = from_tuples(job.rows), {it[:2]: it[2:] for it in job.stored}
    rows = (replace(row, stored=stored.get((row.question, row.answer)) or ()) for row in found.rows)
    return replace(found, rows=tuple(rows), name=job.name, pictures=job.pictures)


def _paper(job: Job) -> dict[str, str]:
    return {"paper": usual_paper(job.locale)} if job.options.get("paper", "auto") == "auto" else {}


def _first_version(job: Job) -> Puzzle:
    """A class set is made in full only when it is printed."""
    versions = job.options.get("versions")
    is_set = isinstance(versions, int) and 1 < versions <= MOST_VERSIONS
    first = replace(job, options=job.options | {"versions": 1}) if is_set else job
    puzzle = finished(_puzzle(first))
    if not is_set and len(puzzle.versions) == 1:
        return puzzle  # A copy would be proved again.
    problems = puzzle.problems + ((note("first-version", count=versions),) if is_set else ())
    return dataclasses.replace(puzzle, versions=puzzle.versions[:1], problems=problems)


def _puzzle(job: Job) -> Steps[Puzzle]:
    paper = _paper(job)
    if job.saved is not None:
        return load_puzzle(
            job.saved.encode(), job.name, _only(SheetSettings, job) | paper | NO_FILES
        )
    is_story = isinstance(find_activity(job.activity), StoryActivity)
    source = story_of(job.story) if is_story else _list(job)
    return (yield from puzzle_in_steps(job.activity, source, job.code, job.options | paper))


def _file(asked: File) -> Steps[Reply]:
    """Several picture pages come as one zip file, since browsers block a run of downloads."""
    job = asked.job
    puzzle: Printable
    if asked.pack is None:
        puzzle = yield from _puzzle(job)
    else:
        own = {name: options | _paper(job) | _region(job) for name, options in asked.pack.items()}
        puzzle = yield from pack_in_steps(_list(job), job.code, _only(ListSettings, job), own)
    side = "key" if asked.pages == "key" else ""
    stem = file_stem(puzzle.name, puzzle.activity, puzzle.code, side)
    files = files_of(puzzle, Path(f"{stem}.{file_stem(asked.format)}"), asked.pages)
    if len(files) == 1:
        path, data = files.popitem()
        return {"name": path.name, "data": data, "problems": puzzle.problems}
    import zipfile

    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for path, data in files.items():
            archive.writestr(path.name, data)
    return {"name": f"{stem}.zip", "data": packed.getvalue(), "problems": puzzle.problems}
