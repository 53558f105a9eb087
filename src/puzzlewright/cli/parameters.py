"""Settings types -> command-line options."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import click

from puzzlewright.core.options import Option, tidied
from puzzlewright.core.wording import COMMAND_LINE, Fix


class _Choice(click.Choice[str]):
    def __init__(self, option: Option) -> None:
        super().__init__([str(choice) for choice in option.choices])
        self._option = option

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        whole, one = str(tidied(self._option, value)), super().convert
        each = whole.split(",") if self._option.several else [whole]
        return ",".join(one(str(tidied(self._option, it)), param, ctx) for it in each)


def with_home(typed: str) -> str:
    """A shell on Windows leaves `~` for the program to expand."""
    return os.path.expanduser(typed)  # noqa: PTH111


class _Path(click.Path):
    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        return super().convert(with_home(value), param, ctx)


PATH = _Path(path_type=Path, readable=False)


def setting_options(options: Iterable[Option]) -> list[click.Parameter]:
    """An option that is not given comes through as None, and the setting keeps its default."""
    return [_setting_option(option) for option in options]


def _setting_option(option: Option) -> click.Option:
    flag = COMMAND_LINE.option(option.name)
    if option.kind == "switch":
        flag += f"/{COMMAND_LINE.fix(Fix(option.name, False))}" if option.default else ""
        return click.Option([flag], is_flag=True, default=None, help=option.help)
    if option.kind == "choice":
        help = f"{option.help} [default: {option.default}]"
        return click.Option([flag], type=_Choice(option), help=help)
    kind = click.IntRange(option.least, option.most) if option.kind == "number" else click.STRING
    return click.Option(
        [flag],
        type=with_home if option.kind == "file" else kind,
        metavar=option.placeholder,
        required=option.required,
        help=option.help,
    )


def code_option() -> click.Option:
    help = "Any word or code: the same list, settings and code give the same puzzle."
    return click.Option(["--code"], help=help)


def output_options() -> list[click.Parameter]:
    files = (
        "A file to write, in the format of its extension; repeat it for more. "
        "Without it: the pupils' PDF and the key's, in this folder."
    )
    pages = click.Choice(["all", "pupil", "key"], case_sensitive=False)
    return [
        click.Option(["-o", "--output"], type=PATH, metavar="FILE", multiple=True, help=files),
        click.Option(["--pages"], type=pages, default="all", help="What a file named by -o holds."),
    ]


def reading_options() -> list[click.Parameter]:
    columns = "The question, answer and wrong-answer columns, by number or heading."
    header = "Whether the first row is headings. [default: auto]"
    headed = click.Choice(["auto", "yes", "no"], case_sensitive=False)
    return [
        click.Option(["--sheet"], metavar="NAME", help="Which sheet of a workbook to read."),
        click.Option(["--header"], type=headed, default="auto", help=header),
        click.Option(["--columns"], metavar="Q,A[,W...]", help=columns),
        click.Option(["--separator"], help="What stands between a question and its answer."),
        click.Option(["--swap"], is_flag=True, help="Exchange the questions and the answers."),
        *topic_options(),
    ]


def topic_options() -> list[click.Parameter]:
    whole = click.IntRange(1)
    levels = "How hard a topic's questions are. Several, as in easy,medium,hard, make a graded set."
    return [
        click.Option(["--count"], type=whole, help="How many questions a topic gives; usually 12."),
        click.Option(["--level"], metavar="LEVEL", help=levels),
        click.Option(["--tables"], metavar="6,7,8", help="Which times tables a topic uses."),
        click.Option(["--up-to"], type=whole, help="The largest number that a topic uses."),
    ]
