"""A hunt's posters -> the proof that one route visits them all. It walks from poster to poster."""

from puzzlewright.activities.chain.model import Link
from puzzlewright.activities.chain.prove import play
from puzzlewright.activities.contract import Version, require
from puzzlewright.activities.reading import Reader
from puzzlewright.core.settings import ListSettings
from puzzlewright.core.wording import Phrase
from .model import LETTERS, Hunt, HuntKey


def prove(version: Version[Hunt, HuntKey], settings: ListSettings, reader: Reader) -> Phrase:
    links = [Link(it.letter, it.answer, it.question) for it in version.pupil.posters]
    count = len(version.questions)
    require(0 < len(links) == count, "hunt.count")
    require(tuple(link.label for link in links) == LETTERS[:count], "hunt.letters")

    route = play(links, links[0], "closed", version.questions, reader, "poster")
    require(tuple(link.label for link in route) == version.key.order, "hunt.key")
    return Phrase("proved.hunt", {"count": count})
