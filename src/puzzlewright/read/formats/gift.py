"""Moodle's GIFT format -> a table."""

import re
from collections.abc import Iterator
from itertools import groupby

from puzzlewright.core.patterns import regex
from puzzlewright.core.wording import Phrase
from puzzlewright.read import cards
from puzzlewright.read.cards import BLANK, Card
from puzzlewright.read.formats import Format, Source
from puzzlewright.read.markup import has_media, words_of
from puzzlewright.read.table import Table
from puzzlewright.read.words import truth

# GIFT wants its signs escaped even inside LaTeX, but people seldom do it. A dollar that opens
# maths has no space after it, and one that closes has none before it and no digit after it.
_SHIELDED = regex(
    r"\$\$[^$]{1,600}+\$\$|\$(?![\s$])[^$\n]{1,600}+(?<![\s=~{])\$(?![0-9])"
    r"|\\\((?:[^\\]|\\[^()]){1,600}+\\\)|\\\[(?:[^\\]|\\[^\[\]]){1,600}+\\\]|\\[~=#{}:\\n]"
)
_ESCAPE = regex(r"\\([~=#{}:])|\\(\\)(?=[A-Za-z()\[\]])|\\n(?![a-z])")
_MATHS_MARKS = ("$", "\\(", "\\[")
_TITLE = regex(r"\s*::.*?::", re.DOTALL)
_FORMAT = regex(r"^\s*\[(?:html|moodle|plain|markdown)\]")
_ANSWERS = regex(r"\{([^{}]*+)\}")
_LOOKS_LIKE_ANSWERS = regex(r"\{\s*+(?:[=~#][^{}]*+|(?:T|F|TRUE|FALSE)\s*+(?:#[^{}]*+)?)\}")
_OPTION = regex(r"([=~])\s*(?:%(-?[0-9]{1,3}(?:\.[0-9]+)?)%)?([^=~#]*)[^=~]*")
# A star between numbers or single letters is more likely to multiply them.
_WILDCARD = regex(r"^\*|(?<!\\)\*(?:$|(?= ?[^\W\d]{3}))|(?<=[^\W\d]{3})\*")
_TRUTH = {"T": True, "TRUE": True, "F": False, "FALSE": False}
_SAMPLE, _LONGEST_READ = 20_000, 5_000


def read(source: Source) -> Table | None:
    sample = [_masked(block) for _, block in _blocks(source.text[:_SAMPLE])]
    known = [
        it for it in sample if _LOOKS_LIKE_ANSWERS.search(it) or (_TITLE.match(it) and "{" in it)
    ]
    if len(known) * 2 < max(1, len(sample)) or any(map(_is_a_list, known)):
        return None
    found = (card for line, block in _blocks(source.text) for card in _cards(line, block))
    return cards.table_of(found, Phrase("layout.gift"))


def _is_a_list(block: str) -> bool:
    """Whether this is an ordinary list in which a cell happens to hold braces."""
    lines = _ANSWERS.sub("", block).split("\n")
    return len(lines) > 2 and all(re.search(r"\S *[\t|,] *\S| = ", line) for line in lines)


def _blocks(text: str) -> Iterator[tuple[int, str]]:
    lines = enumerate(text.split("\n"), 1)
    kept = (it for it in lines if not it[1].lstrip().startswith(("//", "$CATEGORY:")))
    for filled, run in groupby(kept, key=lambda it: bool(it[1].strip())):
        if filled:
            rows, texts = zip(*run, strict=True)
            yield rows[0], "\n".join(texts)


def _masked(block: str) -> str:
    """The block at the same length, with only the signs that GIFT itself acts on left in it."""
    return _SHIELDED.sub(lambda found: "x" * len(found[0]), block)


def _text(raw: str) -> str:
    def plain(found: re.Match[str]) -> str:
        if found[0].startswith(_MATHS_MARKS):
            return _ESCAPE.sub(lambda it: it[1] or it[2] or " ", found[0])
        return " " if found[0] == "\\n" else found[0][1]

    return words_of(_SHIELDED.sub(plain, _FORMAT.sub("", raw.replace("\n", " ")))).strip()


def _cards(line: int, block: str) -> Iterator[Card]:
    if len(block) > _LONGEST_READ:
        yield Card(line, block[:_LONGEST_READ], unusable="long-question")
        return
    if title := _TITLE.match(_masked(block)):
        block = block[title.end() :]
    mask = _masked(block)
    found = list(_ANSWERS.finditer(mask))
    marked = [it for it in found if _LOOKS_LIKE_ANSWERS.fullmatch(it[0])] or found[-1:]
    if len(marked) != 1:
        why = "several-sets" if marked else "no-answers"
        yield Card(line, _text(block), unusable=why)
        return
    (answers,) = marked
    before, after = block[: answers.start()], block[answers.end() :]
    has_gap = _text(after) and not (_text(after) == "." and _text(before).endswith("?"))
    question = _text(f"{before}{BLANK}{after}" if has_gap else before)
    inside = slice(answers.start(1), answers.end(1))
    for card in _answered(line, question, block[inside], mask[inside].partition("####")[0]):
        lacking = not (card.question and any(card.right)) and has_media(block)
        yield card._replace(unusable="picture") if lacking else card


def _answered(line: int, question: str, raw: str, mask: str) -> list[Card]:
    if not mask.strip():
        return [Card(line, question, unusable="essay")]
    if (holds := _TRUTH.get(mask.partition("#")[0].strip().upper())) is not None:
        return [Card(line, question, [truth(holds)], [truth(not holds)])]
    numeric = mask.lstrip().startswith("#")
    mask = mask.replace("#", " ", 1) if numeric else mask
    if not mask.lstrip().startswith(("=", "~")):
        raw, mask = f"={raw.replace('#', ' ', numeric)}", f"={mask}"
    options = [
        (float(it[2] or 100 * (it[1] == "=")), _text(raw[it.start(3) : it.end(3)]), it[3])
        for it in _OPTION.finditer(mask)
    ]
    # As in Moodle, a tilde makes it multiple choice, whatever arrows there are.
    if "~" not in mask and len(options) > 1 and all("->" in masked for _, _, masked in options):
        pairs = [text.partition("->") for _, text, _ in options]
        return [Card(line, left, [right]) for left, _, right in pairs if left.strip()]
    if numeric:
        options = [(credit, text.partition(":")[0], masked) for credit, text, masked in options]
    best_first = sorted(options, key=lambda option: -option[0])
    right = [text for credit, text, _ in best_first if credit > 0]
    wrong = [text for credit, text, _ in options if credit <= 0]
    if "~" not in mask:
        # An answer that is typed may earn part marks by being nearly right, or be a pattern.
        right = [text for credit, text, _ in best_first if credit == best_first[0][0] > 0]
        whole = [text for text in right if not _WILDCARD.search(text)]
        right = whole or [text.strip("* ") for text in right]
        if right and not whole and (not right[0] or _WILDCARD.search(right[0])):
            return [Card(line, question, unusable="pattern")]
        wrong = [text for text in wrong if text and not _WILDCARD.search(text)]
        right, wrong = ([it.replace("\\*", "*") for it in texts] for texts in (right, wrong))
    if numeric and right and ".." in right[0]:
        return [Card(line, question, unusable="range")]
    return [Card(line, question, right, wrong)]


FORMAT = Format("text", 30, read)
