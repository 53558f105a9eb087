"""A proved puzzle, in one version or a class set."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, cast

from msgspec.structs import asdict

from puzzlewright.activities.contract import Version
from puzzlewright.activities.reading import Reader
from puzzlewright.activities.registry import find_activity
from puzzlewright.check.faults import marks_of
from puzzlewright.core.pictures import Pictures
from puzzlewright.core.problems import Problem, Refused, note, warning, worst_first
from puzzlewright.core.rows import QuestionList, Row
from puzzlewright.core.settings import Settings
from puzzlewright.core.wording import Fix, Phrase, Voice, sentence
from puzzlewright.engine.printable import Printable
from puzzlewright.export.document import Document, Pages, Section

EDITION = 2
"""Goes up only when the same list, settings and code come to give a different puzzle."""


@dataclass(frozen=True)
class Puzzle(Printable):
    """No puzzle exists unproved: the proof runs as it is built, whether made or loaded."""

    activity: str
    settings: Settings
    versions: tuple[Version[Any, Any], ...] = field(repr=False)
    problems: tuple[Problem, ...] = field(default=(), repr=False)
    """The warnings and notes that making it gave, or today's doubts of an earlier edition."""
    name: str = "puzzle"
    edition: int = EDITION
    pictures: Pictures = field(default_factory=dict, repr=False, compare=False)
    proof: str = field(init=False)
    """One line saying what was proved."""
    _proved: Phrase = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        activity, reader = find_activity(self.activity), Reader(self.settings.notation)
        proofs, doubts = [], list(self.problems)
        for version in self.versions:
            try:
                proofs.append(activity.prove(version, self.settings, reader))
            except Refused as refusal:
                if self.edition >= EDITION:
                    raise
                doubts += self._doubts(refusal, doubts)
        is_doubted = self.edition < EDITION and any(it.severity == "warning" for it in doubts)
        if is_doubted:
            literal = Reader(reader.notation, literal=True)
            proofs = [activity.prove(version, self.settings, literal) for version in self.versions]
            object.__setattr__(self, "problems", worst_first(doubts))
        said = Phrase("proved.each", {"proof": activity.weakest(proofs), "versions": len(proofs)})
        said = (
            Phrase("proved.in-structure", {"proof": said}) if is_doubted else self._with_keys(said)
        )
        object.__setattr__(self, "_proved", said)
        object.__setattr__(self, "proof", sentence(said))

    def _with_keys(self, proof: Phrase) -> Phrase:
        """A key that marking doubts, or that the teacher insisted on, is taken on trust."""
        rows = {it.as_typed for version in self.versions for it in version.questions}
        rows = {row for row in rows if row.question != row.answer}  # A bare word has no key.
        marks = marks_of(list(rows), self.settings.notation).values()
        worked = sum(bool(it and it.right) for it in marks)
        case = "trusted" if not worked else "worked" if worked == len(rows) else "some"
        counts = {"worked": worked, "trusted": len(rows) - worked}
        return Phrase(f"proved.keys.{case}", {"proof": proof, **counts}) if rows else proof

    def _doubts(self, refusal: Refused, told: Sequence[Problem]) -> list[Problem]:
        """The flaw that the full proof found, as a warning, unless its rows are already named."""
        flaw = cast("Phrase", refusal.problems[0].values["flaw"])
        rows = sorted(cast("Iterable[int]", flaw.values.get("rows", ())))
        if rows and any(set(rows) <= set(problem.rows) for problem in told):
            return []
        case = "rows" if rows else "whole"
        return [warning(f"earlier-edition.{case}", rows, edition=self.edition, flaw=flaw)]

    @property
    def code(self) -> str:
        return self.versions[0].code

    def json(self) -> str:
        """The saved file, which `load` reads."""
        return self._contents("puzzle.json", "all")[0].decode()

    def html(self) -> str:
        """One self-contained page to play the first version on. Only bingo's caller holds a key."""
        return self._contents("puzzle.html", "pupil")[0].decode()

    def text(self, pages: Pages = "all") -> str:
        """Plain text. A form feed starts each further sheet."""
        return self._contents("puzzle.txt", pages)[0].decode()

    def _contents(self, name: str, pages: Pages) -> list[bytes]:
        try:
            return super()._contents(name, pages)
        except Refused as refusal:
            is_tight = any(it.kind == "does-not-fit" and it.rows for it in refusal.problems)
            if is_tight and self._fits_swapped(pages):
                offer = note("would-fit-swapped", fixes=[Fix("swap", True)])
                raise Refused(*refusal.problems, offer) from None
            raise

    def _fits_swapped(self, pages: Pages) -> bool:
        from puzzlewright.engine.making import make_puzzle

        turned = (Row(it.row, it.answer, it.question) for it in self.versions[0].questions)
        rows = QuestionList(tuple(turned), pictures=self.pictures)
        options = {k: it for k, it in asdict(self.settings).items() if k not in ("rows", "pick")}
        try:
            swapped = make_puzzle(self.activity, rows, self.code, options | {"versions": 1})
            Printable._contents(swapped, "puzzle.svg", pages)
        except Refused:
            return False
        return True

    def _document(self, pages: Pages) -> Document:
        section = Section(self.activity, self.settings, self.versions)
        return Document([section], self.edition, pages, pictures=self.pictures)


def proof_in(puzzle: Puzzle, voice: Voice) -> str:
    return sentence(puzzle._proved, voice)
