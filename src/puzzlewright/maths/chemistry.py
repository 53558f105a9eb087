"""A chemical formula -> upright symbols with their counts and charge."""

import re

from puzzlewright.core.patterns import regex
from puzzlewright.maths.signs import LOWERED, RAISED, levelled
from puzzlewright.maths.tree import MINUS, Node, Operation, Run, Subscript, Word

_ELEMENT = (
    "(?:A[cglmrstu]|B[aehikr]?|C[adeflmnorsu]?|D[bsy]|E[rsu]|F[elmr]?|G[ade]|H[efgos]?|I[nr]?|Kr?"
    "|L[airuv]|M[cdgnot]|N[abdehiop]?|O[gs]?|P[abdmortu]?|R[abefghnu]|S[bcegimnr]?|T[abcehilms]"
    "|U|V|W|Xe|Yb?|Z[nr])"
)
_COUNT = rf"(?:_[0-9]{{1,3}}|_\{{[0-9]{{1,3}}\}}|[{LOWERED}]{{1,3}})"
STATE = r"\((?:aq|[slg])\)"
_CHARGE = rf"(?:\^[0-9]?[-−+](?={STATE}|[^\w(]|\Z)|\^[({{][0-9]?[-−+][)}}]|[{RAISED}]?[⁺⁻])"


def _formula(count: str) -> str:
    atom = f"{_ELEMENT}{count}?"
    return rf"(?:(?:{atom}|\((?:{atom}){{1,9}}\){count}?){{1,30}}{_CHARGE}?|e{_CHARGE})"


FORMULA = (
    rf"(?<![^\W\d])(?<![_\\])(?=[A-Za-z()]{{1,30}}(?:{_COUNT}|{_CHARGE}))"
    rf"{_formula(_COUNT)}(?![\w^]|\.[a-z])"
)
"""One that shows itself by a lowered count or a charge."""
_ANY_COUNT = f"(?:{_COUNT}|[2-9]|[1-9][0-9])"
LEVEL_FORMULA = regex(rf"(?<![^\W\d]){_formula(_ANY_COUNT)}(?![\w^])")
"""Also one typed along the line, as H2SO4 is."""

_SYMBOL = regex(rf"([A-Z][a-z]?|[e()\]])({_ANY_COUNT})?({_CHARGE})?")
_LEVEL_COUNT = regex(r"(?<=[A-Za-z)])[0-9]+")
_LOWER = str.maketrans("0123456789", LOWERED)
_ARROWS = {"<=>": "⇌", "<->": "↔", "->": "→", "<-": "←"}
_IN_AN_EQUATION = regex(
    rf"(?P<arrow>{'|'.join(_ARROWS)})(?:\[(?P<label>[^\[\]]+)\](?= ))?"
    r"|(?<![^\s(])\^\{?(?P<mass>[0-9]+)\}?(?:_\{?(?P<number>-?[0-9]+)\}?)?"
    rf"|(?<![^\W\d]){_formula(_ANY_COUNT)}(?![\w^])|\]{_ANY_COUNT}?{_CHARGE}?"
)


def is_level_formula(text: str) -> bool:
    """Whether it opens with a compound's formula whose counts are typed along the line."""
    found = _LEVEL_COUNT.search(text) and LEVEL_FORMULA.match(text.lstrip("0123456789"))
    return bool(found and re.search("[A-Z].*[A-Z]", found[0]) and _LEVEL_COUNT.search(found[0]))


def with_counts_lowered(text: str) -> str:
    """`2H2 + O2` -> `2H₂ + O₂`. Text with backticks or LaTeX in it is left alone."""

    def lowered(formula: re.Match[str]) -> str:
        return _LEVEL_COUNT.sub(lambda count: count[0].translate(_LOWER), formula[0])

    return text if re.search(r"[`$\\]", text) else LEVEL_FORMULA.sub(lowered, text)


def formula_tree(formula: str) -> Node:
    items: list[Node] = []
    for symbol, count, charge in _SYMBOL.findall(formula):
        item: Node = Word(symbol)
        if count:
            item = Subscript(item, Word(levelled(count).strip("_{}")))
        if charge:
            item = Operation(item, "^", Word(levelled(charge).strip("^(){}").replace("-", MINUS)))
        items.append(item)
    return Run(tuple(items))


def equation_tree(equation: str) -> Node:
    r"""What `\ce` holds. There `Na+` is an ion, and `Na + Cl` a sum."""
    text = re.sub(r"(?<=[A-Za-z0-9)])[.*](?=[0-9]*[A-Z])", "·", equation)
    text = re.sub(rf"(?<=[A-Za-z0-9)\]])(?<!\^[0-9])(?=[-+](?:{STATE}|\s|\Z))", "^", text)
    text = " ".join(text.split())
    items: list[Node] = []
    done = 0
    for found in _IN_AN_EQUATION.finditer(text):
        items += Word(text[done : found.start()]), _equation_part(found)
        done = found.end()
    return Run((*items, Word(text[done:])))


def _equation_part(found: re.Match[str]) -> Node:
    if found["arrow"]:
        arrow: Node = Word(_ARROWS[found["arrow"]])
        if found["label"]:
            label = equation_tree(found["label"].replace("$", "").replace(r"\Delta", "Δ"))
            arrow = Operation(Word("⟶") if arrow == Word("→") else arrow, "^", label)
        return Run((Word(" "), arrow, Word(" ")))
    if found["mass"]:
        number = (found["number"] or "").replace("-", MINUS)
        below = Subscript(Word(""), Word(number)) if number else Word("")
        return Operation(below, "^", Word(found["mass"]))
    return formula_tree(found[0])
