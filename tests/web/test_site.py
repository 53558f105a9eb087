"""The static site: how it is built, and how it loads, updates and fails in a browser."""

import gzip
import json
import os
import re
import shutil
import subprocess
import sys
import threading
from collections import Counter
from pathlib import Path

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from puzzlewright import Refused
from puzzlewright.web.site import pins
from puzzlewright.web.site.blanking import without_fonts
from puzzlewright.web.site.build import build_site
from puzzlewright.web.site.folder import RECORD, write_site
from puzzlewright.web.site.parts import PACKAGE

from browser import browser  # noqa: F401

JOB = {"activity": "maze", "rows": [["6 x 7", "42"]], "code": "A"}
START = """async (script) => {
  const { startEngine } = await import(script);
  window.statuses = [];
  window.engine = startEngine((status) => statuses.push(status));
}"""
CALL = "request => engine.call(request).catch(fault => ({ rejected: fault.message }))"
STORED = """async () => {
  const store = await caches.open("puzzlewright " + location.href);
  return (await store.keys()).map(it => it.url.slice(location.href.length).split("?")[0]);
}"""
PROBES = """

_handle = handle


def handle(request):
    if request == '{"try":"modules"}':
        import charset_normalizer, xlrd

        read = str(charset_normalizer.from_bytes("déjà vu".encode()).best())
        return msgspec.json.encode([read, xlrd.Book.__name__]).decode()
    if request == '{"try":"font"}':
        return f'"{(Path(__file__).parents[1] / "export/typst/fonts/Rare.ttf").read_text()}"'
    if request == '{"try":"nothing"}':
        import no_such_module
    if request == '{"try":"fault"}':
        raise ValueError
    return _handle(request)
"""


@pytest.fixture
def context(browser):  # noqa: F811
    with browser.new_context() as context:
        context.set_default_timeout(60_000)
        yield context


@pytest.fixture(scope="module")
def next_site(site_folder, tmp_path_factory):
    """A later release, built from bare package files: a new title, a rare font and some probes."""
    root = tmp_path_factory.mktemp("next")
    package = shutil.copytree(PACKAGE, root / "puzzlewright")
    with (package / "web/api.py").open("a", encoding="utf-8") as api:
        api.write(PROBES)
    (package / "export/typst/fonts/Rare.ttf").write_text("glyphs")
    index = package / "web/static/index.html"
    index.write_bytes(index.read_bytes().replace(b"<title>", b"<title>Next "))
    command = [
        sys.executable,
        "-c",
        "from puzzlewright.cli import site; site.site_command()",
        "site",
    ]
    subprocess.run(command, cwd=root, check=True)
    return root / "site"


