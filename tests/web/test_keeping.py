"""Nothing on the page loses a teacher's work, nor what the released page kept."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect
from using import button, downloaded, field, holds, open_file, paste, proved, rows_of

from puzzlewright.web.api import handle

from browser import PHONE, axe_violations, browser, overflow, visit  # noqa: F401
from serving import serve_url  # noqa: F401

CAPITALS = (
    "France\tParis\nPeru\tLima\nJapan\tTokyo\nKenya\tNairobi\nNorway\tOslo\nChile\tSantiago\n"
)
RELEASED = json.loads((Path(__file__).parents[1] / "fixtures/released-page.json").read_bytes())
"""What the released page put in local storage, and the requests that it sent meanwhile."""


@pytest.fixture
def page(visit, serve_url):  # noqa: F811
    return visit(serve_url)


def with_capitals(page):
    paste(field(page, "Question 1"), CAPITALS)
    holds(page, "Question 1", "France")
    return page


def test_edits_outlive_another_column_reading_again_and_a_reload(page):
    open_file(page, "a.csv", b"Question,Answer,French\nqx,ax,fx\nqy,ay,fy\n")
    holds(page, "Question 1", "qx")
    field(page, "French: fx").select_option("answer")
    holds(page, "Answer 1", "fx")
    expect(page.locator("#aside")).to_be_hidden()
    field(page, "Question 2").fill("mine")
    page.get_by_text("Read it differently").click()
    button(page, "Read again").click()
    holds(page, "Question 2", "qy")
    button(page, "Bring it back").click()
    expect(field(page, "Question 1")).to_be_focused()
    holds(page, "Question 2", "mine")
    for column, text in (("Answer: ax", "ax"), ("French: fx", "fx")):
        field(page, column).select_option("answer")
        holds(page, "Answer 1", text)
    page.reload()
    button(page, "Bring it back").click()
    assert rows_of(page) == [["qx", "fx"], ["mine", "fy"]]


def test_edits_outlive_how_many_and_clear(page):
    button(page, "Ready-made").click()
    field(page, "Topic or example").select_option("topic:times-tables")
    expect(field(page, "Question 12")).not_to_have_value("", timeout=30_000)
    field(page, "Question 1").fill("mine")
    field(page, "How many").press_sequentially("15")
    expect(field(page, "Question 15")).not_to_have_value("", timeout=30_000)
    expect(page.locator("#aside")).to_contain_text("12 rows")
    button(page, "Undo").click()
    holds(page, "Question 1", "mine")
    field(page, "Remember on this device").check()
    button(page, "Clear").click()
    assert "mine" not in page.evaluate("JSON.stringify(localStorage)")
    button(page, "Bring it back").click()
    holds(page, "Question 1", "mine")


def test_a_paste_outside_a_cell_asks_and_spares_what_is_in_the_box(page):
    paste(with_capitals(page).locator("body"), "Chad\tN'Djamena\n")
    paste(page.locator("body"), "Mali\tBamako\n")
    expect(page.locator("#draft")).to_be_focused()
    paste(field(page, "Question 1"), "Cuba\tHavana\n")
    holds(page, "Question 1", "Cuba")
    button(page, "Add to my list").click()
    holds(page, "Question 9", "Mali")
    assert [row[0] for row in rows_of(page)[6:]] == ["Chile", "Chad", "Mali"]


def test_a_saved_puzzle_of_some_rows_leaves_the_others(page):
    with_capitals(page).get_by_role("radio", name="Loop cards").check()
    page.get_by_text("More options").click()
    field(page, "Pick this many rows").fill("4")
    before, saved = rows_of(page), downloaded(proved(page), "Save puzzle")
    open_file(page, "a.json", saved)
    expect(page.locator("#import-summary")).to_contain_text("4 rows of your list", timeout=30_000)
    assert rows_of(page) == before
    button(page, "Shuffle again").click()
    expect(proved(page).locator("#proof")).to_contain_text("all 4 cards")
    button(page, "Clear").click()
    field(page, "Question 1").fill("mine")
    open_file(page, "a.json", saved)
    expect(page.locator("#rows tbody")).to_have_count(5, timeout=30_000)
    button(page, "Bring it back").click()
    assert rows_of(page) == [["mine", ""]]


def test_a_story_file_is_reported_and_spares_the_typed_story(page):
    page.get_by_role("radio", name="Cryptogram").check()
    page.fill("#story", "My own tale.")
    open_file(page, "a.txt", b"Another tale.")
    expect(page.locator("#import-summary")).to_contain_text("has been read", timeout=30_000)
    button(page, "Bring it back").click()
    expect(page.locator("#story")).to_have_value("My own tale.")
    expect(page.locator("#story")).to_be_focused()


def test_an_older_tab_asks_before_it_overwrites(visit, serve_url):  # noqa: F811
    older = visit(serve_url, PHONE)
    field(older, "Remember on this device").check()
    field(newer := visit(serve_url, PHONE), "Question 1").fill("newer")
    expect(older.locator("#behind")).to_be_visible()
    for text in ("old", "older"):
        field(older, "Question 1").fill(text)
        older.reload()
        assert "newer" in older.evaluate("JSON.stringify(localStorage)")
    button(older, "Remember this one instead").click()
    expect(older.locator("#behind")).to_be_hidden()
    expect(newer.locator("#behind")).to_be_visible()
    assert overflow(newer) == 0 and axe_violations(newer) == []
    button(newer, "Open that list").click()
    holds(newer, "Question 1", "older")
    button(newer, "Bring it back").click()
    holds(newer, "Question 1", "newer")


def remembering(entries):
    return f"Object.assign(localStorage, {json.dumps(entries)})"


@pytest.mark.parametrize("name", RELEASED["kept"])
def test_what_the_released_page_remembered_still_opens(name, visit, serve_url):  # noqa: F811
    page = proved(visit(serve_url, before=remembering(RELEASED["kept"][name])))
    state = json.loads(*RELEASED["kept"][name].values())
    assert len(rows_of(page)) == len(state["rows"])
    assert state["topic"] or rows_of(page) == [row[:2] for row in state["rows"]]
    expect(page.locator(f"[name=activity][value={state['activity']}]")).to_be_checked()
    field(page, "Question 1").fill("mine")
    assert "mine" in page.evaluate("JSON.stringify(localStorage)")


@pytest.mark.parametrize("damaged", ["{", '{"rows": 3}'])
def test_damaged_storage_is_passed_over(damaged, visit, serve_url):  # noqa: F811
    holds(visit(serve_url, before=remembering({"puzzlewright:/": damaged})), "Answer 1", "42")


def test_the_released_page_s_requests_are_still_answered():
    wanted = {"read": "name", "draw": "rows", "check": "made", "preview": "pictures"}
    for request in RELEASED["requests"]:
        reply = json.loads(handle(json.dumps(request)))
        if request["action"] == "suits":
            assert "bad-request" not in [it["kind"] for it in reply["problems"]]
        else:
            assert reply[wanted.get(request["action"], "data")], request
