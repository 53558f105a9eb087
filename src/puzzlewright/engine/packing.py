"""A list -> every activity that it suits, as one document."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from puzzlewright.activities.registry import list_activities
from puzzlewright.core.chance import read_code
from puzzlewright.core.locales import ENGLISH, words_of
from puzzlewright.core.options import Chosen, Option, options_of, read_settings
from puzzlewright.core.problems import Problem, Refused, errors_in, note, worst_first
from puzzlewright.core.settings import ListSettings, Settings
from puzzlewright.core.wording import Phrase, Voice, sentence
from puzzlewright.engine.making import make_puzzle
from puzzlewright.engine.printable import Printable
from puzzlewright.engine.puzzle import EDITION, Puzzle
from puzzlewright.engine.sources import Source, as_list
from puzzlewright.engine.steps import Progress, Steps, finished
from puzzlewright.export.document import Document, Pages, Section
from puzzlewright.export.typst.glyphs import unprintable_settings

_MOST_ROWS = 10
_WORDING = ("title", "instructions")


@dataclass(frozen=True)
class Pack(Printable):
    puzzles: tuple[Puzzle, ...]
    left_out: dict[str, tuple[Problem, ...]]
    """The errors that refused each of the other activities."""
    problems: tuple[Problem, ...] = field(repr=False)
    name: str
    proof: str
    activity: str = "pack"
    _cover: Settings | None = field(default=None, repr=False)

    @property
    def code(self) -> str:
        return self.puzzles[0].code

    def _document(self, pages: Pages) -> Document:
        sections = [Section(it.activity, it.settings, it.versions) for it in self.puzzles]
        language = self.puzzles[0].settings.language
        reasons = {name: _reason(it, pages, language) for name, it in self.left_out.items()}
        return Document(sections, EDITION, pages, reasons, self.puzzles[0].pictures, self._cover)


class _Unquoted(Voice):
    """For pupils' pages, on which a problem must not quote an answer."""

    def quoted(self, text: str, most: int = 60) -> str:
        return "“…”"


def _reason(errors: tuple[Problem, ...], pages: Pages, language: str) -> str:
    first, *rest = errors
    if language != ENGLISH:
        return _in_outline(first, words_of("sheet", language))
    if pages != "pupil":
        values = {"problem": first.phrase, "others": len(rest)}
        return sentence(Phrase("pack.and-others", values)) if rest else first.message
    reason = Phrase("pack.see-key", {"rows": first.rows}) if first.rows else first.phrase
    return sentence(reason, _Unquoted())


def _in_outline(problem: Problem, words: Mapping[str, str]) -> str:
    """Problems are worded only in English, so a page in another language says less."""
    if problem.kind == "missing-setting":
        return words["needs-message"]
    rows = ", ".join(map(str, problem.rows[:_MOST_ROWS])) + "…" * (len(problem.rows) > _MOST_ROWS)
    return words["unsuited-rows" if rows else "unsuited"].format(rows=rows)


def pack_options() -> list[Option]:
    """Those that all lists take, after any without which an activity cannot be made."""
    needed = [it for each in list_activities() for it in options_of(each.settings) if it.required]
    shared = [it for it in options_of(ListSettings) if it.name != "versions"]
    return [option._replace(required=False) for option in needed] + shared


def make_pack(source: Source, code: str | None, options: Chosen, own: Mapping[str, Chosen]) -> Pack:
    return finished(pack_in_steps(source, code, options, own))


def pack_in_steps(
    source: Source, code: str | None, options: Chosen, own: Mapping[str, Chosen]
) -> Steps[Pack]:
    """Each of `options` goes to the activities that have it; `own` adds more, by activity.

    The title and instructions among `options` are the pack's, so each activity keeps its own.
    """
    code = read_code(code)
    needed = {it.name for it in pack_options()} - set(ListSettings.__struct_fields__)
    shared = {name: value for name, value in options.items() if name not in needed}
    whole = read_settings(ListSettings, shared)
    if faults := unprintable_settings(whole, code):
        raise Refused(*faults)
    questions = as_list(source, code, whole)
    shared = {name: value for name, value in shared.items() if name not in _WORDING}
    puzzles, left_out = [], {}
    for activity in list_activities():
        fields = needed.intersection(activity.settings.__struct_fields__)
        given = shared | {name: options.get(name) for name in fields}
        try:
            given |= {**own.get(activity.name, {}), "versions": 1}
            puzzle = make_puzzle(activity.name, questions, code, given)
            puzzle.svg("pupil")
            puzzles.append(puzzle)
        except Refused as refusal:
            left_out[activity.name] = tuple(errors_in(refusal.problems))
        yield Progress(len(puzzles) + len(left_out), len(list_activities()))
    if not puzzles:
        reasons = list(left_out.values())
        common = [problem for problem in reasons[0] if all(problem in other for other in reasons)]
        raise Refused(*(common or (problem for errors in reasons for problem in errors)))
    problems = [*_remarks(puzzles), *_absences(left_out)]
    each = Phrase("proved.pack", {"activities": [it.activity for it in puzzles]})
    proof = sentence(each) if len(puzzles) > 1 else puzzles[0].proof
    cover = replace(puzzles[0].settings, title=whole.title, instructions=whole.instructions)
    told = worst_first(problems)
    return Pack(tuple(puzzles), left_out, told, questions.name, proof, _cover=cover)


def _remarks(puzzles: Sequence[Puzzle]) -> Iterator[Problem]:
    """What is true of only some activities names them: a riddle's spare rows are in the maze."""
    for problem in dict.fromkeys(problem for it in puzzles for problem in it.problems):
        names = [it.activity for it in puzzles if problem in it.problems]
        is_common = len(names) == len(puzzles)
        yield problem if is_common else problem.within("pack.only-for", activities=names)


def _absences(left_out: Mapping[str, tuple[Problem, ...]]) -> Iterator[Problem]:
    """Each reason once, with every activity that it keeps out."""
    for reason in dict.fromkeys(errors[0] for errors in left_out.values()):
        names = [name for name, errors in left_out.items() if errors[0] == reason]
        yield note("activity-left-out", activities=names, problem=reason.phrase)
