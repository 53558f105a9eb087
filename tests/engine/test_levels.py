"""Graded sets and serials: versions that differ in level."""

from pathlib import Path

import pytest
from msgspec.structs import asdict

import puzzlewright

from readback import pages_of

LEVELS = ["easy", "medium", "hard"]
TALE = "\n\n".join(f"On day {day} we sailed on." for day in range(1, 7))


def graded(activity, **options):
    topic = puzzlewright.read("topic:fractions", level="Easy, medium,hard")
    return puzzlewright.make(activity, topic, code="oak", **options)


@pytest.mark.parametrize("activity", ["maze", "loop", "worksheet"])
def test_each_level_has_the_version_that_its_code_and_the_settings_make(activity):
    puzzle = graded(activity)
    versions, options = puzzle.versions, asdict(puzzle.settings) | {"versions": 1}
    assert [it.level for it in versions] == LEVELS
    for it in versions:
        topic = puzzlewright.read("topic:fractions", level=it.level)
        alone = puzzlewright.make(activity, topic, code=it.code, **options)
        assert alone.versions[0].pupil == it.pupil


def test_only_the_key_names_the_levels_and_they_are_saved(tmp_path):
    (path,) = graded("worksheet").save(tmp_path / "set.json")
    puzzle = puzzlewright.load(path)
    pupils, keys = ("".join(it.text for it in pages_of(puzzle.pdf(at))) for at in ("pupil", "key"))
    for letter, level in zip("ABC", LEVELS, strict=True):
        assert f"Set{letter}" in pupils and level not in pupils
        assert f"Set{letter}·{level}" in keys


def test_levels_take_turns_in_a_larger_set():
    assert [it.level for it in graded("loop", versions=5).versions] == [*LEVELS, *LEVELS[:2]]


def test_a_pack_takes_one_level():
    with pytest.raises(puzzlewright.Refused, match="graded set"):
        puzzlewright.pack(puzzlewright.read("topic:fractions", level="easy,hard"))


def test_a_serial_rises_through_its_levels(run):
    arguments = ["--serial", "--level", "one-step,Brackets", "-o", "a.json", "-o", "a.pdf"]
    run("cryptogram", "-", *arguments, stdin=TALE)
    versions = puzzlewright.load("a.json").versions
    assert "\n\n".join(it.key.message for it in versions) == TALE.lower()
    assert [it.level for it in versions] == ["one-step"] * 3 + ["brackets"] * 3
    assert ["(" in it.pupil.equations[0].equation for it in versions] == [False] * 3 + [True] * 3
    *parts, key = pages_of(Path("a.pdf").read_bytes())
    assert [f"Part{at}" in it.text for at, it in enumerate(parts, 1)] == [True] * 6
    assert "onday6wesailedon." in key.text


def test_a_serial_may_be_longer_than_a_story_and_mixed_rises():
    serial = puzzlewright.make("cryptogram", ("ab " * 20 + "\n") * 60, serial=True, level="mixed")
    levels = [it.level for it in serial.versions]
    assert (len(levels), levels[0], levels[-1]) == (60, "one-step", "both-sides")


@pytest.mark.parametrize(
    ("story", "options", "said"),
    [
        ("a\n\n" * 61, {}, "61 paragraphs"),
        ("a\n\n" + "b" * 2001, {}, "Paragraph 2 has 2,001"),
        (TALE, {"versions": 2}, "several versions"),
        ("a", {"level": "one-step,brackets"}, "too few for 2 levels"),
        (TALE, {"level": "one-step,nonsense"}, "nonsense"),
    ],
    ids=range(5),
)
def test_a_serial_that_cannot_be_made_says_why(story, options, said):
    with pytest.raises(puzzlewright.Refused, match=said):
        puzzlewright.make("cryptogram", story, serial=True, **options)
