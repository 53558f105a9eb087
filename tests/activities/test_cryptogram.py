import re
from functools import cache
from pathlib import Path
from typing import get_args

import pytest
import sympy

import puzzlewright
from puzzlewright.cells.cell import cell_of
from puzzlewright.core.notation import Notation
from puzzlewright.maths.polynomials import linear_solution
from puzzlewright.read.stories import read_story
from puzzlewright.topics.equations import Level

from helpers import refusal, reloaded
from readback import assert_well_set, pages_of, squashed

STORY = read_story("example:story").text


def solve(equation, unknown):
    return linear_solution(cell_of(equation, Notation()).node, unknown)


def cryptogram(story=STORY, code="maple", **options):
    return puzzlewright.make("cryptogram", story, code=code, **options)


def decoded(version):
    symbols = {str(number): symbol for symbol, number in version.key.values.items()}
    gap = "" if " " in version.key.values else " "
    return "\n".join(
        gap.join("".join(symbols.get(it) or it.given for it in word) for word in line)
        for line in version.pupil.lines
    )


@cache
def sympy_solution(equation):
    """From the printed text, with the unknown renamed x."""
    text = equation.replace("−", "-").replace("×", "*").replace("÷", "/")
    text = re.sub(r"(?<=\d)(?=[x(])", "*", text)
    left, right = re.sub(r"[\d.]+", r"R('\g<0>')", text).split("=")
    x = sympy.Symbol("x")
    slope, constant = sympy.Poly(
        eval(f"({left}) - ({right})", {"R": sympy.Rational, "x": x}), x
    ).all_coeffs()
    return -constant / slope


@pytest.mark.parametrize("level", get_args(Level))
def test_sympy_agrees_with_every_equation_over_500_codes(level):
    for code in range(500):
        numbers = ("frequency", "shuffled")[code % 2]
        version = cryptogram("Look, an ox!", str(code), level=level, numbers=numbers).versions[0]
        for clue in version.pupil.equations:
            text = clue.equation.replace(clue.unknown, "x")
            assert sympy_solution(text) == version.key.values[clue.symbol], clue
            assert not re.search(r"[+−] −|(?<![\d.])1[a-z(]|\d[lo]|[+−] 0(?!\.)", clue.equation)
            if level in ("arithmetic", "one-step", "positive"):
                assert not re.search(r"−\S", clue.equation)


def test_the_default_is_two_steps_with_the_commonest_character_highest():
    version = cryptogram().versions[0]
    values = version.key.values
    assert decoded(version) == version.key.message == STORY.lower()
    assert sorted(values.values()) == list(range(1, len(values) + 1))
    assert (values[" "], values["e"]) == (len(values), len(values) - 1)
    assert "".join(values)[:25] == "abcdefghijklmnopqrstuvwxy"
    for clue in version.pupil.equations:
        assert re.fullmatch(r"−?([2-8]( × )?)?[a-z] [+−] [1-8] = −?\d+", clue.equation)
        assert clue.unknown == (clue.symbol if clue.symbol.isalpha() else "x")


def test_shuffled_numbers_do_not_follow_frequency():
    spaces = {
        cryptogram(code=str(n), numbers="shuffled").versions[0].key.values[" "] for n in range(30)
    }
    assert min(spaces) < 12 and max(spaces) > 38


def test_mixed_gives_the_commonest_characters_the_hardest_forms():
    clues = {it.symbol: it.equation for it in cryptogram(level="mixed").versions[0].pupil.equations}
    assert clues[" "].count("x") == 2
    assert re.fullmatch(r"x \+ \d = \d+|\dx = \d+", clues["'"])


def test_characters_can_be_given_away():
    letters = cryptogram(coded="letters").versions[0]
    few = cryptogram(equations=3).versions[0]
    assert all(map(str.isalnum, letters.key.values))
    assert len(few.key.values) == 3 and {" ", "e"} < set(few.key.values)
    assert decoded(letters) == decoded(few) == STORY.lower()
    assert cryptogram("abc", equations=9).problems[0].kind == "fewer-equations"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_story_as_a_word_processor_saves_it(run, encoding):
    typed = "“It’s  Zoë's\t42nd café,” she said.\r\n\r\n\r\nThe END.\r\n"
    Path("story.txt").write_bytes(typed.encode(encoding))
    assert run("cryptogram", "story.txt", "-o", "a.json", "-o", "a.pdf").exit_code == 0
    version = puzzlewright.load("a.json").versions[0]
    assert decoded(version) == "“it’s zoë’s 42nd café,” she said.\n\nthe end."
    text = pages_of(Path("a.pdf").read_bytes())[0].text
    assert all(label in text for label in ("[space]", "[comma]", "[apostrophe]", "[é]", "[4]"))


