"""Every step of every proof can fail: some edit of a saved puzzle trips each `require`."""

import ast
import json
import traceback
from contextlib import suppress
from functools import cache
from pathlib import Path

import msgspec
import pytest

import puzzlewright
from puzzlewright import activities
from puzzlewright.activities.reading import Reader
from puzzlewright.activities.registry import NAMES, find_activity
from puzzlewright.core.options import options_of
from puzzlewright.core.wording import catalogue

FOLDER = Path(activities.__file__).parent
SAVED = Path(__file__).parents[1] / "fixtures" / "format-1"
ROWS = [(f"clue {it}", f"word {it}", f"not {it}", f"nor {it}") for it in "abcdefghijkl"]
WORDS = [("clue a", "tree"), ("clue b", "rate"), ("clue c", "eat"), ("clue d", "star")]
SAMPLES = {
    "maze": [(ROWS[:4], {"order": "list", "wrong": "typed"}), ([it[:2] for it in ROWS[:5]], {})],
    "riddle": [(ROWS[:4], {"message": "Oh, hi"})],
    "loop": [(ROWS[:4], {})],
    "tarsia": [(ROWS[:4], {})],
    "dominoes": [(ROWS[:4], {"shape": "open"})],
    "flashcards": [(ROWS[:3], {})],
    "bingo": [(ROWS, {"cards": 2})],
    "colour": [(ROWS[:4], {"picture": "heart"})],
    "sort": [([(f"clue {it}", f"word {it % 2}") for it in range(4)], {})],
    "hunt": [(ROWS[:4], {})],
    "circuit": [(ROWS[:4], {})],
    "worksheet": [(ROWS[:3], {"style": it}) for it in ("bank", "write", "match", "choice")],
    "crossword": [(WORDS, {"word_bank": True})],
    "wordsearch": [(WORDS, {}), ([(it[1], "") for it in WORDS], {"letters": "small"})],
    "cryptogram": [("A bee, 2", {"coded": "letters"})],
}


def parts_of(holder):
    """Each list or table within, with each of its keys."""
    for key in list(holder) if isinstance(holder, dict) else range(len(holder)):
        yield holder, key
        if isinstance(holder[key], dict | list):
            yield from parts_of(holder[key])


def others(value, peers):
    """What a value might be changed to. Its peers stand in like places elsewhere in the file."""
    if isinstance(value, bool):
        return [not value]
    if isinstance(value, int):
        return [value + 1, value - 1, -1, 99]
    if isinstance(value, list):
        return [[], value[:-1], value[:1] + value, value[::-1], value[:1] * len(value)]
    return [None, *([" ", "zz"] if isinstance(value, str) else []), *peers[:5]]


def edited(saved, settings):
    """Changes the file in one place after another, pausing at each."""
    parts = list(parts_of(saved["versions"][0]))
    for holder, key in parts:
        value = holder[key]
        peers = (it[at] for it, at in parts if at == key and not isinstance(it[at], list | int))
        peers = list({str(it): it for it in peers if it != value}.values())
        for holder[key] in others(value, peers):
            yield
        holder[key] = value
    for option in options_of(settings):
        value = saved["settings"][option.name]
        for other in option.choices or [1, "Other words", not value]:
            saved["settings"][option.name] = other
            yield
        saved["settings"][option.name] = value


def tripped(saved):
    """The `require` that refuses the file, at each strength. Any other fault fails the test."""
    activity = find_activity(saved["activity"])
    with suppress(msgspec.ValidationError):
        version = msgspec.convert(saved["versions"][0], activity.version)
        settings = msgspec.convert(saved["settings"], activity.settings)
        for literal in (False, True):
            try:
                activity.prove(version, settings, Reader(settings.notation, literal))
            except puzzlewright.Refused as refusal:
                frame, line = list(traceback.walk_tb(refusal.__traceback__))[-2]
                yield Path(frame.f_code.co_filename).parent.name, line


@cache
def samples(name):
    made = (puzzlewright.make(name, it, code="maple", **options) for it, options in SAMPLES[name])
    return [puzzle.json() for puzzle in made]


def rewritten(name, *changes, **parts):
    """A sample with texts changed wherever they stand, and then some of its `pupil` replaced."""
    text = json.dumps(json.loads(samples(name)[0]), ensure_ascii=False)
    for old, new in changes:
        text = text.replace(old, new)
    saved = json.loads(text)
    saved["versions"][0]["pupil"].update(parts)
    return saved


def pupil_of(name):
    return rewritten(name)["versions"][0]["pupil"]


def coiled_maze():
    """Start, then three steps round a block of four boxes."""
    saved = rewritten("maze")
    pupil, path = saved["versions"][0]["pupil"], [[0, 0], [0, 1], [1, 1], [1, 0], [2, 0]]
    boxes = [pupil["boxes"][row][column] for row, column in saved["versions"][0]["key"]["path"]]
    pupil["boxes"] = [[{**boxes[1], "answer": f"off {y}{x}"} for x in range(4)] for y in range(4)]
    for (row, column), box in zip(path, boxes, strict=True):
        pupil["boxes"][row][column] = box
    pupil["start"], pupil["finish"], saved["versions"][0]["key"]["path"] = path[0], path[-1], path
    return saved


