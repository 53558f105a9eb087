"""What must hold of every diagram, tried on the examples that its words give."""

import pytest

import puzzlewright
from puzzlewright.cells.cell import cell_of
from puzzlewright.cells.diagrams.finding import examples_of, names
from puzzlewright.core.locales import languages, own_words
from puzzlewright.core.notation import Notation
from puzzlewright.export.html.markup import html_of

EXAMPLES = [example for name in names() for example in examples_of(name)]


@pytest.mark.parametrize("typed", EXAMPLES)
def test_an_example_is_drawn_and_described_in_every_language(typed):
    for language in languages():
        (drawing,) = cell_of(typed, Notation(language=language)).pieces
        assert drawing.seen and "{" not in drawing.seen
        assert 0 < drawing.width <= 26 and 0 < drawing.height <= 16
    assert html_of(typed, Notation()).startswith('<svg class="diagram" role="img"')


def test_every_example_prints_on_a_card_with_its_description():
    rows = [(typed, f"answer {at}") for at, typed in enumerate(EXAMPLES)]
    pdf = puzzlewright.make("flashcards", rows, trust_answers=True).pdf("pupil")
    assert pdf.count(b"/Figure") == len(rows)


@pytest.mark.parametrize("name", names())
@pytest.mark.parametrize("values", ["", "wobble", "1e99 -3 1/0", "9" * 60, "0 0 at 0 x"])
def test_bad_values_are_an_error_that_shows_an_example(name, values):
    with pytest.raises(puzzlewright.Refused) as raised:
        puzzlewright.make("flashcards", [("Which?", f"[{name} {values}]")])
    (problem,) = (it for it in raised.value.problems if it.severity == "error")
    assert (problem.kind, problem.rows) == ("bad-diagram", (1,))
    assert examples_of(name)[0] in problem.hint


@pytest.mark.parametrize("name", names())
def test_a_translation_has_every_sentence(name):
    english = own_words(f"diagrams/{name}", "en")["seen"]
    for language in ("es", "fr", "de", "pt"):
        assert own_words(f"diagrams/{name}", language)["seen"].keys() == english.keys()


@pytest.mark.parametrize("typed", ["[space]", "`[clock 3:45]`", "[3, 4]", "a[i]"])
def test_other_brackets_stay_text(typed):
    assert not cell_of(typed, Notation()).diagrams
