"""An answer that is an expression, a power or several solutions -> the same with a term amiss.

Each is the teacher's own text with one token or two changed, so it looks like the answer.
"""

from collections.abc import Callable, Iterator
from itertools import product
from typing import NamedTuple

from puzzlewright.cells.cell import Cell
from puzzlewright.cells.shapes import bracketed_in, list_in, name_and_rest, sizes_of
from puzzlewright.maths import tree
from puzzlewright.maths.lexer import END, Token, tokens_of
from puzzlewright.maths.manner import Manner
from puzzlewright.maths.measures import measure_of
from puzzlewright.maths.polynomials import ratio_of
from puzzlewright.maths.tree import MINUS

_LONGEST = 60
_BOUNDS = "<≤≥>"
_Edit = tuple[int, int, str]


class _Answer(NamedTuple):
    text: str
    tokens: list[tuple[Token, Token, Token]]
    """Each between its neighbours. Those of an index are left out."""
    indices: list[tuple[int, int, int]]
    """Where each is, with its caret, and its value."""
    manner: Manner


def has_terms(key: Cell, is_worked_out: bool) -> bool:
    """`5a` may be a class, and `2 and 3` anything, unless the question says otherwise."""
    if len(key.typed) > _LONGEST or "±" in key.line:
        return False
    if not key.maths:
        items = [name_and_rest(item)[1].node for item in list_in(key)]
        are_numbers = all(it and tree.is_plain_number(it) for it in items)
        return (is_worked_out and len(items) > 1 and are_numbers) or _is_a_point(key)
    if isinstance(node := key.node, tree.Relation):
        name, rest = name_and_rest(key)
        is_formula = bool(name and tree.unknowns(rest.node or node))
        return _is_a_bound(node) or (is_formula and has_terms(rest, is_worked_out))
    if not node or not ratio_of(node):
        return False
    if not (names := tree.unknowns(node)):
        is_a_power = isinstance(node, tree.Operation) and node.sign == "^"
        return is_a_power and isinstance(tree.children(node)[0], tree.Number)
    if any(name.isupper() for name in names) or (measure_of(node) and not is_worked_out):
        return False
    is_algebra = bool(names & {*"xy"}) or len(tree.terms_of(node)) > 1 or {*"(^"} & {*key.line}
    return is_worked_out or (key.maths.shown != "typed" and bool(is_algebra))


def _is_a_point(key: Cell) -> bool:
    return key.line.startswith("(") and len(sizes_of(bracketed_in(key))) == 2


def _is_a_bound(node: tree.Relation) -> bool:
    """x > 9, or −2 ≤ x < 5."""
    letters = [it for it in node.sides if not tree.is_plain_number(it)]
    is_one_letter = len(letters) == 1 and isinstance(letters[0], tree.Variable)
    return is_one_letter and set(node.signs) <= set(_BOUNDS)


def term_misses(key: Cell, manner: Manner) -> Iterator[tuple[str, Iterator[str]]]:
    """Each rule's name, and its texts."""
    answer = _read(key, manner)
    return ((name, rule(answer)) for name, rule in TERM_RULES.items())


def _read(key: Cell, manner: Manner) -> _Answer:
    tokens, indices = tokens_of(key.typed, manner.decimal), []
    level: list[Token] = []
    while tokens:
        level.append(token := tokens.pop(0))
        if token.sign in ("^", "_"):
            count = 2 if tokens[0].sign == MINUS else 1
            if closer := {"{": "}", "(": ")"}.get(tokens[0].text):
                count = [it.text for it in tokens].index(closer) + 1
            index, tokens = tokens[:count], tokens[count:]
            digits = "".join(it.text for it in index).strip("{}").replace(MINUS, "-")
            if token.sign == "^" and digits.removeprefix("-").isdigit() and len(digits) < 5:
                indices.append((token.start, index[-1].end, int(digits)))
    around = list(zip([END, *level], level, [*level[1:], END], strict=False))
    return _Answer(key.typed, around, indices, manner)


def _opens(before: Token) -> bool:
    """Whether a value that follows this is the start of an expression."""
    is_a_word = before.kind == "letters" and len(before.text) > 1
    return before is END or before.sign in ("=", *_BOUNDS) or before.text == "," or is_a_word


