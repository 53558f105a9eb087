"""The command that opens the web app on this computer."""

import socket
from contextlib import suppress

import click

from puzzlewright.core.problems import Refused, error

USUAL_PORT = 8642
"""A browser remembers a list by address, so the port stays the same when it can."""


@click.command("serve")
@click.option(
    "--port", type=click.IntRange(0, 65535), help=f"[default: {USUAL_PORT}, if it is free]"
)
@click.option("--no-open", is_flag=True, help="Only print the address.")
def serve_command(port: int | None, no_open: bool) -> None:
    """Open the web app, on this computer."""
    import webbrowser

    import uvicorn

    from puzzlewright.web.server import web_app

    with _listener(port) as listener, suppress(KeyboardInterrupt):
        port = int(listener.getsockname()[1])
        config = uvicorn.Config(web_app(port), log_level="warning", lifespan="off", ws="none")
        address = f"http://127.0.0.1:{port}/"
        click.echo(f"Puzzlewright is at {address} (press Ctrl+C to stop)")
        if not no_open:
            webbrowser.open(address)
        uvicorn.Server(config).run([listener])


def _listener(port: int | None) -> socket.socket:
    try:
        return socket.create_server(("127.0.0.1", USUAL_PORT if port is None else port))
    except OSError:
        if port is None:
            return _listener(0)
        raise Refused(error("bad-setting.port", port=port)) from None
