"""The panel of topics and examples, beside the list that it made."""

import pytest
from playwright.sync_api import expect
from using import button, field, holds

from browser import LAPTOP, PHONE, browser, visit  # noqa: F401
from serving import serve_url  # noqa: F401


def has_rows(page, count):
    expect(page.locator("#rows tbody")).to_have_count(count + 1, timeout=60_000)


def test_its_controls_follow_an_undo_and_a_reload(visit, serve_url):  # noqa: F811
    page = visit(serve_url)
    button(page, "Ready-made").click()
    field(page, "Topic or example").select_option("topic:doubles")
    field(page, "Mix with").select_option("division")
    field(page, "Level").select_option("hard")
    field(page, "How many").fill("15")
    has_rows(page, 15)
    page.reload()
    button(page, "Ready-made").click()
    field(page, "Topic or example").select_option("example:words")
    button(page, "Undo").click()
    holds(page, "Topic or example", "topic:doubles")
    for name, value in {"Mix with": "division", "Level": "hard", "How many": "15"}.items():
        holds(page, name, value)
    field(page, "How many").fill("16")
    has_rows(page, 16)


def test_the_same_topic_can_be_chosen_again(visit, serve_url):  # noqa: F811
    page = visit(serve_url)
    button(page, "Ready-made").click()
    topic = page.get_by_role("option", name="Counting (")
    topic.click()
    has_rows(page, 12)
    button(page, "Clear").click()
    expect(field(page, "Level")).to_be_hidden()
    topic.click()
    has_rows(page, 12)


@pytest.mark.parametrize("size", [PHONE, LAPTOP])
def test_the_topics_and_their_level_share_a_screen(visit, serve_url, size):  # noqa: F811
    page = visit(serve_url, size)
    button(page, "Ready-made").click()
    field(page, "Topic or example").select_option("topic:counting")
    expect(page.locator("#level-in-full")).to_contain_text("to about 50: How many?")
    search, level = (field(page, it).bounding_box() for it in ("Search", "Level"))
    assert level["y"] + level["height"] - search["y"] < size[1] * 0.8
