from functools import partial
from pathlib import Path

import pytest

import puzzlewright
from puzzlewright.activities.registry import NAMES, list_activities
from puzzlewright.core.locales import words_of

from helpers import CAPITALS, facts, refusal, reloaded, sample_puzzle
from readback import assert_well_set, pages_of, squashed

CLASH = [("half", "0.5"), ("two quarters", "1/2"), *facts(12)]


def test_30_mazes_all_differ_and_each_is_remade_by_its_own_code():
    puzzle = puzzlewright.make("maze", facts(20), code="maple", versions=30)
    assert len({version.pupil for version in puzzle.versions}) == 30
    assert puzzle.code == "MAPLE"
    for version in puzzle.versions:
        assert puzzlewright.make("maze", facts(20), code=version.code).versions == (version,)
    pages = pages_of(puzzle.pdf())
    assert len(pages) <= 32
    keys = "".join(page.text for page in pages[30:])
    for version, page in zip(puzzle.versions, pages, strict=False):
        assert version.code in page.text and "Teacher" not in page.text
        answers = (version.pupil.boxes[row][column].answer for row, column in version.key.path[1:])
        assert f"{version.code}·edition2{'→'.join(answers)}" in keys


@pytest.mark.parametrize("count", [2, 5, 30])
def test_a_class_set_opens_with_the_puzzle_that_its_code_makes_alone(count):
    make = partial(puzzlewright.make, "maze", CAPITALS, grid="hex")
    alone, puzzle = make(code="36RKRT"), make(code="36RKRT", versions=count)
    assert puzzle.versions[0] == alone.versions[0] and puzzle.settings.size == alone.settings.size
    assert len({it.code for it in puzzle.versions}) == count
    held = {fix.option: fix.value for it in puzzle.problems for fix in it.fixes}
    for version in puzzle.versions:
        assert (version,) in (make(code=version.code, **it).versions for it in ({}, held))


@pytest.mark.parametrize("activity", NAMES)
def test_every_activity_makes_a_class_set(activity):
    puzzle = sample_puzzle(activity, versions=3)
    assert reloaded(puzzle, lambda *_: None).versions == puzzle.versions
    assert all(sample_puzzle(activity, it.code).versions == (it,) for it in puzzle.versions)
    for side in ("pupil", "key"):
        pages = pages_of(puzzle.pdf(side))
        for page in pages:
            assert_well_set(page)
        text = "".join(page.text for page in pages)
        marked = zip("ABC", puzzle.versions, strict=True)
        assert all(f"Set{mark}·Code{version.code}" in text for mark, version in marked)


def test_every_card_carries_its_sets_mark():
    puzzle = puzzlewright.make("loop", facts(6), versions=2)
    for mark, version, page in zip(
        "AB", puzzle.versions, pages_of(puzzle.pdf("pupil")), strict=True
    ):
        assert [page.text_in(it)[-7:] for it in page.boxes(100)] == [mark + version.code] * 6


@pytest.mark.parametrize(("source", "options"), [(facts(50), {"pick": 8}), ("topic:division", {})])
def test_with_pick_or_a_topic_each_version_has_its_own_questions(source, options):
    versions = puzzlewright.make("loop", source, code="maple", versions=4, **options).versions
    assert len({version.questions for version in versions}) == 4
    last = versions[-1]
    assert puzzlewright.make("loop", source, code=last.code, **options).versions == (last,)


def test_a_list_that_cannot_give_so_many_versions_says_so():
    options = {"order": "list", "versions": 30}
    (problem,) = refusal(puzzlewright.make, "loop", facts(4), code="maple", **options)
    assert problem.kind == "too-few-versions" and "Only 16" in problem.message


def test_damage_to_any_version_is_found():
    def damage(_, saved):
        saved["versions"][2]["key"]["order"].reverse()

    assert refusal(reloaded, sample_puzzle("loop", versions=3), damage)[0].kind == "broken-puzzle"


def test_the_command_reports_progress_and_numbers_the_pages_to_play(run):
    result = run("maze", "example:units", "--versions", "2", "-o", "a.html")
    assert "Making 2 versions" in result.stderr
    assert Path("a-1.html").read_bytes() != Path("a-2.html").read_bytes()


def title(name):
    return squashed(words_of(f"activities/{name}", "en")["title"])


def test_a_pack_holds_every_activity_on_the_pages_that_it_lists():
    pack = puzzlewright.pack("example:fractions", message="Great work", code="maple")
    suited = [it.name for it in list_activities() if it.name not in pack.left_out]
    assert [it.activity for it in pack.puzzles] == suited
    assert set(pack.left_out) <= {"crossword", "wordsearch", "sort"}
    cover, *pages = pages_of(pack.pdf("pupil"))
    assert_well_set(cover)
    first = 2
    for puzzle in pack.puzzles:
        own = [page.text.rpartition("CodeMAPLE")[0] for page in pages_of(puzzle.pdf("pupil"))]
        assert f"{title(puzzle.activity)}{first}" in cover.text
        for number, text in enumerate(own, first):
            foot = f"{title(puzzle.activity)}·Page{number}of{len(pages) + 1}·Puzzlewright"
            assert pages[number - 2].text == f"{text}CodeMAPLE·edition2{foot}"
        first += len(own)
    assert first - 2 == len(pages)


def test_a_pack_says_what_was_left_out_but_quotes_no_answer_to_pupils():
    pack = puzzlewright.pack(CLASH)
    assert {"loop", "riddle"} <= set(pack.left_out) and "maze" not in pack.left_out
    cover = pages_of(pack.pdf())[0].text
    assert f"{title('loop')}Rows1and2havethesameanswer" in cover and "Nohiddenmessage" in cover
    assert "0.5" not in pages_of(pack.pdf("pupil"))[0].text


def test_the_pack_command(run):
    assert run("pack", "example:words", "--message", "Well done", "-o", "a.pdf").exit_code == 0
    assert title("riddle") in pages_of(Path("a.pdf").read_bytes())[0].text
    result = run("pack", "-", "-o", "b.pdf", stdin="7 x 8 = 54\n")
    assert result.exit_code == 1 and "right answer is 56" in result.stderr
    assert run("pack", "example:words", "-o", "a.json").exit_code == 2


def test_a_pack_names_the_activity_that_a_note_is_about():
    pack = puzzlewright.pack("example:times-tables", message="Hello", code="maple")
    (spare,) = (it.message for it in pack.problems if "the message needs" in it.message)
    assert spare.startswith("For riddle: Rows ")


def test_a_pack_gives_a_shared_reason_once():
    pack = puzzlewright.pack([("osmosis", "water moves " * 18)] + [(it, it * 3) for it in "abcde"])
    (reason,) = (it.message for it in pack.problems if "limit is 200" in it.message)
    assert reason.startswith("No maze, ") and pack.proof == pack.puzzles[0].proof
