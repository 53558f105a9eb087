"""Paths, examples and tuples become lists, and what cannot is refused at once."""

from decimal import Decimal
from fractions import Fraction

import pytest

from puzzlewright.check.clashes import chain_clashes
from puzzlewright.check.faults import find_faults
from puzzlewright.core.limits import MOST_BYTES
from puzzlewright.core.notation import Notation
from puzzlewright.core.problems import Refused
from puzzlewright.core.rows import Row
from puzzlewright.read.examples import example_names
from puzzlewright.read.lists import from_tuples, parse, read, read_bytes

SUMS = ["fractions", "negative-numbers", "powers", "times-tables"]


def refusal(function, *arguments):
    with pytest.raises(Refused) as caught:
        function(*arguments)
    (problem,) = caught.value.problems
    assert problem.hint
    return problem


def test_a_file_is_named_after_its_stem(tmp_path):
    path = tmp_path / "week3.txt"
    path.write_text("6 × 7 | 42\n", encoding="utf-8")
    assert read(path) == read(str(path))
    assert (read(path).name, read(path).layout, len(read(path))) == ("week3", "bars", 1)
    assert read_bytes(b"a1 | b", "-").name == "list"


def test_a_path_that_holds_no_list(tmp_path):
    assert "no such file" in refusal(read, tmp_path / "gone.csv").message
    assert "folder" in refusal(read, tmp_path).message
    assert refusal(read, tmp_path / ("long" * 100)).kind == "unreadable-file"


@pytest.mark.parametrize(
    "data", [b"", b" \r\n\n", b"\xef\xbb\xbf", b",,\n,,", b"Question,Answer\n"]
)
def test_an_empty_list(data):
    assert refusal(read_bytes, data, "list.csv").kind == "empty-list"


@pytest.mark.parametrize("data", [b"%PDF-1.7\n", b"{\\rtf1 a = b}", bytes(range(256)), bytes(500)])
def test_a_file_that_is_not_text(data):
    assert refusal(read_bytes, data, "list.xlsx").kind == "not-text"


def test_the_limits(tmp_path):
    assert len(parse("Question,Answer\n" + "cat,chat\n\n" * 1000)) == 1000
    assert len(parse("cat,chat\n" + ",\n" * 100_000)) == 1
    for count in (1001, 1500, 100_000):
        assert refusal(parse, "cat,chat\n" * count).kind == "too-many-rows"
    assert (
        refusal(from_tuples, (("cat", number) for number in range(10**9))).kind == "too-many-rows"
    )
    path = tmp_path / "big.txt"
    path.write_bytes(b"a" * (MOST_BYTES + 1))
    assert refusal(read, path).kind == "too-big"
    assert refusal(parse, "é" * (MOST_BYTES // 2 + 1)).kind == "too-big"


def test_tuples_may_hold_numbers():
    found = from_tuples(
        [(" 6  × 7", 42, 36.0, ""), (), [0.1 + 0.2, Fraction(3, 10), Decimal("0.30"), 1e-7], ("q",)]
    )
    assert found.rows == (
        Row(1, "6 × 7", "42", ("36",)),
        Row(3, "0.3", "3/10", ("0.30", "0.0000001")),
        Row(4, "q", ""),
    )


@pytest.mark.parametrize(
    "rows",
    ["ab", 3, {"q": "a"}, {("q", "a")}, ["qa"], [("q", None)], [("q", True)], [("q", ["a"])]],
)
def test_other_values_are_refused(rows):
    assert refusal(from_tuples, rows).kind == "bad-rows"


def test_numbers_that_cannot_be_written_are_refused_by_row():
    for number in (float("nan"), float("inf"), 10**5000):
        assert refusal(from_tuples, [("q", 1), ("q", number)]).rows == (2,)


def test_an_unknown_example_lists_the_good_ones():
    assert example_names() == [*SUMS, "units", "words"]
    hint = refusal(read, "example:../lists/read").hint
    assert all(f"example:{name}" in hint for name in example_names())


@pytest.mark.parametrize("name", example_names())
def test_each_example_is_right_and_free_of_clashes(name):
    found = read(f"example:{name}")
    findings = find_faults(found.rows, Notation(), trust_answers=False)
    assert found.name == name
    assert 10 <= len(found) <= 16
    assert [*found.problems, *findings.problems, *chain_clashes(found.rows, Notation(), "x")] == []
    assert name not in SUMS or len(findings.marked) == len(found)


def test_the_times_tables_example():
    facts = [(6, 7), (7, 8), (6, 9), (8, 8), (7, 7), (8, 9), (6, 6), (9, 9), (6, 8), (7, 9)]
    assert read("example:times-tables").rows == tuple(
        Row(row, f"{left} × {right}", str(left * right))
        for row, (left, right) in enumerate(facts, 1)
    )


def test_the_units_example_converts_rightly():
    sizes = {"mm": 1, "cm": 10, "m": 1000, "km": 10**6, "g": 1, "kg": 1000, "ml": 1, "litres": 1000}
    for row in read("example:units").rows:
        amount, unit, _, wanted = row.question.split()
        answer, answer_unit = row.answer.split()
        assert (Fraction(answer) * sizes[wanted], answer_unit) == (
            Fraction(amount) * sizes[unit],
            wanted,
        )
