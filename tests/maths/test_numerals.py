import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puzzlewright.maths.numerals import (
    Style,
    find_decimal_mark,
    read_numeral,
    restyled,
    write_numeral,
)


@pytest.mark.parametrize(
    ("texts", "found"),
    [
        (["0,3 + 0,7", "1"], ("comma", None)),
        (["1,500", "2,5 kg"], ("comma", None)),
        (["1.234.567"], ("comma", None)),
        (["0,125"], ("comma", None)),
        (["1,500", "2.5"], ("point", None)),
        (["1,500", "1,000,000"], ("point", None)),
        (["12", "1,500 m", "2,500"], ("point", "1,500 m")),
        (["0.5", "0.25", "1,5"], ("point", None)),
        (["(3,4)", "1,2,3", "1/2,3/4", "`1,5`", "3, 4", "3.4.2020"], ("point", None)),
        ([], ("point", None)),
    ],
)
def test_a_list_shows_its_decimal_mark(texts, found):
    assert find_decimal_mark(texts) == found


@pytest.mark.parametrize(
    "text", ["", ".", "1,5", "1,0000", "007", "1/0", "2 3/2", "1e3", "1_0", "٣"]
)
def test_what_is_not_a_number(text):
    assert read_numeral(text, "point") is None


@settings(derandomize=True, database=None, deadline=None)
@given(
    st.fractions(0, 10**7, max_denominator=200),
    st.sampled_from(
        [Style(), Style(group=" "), Style(places=2, padded=True), Style("mixed", bottom=8)]
    ),
    st.sampled_from(["point", "comma"]),
)
def test_what_is_written_reads_back_exactly(value, style, mark):
    assert read_numeral(write_numeral(restyled(value, style), mark), mark).value == value
