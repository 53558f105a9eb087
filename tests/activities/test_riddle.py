from collections import Counter
from fractions import Fraction

import pytest

import puzzlewright

from helpers import facts, refusal, reloaded

TABLES = puzzlewright.read("example:times-tables")
WORDS = puzzlewright.read("example:words")


def riddle(rows=TABLES, message="Great work", code="maple", **options):
    return puzzlewright.make("riddle", rows, message=message, code=code, **options)


def decoded(version):
    """As a pupil would do it."""
    answers = {row.question: row.answer for row in version.questions}
    bank = {entry.answer: entry.letter for entry in version.pupil.bank}
    letters = {it.number: bank[answers[it.question]] for it in version.pupil.questions}
    return [[letters.get(it) or it.given for it in word] for word in version.pupil.blanks]


def test_great_work_on_ten_facts():
    puzzle = riddle()
    version = puzzle.versions[0]
    assert decoded(version) == [list("GREAT"), list("WORK")]
    assert len(version.pupil.bank) == 18
    assert puzzle.settings.blanks == "each"
    assert [(it.kind, it.rows) for it in puzzle.problems] == [("unused-rows", (10,))]


def test_a_short_list_shares_blanks_and_punctuation_is_given():
    puzzle = riddle(message="Bananas, 4 Anna!")
    assert puzzle.settings.blanks == "shared"
    assert len(puzzle.versions[0].pupil.questions) == 5
    assert decoded(puzzle.versions[0]) == [list("BANANAS,"), ["4"], list("ANNA!")]


@pytest.mark.parametrize(
    ("message", "letters"),
    [
        ("Straße frei", [list("STRAẞE"), list("FREI")]),
        ("Їжак молодець", [list("ЇЖАК"), list("МОЛОДЕЦЬ")]),
        ("cafe\u0301 q\u0303", [list("CAFÉ"), ["Q\u0303"]]),
    ],
)
def test_a_blank_takes_one_whole_letter(message, letters):
    assert decoded(riddle(facts(20), message).versions[0]) == letters


def test_decoys_take_other_letters_of_the_message_just_as_often():
    for code in range(20):
        version = riddle(code=str(code)).versions[0]
        bank = {entry.answer: entry.letter for entry in version.pupil.bank}
        assert Counter(bank.values()) == Counter("GREATWORK" * 2)
        typed = riddle([(*row, f"not {row[1]}") for row in facts(9)], code=str(code)).versions[0]
        bank = {entry.answer: entry.letter for entry in typed.pupil.bank}
        assert all(bank[row.answer] != bank[f"not {row.answer}"] for row in typed.questions)


@pytest.mark.parametrize("wrong", ["rules", "spelling"])
def test_a_named_source_gives_each_question_its_first_free_wrong_answer(wrong):
    version = riddle(wrong=wrong).versions[0]
    expected = {row.answer for row in version.questions[:9]}
    for row in version.questions[:9]:
        expected.add(next(it.text for it in row.wrong if it.text not in expected))
    assert {entry.answer for entry in version.pupil.bank} == expected


def test_a_made_decoy_is_in_lowest_terms_like_its_answer_but_a_typed_one_comes_first():
    rest = [("1/7 + 1/7", "2/7"), ("1/11 + 8/11", "9/11"), ("1/13 + 1/13", "2/13")]

    def bank(first):
        version = riddle([first, *rest], "A b c d").versions[0]
        return {entry.answer for entry in version.pupil.bank}

    made = bank(("1/2 + 1/6", "2/3"))
    assert len(made) == 8
    assert made == {str(Fraction(text)) for text in made}
    assert "2/8" in bank(("1/2 + 1/6", "2/3", "2/8"))


def test_words_take_spare_rows_as_decoys_and_say_once_when_those_run_out():
    puzzle = riddle(WORDS)
    bank = {entry.answer for entry in puzzle.versions[0].pupil.bank}
    assert bank == {row.answer for row in WORDS.rows}
    assert [it.kind for it in puzzle.problems].count("no-decoy") == 1


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"message": "Hi"}, "5 to 80"),
        ({"message": "ab" * 41}, "5 to 80"),
        ({"message": "?!?!?!"}, "two different letters"),
        ({"message": ""}, "No hidden message"),
        ({"message": "Great work, team", "blanks": "each"}, "needs 13 questions"),
        ({"message": "The quick brown fox"}, "needs 15 questions"),
    ],
)
def test_a_message_that_cannot_work_is_refused(options, words):
    (problem,) = refusal(riddle, **options)
    assert words in str(problem)


def test_only_rows_that_are_used_need_different_answers():
    rows = [*facts(9), ("twice two", "4")]
    assert riddle(rows).versions[0].key.message == "GREAT WORK"
    assert [it.rows for it in refusal(riddle, rows, "Great works")] == [(3, 10)]


def entry(version, answer):
    return next(it for it in version["pupil"]["bank"] if it["answer"] == answer)


@pytest.mark.parametrize(
    ("damage", "flaw"),
    [
        (lambda v, _: v["pupil"]["bank"].remove(entry(v, "42")), "lacks the answer"),
        (lambda v, _: v["pupil"]["bank"].append({"answer": "42.0", "letter": "G"}), "twice"),
        (lambda v, _: v["pupil"]["bank"].append({"answer": "1", "letter": "Z"}), "not in the mes"),
        (lambda v, _: entry(v, "42").update(letter="Z"), "the answers spell"),
        (lambda v, _: v["pupil"]["blanks"][0].reverse(), "the answers spell"),
        (lambda v, _: v["pupil"]["blanks"][0].append(99), "same numbers"),
        (lambda v, _: v["pupil"]["blanks"].clear(), "same numbers"),
        (lambda v, _: v["pupil"]["questions"][0].update(question="6 × 6"), "first of the list"),
        (lambda v, _: v["pupil"].update(prompt="Why?"), "riddle is not"),
        (lambda v, _: v["key"].update(message="GOOD WORK"), "the answers spell"),
        (lambda v, _: v["key"]["letters"].reverse(), "key's letters"),
        (lambda _, saved: saved["settings"].update(message="Other"), "message is not"),
        (lambda _, saved: saved["settings"].update(blanks="shared"), "--blanks shared"),
    ],
)
def test_the_proof_rejects_damage(damage, flaw):
    (problem,) = refusal(reloaded, riddle(), damage)
    assert problem.kind == "broken-puzzle"
    assert flaw in problem.message
