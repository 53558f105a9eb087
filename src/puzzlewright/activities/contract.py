"""What every activity provides, and what it is given."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from pathlib import Path
from typing import (
    TYPE_CHECKING,
    Annotated,
    Generic,
    Literal,
    NamedTuple,
    TypeVar,
    cast,
    get_type_hints,
)

from msgspec import Meta, Struct

from puzzlewright.check.model import Question
from puzzlewright.core.chance import Chance
from puzzlewright.core.limits import LONGEST
from puzzlewright.core.locales import ENGLISH, words_of
from puzzlewright.core.problems import Problem, Refused, error
from puzzlewright.core.rows import Row
from puzzlewright.core.settings import Settings
from puzzlewright.core.wording import Phrase

if TYPE_CHECKING:
    from puzzlewright.activities.reading import Reader

S = TypeVar("S", bound=Settings)
P = TypeVar("P")
K = TypeVar("K")
Side = Literal["pupil", "key"]
Questions = Sequence[Question]


class Version(Struct, Generic[P, K], frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """One puzzle. The pupil's sheet is drawn from `pupil` and the settings alone."""

    code: str
    questions: tuple[Question, ...]
    pupil: P
    key: K
    level: Annotated[str, Meta(pattern=r"\A[a-z0-9-]*\Z", max_length=40)] = ""
    """In a graded set or a serial. Only the key shows it."""


class Made(NamedTuple, Generic[P, K]):
    """A puzzle that has yet to be proved, with the activity's own `auto` settings resolved."""

    settings: Settings
    pupil: P
    key: K
    problems: Sequence[Problem] = ()


class Screen(NamedTuple):
    """What a page to play needs besides `pupil`."""

    extra: object = None
    """Anyone who has the file can read it."""
    secrets: Sequence[str] = ()
    """Entries that the page can recognise one at a time. It holds only their digests."""
    notes: Sequence[str] = ()
    """The names of the words that follow its instructions."""


@dataclass(frozen=True, eq=False, repr=False)
class Activity(Generic[S, P, K]):
    prove: Callable[[Version[P, K], S, "Reader"], Phrase]
    """Solves the puzzle afresh and says what was proved, or raises `Refused` through `require`.

    It trusts nothing but the types: a saved file may have been edited. It learns what texts mean
    from the reader alone, so that it can be run at either strength. Its signature gives the
    activity's types.
    """
    _: KW_ONLY
    weakest: Callable[[Sequence[Phrase]], Phrase] = lambda proofs: proofs[0]
    """Of what was proved of each version, the line that stands for them all."""
    text: Callable[[Version[P, K], S, Side], str] | None = None
    """The pupil's sheet or the key as plain text, if the activity has that form."""
    solution: Callable[[Version[P, K]], str] | None = None
    """What a pupil has entered on screen once it is solved, if the folder has a `play.js`."""
    screen: Callable[[Version[P, K], S], Screen] | None = None
    """For a `play.js` that needs more than `pupil`, or that has nothing to solve."""
    arranged: Callable[[Version[P, K]], P] = lambda version: version.pupil
    """`pupil` as it is printed, where only the key can tell that."""

    @property
    def name(self) -> str:
        """The folder that holds it, which is also its command and its name in a saved file."""
        return self.prove.__module__.split(".")[-2]

    @property
    def is_editable(self) -> bool:
        """Whether the folder has a `word.py`, which lays its pages out for a word processor."""
        return (Path(__file__).parent / self.name / "word.py").exists()

    @property
    def settings(self) -> type[S]:
        return cast("type[S]", get_type_hints(self.prove)["settings"])

    @property
    def version(self) -> type[Version[P, K]]:
        return cast("type[Version[P, K]]", get_type_hints(self.prove)["version"])

    @property
    def title(self) -> str:
        return str(words_of(f"about/{self.name}", ENGLISH)["title"])

    @property
    def summary(self) -> str:
        return str(words_of(f"about/{self.name}", ENGLISH)["summary"])


@dataclass(frozen=True, eq=False, repr=False)
class StoryActivity(Activity[S, P, K]):
    make: Callable[[str, S, Chance], Made[P, K]]
    story: Callable[[K], str]
    """The story again, for editing a puzzle that was saved."""
    steps: Callable[[S], Sequence[str]]
    """The levels through which a serial with these settings rises."""


@dataclass(frozen=True, eq=False, repr=False)
class ListActivity(Activity[S, P, K]):
    make: Callable[[Questions, S, Chance], Made[P, K]]
    """Raises `Refused` if it finds no puzzle within its bounded search."""
    limits: Callable[[S], tuple[int, int]]
    """The fewest and the most questions that it takes."""
    objections: Callable[[Sequence[Row], S], list[Problem]] = lambda rows, settings: []
    """What this activity cannot take in rows that others could.

    An error on one row makes that row unusable, and one on several means that only one of them
    may stay: `--pick` chooses by these.
    """
    decoys: bool = True
    """Whether it prints wrong answers. If not, typed ones are ignored and none are made."""
    names_slips: bool = False
    """Whether a topic's wrong answers are worked out afresh, so that each comes with its rule."""
    longest: tuple[int, int] = LONGEST
    """Characters in a question and in an answer."""
    tolerates: frozenset[str] = frozenset()
    """Kinds of problem in a list that do not matter to this activity."""
    tidy: Callable[[Row, S], Row] = lambda row, settings: row
    """Takes from a row, before it is checked, any words that the sheet itself supplies."""


def takes(fewest: int, most: int) -> Callable[[Settings], tuple[int, int]]:
    """Limits that no setting changes."""
    return lambda settings: (fewest, most)


def strings_in(value: object) -> Iterator[str]:
    """Every text in a part of a version, once that is plain lists and dictionaries."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from strings_in(inner)


def require(holds: object, flaw: str, /, **values: object) -> None:
    """One step of a proof. `flaw` names the catalogue's words for what is wrong if it fails.

    A step that rests on comparing or marking gives the `rows` that it is about.
    """
    if not holds:
        raise Refused(error("broken-puzzle", flaw=Phrase(f"broken-puzzle.{flaw}", values)))
