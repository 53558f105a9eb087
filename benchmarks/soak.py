"""A count and a seed -> that many random requests, each proved, clearly refused, or a fault.

Run `python benchmarks/soak.py [COUNT] [SEED]`. An ordinary request is one that a teacher could
expect to work, so refusing it is a fault. An awkward one may be refused, with a cause and a remedy.
A planted one holds a wrong key, twin answers or a second right answer, which must be remarked on.
"""

import argparse
import signal
import sys
import traceback
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time
from typing import Any, NamedTuple

import soak_lists as lists

import puzzlewright
from puzzlewright.activities.contract import ListActivity
from puzzlewright.activities.maze.sizes import LONGEST_PATH
from puzzlewright.activities.registry import AnyActivity, AnyListActivity, all_activities
from puzzlewright.activities.tarsia.outlines import OUTLINES
from puzzlewright.core.chance import Chance
from puzzlewright.core.options import Option, options_of
from puzzlewright.core.problems import Problem, Refused, errors_in
from puzzlewright.export.formats import formats_of
from puzzlewright.topics.catalogue import TOPICS

CASES_A_LIST = 20
PRINTED_ONE_IN = 70
PATIENCE = 60
"""Seconds after which a case has hung."""
_TURNS = {"loop": 2, "dominoes": 3, "flashcards": 3, "hunt": 2, "circuit": 3}
"""The quickest activities take extra turns."""
ROTA = [it for turn in range(4) for it in all_activities() if turn < _TURNS.get(it.name, 1)]
_SLOW = ("crossword", "wordsearch", "bingo")
_LEAST_IN_A_TOPIC = 12
_MATCHING = ("riddle", "loop", "tarsia", "dominoes", "bingo", "hunt", "circuit", "worksheet")
"""Those that a second right answer would break, however they were laid out."""
_WAYS_PAST_A_REFUSAL = ("pick", "trust_answers")
Options = dict[str, Any]


class Material(NamedTuple):
    kind: str
    source: Any
    """Rows, pasted text, a story, or the arguments that read a topic."""
    size: int


class Case(NamedTuple):
    activity: AnyActivity
    family: str
    material: Material
    options: Options
    printed: bool


def case_of(seed: str, number: int) -> Case:
    batch = number // CASES_A_LIST
    activity, chance = ROTA[batch % len(ROTA)], Chance(seed, "case", number)
    family = Chance(seed, "family", batch).below(5)
    if family == 1 and isinstance(activity, ListActivity):
        return _planted(activity, f"{seed}-{number}", chance)
    ordinary = family > 0
    material = _material(seed, batch, ordinary)
    options = _options(activity, material, ordinary, chance)
    while ordinary and not _reasonable(activity, material, options):
        options = _options(activity, material, ordinary, chance)
    if ordinary and _is_for_a_class(activity, material, options) and not chance.below(4):
        options["versions"] = chance.between(20, 32)
    options["code"] = f"{seed}-{number}"
    printed = not chance.below(PRINTED_ONE_IN)
    return Case(activity, "ordinary" if ordinary else "awkward", material, options, printed)


def _is_for_a_class(activity: AnyActivity, material: Material, options: Options) -> bool:
    """Whether there is a version for every pupil, and quickly."""
    is_whole = material.kind != "topic" and not {"pick", "rows"} & set(options)
    return is_whole and _can_vary(options) and material.size >= 7 and activity.name not in _SLOW


def _planted(activity: AnyListActivity, code: str, chance: Chance) -> Case:
    """The fault is in the first two rows, which every activity uses."""
    faults = (
        ("wrong key", "twin", "second answer") if activity.name in _MATCHING else ("wrong key",)
    )
    fault, count = chance.choice(faults), max(10, activity.limits(activity.settings())[0])
    rows = lists.planted(fault, chance) + lists.ordinary_rows("table facts", count, chance)
    options = {"code": code} | ({"message": "Hello"} if activity.name == "riddle" else {})
    return Case(activity, "planted", Material(fault, rows, len(rows)), options, False)


@lru_cache(maxsize=1)
def _material(seed: str, batch: int, ordinary: bool) -> Material:
    activity, chance = ROTA[batch % len(ROTA)], Chance(seed, "list", batch)
    if isinstance(activity, ListActivity):
        return _list_for(activity, ordinary, chance)
    parts = [lists.ordinary_text(chance.between(2, 30 if chance.below(10) else 200), chance)]
    if not ordinary:
        parts = parts * chance.below(3) + [lists.awkward_text(chance) for _ in range(2)]
    return Material("story", " ".join(chance.shuffled(parts)), 0)


