"""CSV and TSV files give the same list however they were saved."""

import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puzzlewright.core.problems import Refused
from puzzlewright.core.rows import Row
from puzzlewright.read.lists import parse, read_bytes

PAIRS = [
    ("Café, in English", "coffee"),
    ("Solve x + 1 = 3", "x = 2"),
    ('Say "two"; then stop', "2"),
    ("|-3| × 2", "6"),
    ("Half past nine", "9:30"),
    ("500 + 500", "1,000"),
]
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=200)


def saved(rows, **dialect):
    file = io.StringIO()
    csv.writer(file, **dialect).writerows(rows)
    return file.getvalue()


def read_csv(text, **options):
    return read_bytes(text.encode(), "list.csv", **options)


def cells(found):
    return [(row.question, row.answer, *row.wrong) for row in found.rows]


def kinds(found):
    return [(it.severity, it.kind, it.rows) for it in found.problems]


@pytest.mark.parametrize("delimiter", [",", ";", "\t", "|"])
@pytest.mark.parametrize("quoting", [csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
@pytest.mark.parametrize("header", [[], [("QUESTION", " answer ")], [("Frage", "Antwort")]])
@pytest.mark.parametrize("name", ["list.csv", "list.txt"])
def test_every_dialect(delimiter, quoting, header, name):
    found = read_bytes(saved(header + PAIRS, delimiter=delimiter, quoting=quoting).encode(), name)
    assert cells(found) == PAIRS
    assert found.rows[0].row == 1 + len(header)
    assert found.problems == ()


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\r\r\n"])
def test_every_encoding_and_line_ending(encoding, ending):
    found = read_bytes(saved(PAIRS, lineterminator=ending).encode(encoding), "week 3.CSV")
    assert found.rows == tuple(Row(row, *pair) for row, pair in enumerate(PAIRS, 1))
    assert found.name == "week 3"
    assert kinds(found) == ([("note", "encoding", ())] if encoding == "cp1252" else [])


def test_one_bad_byte_spoils_only_its_row():
    found = read_bytes("café,1\nthé,2\n".encode() + b"th\xe9,3", "list.csv")
    assert [row.question for row in found.rows] == ["café", "thé", "th\ufffd"]
    assert kinds(found) == [("error", "bad-character", (3,))]


@pytest.mark.parametrize("delimiter", [",", ";", "\t", "|"])
def test_a_quoted_line_break_stays_in_its_spreadsheet_row(delimiter):
    rows = [("Roses are red,\nviolets are", "blue"), ("Two\n\nlines", "one,\ntwo"), ("a1", "b")]
    found = read_csv(saved(rows, delimiter=delimiter))
    assert found.rows == (
        Row(1, "Roses are red,\nviolets are", "blue"),
        Row(2, "Two\nlines", "one,\ntwo"),
        Row(3, "a1", "b"),
    )
    assert found.problems == ()


@pytest.mark.parametrize("separator", [",", ", ", ";", "\t", "|"])
@pytest.mark.parametrize(
    "rows",
    [
        [('"To be or not', "Hamlet"), ("Inches in a foot", '12"')],
        [("Who wrote", '"Hamlet'), ("cat", "chat"), ("Inches in a foot", '12"')],
        [('"To be or not', "Hamlet"), ("cat", "chat"), ('12"', "a foot")],
        [('"To be or not', "Hamlet"), ("cat", "chat")],
        [('12" in feet', "1"), ('24" in feet', "2")],
        [('"Big" in French', "grand"), ("cat", "chat")],
    ],
)
def test_an_unmatched_quote_swallows_nothing(separator, rows):
    assert cells(read_csv("\n".join(map(separator.join, rows)))) == rows


def test_empty_cells_and_rows_are_passed_over():
    found = read_csv("2+2,4,,, \n ,\n\n3+3,6,\n")
    assert found.rows == (Row(1, "2+2", "4"), Row(4, "3+3", "6"))
    assert found.problems == ()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("x + 1 = 3,x = 2\nx + 2 = 5,x = 3", [("x + 1 = 3", "x = 2"), ("x + 2 = 5", "x = 3")]),
        ("3 + ? = 10,7\n4 + ? = 10,6", [("3 + ? = 10", "7"), ("4 + ? = 10", "6")]),
        ("|-3|,3\na | b,or", [("|-3|", "3"), ("a | b", "or")]),
        ("1,000 + 1 = 1,001\n2,000 + 2 = 2,002", [("1,000 + 1", "1,001"), ("2,000 + 2", "2,002")]),
        ("0,3 + 0,7;1\n0,5 + 1;1,5", [("0,3 + 0,7", "1"), ("0,5 + 1", "1,5")]),
        (
            "Simplify 4:6,2:3\nHalf past nine,9:30",
            [("Simplify 4:6", "2:3"), ("Half past nine", "9:30")],
        ),
        ('Capital, "Paris, France"\nPet, cat', [("Capital", "Paris, France"), ("Pet", "cat")]),
        ("sep=;\na,b;c\nd,e;f", [("a,b", "c"), ("d,e", "f")]),
    ],
)
def test_signs_inside_cells_do_not_change_the_separator(text, expected):
    assert cells(read_csv(text)) == expected


