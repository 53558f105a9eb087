"""Typed maths, Unicode or LaTeX -> tokens, in which each sign is written in one way."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from puzzlewright.core.locales import in_any_language
from puzzlewright.core.notation import DecimalMark
from puzzlewright.core.patterns import regex
from puzzlewright.maths import signs
from puzzlewright.maths.chemistry import FORMULA
from puzzlewright.maths.latex import COMMAND, commands
from puzzlewright.maths.numerals import DIGITS, MIXED, RECURRING, SCIENTIFIC, read_number
from puzzlewright.maths.respelling import respelt
from puzzlewright.maths.signs import LETTER, RAISED, STANDARD
from puzzlewright.maths.units import find_unit


class Token(NamedTuple):
    """`kind` is number, letters, name, blank, sign, function, formula, or a kind in latex.toml.

    Raised and lowered characters come as a ^ or _ and a group in braces, as they do in LaTeX.
    """

    kind: str
    text: str
    start: int = 0
    end: int = 0
    gap: str = ""
    """The space that is printed before it."""

    @property
    def sign(self) -> str:
        return self.text if self.kind == "sign" else ""


END = Token("end of text", "")
_FUNCTIONS = "(?:arc)?(?:sin|cos|tan)h?|cosec|sec|csc|cot|log|ln|lg|exp"
_SIGNS = frozenset("+−±×·÷/^%!=<>≤≥≠√∛∜°|'\"′″¢" + signs.CURRENCIES)
_NUMBER = rf"{RECURRING}|{SCIENTIFIC}|{MIXED}(?![0-9^{RAISED}]|[.,][0-9])|[{signs.VULGAR}]|{DIGITS}"
_TOKEN = regex(
    r"(?P<gap> +)"
    r"|(?P<other>0x(?:[0-9a-fA-F]{2,}|[A-F])\b|[0-9]+/[0-9]+/[0-9]+"
    r"|(?:[a-z]\.){1,3}[a-z]\b)"
    r"|(?P<derivative>\bd(?:\^[23]|[²³])[a-z]/d[a-z](?:\^[23]|[²³])(?!\w))"
    rf"|(?P<number>{_NUMBER})"
    rf"|(?P<index>(?<![\w)⁻])[{RAISED[2:]}]√)"
    rf"|(?P<raised>[{RAISED}⁺⁻⁽⁾ⁿˣ]+)|(?P<lowered>[{signs.LOWERED}₊₋ₙ]+)"
    rf"|(?P<function>(?:{_FUNCTIONS})(?=[xθ]?(?!{LETTER})))"
    r"|(?P<name>d[a-z](?=/d[a-z]\b|\}\{d[a-z]\})|(?<=d[a-z]/|\bd\}\{)d[a-z]\b"
    r"|(?<=\bd/)d[a-z]\b|(?<=d[a-z]\}\{)d[a-z]\b)"
    r"|(?P<sign>\bR\$(?= ?[0-9])|(?i:sqrt|cbrt)(?= ?[(0-9])|\+/?-|[<>]=|(?<![0-9n)])!=(?!=)"
    r"|(?<=[0-9a-z)])\*\*(?=-?[0-9(]))"
    rf"|(?P<letters>[Pp]i(?=[rdx]?(?!{LETTER}))|{LETTER}+?(?=sqrt ?\()"
    rf"|{LETTER}+(?:['’]{LETTER}+)*)"
    rf"|(?P<blank>_+|(?<![^\W\d_]{{3}})\?|[★{signs.BOXES}]|\[ ?\])"
    r"|(?P<single>.)",
    re.DOTALL,
)
_INDEX = regex(
    r"(?:(?<=log)|(?<![^\W\d].)(?<![_\\.@].)(?:(?<=[A-Za-zα-ω])(?=_[0-9(])|(?<=[auxyFSTU])))"
    r"_(?P<index>[0-9]{1,2}(?![0-9])|[ni](?![a-z])|\([a-z][-+][0-9]\))(?!_|[a-z]{2}|\.[a-z])"
    r"|(?<=log)(?P<base>[0-9]{1,2})(?=\()"
)
"""x_1, u_(n+1) and log2(8), but not file_1, or c_t with its missing letter."""
_FORMULA = regex(FORMULA)
_POINT = regex(r"\( ?[-−]?[0-9]+,[0-9]+ ?\)\.?")
_SPACES = dict.fromkeys(map(ord, "\u00a0\u2009\u202f"), " ")
_ARGUMENT = regex(r"\s*(?:\[[^\]]*\]\s*)?\{((?:[^{}]|\{[^{}]*\})*)\}")
_COLUMNS = regex(r"\s*\{[lcr| ]+\}")
_SETS = str.maketrans("NZQRC", "ℕℤℚℝℂ")


def tokens_of(text: str, mark: DecimalMark) -> list[Token]:
    return _with_times(_spaced(_lexed(text.translate(_SPACES), mark, is_latex=False)), False)


def latex_tokens(formula: str, mark: DecimalMark) -> list[Token]:
    """Every command in the formula must be a known one."""
    tokens = list(_lexed(respelt(formula.translate(_SPACES)), mark, is_latex=True))
    around = zip([END, *tokens], tokens, [*tokens[1:], END], strict=False)
    kept = (it for before, it, after in around if it.kind != "idle" or _keeps_space(before, after))
    return _with_times(_spaced(kept), True)


def is_short_word(text: str) -> bool:
    """Whether these few letters are a word in one of our languages, and so no product."""
    return text.lower() in in_any_language("maths", "short-words")


def _lexed(text: str, mark: DecimalMark, is_latex: bool) -> Iterator[Token]:
    place = 0
    while place < len(text):
        latex = _latex_at(text, place, mark) if is_latex else None
        found, end = latex or _typed_at(text, place, mark, is_latex)
        yield from (Token(it.kind, it.text, place, end) for it in found)
        place = end


def _typed_at(text: str, place: int, mark: DecimalMark, is_latex: bool) -> tuple[list[Token], int]:
    if text[place] in "_0123456789" and place and (found := _INDEX.match(text, place)):
        return _script("_", (found["index"] or found["base"]).strip("()"), mark), found.end()
    might_be_formula = not text[place].isdigit() and re.search(f"[_^⁺⁻{signs.LOWERED}]", text)
    found = _FORMULA.match(text, place) if might_be_formula else None
    # In LaTeX, V₁ is likelier to be a volume than vanadium.
    if found and (not is_latex or re.search(r"[A-Z].*[A-Z]|[-+][)}]?\Z", found[0])):
        return [Token("formula", found[0])], found.end()
    found = _TOKEN.match(text, place)
    assert found and found.lastgroup
    kind, typed = found.lastgroup, found[0]
    standard = STANDARD.get(typed if kind == "letters" and typed != "Pi" else typed.lower(), typed)
    match kind:
        case "number":
            return _number(text, place, typed, mark)
        case "raised" | "lowered":
            return _script(
                "^" if kind == "raised" else "_", signs.levelled(typed), mark
            ), found.end()
        case "derivative":
            top, bottom = (_lexed(it, mark, False) for it in typed.split("/"))
            return [*_braced(top), Token("sign", "/"), *_braced(bottom)], found.end()
        case "index":
            index = [
                Token("open", "["),
                Token("number", signs.levelled(typed[0])),
                Token("close", "]"),
            ]
            return [Token("sign", "√"), *index], found.end()
        case "single" if ord(typed) in signs.UNSEEN:
            return [], found.end()
        case "single":
            brackets = dict.fromkeys("([", "open") | dict.fromkeys(")]", "close")
            kind = "sign" if standard in _SIGNS else brackets.get(typed, "other")
    return [Token(kind, standard)], found.end()


def _number(text: str, place: int, typed: str, mark: DecimalMark) -> tuple[list[Token], int]:
    """Digits that make no number may be several, as in 3,4,5. Otherwise they are a label: 007."""
    if not read_number(typed, mark) or _POINT.fullmatch(text):
        typed = re.split("[ ,]", typed)[0]
    return [Token("number" if read_number(typed, mark) else "other", typed)], place + len(typed)


def _script(sign: str, text: str, mark: DecimalMark) -> list[Token]:
    return [Token("sign", sign), *_braced(_lexed(text, mark, False))]


def _braced(tokens: Iterator[Token]) -> list[Token]:
    return [Token("sign", "{"), *tokens, Token("sign", "}")]


def _latex_at(text: str, place: int, mark: DecimalMark) -> tuple[list[Token], int] | None:
    char = text[place]
    if char.isspace() or char == "~":
        return [Token("gap" if char == "~" else "idle", " ")], place + 1
    if char in "{}&" or (char == "_" and not text.startswith("__", place)):
        return [Token("sign", char)], place + 1
    if char != "\\" or not (command := COMMAND.match(text, place)):
        return None
    (kind, sign), end = commands()[command[0]], command.end()
    if kind == "begin" and (columns := _COLUMNS.match(text, end)):
        is_ruled = "|" in columns[0]
        return [Token(kind, "ruled" if is_ruled else sign)], columns.end()
    if kind not in ("text", "upright", "chemistry", "dropped"):
        return [] if kind == "ignored" else [Token(kind, sign)], end
    if not (argument := _ARGUMENT.match(text, end)):
        return [Token("broken", sign)], end
    if kind in ("chemistry", "dropped"):
        return [Token(kind, argument[1])] * (kind == "chemistry"), argument.end()
    inner = argument[1].translate(_SETS if sign == "mathbb" else {})
    return _upright(inner, kind, mark), argument.end()


def _upright(text: str, kind: str, mark: DecimalMark) -> list[Token]:
    """In text everything is printed as it stands; in upright maths, only the letters."""
    if kind == "upright":
        maths = _lexed(text, mark, is_latex=True)
        return [it._replace(kind="text") if it.kind == "letters" else it for it in maths]
    tokens: list[Token] = []
    for number, piece in enumerate(re.split(r"(?<!\\)\$", text)):
        if number % 2:
            tokens += _lexed(piece, mark, is_latex=True)
            continue
        piece = COMMAND.sub(_as_text, piece).replace("~", " ").replace("{", "").replace("}", "")
        words = re.findall(r" |[^ ]+", piece)
        tokens += (Token("gap" if it == " " else "text", it) for it in words)
    return tokens


def _as_text(command: re.Match[str]) -> str:
    kind, sign = commands()[command[0]]
    return " " if kind == "gap" else "" if sign == command[0][1:] and sign.isalpha() else sign


def _keeps_space(before: Token, after: Token) -> bool:
    """Spaces mean nothing in LaTeX, but these were meant: `(1, 2)`, `2 : 3`, `5 cm`, `x or y`."""
    if before.text in (",", ";", ":") or after.text == ":" or before.kind == after.kind == "number":
        return True
    words = [it.text for it in (before, after) if it.kind == "letters" and len(it.text) > 1]
    is_between = {before.kind, after.kind} <= {"letters", "number"}
    return is_between and any(len(it) > 3 or is_short_word(it) or find_unit(it) for it in words)


def _spaced(tokens: Iterator[Token]) -> list[Token]:
    """Each gap goes to the token after it."""
    kept, gap = [], ""
    for token in tokens:
        if token.kind in ("gap", "idle"):
            gap = " "
        else:
            kept.append(token._replace(gap=gap) if gap else token)
            gap = ""
    return kept


def _with_times(tokens: list[Token], is_latex: bool) -> list[Token]:
    """The x of `6x7` and `a^5 x a^3`. In 3x-2, 3x(4 + 1) and 3 x - 2 it is the unknown."""
    padded = [END, END, *tokens, END, END]
    for at, token in enumerate(tokens):
        is_an_x = token.kind == "letters" and token.text in ("x", "X")
        if is_an_x and _is_times(padded[at : at + 5], is_latex):
            tokens[at] = padded[at + 2] = token._replace(kind="sign", text="×")
    return tokens


def _is_times(around: list[Token], is_latex: bool) -> bool:
    earlier, last, x, next, later = around
    if is_latex:
        return last.kind == next.kind == "number"
    ends_a_number = last.kind in ("number", "close") or last.sign == "}"
    is_between_brackets = (last.kind, next.kind) == ("close", "open") and not x.gap
    if (ends_a_number and next.kind == "number") or is_between_brackets:
        return True
    if not (x.gap and next.gap):
        return False
    is_letter = last.kind == "letters" and (earlier.kind == "number" or len(last.text) == 1)
    if not (ends_a_number or is_letter or last.kind == "blank" or last.sign in ("%", "°", "!")):
        return False
    if next.sign == "−":
        return not later.gap and later.kind in ("number", "open")
    if next.kind == "letters":
        is_a_word = later.gap and later.kind == "letters" and is_short_word(next.text)
        return len(next.text) == 1 and (later.text == "x" or not is_a_word)
    return next.kind in ("number", "open", "blank", "function") or next.sign in (
        *"√∛",
        *signs.PRICE_SIGNS,
    )