def _list_for(activity: AnyListActivity, ordinary: bool, chance: Chance) -> Material:
    least, most = activity.limits(activity.settings())
    count = chance.between(least, min(most, least + 10) if chance.below(20) else min(most, 100))
    if ordinary and activity.name == "sort":
        return Material("piles", lists.in_piles(count, chance), count)
    if ordinary and activity.name in ("crossword", "wordsearch"):
        words = lists.unnested(lists.ordinary_rows("words", min(count + 6, most), chance))
        return Material("words", words, len(words))
    if ordinary and not chance.below(8):
        topic, count = chance.choice(TOPICS), min(count, _LEAST_IN_A_TOPIC)
        order = {"path": f"topic:{topic.name}", "level": chance.choice(list(topic.levels))}
        return Material("topic", order | {"count": count}, count)
    if not ordinary and not chance.below(8):
        count = chance.choice((0, 1, least - 1, most, most + 1))
    kind = chance.choice(list(lists.KINDS))
    rows = lists.ordinary_rows(kind, count, chance)
    if not chance.below(5):
        rows = lists.with_typed_wrong(rows, kind, chance)
    for _ in range(0 if ordinary else chance.between(1, 3)):
        rows = lists.spoilt(rows, chance)
    if chance.below(4):
        return Material(kind, rows, len(rows))
    return Material(kind, "\n".join(map(chance.choice(("\t", " | ")).join, rows)), len(rows))


def _options(activity: AnyActivity, material: Material, ordinary: bool, chance: Chance) -> Options:
    options = {}
    for option in options_of(activity.settings):
        often = not option.rare or (not ordinary and option.name in _WAYS_PAST_A_REFUSAL)
        one_in = 30 if option.name == "versions" else 2 if often else 6
        if option.required or (option.kind != "file" and not chance.below(one_in)):
            options[option.name] = _value(option, material.size, ordinary, chance)
    return options


