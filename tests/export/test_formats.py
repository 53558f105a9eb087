"""The table of formats."""

import sys
from types import SimpleNamespace

import pytest

import puzzlewright
from puzzlewright.export.formats import FORMATS, Format, formats_of

from helpers import facts, refusal, sample_puzzle


def test_a_new_format_is_one_module_and_one_line(monkeypatch, tmp_path):
    def write(document, extension):
        return [f"{it.activity} {document.pages}".encode() for it in document.sections]

    monkeypatch.setitem(sys.modules, "puzzlewright.export.note", SimpleNamespace(write=write))
    monkeypatch.setitem(FORMATS, "note", Format("note"))
    (path,) = sample_puzzle("loop").save(tmp_path / "a.NOTE", "key")
    assert path.read_text() == "loop key"
    assert "note" in formats_of("maze") and "note" not in formats_of("pack")


@pytest.mark.parametrize(("method", "name"), [("html", "puzzle.html"), ("text", "puzzle.txt")])
def test_a_format_that_an_activity_lacks_is_refused_with_those_it_has(method, name):
    (problem,) = refusal(getattr(puzzlewright.make("loop", facts(4)), method))
    assert problem.kind == "bad-format" and name in problem.message
    assert problem.hint == "End the name in .pdf, .svg, .png, .json or .docx."
