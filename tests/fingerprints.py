"""Fixed lists, settings and codes -> a fingerprint of each puzzle.

As a script it prints them, and needs nothing but the package. Cases are the web page's requests,
so that the same ones can be put to the engine in a browser.
"""

import base64
import hashlib
import json

from puzzlewright.web.api import handle

PRODUCTS = {a * b: f"{a} × {b}" for a in range(2, 13) for b in range(a, 13)}
FACTS = [[question, str(answer)] for answer, question in PRODUCTS.items()]
MIXED = [
    ["1/2 + 1/4", "3/4", "2/6"],
    ["47 + 38", "85"],
    ["3 − 10", "−7"],
    ["0.3 × 0.4", "0.12"],
    ["2 + 3 × 4", "14"],
    ["√81", "9"],
    ["15% of 80", "12"],
    ["2.5 m in cm", "250 cm"],
    ["Expand 3(x + 2)", "3x + 6"],
    ["Solve 2x + 1 = 9", "x = 4"],
    ["Simplify √8", "2√2"],
    ["Round 3.46 to 1 decimal place", "3.5"],
    ["£1.20 + £0.55", "£1.75"],
    ["Ελλάδα", "Αθήνα", "Σπάρτη"],
]
SPELLINGS = (
    "friend until letter separate because island rhythm necessary weird February tongue café"
)
WORDS = [[f"Word {number}", word] for number, word in enumerate(SPELLINGS.split(), 1)]
STORY = "“Look,” said Zoë, “42 quick brown foxes!”\nStraße क्षति."
TOPICS = (
    *("times-tables medium en", "negative-numbers hard en", "fractions+percentages hard en"),
    *("decimals medium de", "rounding hard fr", "metric-units medium es"),
    *("expanding-brackets hard pt", "linear-equations mixed en"),
)
LEVELS = "two-step arithmetic one-step positive decimals fractions brackets both-sides mixed"


def _cases():
    def case(name, activity, source, **options):
        return f"{activity} {name}", {"activity": activity, **source, "options": options}

    for name, rows in (("facts", FACTS[:20]), ("mixed", MIXED), ("words", WORDS)):
        for activity in ("maze", "loop", "tarsia", "dominoes", "flashcards", "bingo", "hunt"):
            yield case(name, activity, {"rows": rows})
        yield case(name, "riddle", {"rows": rows}, message="Great work!")
        yield case(name, "circuit", {"rows": rows})
        for style in ("bank", "write", "match", "choice"):
            yield case(f"{name} {style}", "worksheet", {"rows": rows}, style=style)
    remainders = {"rows": [[f"Card {n}", f"Pile {n % 3}"] for n in range(12)]}
    yield case("piles", "sort", remainders)
    yield case("piles", "colour", remainders, picture="cat")
    yield case("facts", "colour", {"rows": FACTS[:20]}, size="large")
    yield case("mixed", "colour", {"rows": MIXED})
    facts = {"rows": FACTS}
    yield case("most squares", "maze", facts, pick=40)
    yield case("most hexagons", "maze", facts, pick=35, grid="hex")
    yield case("by rules", "maze", facts, rows="1-10", wrong="rules", order="list")
    yield case("misspelt", "maze", {"rows": WORDS}, wrong="spelling")
    yield case("class set", "maze", facts, pick=8, versions=3)
    yield case("shared", "riddle", facts, message="Bananas in pyjamas", blanks="shared")
    yield case("words", "crossword", {"rows": WORDS}, word_bank=True)
    yield case("facts", "crossword", {"rows": FACTS[20:40]})
    for directions in ("easy", "hard"):
        yield case(directions, "wordsearch", {"rows": WORDS}, directions=directions)
    yield case("open", "loop", facts, shape="open")
    yield case("open", "dominoes", facts, shape="open")
    yield case("folded", "flashcards", facts, flip="fold")
    yield case("large", "bingo", facts, size="5x5", cards=12)
    for shape in ("triangle", "hexagon", "square"):
        yield case(shape, "tarsia", facts, pick=30, shape=shape)
    for level in LEVELS.split():
        yield case(level, "cryptogram", {"story": STORY}, level=level)
    yield case("few", "cryptogram", {"story": STORY}, numbers="shuffled", equations=9)
    for name, level, language in map(str.split, TOPICS):
        topic = {"topic": {"name": name, "level": level, "count": 6}}
        yield case(f"{name} {level}", "riddle", topic, message="Hooray", language=language)


REQUESTS = {
    name: {"action": "file", "format": "json", "job": {**job, "code": "maple"}}
    for name, job in _cases()
}


def fingerprint(reply):
    assert "data" in reply, reply
    versions = json.loads(base64.b64decode(reply["data"]))["versions"]
    return hashlib.sha256(json.dumps(versions, sort_keys=True).encode()).hexdigest()[:16]


def fingerprints():
    replies = {name: json.loads(handle(json.dumps(it))) for name, it in REQUESTS.items()}
    return {name: fingerprint(reply) for name, reply in replies.items()}


if __name__ == "__main__":
    print(json.dumps(fingerprints(), indent=1))