def _value(option: Option, size: int, ordinary: bool, chance: Chance) -> object:
    wild = not ordinary and not chance.below(8)
    if option.kind == "choice":
        return chance.choice(list(option.choices))
    if option.kind == "switch":
        return bool(chance.below(2))
    if option.kind == "number":
        least, most = option.least or 0, option.most or 100
        if wild:
            return chance.choice((least - 1, least, most + 1, min(most, 120 if size < 9 else 9)))
        usual = {"versions": 3, "pick": max(size, 1)}.get(option.name, min(most, 35))
        return chance.between(max(least, usual // 2), usual)
    if wild:
        return lists.awkward_text(chance)
    if option.name == "rows":
        return f"{chance.between(1, 3)}-{max(size - chance.below(3), 3)}"
    return chance.choice(lists.MESSAGES)


def _reasonable(activity: AnyActivity, material: Material, options: Options) -> bool:
    """Whether the settings ask only for what the manual says that this list can give."""
    if not isinstance(activity, ListActivity):
        return not (options.get("serial") and "versions" in options)
    first, last = map(int, options.get("rows", f"1-{material.size}").split("-"))
    offered = min(last, material.size) - first + 1
    count = options.get("pick", offered)
    least, most = activity.limits(activity.settings(**options))
    mark = "comma" if material.kind == "decimal commas" else "point"
    return (
        least <= count <= min(most, offered)
        and options.get("decimal", "auto") in ("auto", mark)
        and _suits(activity.name, material.kind, count, options)
    )


def _suits(activity: str, kind: str, count: int, options: Options) -> bool:
    size, shape = options.get("size", "auto"), options.get("shape", "auto")
    if activity == "maze":
        # The number rules need an answer with one number in it, and a maze must have decoys.
        idle = {"words": ["rules"], "brackets": ["rules", "spelling"]}
        barred = ["typed", *idle.get("brackets" if kind in ("topic", "clocks") else kind, [])]
        fits = size == "auto" or count < LONGEST_PATH[options.get("grid", "square")][int(size[0])]
        # No maze of hexagons can be made from four texts alone: see docs/activities/maze.md.
        borrows = kind == "words" or options.get("wrong") == "borrow"
        is_possible = not (count == 4 and borrows and options.get("grid") == "hex")
        return fits and is_possible and options.get("wrong") not in barred
    if activity == "riddle":
        letters = [it for it in options["message"].lower() if it.isalnum()]
        return count >= len(letters if options.get("blanks") == "each" else set(letters))
    if activity in ("sort", "crossword"):
        return not {"pick", "rows"} & set(options)  # What is left may be one pile, or not cross.
    if activity == "bingo":
        return size == "auto" or count >= int(size[0]) ** 2
    if activity == "tarsia":
        return shape == "auto" or count >= min(OUTLINES[shape])
    return (count >= 4 and _can_vary(options)) or "versions" not in options


def _can_vary(options: Options) -> bool:
    """Lines to write on, in the list's order, make only one worksheet."""
    return (options.get("style"), options.get("order")) != ("write", "list")


def attempt(case: Case, folder: Path) -> int:
    """How many versions were made and proved. A printed case goes on to its files."""
    source = case.material.source
    if isinstance(source, dict):
        source = puzzlewright.read(**source)
    elif isinstance(source, str) and case.material.kind != "story":
        source = puzzlewright.parse(source)
    puzzle = puzzlewright.make(case.activity.name, source, **case.options)
    assert puzzle.proof, "there is no proof"
    assert case.family != "planted" or _is_remarked(puzzle.problems), "it went unremarked"
    is_whole = len(puzzle.versions) == case.options.get("versions", 1)
    assert is_whole or case.options.get("serial"), "versions are missing"
    if case.printed:
        try:
            loaded = puzzlewright.load(*puzzle.save(folder / "soak.json"))
        except Refused as refusal:
            raise AssertionError(f"its own saved file was refused: {refusal}") from refusal
        assert loaded.json() == puzzle.json(), "it changed on being saved and loaded"
        assert loaded.pdf().startswith(b"%PDF"), "that is no PDF"
        if "html" in formats_of(case.activity.name):
            assert "</html>" in loaded.html(), "the page is unfinished"
    return len(puzzle.versions)


def _is_remarked(problems: Sequence[Problem]) -> bool:
    return any(1 in it.rows and it.severity != "note" for it in problems)


def fault_in(refusal: Refused, family: str) -> str | None:
    errors = errors_in(refusal.problems)
    if not errors or not all(it.message and it.hint for it in errors):
        return f"unclear refusal: {errors}"
    if broken := [it for it in errors if it.kind == "broken-puzzle"]:
        return f"failed its proof: {broken[0].message}"
    if family == "planted" and not _is_remarked(refusal.problems):
        return f"refused for something else: {errors[0].message}"
    return f"{errors[0].kind}: {errors[0].message}" if family == "ordinary" else None


@contextmanager
def _watched() -> Iterator[None]:
    def give_up(*_: object) -> None:
        raise TimeoutError(f"still going after {PATIENCE} s")

    if sys.platform == "win32":  # It has no alarm, so there a hang shows as a run that never ends.
        yield
        return
    before = signal.signal(signal.SIGALRM, give_up)
    signal.alarm(PATIENCE)
    try:
        yield
    finally:
        signal.alarm(0)
        signal.signal(signal.SIGALRM, before)


@dataclass
class Tally:
    cases: int = 0
    proved: int = 0
    printed: int = 0
    faults: int = 0
    refusals: Counter[str] = field(default_factory=Counter)
    slowest: tuple[float, int] = (0, 0)

    def __str__(self) -> str:
        kinds = ", ".join(f"{kind} {count}" for kind, count in self.refusals.most_common())
        return (
            f"{self.cases:>7} {self.proved:>7} {self.printed:>7} {self.faults:>6} "
            f"{self.refusals.total() / self.cases:>7.1%} {self.slowest[0]:>6.2f} s "
            f"{self.slowest[1]:>6}  {kinds}"
        )


def _run(case: Case, tally: Tally, folder: Path) -> str | None:
    """The case's fault, if it has one."""
    try:
        with _watched():
            tally.proved += attempt(case, folder)
    except Refused as refusal:
        tally.refusals.update(it.kind for it in errors_in(refusal.problems)[:1])
        return fault_in(refusal, case.family)
    except Exception as crash:
        place = traceback.extract_tb(crash.__traceback__)[-1]
        return f"{type(crash).__name__} at {Path(place.filename).name}:{place.lineno}: {crash}"
    tally.printed += case.printed
    return None


def soak(count: int, seed: str, folder: Path) -> dict[tuple[str, str], Tally]:
    """Tallies by family and activity. Each fault is printed as it is found."""
    tallies: dict[tuple[str, str], Tally] = defaultdict(Tally)
    for number in range(count):
        case, began = case_of(seed, number), process_time()
        tally = tallies[case.family, case.activity.name]
        fault = _run(case, tally, folder)
        tally.cases += 1
        tally.slowest = max(tally.slowest, (process_time() - began, number))
        if fault:
            tally.faults += 1
            again = f"python benchmarks/soak.py {count} {seed} --case {number}"
            print(f"{again}  # {case.family} {case.activity.name}: {fault[:200]!a}", flush=True)
    return tallies


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("count", nargs="?", type=int, default=100_000)
    parser.add_argument("seed", nargs="?", default="1")
    parser.add_argument("--case", type=int, help="show just this case, and run it unguarded")
    asked = parser.parse_args(arguments)
    with TemporaryDirectory() as folder:
        if asked.case is not None:
            case = case_of(asked.seed, asked.case)
            print(case.activity.name, repr(case.material.source), case.options, flush=True)
            attempt(case, Path(folder))
            return 0
        tallies = soak(asked.count, asked.seed, Path(folder))
    print(f"{'':<20}  cases  proved printed faults refused  slowest   case  refusals")
    for (family, name), tally in sorted(tallies.items()):
        print(f"{family:<9}{name:<11}{tally}".rstrip())
    return int(any(tally.faults for tally in tallies.values()))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
