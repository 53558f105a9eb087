import json
from pathlib import Path

from browser import browser  # noqa: F401
from fingerprints import REQUESTS, fingerprint

PINNED = Path(__file__).parents[1] / "fixtures" / "fingerprints.json"
ASK_ALL = """async ([address, requests]) => {
  const engine = (await import(address)).startEngine(() => {});
  return Promise.all(requests.map((request) => engine.call(request)));
}"""


def test_codes_give_the_pinned_puzzles_under_pyodide(browser, site_folder, site_url):  # noqa: F811
    (engine,) = site_folder.glob("engine*.js")
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{site_url}licences.txt")
        replies = page.evaluate(ASK_ALL, [site_url + engine.name, list(REQUESTS.values())])
    found = dict(zip(REQUESTS, map(fingerprint, replies), strict=True))
    assert found == json.loads(PINNED.read_text())
