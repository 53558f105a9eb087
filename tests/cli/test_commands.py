import json
from pathlib import Path

import pytest

import puzzlewright

from readback import pages_of

TABLES = "example:times-tables"
CLASH = "half = 0.5\ntwo quarters = 1/2\na = one\nb = two\n"


def files():
    return sorted(path.name for path in Path().iterdir())


def test_without_o_the_pupils_and_the_key_are_two_files(run):
    result = run("maze", TABLES, "--code", " Maple ")
    assert result.exit_code == 0
    assert files() == ["times-tables-maze-MAPLE-key.pdf", "times-tables-maze-MAPLE.pdf"]
    assert all(name in result.stdout for name in files())
    assert "Code: MAPLE\nProved: " in result.stdout
    key, pupils = (pages_of(Path(name).read_bytes())[0].text for name in files())
    assert "Teacher" in key and "Teacher" not in pupils


def test_a_drawn_code_is_shown_and_remakes_the_puzzle(run):
    code = run("maze", TABLES, "-o", "a.json").stdout.split("Code: ")[1][:6]
    assert not set(code) & set("AEIOU01")
    run("maze", TABLES, "--code", code.lower(), "-o", "b.json")
    assert Path("a.json").read_bytes() == Path("b.json").read_bytes()


def test_a_typed_code_cannot_steer_the_file_name(run):
    assert run("loop", TABLES, "--code", "../a/b:*").exit_code == 0
    assert files() == ["times-tables-loop-A-B-key.pdf", "times-tables-loop-A-B.pdf"]


def test_formats_go_by_extension_and_picture_pages_are_numbered(run):
    run("loop", TABLES, "-o", "a.PNG", "-o", "a.json", "-o", "a.pdf")
    run("loop", TABLES, "-o", "key.svg", "--pages", "key")
    assert files() == ["a-1.PNG", "a-2.PNG", "a-3.PNG", "a.json", "a.pdf", "key.svg"]
    assert Path("a-1.PNG").read_bytes().startswith(b"\x89PNG")
    assert Path("key.svg").read_text().startswith("<svg")


def test_a_refusal_gives_every_problem_and_writes_nothing(run):
    Path("old.pdf").write_text("old")
    result = run("loop", "-", "-o", "old.pdf", "-o", "new.json", stdin=CLASH + "7 x 8 = 54\n")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "Rows 1 and 2" in result.stderr and "Row 5" in result.stderr and "56" in result.stderr
    assert result.stderr.count("Rows 1 and 2") == 1
    assert files() == ["old.pdf"] and Path("old.pdf").read_text() == "old"


def test_like_problems_are_gathered(run):
    result = run("loop", "-", stdin="".join(f"{n} + 1 = 0.5\n" for n in range(1, 31)))
    assert "Likewise rows 9 to 30." in result.stderr
    assert result.stderr.count("--trust-answers") == 1


@pytest.mark.parametrize("target", ["missing/b.pdf", "folder.pdf"])
def test_if_one_file_cannot_be_written_none_is(run, target):
    Path("folder.pdf").mkdir()
    result = run("loop", TABLES, "-o", "a.pdf", "-o", target)
    assert result.exit_code == 1 and "cannot be written" in result.stderr
    assert files() == ["folder.pdf"]


def test_the_input_is_never_overwritten(run):
    run("loop", TABLES, "-o", "a.json")
    result = run("print", "a.json", "-o", "./a.json")
    assert result.exit_code == 1 and "will not be overwritten" in result.stderr


@pytest.mark.parametrize(
    "call",
    [
        ["maze"],
        ["riddle", TABLES],
        ["maze", TABLES, "--grid", "round"],
        ["maze", TABLES, "--pick", "0"],
        ["maze", TABLES, "-o", "a.odt"],
        ["loop", TABLES, "--per-sheet", "7"],
    ],
)
def test_a_wrong_call_exits_2(run, call):
    assert (run(*call).exit_code, files()) == (2, [])


@pytest.mark.parametrize("call", [["maze", "no.csv"], ["maze", "example:no"], ["print", "no.json"]])
def test_what_cannot_be_read_exits_1(run, call):
    result = run(*call)
    assert result.exit_code == 1 and result.stderr.startswith("Error: ")


