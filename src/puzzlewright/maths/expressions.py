"""Tokens -> the expressions among them, each with any other way in which it can be read."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from puzzlewright.core.notation import DecimalMark
from puzzlewright.maths.formulas import Unreadable, row
from puzzlewright.maths.grammar import Parser
from puzzlewright.maths.latex import unknown_commands
from puzzlewright.maths.lexer import Token, latex_tokens
from puzzlewright.maths.respelling import tables_as_maths
from puzzlewright.maths.tree import Node, Run

MOST_CHARACTERS = 300
MOST_SIGNS = 80
"""Signs and letters in one expression, each of which may make its tree one deeper."""
_MOST_IN_A_FORMULA = 300


class Reading(NamedTuple):
    """Another way to group an expression, and the fork in the grammar that leads to it."""

    fork: str
    node: Node


class Expression(NamedTuple):
    node: Node
    others: tuple[Reading, ...]
    start: int
    end: int
    """Places among the tokens."""


def expressions_in(tokens: Sequence[Token], mark: DecimalMark) -> Iterator[Expression]:
    """From left to right, each as long as it can be. Past the bounds, the rest is text."""
    at = 0
    while at < len(tokens):
        if _is_only_a_dash(tokens, at):
            at += 1
        try:
            found = _expression(tokens, mark, at, is_latex=False)
        except Unreadable:
            return
        at = found.end if found else at + 1
        if found and _is_within_bounds(tokens[found.start : at]):
            yield found


def _is_only_a_dash(tokens: Sequence[Token], at: int) -> bool:
    """The one in `Paris - 1900`."""
    is_spaced = at + 1 < len(tokens) and tokens[at + 1].gap and (at or tokens[at].gap)
    return tokens[at].sign in ("+", "−") and bool(is_spaced)


def _is_within_bounds(tokens: Sequence[Token]) -> bool:
    signs = sum(it.kind not in ("number", "close") and it.sign not in ("{", "}") for it in tokens)
    return signs <= MOST_SIGNS and tokens[-1].end - tokens[0].start <= MOST_CHARACTERS


def formula_of(latex: str, mark: DecimalMark) -> Expression | None:
    """None if it has a command that is not known, lacks a brace, or is past the bounds."""
    latex = tables_as_maths(latex)
    tokens = [] if unknown_commands(latex) else latex_tokens(latex, mark)
    try:
        found = len(tokens) <= _MOST_IN_A_FORMULA and _expression(tokens, mark, 0, is_latex=True)
    except Unreadable:
        return None
    return found if found and found.end == len(tokens) and found.node != Run(()) else None


def _expression(
    tokens: Sequence[Token], mark: DecimalMark, at: int, is_latex: bool
) -> Expression | None:
    def read(turn: str) -> tuple[Node | None, int, list[str]]:
        parser = Parser(tokens, mark, is_latex, at, turn)
        found = row(parser, at, is_bracketed=False) if is_latex else parser.relation(at)
        return (*found, parser.forks) if found else (None, at, [])

    node, end, forks = read("")
    if node is None:
        return None
    again = ((fork, *read(fork)) for fork in dict.fromkeys(forks))
    others = [Reading(fork, it) for fork, it, at, _ in again if it and at == end and it != node]
    return Expression(node, tuple(others), at, end)
