"""Diagrams that are built, shown and reopened on the page."""

import json

import pytest
from playwright.sync_api import expect

from puzzlewright.web.api import handle
from puzzlewright.web.diagrams import diagram_forms
from puzzlewright.web.page import page_languages
from puzzlewright.web.wording import PageVoice

from browser import PHONE, axe_violations, browser, overflow, visit  # noqa: F401
from serving import serve_url  # noqa: F401


def found_in(text, rows=(), language="en"):
    job = {"activity": "maze", "code": "A", "rows": rows}
    request = {"action": "diagrams", "job": job, "texts": [text], "language": language}
    return json.loads(handle(json.dumps(request)))["found"][0]


@pytest.mark.parametrize("language", page_languages())
def test_every_form_has_its_own_title_and_reopens_as_itself(language):
    forms = diagram_forms(PageVoice(None, language))
    assert len({form["title"] for form in forms}) == len(forms)
    for form in forms:
        values = {field["name"]: field["example"] for field in form["fields"]}
        [found] = found_in(form["typed"].format(**values), language=language)
        assert (found["form"]["title"], found["values"]) == (form["title"], values)


@pytest.mark.parametrize(
    ("text", "title", "values"),
    [
        ("[triangle 5 12 x]", "Pythagoras", ["5", "12", "x"]),
        ("[triangle x 35° 90°]", "Triangle’s angles", ["x", "35°", "90°"]),
        ("[ Rectangle  12.5 m 3 m ]", "Rectangle", ["12.5 m", "3 m"]),
        ("[cuboid 2 3 4]", "Cuboid", ["2", "3", "4"]),
        ("[scale 0 5 at 3 kg]", "Dial", ["0", "5", "3", "kg"]),
        ("[point 3 -2]", "Point on a grid", ["3 -2"]),
        ("[clock]", "Clock", [""]),
    ],
)
def test_a_typed_diagram_is_cut_into_its_fields(text, title, values):
    [found] = found_in(f"🐱 {text} `[dots 3]`")
    assert (found["form"]["title"], list(found["values"].values())) == (title, values)
    assert (found["before"], found["after"]) == ("🐱 ", " `[dots 3]`")


def test_a_diagram_is_read_with_its_lists_decimal_mark():
    [found] = found_in("[numberline 0 1 at 0,7]", [["1,5 + 1", "2,5"]])
    assert found["picture"].startswith("<svg")


@pytest.mark.parametrize("way", ["serve_url", "site_url"])
def test_a_diagram_is_built_reopened_and_undone_by_keyboard(way, request, visit):  # noqa: F811
    page = visit(request.getfixturevalue(way))
    page.set_default_timeout(90_000)
    cell, dialog = page.get_by_label("Question 1", exact=True), page.get_by_role("dialog")
    cell.fill("Area of")
    page.keyboard.press("Control+d")
    dialog.get_by_role("radio", name="Rectangle").check()
    page.keyboard.press("Enter")
    page.keyboard.type("9 cm")
    page.wait_for_selector('#builder-drawing[alt*="9 cm"]')
    assert axe_violations(page) == []
    page.keyboard.press("Enter")
    expect(cell).to_have_value("Area of [rectangle 9 cm 4 cm]")
    expect(cell).to_be_focused()

    drawn = page.get_by_role("button", name="Change the diagram in Question 1")
    drawn.press("Enter")
    expect(dialog.get_by_label("Width")).to_have_value("9 cm")
    page.keyboard.press("Escape")
    expect(drawn).to_be_focused()
    drawn.press("Enter")
    dialog.get_by_role("textbox", name="Height").fill("2 cm")
    page.keyboard.press("Enter")
    expect(cell).to_have_value("Area of [rectangle 9 cm 2 cm]", timeout=90_000)
    page.keyboard.press("Control+z")
    expect(cell).to_have_value("Area of [rectangle 9 cm 4 cm]")
    page.keyboard.press("Control+z")
    expect(cell).to_have_value("Area of")
    expect(drawn).to_have_count(0)


def test_the_static_site_draws_a_topic_of_diagrams(visit, site_url):  # noqa: F811
    page = visit(site_url)
    page.set_default_timeout(90_000)
    page.get_by_role("button", name="Ready-made").click()
    page.get_by_label("Topic or example").select_option("topic:number-lines")
    page.wait_for_selector("#rows .diagrams img")
    expect(page.locator("#rows .diagrams img")).to_have_count(12)


def test_on_a_phone_bad_values_are_explained_and_not_inserted(visit, serve_url):  # noqa: F811
    page = visit(serve_url, size=PHONE)
    dialog, rows = page.get_by_role("dialog"), page.locator("#rows tbody")
    page.get_by_label("Answer 1", exact=True).tap()
    page.get_by_role("button", name="Build a diagram: Answer 1").tap()
    dialog.get_by_role("button", name="Cancel").tap()
    expect(page.get_by_label("Answer 1", exact=True)).to_be_focused()
    last = page.get_by_label(f"Question {rows.count()}", exact=True)
    page.get_by_role("button", name="Add a diagram").tap()
    dialog.get_by_role("radio", name="Tally").tap()
    for bad, cause in (("500", "100"), ("5] <b>", "“13”")):
        dialog.get_by_role("textbox").fill(bad)
        expect(dialog.get_by_role("status")).to_contain_text(cause)
        page.keyboard.press("Enter")
        expect(dialog).to_be_visible()
    assert axe_violations(page) == []
    dialog.get_by_role("textbox").fill("7")
    dialog.get_by_role("button", name="Insert").tap()
    expect(last).to_have_value("[tally 7]")
    expect(page.locator("#rows .diagrams img")).to_have_count(1)
    assert (overflow(page), axe_violations(page)) == (0, [])
