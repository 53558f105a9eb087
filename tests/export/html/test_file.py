"""What the HTML file holds, and what it must not."""

import json
import re
from dataclasses import replace

import pytest

import puzzlewright
from puzzlewright.activities.registry import find_activity
from puzzlewright.core.notation import Notation
from puzzlewright.export.html.markup import html_of, spoken
from puzzlewright.export.html.page import play_page

from helpers import facts, reloaded

PUZZLES = {
    "maze": (facts(10), {}),
    "riddle": (facts(12), {"message": "Jackdaws"}),
    "cryptogram": ("jackdaws love quartz", {}),
}


def made(name):
    source, options = PUZZLES[name]
    return puzzlewright.make(name, source, code="maple", **options)


def data_in(html):
    return json.loads(re.search(r'type="application/json">(.*?)</script>', html)[1])


@pytest.mark.parametrize("name", PUZZLES)
def test_the_key_and_the_rows_reach_the_file_only_as_a_digest(name):
    puzzle, activity = made(name), find_activity(name)
    html, version = puzzle.html(), puzzle.versions[0]
    keyless = type(version)(version.code, (), version.pupil, None)
    other = play_page(
        replace(activity, solution=lambda _: ""), puzzle.settings, keyless, puzzle.edition
    )
    assert html.replace(data_in(html)["digest"], data_in(other)["digest"]) == other
    assert "jackdaws" not in html.lower()
    assert activity.solution(version) not in html


@pytest.mark.parametrize("name", PUZZLES)
def test_the_file_is_repeatable_and_may_fetch_nothing(name):
    html = made(name).html()
    assert html == made(name).html() == reloaded(made(name), lambda *_: None).html()
    assert "default-src 'none'" in html
    assert "unsafe-" not in html


def test_a_saved_riddle_that_writes_an_answer_another_way_has_the_same_solution():
    def edit(version, _):
        for entry in version["pupil"]["bank"]:
            entry["answer"] += ".0"

    puzzle, solution = made("riddle"), find_activity("riddle").solution
    assert solution(reloaded(puzzle, edit).versions[0]) == solution(puzzle.versions[0])


@pytest.mark.parametrize(
    ("text", "part"),
    [
        ("3/4", "<mfrac><mrow><mn>3</mn></mrow><mrow><mn>4</mn></mrow></mfrac>"),
        ("2^10", "<msup><mrow><mn>2</mn></mrow><mrow><mn>10</mn></mrow></msup>"),
        ("(1/2)^2", 'stretchy="true">(</mo>'),
        ("2l + 1 = 7", 'class="unknown">ℓ</mi>'),
        ("1/2 < 3", ">&lt;</mo>"),
        ("<b> & 'so'", "&lt;b&gt; &amp; &#x27;so&#x27;"),
    ],
)
def test_texts_become_escaped_mathml(text, part):
    assert part in html_of(text, Notation())


def test_screen_readers_get_real_signs():
    assert spoken("Find -3 x 4", Notation()) == "Find −3 × 4"


@pytest.mark.parametrize("name", ["maze", "riddle"])
def test_a_diagram_is_not_in_the_file_as_it_was_typed(name):
    rows = [(f"[clock {hour}:45]", f"Train {chr(64 + hour)}") for hour in range(1, 13)]
    html = puzzlewright.make(
        name, rows, code="maple", trust_answers=True, **PUZZLES[name][1]
    ).html()
    assert html.count('class=\\"diagram\\"') >= 7
    assert "[clock" not in html and ":45" not in html
