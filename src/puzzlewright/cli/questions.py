"""The command that writes a ready-made question list."""

import click

from puzzlewright.core.chance import read_code
from puzzlewright.topics.registry import TOPICS, USUAL_COUNT, draw


def _questions(
    topic: str, count: int, level: str | None, tables: str | None, code: str | None
) -> None:
    code = read_code(code)
    drawn = draw(topic.removeprefix("topic:"), code, count=count, level=level, tables=tables)
    for row in drawn.rows:
        click.echo(" | ".join((row.question, row.answer, *row.wrong)))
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
        "Each line has a question, its answer and up to three wrong answers, between bars."
    ),
    params=[
        click.Argument(["topic"]),
        click.Option(
            ["--count"],
            type=click.IntRange(min=1),
            default=USUAL_COUNT,
            show_default=True,
            metavar="N",
            help="How many questions.",
        ),
        click.Option(["--level"], metavar="LEVEL", help="One of the topic's levels, listed below."),
        click.Option(
            ["--tables"],
            metavar="6,7,8",
            help="Which tables, for times-tables and division. A run such as 2-5 works too.",
        ),
        click.Option(["--code"], help="Any word or code: the same one gives the same questions."),
    ],
)
