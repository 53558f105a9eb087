"""Tokens -> a tree. One grammar reads typed maths and LaTeX, from loosest binding to tightest:

    relation = sum {(= < > ≤ ≥ ≠) sum}
    sum      = product {(+ − ±) product}
    product  = signed {(× ÷ or a spaced slash) signed}
    signed   = [+ − ±] term
    term     = power {/ power, or a power beside it, or a unit}
    power    = atom {^ script, _ script, %, !}

Each rule takes as much as it can and leaves the rest, so maths is found inside a sentence. Where
what was typed can be grouped in two ways, the rule asks `fork`, and the same tokens can be read
again the other way.
"""

from collections.abc import Callable, Sequence

from puzzlewright.core.notation import DecimalMark
from puzzlewright.maths import tree
from puzzlewright.maths.atoms import Parsed, atom, is_ending, letters_of, measure, product
from puzzlewright.maths.formulas import Unreadable, formula_atom
from puzzlewright.maths.lexer import END, Token, is_short_word
from puzzlewright.maths.measures import is_next_part
from puzzlewright.maths.tree import BESIDE, MINUS, OVER, Node, Number, Operation, Variable
from puzzlewright.maths.units import find_unit

MOST_NESTED = 10
_MOST_RAISED = 2
_PLUS_OR_MINUS = ("+", MINUS, "±")
_RELATIONS = ("=", "<", ">", "≤", "≥", "≠")
_IN_LATEX_TOO = ("percent", "divide", "under")


