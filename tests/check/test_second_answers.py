"""Every other answer, and every decoy, is put to each row's task."""

import json
import random

import pytest

import puzzlewright
from puzzlewright.core.rows import QuestionList, Row

PADDING = [(f"clue {it}", f"word {it}") for it in "abcdefghijkl"]
CHAINS = ["loop", "tarsia", "dominoes", "hunt", "bingo"]
RIVALS = [
    [("2.5 m in cm", "250"), ("A quarter of 10 m", "250 cm")],
    [("Solve x^2 = 4", "2 or -2"), ("Solve y + 1 = 3 or y + 3 = 1", "±2")],
    [("2 ÷ 3", "0.67"), ("0.5 + 0.167", "0.667")],
    [("Another word for big", "large / huge"), ("Another word for vast", "huge")],
]


def refusal(activity, rows, **options):
    with pytest.raises(puzzlewright.Refused) as raised:
        puzzlewright.make(activity, rows, code="maple", **options)
    return {(it.kind, it.rows) for it in raised.value.problems if it.severity == "error"}


@pytest.mark.parametrize("rows", RIVALS)
@pytest.mark.parametrize("activity", [*CHAINS, "riddle"])
def test_an_answer_that_would_do_for_another_row_is_a_clash(activity, rows):
    options = {"message": "abcd!"} if activity == "riddle" else {}
    assert refusal(activity, rows + PADDING, **options) == {("second-answer", (1, 2))}


def test_a_further_right_answer_clashes_and_is_saved():
    rows = [Row(1, "big", "large", (), ("huge",)), Row(2, "vast", "huge")]
    rest = [Row(at, *row) for at, row in enumerate(PADDING[:4], 3)]
    assert refusal("loop", QuestionList((*rows, *rest))) == {("second-answer", (1, 2))}
    saved = json.loads(puzzlewright.make("loop", QuestionList((rows[0], *rest))).json())
    assert [it.get("also") for it in saved["versions"][0]["questions"][:2]] == [["huge"], None]


def test_a_typed_wrong_answer_that_is_right_is_not_printed():
    report = puzzlewright.check([("big", "large / huge", "huge", "tiny"), *PADDING[:4]])
    assert [it.text for it in report.questions[0].wrong] == ["tiny"]
    assert "wrong-answer-dropped" in [it.kind for it in report.problems]


@pytest.mark.parametrize("code", ["ash", "elm", "fir", "oak", "yew"])
def test_a_maze_keeps_a_second_answer_away_from_the_box_that_asks(code):
    rows = RIVALS[3] + PADDING[:5]
    maze = puzzlewright.make("maze", rows, code=code).versions[0].pupil
    boxes = {(y, x): box for y, line in enumerate(maze.boxes) for x, box in enumerate(line)}
    for (y, x), box in boxes.items():
        around = [boxes.get(it) for it in ((y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1))]
        right = [it for it in around if it and it.answer in ("huge", "large / huge")]
        assert box.question not in (rows[0][0], rows[1][0]) or len(right) <= 1


def test_a_maze_in_list_order_names_rivals_that_are_two_steps_apart():
    rows = [RIVALS[3][0], PADDING[0], RIVALS[3][1], *PADDING[1:4]]
    assert refusal("maze", rows, order="list") == {("second-answer", (1, 3))}


def test_a_spare_answer_that_is_right_is_no_decoy():
    rows = [RIVALS[3][0], *PADDING[:3], RIVALS[3][1]]
    riddle = puzzlewright.make("riddle", rows, message="abcd!").versions[0].pupil
    assert "huge" not in [entry.answer for entry in riddle.bank]
    pieces = puzzlewright.make("tarsia", [*rows[:4], rows[4]], shape="square").versions[0].pupil
    assert "huge" not in [edge.text for piece in pieces.pieces for edge in piece if edge]


@pytest.mark.parametrize("twins", [("Sie", "sie"), ("1/2", "0.5")])
def test_a_tarsia_names_questions_that_match_each_other(twins):
    rows = [(twins[0], "one thing"), (twins[1], "another"), *PADDING[:2]]
    assert refusal("tarsia", rows) == {("same-question", (1, 2))}
    assert puzzlewright.make("tarsia", rows, compare="exact").proof


def test_near_twins_are_refused_by_row_and_never_by_a_failed_proof():
    chance, outcomes = random.Random(11), set()
    texts = [text for rows in RIVALS for row in rows for text in row]
    texts += ["Sie", "sie", "1/2", "0.5", "50%", "4", "four", "2+2", "x = 4", "2", "17 ÷ 5", "3"]
    texts += ["3 r 2", "Name a factor of 12", "Expand 2(x+1)", "2x+2", "2(x+1)"]
    for _ in range(400):
        activity = chance.choice([*CHAINS, "maze", "riddle"])
        rows = [tuple(chance.sample(texts, 2)) for _ in range(chance.randint(2, 4))]
        rows += PADDING if activity == "bingo" else PADDING[:3]
        options = {"riddle": {"message": "abcd!"}, "bingo": {"cards": 1}}.get(activity, {})
        try:
            puzzlewright.make(activity, rows, code="maple", trust_answers=True, **options)
            outcomes.add("made")
        except puzzlewright.Refused as refused:
            outcomes |= {it.kind for it in refused.problems}
    assert {"made", "second-answer"} <= outcomes
    assert "broken-puzzle" not in outcomes
