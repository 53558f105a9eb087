"""Other tools' exports give the questions that their authors wrote."""

import pytest

from puzzlewright.check.picking import most_usable, pick
from puzzlewright.core.chance import Chance
from puzzlewright.core.problems import Refused
from puzzlewright.core.rows import Column
from puzzlewright.read.lists import parse, read_bytes


def cells(found):
    return [(row.question, row.answer, *row.wrong) for row in found.rows]


def kinds(found):
    return [(it.kind, it.rows) for it in found.problems]


@pytest.mark.parametrize("sign", ["\t", ",", " - ", "---", "/////"])
def test_quizlet(sign):
    pairs = [
        ("delta", "low, flat land"),
        ("ox-bow", "a cut-off lake"),
        ("bed", "sand, mud, or rock"),
    ]
    assert cells(parse("\n".join(map(sign.join, pairs)))) == pairs


@pytest.mark.parametrize("sign", [" = ", ",", "\t", " | ", ";"])
def test_a_dash_inside_a_cell_is_no_separator(sign):
    for pairs in ([("9 - 3", "6"), ("8 - 1", "7")], [("yes", "да - da"), ("no", "нет - net")]):
        assert cells(parse("\n".join(map(sign.join, pairs)))) == pairs


def test_anki_fields_lose_their_markup():
    found = parse(
        "#separator:Comma,,\n#html:true,,\n#guid column:1,,\n"
        'g1,"<b>Area</b>, of&nbsp;a square[sound:a.mp3]",x<sup>2</sup>\n'
        "g2,Is a<b and c>d?,Is a<b and c>d?<hr id=answer>yes<br>it is\n"
        'g3,<img src="map.png">,Peru\n'
    )
    assert cells(found) == [
        ("Area, of a square", "x²"),
        ("Is a<b and c>d?", "yes it is"),
        ("", "Peru"),
    ]
    assert kinds(found) == [("unusable-row", (6,))]
    assert [column.role for column in found.columns] == ["", "question", "answer"]


def test_anki_gives_a_row_for_each_blank():
    found = parse(
        "#separator:tab\n{{c1::Lima::city}} is in {{c2::Peru}}\tp. 4\n"
        "Half is {{c1::\\[\\frac{1}{2}\\]}}\n\\(2 + {{c1::3}} = 5\\)\ncat\tchat"
    )
    assert cells(found) == [
        ("____ (city) is in Peru", "Lima"),
        ("Lima is in ____", "Peru"),
        ("Half is ____", r"\(\frac{1}{2}\)"),
        (r"\(2 + \square = 5\)", r"\(3\)"),
        ("cat", "chat"),
    ]
    assert [row.row for row in found.rows] == [1, 2, 3, 4, 5]
    assert "line 2 gives rows 1 and 2" in found.problems[0].message


KAHOOT = (
    ",Quiz template\n,Fill it in\n,Question - max 120 characters,Answer 1 - max 75 characters,"
    "Answer 2 - max 75 characters,Answer 3 - max 75 characters,Time limit (sec),"
    "Correct answer(s) - choose at least one\n"
)
BLOOKET = (
    '"Blooket\nImport Template",,,\nQuestion #,Question Text,Answer 1,Answer 2,'
    '"Answer 3\n(Optional)","Time Limit (sec)\n(Max: 300 seconds)",'
    '"Correct Answer(s)\n(Only include Answer #)"\n'
)


@pytest.mark.parametrize(("top", "name"), [(KAHOOT, "Kahoot"), (BLOOKET, "Blooket")])
def test_keys_that_hold_places(top, name):
    body = '1,1 + 1,3,2,1,20,2\n2,A pet,cat,oak,dog,20,"1,3"\n3,A tree,cat,oak,,20,\n4,,,,,20,\n'
    found = read_bytes((top + body + ",,,,,,\n" * 300).encode(), "quiz.csv")
    assert cells(found) == [("1 + 1", "2", "3", "1"), ("A pet", "cat", "oak"), ("A tree", "")]
    assert [kind for kind, _ in kinds(found)] == ["options-left-out", "no-right-option"]
    assert name in found.layout
    assert found.columns == ()
    assert cells(parse(top + body, columns="2,3"))[0] == ("1 + 1", "3")


def test_gimkit():
    found = parse(
        "Gimkit Spreadsheet Import Template,,\nQuestion,Correct Answer,Incorrect Answer 1,"
        "Incorrect Answer 2 (Optional)\n1 + 1,2,1,3"
    )
    assert (cells(found), found.problems) == ([("1 + 1", "2", "1", "3")], ())
    assert "Gimkit" in found.layout


def test_quizizz():
    found = parse(
        "Question Text,Question Type,Option 1,Option 2,Option 3,Option 4,Option 5,Correct Answer\n"
        "Text of the question (required),Type,Text,Text,Text,Text,Text,The right one\n"
        "2 + 3,Multiple Choice,1,2,3,4,5,5\nA baby cat,Fill-in-the-Blank,kitten\n"
        "Your thoughts?,Open-Ended"
    )
    assert cells(found)[:2] == [("2 + 3", "5", "1", "2", "3"), ("A baby cat", "kitten")]
    assert kinds(found) == [("options-left-out", (3,)), ("unusable-row", (5,))]


@pytest.mark.parametrize("keys", ["BAC", "213", ("Lima", "Rome", "Oslo")])
@pytest.mark.parametrize(
    "top", ["Question;A;B;C;Answer", "Frage;Antwort 1;Antwort 2;Antwort 3;Lösung"]
)
def test_home_made_multiple_choice(top, keys):
    rows = [f"{land};Rome;Lima;Oslo;{key}" for land, key in zip("PIN", keys, strict=True)]
    assert [row.answer for row in parse("\n".join([top, *rows])).rows] == ["Lima", "Rome", "Oslo"]


