import base64
import json
import subprocess
import sys
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from puzzlewright.web.api import handle
from puzzlewright.web.server import LARGEST_REQUEST

from helpers import facts
from serving import serve_url  # noqa: F401

JSON = {"Content-Type": "application/json"}
JOB = {"activity": "loop", "code": "maple", "rows": facts(5)}
CHECK = json.dumps({"action": "check", "job": JOB})


@pytest.fixture
def status(serve_url):  # noqa: F811
    def request(method, path, body=None, headers=None):
        connection = HTTPConnection(urlsplit(serve_url).netloc)
        connection.request(method, path, body, headers or {})
        found = connection.getresponse().status
        connection.close()
        return found

    return request


def test_it_answers_its_own_page_on_loopback(status, serve_url):  # noqa: F811
    assert urlsplit(serve_url).hostname == "127.0.0.1"
    assert status("GET", "/") == status("GET", "/main.js") == 200
    assert status("POST", "/api", CHECK, JSON | {"Origin": serve_url.rstrip("/")}) == 200


@pytest.mark.parametrize(
    ("headers", "wanted"),
    [
        (JSON | {"Host": "school.example"}, 403),
        (JSON | {"Origin": "http://school.example"}, 403),
        (JSON | {"Origin": "null"}, 403),
        ({"Content-Type": "text/plain"}, 415),
        (JSON | {"Content-Length": str(LARGEST_REQUEST + 1)}, 413),
    ],
)
def test_it_answers_no_other_page_and_nothing_huge(status, headers, wanted):
    assert status("POST", "/api", CHECK, headers) == wanted


def test_a_request_with_no_stated_length_is_limited_too(status):
    assert status("POST", "/api", iter([b" " * (LARGEST_REQUEST + 1)]), JSON) == 413


@pytest.mark.parametrize("path", ["/../page.py", "/%2e%2e/api.py", "/types.d.ts", "/api"])
def test_it_serves_only_the_pages_files(status, path):
    assert status("GET", path) == 404


def test_a_port_in_use_is_a_clear_refusal(serve_url):  # noqa: F811
    command = ["serve", "--no-open", "--port", str(urlsplit(serve_url).port)]
    done = subprocess.run([sys.executable, "-m", "puzzlewright", *command], capture_output=True)
    assert done.returncode == 1 and b"is in use" in done.stderr


def ask(action, **request):
    return json.loads(handle(json.dumps({"action": action, **request})))


def test_a_name_in_a_request_is_never_opened(tmp_path):
    (path := tmp_path / "list.txt").write_text("secret = 1")
    assert ask("read", name=str(path))["problems"][0]["kind"] == "empty-list"
    job = {"activity": "cryptogram", "code": "a", "story": "example:story"}
    saved = base64.b64decode(ask("file", job=job, format="json")["data"])
    assert json.loads(saved)["versions"][0]["key"]["message"] == "example:story"
    job["options"] = {"font": str(path)}
    assert ask("suits", job=job)["problems"][0]["kind"] == "bad-request"
    edited = json.loads(saved)
    edited["settings"]["font"] = str(path)
    assert ask("preview", job=job | {"options": {}, "saved": json.dumps(edited)})["pictures"]


@pytest.mark.parametrize("request_", ["", "[]", '{"action": "eval"}', '{"action": "check"}'])
def test_a_malformed_request_is_refused(request_):
    assert json.loads(handle(request_))["problems"][0]["kind"] == "bad-request"


def test_hints_name_the_pages_controls_and_leave_typed_text_alone():
    rows = [("--pick 3", "0.5"), ("b", "1/2"), ("c", "d"), ("e", "f"), ("--pick 3", "g")]
    problems = ask("suits", job=JOB | {"rows": rows})["problems"]
    by_kind = {problem["kind"]: problem for problem in problems}
    assert '"--pick 3"' in by_kind["two-answers"]["message"]
    assert "--" not in by_kind["same-answer"]["hint"]
    assert [(it["option"], it["value"]) for it in by_kind["same-answer"]["fixes"]] == [
        ("compare", "exact")
    ]


def test_paper_goes_by_the_browsers_region():
    reply = ask("file", job=JOB | {"locale": "en-US"}, format="json")
    assert json.loads(base64.b64decode(reply["data"]))["settings"]["paper"] == "letter"