class Parser:
    def __init__(
        self, tokens: Sequence[Token], mark: DecimalMark, is_latex: bool, start: int, turn: str = ""
    ) -> None:
        """`turn` names the fork at which to go the other way."""
        self.tokens, self.mark, self.is_latex, self.start = tokens, mark, is_latex, start
        self.forks: list[str] = []
        self._turn, self._depth = turn, 0
        self._atoms: dict[int, Parsed | None] = {}

    def __getitem__(self, at: int) -> Token:
        return self.tokens[at] if 0 <= at < len(self.tokens) else END

    def fork(self, name: str, usually: bool = False) -> bool:
        """Whether to take this turning. LaTeX's braces settle most."""
        if self.is_latex and name not in _IN_LATEX_TOO:
            return False
        self.forks.append(name)
        return usually != (name == self._turn)

    def atom(self, at: int) -> Parsed | None:
        """Remembered, since a bracket that is never closed would be read again at each depth."""
        if at not in self._atoms:
            self._depth += 1
            if self._depth > MOST_NESTED + 1:
                raise Unreadable
            self._atoms[at] = (self.is_latex and formula_atom(self, at)) or atom(self, at)
            self._depth -= 1
        return self._atoms[at]

    def relation(self, at: int) -> Parsed | None:
        if not (found := self.sum(at)):
            return None
        sides, signs, at = [found.node], [], found.end
        while (sign := self[at].sign) in _RELATIONS and (found := self.sum(at + 1)):
            sides.append(found.node)
            signs.append(sign)
            at = found.end
        return Parsed(tree.Relation(tuple(sides), tuple(signs)) if signs else sides[0], at)

    def sum(self, at: int) -> Parsed | None:
        found = self._product(at)
        while found and (sign := self[found.end].sign) in _PLUS_OR_MINUS:
            if not (right := self._product(found.end + 1)):
                break
            added = right.node
            is_a_share = isinstance(added, tree.Percent) and not any(
                isinstance(part, tree.Percent) for part in tree.walk(found.node)
            )
            if is_a_share and self.fork("percent"):  # 80 + 10%
                added = Operation(added, "×", found.node)
            if sign == "±" and self._is_typed_tight(found.end) and self.fork("plus-minus"):
                sign = MINUS  # 5+-3
            found = Parsed(Operation(found.node, sign, added), right.end)
        return found

    def _is_typed_tight(self, at: int) -> bool:
        token = self[at]
        is_between = self[at - 1].kind == self[at + 1].kind == "number" and not token.gap
        return is_between and token.end - token.start == 2

    def _product(self, at: int) -> Parsed | None:
        found = self._signed(at, self.term)
        while found and (sign := self[found.end].sign) in ("×", "·", "÷", "/"):
            if not (right := self._signed(found.end + 1, self.term)):
                break
            left, node = found.node, right.node
            is_beside = isinstance(node, Operation) and node.sign == BESIDE
            if sign == "÷" and is_beside and self.fork("divide"):  # 6 ÷ 2(1 + 2)
                first, node = tree.children(node)
                left, sign = Operation(left, sign, first), "×"
            meant = {"·": "×", "/": tree.SLASH}.get(sign, sign)
            found = Parsed(Operation(left, meant, node, "·" * (sign == "·")), right.end)
        return found

    def _signed(self, at: int, rule: Callable[[int], Parsed | None]) -> Parsed | None:
        if (sign := self[at].sign) not in _PLUS_OR_MINUS:
            return rule(at)
        found = rule(at + 1)
        return found and Parsed(tree.Signed(sign, found.node), found.end)

    def term(self, at: int, stops_at_slash: bool = False) -> Parsed | None:
        found = self.power(at)
        while found:
            node, at = found
            if self[at].sign == "/":
                longer = None if stops_at_slash else self._over(node, at)
            else:
                longer = measure(self, node, at) or self._beside(node, at)
                longer = longer or self._next_part(node, at)
            if not longer:
                break
            found = longer
        return found

    def _over(self, top: Node, at: int) -> Parsed | None:
        if self[at].gap or self[at + 1].gap:
            is_one_of_several = sum(it.sign in ("/", "÷", "×") for it in self.tokens) > 1
            if not (is_one_of_several and self.fork("slash")):  # 3 / 4 ÷ 1 / 2
                return None
        if not (bottom := self._signed(at + 1, self.power)):
            return None
        match top, bottom.node:
            case Number(), Operation(Number() as base, "^", index) if self.fork("fraction-power"):
                return Parsed(Operation(Operation(top, OVER, base), "^", index), bottom.end)
            case _, Operation(first, "", rest) if self[at + 1].kind == "letters":
                is_whole = self.is_latex or find_unit(self[at + 1].text)
                if not (is_whole or self.fork("under")):  # 1/ab
                    return Parsed(Operation(Operation(top, OVER, first), BESIDE, rest), bottom.end)
            case _, tree.Call("!", inner) if self.fork("exclaimed"):
                return Parsed(Operation(top, OVER, inner), bottom.end)
        is_touching = not self[bottom.end].gap and not measure(self, bottom.node, bottom.end)
        if is_touching and (more := self._beside(bottom.node, bottom.end)) and self.fork("under"):
            bottom = more  # 1/2x
        return Parsed(Operation(top, OVER, bottom.node), bottom.end)

    def _beside(self, left: Node, at: int) -> Parsed | None:
        """A number never follows unannounced: x2 is text."""
        token = self[at]
        if token.kind in ("number", "blank") or token.sign == "|" or not self._may_follow(at):
            return None
        if isinstance(left, tree.Measure) and (token.gap or left.leads or token.kind != "open"):
            return None
        if not (right := self.power(at)) or _opens_with_a_number(right.node):
            return None
        if token.gap and token.kind == "open" and not self._is_a_factor(at, right.end):
            return None
        first, *rest = _factors(right.node) if token.kind == "letters" else [right.node]
        return Parsed(product([Operation(left, BESIDE, first, token.gap), *rest]), right.end)

    def _is_a_factor(self, start: int, end: int) -> bool:
        """After a space, (x + 1) multiplies. (b), (3) and (1914-18) are asides."""
        inside = self.tokens[start + 1 : end - 1]
        has_letters = any(it.kind == "letters" for it in inside)
        return any(it.sign and (it.gap or has_letters or it.sign != MINUS) for it in inside)

    def _may_follow(self, at: int) -> bool:
        """After a space only a lone letter, a bracket, a root or a function multiplies."""
        last, token, after = self[at - 1], self[at], self[at + 1]
        if token.kind != "letters":
            is_after_a_word = last.kind == "letters" and token.gap and token.kind == "open"
            return not (is_after_a_word or (token.gap and token.text == "["))
        if not token.gap:
            return last.kind != "number" or not is_ending(token.text)
        if len(token.text) > 1 or _is_a_word(last, token):
            return False
        return not (after.kind == "number" or _is_a_word(token, after))

    def _next_part(self, left: Node, at: int) -> Parsed | None:
        """1 h 30 min."""
        if self[at].kind != "number" or isinstance(left, Number) or not (size := self.power(at)):
            return None
        right = measure(self, size.node, size.end, is_sure=True)
        if not right or not is_next_part(left, right.node):
            return None
        return Parsed(Operation(left, tree.AND, right.node, self[at].gap), right.end)

    def power(self, at: int, height: int = 0) -> Parsed | None:
        if not (found := self.atom(at)):
            return None
        # The power in mc² belongs to the last letter alone.
        *before, last = letters_of(self[at]) if self[at].kind == "letters" else [found.node]
        last, end = self.scripted(last, found.end, height)
        return Parsed(product([*before, last]), end)

    def scripted(self, base: Node, at: int, height: int = 0) -> Parsed:
        seen = ""
        while (sign := self[at].sign) and sign not in seen:
            end = at + 1
            if sign == "%" and not isinstance(base, Variable):
                base = tree.Percent(base)
            elif sign == "!" and not self[at].gap:
                base = tree.Call("!", base)
            elif sign == "_" and (index := self.script(end)):
                base, end = self._lowered(base, index, end), index.end
            elif sign == "^" and (index := self._exponent(base, end, height)):
                base, end = self._raised(base, index.node), index.end
            else:
                break
            seen, at = seen + sign, end
        return Parsed(base, at)

    def _lowered(self, base: Node, index: Parsed, at: int) -> Node:
        if not isinstance(base, Variable) or base.index is not None:
            return tree.Subscript(base, index.node)
        text = "".join(it.text for it in self.tokens[at : index.end]).strip("{}")
        return Variable(f"{base.name}_{text if text.isalnum() else f'({text})'}", index.node)

    def _raised(self, base: Node, index: Node) -> Node:
        match index:
            case Operation(Number() as lower, "^", Number() as upper) if self.fork("tower"):
                return Operation(Operation(base, "^", lower), "^", upper)
        return Operation(base, "^", index)

    def _exponent(self, base: Node, at: int, height: int) -> Parsed | None:
        if self.is_latex or self[at].sign == "{":
            return self.script(at)
        if height >= _MOST_RAISED:
            raise Unreadable
        if not (found := self._signed(at, lambda at: self._first_factor(at, height + 1))):
            return None
        size, end = found
        digits = self[end - 1].text if self[end - 1].kind == "number" else ""
        if not digits or self[end].gap:
            return found
        if self[end].sign == "/" and self[end + 1].kind == "number" and not self[end + 1].gap:
            is_root = digits == "1"
            is_unclear = is_root or (isinstance(base, Number) and len(digits) == 1)
            # Nobody raises to the power 1, so 27^1/3 is a cube root. 8^2/3 may be either.
            if is_unclear and self.fork("index" if is_root else "index-or-over", is_root):
                return self._over(size, end)
        is_exponential = isinstance(base, Number) or base == Variable("e")
        if is_exponential and self[end].text in ("x", "n", "t") and self.fork("index", True):
            return self._beside(size, end)  # e^2x
        return found

    def _first_factor(self, at: int, height: int) -> Parsed | None:
        """Of x^ab only the a would be raised, which is seldom meant, so that is left as text."""
        is_several = self[at].kind == "letters" and len(self[at].text) > 1
        if self[at].kind == "number" and self[at + 1].sign in ("%", "!"):
            return self.atom(at)
        return None if is_several else self.power(at, height)

    def script(self, at: int) -> Parsed | None:
        """A group or one thing. Whoever types 2^10 or 10^-3 means the whole number."""
        return self._signed(at, self.atom)

    def argument(self, at: int) -> Parsed | None:
        """Of a function: 2x in sin 2x cos x, and the bracket in sin(x)y."""
        if self[at].kind == "open" or self[at].sign == "{":
            return self.atom(at)
        found = self._signed(at, self.power)
        while found and self[found.end].kind != "function":
            node, end = found
            longer = measure(self, node, end) if self[end].sign == "°" else None
            longer = longer or (None if self[end].gap else self._beside(node, end))
            if self[end].sign == "/" and not self[end].gap:  # sin π/2, but sin x/x
                is_inside = self[end + 1].kind == "number"
                is_over = self[end + 1].kind != "function" and self.fork("argument", is_inside)
                longer = self._over(node, end) if is_over else None
            if not longer:
                break
            found = longer
        return found

    def radicand(self, at: int) -> Parsed | None:
        """A root sign covers one thing, so √2x is x times √2, unless it is read the other way."""
        if not (found := self.script(at)) or self[at].kind == "open" or self.is_latex:
            return found
        after = self[found.end]
        is_more = after.kind == "letters" or after.text in ("(", "^")
        if self[at].kind == "letters" and len(self[at].text) > 1:
            return None
        if is_more and not after.gap and not measure(self, *found) and self.fork("root"):
            return self.term(at, stops_at_slash=True)
        if after.sign in ("/", "+", MINUS, "×") and not after.gap and self.fork("bar"):  # √9+16
            return self.sum(at)
        return found


def _is_a_word(token: Token, after: Token) -> bool:
    """The a of `a 5`, and the Spanish y of `3 y x = 2`."""
    is_more = after.kind in ("letters", "number", "open", "function", "blank")
    return token.kind == "letters" and bool(after.gap) and is_more and is_short_word(token.text)


def _factors(node: Node) -> list[Node]:
    if isinstance(node, Operation) and node.sign == BESIDE:
        return [*_factors(node.left), node.right]
    return [node]


def _opens_with_a_number(node: Node) -> bool:
    match node:
        case tree.Accent(_, inner) | tree.Measure(inner) | Operation(inner, "^" | "" | "+" | "−"):
            return _opens_with_a_number(inner)
    return isinstance(node, Number | tree.Signed | tree.Word | tree.Run | tree.Relation)
