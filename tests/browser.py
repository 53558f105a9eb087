"""Fixtures and checks for pages in real Chromium. Import the fixtures into a test module."""

import shutil
from functools import cache
from pathlib import Path

import pytest

PHONE, LAPTOP = (360, 640), (1200, 800)
AXE = Path(__file__).parents[1] / "node_modules/axe-core/axe.min.js"
NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
QUIET = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
)


@cache
def _launch(config):
    """Each module that imports a fixture gets its own copy, but only one Playwright can run."""
    path = next(filter(None, map(shutil.which, NAMES)), None)
    if path is None:
        pytest.skip("Chromium is not on PATH: install it to test the pages.")
    from playwright.sync_api import sync_playwright

    playwright = sync_playwright().start()
    config.add_cleanup(playwright.stop)
    chromium = playwright.chromium.launch(executable_path=path, args=QUIET)
    config.add_cleanup(chromium.close)
    return chromium


@pytest.fixture(scope="session")
def browser(pytestconfig):
    return _launch(pytestconfig)


@pytest.fixture
def visit(browser):
    """Opens an address in a tab, with the list of its requests as `page.requested`.

    Tabs of one size share storage. A script error or a breach of policy fails the test.
    """
    contexts, errors = {}, []

    def open_page(address, size=LAPTOP, before=""):
        if size not in contexts:
            viewport = {"width": size[0], "height": size[1]}
            contexts[size] = browser.new_context(viewport=viewport, has_touch=size == PHONE)
        page = contexts[size].new_page()
        page.set_default_timeout(10_000)
        page.requested = []
        page.on("request", lambda request: page.requested.append(request.url))
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.on("console", lambda line: line.type == "error" and errors.append(line.text))
        if before:
            page.add_init_script(before)
        page.goto(address)
        return page

    yield open_page
    for context in contexts.values():
        context.close()
    assert errors == []


@cache
def _axe():
    if not AXE.exists():
        pytest.skip("axe-core is not installed: run `npm ci` to test accessibility.")
    return AXE.read_text(encoding="utf-8")


def axe_violations(page):
    """Each accessibility rule that the page breaks, and where."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(_axe())
    found = page.evaluate("axe.run({resultTypes: ['violations']}).then(it => it.violations)")
    return [(rule["id"], node["html"]) for rule in found for node in rule["nodes"]]


def overflow(page):
    """How many pixels wider than the screen the page is."""
    return page.evaluate(
        "document.documentElement.scrollWidth - document.documentElement.clientWidth"
    )
