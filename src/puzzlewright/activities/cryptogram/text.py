"""A cryptogram -> plain text, for a message or a printer that takes nothing else."""

import textwrap
from collections.abc import Iterator
from string import ascii_lowercase

from puzzlewright.activities.contract import Side, Version
from puzzlewright.core.letters import Given, capital
from puzzlewright.core.locales import words_of
from .model import Cryptogram, CryptogramKey, CryptogramSettings, Word

_WIDTH = 78


def as_text(
    version: Version[Cryptogram, CryptogramKey], settings: CryptogramSettings, side: Side
) -> str:
    words, clues = words_of("activities/cryptogram", settings.language), version.pupil.equations
    named = {it.symbol: f"[{words['labels'].get(it.symbol, it.symbol)}]" for it in clues}
    # Capitals, since a typewriter's l is a 1.
    named |= {it: capital(it, settings.language) for it in named if it in ascii_lowercase}
    labels = [named[it.symbol] for it in clues]
    first, second = max(map(len, labels)), max(len(clue.equation) for clue in clues)
    equations = [
        f"{label:<{first}}  {clue.equation:<{second}}    {clue.unknown} = "
        + ("____" if side == "pupil" else str(version.key.values[clue.symbol]))
        for label, clue in zip(labels, clues, strict=True)
    ]
    if side == "key":
        return "\n".join([version.key.message, "", *equations])
    instructions = textwrap.fill(settings.instructions or words["instructions"], _WIDTH)
    return "\n".join([instructions, "", *equations, "", *_story(version.pupil)]).rstrip()


def _story(pupil: Cryptogram) -> Iterator[str]:
    """Each row is a line of blanks over a line of numbers."""
    places = (it for line in pupil.lines for word in line for it in word)
    cell = max(2, *(len(it) for it in places if isinstance(it, str)))
    gap = 0 if any(clue.symbol == " " for clue in pupil.equations) else 1
    for line in pupil.lines:
        if not line:
            yield ""
        for row in filter(None, _wrapped(line, _WIDTH // (cell + 1), gap)):
            above = (it.given if isinstance(it, Given) else "_" * cell for it in row)
            below = ("" if isinstance(it, Given) else it for it in row)
            for part in (above, below):
                yield " ".join(f"{it:^{cell}}" for it in part).rstrip()
            yield ""


def _wrapped(line: tuple[Word, ...], room: int, gap: int) -> list[list[str | Given]]:
    rows: list[list[str | Given]] = [[]]
    for part in (word[at : at + room] for word in line for at in range(0, len(word), room)):
        if rows[-1] and len(rows[-1]) + gap + len(part) > room:
            rows.append([])
        rows[-1] += [Given(" ")] * (gap if rows[-1] else 0) + list(part)
    return rows
