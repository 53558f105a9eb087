"""The diagrams that show a number are marked, given slips, drawn as decoys, or refused."""

import pytest

import puzzlewright
from puzzlewright.cells.cell import cell_of
from puzzlewright.cells.diagrams.finding import cause_of, faulty
from puzzlewright.core.notation import Notation
from puzzlewright.core.wording import sentence
from puzzlewright.tasks.marking import drawn_like, mark

WEEK = "[bars Mon 3, Tue 8, Wed 4]"
MARKED = [
    ("[fraction 3/4]", "3/4; 0.75; 75%; 6/8; three quarters", "1/4"),
    ("What fraction is shaded? [fraction 7/4 circle]", "7/4; 1 3/4; 1.75", "7/8"),
    ("What fraction is not shaded? [fraction 2/6]", "4/6; 2/3", "2/6"),
    ("What percentage is shaded? [fraction 7/20 grid]", "35%; 35", "7%"),
    ("Write as a decimal: [fraction 0.37]", "0.37", "3.7"),
    ("How many parts are shaded? [fraction 3/8]", "3", "5"),
    ("How many squares are not shaded? [fraction 3/10 grid]", "7", "3"),
    ("[fraction 1/4] + [fraction 2/4]", "3/4; [fraction 3/4]", "3/8"),
    ("[numberline 0 10 at 7]", "7; seven", "8"),
    ("What number is the arrow pointing to? [numberline -10 10 at -4]", "-4; −4", "4"),
    ("[numberline 2 3 at 2.4]", "2.4; 2 2/5", "2.04"),
    ("[numberline 0 2 at 1 1/3]", "4/3; 1 1/3", "1/3"),
    ("What is each step worth? [numberline 0 to 100 at 35 step 5]", "5", "1"),
    ("How many dots are there? [dots 14]", "14; 14 dots; 10 + 4; fourteen", "41"),
    ("How many more to make 10? [dots 7]", "3", "7"),
    ("Double [dots 4]", "8", "4"),
    ("What number is shown? [blocks 243]", "243; 200 + 40 + 3", "9"),
    ("How many tens? [blocks 243]", "4; 24", "3"),
    ("[array 3x4]", "12; 3 × 4; 4 x 3; 4 + 4 + 4", "3 × 5"),
    ("How many rows? [array 3 × 4]", "3", "4"),
    ("[coins 50p 20p 2p]", "72p; £0.72; 72; 72 pence", "3p"),
    ("How much is there? [coins £2 £1 5p]", "£3.05; 305p", "£3.50"),
    ("How much money? [coins $1, 25¢, 10¢]", "$1.35; 135¢; 135 cents", "36¢"),
    ("[coins 50c 50c 20c]", "120c; €1.20; $1.20", "€1.02"),
    ("Change from £1 [coins 50p 20p]", "30p; £0.30", "70p"),
    ("How many coins? [coins 50p 20p 2p]", "3", "72"),
    ("How much water is in the jug? [scale 0 500 at 350 ml]", "350 ml; 350; 0.35 l", "301 ml"),
    ("How long is the strip? [scale 0 8 at 6.3 cm]", "6.3 cm; 63 mm", "6.4 cm"),
    ("How heavy? [scale 0 kg to 2 kg at 1.4 kg]", "1.4 kg; 1 kg 400 g", "1.2 kg"),
    ("What is the temperature? [scale -10 30 at -4 °C]", "-4 °C; −4; -4°; -4 degrees", "4 °C"),
    ("[tally 13]", "13", "11"),
    (f"How many on Tuesday? {WEEK}", "8", "4"),
    (f"{WEEK} How many books were sold altogether?", "15; 15 books", "11"),
    (f"How many more on Tue than on Mon? {WEEK}", "5", "11"),
    (f"How many on Mon and Wed? {WEEK}", "7", "3"),
    (f"Which day had the most? {WEEK}", "Tue", "Mon"),
    (f"Which is the least popular? {WEEK}", "Mon", "Wed"),
    ("Which has the most? [bars A 5, B 5, C 1]", "A; B", "C"),
    (f"Find the mean. {WEEK}", "5", "4"),
    (f"Range of {WEEK}", "5", "8"),
    ("How many cats? [bars Cat 6, Dog 2]", "6", "2"),
    ("14", "[dots 14]; [tally 14]; [array 2x7]", "[blocks 41]"),
]
ABROAD = [
    ("es", "¿Qué fracción está sombreada? [fraction 3/4]", "0,75", "1/4"),
    ("es", f"¿Cuántos más en Tue que en Mon? {WEEK}", "5", "8"),
    ("fr", "Combien d'argent y a-t-il ? [coins 2 € 1 € 20 c]", "3,20 €", "23 c"),
    ("fr", "Quel nombre indique la flèche ? [numberline 0 1 at 0,3]", "0,3", "0,7"),
    ("de", "Wie viel Geld ist das? [coins 50 ct 20 ct 1 €]", "1,70 €", "71 ct"),
    ("de", "Wie viel fehlt bis 1 €? [coins 20c 5c]", "75 ct; 0,75 €", "85 ct"),
    ("de", "Wie viele Zehner? [blocks 52]", "5", "2"),
    ("pt", "Quanto pesa? [scale 0 1000 at 700 g]", "700 g", "800 g"),
    ("pt", f"Qual tem mais? {WEEK}", "Tue", "Wed"),
]


