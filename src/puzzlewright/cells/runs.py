"""A sentence -> its text and its runs of maths, each with how surely it is maths."""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction

from msgspec.structs import replace

from puzzlewright.cells.parts import Maths, Part, Text
from puzzlewright.core.notation import DecimalMark
from puzzlewright.core.patterns import regex
from puzzlewright.maths import tree
from puzzlewright.maths.chemistry import formula_tree
from puzzlewright.maths.expressions import MOST_CHARACTERS, Expression, expressions_in
from puzzlewright.maths.lexer import END, Token, is_short_word, tokens_of
from puzzlewright.maths.measures import measure_of, units_in, with_units
from puzzlewright.maths.signs import DASH, HAN, LETTER
from puzzlewright.maths.tree import Node, Operation, Variable
from puzzlewright.maths.units import find_unit

_WORDS = regex(r"(?!xyz)[A-Za-z]{3,}(?:[ -][A-Za-z]{3,})*\??")
_PART_OF_A_NAME = regex(rf"(?:[^\W{HAN}]|[/^\\#]|[√∛∜^] ?\(*|{LETTER}{DASH})\Z")
_CUT_AT_START = regex(r"(?:<|\d[.,:])\Z")
_CUT_AT_END = regex(rf"[/^!_\d]| \^|[.,:]\d|{DASH}{LETTER}")
_HYPHENATED = regex(rf"{LETTER}{{2,}}(?:[-‐‑/]{LETTER}{{2,}})+|a-t-(?:il|on)")
_NAME = regex(
    r"(?:[0-9]+|[A-Za-mo-wz])(?:-(?:[0-9]+|[A-Za-mo-wz]))+|[a-z]{2,3}-[a-z0-9]+|[0-9a-z]+-[a-z]{2,3}"
    r"|[0-9]+-a-.*|(?i:n/a|w/[oce]|[cs]/o|[ab]/c|y/n|i/o|t/f|m/f|b/w|o/s|e/o|y/o|u/s)"
)
"""B-52, 3-D and n/a."""
_YEARS = regex(r"([12][0-9]{3})(?: ?[-–] ?|/)((?:[12][0-9])?[0-9]{2})")
_USUAL_PRODUCT = regex("[A-Za-zα-ω]|[a-zα-ω]{2}|abc|xyz|[abk]xy|lwh|lbh|mgh")
_SHOWN_AS_TYPED = ("under", "root", "index-or-over", "exclaimed", "plus-minus", "raised-point")
"""The forks at which setting the maths would choose for the teacher."""
_ALSO_WORDS = frozenset("aeiouAEIOU")
_LONE_SIGNS = ("≤", "≥", "≠", "±")


def parts_of(text: str, mark: DecimalMark) -> Iterator[Part]:
    if len(text) > 2 * MOST_CHARACTERS or _WORDS.fullmatch(text):
        yield Text(text)
        return
    tokens, done = tokens_of(text, mark), 0
    runs = ((tokens[it.start : it.end], it) for it in expressions_in(tokens, mark))
    found = {own[0].start: (own[-1].end, on) for own, it in runs if (on := _maths(text, own, it))}
    named = {it for _, part in found.values() for it in part.italic} - _ALSO_WORDS
    for token in tokens:
        if token.start >= done and (taken := found.get(token.start) or _alone(text, token)):
            end, run = taken
            if isinstance(run, Maths) and run.typed in named:
                run = replace(run, shown="set", italic=frozenset(named))  # Find x if…
            yield from (Text(text[done : token.start]), run)
            done = end
    yield Text(text[done:])


def _alone(text: str, token: Token) -> tuple[int, Part] | None:
    """A chemical formula, or a sign between words."""
    if token.kind == "formula":
        return token.end, Maths(formula_tree(token.text), token.text, "set")
    is_alone = not (text[token.start - 1 : token.start] + text[token.end : token.end + 1]).strip()
    return (token.end, Text(token.sign)) if is_alone and token.sign in _LONE_SIGNS else None


def _maths(text: str, tokens: Sequence[Token], found: Expression) -> Maths | None:
    start, end, node = tokens[0].start, tokens[-1].end, found.node
    before, typed, after = text[:start], text[start:end], text[end:]
    is_cut = _CUT_AT_END.match(after)
    if _PART_OF_A_NAME.search(before[-8:]) or _HYPHENATED.fullmatch(typed):
        return None
    if is_cut and not tree.numbers_in(node):
        return None
    part = Maths(node, typed, others=found.others, is_range=_is_range(node, typed))
    is_alone = not before.strip() and not after.strip(" ?.=")
    if isinstance(node, tree.Number) and node.numeral.style.form == "decimal":
        return part
    is_unclear = any(it.fork in _SHOWN_AS_TYPED for it in found.others)
    if is_cut or _CUT_AT_START.search(before[-2:]) or is_unclear or _may_be_words(tokens):
        return part
    is_a_sum = is_alone and typed[0].isdigit() and typed[-1].isdigit()
    is_a_name = part.is_range or (_NAME.fullmatch(typed) and not is_a_sum)
    if is_a_name and not after.lstrip().startswith("="):
        return part
    italic = _unknowns(node, tokens, is_alone)
    italic |= {tree.PI} if tree.PI in (it.text for it in tokens[1:]) else set()
    return replace(part, shown="set", italic=italic) if italic or _has_signs(tokens) else part