@pytest.mark.parametrize("top", ["", "Vraag;Een;Twee;Drie;Goed\n"])
def test_a_key_is_found_without_known_headings(top):
    found = parse(f"{top}Peru;Rome;Lima;Oslo;B\nItaly;Rome;Lima;Oslo;A\nMali;Rome;Lima;Bamako;C")
    assert [row.answer for row in found.rows] == ["Lima", "Rome", "Bamako"]
    assert cells(parse("1+1,2,3,4,1\n1+2,3,4,5,2\n1+3,4,5,6,3"))[0] == ("1+1", "2", "3", "4", "1")


def test_a_key_is_never_guessed():
    assert kinds(parse("Question,A,B,C\nPeru,Rome,Lima,Oslo")) == [("no-right-option", (2,))]
    assert kinds(parse("Question,A,B,C,Answer\n1+1,2,3,1,2")) == [("two-readings", ())]


GIFT = r"""// Week 3
$CATEGORY: maths

::one:: Half of $\frac{2}{3}$? {
  ~$\frac{1}{6}$ # No
  =$x = \frac{1}{3}$ # Yes
}

The sun is a {~planet =star} in our sky.

Ice is hot. {F}

Sides of a square {#4:0.5}

Is 1 \= 1\: yes\{\}? {~%-100%no ~%50%maybe ~%100%yes}

Match. {=cat -> chat =dog -> chien}

Discuss. {}

A pen costs {~$5 =$6 ~$7}
"""


def test_gift():
    found = parse(GIFT)
    assert cells(found) == [
        (r"Half of $\frac{2}{3}$?", r"$x = \frac{1}{3}$", r"$\frac{1}{6}$"),
        ("The sun is a ____ in our sky.", "star", "planet"),
        ("Ice is hot.", "False", "True"),
        ("Sides of a square", "4"),
        ("Is 1 = 1: yes{}?", "yes", "no"),
        ("cat", "chat"),
        ("dog", "chien"),
        ("Discuss.", ""),
        ("A pen costs", "$6", "$5", "$7"),
    ]
    assert ("unusable-row", (8,)) in kinds(found)
    with pytest.raises(Refused, match="no columns"):
        parse(GIFT, columns="1,2")


def test_aiken():
    found = parse(
        "1 + 1?\nA) 1\nB) 2\nANSWER: B\n\nA pet?\nA. oak\nB. cat\n\n2 + 2\nA) 4\nANSWER: A"
    )
    assert cells(found) == [("1 + 1?", "2", "1"), ("A pet?", ""), ("2 + 2", "4")]
    assert kinds(found) == [("no-right-option", (6,))]


def test_a_question_that_needs_its_options_is_not_picked():
    found = parse(
        "Which of these is prime? | 7 | 8\nWhich of these is odd: 2, 3 or 4? | 3\n"
        "Which river is in Cairo? | Nile | Po\nMammals feed | All of the above"
    )
    assert kinds(found) == [("needs-options", (1,)), ("needs-options", (4,))]
    chosen, _ = pick(found.rows, 2, found.problems, Chance("ABC"))
    assert [row.row for row in chosen] == [2, 3]
    assert most_usable(found.rows, found.problems) == 4


@pytest.mark.parametrize(
    "top", ["English,French", "INGLÉS,Francés (hint)", "Mot,Traduction", "Word,Deutsch"]
)
def test_headers_of_vocabulary_lists(top):
    assert cells(parse(f"Week 3\n{top}\ncat,chat")) == [("cat", "chat")]


@pytest.mark.parametrize("top", ["German,Deutsch", "Spoken in Brazil,Portuguese,Spanish"])
def test_languages_may_be_a_row(top):
    assert len(parse(f"{top}\ncat,Katze")) == 2


def test_columns_are_described():
    text = "Name:,Date:\nQuestion,Hint,Answer\ncat,,chat\ndog,barks,chien"
    assert parse(text, swap=True).columns == (
        Column(1, "Question", "cat", "answer"),
        Column(2, "Hint", "barks", ""),
        Column(3, "Answer", "chat", "question"),
    )


@pytest.mark.parametrize("line", ["Half of 1,02-Jan", "A quarter,Jan-04", "Simplify 4:6,02:03"])
def test_maths_that_a_spreadsheet_changed(line):
    assert kinds(parse(f"{line}\nFive past nine,9:05\nBoxing Day,26 December")) == [
        ("date-cell", (1,))
    ]


@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        ("cp1252", ["é"]),
        ("cp1252", ["£5", "½", "3 × 4", "20 °C", "m²"]),
        ("cp1252", ["¿Qué?", "Größe", "cœur", "não", "l’été"]),
        ("cp1250", ["žlutý", "kůň", "příliš", "čtyři", "děkuji", "řeka"]),
        ("cp1250", ["książka", "żółty", "dziękuję", "miłość", "ręka"]),
        ("cp1251", ["кошка", "собака", "молоко", "хлеб", "спасибо"]),
        ("cp1253", ["γάτα", "σκύλος", "νερό", "ψωμί", "καλημέρα"]),
        ("mac_roman", ["café", "élève", "français", "fenêtre", "garçon"]),
        ("cp932", ["ねこ", "いぬ", "ありがとう", "学校", "こんにちは"]),
    ],
)
def test_older_encodings(encoding, words):
    text = "".join(f"word {number};{word}\n" for number, word in enumerate(words))
    found = read_bytes(text.encode(encoding), "list.csv")
    assert [row.answer for row in found.rows] == words
    assert kinds(found) == [("encoding", ())]