def test_print_gives_the_same_pdf_and_can_change_the_paper(run):
    run("riddle", TABLES, "--message", "Great work", "-o", "a.json", "-o", "a.pdf")
    assert run("print", "a.json", "-o", "b.pdf").exit_code == 0
    assert Path("a.pdf").read_bytes() == Path("b.pdf").read_bytes()
    run("print", "a.json", "-o", "c.pdf", "--paper", "letter")
    assert pages_of(Path("c.pdf").read_bytes())[0].width == 612


def test_print_refuses_a_file_edited_into_a_broken_one(run):
    run("maze", TABLES, "-o", "a.json")
    saved = json.loads(Path("a.json").read_text())
    row, column = saved["versions"][0]["key"]["path"][3]
    saved["versions"][0]["pupil"]["boxes"][row][column]["answer"] = "1000"
    Path("a.json").write_text(json.dumps(saved))
    result = run("print", "a.json")
    assert result.exit_code == 1 and "broken" in result.stderr
    assert files() == ["a.json"]


def test_rows_and_pick_narrow_a_list(run):
    Path("big.txt").write_text("".join(f"{n} + 100 | {n + 100}\n" for n in range(1, 71)))
    assert "--pick" in run("loop", "big.txt").stderr
    run("loop", "big.txt", "--rows", "1-4,70", "-o", "a.json")
    assert [it.row for it in puzzlewright.load("a.json").versions[0].questions] == [1, 2, 3, 4, 70]
    assert "left out" in run("loop", "big.txt", "--pick", "12", "-o", "a.json").stderr
    assert len(puzzlewright.load("a.json").versions[0].questions) == 12


def test_check_shows_the_rows_and_why_an_activity_does_not_suit(run):
    result = run("check", "-", stdin=CLASH + "[bold]c = d\n")
    assert result.exit_code == 0
    assert "two quarters" in result.stdout and "[bold]c" in result.stdout
    assert "two pupils would stand up" in result.stdout


def test_check_as_json(run):
    report = json.loads(run("check", "-", "--json", stdin="6 × 7 = 42\n" + CLASH).stdout)
    assert {"text": "41", "rule": "off-by-one"} in report["questions"][0]["wrong"]
    assert [(it["kind"], it["rows"]) for it in report["problems"]] == [("same-answer", [2, 3])]
    assert report["activities"]["maze"]["suits"] and not report["activities"]["loop"]["suits"]
    assert report["activities"]["loop"]["problems"][0]["severity"] == "error"


@pytest.mark.parametrize("text", ["", "7 x 8 = 54\na = b\nc = d\ne = f\n", "a =\n"])
def test_check_prints_json_when_nothing_suits(run, text):
    result = run("check", "-", "--json", stdin=text)
    report = json.loads(result.stdout)
    assert result.exit_code == 1
    assert all(not it["suits"] and it["problems"] for it in report["activities"].values())


def test_a_topic_works_wherever_a_list_does_and_follows_the_code(run):
    how = ("--code", "maple", "--level", "hard", "--count", "20")
    written = puzzlewright.parse(run("questions", "fractions", *how).stdout)
    assert run("maze", "topic:fractions", *how, "-o", "a.json").exit_code == 0
    used = puzzlewright.load("a.json").versions[0].questions
    assert [it.question for it in used] == [it.question for it in written.rows]
    assert run("check", "topic:rounding").exit_code == 0
    run("loop", "topic:times-tables", "--pick", "30", "-o", "a.json")
    assert len(puzzlewright.load("a.json").versions[0].questions) == 30
    assert "--count" in run("riddle", "topic:division", "--message", "Quick brown foxes").stderr
    assert "applies only to a topic" in run("maze", TABLES, "--level", "hard").stderr


def test_check_gives_one_example_of_each_reason(run):
    doubled = "".join(f"{size} + 1 = {size + 1}\n1 + {size} = {size + 1}\n" for size in range(2, 6))
    shown = run("check", "-", stdin=doubled).stdout
    assert shown.count("two pupils would stand up") == 1 and "more like this" in shown
