"""Which row is the header, which columns are used, and what else a row may hold."""

import json

import pytest
from click.testing import CliRunner

import puzzlewright
from puzzlewright.cli import commands
from puzzlewright.core.problems import Refused
from puzzlewright.read.also import fields_of
from puzzlewright.read.lists import from_tuples, parse

from helpers import sentence


def read(lines, **how):
    return parse(lines.replace(" // ", "\n"), **how)


def raised(found):
    return [it.kind for it in found.problems if it.severity != "note"]


@pytest.mark.parametrize(
    "header",
    [
        "French words,English words",
        "Mots en français,Mots en anglais",
        "FR,EN",
        "fr-FR,en-GB",
        "Pytanie,Odpowiedź",
        "Frans,Engels",
        "Французский,Английский",
        "Key term,Meaning",
    ],
)
def test_known_headings(header):
    found = read(f"{header} // chien,dog // cheval,horse")
    assert (found.rows[0].texts, raised(found)) == (("chien", "dog"), [])


@pytest.mark.parametrize(
    "lines",
    [
        "Battle,Year // Hastings,1066 // Agincourt,1415 // Waterloo,1815",
        "Beast,Offspring // cow,calf // dog,puppy // cat,kitten",
        "x,y // 1,2 // 2,4 // 3,6",
    ],
)
def test_a_row_unlike_the_rest_is_a_header_but_never_in_silence(lines):
    found = read(lines)
    assert found.rows[0].row == 2 and found.problems[0].fixes[0].option == "header"
    assert read(lines, header="no").rows[0].row == 1


@pytest.mark.parametrize(
    "lines",
    [
        "it,es // he,er // she,sie // we,wir",
        "Hydrogen,H // Helium,He // Lithium,Li // Boron,B",
        "Monday,lundi // red,rouge // blue,bleu // dog,chien",
        "English,Anglais // French,Français // German,Allemand",
        "book,كتاب // love,爱 // hello,안녕 // cat,ねこ",
        "la maison | house // question | answer // le chien | dog",
        "Half of 10, // 7 x 8,56 // 8 x 8,64 // 9 x 9,81 // 3 x 3,9",
    ],
)
def test_no_question_is_lost(lines):
    assert len(read(lines)) == lines.count("//") + 1


def test_the_teacher_settles_the_header_from_standard_input_too():
    lines = "Beast,Offspring\nCow,Calf\nDog,Puppy\n"
    for header, first in (("auto", "Beast"), ("yes", "Cow")):
        said = CliRunner().invoke(commands, ["check", "-", "--json", "--header", header], lines)
        assert json.loads(said.stdout)["questions"][0]["question"] == first
    with pytest.raises(Refused, match="auto, yes or no"):
        parse(lines, header="perhaps")


@pytest.mark.parametrize(
    ("lines", "first"),
    [
        ("ID,Class,Unit,German,English // 1,5,2,Hund,dog // 2,5,2,Katze,cat", ("Hund", "dog")),
        ("Hund,dog,noun // Katze,cat,noun // rot,red,noun", ("Hund", "dog")),
        (
            "chien\tdog\tmasculine, see page 12 // vache\tcow\tfeminine, see page 14",
            ("chien", "dog"),
        ),
        ("6x7,42,1 // 7x8,56,2 // 8x8,64,1", ("6x7", "42")),
        ("6x7,42,,48,36 // 7x8,56,,54,63 // 9x8,72,,81,64", ("6x7", "42", "48", "36")),
        ("6 x 7, 42,48 // 7 x 8, 56,54", ("6 x 7", "42", "48")),
        ("6x7,42,48,36 // 7x8,56,54,63", ("6x7", "42", "48", "36")),
        ("Largest | Jupiter | All of the above | Mars | A and B", ("Largest", "Jupiter", "Mars")),
        ("Word,Synonym,Antonym // big,large,small // wet,damp,dry", ("big", "large")),
        ("Question // 6 x 7 // 7 x 8", ("6 x 7", "")),
        ("Question,Answer // 6 x 7, // 7 x 8,", ("6 x 7", "")),
    ],
)
def test_the_columns_that_are_used(lines, first):
    found = read(lines)
    assert (found.rows[0].texts, raised(found)) == (first, [])


def test_wrong_answers_never_stand_in_for_a_missing_column():
    with pytest.raises(Refused, match="not both questions and answers"):
        read("Answer,Wrong answer // 42,48 // 56,54")


def test_unclear_columns_are_asked_about():
    lines = "Singular,Plural,English // Hund,Hunde,dog // Katze,Katzen,cat"
    (problem,) = (it for it in read(lines).problems if it.severity == "warning")
    assert problem.kind == "unsure-columns" and '"Hund" has the answer "dog"' in problem.message
    assert read(lines, columns="1,2").rows[0].texts == ("Hund", "Hunde")


