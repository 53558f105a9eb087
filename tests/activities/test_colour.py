"""The mystery picture."""

from itertools import chain

import pytest

import puzzlewright
from puzzlewright.activities.colour.model import SIDES, ColourSettings
from puzzlewright.activities.colour.pictures import picture_of, pictures_for
from puzzlewright.cells.compare import identity
from puzzlewright.core.notation import Notation
from puzzlewright.core.options import options_of

from helpers import facts, long_rows, refusal, reloaded
from readback import assert_well_set, pages_of, squashed

PARITY = [(str(n), "odd" if n % 2 else "even") for n in range(10, 22)]


def make(rows, code="maple", **options):
    return puzzlewright.make("colour", rows, code=code, **options)


def legend_of(version):
    return {it.answer: it.colour for it in version.pupil.legend}


def test_the_pictures_are_those_on_offer():
    (option,) = (it for it in options_of(ColourSettings) if it.name == "picture")
    assert list(option.choices) == ["any", *pictures_for(3)] and len(pictures_for(2)) >= 12


@pytest.mark.parametrize("size", SIDES)
def test_every_picture_is_square_in_any_number_of_colours(size):
    for name in pictures_for(3):
        for most in range(2, 8):
            picture = picture_of(name, size, most)
            assert [len(row) for row in picture] == [SIDES[size]] * SIDES[size]
            assert 2 <= len(set(chain(*picture))) <= most, name


@pytest.mark.parametrize("rows", [PARITY, facts(4), facts(60)], ids=["two", "four", "sixty"])
def test_answering_every_square_gives_a_picture_and_asks_every_row(rows):
    versions = make(rows, versions=6).versions
    for version in versions:
        legend, answers, cells = legend_of(version), dict(rows), version.pupil.cells
        coloured = tuple(tuple(legend[answers[it]] for it in line) for line in cells)
        assert coloured == version.key.picture and set(chain(*cells)) == set(answers)
    assert len({it.key.picture for it in versions}) > 2


@pytest.mark.parametrize("name", ["times-tables", "fractions", "negative-numbers"])
def test_a_likely_slip_leads_to_another_colour(name):
    for version in make(f"example:{name}", versions=5).versions:
        legend, shown = legend_of(version), 0
        for row in version.questions:
            wrong = {identity(it.text, Notation()) for it in row.wrong}
            found = [legend[it] for it in legend if identity(it, Notation()) in wrong]
            assert legend[row.answer] not in found
            shown += bool(found)
        assert shown >= 0.8 * len(version.questions)


def test_answers_that_are_slips_for_each_other_differ_in_colour():
    rows = [(f"clue {n}", f"word {n}", f"word {n ^ 1}") for n in range(12)]
    for version in make(rows, versions=8).versions:
        legend = legend_of(version)
        assert all(legend[answer] != legend[slip] for _, answer, slip in rows)


def test_one_answer_spelt_two_ways_has_one_colour_even_in_an_older_file():
    puzzle = make([("1 ÷ 2", "0.5"), ("2 ÷ 4", "1/2"), ("1 + 1", "2"), ("4 ÷ 2", "2")])
    legend = legend_of(puzzle.versions[0])
    assert legend["0.5"] == legend["1/2"] != legend["2"]
    assert reloaded(puzzle, lambda _, saved: saved.update(edition=1)).versions == puzzle.versions


def test_rows_with_no_square_are_named():
    puzzle = make([(f"clue {n}", f"word {n % 5}") for n in range(60)], picture="cat")
    asked = set(chain(*puzzle.versions[0].pupil.cells))
    (note,) = puzzle.problems
    assert note.rows == tuple(n + 1 for n in range(60) if f"clue {n}" not in asked) != ()


def test_a_list_that_cannot_be_coloured_is_refused():
    assert [it.kind for it in refusal(make, PARITY[::2])] == ["one-answer"]
    rows = [*PARITY, ("Name a factor of 12", "3"), ("2 + 2", "4")]
    assert [(it.kind, it.rows) for it in refusal(make, rows)] == [("second-answer", (13, 14))]


def test_color_is_the_same_activity(run):
    assert puzzlewright.make("color", PARITY, code="maple").json() == make(PARITY).json()
    assert run("color", "example:times-tables", "-o", "a.json").exit_code == 0
    assert puzzlewright.load("a.json").activity == "colour"


def test_the_pupils_page_names_colours_but_not_the_picture():
    puzzle = make(facts(20), picture="penguin", language="fr")
    (page,) = pages_of(puzzle.pdf("pupil"))
    assert all(it in page.text for it in ("noir", "blanc", "orange", "bleu"))
    assert "".join(map(squashed, chain(*puzzle.versions[0].pupil.cells))) in page.text
    assert b"penguin" not in puzzle.pdf("pupil") and "penguin" not in page.text


@pytest.mark.parametrize("print_size", ["normal", "large"])
def test_long_questions_are_listed_by_the_numbers_in_their_squares(print_size):
    puzzle = make(long_rows(20), size="large", print_size=print_size, paper="letter")
    for page in pages_of(puzzle.pdf()):
        assert_well_set(page)
    text = "".join(page.text for page in pages_of(puzzle.pdf("pupil")))
    cells = list(chain(*puzzle.versions[0].pupil.cells))
    labels = {it: f"Q{number}" for number, it in enumerate(dict.fromkeys(cells), 1)}
    assert "".join(labels[it] for it in cells) in text
    assert all(squashed(label + it) in text for it, label in labels.items())
    assert all(squashed(it) in text for it in legend_of(puzzle.versions[0]))


def test_a_sum_that_takes_two_lines_is_parted_at_its_equals_sign():
    rows = [(f"__ + {n} = 20", str(20 - n)) for n in (3, 14, 16, 17)]
    (page,) = pages_of(make(rows).pdf("pupil"))
    signs = [it for it in page.chars if it.text == "="]
    assert len(signs) == 100 and min(it.size for it in signs) >= 10
    for sign in signs:
        before, after = (page.chars[page.chars.index(sign) + step] for step in (-1, 1))
        assert before.bottom < sign.top and after.top < sign.top < after.bottom


def test_the_instructions_have_a_worked_example():
    assert squashed("for 2 + 3, use the crayon next to 5") in pages_of(make(PARITY).pdf())[0].text


def test_algebra_that_a_square_would_break_up_is_listed():
    rows = [
        (f"Expand and simplify {n}(x + 2) − 3(x − {n})", f"{n - 3}x + {5 * n}")
        for n in (5, 6, 7, 8)
    ]
    assert "".join(page.text for page in pages_of(make(rows).pdf("pupil"))).count("Expand") == 4