def test_where_pasted_text_reads_two_ways_the_reading_is_named():
    found = parse("x + 1 = 3,x = 2\nx + 2 = 5,x = 3")
    assert cells(found)[0] == ("x + 1 = 3", "x = 2")
    assert "--separator equals" in found.problems[0].hint
    assert cells(parse("big, large = grand\nsmall, little = petit"))[0] == ("big, large", "grand")


def test_under_a_header_only_columns_headed_so_are_wrong_answers():
    found = read_csv("#,Hint,Correct Answer,Question,Wrong answer 1,distractor_2\n1,h,42,6×7,36,48")
    assert found.rows == (Row(2, "6×7", "42", ("36", "48")),)
    assert found.layout == "commas, under a header in row 1"
    assert kinds(found) == [("note", "ignored-columns", ())]
    assert '1 ("#") and 2 ("Hint")' in found.problems[0].message


def test_with_no_header_columns_3_to_5_are_wrong_answers():
    found = read_csv("6×7,42,36,48,49,tables\n7×8,56")
    assert cells(found) == [("6×7", "42", "36", "48", "49"), ("7×8", "56")]
    extra, ignored = found.problems
    assert "columns 3, 4 and 5" in extra.message
    assert "column 6" in ignored.message


def test_a_row_wider_than_its_header_is_flagged():
    found = read_csv("Question,Answer,,\nRed, white and,blue\n2+2,4,,")
    assert kinds(found) == [("warning", "wide-row", (2,))]
    assert '"blue"' in found.problems[0].message


def test_a_title_and_a_column_of_row_numbers_are_named_and_passed_over():
    titled = read_csv("Week 3,\n\nQuestion,Answer\n6×7,42")
    assert (cells(titled), kinds(titled)) == ([("6×7", "42")], [("note", "title-row", ())])
    numbered = read_csv("1,cat,chat\n2,dog,chien\n3,cow,vache")
    assert cells(numbered)[0] == ("cat", "chat")
    assert kinds(numbered) == [("note", "ignored-columns", ())]
    assert cells(read_csv("1,one\n2,two\n3,three"))[0] == ("1", "one")


def test_unknown_headings_above_numbers_are_taken_with_a_note():
    found = read_csv("Fact,Total\n1+1,2\n1+2,3\n1+3,4")
    assert (len(found), kinds(found)) == (3, [("note", "header-taken", ())])


def test_a_question_that_resembles_a_header_is_kept():
    assert len(read_csv("Question,Frage\nAnswer,Antwort")) == 2
    assert len(read_csv("Question 1,Answer 1\nQuestion 2,Answer 2")) == 2


def test_two_columns_headed_as_answers_are_not_guessed_between():
    with pytest.raises(Refused, match=r"columns 2 .* and 3 .*--columns"):
        read_csv("Question,Answer,Correct answer\nq,a,b")


@pytest.mark.parametrize("columns", ["FRENCH, english,Tag", ["French", 1, 3], "2,English,3"])
def test_columns_by_heading(columns):
    found = read_csv("English,French,Tag\ncat,chat,pet", columns=columns)
    assert (found.rows, found.problems) == ((Row(2, "chat", "cat", ("pet",)),), ())


