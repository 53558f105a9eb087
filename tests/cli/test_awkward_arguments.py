"""Arguments and texts that a system, or the typesetter, might mangle."""

import click
import pytest
import typst

import puzzlewright
from puzzlewright import cli
from puzzlewright.core.files import file_stem
from puzzlewright.export.typst import typeset

from helpers import facts


def test_click_is_told_not_to_expand_arguments_on_windows(monkeypatch):
    told = {}
    monkeypatch.setattr(click.Group, "main", lambda _, *given, **how: told.update(how))
    cli.main(["check", "list.txt", "--separator", "~"])
    assert told["windows_expand_args"] is False


def test_a_tilde_is_the_home_folder_in_paths_alone(run, monkeypatch, tmp_path):
    home = tmp_path / "home"
    home.mkdir()
    monkeypatch.setenv("HOME", str(home))
    monkeypatch.setenv("USERPROFILE", str(home))
    (home / "list.txt").write_text("cat~chat\ndog~chien\n")
    run("flashcards", "~/list.txt", "--separator", "~", "-o", "~/cards.json")
    assert puzzlewright.load(home / "cards.json").versions[0].questions[1].answer == "chien"


def test_a_byte_order_mark_in_a_title_prints_as_nothing():
    assert puzzlewright.make("loop", facts(4), title="\ufeffSums\ufeff").pdf().startswith(b"%PDF")


def test_no_typst_error_reaches_a_user_raw(monkeypatch):
    monkeypatch.setattr(typeset, "_compiler", lambda *_: typst.Compiler(b"#panic()"))
    with pytest.raises(puzzlewright.Refused) as raised:
        puzzlewright.make("loop", facts(4)).pdf()
    assert raised.value.problems[0].kind == "cannot-typeset"


@pytest.mark.parametrize("name", ["हिन्दी", "สวัสดี", "cafe\u0301"])
def test_a_file_name_keeps_its_combining_marks(name):
    assert file_stem(f"{name} / 2", "maze") == f"{name}-2-maze"


def test_a_class_set_past_the_limit_is_refused_before_it_is_made():
    rows = [(f"clue {it}", f"word {it}") for it in range(100)]
    with pytest.raises(puzzlewright.Refused) as raised:
        puzzlewright.make("flashcards", rows, versions=60)
    problem = raised.value.problems[0]
    assert (problem.kind, problem.fixes[0].value) == ("too-many-pages", 50)


def test_check_finds_the_one_card_among_many_that_does_not_fit():
    rows = [(f"clue {it}", f"word {it}") for it in range(150)]
    rows[70] = ("tall", "\n".join("abcdefghij" * 6))
    problems = puzzlewright.check(rows).activities["flashcards"].problems
    assert [(it.kind, it.rows) for it in problems] == [("does-not-fit", (71,))]
