"""A jigsaw's pieces -> the proof that they go together in one way. It assembles them afresh.

The outline has as many joins as there are questions, so a finished jigsaw uses every question.
If each has only one partner, then laying one piece decides where all the others lie.
"""

from collections.abc import Mapping, Sequence

from puzzlewright.activities.contract import Version, require
from puzzlewright.activities.tarsia.model import (
    OUTLINES,
    Cell,
    Outline,
    Place,
    Tarsia,
    TarsiaKey,
    TarsiaSettings,
)
from puzzlewright.cells.compare import Index
from puzzlewright.check.model import Question
from puzzlewright.core.wording import counted, quoted
from puzzlewright.tasks.marking import mark

_Where = tuple[int, int]
"""A piece, and one of its edges."""


def prove(version: Version[Tarsia, TarsiaKey], settings: TarsiaSettings) -> str:
    outline, pieces = version.pupil.outline, version.pupil.pieces
    sizes = {} if settings.shape == "auto" else OUTLINES[settings.shape]
    pairs = max((size for size in sizes if size <= len(version.questions)), default=0)
    require(sizes.get(pairs) == outline, "the outline is not the one for this shape and list")
    require(len(pieces) == len(outline.cells), f"there must be {len(outline.cells)} pieces")
    require(all(len(it) == outline.sides for it in pieces), "a piece has too many or too few edges")

    used = version.questions[:pairs]
    questions, answers = _printed(version.pupil, "question"), _printed(version.pupil, "answer")
    wanted = sorted(row.question for row in used)
    require(sorted(questions.values()) == wanted, "each question must be on one edge")
    partners = _partners(questions, answers, used, settings)
    decoys = [text for where, text in answers.items() if where not in partners]
    _check_rim(decoys, len(outline.rim()), used, settings)

    ways = [way for spot in outline.spots() if (way := _assembled(outline, partners, *spot))]
    require(ways, "the pieces do not make the outline")
    require(version.key.places in ways, "the key does not show the finished jigsaw")
    rim = f", and none of the {len(decoys)} decoys on the rim matches anything" if decoys else ""
    return f"The {len(pieces)} pieces join {pairs} pairs in exactly one way{rim}."


def _printed(pupil: Tarsia, kind: str) -> dict[_Where, str]:
    return {
        (number, place): edge.text
        for number, piece in enumerate(pupil.pieces)
        for place, edge in enumerate(piece)
        if edge and edge.kind == kind
    }


def _partners(
    questions: Mapping[_Where, str],
    answers: Mapping[_Where, str],
    used: Sequence[Question],
    settings: TarsiaSettings,
) -> dict[_Where, _Where]:
    """For each edge that is half of a pair, the only edge that a pupil could lay against it."""
    right = {row.question: row.answer for row in used}
    printed: Index[_Where] = Index(settings.notation)
    for where, text in (*questions.items(), *answers.items()):
        printed.add(text, where)
    partners: dict[_Where, _Where] = {}
    for where, question in questions.items():
        sought = [right[question], question]
        if marked := mark(question, right[question], settings.notation):
            sought.append(marked.value)
        found = {it for text in sought for it, verdict in printed.like(text) if verdict == "same"}
        found.discard(where)
        require(len(found) == 1, f"{quoted(question)} matches {counted(len(found), 'edge')}")
        partner = found.pop()
        require(answers.get(partner) == right[question], f"{quoted(question)} lacks its answer")
        require(partner not in partners, f"two questions match {quoted(right[question])}")
        partners[where], partners[partner] = partner, where
    return partners


def _check_rim(
    decoys: Sequence[str], edges: int, used: Sequence[Question], settings: TarsiaSettings
) -> None:
    wanted = edges if settings.rim == "decoys" else 0
    require(len(decoys) == wanted, f"the rim must have {counted(wanted, 'decoy')}")
    texts: Index[str] = Index(settings.notation)
    values: Index[str] = Index(settings.notation._replace(exact=False))
    for row in used:
        texts.add(row.question, row.question)
        texts.add(row.answer, row.question)
        if marked := mark(row.question, row.answer, settings.notation):
            values.add(marked.value, row.question)
    for decoy in decoys:
        require(decoy.strip(), "a decoy on the rim is empty")
        matched = texts.like(decoy) + values.like(decoy)
        require(not matched, f"{quoted(decoy)} on the rim could be taken for half of a pair")


def _assembled(
    outline: Outline, partners: Mapping[_Where, _Where], start: Cell, turn: int
) -> tuple[Place, ...] | None:
    """The jigsaw that grows from the first piece laid like this, if it is the outline."""
    laid, waiting = {start: Place(0, turn)}, [start]
    while waiting:
        cell = waiting.pop()
        for side in range(outline.sides):
            beside, facing = outline.across(cell, side)
            partner = partners.get((laid[cell].piece, (side - laid[cell].turn) % outline.sides))
            if (partner is not None) != (beside in outline.cells):
                return None
            if partner is None:
                continue
            if beside not in laid:
                waiting.append(beside)
            place = Place(partner[0], (facing - partner[1]) % outline.sides)
            if laid.setdefault(beside, place) != place:
                return None
    places = tuple(laid[cell] for cell in outline.cells)
    return places if len({place.piece for place in places}) == len(places) else None
