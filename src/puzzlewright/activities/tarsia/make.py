"""Questions -> the shuffled pieces of a jigsaw."""

from collections import Counter
from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from puzzlewright.activities.contract import Made, Questions
from puzzlewright.check.clashes import chain_clashes
from puzzlewright.core.chance import Chance
from puzzlewright.core.problems import Problem, error, note
from puzzlewright.core.rows import Row
from puzzlewright.core.wording import Fix, Phrase
from .model import Edge, Outline, Piece, Place, Shape, Tarsia, TarsiaKey, TarsiaSettings
from .outlines import OUTLINES, Spot, joins_of, rim_of
from .rim import rim_decoys


def _on_offer(settings: TarsiaSettings) -> dict[int, Shape]:
    """The shape for each number of pairs. Of two that hold as many, the later is taken."""
    shapes = list(OUTLINES) if settings.shape == "auto" else [settings.shape]
    return {pairs: shape for shape in shapes for pairs in OUTLINES[shape]}


def _pairs_for(count: int, settings: TarsiaSettings) -> int:
    return max((pairs for pairs in _on_offer(settings) if pairs <= count), default=0)


def objections(rows: Sequence[Row], settings: TarsiaSettings) -> list[Problem]:
    """Rows that are left over may clash. With --pick, any row may come to be used."""
    pairs = _pairs_for(len(rows), settings)
    used = rows[:pairs] if pairs and not settings.pick else rows
    problems = chain_clashes(used, settings.notation, Phrase("consequence.tarsia"), is_mixed=True)
    if pairs or settings.shape == "auto":
        return problems
    least = min(_on_offer(settings))
    fixes = [Fix("pick", least)] if settings.pick else []
    case = "pick" if settings.pick else "add"
    if len(rows) >= min(OUTLINES["square"]):
        case, fixes = f"{case}-or-reshape", [*fixes, Fix("shape", "auto")]
    counts = {"least": least, "count": len(rows), "more": least - len(rows)}
    return [error(f"too-few.tarsia.{case}", (), fixes, shape=settings.shape, **counts), *problems]


def make(questions: Questions, settings: TarsiaSettings, chance: Chance) -> Made[Tarsia, TarsiaKey]:
    pairs = _pairs_for(len(questions), settings)
    shape = _on_offer(settings)[pairs]
    outline, used, spare = OUTLINES[shape][pairs], questions[:pairs], questions[pairs:]
    problems = [_left_over(spare, pairs, settings)] if spare else []
    edges = _inner_edges(outline, used, chance.fork("pairs"))
    decoys: list[str] = []
    if settings.rim == "decoys":
        decoys, notes = rim_decoys(used, spare, len(rim_of(outline)), settings, chance.fork("rim"))
        edges |= zip(rim_of(outline), (Edge("answer", text) for text in decoys), strict=False)
        problems += notes
    pieces, places = _cut_up(outline, edges, chance.fork("pieces"))
    settings = replace(settings, shape=shape, rim="decoys" if decoys else "blank")
    return Made(settings, Tarsia(outline, pieces), TarsiaKey(places), problems)


def _left_over(spare: Questions, pairs: int, settings: TarsiaSettings) -> Problem:
    rows, count = [question.row for question in spare], pairs + len(spare)
    shape = "jigsaw" if settings.shape == "auto" else settings.shape
    values = {"shape": shape, "count": count, "pairs": pairs}
    if larger := [size for size in _on_offer(settings) if size > count]:
        return note("unused-rows.tarsia.add", rows, (), more=min(larger) - count, **values)
    return note("unused-rows.tarsia.reshape", rows, [Fix("shape", "auto")], **values)


def _inner_edges(outline: Outline, used: Questions, chance: Chance) -> dict[Spot, Edge]:
    """A question goes to the piece with more answers so far, counting its rim.

    Otherwise a piece that showed nothing but answers would most likely be a corner.
    """
    surplus = Counter(slot for slot, _ in rim_of(outline))
    edges = {}
    for join, row in zip(chance.shuffled(joins_of(outline)), used, strict=True):
        answering, asking = sorted(chance.shuffled(join), key=lambda spot: surplus[spot[0]])
        edges[asking], edges[answering] = Edge("question", row.question), Edge("answer", row.answer)
        surplus[asking[0]] -= 1
        surplus[answering[0]] += 1
    return edges


def _cut_up(
    outline: Outline, edges: Mapping[Spot, Edge], chance: Chance
) -> tuple[tuple[Piece, ...], tuple[Place, ...]]:
    order, sides = chance.shuffled(outline.cells), outline.sides
    turns = {slot: chance.below(sides) for slot in order}
    pieces = tuple(
        tuple(edges.get((slot, (turns[slot] + step) % sides)) for step in range(sides))
        for slot in order
    )
    return pieces, tuple(Place(order.index(slot), turns[slot]) for slot in outline.cells)
