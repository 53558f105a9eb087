"""A jigsaw's pieces -> the proof that they go together in one way. It assembles them afresh.

The outline has as many joins as there are questions, so a finished jigsaw uses every question.
If each has only one partner, then laying one piece decides where all the others lie.
"""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from puzzlewright.activities.contract import Questions, Version, require
from puzzlewright.activities.reading import Reader
from puzzlewright.core.wording import Phrase
from .model import Outline, Place, Slot, Tarsia, TarsiaKey, TarsiaSettings

_Where = tuple[int, int]
"""A piece, and one of its edges."""
_Side = tuple[Slot, int]
_Texts = Mapping[_Where, str]
_Partners = dict[_Where, _Where]
_CORNERS = {"triangle": 3, "square": 4, "hexagon": 6}
_ROOM = range(9)
"""The rows and columns that a sheet can draw."""


def prove(version: Version[Tarsia, TarsiaKey], settings: TarsiaSettings, reader: Reader) -> Phrase:
    outline, pieces = version.pupil.outline, version.pupil.pieces
    slots = list(outline.cells)
    touching, corners = _traced(outline)
    pairs = len(touching) // 2
    drawn = slots == sorted(set(slots)) and all(line in _ROOM for it in slots for line in it)
    shaped = corners == _CORNERS.get(settings.shape) and (corners == 4) == (outline.sides == 4)
    is_sound = drawn and shaped and slots[0][0] == 0 and 4 <= pairs <= len(version.questions)
    require(is_sound, "tarsia.outline")
    require(len(pieces) == len(slots), "tarsia.pieces", count=len(slots))
    require(all(len(it) == outline.sides for it in pieces), "tarsia.edges")

    used = version.questions[:pairs]
    questions, answers = _printed(version.pupil, "question"), _printed(version.pupil, "answer")
    require(sorted(questions.values()) == sorted(row.question for row in used), "tarsia.not-asked")
    partners = _partners(questions, answers, used, reader)
    decoys = [text for where, text in answers.items() if where not in partners]
    wanted = len(slots) * outline.sides - len(touching) if settings.rim == "decoys" else 0
    require(len(decoys) == wanted, "tarsia.decoys", count=wanted)
    _check_rim(decoys, used, reader)

    ways = [way for side in touching if (way := _assembled(outline, touching, partners, side))]
    require(ways, "tarsia.no-fit")
    require(version.key.places in ways, "tarsia.key")
    counts = {"pieces": len(pieces), "pairs": pairs, "decoys": len(decoys)}
    return Phrase("proved.tarsia.decoys" if decoys else "proved.tarsia.blank", counts)


def _traced(outline: Outline) -> tuple[dict[_Side, _Side], int]:
    """The sides that touch, and how many corners the rim has: 0 unless it is convex.

    Each slot is traced clockwise, so two sides touch if they are one line traced both ways.
    """
    lines = {}
    for y, x in outline.cells:
        if outline.sides == 4:
            points = [(x + 1, y + 1), (x, y + 1), (x, y), (x + 1, y)]
        elif (x + y) % 2:
            points = [(x - 1, y), (x + 1, y), (x, y + 1)]
        else:
            points = [(x + 1, y + 1), (x - 1, y + 1), (x, y)]
        for side, line in enumerate(pairwise([*points, points[0]])):
            lines[line] = (y, x), side
    touching = {side: lines[line[::-1]] for line, side in lines.items() if line[::-1] in lines}
    rim = {(x, y, u - x, v - y) for ((x, y), (u, v)), side in lines.items() if side not in touching}
    turns = [(dx, dy) for x, y, dx, dy in rim if (x + dx, y + dy, dx, dy) not in rim]
    return touching, len(turns) if len(set(turns)) == len(turns) else 0


def _printed(pupil: Tarsia, kind: str) -> dict[_Where, str]:
    edges = {(at, side): it for at, own in enumerate(pupil.pieces) for side, it in enumerate(own)}
    return {where: edge.text for where, edge in edges.items() if edge and edge.kind == kind}


def _partners(questions: _Texts, answers: _Texts, used: Questions, reader: Reader) -> _Partners:
    """For each edge that is half of a pair, the only edge that a pupil could lay against it."""
    listed = {row.question: row for row in used}
    printed = reader.index((text, where) for where, text in (*questions.items(), *answers.items()))
    askers = reader.askers(used)
    keys = {where: it for where, it in answers.items() if any(it == row.answer for row in used)}
    rivals = [(row, where) for where, text in keys.items() for row in askers.rivalled(text)]
    partners: _Partners = {}
    for where, question in questions.items():
        row = listed[question]
        found = printed.same(row.answer, question, *reader.marked(row)) - {where}
        found |= {rival for asker, rival in rivals if asker == row}
        count = len(found)
        require(count == 1, "tarsia.matches", question=question, found=count, rows=[row.row])
        partner = found.pop()
        require(answers.get(partner) == row.answer, "tarsia.no-answer", question=question)
        require(partner not in partners, "tarsia.shared", answer=row.answer)
        partners[where], partners[partner] = partner, where
    return partners


def _check_rim(decoys: Sequence[str], used: Questions, reader: Reader) -> None:
    texts = reader.index((text, row.row) for row in used for text in (row.question, row.answer))
    marked = ((it, row.row) for row in used for it in reader.marked(row))
    values = reader.index(marked, by_value=True)
    askers = reader.askers(used)
    for decoy in decoys:
        require(decoy.strip(), "tarsia.empty")
        rows = texts.like(decoy) | values.like(decoy) | {it.row for it in askers.barring(decoy)}
        require(not rows, "tarsia.decoy-matches", decoy=decoy, rows=rows)


def _assembled(
    outline: Outline, touching: Mapping[_Side, _Side], partners: _Partners, start: _Side
) -> tuple[Place, ...] | None:
    """The jigsaw that grows from the first pair laid on this side, if it is the outline."""
    sides = outline.sides
    piece, edge = min(partners)
    laid, waiting = {start[0]: Place(piece, (start[1] - edge) % sides)}, [start[0]]
    while waiting:
        slot = waiting.pop()
        for side in range(sides):
            partner = partners.get((laid[slot].piece, (side - laid[slot].turn) % sides))
            if (partner is not None) != ((slot, side) in touching):
                return None
            if partner is None:
                continue
            beside, facing = touching[slot, side]
            if beside not in laid:
                waiting.append(beside)
            place = Place(partner[0], (facing - partner[1]) % sides)
            if laid.setdefault(beside, place) != place:
                return None
    whole = len({place.piece for place in laid.values()}) == len(outline.cells)
    return tuple(laid[slot] for slot in outline.cells) if whole else None
