"""A question -> each way in which it fits a kind's phrase, without the words that only ask."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from puzzlewright.cells.amounts import Amount, amount_in, place_counted
from puzzlewright.cells.cell import Cell, cell_of
from puzzlewright.cells.parts import Drawn
from puzzlewright.cells.phrases import Phrasebook
from puzzlewright.cells.shapes import list_in, sizes_of
from puzzlewright.core.locales import FOLDER, entries, languages_tried, own_words
from puzzlewright.maths import tree
from puzzlewright.maths.number_words import is_number_word
from puzzlewright.maths.tree import Blank, Node, Relation
from puzzlewright.maths.units import find_unit
from puzzlewright.tasks.forms import ANY_FORM, Form

_MOST_NAMING = 2
_MOST_ITEMS = 60
_DIAGRAMS = "diagrams"
_NEED_NO_NUMBER = ("bare", "time")
"""The phrases that `XIV`, `even primes` and `noon` fit."""
_ONE_ITEM = ("number", "marks")
"""The slots of `Question 3.` and `(2 marks)`, which must not swallow the question."""


class Asked(NamedTuple):
    phrase: str
    """The name of the one that fits."""
    slots: Mapping[str, Cell]
    form: Form
    is_asked: bool
    """Whether a verb or a closing `=` shows that something is to be worked out."""
    core: Cell
    """All that the phrase fits."""

    def node(self, slot: str) -> Node | None:
        """The one expression in a slot, or its number in words."""
        cell = self.slots.get(slot)
        if not cell or cell.maths:
            return cell.maths.node if cell and cell.maths else None
        amount = amount_in(cell)
        if not amount or not isinstance(amount.size, Fraction):
            return None
        if place := place_counted(amount):
            return _in_figures(amount.size * place)
        size = amount.node or _in_figures(amount.size)
        is_counting = tree.is_plain_number(size) and len(amount.name.split()) <= _MOST_NAMING
        if amount.name and not amount.unit and not is_counting:
            return None  # The words of `3 + 4 doubled` name no things: they go on asking.
        if amount.name == "%":
            return tree.Percent(size)
        return tree.Measure(size, amount.name) if amount.unit else size

    def amount(self, slot: str) -> Amount | None:
        return amount_in(self.slots[slot]) if slot in self.slots else None

    def number(self, slot: str) -> Fraction | None:
        """A plain one, with no unit."""
        return next(iter(sizes_of([self.slots[slot]])), None) if slot in self.slots else None

    def numbers(self, slot: str) -> list[Fraction]:
        return sizes_of(list_in(self.slots[slot])) if slot in self.slots else []

    def letter(self, slot: str) -> str | None:
        node = self.node(slot)
        return node.name if isinstance(node, tree.Variable) else None


def _in_figures(value: Fraction) -> Node:
    top, bottom = tree.number_node(abs(value.numerator)), tree.number_node(value.denominator)
    size = tree.Operation(top, tree.OVER, bottom) if value % 1 else top
    return tree.Signed(tree.MINUS, size) if value < 0 else size


class _Language(NamedTuple):
    wrappers: Phrasebook[tuple[str, str]]
    """Each leaves the {rest} of a question, and has its table in asking.toml and its name."""
    phrases: Phrasebook[tuple[str, str]]
    """Each with its kind and its name."""
    idle: frozenset[str]
    drawn: frozenset[str]
    """Idle too, in a question about a diagram."""


@cache
def _language(code: str) -> _Language:
    asking = own_words("asking", code)
    paths = sorted((FOLDER / code / "questions").glob("*.toml"))
    kinds = (kind for path in paths for kind in own_words(f"questions/{path.stem}", code).items())
    phrases = Phrasebook(
        (phrase, (kind, name))
        for kind, table in kinds
        for name, each in table.items()
        for phrase in _listed(each)
    )
    lead = asking.get("lead-in", "")
    shapes = {"opening": ["(*) {rest}"], "closing": ["{rest} [?] (*)"]}
    shapes["form"] = [rf"{{rest}} [?] [\(] [{lead}] (*) [\)]", "(*) {rest}"]
    if pointer := asking.get("pointer"):
        pointed = f"{pointer} [{lead}] (*)"
        shapes["form"] += [f"{pointed} [?] {{rest}}", f"{{rest}} {pointed}"]
    wrappers = Phrasebook(
        (shape.replace("*", phrase), (table, name))
        for table in shapes
        for name, each in asking.get(table, {}).items()
        for phrase in _listed(each)
        for shape in shapes[table]
    )
    idle = frozenset([*entries(asking.get("idle", "")), *",.:"])
    return _Language(wrappers, phrases, idle, idle | {"?", *entries(asking.get("drawn", ""))})


def _listed(phrases: str | list[str]) -> list[str]:
    return [phrases] if isinstance(phrases, str) else phrases


def ways_of_asking(question: Cell) -> Iterator[tuple[str, Asked]]:
    """Each with its kind. One with maths in it may be in any language."""
    if not 0 < len(question.items) <= _MOST_ITEMS:
        return
    if question.diagrams:
        yield from _about_a_diagram(question)
        return
    yield from _as_plain_sum(question)
    own = question.notation.languages
    has_maths = any(not isinstance(node, tree.Variable | Blank) for node in question.nodes)
    for code in languages_tried(*own) if has_maths and not question.maths else own:
        language = _language(code)
        cell = Cell(question.parts, question.notation._replace(language=code))
        for core, form, is_asked in _cores(cell, language):
            for (kind, name), slots in language.phrases.fillings(core, language.idle):
                is_all_slots = sum(len(it.items) for it in slots.values()) == len(core.items)
                is_wordless = is_all_slots and not is_asked and form == ANY_FORM
                is_idle = is_wordless and name not in _NEED_NO_NUMBER and not _has_a_number(core)
                if kind != _DIAGRAMS and not is_idle:
                    yield kind, Asked(name, slots, form, is_asked, core)


def _as_plain_sum(question: Cell) -> Iterator[tuple[str, Asked]]:
    """Numbers and the four operations are a sum in any language, so no phrase need be loaded."""
    whole = question.trimmed
    shorter = _without_equals(whole)
    core = shorter.trimmed if shorter else whole
    if isinstance(core.node, tree.Operation) and all(map(_is_arithmetic, tree.walk(core.node))):
        yield "sums", Asked("maths", {"a": core}, ANY_FORM, bool(shorter), core)


def _is_arithmetic(node: Node) -> bool:
    if isinstance(node, tree.Operation):
        return node.sign in ("+", tree.MINUS, "×", "÷", tree.OVER, tree.SLASH)
    return isinstance(node, tree.Number | tree.Signed | tree.Bracketed)


def _has_a_number(cell: Cell) -> bool:
    """Or an expression. One in words must open it: `Has a shell` and `Has six legs` have none."""
    letters = [it for it in cell.items if isinstance(it.node, tree.Variable)]
    others = [it for it in cell.items if it not in letters]
    if any(it.node or any(map(str.isdigit, it.word)) for it in others):
        return True
    if not (first := next((it.word for it in others if it.word[1:].isalpha()), "")):
        return bool(letters)
    return any(is_number_word(first, code) for code in cell.notation.languages)


def _about_a_diagram(question: Cell) -> Iterator[tuple[str, Asked]]:
    """Wherever it stands, it is lifted out of the words. With no others, it asks for its value."""
    if len(question.diagrams) > 1:
        return
    drawn = [it for it in question.items if isinstance(it.part, Drawn)]
    rest = question.of(it for it in question.items if it not in drawn)
    for code in languages_tried(*question.notation.languages):
        language, notation = _language(code), question.notation._replace(language=code)
        core, form, _ = _unwrapped(Cell(rest.parts, notation), language)
        own = {"diagram": cell_of(question.of(drawn).typed, notation)}
        if set(core.words) <= {*"=?.", *language.idle}:
            yield _DIAGRAMS, Asked("", own, form, True, core)
        for (kind, name), slots in language.phrases.fillings(core, language.drawn):
            if kind == _DIAGRAMS:
                yield kind, Asked(name, slots | own, form, True, core)


def _cores(cell: Cell, language: _Language) -> Iterator[tuple[Cell, Form, bool]]:
    """The end of `de 37 à 100` or `von 40 auf 50` only looks like a place to round to."""
    yield (found := _unwrapped(cell, language))
    if found[1].nearest:
        yield _unwrapped(cell, language, keeps="nearest")


def _unwrapped(cell: Cell, language: _Language, keeps: str = "") -> tuple[Cell, Form, bool]:
    form, is_asked = Form(), False
    while True:
        cell = cell.trimmed
        if cell.items and (shorter := _without_equals(cell)):
            cell, is_asked = shorter, True
        elif len(cell.items) > 1 and (found := _peeled(cell, form, language, keeps)):
            cell, form, name = found
            is_asked = is_asked or name == "verb"
        else:
            return cell, form, is_asked


def _without_equals(cell: Cell) -> Cell | None:
    """`6 × 7 =`, `6 × 7 = ?` and `? = 6 × 7`."""
    items = cell.items
    for ending in (("=",), ("≡",), ("=", "..."), ("=", "…")):
        if cell.words[-len(ending) :] == ending and len(items) > len(ending):
            return cell.of(items[: -len(ending)])
    match items[-1].node, items[0].node:
        case Relation((side, Blank()), ("=",)), _:
            return cell.of([*items[:-1], items[-1].side(side)])
        case _, Relation((Blank(), side), ("=",)):
            return cell.of([items[0].side(side), *items[1:]])
    return None


def _peeled(
    cell: Cell, form: Form, language: _Language, keeps: str
) -> tuple[Cell, Form, str] | None:
    """Without the longest opening or closing that there is, and with any form that it asks for."""
    found = [
        (slots["rest"], asked, name)
        for (table, name), slots in language.wrappers.fillings(cell, frozenset(",.:;!"))
        if name != keeps and all(len(slots[it].items) == 1 for it in _ONE_ITEM if it in slots)
        if "gap" not in slots or isinstance(slots["gap"].node, Blank)
        if (asked := _with_form(form, name, slots) if table == "form" else form)
    ]
    return min(found, key=lambda it: len(it[0].items), default=None)


def _with_form(form: Form, name: str, slots: Mapping[str, Cell]) -> Form | None:
    count = next(iter(sizes_of([slots["count"]])), None) if "count" in slots else None
    if name == "simplest":
        return form._replace(is_simplest=True)
    if name == "whole":
        return form._replace(nearest=Fraction(1))
    if name == "nearest":
        return _nearest(form, slots["place"])
    if name not in ("places", "figures"):
        return form._replace(shape=name)
    if count is None or count not in range(name == "figures", 13):
        return None
    if name == "figures":
        return form._replace(figures=int(count))
    return form._replace(nearest=Fraction(1, 10 ** int(count)))


def _nearest(form: Form, place: Cell) -> Form | None:
    """Ten, 100, tenth, cm or 10p."""
    places = own_words("maths", place.notation.language).get("places", {})
    if size := places.get(place.line.lower()):
        return form._replace(nearest=Fraction(str(size)))
    if (amount := amount_in(place)) and isinstance(amount.size, Fraction) and amount.size > 0:
        is_known = amount.unit or not amount.name
        return form._replace(nearest=amount.size, unit=amount.name) if is_known else None
    return form._replace(nearest=Fraction(1), unit=place.line) if find_unit(place.line) else None
