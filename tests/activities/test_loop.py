import pytest

import puzzlewright

from helpers import facts, refusal, reloaded
from readback import pages_of, squashed

TABLES = puzzlewright.read("example:times-tables")
PADDING = [("a", "one"), ("b", "two"), ("c", "three")]


def loop(rows=TABLES, code="maple", **options):
    return puzzlewright.make("loop", rows, code=code, **options)


def test_ten_facts_give_ten_cards_and_two_blanks_on_two_sheets():
    puzzle = loop(order="list")
    pupil = puzzle.versions[0].pupil
    assert (len(pupil.cards), pupil.blank_cards) == (10, 2)
    assert [(card.have, card.ask) for card in pupil.cards if card.start] == [("63", "6 × 7")]
    sheets = pages_of(puzzle.pdf("pupil"))
    assert [len(sheet.boxes(100)) for sheet in sheets] == [6, 6]
    assert sheets[1].text.count("Notinplay") == 2


@pytest.mark.parametrize("option", [{"blank_cards": False}, {"no_blank_cards": True}])
def test_blank_cards_can_be_turned_off(option):
    assert loop(**option).versions[0].pupil.blank_cards == 0


def test_six_pairs_as_an_open_chain_give_seven_cards():
    version = loop(facts(6), shape="open").versions[0]
    cards = {card.number: card for card in version.pupil.cards}
    first, last = cards[version.key.order[0]], cards[version.key.order[-1]]
    assert len(cards) == 7
    assert (first.start, first.have, last.ask) == (True, None, None)


def test_corner_numbers_never_count_along_the_chain():
    orders = {loop(facts(4), code=str(code)).versions[0].key.order for code in range(80)}
    assert len(orders) > 10
    assert not orders & {(1, 2, 3, 4), (2, 3, 4, 1), (4, 3, 2, 1), (1, 4, 3, 2)}


@pytest.mark.parametrize(
    ("rows", "kind", "named"),
    [
        ([("half", "0.5"), ("two quarters", "1/2")], "same-answer", (1, 2)),
        ([("7 x 8", "54")], "wrong-answer", (1,)),
        ([("Who has 7 x 8?", "I have 54.")], "wrong-answer", (1,)),
        ([("x", "I have 42"), ("y", "42")], "same-answer", (1, 2)),
        ([("dog", "chien"), ("hound", "dog")], "question-is-answer", (1, 2)),
        ([("6 x 7", "42"), ("6 × 7", "forty-two")], "two-answers", (1, 2)),
    ],
)
def test_what_would_make_two_pupils_stand_is_refused(rows, kind, named):
    assert [(it.kind, it.rows) for it in refusal(loop, rows + PADDING)] == [(kind, named)]


def test_a_planted_mistake_may_not_be_another_cards_answer():
    assert loop([("7 x 8", "54"), *PADDING], trust_answers=True).problems[0].severity == "warning"
    errors = refusal(loop, [("7 x 8", "54"), ("50 + 6", "56"), *PADDING], trust_answers=True)
    assert [it.rows for it in errors] == [(1, 2)]


def test_the_cards_words_are_not_doubled_and_sentences_read_properly():
    rows = [
        ("Who has 6 × 7?", "I have 42."),
        ("What is the capital of Peru?", "Lima"),
        ("Solve 2x = 6", "3"),
        ("the largest planet?", "Jupiter"),
        ("a young cat", "kitten"),
    ]
    text = pages_of(loop(rows).pdf("pupil"))[0].text
    assert text.count("Ihave") == text.count("Whohas") == 5
    for printed in (
        "Who has 6 × 7? MAPLE",
        "42 Who has",
        "Who has the answer? What is the capital of Peru? MAPLE",
        "Who has the answer? Solve 2x = 6 MAPLE",
        "Who has the largest planet? MAPLE",
        "Who has a young cat? MAPLE",
    ):
        assert squashed(printed) in text


def card(version, place):
    return version["pupil"]["cards"][version["key"]["order"][place] - 1]


def swap(part, first, second):
    first[part], second[part] = second[part], first[part]


@pytest.mark.parametrize(
    ("shape", "damage", "flaw"),
    [
        ("closed", lambda v, _: card(v, 1).update(have="1000"), "no card replies"),
        ("closed", lambda v, _: card(v, 9).update(have=card(v, 1)["have"] + ".0"), "repl"),
        ("closed", lambda v, _: swap("have", card(v, 2), card(v, 6)), "play reaches only 6"),
        ("closed", lambda v, _: card(v, 3).update(ask="1 + 1"), "not in the list"),
        ("closed", lambda v, _: card(v, 9).update(ask=None), "does not end"),
        ("closed", lambda v, _: card(v, 3).update(start=True), "marked START"),
        ("closed", lambda v, _: card(v, 3).update(have=None), "may lack an answer"),
        ("closed", lambda v, _: v["pupil"]["cards"].pop(), "numbered 1 to 10"),
        ("closed", lambda v, _: v["pupil"].update(blank_cards=10**9), "blank cards"),
        ("closed", lambda v, _: v["key"]["order"].reverse(), "calling order"),
        ("closed", lambda _, saved: saved["settings"].update(order="list"), "list order"),
        ("closed", lambda _, saved: saved["settings"].update(shape="open"), "numbered 1 to 11"),
        ("open", lambda v, _: card(v, 10).update(ask=card(v, 0)["ask"]), "does not end"),
        ("open", lambda v, _: card(v, 0).update(have="7"), "may lack an answer"),
    ],
)
def test_the_proof_rejects_damage(shape, damage, flaw):
    (problem,) = refusal(reloaded, loop(shape=shape), damage)
    assert problem.kind == "broken-puzzle"
    assert flaw in problem.message
