"""A request for a file, sent again and again -> its progress, and at last the file.

The page cancels a build by asking no more, which works alike on a server and in a worker.
"""

import hashlib
from typing import Any

import msgspec

from puzzlewright.engine.steps import Steps
from puzzlewright.web.requests import File

_MOST_PAUSED = 4
_paused: dict[bytes, Steps[dict[str, Any]]] = {}


def next_step(asked: File, afresh: Steps[dict[str, Any]]) -> dict[str, Any]:
    """A build that was forgotten, or that broke off, begins again."""
    name = hashlib.sha256(msgspec.json.encode(asked)).digest()
    steps = _paused.pop(name, afresh)
    try:
        progress = next(steps)
    except StopIteration as end:
        return dict(end.value)
    _paused[name] = steps
    if len(_paused) > _MOST_PAUSED:
        del _paused[next(iter(_paused))]
    return {"progress": progress._asdict()}
