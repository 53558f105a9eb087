"""The page and the installed engine -> a web server for this computer alone."""

import threading
from pathlib import PurePath

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from puzzlewright.web.api import handle
from puzzlewright.web.page import STATIC, page_files

LARGEST_REQUEST = 100_000_000
"""Room for the largest saved puzzle beside its list's pictures, which arrive as base64."""
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}
_HEADERS = {
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "SAMEORIGIN",
}


def web_app(port: int) -> Starlette:
    """Files are served from memory, so no request ever leads to a path."""
    files = page_files((STATIC / "engine.js").read_bytes())
    hosts = {f"{name}:{port}".removesuffix(":80") for name in ("127.0.0.1", "localhost")}
    one_at_a_time = threading.Lock()

    def answer(body: bytes) -> str:
        with one_at_a_time:
            return handle(body.decode(errors="replace"))

    async def respond(request: Request) -> Response:
        # Host guards against a site that points its own name here; Origin, against any other page.
        host, name = request.headers.get("host"), request.path_params["name"] or "index.html"
        if host not in hosts or request.headers.get("origin", f"http://{host}") != f"http://{host}":
            return _reply("Only Puzzlewright's own page, on this computer, may ask.", 403)
        if request.method != "POST" and name in files:
            return _reply(files[name], kind=_TYPES[PurePath(name).suffix])
        if request.method != "POST" or name != "api":
            return _reply("There is nothing here.", 404)
        if request.headers.get("content-type", "").split(";")[0] != _TYPES[".json"]:
            return _reply("A request must be JSON.", 415)
        try:
            body = await _body(request)
        except ClientDisconnect:
            return _reply("The request was abandoned.", 400)
        if body is None:
            return _reply("That is too much to send at once. Use a smaller file.", 413)
        return _reply(await run_in_threadpool(answer, body), kind=_TYPES[".json"])

    return Starlette(routes=[Route("/{name:path}", respond, methods=["GET", "POST"])])


async def _body(request: Request) -> bytes | None:
    if int(request.headers.get("content-length", 0)) > LARGEST_REQUEST:
        return None
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > LARGEST_REQUEST:
            return None
    return bytes(body)


def _reply(content: str | bytes, status: int = 200, kind: str = "text/plain") -> Response:
    return Response(content, status, _HEADERS, kind)
