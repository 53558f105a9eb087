"""Some equations, and something to find from them: `Given that ..., find ...`.

Several kinds are worded so. Their maths tells them apart.
"""

from puzzlewright.maths.tree import Grid, Relation
from puzzlewright.tasks.asking import Asked
from puzzlewright.tasks.task import Task


def recognise(asked: Asked) -> Task | None:
    slots = asked.slots
    if "=" not in slots["given"].words and not any(
        isinstance(it, Relation | Grid) for it in slots["given"].nodes
    ):
        return None
    # Many a sentence has this wording, and few get this far.
    from puzzlewright.tasks.kinds import derivatives, functions, simultaneous, substitution, vectors

    orders = [asked]
    if "more" in slots:
        orders.append(
            asked._replace(slots={**slots, "given": slots["more"], "more": slots["given"]})
        )
    kinds = (functions, derivatives, vectors, substitution, simultaneous)
    return next(filter(None, (kind.recognise(it) for kind in kinds for it in orders)), None)
