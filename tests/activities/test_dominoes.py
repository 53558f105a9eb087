from itertools import pairwise

import pytest

import puzzlewright

from helpers import facts, long_rows, refusal, reloaded
from readback import assert_well_set, pages_of, squashed

FRACTIONS = [(f"{n}/97 + 1/97", f"{n + 1}/97") for n in range(10, 22)]
WIDE = [(f"{n}{'W' * 158}", f"{'W' * 78}{n}") for n in range(10, 14)]


def dominoes(rows=None, code="maple", **options):
    return puzzlewright.make("dominoes", rows or facts(10), code=code, **options)


def frames(sheet):
    return sorted(sheet.boxes(60), key=lambda it: (round(it.bounds[1]), it.bounds[0]))


def cut_lines(sheet):
    return {it for it in sheet.outlines if len(it.points) == 2 and it.width + it.height > 300}


@pytest.mark.parametrize("count", [4, 5, 60])
@pytest.mark.parametrize("shape", ["closed", "open"])
def test_in_the_keys_order_each_question_meets_its_answer(shape, count):
    version = dominoes(facts(count), shape=shape).versions[0]
    laid = [version.pupil.tiles[number - 1] for number in version.key.order]
    assert len(laid) == count + (shape == "open")
    joins = [(left.question, right.answer) for left, right in pairwise([*laid, laid[0]])]
    assert set(joins) == {*facts(count), *[(None, None)] * (shape == "open")}


@pytest.mark.parametrize("shape", ["closed", "open"])
def test_no_three_print_in_the_order_that_they_join(shape):
    for code in range(40):
        order = dominoes(facts(6), str(code), shape=shape).versions[0].key.order
        told = "".join(map(str, order))
        assert not any(told[at : at + 3] in "1234567 7654321" for at in range(len(told) - 2))


@pytest.mark.parametrize(
    ("rows", "kind"),
    [
        (facts(3), "too-few"),
        (facts(61), "too-many"),
        ([("half", "0.5"), ("two quarters", "1/2"), *facts(3)], "same-answer"),
        ([("dog", "chien"), ("hound", "dog"), *facts(3)], "question-is-answer"),
    ],
)
def test_what_is_refused(rows, kind):
    assert [it.kind for it in refusal(dominoes, rows)] == [kind]


def test_answers_may_sound_alike_since_none_is_read_aloud():
    rows = [("a fruit", "pear"), ("two", "pair"), *facts(3)]
    assert "sound-alike" not in [it.kind for it in dominoes(rows).problems]


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(
    ("rows", "per_sheet"),
    [(facts(12), 10), (facts(60), 24), (FRACTIONS, 10), (long_rows(7), 3), (WIDE, 3)],
    ids=["short", "many", "fractions", "long", "wide"],
)
def test_each_half_holds_its_text_and_cut_lines_agree(rows, per_sheet, paper):
    puzzle = dominoes(rows, shape="open", paper=paper)
    for page in pages_of(puzzle.pdf()):
        assert_well_set(page)
    sheets = pages_of(puzzle.pdf("pupil"))
    assert len(frames(sheets[0])) == per_sheet
    assert cut_lines(sheets[0]) and all(cut_lines(it) == cut_lines(sheets[0]) for it in sheets)
    placed = [(sheet, frame) for sheet in sheets for frame in frames(sheet)]
    for tile, (sheet, frame) in zip(puzzle.versions[0].pupil.tiles, placed, strict=True):
        left = (f"Answer{tile.answer}" if tile.answer else "START") + f"No.{tile.number}"
        right = (f"Question{tile.question}" if tile.question else "END") + "MAPLE"
        assert sheet.text_in(frame) == squashed(left + right).replace("/", "")
        assert 2 <= frame.width / frame.height < 2.1
        middle = frame.bounds[0] + frame.width / 2
        before = [it.text for it in sheet.chars if frame.holds(it.centre) and it.right < middle]
        assert "".join(before) == squashed(left).replace("/", "")


def test_the_longest_title_and_instructions_stay_clear_of_the_tiles():
    words = "Work in pairs and take turns. " * 13
    sheets = pages_of(dominoes(facts(12), title="W" * 80, instructions=words).pdf("pupil"))
    assert cut_lines(sheets[0]) == cut_lines(sheets[1])
    for sheet in sheets:
        assert_well_set(sheet)
        top = min(it.bounds[1] for it in cut_lines(sheet))
        above = "".join(it.text for it in sheet.chars if it.bottom < top)
        assert above == "W" * 80 + squashed(words)


def test_every_domino_carries_its_sets_mark():
    puzzle = dominoes(versions=2)
    sheets = pages_of(puzzle.pdf("pupil"))
    for mark, version, sheet in zip("AB", puzzle.versions, sheets, strict=True):
        assert all(sheet.text_in(it).endswith(mark + version.code) for it in frames(sheet))


def test_the_key_gives_each_join():
    puzzle = dominoes()
    version, text = puzzle.versions[0], pages_of(puzzle.pdf("key"))[0].text
    laid = [version.pupil.tiles[number - 1] for number in version.key.order]
    joins = pairwise([*laid, laid[0]])
    rows = (f"{it.number}{it.question}{after.answer}{after.number}" for it, after in joins)
    assert squashed("".join(rows)) in text


def tile(version, place):
    return version["pupil"]["tiles"][version["key"]["order"][place] - 1]


def two_loops(version, _):
    first, second = tile(version, 2), tile(version, 6)
    first["answer"], second["answer"] = second["answer"], first["answer"]


@pytest.mark.parametrize(
    ("shape", "damage", "flaw"),
    [
        ("closed", lambda v, _: tile(v, 1).update(answer="1000"), "no tile replies"),
        ("closed", lambda v, _: tile(v, 9).update(answer=tile(v, 1)["answer"] + ".0"), "repl"),
        ("closed", two_loops, "reaches only 6 of the 10 tiles"),
        ("closed", lambda v, _: tile(v, 3).update(question="1 + 1"), "not in the list"),
        ("closed", lambda v, _: tile(v, 9).update(question=None), "does not end"),
        ("closed", lambda v, _: tile(v, 0).update(answer=None), "may lack an answer"),
        ("closed", lambda v, _: tile(v, 3).update(number=1), "numbered 1 to 10"),
        ("closed", lambda v, _: v["pupil"]["tiles"].clear(), "numbered 1 to 10"),
        ("closed", lambda v, _: v["key"]["order"].reverse(), "key's order"),
        ("closed", lambda _, saved: saved["settings"].update(shape="open"), "numbered 1 to 11"),
        ("open", lambda v, _: tile(v, 0).update(answer="7"), "one tile to start from"),
        ("open", lambda v, _: tile(v, 4).update(answer=None), "one tile to start from"),
        ("open", lambda v, _: tile(v, 10).update(question=tile(v, 0)["question"]), "does not end"),
    ],
)
def test_the_proof_rejects_damage(shape, damage, flaw):
    (problem,) = refusal(reloaded, dominoes(shape=shape), damage)
    assert problem.kind == "broken-puzzle"
    assert flaw in problem.message
