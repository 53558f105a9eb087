"""The page in a teacher's own language."""

import json

import pytest
from playwright.sync_api import expect
from using import button, field, holds

from puzzlewright.web.api import handle
from puzzlewright.web.page import catalogue_file, page_files, page_languages

from browser import axe_violations, browser, overflow, visit  # noqa: F401
from serving import serve_url  # noqa: F401


@pytest.mark.parametrize("way", ["serve_url", "site_url"])
def test_the_page_follows_the_browser_until_a_language_is_chosen(way, request, browser):  # noqa: F811
    def shows(selector, text):
        expect(page.locator(selector)).to_contain_text(text, timeout=120_000)

    address = request.getfixturevalue(way)
    with browser.new_context(locale="de-AT", viewport={"width": 360, "height": 640}) as context:
        page = context.new_page()
        page.goto(address)
        shows("#proof", "Geprüft: Ein Weg aus 11 Feldern")
        expect(page.get_by_label("Sprache des Blatts")).to_have_value("de")
        page.locator("#rows :is(input, textarea)").nth(1).fill("41")
        shows("#problems", 'Zeile 1 nennt "41"')
        assert overflow(page) == 0 and axe_violations(page) == []

        page.get_by_label("Sprache dieser Seite").select_option("es")
        shows("#problems", 'La fila 1 da "41"')
        shows("#activities", "Laberinto de respuestas")
        expect(page.get_by_label("Idioma de esta página")).to_be_focused()
        page.goto(address)
        expect(page.locator("html")).to_have_attribute("lang", "es")


def test_a_list_that_a_reload_would_lose_is_not_lost_to_a_change_of_language(visit, serve_url):  # noqa: F811
    page = visit(serve_url, before="Storage.prototype.setItem = () => { throw new Error(); };")
    page.get_by_label("Question 1", exact=True).fill("7 × 6")
    with page.expect_event("dialog", lambda it: it.dismiss() or True):
        page.get_by_label("Language of this page").select_option("fr")
    expect(page.get_by_label("Language of this page")).to_have_value("en")
    expect(page.get_by_label("Question 1", exact=True)).to_have_value("7 × 6")


def test_every_languages_examples_make_puzzles_with_nothing_to_check():
    files = page_files(b"")
    stories = json.loads(files["catalogue.json"])["stories"]
    assert len(set(stories.values())) == len(page_languages())
    for language, story in stories.items():
        lists = json.loads(files[catalogue_file(language)])["examples"].values()
        jobs = [{"activity": "loop", "rows": rows} for rows in lists]
        for job in [*jobs, {"activity": "cryptogram", "story": story}]:
            asked = {"job": job | {"code": "OAK", "options": {"language": language}}}
            problems = json.loads(handle(json.dumps(asked | {"action": "suits"})))["problems"]
            assert [it["message"] for it in problems if it["severity"] != "note"] == []


def test_topics_examples_and_diagrams_are_in_the_pages_language(visit, serve_url):  # noqa: F811
    page = visit(serve_url)
    field(page, "Question 1").fill("7 × 6")
    with page.expect_navigation():
        field(page, "Language of this page").select_option("es")
    holds(page, "Pregunta 1", "7 × 6")
    assert page.locator("#story").input_value().startswith("La farera")

    page.locator("#open-ready").click()
    field(page, "Buscar").fill("pitagoras")
    expect(page.locator("#ready-made optgroup")).to_have_attribute("label", "Geometría")
    expect(page.locator("#ready-made option")).to_contain_text(["Teorema de Pitágoras"])
    field(page, "Buscar").fill("palabras")
    page.locator("#ready-made").select_option(label="Palabras")
    holds(page, "Pregunta 1", "La cría del perro")

    page.locator("#add-diagram").click()
    page.get_by_role("radio", name="Reloj").check()
    field(page, "Hora").fill("4:10")
    button(page, "Insertar").click()
    holds(page, "Pregunta 15", "[clock 4:10]")
