"""A hunt's posters -> the proof that one route visits them all. It walks from poster to poster."""

from puzzlewright.activities.chain.model import Link
from puzzlewright.activities.chain.prove import play
from puzzlewright.activities.contract import Version, require
from puzzlewright.activities.hunt.model import LETTERS, Hunt, HuntKey
from puzzlewright.core.settings import ListSettings


def prove(version: Version[Hunt, HuntKey], settings: ListSettings) -> str:
    links = [Link(it.letter, it.answer, it.question) for it in version.pupil.posters]
    count = len(version.questions)
    require(0 < len(links) == count, "there must be one poster for each question")
    letters = tuple(link.label for link in links)
    require(letters == LETTERS[:count], "the posters must be lettered in turn from A")

    route = play(links, links[0], "closed", version.questions, settings.notation, "poster")
    order = tuple(link.label for link in route)
    require(order == version.key.order, "the key's letter order is not the order of play")
    return f"One poster answers each question; from any start, the hunt visits all {count}."
