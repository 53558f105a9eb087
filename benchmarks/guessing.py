"""Many puzzles -> how far a pupil who does no maths gets with each way of guessing.

Run `python benchmarks/guessing.py [CODES]`; it exits with 1 if a target is missed. The pupils read
only the sheet, and share no code with the maker. Their odds are worked out exactly, not sampled.
"""

import re
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import product
from math import gcd, prod
from statistics import mean, median
from typing import Any, NamedTuple

import puzzlewright
from puzzlewright.core.chance import Chance

MOST_GAIN = 15
"""Points above chance, for one strategy at one step of a maze or one entry of a bank."""
MOST_FINISHED = 2
"""Per cent of mazes finished without a wrong turn, for all the strategies together."""
QUESTIONS = 20
MESSAGES = ("Great work", "Practice makes perfect")

TABLES = {one * two: f"{one} × {two}" for one, two in product(range(2, 13), repeat=2)}
FRENCH = """pomme apple  pain bread  fromage cheese  fenêtre window  jardin garden  cheval horse
    école school  ami friend  eau water  maison house  rivière river  lapin rabbit  jaune yellow
    hiver winter  cuisine kitchen  frère brother  matin morning  livre book  chaise chair
    oiseau bird  lait milk  arbre tree  fleur flower  plage beach  nuage cloud  clé key""".split()  # noqa: SIM905
WORDS = dict(zip(FRENCH[::2], FRENCH[1::2], strict=True))


def _fraction_sums() -> list[tuple[str, str]]:
    parts = sorted({Fraction(top, low) for low in (2, 3, 4, 5, 6, 8, 10) for top in range(1, low)})
    sums = {one + two: f"{one} + {two}" for one, two in product(parts, repeat=2) if one + two < 1}
    return [(asked, str(total)) for total, asked in sums.items() if total.denominator <= 24]


POOLS = {
    "facts": [(fact, str(value)) for value, fact in TABLES.items()],
    "fractions": _fraction_sums(),
    "1 to 20": [(f"{2 * at + 3} − {at + 3}", str(at)) for at in range(1, 21)],
    "words": list(WORDS.items()),
}
TOPICS = {"t:tables": "topic:times-tables", "t:fractions": "topic:fractions"}
FURTHER = {"t:clocks": "topic:telling-the-time", "t:angles": "topic:angles"}
FURTHER |= {"t:lines": "topic:number-lines", "t:factorise": "topic:factorising"}
"""Diagrams and secondary maths."""
MISSPELT = "misspelt"
"""The words under --wrong spelling, where the real word is bound to show: outside the targets."""
LISTS = (*POOLS, *TOPICS, MISSPELT)


def versions(activity: str, name: str, codes: int, **options: Any) -> Iterator[Any]:
    """Each code has its own draw of rows, so that no one list's luck decides the figures."""
    if name == MISSPELT:
        name, options = "words", options | {"wrong": "spelling"}
    topic = puzzlewright.read(path) if (path := (TOPICS | FURTHER).get(name)) else None
    options |= {"pick": QUESTIONS} if topic else {}
    for code in map(str, range(codes)):
        rows = topic or Chance(name, code).shuffled(POOLS[name])[:QUESTIONS]
        yield puzzlewright.make(activity, rows, code=code, **options).versions[0]


def size_of(text: str) -> float:
    """A number's value; for anything else, its length."""
    if re.fullmatch(r"[-−]?(\d+ )?\d+(\.\d+|/[1-9]\d*)?", text):
        return float(sum(map(Fraction, text.lstrip("-−").split()))) * (-1 if text[0] in "-−" else 1)
    return len(text)


def form_of(text: str) -> str:
    return re.sub(r"[a-z]+", "a", re.sub(r"\d", "9", text))


def in_lowest_terms(text: str) -> bool:
    found = re.search(r"(\d+)/(\d+)", text)
    return not found or (gcd(*map(int, found.groups())) == 1 and found[2] != "1")


