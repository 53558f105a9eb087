"""Getting a list into the table, editing it there, and saving it."""

import io

import openpyxl
import pytest
from playwright.sync_api import expect
from using import button, downloaded, field, holds, open_file, paste, proved, rows_of

import puzzlewright

from browser import LAPTOP, PHONE, axe_violations, browser, overflow, visit  # noqa: F401
from serving import serve_url  # noqa: F401

CUT_OFF = """() => [...document.querySelectorAll("#step-list :is(textarea, label, p, button)")]
  .filter((it) => it.checkVisibility() && it.id !== "draft" && it.clientWidth)
  .filter((it) => it.scrollWidth > it.clientWidth + 1 || it.scrollHeight > it.clientHeight + 1)
  .map((it) => it.outerHTML)"""
SMALL = """() => [...document.querySelectorAll(
    "#step-list :is(button, select, summary, textarea, .tick, input:not([type=checkbox]))")]
  .filter((it) => it.checkVisibility() && Math.min(it.offsetWidth, it.offsetHeight) < 44)
  .map((it) => it.outerHTML)"""

CHECKED = """async () => {
  const work = await import("./work.js");
  if (!work.results.check)
    await new Promise((go) => work.onResult(() => work.results.check && go()));
}"""


@pytest.fixture
def page(visit, serve_url):  # noqa: F811
    return visit(serve_url)


