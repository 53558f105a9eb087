"""Choosing an activity, and getting its sheet out of the page."""

import json
import socket
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect

from puzzlewright.activities.registry import NAMES
from puzzlewright.core.locales import own_words
from puzzlewright.web.page import SHEETS, USES

from browser import PHONE, axe_violations, browser, overflow, visit  # noqa: F401
from serving import serve_url  # noqa: F401

ALL_JUDGED = "#activities:not(:has(.activity:not([data-suits])))"
SMALL_TARGETS = """() => [...document.querySelectorAll("button, input, select, summary, textarea")]
  .map((it) => (it.matches("[type=checkbox], [type=radio]") && it.labels[0]) || it)
  .filter((it) => it.checkVisibility())
  .filter((it) => Math.min(it.offsetWidth, it.offsetHeight) < 44)
  .map((it) => it.outerHTML.slice(0, 80))"""
IPAD = """for (const [name, value] of
  [["pdfViewerEnabled", true], ["platform", "MacIntel"], ["maxTouchPoints", 5]])
  Object.defineProperty(navigator, name, { value });"""


@pytest.fixture
def open_page(visit, serve_url):  # noqa: F811
    def opened(**how):
        page = visit(serve_url, **how)
        page.set_default_timeout(60_000)
        return settled(page)

    return opened


@pytest.fixture
def page(open_page):
    return open_page()


def settled(page):
    page.wait_for_selector('#preview[data-state="fresh"]', state="attached")
    return page


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def shows(page, selector, text):
    expect(page.locator(selector)).to_contain_text(text, timeout=60_000)


def hold_after_one_step(page):
    """Starts a class set. Returns its requests, and the second of them, which is kept waiting."""
    steps, held = [], []

    def route(it):
        if it.request.post_data_json["action"] == "file":
            steps.append(it)
        return held.append(it) if steps[1:2] == [it] else it.continue_()

    page.route("**/api", route)
    page.get_by_label("Different versions").fill("3")
    button(settled(page), "Key PDF").click()
    while not held:
        page.wait_for_timeout(20)
    return steps, held[0]


def test_every_activity_has_a_use_and_a_small_picture():
    """scripts/sheet_pictures.py draws them."""
    assert {own_words(f"about/{name}", "en").get("use") for name in NAMES} == set(USES)
    assert {it.stem for it in SHEETS.iterdir()} == set(NAMES)
    assert max(it.stat().st_size for it in SHEETS.iterdir()) < 12_000


def test_activities_are_pictures_in_groups_with_the_suited_first(page):
    page.get_by_role("radio", name="Bingo").focus()
    page.wait_for_selector(ALL_JUDGED)
    tiles = page.get_by_role("group", name="Whole class").locator(".activity")
    assert tiles.locator(".name").all_inner_texts() == ["Loop cards", "Scavenger hunt", "Bingo"]
    expect(page.get_by_role("radio", name="Bingo")).to_be_focused()
    drawn = page.locator(".activity img").evaluate_all("all => all.map((it) => it.naturalWidth)")
    assert len(drawn) == len(NAMES) and all(drawn)
    page.keyboard.press("Space")
    shows(page, "#unsuited", "too few for bingo")
    assert axe_violations(page) == []


def test_a_refused_download_leaves_its_reason_and_its_fix_keeps_the_focus(page):
    page.get_by_role("radio", name="Loop cards").check()
    page.get_by_text("More options").click()
    for label, text in (("Only these rows", "1-4"), ("Different versions", "30")):
        page.get_by_label(label).fill(text)
    page.get_by_label("Order of questions").select_option("list")
    button(settled(page), "Key PDF").click()
    shows(page, "#outcome", "Only 16")
    page.get_by_role("radio", name="Key", exact=True).check()
    shows(settled(page), "#outcome", "Only 16")
    button(page, "Different versions: 16").press("Enter")
    expect(page.locator("#outcome")).not_to_contain_text("Only 16")
    page.wait_for_function("() => document.activeElement.closest('#step-sheet')")


def test_a_long_build_shows_its_progress_and_can_be_cancelled(page):
    steps, held = hold_after_one_step(page)
    shows(page, "#building", "Made 1 of 3")
    assert axe_violations(page) == []
    button(page, "Cancel").click()
    shows(page, "#outcome", "Cancelled")
    expect(button(page, "Key PDF")).to_be_focused()
    with page.expect_response(lambda it: it.request == held.request):
        held.continue_()
    with page.expect_download() as download:
        button(page, "Save puzzle").click()
    assert len(json.loads(Path(download.value.path()).read_bytes())["versions"]) == 3
    assert [it.request.post_data_json["format"] for it in steps].count("pdf") == 2


def test_a_build_outlives_a_change_and_is_offered(page):
    _, held = hold_after_one_step(page)
    button(page, "Shuffle again").click()
    held.continue_()
    shows(page, "#outcome", "The puzzle changed")
    with page.expect_download() as download:
        button(settled(page), "Use the file from before the change").click()
    assert "MAPLE" in download.value.suggested_filename


def test_no_decoder_speaks_to_the_teacher(page):
    damaged = b'{"format": 1, "edition": 2, "activity": "maze", "settings": 7}'
    page.set_input_files("#file", {"name": "a.json", "mimeType": "text/plain", "buffer": damaged})
    shows(page, "#import-problems", "not as Puzzlewright wrote it")
    page.get_by_label("Different versions").fill("1e30")
    shows(page, "#problems", "“Different versions”")
    page.route("**/api", lambda route: route.fulfill(body="<html>"))
    button(page, "Shuffle again").click()
    shows(page, "#problems", "a fault of its own")


def test_an_ipad_is_given_the_file_to_print(open_page):
    page = open_page(before=IPAD)
    with page.expect_download():
        button(page, "Print for pupils").click()
    assert page.locator("iframe").count() == 0


def test_every_target_on_a_touch_screen_is_44_px(open_page):
    page = open_page(size=PHONE)
    page.get_by_label("Show wrong answers").check()
    page.get_by_text("More options").click()
    for panel in ("Paste a list", "Ready-made", "Add a diagram"):
        button(page, panel).press("Enter")
        assert page.evaluate(SMALL_TARGETS) == []
        assert overflow(page) == 0


def test_an_abandoned_upload_prints_nothing():
    command = [sys.executable, "-m", "puzzlewright", "serve", "--port", "0", "--no-open"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, **pipes) as server:
        try:
            address = urlsplit(next(it for it in server.stdout.readline().split() if "://" in it))
            with socket.create_connection((address.hostname, address.port)) as upload:
                head = f"POST /api HTTP/1.1\r\nHost: {address.netloc}\r\nContent-Length: 99\r\n"
                upload.sendall(f"{head}Content-Type: application/json\r\n\r\n{{".encode())
            with urlopen(address.geturl()) as reply:
                assert reply.status == 200
        finally:
            server.terminate()
        assert "Traceback" not in server.stderr.read()
