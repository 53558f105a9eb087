"""A short soak, and that the soak notices each kind of fault."""

import time
from collections import Counter
from importlib import import_module
from pathlib import Path

import pytest

import puzzlewright
from puzzlewright.activities.contract import require
from puzzlewright.activities.registry import NAMES
from puzzlewright.core.problems import Problem, Refused


@pytest.fixture
def soak(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[1] / "benchmarks")
    module = import_module("soak")
    monkeypatch.setattr(module, "CASES_A_LIST", 1)
    module._material.cache_clear()
    return module


def test_a_short_soak_of_every_activity_finds_no_fault(soak, tmp_path, capsys):
    tallies = soak.soak(300, "quick", tmp_path)
    assert capsys.readouterr().out == ""
    assert all(tallies["ordinary", name].proved for name in NAMES)
    awkward = [tally for (family, _), tally in tallies.items() if family == "awkward"]
    assert any(tally.proved for tally in awkward)
    assert any(tally.refusals for tally in awkward)
    assert any(tally.printed for tally in tallies.values())


def test_every_activity_has_half_an_even_share_of_the_turns(soak):
    turns = Counter(activity.name for activity in soak.ROTA)
    assert all(2 * len(NAMES) * turns[name] >= turns.total() for name in NAMES)


def test_a_planted_fault_that_passes_in_silence_is_a_fault(soak, monkeypatch, tmp_path):
    sound = puzzlewright.make("loop", "example:fractions")
    cases = (soak.case_of("quick", number) for number in range(100))
    case = next(it for it in cases if it.family == "planted")
    assert soak._run(case, soak.Tally(), tmp_path) is None
    monkeypatch.setattr(puzzlewright, "make", lambda *given, **options: sound)
    assert "unremarked" in soak._run(case, soak.Tally(), tmp_path)


def refuse(hint):
    raise Refused(Problem("error", "too-few", (), "There are too few.", hint))


@pytest.mark.parametrize(
    ("misbehave", "told"),
    [
        (lambda: 1 / 0, "ZeroDivisionError"),
        (lambda: require(False, "chain.wrong-end"), "failed its proof"),
        (lambda: refuse(""), "unclear refusal"),
        (lambda: refuse("Add more."), "ordinary maze: 'too-few"),
    ],
)
def test_a_fault_fails_the_run_and_says_how_to_repeat_it(
    soak, monkeypatch, capsys, misbehave, told
):
    monkeypatch.setattr(puzzlewright, "make", lambda *given, **options: misbehave())
    assert soak.main(["1", "quick"]) == 1
    line = capsys.readouterr().out.splitlines()[0]
    assert line.startswith("python benchmarks/soak.py 1 quick --case 0")
    assert told in line


def test_a_hang_is_a_fault(soak, monkeypatch, capsys):
    monkeypatch.setattr(soak, "PATIENCE", 1)
    monkeypatch.setattr(puzzlewright, "make", lambda *given, **options: time.sleep(5))
    assert soak.main(["1", "quick"]) == 1
    assert "TimeoutError" in capsys.readouterr().out or soak.sys.platform == "win32"