def workbook(rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def test_only_the_chosen_columns_of_a_long_workbook_are_used(page):
    rows = [(f"{n} + 7", n + 8, n + 9, f"{n} + 100", n + 100) for n in range(1, 201)]
    open_file(page, "a.xlsx", workbook([("w 1", "w 2", "w 3", "w 4", "w 5"), *rows]))
    field(page, "First row is headings").check(timeout=30_000)
    field(page, "w 4: 1 + 100").select_option("question")
    holds(page, "Question 1", "1 + 100")
    field(page, "w 5: 101").focus()
    field(page, "w 5: 101").select_option("answer")
    holds(page, "Answer 200", "300")
    expect(field(page, "w 5: 101")).to_be_focused()
    saved = downloaded(page, "Save list").decode().splitlines()[:200]
    assert saved == [f"{n} + 100\t{n + 100}" for n in range(1, 201)]
    page.get_by_text("More options").click()
    field(page, "Pick this many rows").fill("20")
    expect(proved(page).locator("#proof")).to_contain_text("20")


def test_columns_are_asked_for_and_follow_undo(page):
    open_file(page, "a.csv", b"Question,Question,Answer,Odd\n" + b"a,b,c,d\ne,f,g,h\n")
    expect(page.locator("#roles-wanted")).to_contain_text("holds the questions", timeout=30_000)
    field(page, "Question: b").select_option("question")
    expect(page.locator("#roles-wanted")).to_contain_text("holds the answers")
    field(page, "Answer: c").select_option("answer")
    holds(page, "Question 1", "b")
    field(page, "Show wrong answers").check()
    field(page, "Odd: d").select_option("wrong")
    holds(page, "Wrong answer 1 for row 1", "d")
    field(page, "Question: a").select_option("question")
    holds(page, "Question 1", "a")
    assert rows_of(page)[0] == ["a", "c", "d", "", "", ""]
    page.keyboard.press("Control+z")
    holds(page, "Question 1", "b")
    holds(page, "Question: b", "question")


def test_a_saved_list_reopens_whatever_its_cells_hold(page, tmp_path):
    rows = [
        ["Question", "Answer", "", "", "", ""],
        ["1. a | b = c", '"quoted", 5"', "", "none of the above", "", "x, y | two\nlines"],
        ["", "", "", "", "", ""],
        ["## Roses\n```\n[Puzzlewright]: list\n  red", "a\tb", "1", "2", "3", "vast"],
        ["", " ___ ", "", "", "", ""],
        ["6 x 7", "", "", "", "", "forty-two"],
    ]
    button(page, "Clear").click()
    field(page, "Show wrong answers").check()
    for at, row in enumerate(rows):
        fields = page.locator("#rows tbody").nth(at).locator("textarea")
        fields.first.fill("?")
        for column, text in enumerate(row):
            if text or not column:
                fields.nth(column).fill(text)
    saved = downloaded(page, "Save list")
    button(page, "Clear").click()
    open_file(page, "list.txt", saved)
    holds(page, "Question 1", "Question")
    assert rows_of(page) == rows
    page.reload()
    assert rows_of(shown(page)) == rows

    (path := tmp_path / "list.txt").write_bytes(saved)
    read = puzzlewright.read(path).rows
    assert [it.row for it in read] == [1, 2, 4, 5, 6]
    assert read[1].texts == ("1. a | b = c", '"quoted", 5"') and "two\nlines" in read[1].also
    assert (read[-1].wrong, read[-1].also) == ((), ("forty-two",))


def shown(page):
    field(page, "Show wrong answers").check()
    return page


def test_a_column_is_pasted_into_the_answers_alone_as_one_step(page):
    paste(field(page, "Question 1"), "France\nPeru\nJapan\n")
    holds(page, "Question 3", "Japan")
    paste(field(page, "Answer 1"), 'Paris\r\n\r\n"To\nkyo"\r\nOslo\r\n')
    assert rows_of(page) == [["France", "Paris"], ["Peru", ""], ["Japan", "To\nkyo"], ["", "Oslo"]]
    paste(field(page, "Answer 2"), "Lima\r\n")
    paste(field(page, "Question 4"), "Norway\nChad")
    assert rows_of(page)[1::2] == [["Peru", "Lima"], ["Norway", "Oslo"]]
    for _ in range(3):
        button(page, "Undo").click()
    assert rows_of(page) == [["France", ""], ["Peru", ""], ["Japan", ""]]


def test_editing_a_topic_s_row_drops_the_wrong_answers_that_came_with_it(page):
    button(page, "Ready-made").click()
    field(page, "Topic or example").select_option("topic:times-tables")
    expect(field(page, "Question 12")).not_to_have_value("", timeout=30_000)
    field(page, "Question 1").fill("100 + 1")
    before = rows_of(shown(page))
    assert before[0][2:] == [""] * 4 and all(before[1][2:5])
    field(page, "Wrong answer 2 for row 2").fill("mine")
    field(page, "Answer 2").fill("777")
    after = rows_of(page)
    assert after[1][1:] == ["777", "mine", "", "", ""] and after[2:] == before[2:]


def test_a_double_click_adds_or_deletes_once(page):
    button(page, "Delete row 1").dblclick()
    holds(page, "Question 1", "7 × 8")
    expect(button(page, "Delete row 1")).to_be_focused()
    count = len(rows_of(page))
    button(page, "Paste a list").click()
    page.fill("#draft", "Peru | Lima")
    button(page, "Add to my list").dblclick()
    expect(page.locator("#import-summary")).to_contain_text("Read 1 row", timeout=30_000)
    expect(page.locator("#paste-panel")).to_be_hidden()
    assert len(rows_of(page)) == count + 1
    button(page, f"Delete row {count + 1}").press("Enter")
    expect(field(page, f"Question {count + 1}")).to_be_focused()


def test_a_double_tap_deletes_one_row(visit, serve_url):  # noqa: F811
    page = visit(serve_url, PHONE)
    button(page, "Delete row 1").evaluate("""(it) => [1, 2].forEach(() => {
      it.dispatchEvent(new PointerEvent("pointerdown", { pointerType: "touch", bubbles: true }));
      it.dispatchEvent(new MouseEvent("click", { detail: 1, bubbles: true }));
    })""")
    holds(page, "Question 1", "7 × 8")


def test_the_keys_move_between_cells_and_within_one_of_several_lines(page):
    field(page, "Question 2").fill("Roses")
    for key in ("Shift+Enter", "a", "ArrowUp"):
        page.keyboard.press(key)
    expect(field(page, "Question 2")).to_be_focused()
    holds(page, "Question 2", "Roses\na")
    for key in ("Enter", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(field(page, "Question 4")).to_be_focused()


def test_a_file_that_cannot_be_opened_says_so(visit, serve_url):  # noqa: F811
    failing = """FileReader.prototype.readAsDataURL = function () {
      Object.defineProperty(this, "error", { value: new DOMException("", "NotFoundError") });
      this.onerror();
    };"""
    open_file(page := visit(serve_url, before=failing), "a.txt", b"a = b")
    expect(page.locator("#import-summary")).to_contain_text("could not be opened")


@pytest.mark.parametrize("size", [PHONE, LAPTOP])
def test_nothing_is_cut_off_or_too_small_to_touch(size, visit, serve_url):  # noqa: F811
    page = shown(visit(serve_url, size))
    field(page, "Question 1").fill("mine")
    long = "Which gas do green plants take in from the air when they make food?"
    rows = [("Question", "Answer", "A long heading for the teacher's own remarks", "Also")]
    rows += [(long, "carbon dioxide", long, "CO₂"), ("Name it", "photosynthesis" * 3, "", "")]
    open_file(page, "a.xlsx", workbook(rows))
    holds(page, "Question 1", long)
    page.get_by_text("Read it differently").click()
    button(page, "Ready-made").click()
    field(page, "Answer 2").focus()
    expect(page.locator("#aside")).to_be_visible()
    assert overflow(page) == 0 and page.evaluate(CUT_OFF) == []
    assert size != PHONE or page.evaluate(SMALL) == []
    assert axe_violations(page) == []


def test_a_bare_list_is_at_fault_only_where_it_needs_answers(page):
    paste(field(page, "Question 1"), "because\nfriend\npeople\nschool")
    expect(page.locator("#rows .error")).to_have_count(4, timeout=60_000)
    page.get_by_role("radio", name="Word search").check()
    expect(page.locator("#proof")).to_contain_text("4 words", timeout=60_000)
    page.evaluate(CHECKED)
    expect(page.locator(".problem.error:visible")).to_have_count(0)


def test_rows_that_were_picked_for_one_activity_can_all_be_had_back(page):
    paste(field(page, "Question 1"), "\n".join(f"{it} + 100 | {it + 100}" for it in range(30)))
    holds(page, "Question 30", "29 + 100")
    page.get_by_role("radio", name="Scavenger hunt").check()
    page.get_by_role("button", name="Pick this many rows").first.click(timeout=60_000)
    page.get_by_role("radio", name="Flashcards").check()
    button(page, "Use every row").click()
    expect(page.locator("#proof")).to_contain_text("30 cards", timeout=60_000)
    expect(page.locator("#some-rows")).to_be_hidden()