@pytest.mark.parametrize(
    "lines",
    [
        "big | large | also: huge, vast | small",
        "big | large | small | auch: huge | also: vast",
        "big\tlarge\talso: huge | also: vast\tsmall",
        "big,large,small,also: huge / vast",
        'Word,Answer,Synonyms,Wrong // big,large,"huge, vast",small',
        "big {=large =huge =vast ~small}",
        'Question,A,B,C,D,Correct // big,large,huge,small,vast,"A,B,D"',
    ],
)
def test_further_right_answers(lines):
    (row,) = read(lines).rows
    assert (row.texts, row.also) == (("big", "large", "small"), ("huge", "vast"))
    assert from_tuples([fields_of(row)]).rows[0].also == row.also


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("Burning {=C + O2 -> CO2 ~C -> CO}", ("Burning", "C + O2 -> CO2", "C -> CO")),
        ("Who? {=*Grant* =Ulysses Grant}", ("Who?", "Ulysses Grant")),
        ("Times {=6*7}", ("Times", "6*7")),
        ("#html:true\n{{c1::Lima in {{c2::Peru}}}} lies\t", ("____ lies", "Lima in Peru")),
        ("#html:true\nSo {{c1::\\(2^{x^{2}}\\)}}\t", ("So ____", "\\(2^{x^{2}}\\)")),
        ("#html:true\n日本語[にほんご]\tJapanese", ("日本語", "Japanese")),
        ("#html:true\n<ruby>水<rp>(</rp><rt>みず</rt><rp>)</rp></ruby>\twater", ("水", "water")),
        ("#html:true\n<ruby>水<rp>(<rt>みず<rp>)</ruby>\twater", ("水", "water")),
    ],
)
def test_gift_and_anki_as_their_manuals_have_them(text, first):
    assert parse(text).rows[0].texts == first


def test_long_answers_print_where_they_fit():
    rows = [(f"Term {n}", sentence(n, 200)) for n in range(8)]
    assert puzzlewright.make("loop", rows, code="maple").pdf()


@pytest.mark.parametrize(
    ("activity", "lengths", "offered"),
    [
        ("loop", (190, 20), True),
        ("maze", (20, 90), True),
        ("maze", (60, 90), False),
        ("bingo", (12, 160), True),
    ],
)
def test_the_swap_is_offered_where_it_would_fit(activity, lengths, offered):
    rows = [[f"{n} {sentence(n, it - 3).upper()}" for it in lengths] for n in range(30)]
    options = {"size": "5x5"} if activity == "bingo" else {}
    with pytest.raises(Refused) as caught:
        puzzlewright.make(activity, rows, code="maple", **options).pdf()
    assert any(fix.option == "swap" for it in caught.value.problems for fix in it.fixes) == offered


@pytest.mark.parametrize(
    ("lines", "fourth"),
    [
        (
            "dog,le chien,cat,le chat // sea,la mer,pen,le stylo // car,l'auto bleue,bed,le lit",
            "cat",
        ),
        ("dog\tсобака\tcat\tкошка // sea\tморе\tpen\tручка // car\tмашина\tbed\tкровать", "cat"),
        ("6 x 7,42,,8 x 3,24 // 5 x 7,35,,9 x 3,27 // 4 x 7,28,,7 x 3,21", "8 x 3"),
        ("6 x 7,42,8 x 3,24 // 5 x 7,35,9 x 3,27 // 4 x 7,28,7 x 3,21", "8 x 3"),
    ],
)
def test_unheaded_blocks_side_by_side_are_one_list(lines, fourth):
    found = read(lines)
    assert [len(it.texts) for it in found.rows] == [2] * 6 and found.rows[3].question == fourth
    assert [it.kind for it in found.problems] == ["rows-counted"]
    assert len(read(lines, columns="1,2")) == 3


def test_blocks_that_only_a_gap_parts_are_asked_about():
    lines = "Peru,Lima,,Cusco,Tacna // Italy,Rome,,Milan,Turin // France,Paris,,Lyon,Nice"
    found = read(lines)
    assert found.rows[3].texts == ("Cusco", "Tacna") and raised(found) == ["unsure-columns"]
    settled = read(lines, columns=found.problems[1].fixes[0].value)
    assert settled.rows[0].texts == ("Peru", "Lima", "Cusco", "Tacna") and not raised(settled)


def test_a_remark_and_a_mark_are_no_second_list():
    lines = "Half of 10,5,Share it out,1 // Double 8,16,Add it twice,2 // 9 + 9,18,Count on,3"
    assert [it.answer for it in read(lines).rows] == ["5", "16", "18"]


@pytest.mark.parametrize(
    ("lines", "is_unsure"),
    [
        ("dog,chien,cat,chat // sea,mer,pen,stylo // car,auto,bed,lit", True),
        ("go,went,gone // see,saw,seen // eat,ate,eaten", True),
        ("dog,chien,mer // sea,mer,auto // car,auto,chien", False),
        ("Capital of Peru,Lima,Quito,Cusco // Capital of Mali,Bamako,Dakar,Gao", False),
    ],
)
def test_further_words_beside_bare_terms_are_asked_about(lines, is_unsure):
    found = read(lines)
    assert found.rows[0].wrong and raised(found) == ["unsure-columns"] * is_unsure
    settled = read(lines, columns=found.problems[0].fixes[0].value)
    assert raised(settled) == []
