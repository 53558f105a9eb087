"""A file that is past the limits, or damaged at random, is read or refused, and nothing else."""

import json
import random
import re

import pytest
from list_files import cells, docx, moodle, odt, paragraph, question, refusal, table, tarsia

from puzzlewright.core.problems import Refused
from puzzlewright.read.lists import read_bytes

ENTITIES = '<!DOCTYPE x [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;&a;&a;">]>'
ROWS = {
    "docx": lambda count: docx(table(*[("dog", f"Hund {n}") for n in range(count)])),
    "tarsia": lambda count: tarsia(*[("<mi>x</mi>", "<mn>7</mn>")] * count),
    "moodle": lambda count: moodle(question("shortanswer", "dog", (100, "Hund")) * count),
    "json": lambda count: json.dumps([{"question": "dog", "answer": "Hund"}] * count),
    "labelled": lambda count: "Q: dog\nA: Hund\n" * count,
    "one line": lambda count: "dog,Hund;" * count,
}


@pytest.mark.parametrize("form", ROWS)
def test_a_thousand_rows_are_the_most(form):
    assert len(cells(ROWS[form](1000))) == 1000
    assert refusal(ROWS[form](1001)).kind == "too-many-rows"


def test_a_file_that_holds_far_too_much():
    formula = "<msqrt><mn>2</mn></msqrt>"
    for source in (
        docx(paragraph("a" * 60_000_000)),
        docx("<w:p/>" * 300_000),
        odt(
            '<table><table-row><table-cell number-columns-spanned="999999999"/></table-row></table>'
        ),
        tarsia(*[(formula * 80, formula)] * 1000),
    ):
        assert refusal(source).kind == "too-big"


def test_entities_are_never_expanded():
    for source in (
        docx(paragraph("&b;"), before=ENTITIES),
        ENTITIES + "<quiz>&b;</quiz>",
        ENTITIES + "<eqnpairs>&b;</eqnpairs>",
    ):
        assert "entities" in refusal(source).message


POWER = "<m:sSup><m:e><m:r><m:t>x</m:t></m:r></m:e><m:sup><m:r><m:t>2</m:t></m:r></m:sup></m:sSup>"
MATHS = (
    "<mmultiscripts><mn>3</mn><mprescripts/><none/><mo>-</mo></mmultiscripts><mfenced><mfrac><mi>x"
    "</mi><mn>2</mn></mfrac></mfenced><mtable><mtr><mtd><msup><mi>a</mi><mn>2</mn></msup></mtd></mtr>"
    "</mtable>"
)
SEEDS = [
    (
        docx,
        paragraph(f"<m:oMath>{POWER}</m:oMath>", listed=1)
        + paragraph("Answers")
        + table(("1.", "4")),
    ),
    (docx, paragraph("Pets") + table(("Word", "Meaning"), ("1. dog", "Hund"), ("2. cat", "Katze"))),
    (docx, paragraph("dog,Hund;cat,Katze;cow,Kuh") + paragraph("a = b", listed=2)),
    (
        odt,
        f'<list style-name="numbers"><list-item><p>2 = '
        f"<frame><object><math>{MATHS}</math></object></frame></p></list-item></list>",
    ),
    (str.encode, tarsia((MATHS, "<mn>7</mn>"), (MATHS,))),
    (
        str.encode,
        moodle(
            question("cloze", "a {1:NM:=4:1~%50%5} b"),
            question("multichoice", "c", (100, "d"), (0, "e")),
        ),
    ),
    (
        str.encode,
        '[{"question": "a", "options": ["b", {"text": "c", "correct": true}], "answer": 1}]',
    ),
    (str.encode, "Quiz\n\n1. Work out\na) 3 + 4\nb) $x = 2$\n2. Why?\nAnswers\n1a) 7  b) 2\n2. So"),
    (
        str.encode,
        "Q: One?\na) x\n*b) y\nA: b\n\nQ: Two?\nA: 2\nHint: no\n---\ndog\nHund\n\ncat\nKatze",
    ),
]


def mutated(text, chance):
    """Half of the changes leave the tags whole, so that the reader gets past the parser."""
    pieces = re.findall(r"(?s)<[^<>]*>|\w+|.", text)
    is_gentle = chance.random() < 0.5
    places = [at for at, it in enumerate(pieces) if not (is_gentle and it[0] == "<")]
    for at in chance.choices(places, k=chance.randint(1, 4)):
        others = [pieces[it] for it in places]
        pieces[at] = chance.choice(["", pieces[at] * 2, chance.choice(others), *"\n\t=|$*0"])
    return "".join(pieces)


@pytest.mark.parametrize("seed", range(len(SEEDS)))
def test_damage_gives_rows_or_a_refusal(seed):
    chance, (pack, text) = random.Random(seed), SEEDS[seed]
    assert read_bytes(pack(text), "list").rows
    for _ in range(150):
        try:
            outcome = read_bytes(pack(mutated(text, chance)), "list").rows
        except Refused as refused:
            outcome = refused.problems[0].message
        assert outcome