def shared_bank():
    """Two questions with one answer, which the bank has once."""
    saved = rewritten("worksheet", ("word a", "word b"), bank=["word b", "word c"])
    for solved in saved["versions"][0]["key"]["answers"]:
        solved["place"] = int(solved["answer"] == "word c")
    return saved


def cryptogram(story, **equations):
    """One word, each hidden character with its equation. Capitals in the story are given away."""
    saved = rewritten("cryptogram")
    values = {symbol: number for number, symbol in enumerate(equations, 1)}
    clues = [
        {"symbol": it, "unknown": it if it.isalpha() else "x", "equation": equation}
        for it, equation in equations.items()
    ]
    word = [str(values[it]) if it in values else {"given": it.lower()} for it in story]
    saved["versions"][0]["pupil"] = {"lines": [[word]], "equations": clues}
    saved["versions"][0]["key"] = {"values": values, "message": story.lower()}
    return saved


def crossword(*places):
    """The sample's words, each at a row and column, across or down."""
    saved = rewritten("crossword")
    starts = sorted({place[:2] for place in places})
    saved["versions"][0]["pupil"]["entries"] = [
        {"number": starts.index((y, x)) + 1, "direction": way, "row": y, "column": x}
        | {"length": len(answer), "clue": clue}
        for (y, x, way), (clue, answer) in zip(places, WORDS, strict=True)
    ]
    saved["versions"][0]["key"]["answers"] = [answer for _, answer in WORDS]
    return saved


def rude_wordsearch():
    """With a further row and column, which hold no word of the list."""
    grid = [[*row, "X"] for row in pupil_of("wordsearch")["grid"]]
    return rewritten("wordsearch", grid=[*grid, list("XPOO".ljust(len(grid) + 1, "X"))])


def compound_edits():
    """Files with the flaws that no single change reaches."""
    yield coiled_maze()
    yield shared_bank()
    yield crossword(*((row, 0, "across") for row in range(4)))
    yield crossword(*((2 * row, 0, "across") for row in range(4)))
    yield rude_wordsearch()
    yield rewritten("maze", finish=pupil_of("maze")["start"])
    shown = (box["answer"] or "" for row in pupil_of("maze")["boxes"] for box in row)
    decoy = next(text for text in shown if text.startswith("no"))
    yield rewritten("maze", ("clue a", "6 × 7"), ("word a", "43"), (decoy, "42"))
    yield rewritten("maze", ("clue a", "clue b"))
    card = pupil_of("bingo")["cards"][0]
    for answers in (card["answers"], card["answers"][::-1]):
        yield rewritten("bingo", cards=[card, {"number": 2, "answers": answers}])
    yield cryptogram("ab", a="2a = 2", b="2b = 2")
    yield cryptogram("aA", a="2a = 2")
    yield cryptogram("a", a="2a = 3")
    yield cryptogram("_", _="2x = 2")
    yield cryptogram("aab", a="2a = 2", b="2b = 4")
    yield rewritten(
        "riddle", ('"given": ","', '"given": ",,"'), (", hi", ",, hi"), (", HI", ",, HI")
    )
    yield rewritten("riddle", ('"given": ","', '"given": "M"'), (", hi", "m hi"), (", HI", "M HI"))
    yield rewritten("riddle", ("word a", "word b / more"))
    yield rewritten("tarsia", ('"text": "word a"', '"text": "0.50"'), ("word a", "0.5"))
    yield rewritten("tarsia", ("word a", "5"), ("not a", "x = 5"))


def steps():
    """Each `require` in a proof, by its folder and line, with its flaw."""
    return {
        (path.parent.name, node.lineno): node.args[1].value
        for path in FOLDER.glob("*/prove.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "require"
    }


def test_some_edit_trips_each_step_of_each_proof():
    seen = {step for saved in compound_edits() for step in tripped(saved)}
    for name in NAMES:
        for saved in map(json.loads, samples(name)):
            for _ in edited(saved, find_activity(name).settings):
                seen.update(tripped(saved))
    untripped = [flaw for step, flaw in steps().items() if step not in seen]
    assert not untripped, " ".join(untripped)


def test_the_catalogue_words_no_flaw_that_is_never_found():
    worded = {name.partition(".")[2] for name in catalogue() if name.startswith("broken-puzzle.")}
    assert worded - set(steps().values()) == {
        "maze.box",
        "saved.auto",
        "saved.code",
        "saved.versions",
    }


@pytest.mark.parametrize("name", NAMES)
def test_a_sound_puzzle_passes_at_both_strengths(name):
    for text in (*samples(name), *(it.read_text("utf-8") for it in SAVED.glob(f"{name}.json"))):
        assert list(tripped(json.loads(text))) == []