def by_traits(offered: Sequence[str], printed: Sequence[str]) -> dict[str, list[float]]:
    """How much each offered answer appeals, by each strategy that needs only the answers."""
    forms, sizes = Counter(map(form_of, printed)), list(map(size_of, offered))
    ordered = sorted(sizes)
    low, high = ordered[(len(sizes) - 1) // 2], ordered[len(sizes) // 2]
    traits: dict[str, list[float]] = {
        "in the tables": [text.isdigit() and int(text) in TABLES for text in offered],
        "real word": [text in WORDS.values() for text in offered],
        "usual form": [forms[form_of(text)] for text in offered],
        "lowest terms": list(map(in_lowest_terms, offered)),
        "round": [2 * (text[-1] in "05") + (text[-1] in "02468") for text in offered],
        "short": [-len(text) for text in offered],
    }
    return traits | {
        "best-looking": [sum(each) for each in zip(*map(_best, traits.values()), strict=True)],
        "middle": [low <= size <= high for size in sizes],
        "largest": sizes,
        "smallest": [-size for size in sizes],
    }


def _best(appeal: Sequence[Any]) -> list[bool]:
    return [it == max(appeal) for it in appeal]


def odds_of_first(appeal: Sequence[Any]) -> float:
    """The pupil takes any of the ways that appeal most."""
    best = _best(appeal)
    return best[0] / sum(best)


Fork = dict[str, list[float]]
"""For each strategy, the appeal of each way on from one box. The right way is the first."""
UNTOUCHED = "untouched route"


def forks_of(maze: Any, path: Sequence[tuple[int, int]]) -> Iterator[Fork]:
    """What a pupil who has come this far sees. The last step is left out, as Finish is plain."""
    boxes = {(row, at): box for row, line in enumerate(maze.boxes) for at, box in enumerate(line)}
    printed = [box.answer for box in boxes.values() if box.answer]
    answers, questions = Counter(printed), Counter(box.question for box in boxes.values())

    def touch(one: tuple[int, int], other: tuple[int, int]) -> bool:
        across = [2 * column + (maze.grid == "hex") * row % 2 for row, column in (one, other)]
        apart = abs(one[0] - other[0]), abs(across[0] - across[1])
        return apart in ((0, 2), (1, int(maze.grid == "hex")))

    for step, here in enumerate(path[:-2]):
        route, right = path[: step + 1], path[step + 1]
        places = [right, *(it for it in boxes if touch(here, it) and it not in (*route, right))]
        ways, met = [boxes[it] for it in places], [boxes[it] for it in route]
        yield {
            "next number": [-((way.number - met[-1].number - 1) % len(path)) for way in ways],
            "nearest number": [-abs(way.number - met[-1].number) for way in ways],
            "rarest question": [-questions[way.question] for way in ways],
            "unmet question": [all(way.question != it.question for it in met) for way in ways],
            "rarest answer": [-answers[way.answer] for way in ways],
            "commonest answer": [answers[way.answer] for way in ways],
            "unmet answer": [all(way.answer != it.answer for it in met) for way in ways],
            **by_traits([way.answer for way in ways], printed),
            UNTOUCHED: [not any(touch(place, it) for it in route[:-1]) for place in places],
            "clear of Finish": [
                touch(it, maze.finish) == (step == maze.path_length - 3) for it in places
            ],
        }


_SURE = (UNTOUCHED, "clear of Finish", "unmet question", "unmet answer", "real word")
"""These never rule out the right box, so a careful guesser applies them first."""
_RARITY = ("rarest question", "rarest answer")
_TRAITS = ("in the tables", "lowest terms", "best-looking", "middle")


def _in_turn(*names: str) -> Callable[[Fork], list[Any]]:
    return lambda fork: list(zip(*(fork[name] for name in (*_SURE, *names)), strict=True))


def _vote(fork: Fork) -> list[int]:
    voters = (*_SURE, *_RARITY, *_TRAITS, "next number")
    return [sum(votes) for votes in zip(*(_best(fork[name]) for name in voters), strict=True)]


TOGETHER: list[Callable[[Fork], list[Any]]] = [
    _in_turn(),
    _in_turn(*_RARITY, *_TRAITS, "next number"),
    _in_turn(*_RARITY[::-1], *_TRAITS, "next number"),
    _in_turn(*_TRAITS, *_RARITY, "next number"),
    _in_turn(*_TRAITS[::-1], *_RARITY, "next number"),
    _vote,
    lambda fork: list(zip(_in_turn()(fork), _vote(fork), strict=True)),
]


class Scores(NamedTuple):
    chance: float
    gains: dict[str, float]
    finished: float | None = None

    def misses(self) -> list[str]:
        """The route's shape is not in the boxes, so it counts only among all together."""
        names = [it for it, gain in self.gains.items() if gain > MOST_GAIN and it != UNTOUCHED]
        return names + ["all together"] * ((self.finished or 0) > MOST_FINISHED)


def maze_scores(name: str, grid: str, codes: int) -> Scores:
    made = versions("maze", name, codes, grid=grid)
    mazes = [list(forks_of(version.pupil, version.key.path)) for version in made]
    # A step with one way on would only water the gains down.
    forks = [fork for maze in mazes for fork in maze if len(fork[UNTOUCHED]) > 1]
    chance = 100 * mean(1 / len(fork[UNTOUCHED]) for fork in forks)
    gains = {it: 100 * mean(odds_of_first(fork[it]) for fork in forks) - chance for it in forks[0]}
    finished = max(
        mean(prod(odds_of_first(pupil(fork)) for fork in maze) for maze in mazes)
        for pupil in TOGETHER
    )
    return Scores(chance, gains, 100 * finished)


def bank_appeals(bank: Sequence[Any]) -> dict[str, list[float]]:
    texts, letters = [it.answer for it in bank], Counter(it.letter for it in bank)
    traits = by_traits(texts, texts)
    sizes = traits.pop("largest")
    del traits["smallest"]
    to_nearest = [
        min((other - size for on, other in enumerate(sizes) if on != at), key=lambda it: it * it)
        for at, size in enumerate(sizes)
    ]
    return traits | {
        "middle": [-abs(size - median(sizes)) for size in sizes],
        "size": sizes,
        "close to another": [-abs(gap) for gap in to_nearest],
        "lower of a pair": [gap > 0 for gap in to_nearest],
        "position": list(range(len(bank))),
        "rarest letter": [-letters[it.letter] for it in bank],
        "vowel": [it.letter in "AEIOU" for it in bank],
    }


def share_real(appeal: Sequence[float], real: Sequence[bool]) -> float:
    """The pupil picks an entry for each question, the most appealing first, and ties by lot."""
    wanted = sum(real)
    bar = sorted(appeal)[-wanted]
    above = [is_real for mark, is_real in zip(appeal, real, strict=True) if mark > bar]
    tied = [is_real for mark, is_real in zip(appeal, real, strict=True) if mark == bar]
    return (sum(above) + (wanted - len(above)) * sum(tied) / len(tied)) / wanted


def riddle_scores(name: str, message: str, codes: int) -> Scores:
    """Each strategy is tried forwards and backwards, and the better way counts."""
    chances, shares = [], defaultdict(list)
    for version in versions("riddle", name, codes, message=message):
        answers = {row.answer for row in version.questions[: len(version.pupil.questions)]}
        real = [entry.answer in answers for entry in version.pupil.bank]
        chances.append(sum(real) / len(real))
        for strategy, appeal in bank_appeals(version.pupil.bank).items():
            shares[strategy].append(
                [share_real([way * it for it in appeal], real) for way in (1, -1)]
            )
    best = {it: max(map(mean, zip(*both, strict=True))) for it, both in shares.items()}
    return Scores(100 * mean(chances), {it: 100 * (best[it] - mean(chances)) for it in best})


def choice_scores(name: str, codes: int) -> Scores:
    """A worksheet's choices, by their looks and by their place."""
    chances, odds = [], defaultdict(list)
    for version in versions("worksheet", name, codes, style="choice"):
        printed = [text for item in version.pupil.questions for text in item.options]
        for item, solved in zip(version.pupil.questions, version.key.answers, strict=True):
            places = sorted(range(len(item.options)), key=lambda at: at != solved.place)
            appeals = by_traits([item.options[at] for at in places], printed)
            appeals |= {"longest": [-it for it in appeals["short"]], "last": [*map(float, places)]}
            chances.append(1 / len(places))
            for strategy, appeal in appeals.items():
                odds[strategy].append(odds_of_first(appeal))
    return Scores(100 * mean(chances), {it: 100 * (mean(odds[it]) - mean(chances)) for it in odds})


def report(title: str, columns: dict[str, list[Scores]]) -> list[str]:
    """Prints a table with a pair of figures for each list, and returns the targets missed."""

    scores = [it for pair in columns.values() for it in pair]

    widths = [12 // len(pair) for pair in columns.values() for _ in pair]

    def line(label: str, figures: Iterable[str]) -> None:
        print(f"{label:17}" + "".join(map(str.rjust, figures, widths)))

    print(f"{title}\n{'':17}" + "".join(f"{name:>12}" for name in columns))
    line("chance, %", (f"{it.chance:.0f}" for it in scores))
    for strategy in scores[0].gains:
        line(strategy, (f"{round(it.gains[strategy]):+}" for it in scores))
    if scores[0].finished is not None:
        line("all finish, %", (f"{it.finished:.1f}" for it in scores))
    print(flush=True)
    held = ((name, it) for name, pair in columns.items() if name != MISSPELT for it in pair)
    return [f"{title.split(':')[0]}, {name}, {miss}" for name, it in held for miss in it.misses()]


def main(codes: int = 120) -> int:
    lists = (*LISTS, *FURTHER)
    mazes = {it: [maze_scores(it, grid, codes) for grid in ("square", "hex")] for it in lists}
    misses = report("Maze: points above chance at a fork, on squares and on hexagons", mazes)
    banks = {it: [riddle_scores(it, message, codes) for message in MESSAGES] for it in LISTS}
    banks |= {it: [riddle_scores(it, MESSAGES[0], codes)] for it in FURTHER}
    misses += report("Riddle: points above chance for an entry, with 9 and with 20 blanks", banks)
    choices = {it: [choice_scores(it, codes)] for it in lists}
    misses += report("Worksheet: points above chance among a question's choices", choices)
    print("\n".join(f"Missed: {miss}" for miss in dict.fromkeys(misses)) or "Every target is met.")
    return 1 if misses else 0


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:2])))
