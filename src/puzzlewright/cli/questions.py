"""The command that writes a ready-made question list."""

from typing import Any

import click

from puzzlewright.cli.parameters import setting_options, topic_options
from puzzlewright.core.chance import read_code
from puzzlewright.core.options import options_of, read_settings
from puzzlewright.core.rows import TopicOrder
from puzzlewright.core.settings import ListSettings
from puzzlewright.topics.catalogue import TOPICS

_SETTINGS = ("language", "region", "decimal")


def _questions(topic: str, code: str | None, **given: Any) -> None:
    from puzzlewright.topics.registry import draw_order

    code = read_code(code)
    settings = read_settings(ListSettings, {name: given.pop(name) for name in _SETTINGS})
    order = TopicOrder(topic.removeprefix("topic:"), **given)
    for row in draw_order(order, code, settings).rows:
        click.echo(" | ".join(row.texts))
    click.echo(f"Code: {code}", err=True)


class _Questions(click.Command):
    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Topics and their levels, the default first"):
            formatter.write_dl([(topic.name, ", ".join(topic.levels)) for topic in TOPICS])


questions_command = _Questions(
    "questions",
    callback=_questions,
    help=(
        "Write a ready-made list, whose answers all differ, to standard output.\n\n"
        "Each line has a question, its answer and up to three wrong answers, between bars. "
        "Join topics with + to mix them."
    ),
    params=[
        click.Argument(["topic"]),
        *topic_options(),
        *setting_options(it for it in options_of(ListSettings) if it.name in _SETTINGS),
        click.Option(["--code"], help="Any word or code: the same one gives the same questions."),
    ],
)
