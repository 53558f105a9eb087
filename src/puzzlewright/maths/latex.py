"""A LaTeX command -> the kind of token that it is and the sign that it prints, by latex.toml."""

import re
from functools import cache
from pathlib import Path

from puzzlewright.core.patterns import regex

COMMAND = regex(r"\\(?:(?:begin|end) ?\{[A-Za-z*]+\}|[A-Za-z]+|.)", re.DOTALL)


@cache
def commands() -> dict[str, tuple[str, str]]:
    """Each with its backslash. An environment is there as its `\\begin` and its `\\end`."""
    import tomllib

    tables = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    known = {}
    for name, marks in tables.pop("environment").items():
        known[rf"\begin{{{name}}}"], known[rf"\end{{{name}}}"] = ("begin", marks), ("end", "")
    for kind, table in tables.items():
        for name in table:
            known["\\" + name] = kind, table[name] if isinstance(table, dict) else name
    return known


def unknown_commands(formula: str) -> list[str]:
    return [command for command in COMMAND.findall(formula) if command not in commands()]