def files_in(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def reach(page, stage):
    page.wait_for_selector(f'body[data-engine="{stage}"]')


def opened(context, address):
    page = context.new_page()
    page.goto(address)
    page.wait_for_selector('#preview[data-state="fresh"]')
    page.evaluate("navigator.serviceWorker?.ready.then(() => {})")
    return page


def own_engine(context, server, folder):
    """An engine that the test calls, in the real page but with the page's own scripts left out."""
    server.intercept = answering("/main.", 204, server.intercept)
    page = context.new_page()
    page.goto(server.url)
    page.evaluate(START, server.url + next(folder.glob("engine.*.js")).name)
    return page


def answering(part, status, otherwise=lambda handler: False):
    def intercept(handler):
        if part not in handler.path:
            return otherwise(handler)
        handler.send_error(status)
        return True

    return intercept


def until(page, condition):
    for _ in range(900):
        if condition():
            return
        page.wait_for_timeout(100)
    pytest.fail("It never happened.")


def parts_asked(server):
    return [path.split("/")[-1].split(".")[0] for _, path in server.asked if "/parts/" in path]


def megabytes_sent(server, folder):
    """As a host that compresses would send them."""
    files = (folder / (path[1:].partition("?")[0] or "index.html") for _, path in server.asked)
    sent = [(it.suffix, it.read_bytes()) for it in files]
    return sum(len(it if kind == ".bin" else gzip.compress(it)) for kind, it in sent) / 1e6


def test_one_visit_is_private_and_is_enough_to_work_offline(context, host, site_folder, tmp_path):
    server, elsewhere, addresses = host(site_folder), host(tmp_path), []
    context.on("request", lambda request: addresses.append(request.url))
    page = opened(context, server.url)
    page.get_by_label("Question 1", exact=True).fill("zebra stripes")
    page.wait_for_selector('#preview[data-state="fresh"]')

    own = {("GET", f"/{name}") for name in ("", "service-worker.js?en", *files_in(site_folder))}
    assert set(server.asked) <= own
    assert all(it.removeprefix("blob:").startswith(server.url) for it in addresses)
    twice = [path for (_, path), times in Counter(server.asked).items() if times > 1]
    # The browser asks for the tab's icon on its own account.
    assert [path for path in twice if not path.startswith("/icon.")] == []
    assert "typst" in parts_asked(server) and "openpyxl" not in parts_asked(server)
    assert not any(re.search("words-|catalogue-|rare-|Emoji", path) for _, path in server.asked)
    assert megabytes_sent(server, site_folder) <= 24
    server.asked[:] = [it for it in server.asked if not re.search("/(typst|fonts)\\.", it[1])]
    assert megabytes_sent(server, site_folder) <= 10

    attempt = "to => fetch(to, { mode: 'no-cors' }).then(() => 'sent', () => 'blocked')"
    assert page.workers[0].evaluate(attempt, server.url + "licences.txt") == "sent"
    assert page.workers[0].evaluate(attempt, elsewhere.url) == "blocked"
    assert elsewhere.asked == []
    unbound = context.new_page()
    unbound.goto(server.url + "licences.txt")
    assert unbound.evaluate(attempt, elsewhere.url) == "sent"

    page.close()
    context.new_cdp_session(unbound).send("Network.clearBrowserCache")
    server.shutdown()
    server.server_close()
    context.set_offline(True)
    page = opened(context, server.url + "index.html?from=bookmark")
    expect(page.locator("#proof")).to_contain_text("Proved")


def test_only_the_language_in_use_is_fetched_and_it_works_offline(context, host, site_folder):
    server = host(site_folder)
    opened(context, server.url + "?language=fr").close()
    asked = " ".join(path for _, path in server.asked)
    assert set(re.findall(r"(?:words|catalogue)-\w+", asked)) == {"words-fr", "catalogue-fr"}
    server.intercept = answering("/", 503)
    page = context.new_page()
    context.new_cdp_session(page).send("Network.clearBrowserCache")
    for wanted, spoken in (("fr", "fr"), ("de", "en")):
        page.goto(f"{server.url}?language={wanted}")
        page.wait_for_selector('#preview[data-state="fresh"]')
        expect(page.locator("html")).to_have_attribute("lang", spoken)


def test_checks_come_before_the_typesetter_and_extras_when_needed(context, host, next_site):
    server, gate = host(next_site), threading.Event()
    server.intercept = lambda handler: "/typst." in handler.path and not gate.wait(120)
    page = own_engine(context, server, next_site)
    rows = [[f"{number} + 1", str(number + 1)] for number in range(10, 22)]
    preview = {"action": "preview", "job": JOB | {"rows": rows}}
    page.evaluate("request => { window.early = engine.call(request) }", preview)
    assert page.evaluate(CALL, {"action": "check", "job": JOB})["checked"] == 1
    status = page.evaluate("statuses.at(-1)")
    typst = next(next_site.glob("parts/typst.*")).stat().st_size
    assert status["stage"] == "checking" and status["total"] - status["done"] >= typst
    gate.set()
    assert page.evaluate("early")["pictures"][0].startswith("<svg")
    until(page, lambda: page.evaluate("statuses.at(-1).stage") == "ready")
    assert page.evaluate("statuses.at(-1).done") == status["total"]

    usual, server.intercept = server.intercept, answering("/parts/", 503)
    assert page.evaluate(CALL, {"try": "font"})["rejected"] == "engine.no-extra"
    for trouble in ("fault", "nothing"):
        assert page.evaluate(CALL, {"try": trouble})["rejected"] == "engine.fault"
    server.intercept = usual
    server.asked.clear()
    for _ in ("fetched", "kept"):
        assert page.evaluate(CALL, {"try": "font"}) == "glyphs"
        assert page.evaluate(CALL, {"try": "modules"}) == ["déjà vu", "Book"]
        assert parts_asked(server) == ["Rare", "charset_normalizer", "xlrd"]
        page.evaluate(START, server.url + next(next_site.glob("engine.*.js")).name)


def test_a_new_build_replaces_the_old_whole(context, host, site_folder, next_site, tmp_path):
    old, new = files_in(site_folder), files_in(next_site)
    del old[RECORD], new[RECORD]
    write_site(tmp_path, old)
    write_site(tmp_path.joinpath(".other"), old)
    server = host(tmp_path)
    neighbour = opened(context, server.url + ".other/")
    neighbours_files = neighbour.evaluate(STORED)
    page = opened(context, server.url)
    write_site(tmp_path, new)

    update = """async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const next = registration.installing ?? registration.waiting ?? registration.active;
      while (!["activated", "redundant"].includes(next.state)) {
        await new Promise(changed => (next.onstatechange = changed));
      }
      return next.state;
    }"""
    # The host dates files to the second, and must not answer that nothing has changed.
    for name in ("index.html", "service-worker.js"):
        os.utime(tmp_path / name, (later := (tmp_path / name).stat().st_mtime + 5, later))
    server.intercept = answering("/parts/", 404)
    assert page.evaluate(update) == "redundant"
    page.reload()
    assert page.title() == "Puzzlewright"
    reach(page, "checking")

    server.intercept = answering("nothing", 404)
    server.asked.clear()
    assert page.evaluate(update) == "activated"
    assert parts_asked(server) == ["puzzlewright"]
    server.intercept = answering("/", 503)
    page.reload()
    page.wait_for_selector('#preview[data-state="fresh"]')
    assert page.title() == "Next Puzzlewright"
    until(page, lambda: set(page.evaluate(STORED)) <= set(new))
    assert page.evaluate(STORED).count("index.html") == 1
    assert neighbour.evaluate(STORED) == neighbours_files


def test_a_failed_download_leaves_the_list_even_with_no_service_worker(context, host, site_folder):
    context.add_init_script("delete Navigator.prototype.serviceWorker")
    server = host(site_folder)

    def sign_in_page(handler):
        handler.path = "/licences.txt" if "/stdlib." in handler.path else handler.path

    server.intercept = sign_in_page
    page = context.new_page()
    page.goto(server.url)
    page.get_by_label("Question 1", exact=True).fill("zebra stripes")
    reach(page, "failed")
    expect(page.locator("#engine-text")).to_contain_text("Check your connection")
    server.intercept = lambda handler: False
    page.get_by_role("button", name="Try again").click()
    page.wait_for_selector('#preview[data-state="fresh"]')
    expect(page.get_by_label("Question 1", exact=True)).to_have_value("zebra stripes")


def test_a_worker_that_cannot_be_fetched_fails_at_once(context, host, site_folder):
    server = host(site_folder)
    server.intercept = answering("/worker.", 404)
    page = own_engine(context, server, site_folder)
    assert page.evaluate(CALL, {})["rejected"] == "engine.cannot-start"


def test_silence_is_timed_out_but_slow_progress_is_not(context, host, site_folder):
    context.clock.install()
    context.add_init_script(
        "Worker = class { constructor() { self.slow = this } postMessage() {} terminate() {} }"
    )
    page = own_engine(context, host(site_folder), site_folder)
    page.evaluate("() => { window.early = engine.call({}).catch(fault => fault.message) }")
    for _ in range(5):
        context.clock.run_for(40_000)
        page.evaluate("slow.onmessage({ data: {} })")
    assert page.evaluate("statuses.at(-1).stage") == "loading"
    context.clock.run_for(190_000)
    assert page.evaluate("early") == "engine.silent"
    assert page.evaluate(CALL, {})["rejected"] == page.evaluate("statuses.at(-1).message")


def test_the_site_holds_bytecode_and_licences_and_no_front_end(site_folder):
    packed = next(site_folder.glob("parts/puzzlewright.*")).read_bytes()
    index = json.loads(gzip.decompress(packed).partition(b"\n")[0])
    names = [path.partition("/puzzlewright/")[2] for path, _ in index]
    assert {"web/api.pyc", "locales/en/asking.toml", "export/typst/main.typ"} <= set(names)
    assert [it for it in names if it.endswith((".py", ".ttf"))] == []
    assert [it for it in names if it.startswith(("cli/", "web/site/"))] == []
    licences = (site_folder / "licences.txt").read_text(encoding="utf-8")
    expected = ["Mozilla Public License", "PYTHON SOFTWARE FOUNDATION", "SIL OPEN FONT LICENSE"]
    expected += [f"=\n{wheel.name} {wheel.version}\n" for wheel in pins.pins().wheels]
    expected += ["overwritten with zeros", "\ncomemo 0.", "=\nUnicode-3.0, for crates built into"]
    assert [text for text in expected if text not in licences] == []


def test_only_whole_fonts_are_zeroed():
    font = (PACKAGE / "export/typst/fonts/NotoSansThai-Bold.ttf").read_bytes()
    damaged = font[:-100] + b"damage" + font[-94:]
    library = b"code" + font + damaged + b"more" + font + font[:500]
    blank = bytes(len(font))
    assert without_fonts(library) == b"code" + blank + damaged + b"more" + blank + font[:500]


def test_the_browser_runs_the_versions_that_are_tested():
    tested = (Path(__file__).parents[2] / "constraints.txt").read_text().splitlines()
    assert {f"{wheel.name}=={wheel.version}" for wheel in pins.pins().wheels} <= set(tested)


def refusal(folder):
    with pytest.raises(Refused) as raised:
        build_site(folder, print)
    return raised.value.problems[0]


@pytest.mark.parametrize("earlier", [{}, {"index.html": b"old", "parts/old.bin": b"old"}])
@pytest.mark.parametrize("other", ["notes.txt", "parts/notes.txt"])
def test_a_folder_with_other_things_is_refused_untouched(earlier, other, tmp_path):
    if earlier:
        write_site(tmp_path, earlier)
    (tmp_path / other).parent.mkdir(exist_ok=True)
    (tmp_path / other).write_text("mine")
    before = files_in(tmp_path)
    assert refusal(tmp_path).kind == refusal(tmp_path / other).kind == "folder-in-use"
    assert files_in(tmp_path) == before


def test_a_rebuild_removes_only_its_own_stale_files(tmp_path):
    write_site(tmp_path, {"index.html": b"old", "parts/old.bin": b"old"})
    (tmp_path / ".htaccess").write_text("mine")
    write_site(tmp_path, {"index.html": b"new", "parts/new.bin": b"new"})
    assert set(files_in(tmp_path)) == {RECORD, ".htaccess", "index.html", "parts/new.bin"}


@pytest.mark.parametrize("missing", ["node", "npm"])
def test_a_missing_program_is_named(missing, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setattr(shutil, "which", lambda name: None if name == missing else name)
    problem = refusal(tmp_path / "site")
    assert problem.kind == "missing-program" and f"needs {missing}," in problem.message
    assert not (tmp_path / "site").exists()


@pytest.mark.parametrize(
    ("client", "kind"),
    [("open('it.tgz', 'w').write('other')", "bad-download"), ("exit('offline')", "cannot-build")],
)
def test_a_bad_or_failed_download_is_refused(client, kind, tmp_path, monkeypatch):
    pinned = replace(pins.pins(), pyodide=replace(pins.pins().pyodide, file="it.tgz"))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setattr(shutil, "which", lambda name: name)
    monkeypatch.setattr(pins, "pins", lambda: pinned)
    monkeypatch.setattr(pins, "_fetcher", lambda pin: [sys.executable, "-c", client])
    write_site(tmp_path / "site", {"index.html": b"old"})
    before = files_in(tmp_path)
    assert refusal(tmp_path / "site").kind == kind
    assert files_in(tmp_path) == before
