"""The static site, built once for the whole run, on a host as plain as any."""

import os
import shutil
import threading
import time
from contextlib import ExitStack, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from puzzlewright.web.site.build import build_site

SUBFOLDER = "school/maths puzzles"


class _Handler(SimpleHTTPRequestHandler):
    """Compresses nothing, and knows only the oldest types."""

    def guess_type(self, path):
        types = {"html": "text/html", "css": "text/css", "js": "text/javascript"}
        return (types | {"svg": "image/svg+xml"}).get(path.rpartition(".")[2], "text/plain")

    def parse_request(self):
        understood = super().parse_request()
        self.server.asked.append((self.command, self.path))
        return understood

    def do_GET(self):
        with suppress(ConnectionError):
            if not self.server.intercept(self):
                super().do_GET()

    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def host():
    """Serves a folder on loopback. `asked` logs requests, and `intercept` may answer them."""

    def serve(folder):
        server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, directory=folder))
        server.asked, server.intercept = [], lambda handler: False
        server.url = f"http://127.0.0.1:{server.server_port}/"
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        servers.enter_context(server)
        servers.callback(server.shutdown)
        return server

    with ExitStack() as servers:
        yield serve


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    """The first xdist worker to ask builds it, and the others wait."""
    if not (shutil.which("node") and shutil.which("npm")):
        pytest.skip("Node.js and npm are not on PATH: install them to test the static site.")
    base = tmp_path_factory.getbasetemp()
    root = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "hosted"
    folder, finished = root / SUBFOLDER, root / "finished"
    try:
        root.mkdir()
    except FileExistsError:
        deadline = time.monotonic() + 900
        while not finished.exists() and time.monotonic() < deadline:
            time.sleep(0.2)
    else:
        try:
            build_site(folder, print)
        finally:
            finished.touch()
    assert (folder / "index.html").exists(), "Another worker failed to build the site."
    return folder


@pytest.fixture(scope="session")
def site_url(site_folder, host):
    return f"{host(site_folder.parents[1]).url}{SUBFOLDER.replace(' ', '%20')}/"