@pytest.mark.parametrize(
    ("language", "question", "rights", "wrong"), [("en", *it) for it in MARKED] + ABROAD
)
def test_a_question_is_marked(language, question, rights, wrong):
    notation = Notation("point" if language == "en" else "comma", language=language)
    for right in rights.split("; "):
        assert mark(question, right, notation).right, right
    assert not mark(question, wrong, notation).right


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        (f"How many did not choose Mon? {WEEK}", "12"),
        (f"How many more on Tue? {WEEK}", "5"),
        (f"Which day had the most? {WEEK}", "Tuesday"),
        ("Mean of [bars 1 4, 2 6, 3 10]", "2.3"),
        ("How many more must be shaded to make a half? [fraction 1/6]", "2"),
        ("[blocks 30]", "3 tens"),
        ("[blocks 34]", "3 tens and 4 ones"),
        ("[array 3x4]", "3 rows of 4"),
        ("[array 3x4]", "3 fours"),
        ("[fraction 3/4]", "3 out of 4"),
        ("[coins 50p 20p]", "2 coins"),
    ],
)
def test_a_right_answer_that_is_not_understood_is_not_refused(question, answer):
    found = mark(question, answer, Notation())
    assert not found or found.right


@pytest.mark.parametrize(
    ("question", "key", "slip"),
    [
        ("[fraction 3/8]", "3/8", "5/8"),
        ("[fraction 7/4]", "7/4", "7/8"),
        ("[numberline 0 1 at 3/4]", "3/4", "4/5"),
        ("[scale 0 500 at 350 ml]", "350 ml", "301 ml"),
        ("[coins 50p 20p 2p]", "72p", "3p"),
        ("[blocks 203]", "203", "23"),
        ("[tally 13]", "13", "11"),
        ("[array 3x4]", "12", "7"),
        (f"Which has the most? {WEEK}", "Tue", "Mon"),
        ("3/8", "[fraction 3/8 circle]", "[fraction 5/8 circle]"),
        ("72p", "[coins 50p 20p 2p]", "[coins 50p 20p]"),
    ],
)
def test_the_known_slips_are_made(question, key, slip):
    assert slip in [it.text for it in puzzlewright.wrong_answers(question, key)]


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("[fraction 3/8 grid]", "1/4"),
        ("[numberline -1 1 at 1/4]", "-3/4"),
        ("[numberline 0 2 at 1 1/4]", "1 3/4"),
        ("[scale 0 1000 at 300 g]", "0.8 kg"),
        ("[dots 3]", "17"),
        ("[blocks 12]", "1204"),
        ("[array 3x4]", "15"),
        ("[tally 4]", "9"),
        ("[coins $1 25¢]", "$6.41"),
    ],
)
def test_one_like_it_shows_another_value(key, value):
    drawn = drawn_like(key, value, Notation())
    assert drawn.split()[0] == key.split()[0] and mark(drawn, value, Notation()).right


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("[fraction 3/30 circle]", "parts"),
        ("[fraction 3/97]", "rows"),
        ("[fraction 11/2]", "range"),
        ("[numberline 0 100 at 37]", "crowded"),
        ("[numberline 0 10 at 12]", "outside"),
        ("[numberline 0 10 at 3 step 2]", "between"),
        ("[numberline 0 10 at 3 step 0]", "between"),
        ("[numberline 0 10 at 3 cm]", "unit"),
        ("[scale 0 10 at 3]", "unit"),
        ("[scale -5 5 at 3 ml]", "negative"),
        ("[dots 101]", "range"),
        ("[array 3x13]", "range"),
        ("[coins 30p]", "unissued"),
        ("[coins £1 $1]", "currency"),
        ("[bars A 97, B 3]", "fine"),
        ("[bars A 1, a 3]", "twice"),
    ],
)
def test_what_could_not_be_read_is_refused_with_its_cause(typed, cause):
    ((found, fault),) = faulty(typed, Notation())
    assert fault.cause == cause
    assert sentence(cause_of(found.name, fault))


@pytest.mark.parametrize(
    "typed", ["[dots 7]", "[tally 7]", "[blocks 7]", "[numberline 0 10 at 7]", "[coins 5p 2p]"]
)
def test_the_description_does_not_say_the_answer(typed):
    assert "7" not in cell_of(typed, Notation()).pieces[0].seen


@pytest.mark.parametrize(
    ("typed", "place"),
    [
        ("[scale 0 500 at 300 ml step 50]", "at mark 2 after 200."),
        ("[numberline 20 30 at 20]", "at mark 5 before 25."),
        ("[numberline 0 10 at 10]", "at the last mark."),
    ],
)
def test_a_reading_on_a_label_is_described_from_another(typed, place):
    assert cell_of(typed, Notation()).pieces[0].seen.endswith(place)


def test_a_wrong_reading_is_a_slip_or_another_tick_and_lies_on_the_line():
    rows = [(f"[numberline 0 1000 at {n}]", str(n)) for n in (100, 700, 900)]
    rows += [("[numberline 20 40 at 36]", "36"), ("[numberline 300 400 at 360]", "360")]
    (version,) = puzzlewright.make(
        "worksheet", rows, code="oak", style="choice", order="list"
    ).versions
    options = [{*map(int, it.options)} for it in version.pupil.questions]
    assert all(len(it) == 4 for it in options)
    assert options[1] <= {*range(400, 1001, 100), 502} and options[3] <= {*range(20, 41)}
    assert options[2] <= {*range(600, 1001, 100), 504} and min(options[4]) >= 300