def test_columns_by_number_override_the_header():
    assert cells(read_csv("Question,Answer,Hint\nq1,a1,h1", columns="3,1")) == [("h1", "q1")]
    assert cells(read_csv("q1,a1,h1", columns=(1, 3))) == [("q1", "h1")]


@pytest.mark.parametrize(
    "columns", ["", "1", "1,1", "0,1", "1,9", "1,Hint", "1,2,3,4,5,6", 3, "1,²"]
)
def test_bad_columns_are_refused(columns):
    with pytest.raises(Refused, match="--columns"):
        read_csv("Question,Answer\nq1,a1", columns=columns)


@pytest.mark.parametrize(
    ("text", "separator", "expected"),
    [
        ("well-known - famous, noted", " - ", ("well-known", "famous, noted")),
        ("a = b---c", "---", ("a = b", "c")),
        ("a = b,c", "comma", ("a = b", "c")),
        ("a,b = c|d", "equals", ("a,b", "c|d")),
        ("a\tb | c", "|", ("a b", "c")),
        ("a1\tb", "\\t", ("a1", "b")),
    ],
)
def test_a_given_separator_is_the_only_one(text, separator, expected):
    assert cells(parse(text, separator=separator)) == [expected]


@pytest.mark.parametrize("separator", ["", "\n", "tab", "///"])
def test_a_separator_that_cannot_work_is_refused(separator):
    with pytest.raises(Refused, match="--separator"):
        parse("cat | chat", separator=separator)


def test_swap_leaves_out_wrong_answers_for_the_other_side():
    found = parse("cat | chat | chien\ndog | chien", swap=True)
    assert cells(found) == [("chat", "cat"), ("chien", "dog")]
    assert kinds(found) == [("note", "swapped-wrong", (1,))]


cell = st.text('xyz ,;|="é', min_size=1, max_size=8).map(lambda it: " ".join(f"k{it}".split()))


@seeded
@given(st.lists(st.tuples(cell, cell), min_size=1, max_size=5), st.sampled_from(",;\t"))
def test_whatever_the_csv_module_writes_under_a_header_reads_back(rows, delimiter):
    assert cells(read_csv(saved([("Question", "Answer"), *rows], delimiter=delimiter))) == rows


scraps = st.sampled_from(
    [*'\n\n\r\t\t||==,,;"" 01-+x/^?_.)(•`\x00é', "__", "Question", "Answer", "1. "]
)


@seeded
@given(st.lists(scraps, max_size=40).map("".join).map(str.encode) | st.binary(max_size=40))
def test_anything_gives_tidy_rows_or_a_refusal(data):
    try:
        found = read_bytes(data, "list.txt")
    except Refused as refusal:
        assert all(problem.message and problem.hint for problem in refusal.problems)
        return
    numbers = [row.row for row in found.rows]
    assert numbers == sorted(set(numbers))
    assert all(text == " ".join(text.split()) for row in cells(found) for text in row)


def test_half_of_a_known_header_is_queried():
    found = read_csv("Nation,Answer\nPeru,Lima\nMali,Bamako\nCuba,Havana")
    assert kinds(found) == [("warning", "unsure-header", (1,))]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("x + 1 = 3,x = 2\nx + 2 = 5,x = 3", ("x + 1", "3,x = 2")),
        ("cat,chat,rat\ndog,chien,loup", ("cat", "chat")),
        ("Question,Answer,Correct answer\nq,a,b", ("q", "a")),
        ("Fact,Total\n1+1,2\n1+2,3\n1+3,4", ("Fact", "Total")),
        ("Question,A,B,C,Answer\n1+1,2,3,1,2", ("1+1", "2")),
    ],
)
def test_a_fix_gives_the_other_reading(text, expected):
    try:
        problem = parse(text).problems[0]
    except Refused as refusal:
        problem = refusal.problems[0]
    mended = parse(text, **{problem.fixes[0].option: problem.fixes[0].value})
    assert cells(mended)[0] == expected
    assert problem.kind not in [it.kind for it in mended.problems]


def test_stray_and_true_quotes_share_a_row():
    assert cells(read_csv('"Big" in French,"grand, gros"\n"two\nlines", "a, b"')) == [
        ('"Big" in French', "grand, gros"),
        ("two\nlines", "a, b"),
    ]
