"""One formula in school LaTeX -> the parts that it is set from, by the commands in latex.toml."""

import re
import tomllib
from functools import cache
from pathlib import Path

from msgspec import Struct, convert

from puzzlewright.core.patterns import regex
from puzzlewright.maths.parsing import MOST_NESTED_BRACKETS
from puzzlewright.maths.pieces import (
    Accent,
    Italic,
    Parts,
    Power,
    Root,
    Stack,
    Subscript,
    bracketed,
    italic,
    joined,
)
from puzzlewright.maths.signs import DASHES, MINUS

COMMAND = regex(r"\\(?:[A-Za-z]+|.)", re.DOTALL)
_TOKEN = regex(
    rf"{COMMAND.pattern}|[0-9]+(?:(?:\.|\{{,\}})[0-9]+)*|[A-Za-z]+|[<>]=|(?<![0-9])!=|__+|\s+|.",
    re.DOTALL,
)
_TYPED_SIGNS = dict.fromkeys(DASHES, MINUS) | {"*": "×", "<=": "≤", ">=": "≥", "!=": "≠", "~": " "}
_BARS = {"|", r"\vert", r"\lvert", r"\rvert"}


class _Commands(Struct):
    fractions: set[str]
    texts: set[str]
    uprights: set[str]
    groups: set[str]
    sizes: set[str]
    functions: set[str]
    operators: dict[str, str]
    relations: dict[str, str]
    letters: dict[str, str]
    symbols: dict[str, str]
    openers: dict[str, str]
    closers: dict[str, str]
    accents: dict[str, str]
    sets: dict[str, str]


class _Unreadable(Exception):
    """A brace or an argument is missing, or the nesting is past the bound."""


@cache
def _commands() -> _Commands:
    table = Path(__file__).with_name("latex.toml").read_text(encoding="utf-8")
    return convert(tomllib.loads(table), _Commands)


@cache
def known_commands() -> frozenset[str]:
    tables = (getattr(_commands(), kind) for kind in _Commands.__struct_fields__ if kind != "sets")
    return frozenset("\\" + name for table in (*tables, ("sqrt", "mathbb")) for name in table)


def read_latex(formula: str) -> Parts | None:
    if not known_commands().issuperset(COMMAND.findall(formula)):
        return None
    try:
        return _Reader(formula).row("", 0, is_upright=False) or None
    except _Unreadable:
        return None


