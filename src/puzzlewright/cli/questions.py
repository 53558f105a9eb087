"""The command that writes a ready-made list to standard output."""

import click

from puzzlewright.chance import settle_code
from puzzlewright.cli import parameters
from puzzlewright.sources import USUAL_COUNT

_HELP = "Write a ready-made list of questions, with wrong answers."


class _WithTopics(click.Command):
    """Loads the topics only for its own help, so that other commands start without them."""

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        from puzzlewright.topics.registry import TOPICS

        for topic in TOPICS:
            with formatter.section(topic.name):
                formatter.write_dl(list(topic.levels.items()))


def _questions(
    topic: str, count: int, level: str | None, tables: str | None, code: str | None
) -> None:
    from puzzlewright.topics.registry import draw

    code = settle_code(code)
    for row in draw(topic, code, count=count, level=level, tables=tables).rows:
        click.echo(" | ".join((row.question, row.answer, *row.wrong)))
    click.echo(f"Code: {code}", err=True)


questions_command = _WithTopics(
    "questions",
    callback=_questions,
    help=f"{_HELP}\n\nTOPIC is one of those below. A topic's first level is its default.",
    short_help=_HELP,
    params=[
        click.Argument(["topic"]),
        click.Option(
            ["--count"],
            type=click.IntRange(1),
            default=USUAL_COUNT,
            show_default=True,
            help="How many questions.",
        ),
        click.Option(["--level"], metavar="LEVEL", help="How hard they are."),
        click.Option(["--tables"], metavar="6,7,8", help="For times-tables and division."),
        parameters.code_option(),
    ],
)
