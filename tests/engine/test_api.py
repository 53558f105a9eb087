import json
import pickle
import re
from pathlib import Path

import pytest

import puzzlewright
from puzzlewright.core.chance import Chance
from puzzlewright.core.region import usual_paper
from puzzlewright.core.wording import name_rows
from puzzlewright.engine.saved import load_puzzle

from helpers import facts, refusal, reloaded

ROOT = Path(__file__).parents[2]
TABLES = puzzlewright.read("example:times-tables")
OPTIONS = {"maze": {}, "loop": {}, "riddle": {"message": "Great work"}}


@pytest.mark.parametrize("activity", OPTIONS)
def test_a_saved_puzzle_loads_whole_and_its_settings_remake_it(activity, tmp_path):
    puzzle = puzzlewright.make(activity, TABLES, code="maple", **OPTIONS[activity])
    (path,) = puzzle.save(tmp_path / "saved.json")
    assert puzzlewright.load(path).json() == puzzle.json()
    saved = json.loads(puzzle.json())
    assert list(saved) == ["format", "edition", "activity", "settings", "versions"]
    assert "auto" not in saved["settings"].values()
    again = puzzlewright.make(activity, TABLES, code="MAPLE", **saved["settings"])
    assert again.json() == puzzle.json()


@pytest.mark.parametrize("activity", OPTIONS)
def test_only_the_code_alters_the_puzzle(activity):
    def made(**options):
        return puzzlewright.make(activity, TABLES, **OPTIONS[activity], **options).versions[0].pupil

    assert made(code="a") == made(code=" A ", paper="letter", title="Other") != made(code="b")


def test_tuples_may_hold_numbers_and_a_notebook_gets_a_picture():
    puzzle = puzzlewright.make("loop", [(f"{n} + 1", n + 1) for n in range(4)])
    assert puzzle._repr_png_().startswith(b"\x89PNG")


def test_compare_and_wrong_answers():
    assert puzzlewright.compare("0.5", "1/2") == puzzlewright.compare("0,5", "1/2") == "same"
    assert puzzlewright.compare("0.5", "1/2", compare="exact") == "different"
    wrong = puzzlewright.wrong_answers("6 × 7", "42", wrong="rules")
    assert [it.text for it in wrong[:3]] == ["41", "43", "13"]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"grid": "round"}, '--grid cannot be "round". Choose square or hex.'),
        ({"colour": "red"}, 'no setting "colour"'),
        ({"pick": 0}, "from 1 to 1000"),
        ({"title": "x" * 81}, "at most 80"),
        ({"trust_answers": "yes"}, "True or False"),
        ({"code": " "}, "cannot be a code"),
    ],
)
def test_a_bad_setting_is_quoted_with_the_good_ones(options, words):
    assert words in str(refusal(puzzlewright.make, "maze", TABLES, **options)[0])


@pytest.mark.parametrize(("count", "kind"), [(3, "too-few"), (61, "too-many")])
def test_an_activity_says_how_many_questions_it_takes(count, kind):
    (problem,) = refusal(puzzlewright.make, "loop", facts(count))
    assert problem.kind == kind and "4 to 60" in problem.message


def wrong_everywhere(version, _):
    version.update(json.loads(json.dumps(version).replace('"56"', '"57"')))


@pytest.mark.parametrize(
    ("edit", "kind"),
    [
        (wrong_everywhere, "wrong-answer"),
        (lambda _, saved: saved.update(format=3), "not-saved"),
        (lambda _, saved: saved.update(activity="chess"), "bad-setting"),
        (lambda _, saved: saved.update(versions=[]), "broken-puzzle"),
        (lambda _, saved: saved["settings"].update(paper="auto"), "broken-puzzle"),
        (lambda version, _: version.pop("key"), "not-saved"),
        (lambda version, _: version.update(questions=[]), "too-few"),
        (lambda version, _: version["pupil"].update(cards=7), "not-saved"),
    ],
)
def test_an_edited_file_is_refused(edit, kind):
    assert refusal(reloaded, puzzlewright.make("loop", TABLES), edit)[0].kind == kind


@pytest.mark.parametrize(
    "data", [b"", b"[]", b"\xff\xfe", b'{"format": 1}', b"[" * 100_000], ids=len
)
def test_what_is_not_a_saved_puzzle_is_refused(data):
    assert refusal(load_puzzle, data, "x", {})[0].kind == "not-saved"


def test_a_refusal_can_cross_between_processes():
    with pytest.raises(puzzlewright.Refused) as caught:
        puzzlewright.make("loop", facts(3))
    assert pickle.loads(pickle.dumps(caught.value)).problems == caught.value.problems


@pytest.mark.parametrize(
    ("locale", "paper"),
    [
        ("en_US.UTF-8", "letter"),
        ("es-MX", "letter"),
        ("en_GB", "a4"),
        ("C.UTF-8", "a4"),
        ("", "a4"),
    ],
)
def test_paper_goes_by_region(locale, paper):
    assert usual_paper(locale) == paper


def test_rows_are_named_in_runs():
    assert name_rows([3]) == "Row 3"
    assert name_rows([9, 1, 2, 3, 4, 8]) == "Rows 1 to 4, 8 and 9"


def test_a_fork_of_chance_does_not_depend_on_what_was_drawn_before():
    used = Chance("MAPLE")
    assert sorted(used.shuffled(range(50))) == list(range(50))
    assert used.fork("a").below(10**9) == Chance("MAPLE").fork("a").below(10**9)
    assert {used.below(3) for _ in range(60)} == {0, 1, 2}


def test_the_docs_list_every_kind_of_problem():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "src").rglob("*.py"))
    kinds = set(re.findall(r'\b(?:error|warning|note)\(\s*"([a-z-]+)"', source))
    docs = "".join(path.read_text("utf-8") for path in (ROOT / "docs").rglob("*.md"))
    documented = set(re.findall(r"`([a-z-]+)`", docs))
    assert len(kinds) > 20
    assert kinds - documented == set()