def _may_be_words(tokens: Sequence[Token]) -> bool:
    """`- 3` may be a bullet, `be + -ing` grammar, and UTF-8 a name."""
    if len(tokens) == 2 and tokens[0].sign in ("+", "−") and tokens[1].gap:
        return True
    letters = {letter for token in tokens if token.kind == "letters" for letter in token.text}
    words = [
        token
        for before, token in zip([END, *tokens], tokens, strict=False)
        if token.kind == "letters" and before.kind != "number" and not find_unit(token.text)
        if not _is_usual_product(token.text, letters if len(tokens) > 4 else set())
    ]
    signs = {token.sign for token in tokens}
    has_numbers = any(token.kind == "number" for token in tokens)
    return bool(words) and "^" not in signs and (not has_numbers or signs <= {"−", ""})


def _is_range(node: Node, typed: str) -> bool:
    """10-12, £5-£10, 555-1234 and 1914 - 1918. In 9-4 the dash subtracts."""
    if isinstance(node, tree.Bracketed):
        return _is_range(node.body, typed[1:-1])
    if years := _YEARS.fullmatch(typed):
        return years[1][-len(years[2]) :] < years[2]
    terms = tree.terms_of(node)
    if len(terms) < 2 or re.search(r"[+−/(]|\A[-–]| [-–]|[-–][-– ]", typed):
        return False
    if not all(tree.is_plain_number(with_units(it)) for it in terms):
        return False
    first, *rest = [it.numeral.value for it in tree.numbers_in(node)] or [Fraction(0)]
    return len(rest) != 1 or first < rest[0] or first > 999 or bool(first % 1 or rest[0] % 1)


def _has_signs(tokens: Sequence[Token]) -> bool:
    """Whether setting it would change more than its spacing. Not so in km/h, or in 5! = 120."""
    signs = {token.sign for token in tokens}
    numbers = [token.text for token in tokens if token.kind == "number"]
    if "!" in signs and signs <= {"!", "=", ""}:
        return False
    if signs & {*"+±×·÷^_=<>≤≥≠√∛∜"} or any(re.search(r"[^0-9., ()…eE+-]", it) for it in numbers):
        return True
    return bool(numbers and signs & {"−", "/"})


def _unknowns(node: Node, tokens: Sequence[Token], is_alone: bool) -> frozenset[str]:
    """The letters that are surely algebra, and no unit or word."""
    sides = node.sides if isinstance(node, tree.Relation) else (node,)
    worked = [side for side in sides if not _is_a_measure(side)]
    is_on_both_sides = tree.unknowns(sides[0]) & tree.unknowns(sides[-1])
    if len(worked) < len(sides) and (sides[-1] in worked or is_on_both_sides):
        # 2l = 10 and 3t + 2 = 5t are equations, and 5m = ? is not.
        is_equation = any(not isinstance(side, tree.Blank) for side in worked)
        worked = list(sides) if is_equation else []
    names = {part.name for side in worked for part in tree.walk(side) if isinstance(part, Variable)}
    for token in tokens:
        if token.kind == "letters" and not _is_usual_product(token.text, names):
            names -= set(token.text)
    signs = {token.sign for token in tokens} - {"", "{", "}"}
    if any(len(name) > 1 for name in names) or any(it.kind == "function" for it in tokens):
        return frozenset(names)
    if signs - {"−", "/", "^"} or (signs == {"−"} and any(it.gap for it in tokens[1:])):
        return frozenset(names)
    return frozenset(names) if _looks_like_algebra(tokens, names, is_alone) else frozenset()


def _is_a_measure(side: Node) -> bool:
    has_blank = isinstance(side, Operation) and isinstance(side.left, tree.Blank) and not side.sign
    return bool(measure_of(side) or (has_blank and units_in(with_units(side))))


def _is_usual_product(letters: str, names: set[str]) -> bool:
    """`mx` and `4ac`, but not `cm`, or `by` unless it follows an x term."""
    if len(letters) == 1:
        return True
    is_a_word = is_short_word(letters) and len(names) < 4
    return bool(_USUAL_PRODUCT.fullmatch(letters)) and not is_a_word and not find_unit(letters)


def _looks_like_algebra(tokens: Sequence[Token], names: set[str], is_alone: bool) -> bool:
    """For a run with no sign but −, / and ^, which words and units have too."""
    text = "".join(token.text for token in tokens)
    if not re.search(r"[−/^]|[\w)]\(", text):
        # 5x, or 5a as a whole answer; not Class 5a, 3D or the French 2e.
        is_usual = re.fullmatch(r"[0-9.,]+(?:[xyn]|xy|π[rd]?)|π[rd]", text)
        is_term = re.fullmatch(r"[0-9.,]+(?![dkeo]\Z)[a-zα-ω]+|x|xy|xyz", text)
        return bool(is_usual or (is_alone and is_term))
    if all(name.isupper() or find_unit(name) for name in names):
        return text.islower() and bool(re.search(r"[\w)]−\w|[a-z]/[0-9]|\A[cdkpt]\^|[\w)]\(", text))
    if re.search(r"[0-9^π]|[−/].*\(|\(.*[−/]|\A(?:−[xyn]|x−y|y−x|[fgh]\([a-z]\))\Z", text):
        return True
    return bool(re.fullmatch("−?[a-zα-ω]+/[a-zα-ω]", text)) and (is_alone or len(text) <= 4)
