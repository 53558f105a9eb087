from collections import Counter

import pytest

import puzzlewright

from helpers import facts, long_rows, refusal, reloaded, sentence
from readback import assert_well_set, pages_of, squashed

STYLES = ("bank", "write", "match", "choice")
CLOCKS = [(f"{hour}:30", f"[clock {hour}:30]") for hour in range(1, 5)]
REPEATS = [("3 × 4", "12"), ("2 × 6", "12"), ("5 × 5", "25"), ("3 × 7", "21")]


def worksheet(rows, style, code="maple", **options):
    return puzzlewright.make("worksheet", rows, style=style, code=code, **options)


def pupil(*arguments, **options):
    return worksheet(*arguments, **options).versions[0].pupil


def test_a_bank_has_each_answer_once_and_some_to_spare():
    bank = pupil(facts(12), "bank").bank
    assert len(set(bank)) == len(bank) == 16 and set(bank) > {it for _, it in facts(12)}


def test_a_long_match_is_joined_within_even_groups():
    answers, sheet = dict(facts(23)), pupil(facts(23), "match")
    assert sorted(Counter(it.options for it in sheet.questions).values()) == [7, 8, 8]
    assert all(answers[it.question] in it.options for it in sheet.questions)


def test_repeated_answers_suit_only_writing_and_choosing():
    for style in ("bank", "match"):
        assert [it.rows for it in refusal(worksheet, REPEATS, style)] == [(1, 2)]
    for style in ("write", "choice"):
        assert len(pupil(REPEATS, style).questions) == 4


def test_no_way_of_guessing_beats_chance_by_much():
    answers, won = dict(facts(40)), Counter()
    sheets = worksheet(facts(40), "choice", versions=4).versions
    for item in (it for sheet in sheets for it in sheet.pupil.questions):
        right, values = int(answers[item.question]), [int(it) for it in item.options]
        won["place", values.index(right)] += 1
        won["rank", sorted(values).index(right)] += 1
        won["central"] += right == min(values, key=lambda it: abs(4 * it - sum(values)))
    assert len(won) == 9 and all(0.15 < count / 160 < 0.35 for count in won.values())


def test_typed_choices_are_kept_and_none_is_borrowed_beside_them():
    rows = [("Whales are fish", "False", "True"), ("Bats fly", "True", "False"), ("Hue", "red")]
    first, second, _ = pupil(rows, "choice", order="list").questions
    assert sorted(first.options) == sorted(second.options) == ["False", "True"]


def test_another_rows_answer_is_not_borrowed_where_it_is_right():
    rows = [("big", "large / huge"), ("vast", "huge"), ("tiny", "small"), ("wet", "damp")]
    assert "huge" not in pupil(rows, "choice", order="list").questions[0].options


def test_a_question_with_nothing_to_choose_from_is_refused():
    (problem,) = refusal(worksheet, [("Capital of Peru", "Lima")], "choice")
    assert (problem.kind, problem.rows) == ("no-choices", (1,))


def test_a_second_right_choice_in_another_form_breaks_the_proof():
    def edit(version, saved):
        place = version["key"]["answers"][0]["place"]
        version["pupil"]["questions"][0]["options"][place - 1] = "0.75"

    (problem,) = refusal(reloaded, worksheet([("1/2 + 1/4", "3/4")], "choice"), edit)
    assert "2 options answer" in problem.message


def test_the_key_names_the_slip_behind_a_choice():
    (page,) = pages_of(worksheet("example:times-tables", "choice").pdf("key"))
    assert "aneighbouringtablefact" in page.text


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize(
    ("rows", "size"),
    [(facts(40), "normal"), (long_rows(4), "large"), (CLOCKS, "large")],
    ids=["many", "long", "drawn"],
)
def test_every_page_is_well_set(rows, size, style):
    for page in pages_of(worksheet(rows, style, print_size=size).pdf()):
        assert_well_set(page)


def test_a_topics_choices_are_named_slips_and_not_the_teachers_own():
    (version,) = worksheet("topic:linear-equations", "choice").versions
    rules = {rule for it in version.key.answers for rule in it.slips}
    assert "wrong-inverse" in rules and "typed" not in rules


def test_a_match_keeps_each_question_on_the_page_with_its_answer():
    rows = [(sentence(n, 150 if n % 5 == 2 else 20), f"word{n}x") for n in range(10)]
    options = {"style": "match", "order": "list", "print_size": "large"}
    pages = pages_of(puzzlewright.make("worksheet", rows, code="maple", **options).pdf("pupil"))
    assert len(pages) == 2
    for page, group in zip(pages, (rows[:5], rows[5:]), strict=True):
        assert_well_set(page)
        assert all(squashed(text) in page.text for row in group for text in row)
    assert "anotherpage" not in pages[0].text


def test_a_match_that_no_page_can_hold_asks_for_letters():
    rows = [(f"[point {n},-5]", f"({n}, -5)") for n in range(1, 6)]
    puzzle = puzzlewright.make("worksheet", rows, code="maple", style="match", print_size="large")
    assert squashed("on another page, write its letter") in pages_of(puzzle.pdf("pupil"))[0].text


def test_one_long_answer_does_not_make_the_bank_tall():
    answers = ["a square-based pyramid on its side", *(f"§{n}" for n in range(11))]
    rows = [(f"clue {chr(97 + at)}", it) for at, it in enumerate(answers)]
    page = pages_of(puzzlewright.make("worksheet", rows, code="maple", wrong="typed").pdf("pupil"))[
        0
    ]
    assert len({round(it.top) for it in page.chars if it.text == "§"}) <= 4
