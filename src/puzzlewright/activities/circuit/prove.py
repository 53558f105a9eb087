"""A circuit -> the proof that working from its first box reaches each once, and comes back."""

from puzzlewright.activities.chain.model import Link
from puzzlewright.activities.chain.prove import play
from puzzlewright.activities.contract import Version, require
from puzzlewright.activities.reading import Reader
from puzzlewright.core.wording import Phrase
from .model import Circuit, CircuitKey, CircuitSettings


def prove(
    version: Version[Circuit, CircuitKey], settings: CircuitSettings, reader: Reader
) -> Phrase:
    links = [Link(at, box.answer, box.question) for at, box in enumerate(version.pupil.boxes, 1)]
    require(0 < len(links) == len(version.questions), "circuit.count")

    route = play(links, links[0], "closed", version.questions, reader, "step")
    require(tuple(link.label - 1 for link in route) == version.key.order, "circuit.key")
    asked, listed = [it.question for it in route], [it.question for it in version.questions]
    require(settings.order == "mixed" or asked == listed, "circuit.order")
    return Phrase("proved.circuit", {"count": len(links)})