class _Reader:
    def __init__(self, formula: str) -> None:
        self.commands = _commands()
        self.tokens: list[str] = _TOKEN.findall(formula.strip())[::-1]
        """Those still to be read, with the next one last."""

    def peek(self) -> str:
        return next((token for token in reversed(self.tokens) if not token.isspace()), "")

    def take(self) -> str:
        while self.tokens:
            if not (token := self.tokens.pop()).isspace():
                return token
        raise _Unreadable

    def row(self, end: str, depth: int, is_upright: bool) -> Parts:
        """All up to the token `end`. A bracket with no partner stays as it is."""
        atoms: list[Parts] = []
        opened: list[int] = []
        follows_value = False
        while self.peek() != end:
            is_spaced = bool(self.tokens) and self.tokens[-1].isspace()
            token = self.take()
            if is_spaced and atoms and _keeps_space(atoms[-1], token):
                atoms.append((" ",))
            role, sign = self.role_of(token)
            if role == "relation" or (role == "operator" and follows_value and self.peek() != end):
                atoms.append((f" {sign} ",))
            elif role == "opener":
                opened.append(len(atoms))
                atoms.append((sign,))
            elif role == "closer" and opened:
                start = opened.pop()
                whole = bracketed(_tidied(atoms[start + 1 :]), str(atoms[start][0]), sign)
                atoms[start:] = [self.scripted(whole, depth + len(opened), is_upright)]
            elif role == "function":
                name = self.scripted((sign,), depth + len(opened), is_upright)
                gap = "" if self.peek() in ("(", r"\left") else " "
                atoms.append((" " if follows_value else "", *name, gap))
            elif role == "value":
                value = self.value(token, depth + len(opened), is_upright)
                atoms.append(self.scripted(value, depth + len(opened), is_upright))
            else:
                atoms.append((sign,))
            if len(opened) > MOST_NESTED_BRACKETS:
                raise _Unreadable
            if role != "gap":
                follows_value = role in ("value", "closer") and token not in ",;:"
        if end:
            self.take()
        return _tidied(atoms)

    def role_of(self, token: str) -> tuple[str, str]:
        """What the token does in its row, and the sign that it prints, if that is all it does."""
        commands, name = self.commands, token[1:] if token[0] == "\\" else ""
        if name in ("left", "right") and self.peek() in _BARS:
            self.take()
            return "opener" if name == "left" else "closer", "|"
        if name in ("left", "right") and self.peek() == ".":
            self.take()
        if name in commands.sizes:
            return "gap", ""
        if (name or token) in commands.functions:
            return "function", name or token
        sign = _TYPED_SIGNS.get(token, token)
        if commands.symbols.get(name, sign) == " ":
            return "gap", " "
        for role, table, typed in (
            ("operator", commands.operators, "+−"),
            ("relation", commands.relations, "="),
            ("opener", commands.openers, "(["),
            ("closer", commands.closers, ")]"),
        ):
            is_symbol = token not in "{}" and not token.isalpha()
            if name in table or (is_symbol and sign in (*typed, *table.values())):
                return role, table.get(name, sign)
        return "value", ""

    def value(self, token: str, depth: int, is_upright: bool) -> Parts:
        if depth > MOST_NESTED_BRACKETS or token in ("}", "\\"):
            raise _Unreadable
        if token == "{":
            return self.row("}", depth + 1, is_upright)
        if token in ("^", "_"):
            self.tokens.append(token)
            return ()
        if token[0] == "\\":
            return self.command(token[1:], depth + 1, is_upright)
        if is_upright or not re.fullmatch("[A-Za-z]+|[α-ω]", token):
            return (_TYPED_SIGNS.get(token, token).replace("{,}", ","),)
        if len(token) > 1 and self.peek() in ("^", "_"):
            self.tokens.append(token[-1])
            return (*map(italic, token[:-1]), *self.scripted_letter(depth))
        return tuple(map(italic, token))

    def scripted_letter(self, depth: int) -> Parts:
        """The power in `mc^2` belongs to the last letter alone."""
        return self.scripted((italic(self.take()),), depth, is_upright=False)

    def command(self, name: str, depth: int, is_upright: bool) -> Parts:
        commands = self.commands
        if name in commands.fractions:
            return (Stack(self.argument(depth, is_upright), self.argument(depth, is_upright)),)
        if name == "sqrt":
            has_index = self.peek() == "[" and self.take()
            index = self.row("]", depth, is_upright) if has_index else ()
            return (Root(index, self.argument(depth, is_upright, takes_number=True)),)
        if name in commands.texts:
            return self.words()
        if name in commands.uprights | commands.groups:
            return self.argument(depth, name in commands.uprights)
        if name in commands.accents:
            return (Accent(commands.accents[name], self.argument(depth, is_upright)),)
        if name == "mathbb":
            letters = self.argument(depth, is_upright=True)
            return tuple(commands.sets.get(it, it) if isinstance(it, str) else it for it in letters)
        if letter := commands.letters.get(name):
            return (letter if is_upright else italic(letter),)
        return (commands.symbols.get(name) or self.role_of("\\" + name)[1],)

    def argument(self, depth: int, is_upright: bool, takes_number: bool = False) -> Parts:
        """A group or one character. Whoever types `2^10` or `10^-3` means the whole number."""
        token = self.take()
        if takes_number and token in DASHES and self.peek()[:1].isalnum():
            return joined((MINUS, *self.argument(depth + 1, is_upright, takes_number)))
        if token[0].isalnum() and not (takes_number and token[0].isdigit()):
            self.tokens += _TOKEN.findall(token[1:])[::-1]
            token = token[0]
        if token == "{":
            found = self.row("}", depth, is_upright) if depth <= MOST_NESTED_BRACKETS else ()
        else:
            found = joined(self.value(token, depth, is_upright))
        if not found:
            raise _Unreadable
        return found

    def words(self) -> Parts:
        if self.take() != "{":
            raise _Unreadable
        words = ""
        while self.tokens and (token := self.tokens.pop()) != "{":
            if token == "}":
                return (words,)
            sign = (self.commands.symbols | self.commands.letters).get(token[1:])
            if token[0] == "\\" and not sign:
                break
            words += sign if sign and token[0] == "\\" else token.replace("~", " ")
        raise _Unreadable

    def scripted(self, base: Parts, depth: int, is_upright: bool) -> Parts:
        scripts: dict[str, Parts] = {}
        while self.peek() in ("^", "_"):
            if (mark := self.take()) in scripts:
                raise _Unreadable
            scripts[mark] = self.argument(depth + 1, is_upright, takes_number=True)
        gap: Parts = ()
        if scripts and base and isinstance(base[0], str) and base[0].startswith(" "):
            gap, base = (" ",), (base[0].lstrip(), *base[1:])
        if "_" in scripts:
            base = (Subscript(base, scripts["_"]),)
        if scripts.get("^") in (("∘",), ("°",), ("′",)):
            return (*gap, *base, str(scripts["^"][0]).replace("∘", "°"))
        if "^" in scripts and base and isinstance(base[-1], Stack):
            base = bracketed(base)
        return (*gap, Power(base, scripts["^"])) if "^" in scripts else (*gap, *base)


def _keeps_space(before: Parts, token: str) -> bool:
    """Spaces mean nothing in LaTeX, but these were meant: `1 000`, `(1, 2)`, `2 : 3`, `5 cm`."""
    last = before[-1] if before and isinstance(before[-1], str) else ""
    is_word = len(before) > 1 and all(isinstance(part, Italic) for part in before)
    return (
        last.endswith((",", ";", ":"))
        or token == ":"
        or (last[-1:].isdigit() and token[0].isdigit())
        or (token.isalpha() and len(token) > 1 and last[-1:].isalnum())
        or (is_word and token.isalnum())
        or (token.isalpha() and len(token) > 2 and not last)
    )


def _tidied(atoms: list[Parts]) -> Parts:
    """With no double space, and no space at either end."""
    parts = list(joined(part for atom in atoms for part in atom))
    for place, part in enumerate(parts):
        if isinstance(part, str):
            part = re.sub(r"\s+", " ", part)
            part = part.lstrip() if place == 0 else part
            parts[place] = part.rstrip() if place == len(parts) - 1 else part
    return joined(parts)
