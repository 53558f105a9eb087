from pathlib import Path

import pytest

from puzzlewright.check.decoys import wrong_answers
from puzzlewright.check.misspellings import SPELLING_RULES
from puzzlewright.core.locales import words_of


def made(question, answer, mode="rules", rule=None):
    wrongs = wrong_answers(question, answer, mode)
    return [wrong.text for wrong in wrongs if rule in (None, wrong.rule)]


def test_the_number_rules_come_in_order():
    assert made("6 × 7", "42") == ["41", "43", "13", "420", "4.2", "40", "44", "39", "45"]
    assert made("9 − 4", "5") == ["4", "6", "−5", "13", "50", "0.5", "3", "7", "2", "8"]


@pytest.mark.parametrize(
    ("question", "answer", "rule", "texts"),
    [
        ("?", "0.25", "off-by-one", ["0.24", "0.26"]),
        ("?", "3/4", "off-by-one", ["2/4", "4/4"]),
        ("?", "2 1/4", "off-by-one", ["2", "2 2/4"]),
        ("?", "x = 3", "off-by-one", ["x = 2", "x = 4"]),
        ("?", "12 cm^2", "off-by-one", ["11 cm^2", "13 cm^2"]),
        ("?", "£1.50", "off-by-one", ["£1.49", "£1.51"]),
        ("?", "1,000", "off-by-one", ["999", "1,001"]),
        ("?", "2,5", "off-by-one", ["2,4", "2,6"]),
        ("?", "0", "off-by-one", ["1"]),
        ("-3 + 3", "0", "off-by-one", ["-1", "1"]),
        ("?", "-£5", "negated", ["£5"]),
        ("9-4", "5", "negated", ["-5"]),
        ("5 - 5", "0", "negated", []),
        ("Sides of a well-known 5-sided shape", "5", "negated", []),
        ("9 - 4", "±5", "negated", []),
        ("6 + 7", "13", "wrong-operation", ["42"]),
        ("12 ÷ 3", "4", "wrong-operation", ["36"]),
        ("7^2", "49", "wrong-operation", ["14"]),
        ("2 + 2", "4", "wrong-operation", []),
        ("1 + 2 + 3", "6", "wrong-operation", []),
        ("1/2 + 1/4", "3/4", "wrong-operation", ["2/6"]),
        ("4/5 - 1/3", "7/15", "wrong-operation", ["3/2"]),
        ("?", "2.5 kg", "times-ten", ["25 kg"]),
        ("?", "2.5 kg", "divided-by-ten", ["0.25 kg"]),
        ("?", "£1.50", "times-ten", ["£15.00"]),
        ("?", "3/4", "times-ten", []),
    ],
)
def test_each_number_rule(question, answer, rule, texts):
    assert made(question, answer, rule=rule) == texts


@pytest.mark.parametrize(
    "answer", ["Paris", "3 r 2", "9:30", "(1, 2)", "H2O", "3rd", "5⁰", "`9/11`", "1/0", "٣", ""]
)
def test_number_rules_need_a_single_number(answer):
    assert made("?", answer) == []


def test_the_exact_value_is_no_slip_for_an_estimate():
    assert made("23 + 18", "40", rule="off-by-one") == ["39"]


@pytest.mark.parametrize(
    ("answer", "rule", "text"),
    [
        ("my friend", "transposed", "my freind"),
        ("until", "doubling", "untill"),
        ("LETTER", "doubling", "LETER"),
        ("Separate.", "another-vowel", "Seperate."),
        ("necessary", "same-sound", "nessesary"),
        ("station", "same-sound", "stasion"),
    ],
)
def test_each_spelling_rule(answer, rule, text):
    assert text in made("?", answer, "spelling", rule)


@pytest.mark.parametrize(
    ("answer", "never"),
    [
        ("friend", "firend"),
        ("table", "tbale"),
        ("cat", "cot"),
        ("travelled", "traveled"),
        ("sulphur", "sulfur"),
    ],
)
def test_a_misspelling_is_no_typing_slip_and_is_not_right_elsewhere(answer, never):
    assert never not in made("?", answer, "spelling")


def test_misspellings_follow_the_sheets_language():
    assert "baca" in [it.text for it in wrong_answers("?", "vaca", "spelling", "es")]
    assert "baca" not in made("?", "vaca", "spelling")


def test_misspellings_come_by_kind_and_only_when_asked_for():
    rules = [wrong.rule for wrong in wrong_answers("?", "friend", "spelling")]
    assert rules == sorted(rules, key=list(SPELLING_RULES).index)
    assert made("?", "friend", "spelling")[0] == "freind"
    assert made("?", "friend", "auto") == made("?", "friend", "rules") == []
    assert made("6 × 7", "42", "spelling") == made("6 × 7", "42", "rules")


@pytest.mark.parametrize(
    ("answer", "rude"),
    [
        ("shut", "shit"),
        ("shots", "shits"),
        ("Deck", "Dick"),
        ("carp", "crap"),
        ("can't cant", "can't cunt"),
        ("pass", "piss"),
        ("winking", "wanking"),
        ("Niger", "Nigger"),
        ("pata", "puta"),
    ],
)
def test_no_misspelling_is_rude(answer, rude):
    texts = made("?", answer, "spelling")
    assert texts
    assert rude not in texts


def test_written_letters_of_other_scripts_are_not_broken_up():
    assert made("?", "नमस्ते", "spelling") == made("?", "كتاب", "spelling") == []


@pytest.mark.parametrize(
    "rule",
    words_of("slips", "en"),
)
def test_every_rule_has_a_name_and_is_in_the_manual(rule):
    manual = (Path(__file__).parents[2] / "docs" / "wrong-answers.md").read_text(encoding="utf-8")
    assert f"| `{rule}` | {words_of('slips', 'en')[rule]} |" in manual
