"""A problem is a plain record, which each front end words for its own user."""

import json
import pickle
from fractions import Fraction
from pathlib import Path

import msgspec
import pytest

import puzzlewright
from puzzlewright import Problem, Refused
from puzzlewright.core.problems import error
from puzzlewright.core.wording import COMMAND_LINE, Fix
from puzzlewright.web.wording import PageVoice

from helpers import facts, refusal

WRONG = [("6 × 7", "41"), *facts(6)]
GIVEN = Problem("note", "mine", (2,), "Use {braces} and --pick 3.", "Or not.")


def test_a_problem_is_built_from_five_fields_and_keeps_its_own_words():
    assert (GIVEN.fixes, str(GIVEN)) == ((), "Use {braces} and --pick 3. Or not.")
    assert GIVEN.worded(PageVoice("loop")) == GIVEN


@pytest.mark.parametrize(
    "problem",
    [
        GIVEN,
        GIVEN.within("pack.only-for", activities=iter(["loop"])),
        error("cannot-write", path=Path("a\udcff.pdf"), cause=Fraction(1, 2)),
        error("bad-setting.unknown", name="\ud800", known={"a": 1}.keys()),
    ],
    ids=lambda problem: problem.entry,
)
def test_a_problem_can_be_hashed_pickled_and_encoded(problem):
    five = Problem(problem.severity, problem.kind, problem.rows, problem.message, problem.hint)
    (again,) = pickle.loads(pickle.dumps(Refused(problem))).problems
    assert {problem, five, again, again.worded(COMMAND_LINE)} == {problem}
    assert json.loads(msgspec.json.encode(problem))["message"] == problem.message


def test_a_fix_is_an_option_that_mends_the_problem():
    (problem,) = refusal(puzzlewright.make, "flashcards", WRONG)
    assert problem.fixes == (Fix("trust_answers", True),)
    options = {fix.option: fix.value for fix in problem.fixes}
    assert puzzlewright.make("flashcards", WRONG, **options).proof


def test_the_report_gives_the_released_keys_and_the_fixes():
    report = json.loads(puzzlewright.check(WRONG).json())
    for problem in (report["problems"][0], report["activities"]["loop"]["problems"][0]):
        assert list(problem) == ["severity", "kind", "rows", "message", "hint", "fixes"]
        assert problem["fixes"] == [{"option": "trust_answers", "value": True}]


def test_a_problem_told_within_another_is_worded_anew_with_it():
    inner = error("too-few-versions", fixes=[Fix("versions", 2)], most=2)
    outer = inner.within("pack.only-for", activities=["loop", "hunt"])
    assert (outer.kind, outer.message) == (inner.kind, f"For loop and hunt: {inner.message}")
    assert outer.hint == "Use --versions 2, or a longer list."
    assert outer.worded(PageVoice("loop")).hint == "Use “Different versions: 2”, or a longer list."
