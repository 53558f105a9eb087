"""Questions, settings and chance -> a maze and its key, with a note for each thing eased."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

from msgspec.structs import replace

from puzzlewright.activities.contract import Made, Questions, Version
from puzzlewright.cells.compare import identity
from puzzlewright.core.chance import Chance
from puzzlewright.core.problems import Problem, Refused, error, note
from puzzlewright.core.wording import Fix, Phrase
from .board import Board, board_of
from .disguise import disguise
from .fill import Draft, fill
from .model import Box, Guard, Maze, MazeKey, MazeSettings, Trap
from .objections import clashes, rivalries
from .order import mixed_order, reordered
from .paths import find_path
from .sizes import sizes_to_try
from .stock import Stock

_GUARDS: tuple[Guard, ...] = ("all", "near", "right")
_stock_of = lru_cache(maxsize=1)(Stock)
"""The versions of a class set mostly share their rows."""


def make(questions: Questions, settings: MazeSettings, chance: Chance) -> Made[Maze, MazeKey]:
    # Leaving rows out can bring equal answers together, so the rows in use are looked at again.
    if problems := clashes([it.as_typed for it in questions], settings):
        raise Refused(*problems)
    sizes = sizes_to_try(len(questions), settings)
    draft = next(_drafts(_stock_of(tuple(questions), settings), sizes, settings, chance), None)
    if draft is None:
        raise Refused(_cannot_fill(settings))
    disguise(draft, chance.fork("disguise"))
    size, key = draft.board.size, _key(draft)
    maze, notes = _maze(draft, chance.fork("numbers")), list(_notes(key, sizes[0], size, settings))
    return Made(replace(settings, size=f"{size}x{size}"), maze, key, notes)


def _attempts(questions: int, guard: Guard) -> int:
    """More for a short path, which is quick to try, and when the next resort is to refuse."""
    return max(4, 100 // questions) * (max(4, 100 // questions) if guard == "right" else 1)


def _drafts(
    stock: Stock, sizes: Sequence[int], settings: MazeSettings, chance: Chance
) -> Iterator[Draft]:
    """Filled mazes, the least eased first.

    Each attempt has its own stream, so naming the size that was reached gives the same maze.
    """
    count, mixed = len(stock.questions), settings.order == "mixed"
    answers = rivalries([question.as_typed for question in stock.questions], stock.notation)

    @cache
    def path_for(board: Board, attempt: int) -> list[int] | None:
        stream = chance.fork("path", board.size, attempt)
        return find_path(board, count + 1, stream, shun_corners=attempt < 4)

    for guard in _GUARDS:
        leads = [stock.leads[guard][text] for text in stock.answer_to]
        # Words may have no slips to stop guarding, and then nothing has been eased.
        kept = next(it for it in _GUARDS if stock.leads[it] == stock.leads[guard])
        for board in (board_of(settings.grid, size) for size in sizes):
            for attempt in range(_attempts(count, guard)):
                stream = chance.fork("fill", board.size, guard, attempt)
                order = mixed_order(answers, stream) if mixed else list(range(count))
                if order and (path := path_for(board, attempt)):
                    if mixed:
                        order = reordered(order, answers, leads, board, path, stream)
                    if draft := fill(Draft(stock, kept, board, path, order), stream):
                        yield draft


def _maze(draft: Draft, chance: Chance) -> Maze:
    stock, board = draft.stock, draft.board
    labels = chance.shuffled(range(1, len(stock.questions) + 1))
    texts = dict(enumerate(stock.texts))
    asked = {at: (it.question, labels[at]) for at, it in enumerate(stock.questions)}
    held = zip(draft.shows, draft.asks, strict=True)
    boxes = [Box(texts.get(text), *asked.get(question, (None, None))) for text, question in held]
    rows = tuple(tuple(boxes[at : at + board.size]) for at in board.boxes[:: board.size])
    start, finish = board.place(draft.path[0]), board.place(draft.path[-1])
    return Maze(board.grid, rows, start, finish, len(draft.path))


def _key(draft: Draft) -> MazeKey:
    borrowed = any(draft.stock.answers[draft.shows[box]] for box in draft.decoys)
    path = tuple(draft.board.place(box) for box in draft.path)
    return MazeKey(path, draft.guard, borrowed, tuple(_traps(draft)))


def _traps(draft: Draft) -> Iterator[Trap]:
    stock, board = draft.stock, draft.board
    for beside, asked in zip(draft.path, draft.order, strict=False):
        slips = reversed(stock.slips[asked])  # so that the likeliest rule is the one kept
        rules = {identity(slip.text, stock.notation): slip.cause or slip.rule for slip in slips}
        for box in board.touching[beside]:
            if box not in draft.path:
                shown = identity(stock.texts[draft.shows[box]], stock.notation)
                if shown in rules:
                    yield Trap(board.place(box), board.place(beside), rules[shown])


def _notes(key: MazeKey, usual: int, size: int, settings: MazeSettings) -> Iterator[Problem]:
    if size != usual:
        yield note("maze-bigger", size=size, usual=usual)
    if key.guarded != "all":
        yield note(f"maze-guards-{key.guarded}")
    if key.borrowed and settings.wrong != "borrow":
        yield note("maze-borrows")


def _cannot_fill(settings: MazeSettings) -> Problem:
    fixes = [] if settings.wrong in ("likely", "borrow") else [Fix("wrong", "auto")]
    fixes += [Fix("grid", "square")] if settings.grid == "hex" else []
    borrow = Phrase("maze-too-few-decoys.borrow") if Fix("wrong", "auto") in fixes else ""
    return error(f"maze-too-few-decoys.{settings.grid}", (), fixes, borrow=borrow)


def solution(version: Version[Maze, MazeKey]) -> str:
    """The boxes of the path, numbered row by row."""
    return ",".join(str(row * len(version.pupil.boxes) + at) for row, at in version.key.path)