@pytest.mark.parametrize(
    ("story", "options", "words"),
    [
        (" \n\t", {}, "empty"),
        ("a" * 2001, {}, "2,001 characters"),
        ("?!", {"coded": "letters"}, "no letters"),
        ("bell\a", {}, "invisible character"),
        ([("a", "b")], {}, "takes a story"),
    ],
    ids=range(5),
)
def test_a_story_that_cannot_work_is_refused(story, options, words):
    assert words in refusal(cryptogram, story, **options)[0].message


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("level", ["two-step", "fractions", "both-sides"])
@pytest.mark.parametrize("story", [STORY, STORY.replace(", ", ",\n")], ids=["prose", "verse"])
def test_350_characters_fit_on_two_sides(story, level, paper):
    assert len(story) >= 349
    pages = pages_of(cryptogram(story, level=level, paper=paper).pdf("pupil"))
    assert len(pages) == 2
    for page in pages:
        assert_well_set(page)


def test_the_longest_story_prints_every_number_and_equation():
    puzzle = cryptogram((STORY * 6)[:1940] + "x" * 60, level="decimals")
    pages, pupil = pages_of(puzzle.pdf()), puzzle.versions[0].pupil
    for page in pages:
        assert_well_set(page)
    text = re.sub(r"CodeMAPLE.*?Puzzlewright", "", "".join(page.text for page in pages))
    assert "".join(it for line in pupil.lines for word in line for it in word) in text
    assert all(text.count(squashed(clue.equation)) >= 2 for clue in pupil.equations)


def test_plain_text_has_the_equations_and_keeps_the_key_apart(run):
    run("cryptogram", "example:story", "--code", "maple", "-o", "a.txt")
    pupil, key = Path("a.txt").read_text("utf-8").split("\f")
    assert all(clue.equation in pupil for clue in cryptogram().versions[0].pupil.equations)
    assert "MAPLE" in pupil and "dragon" not in pupil and "dragon" in key
    assert max(map(len, pupil.splitlines())) <= 78
    assert run("loop", "example:words", "-o", "b.txt").exit_code == 2


@pytest.mark.parametrize(
    "equation", ["x = x", "x + 1 = x", "x^2 = 4", "x × x = 4", "y = 2", "4/x = 2", "x < 2"]
)
def test_only_a_linear_equation_with_one_solution_is_solved(equation):
    assert solve(equation, "x") is None


def clue(version, index=0):
    return version["pupil"]["equations"][index]


@pytest.mark.parametrize(
    ("damage", "flaw"),
    [
        (lambda v, _: clue(v).update(equation="a = a"), "exactly one solution"),
        (lambda v, _: clue(v).update(equation="2a = 7"), "no whole solution"),
        (lambda v, _: clue(v).update(equation="a = 1"), "same solution"),
        (lambda v, _: clue(v).update(equation="a = 99"), "key's numbers"),
        (lambda v, _: clue(v).update(equation="b = 26", unknown="b"), "wrong unknown"),
        (lambda v, _: v["pupil"]["equations"].append(clue(v)), "two equations"),
        (lambda v, _: v["pupil"]["equations"].clear(), "no equations"),
        (lambda v, _: v["pupil"]["lines"][0][0].append("99"), "not the same numbers"),
        (lambda v, _: v["pupil"]["lines"][0][0].reverse(), "do not spell"),
        (lambda v, _: v["pupil"]["lines"][0][0].__setitem__(0, {"given": "t"}), "given away"),
        (lambda v, _: v["key"].update(message="other"), "do not spell"),
        (lambda _, saved: saved["settings"].update(coded="letters"), "more than the letters"),
        (lambda _, saved: saved["settings"].update(equations=5), "too many equations"),
    ],
)
def test_the_proof_rejects_damage(damage, flaw):
    (problem,) = refusal(reloaded, cryptogram(), damage)
    assert problem.kind == "broken-puzzle"
    assert flaw in problem.message
