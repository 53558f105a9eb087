"""`--rows` takes what it names, and `--pick` finds rows that can be used together."""

from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puzzlewright.check.picking import most_usable, pick, take_rows
from puzzlewright.core.chance import Chance
from puzzlewright.core.problems import Problem, Refused
from puzzlewright.core.rows import Row


def rows_of(numbers):
    return [Row(number, f"q{number}", f"a{number}") for number in numbers]


def clash(*rows):
    return Problem("error", "same-answer", rows, "", "")


def picks(total, count, problems):
    """Every choice that 60 codes give."""
    rows = rows_of(range(1, total + 1))
    return {
        tuple(row.row for row in pick(rows, count, problems, Chance(code))[0]) for code in range(60)
    }


@pytest.mark.parametrize(
    ("spec", "expected"),
    [
        ("1-3,14", [2, 3, 14]),
        (" 14 , 3 – 5, 3,", [3, 5, 14]),
        ("5-99999999999999999999", [5, 14]),
    ],
)
def test_rows_go_by_the_numbers_that_the_teacher_sees(spec, expected):
    assert [row.row for row in take_rows(rows_of([2, 3, 5, 14]), spec)] == expected


@pytest.mark.parametrize("spec", ["", "x", "0", "5-3", "-3", "2,,3", "2 3", "²", "4", "2,20-30"])
def test_a_bad_or_empty_selection_is_refused(spec):
    with pytest.raises(Refused, match="--rows"):
        take_rows(rows_of([2, 3, 5, 14]), spec)


def test_the_code_decides_and_list_order_is_kept():
    assert picks(4, 2, []) == set(combinations(range(1, 5), 2))
    rows = rows_of(range(1, 30))
    assert pick(rows, 9, [], Chance("maple")) == pick(rows, 9, [], Chance("maple"))


def test_errors_bar_a_row_or_all_but_one_of_a_group():
    problems = [Problem("error", "too-long", (1,), "", ""), clash(2, 3, 4)]
    assert picks(5, 2, problems) == {(2, 5), (3, 5), (4, 5)}


def test_doubtful_rows_are_used_only_when_needed():
    problems = [
        Problem("warning", "wide-row", (1,), "", ""),
        Problem("note", "same-answer", (2, 3), "", ""),
    ]
    assert picks(4, 2, problems) == {(2, 4), (3, 4)}
    assert all(4 in choice for choice in picks(4, 3, problems))
    assert picks(4, 4, problems) == {(1, 2, 3, 4)}


def test_an_unlucky_shuffle_loses_no_rows():
    chain = [clash(row, row + 1) for row in range(1, 21)]
    assert picks(21, 11, chain) == {tuple(range(1, 22, 2))}
    assert picks(4, 3, [clash(1, 2), clash(1, 3), clash(1, 4)]) == {(2, 3, 4)}


def test_notes_name_every_row_left_out_once_with_its_reason():
    problems = [Problem("error", "too-long", (1,), "", ""), clash(1, 2, 3)]
    rows = rows_of(range(1, 7))
    kept, notes = pick(rows, 4, problems, Chance("maple"))
    (rival,) = {2, 3} - {row.row for row in kept}
    assert [it.message for it in notes] == [
        "Row 1 was left out: too long.",
        f"Row {rival} was left out: the same answer as another row.",
    ]
    kept, (spare,) = pick(rows, 4, [], Chance("maple"))
    assert sorted([*spare.rows, *(row.row for row in kept)]) == [1, 2, 3, 4, 5, 6]


def test_too_few_says_how_many_there_are():
    with pytest.raises(Refused, match=r"only 3 of the 5 .* --pick 3"):
        pick(rows_of(range(1, 6)), 4, [clash(1, 2, 3)], Chance("maple"))
    with pytest.raises(Refused, match="the list has 5"):
        pick(rows_of(range(1, 6)), 6, [], Chance("maple"))


@settings(derandomize=True, database=None, deadline=None, max_examples=200)
@given(st.lists(st.sets(st.integers(1, 8), min_size=1, max_size=3), max_size=9), st.integers(0, 99))
def test_as_many_rows_are_found_as_by_trying_every_choice(groups, code):
    def allowed(choice):
        return all(len(group & set(choice)) < min(len(group), 2) for group in groups)

    most = max(size for size in range(9) if any(map(allowed, combinations(range(1, 9), size))))
    rows, problems = rows_of(range(1, 9)), [clash(*sorted(group)) for group in groups]
    kept, _ = pick(rows, most, problems, Chance(code))
    assert len(kept) == most
    assert allowed(row.row for row in kept)
    with pytest.raises(Refused):
        pick(rows, most + 1, problems, Chance(code))


def test_most_usable_is_what_every_code_can_pick():
    problems = [clash(1, 2), clash(2, 3), clash(3, 4), Problem("error", "too-long", (5,), "", "")]
    assert most_usable(rows_of(range(1, 7)), problems) == 3
    assert {len(choice) for choice in picks(6, 3, problems)} == {3}
    with pytest.raises(Refused):
        picks(6, 4, problems)
