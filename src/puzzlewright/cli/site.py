"""The command that writes the web app as static files."""

from pathlib import Path

import click

from puzzlewright.cli.parameters import PATH


@click.command("site")
@click.argument("folder", metavar="DIR", type=PATH)
def site_command(folder: Path) -> None:
    """Write the web app as files for any web host.

    DIR must be new, empty, or an earlier site. Building needs Node.js; the host and the people
    who visit need nothing.
    """
    from puzzlewright.web.site.build import build_site

    size = build_site(folder, lambda step: click.echo(step, err=True))
    click.echo(f"Wrote the site to {folder} ({size / 1e6:.0f} MB). Copy it to any web host.")
