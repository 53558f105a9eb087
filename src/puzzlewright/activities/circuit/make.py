"""Questions -> boxes that make one closed loop, scattered over the page."""

from puzzlewright.activities.chain.make import has_run, linked, shuffled_labels, turned_to
from puzzlewright.activities.contract import Made, Questions
from puzzlewright.core.chance import Chance
from .model import Box, Circuit, CircuitKey, CircuitSettings


def make(
    questions: Questions, settings: CircuitSettings, chance: Chance
) -> Made[Circuit, CircuitKey]:
    asked = chance.fork("order").shuffled(questions) if settings.order == "mixed" else questions
    order = turned_to(0, shuffled_labels(range(len(asked)), chance.fork("places"), has_run))
    links = sorted(linked(asked, "closed", order))
    # No link of a closed loop lacks either text.
    boxes = tuple(Box(link.answer or "", link.question or "") for link in links)
    return Made(settings, Circuit(boxes), CircuitKey(tuple(order)))
