"""The command that lists the topics."""

import json
from itertools import groupby

import click

from puzzlewright.topics.catalogue import STRANDS, TOPICS

_YOUNGEST, _OLDEST = min(it.ages[0] for it in TOPICS), max(it.ages[1] for it in TOPICS)
_SHOWN = ("name", "title", "ages", "strand", "example", "levels")


@click.command("topics")
@click.option(
    "--age", type=click.IntRange(_YOUNGEST, _OLDEST), metavar="N", help="Only those for this age."
)
@click.option("--json", "as_json", is_flag=True, help="Write JSON, with each topic's levels.")
def topics_command(age: int | None, as_json: bool) -> None:
    """List the ready-made topics, with their ages and an example.

    Use one wherever a list goes: puzzlewright maze topic:fractions
    """
    topics = [it for it in TOPICS if age is None or it.ages[0] <= age <= it.ages[1]]
    if as_json:
        records = [{name: getattr(it, name) for name in _SHOWN} for it in topics]
        click.echo(json.dumps(records, indent=1, ensure_ascii=False))
        return
    width = max(len(it.name) for it in topics)
    for strand, members in groupby(topics, lambda it: it.strand):
        click.secho(STRANDS[strand], bold=True)
        for it in members:
            click.echo(f"  {it.name:{width}}  ages {it.ages[0]:2}–{it.ages[1]:<2}  {it.example}")
