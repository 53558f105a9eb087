from itertools import pairwise
from string import ascii_uppercase

import pytest

import puzzlewright
from puzzlewright.activities.chain.make import shuffled_labels
from puzzlewright.activities.hunt.make import unfit
from puzzlewright.core.chance import Chance

from helpers import facts, long_rows, refusal, reloaded
from readback import assert_well_set, pages_of, squashed

FRACTIONS = [(f"{n}/97 + 1/97", f"{n + 1}/97") for n in range(10, 15)]
WIDE = [(f"{n}{'W' * 158}", f"{'W' * 78}{n}") for n in range(10, 14)]


def hunt(rows=None, code="maple", **options):
    return puzzlewright.make("hunt", rows or facts(10), code=code, **options)


def visited(version):
    posters = {it.letter: it for it in version.pupil.posters}
    return list(pairwise(posters[it] for it in version.key.order + version.key.order[:1]))


@pytest.mark.parametrize("count", [4, 5, 26])
def test_in_the_keys_order_each_question_leads_to_its_answer(count):
    version = hunt(facts(count)).versions[0]
    assert "".join(it.letter for it in version.pupil.posters) == ascii_uppercase[:count]
    assert {(it.question, after.answer) for it, after in visited(version)} == set(facts(count))


@pytest.mark.parametrize("order", ["ABCEGDF", "AEDCGBF", "BCEGDFA"])
def test_a_run_of_the_alphabet_is_unfit(order):
    assert unfit(order)


def test_a_rude_word_is_unfit_wherever_a_pupil_starts():
    order = "BUMAKDQ"
    assert all(unfit(order[start:] + order[:start]) for start in range(len(order)))
    assert not unfit("BMUAKDQ")


def test_no_code_gives_a_run_or_a_rude_word():
    for code in range(150):
        twice = "".join(hunt(facts(7), str(code)).versions[0].key.order) * 2
        assert "FAG" not in twice
        assert not any(twice[at : at + 3] in "ABCDEFG GFEDCBA" for at in range(7))


def test_shuffling_gives_up_with_a_remedy():
    (problem,) = refusal(shuffled_labels, "ABCD", Chance("maple"), lambda order: True)
    assert (problem.kind, problem.hint) == ("no-shuffle", "Try another code.")


@pytest.mark.parametrize(
    ("rows", "kind"),
    [
        (facts(3), "too-few"),
        (facts(27), "too-many"),
        ([("half", "0.5"), ("two quarters", "1/2"), *facts(3)], "same-answer"),
        ([("dog", "chien"), ("hound", "dog"), *facts(3)], "question-is-answer"),
    ],
)
def test_what_is_refused(rows, kind):
    assert [it.kind for it in refusal(hunt, rows)] == [kind]


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(
    ("rows", "least"),
    [(facts(26), 90), (FRACTIONS, 60), (long_rows(5), 24), (WIDE, 20)],
    ids=["short", "fractions", "long", "wide"],
)
def test_each_poster_has_a_page_and_large_type(rows, least, paper):
    puzzle = hunt(rows, paper=paper)
    pages = pages_of(puzzle.pdf())
    for page in pages:
        assert_well_set(page)
    for poster, page in zip(puzzle.versions[0].pupil.posters, pages, strict=False):
        printed = [page.text_in(it) for it in page.boxes(100)]
        wanted = poster.letter, f"Previous answer{poster.answer}", f"Next question{poster.question}"
        assert printed == [squashed(it).replace("/", "") for it in wanted]
        large = "".join(it.text for it in page.chars if it.size > least - 0.1)
        assert all(
            squashed(it).replace("/", "") in large for it in (poster.answer, poster.question)
        )


@pytest.mark.parametrize(("count", "lines"), [(4, [4]), (14, [14]), (15, [8, 7]), (26, [13, 13])])
def test_the_recording_sheet_has_a_line_for_each_poster(count, lines):
    words = "Work in pairs and take turns. " * 13
    puzzle = hunt(facts(count), paper="letter", title="W" * 80, instructions=words)
    pages = pages_of(puzzle.pdf("pupil"))
    assert [len(sheet.boxes(20)) for sheet in pages[count:]] == lines
    assert all(
        it.text.startswith("NameDate") and squashed(words) in it.text for it in pages[count:]
    )
    for page in (pages[0], pages[-1]):
        assert_well_set(page)


def test_the_key_gives_the_letters_and_each_step():
    puzzle = hunt()
    version, text = puzzle.versions[0], pages_of(puzzle.pdf("key"))[0].text
    assert "Putthe10postersup" in text and "→".join(version.key.order) + "→A" in text
    steps = (it.letter + it.question + to.answer + to.letter for it, to in visited(version))
    assert squashed("".join(steps)) in text


def test_a_class_sets_key_gives_each_versions_letters():
    puzzle = hunt(versions=3)
    text = pages_of(puzzle.pdf("key"))[0].text
    assert all(f"{it.code}·edition2{'→'.join(it.key.order)}" in text for it in puzzle.versions)


def poster(version, place):
    return version["pupil"]["posters"][ascii_uppercase.index(version["key"]["order"][place])]


def two_loops(version, _):
    first, second = poster(version, 2), poster(version, 6)
    first["answer"], second["answer"] = second["answer"], first["answer"]


@pytest.mark.parametrize(
    ("damage", "flaw"),
    [
        (lambda v, _: poster(v, 1).update(answer="1000"), "no poster replies"),
        (lambda v, _: poster(v, 9).update(answer=poster(v, 1)["answer"] + ".0"), "repl"),
        (two_loops, "reaches only 6 of the 10 posters"),
        (lambda v, _: poster(v, 3).update(question="1 + 1"), "not in the list"),
        (lambda v, _: poster(v, 9).update(question=poster(v, 3)["question"]), "does not end"),
        (lambda v, _: poster(v, 3).update(letter="A"), "lettered in turn"),
        (lambda v, _: v["pupil"]["posters"].clear(), "one poster for each"),
        (lambda v, _: v["key"]["order"].reverse(), "letter order"),
    ],
)
def test_the_proof_rejects_damage(damage, flaw):
    (problem,) = refusal(reloaded, hunt(), damage)
    assert problem.kind == "broken-puzzle"
    assert flaw in problem.message
