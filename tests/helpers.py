"""Lists to test with, and ways to run the product."""

import json

import pytest

import puzzlewright
from puzzlewright.engine.saved import load_puzzle

WORDS = (
    "river mountain valley forest desert island harbour meadow canyon glacier volcano prairie "
    "lagoon plateau tundra estuary"
)

CAPITALS = [
    ("France", "Paris"),
    ("Spain", "Madrid"),
    ("Italy", "Rome"),
    ("Germany", "Berlin"),
    ("Portugal", "Lisbon"),
]


def facts(count):
    """Multiplications whose answers all differ."""
    products = {a * b: f"{a} × {b}" for a in range(15, 1, -1) for b in range(a, 16)}
    return [(question, str(answer)) for answer, question in list(products.items())[-count:]]


def sentence(number, length):
    """Ordinary words, exactly `length` characters of them, different for each number."""
    words = WORDS.split()
    turned = words[number % len(words) :] + words * 3
    return (
        f"{words[number // len(words)][:3]}{'x' * (number % 2)} {' '.join(turned)}"[: length - 1]
        + "s"
    )


def long_rows(count, question=160, answer=80):
    return [("Q " + sentence(n, question - 2), sentence(n, answer)) for n in range(count)]


def refusal(action, *arguments, **options):
    """The errors that a call is refused with."""
    with pytest.raises(puzzlewright.Refused) as caught:
        action(*arguments, **options)
    return [problem for problem in caught.value.problems if problem.severity == "error"]


def reloaded(puzzle, edit):
    """The puzzle, saved, edited and loaded again. `edit` gets the first version and the file."""
    saved = json.loads(puzzle.json())
    edit(saved["versions"][0], saved)
    return load_puzzle(json.dumps(saved).encode(), "edited", {})


def sample_puzzle(activity, code="maple", **options):
    """Any activity, from an example that suits it."""
    examples = {"cryptogram": "story", "crossword": "words", "wordsearch": "words"}
    source = "example:" + examples.get(activity, "fractions")
    needed = {"message": "Great work"} if activity == "riddle" else {}
    if activity == "sort":
        source = [(f"{a * n}/{4 * n}", f"{a}/4") for a in (1, 3) for n in range(2, 8)]
    return puzzlewright.make(activity, source, code=code, **needed, **options)