def _sign_edits(answer: _Answer) -> list[_Edit]:
    edits = []
    for before, token, after in answer.tokens:
        if token.sign in ("+", MINUS) and before.kind != "open":
            follows_a_word = _opens(before) and token.gap and not after.gap
            needs_no_plus = before.sign in ("=", *_BOUNDS) or before is END or follows_a_word
            needs_no_plus = needs_no_plus or before.text == ","
            flipped = answer.manner.minus if token.sign == "+" else "" if needs_no_plus else "+"
            edits.append((token.start, token.end, flipped))
        elif token.kind == "number" and _opens(before):
            edits.append((token.start, token.start, answer.manner.minus))
    return edits


def _number_edits(answer: _Answer, steps: int) -> list[_Edit]:
    edits = []
    for (before, token, after), change in product(answer.tokens, (steps, -steps)):
        is_whole = token.kind == "number" and token.text.isdigit() and len(token.text) < 7
        if is_whole and after.sign != "^":
            size = int(token.text) + change
            is_unwritten = size == 1 and not after.gap and after.kind in ("letters", "open")
            edits += [(token.start, token.end, "" if is_unwritten else str(size))] * (size > 0)
        elif token.kind == "letters" and len(token.text) == 1 and after.sign != "=" and change > 0:
            # A leading x or x² with no number is seldom miscounted, unless it is all there is.
            is_all = (before, after) == (END, END)
            if is_all or before.sign in ("+", MINUS):
                edits.append((token.start, token.start, str(1 + change)))
    return edits


def _edited(text: str, *edits: _Edit) -> str:
    for start, end, new in sorted(edits, reverse=True):
        text = text[:start] + new + text[end:]
    return text


def _term_sign(answer: _Answer) -> Iterator[str]:
    """(x + 2)(x − 3) -> (x − 2)(x + 3), and each sign alone."""
    edits = _sign_edits(answer)
    inner = [edit for edit in edits if edit[0] or "=" in answer.text]
    if len(inner) > 1:
        yield _edited(answer.text, *inner)
    # A list of positive expressions has no answer that opens with a minus.
    yield from (_edited(answer.text, it) for it in edits if it[:2] != (0, 0) or len(edits) < 2)


def _bound_sign(answer: _Answer) -> Iterator[str]:
    """x > 9 -> x < 9, x ≥ 9 and x ≤ 9. Of two signs, only whether an end is included."""
    signs = [token for _, token, _ in answer.tokens if token.sign and token.sign in _BOUNDS]
    for token in signs:
        at, is_typed = _BOUNDS.index(token.sign), answer.text.isascii()
        for other in (_BOUNDS[at ^ flip] for flip in ((3, 1, 2) if len(signs) == 1 else (1,))):
            new = other.replace("≤", "<=").replace("≥", ">=") if is_typed else other
            yield _edited(answer.text, (token.start, token.end, new))


def _coefficient_out(answer: _Answer) -> Iterator[str]:
    """3x + 6 -> 4x + 6 and 3x + 5."""
    return (_edited(answer.text, edit) for steps in (1, 2) for edit in _number_edits(answer, steps))


def _index_out(answer: _Answer) -> Iterator[str]:
    """x⁷ -> x⁶ and x⁸. Not in a sum, where it would make two like terms."""
    if not any(token.sign in ("+", MINUS) for _, token, _ in answer.tokens[1:]):
        for change, (start, end, old) in product((1, -1, 2, -2), answer.indices):
            if (index := old + change) > 1 or max(old, index) < 0:
                yield _edited(answer.text, (start, end, answer.manner.raised(index)))


def _two_slips(answer: _Answer) -> Iterator[str]:
    """Without these, the answer would be whatever most of the decoys have in common."""
    edits = [edit for edit in _sign_edits(answer) if edit[0]] + _number_edits(answer, 1)
    pairs = [(one, other) for one, other in product(edits[:12], repeat=2) if one[1] < other[0]]
    return (_edited(answer.text, *pair) for pair in pairs)


TERM_RULES: dict[str, Callable[[_Answer], Iterator[str]]] = {
    "term-sign": _term_sign,
    "bound-sign": _bound_sign,
    "index-out": _index_out,
    "coefficient-out": _coefficient_out,
    "two-slips": _two_slips,
}
