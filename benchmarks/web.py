"""The static site in Chromium -> a first visit's size, a return visit's wait, and an edit's delay.

Run `python benchmarks/web.py [OTHER]`, where OTHER is the folder of a built site to compare with.
It needs Node.js, Playwright, and Chromium on PATH. Sites are served on loopback, so the times leave
out the network. Each return visit is a new browser process, and the sites take turns.
"""

import argparse
import gzip
import shutil
import threading
from collections.abc import Callable
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from playwright.sync_api import Page, sync_playwright

from puzzlewright.web.site.build import build_site

EDITS = 6
_BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome")
_TYPESETTER = ("typst.", "fonts.")
_WATCH = """
window.when = (selector) => new Promise((resolve) => {
  const look = () => document.querySelector(selector) && resolve(performance.now() / 1000);
  new MutationObserver(look).observe(document, { attributes: true, subtree: true });
});
window.moments = Promise.all(
  ['[data-engine="checking"], [data-engine="ready"]', '#preview[data-state="fresh"]'].map(when)
);"""
_EDIT = """async (cell, text) => {
  const began = performance.now() / 1000;
  cell.value = text;
  cell.dispatchEvent(new Event("input", { bubbles: true }));
  await when('#preview[data-state="fresh"]');
  await document.querySelector("#preview img").decode();
  return performance.now() / 1000 - began;
}"""


class Visit(NamedTuple):
    """In seconds."""

    checks: float
    sheet: float
    edits: list[float]


TIMES: dict[str, Callable[[Visit], float]] = {
    "return visit, until checks": lambda it: it.checks,
    "return visit, until the first sheet": lambda it: it.sheet,
    "edit to preview": lambda it: median(it.edits),
}


class Site:
    """A folder, served until the program ends, and a browser profile of its own."""

    def __init__(self, folder: Path, profile: Path) -> None:
        sent: list[Path] = []

        class Handler(SimpleHTTPRequestHandler):
            def copyfile(self, source: Any, outputfile: Any) -> None:
                sent.append(Path(source.name))
                super().copyfile(source, outputfile)

            def log_message(self, *_: object, **__: object) -> None:
                pass

        server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        self.address, self.profile = f"http://127.0.0.1:{server.server_port}/", profile
        self.visit(0)
        self.first_files = sent.copy()

    def visit(self, edits: int) -> Visit:
        path = next(filter(None, map(shutil.which, _BROWSERS)))
        with (
            sync_playwright() as playwright,
            playwright.chromium.launch_persistent_context(self.profile, executable_path=path) as it,
        ):
            it.add_init_script(_WATCH)
            page = it.new_page()
            page.goto(self.address)
            page.wait_for_selector('#preview[data-state="fresh"]', timeout=120_000)
            page.evaluate("navigator.serviceWorker.ready.then(() => {})")
            checks, sheet = page.evaluate("moments")
            return Visit(checks, sheet, [edit(page, number) for number in range(edits)])


def edit(page: Page, number: int) -> float:
    page.wait_for_timeout(1000)
    cell = page.get_by_label("Question 1", exact=True)
    return float(cell.evaluate(_EDIT, f"Mystery number {number}"))


def gzipped(files: list[Path]) -> str:
    contents = [path.read_bytes() for path in files]
    return f"{sum(min(len(it), len(gzip.compress(it, 6))) for it in contents) / 1e6:.1f} MB"


def report(sites: list[Site], rounds: list[list[Visit]]) -> None:
    """A ratio is the median of each round's, so that a busy spell weighs on both sites alike."""
    early = [[it for it in s.first_files if not it.name.startswith(_TYPESETTER)] for s in sites]
    lines = {
        "": ["this", "other", "ratio"] if sites[1:] else [],
        "first visit, gzipped": [gzipped(site.first_files) for site in sites],
        "first visit, until checks": [gzipped(files) for files in early],
    }
    for name, time_of in TIMES.items():
        times = [[time_of(visit) for visit in visits] for visits in rounds]
        lines[name] = [f"{median(each):.2f} s" for each in zip(*times, strict=True)]
        if sites[1:]:
            ratios = sorted(this / other for this, other in times)
            lines[name].append(f"{median(ratios):.2f} ({ratios[0]:.2f} to {ratios[-1]:.2f})")
    for name, cells in lines.items():
        print(name.ljust(36), *(cell.ljust(9) for cell in cells))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", nargs="?", type=Path, help="a built site to compare with")
    parser.add_argument("--rounds", type=int, default=5, help="return visits to each site")
    asked = parser.parse_args()
    with TemporaryDirectory() as temporary:
        build_site(ours := Path(temporary, "site"), print)
        folders = filter(None, [ours, asked.other])
        sites = [Site(it, Path(temporary, f"profile-{at}")) for at, it in enumerate(folders)]
        report(sites, [[site.visit(EDITS) for site in sites] for _ in range(asked.rounds)])


if __name__ == "__main__":
    main()
