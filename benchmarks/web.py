"""The static site in Chromium -> a first visit's size, a return visit's wait, and an edit's delay.

Run `python benchmarks/web.py`. It needs Node.js, Playwright, and Chromium on PATH. The site is
served on loopback, so the times leave out the network. Each return visit is a new browser process.
"""

import gzip
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any, ClassVar

from playwright.sync_api import Page, sync_playwright

from puzzlewright.web.site.build import build_site

RETURN_VISITS, EDITS = 3, 8
_BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome")
_WATCH = """
window.when = (selector) => new Promise((resolve) => {
  const look = () => document.querySelector(selector) && resolve(performance.now() / 1000);
  new MutationObserver(look).observe(document, { attributes: true, subtree: true });
});
window.moments = Promise.all(
  ['[data-engine="checking"]', '[data-engine="ready"]', '#preview[data-state="fresh"]'].map(when)
);"""
_EDIT = """async (cell, text) => {
  const began = performance.now() / 1000;
  cell.value = text;
  cell.dispatchEvent(new Event("input", { bubbles: true }));
  await when('#preview[data-state="fresh"]');
  await document.querySelector("#preview img").decode();
  return performance.now() / 1000 - began;
}"""


class _Handler(SimpleHTTPRequestHandler):
    sent: ClassVar[list[Path]] = []

    def copyfile(self, source: Any, outputfile: Any) -> None:
        self.sent.append(Path(source.name))
        super().copyfile(source, outputfile)

    def log_message(self, *_: object, **__: object) -> None:
        pass


def edit(page: Page, number: int) -> float:
    page.wait_for_timeout(1000)
    cell = page.get_by_label("Question 1", exact=True)
    return float(cell.evaluate(_EDIT, f"Mystery number {number}"))


def visit(address: str, profile: Path, edits: int) -> tuple[list[float], list[float]]:
    """Seconds until checks, the typesetter and the first sheet; then seconds for each edit."""
    chromium = next(filter(None, map(shutil.which, _BROWSERS)))
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch_persistent_context(profile, executable_path=chromium) as context,
    ):
        context.add_init_script(_WATCH)
        page = context.new_page()
        page.goto(address)
        page.wait_for_selector('#preview[data-state="fresh"]', timeout=120_000)
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        return page.evaluate("moments"), [edit(page, number) for number in range(edits)]


def main() -> None:
    with TemporaryDirectory() as temporary:
        site, profile = Path(temporary, "site"), Path(temporary, "profile")
        build_site(site, print)
        with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, directory=site)) as server:
            threading.Thread(target=server.serve_forever, daemon=True).start()
            address = f"http://127.0.0.1:{server.server_port}/"
            visit(address, profile, 0)
            first = [path.read_bytes() for path in _Handler.sent]
            returns = [visit(address, profile, EDITS) for _ in range(RETURN_VISITS)]
            server.shutdown()
    plain = sum(map(len, first)) / 1e6
    packed = sum(min(len(it), len(gzip.compress(it, 6))) for it in first) / 1e6
    checks, ready, sheet = map(median, zip(*(moments for moments, _ in returns), strict=True))
    edits = [seconds for _, each in returns for seconds in each]
    print(
        f"first visit   {packed:.1f} MB gzipped, {plain:.1f} MB from a host that does not compress"
    )
    print(f"return visit  ready in {ready:.1f} s (checks {checks:.1f} s, sheet {sheet:.1f} s)")
    print(f"edit          median {median(edits):.2f} s, slowest {max(edits):.2f} s")


if __name__ == "__main__":
    main()
