"""Questions and keys that may mean something other than they first seem to."""

import random
import subprocess
import sys

import pytest

from puzzlewright.cells.cell import cell_of
from puzzlewright.check.clashes import second_answers
from puzzlewright.check.decoys import with_wrong_answers
from puzzlewright.check.faults import find_faults
from puzzlewright.core.notation import Notation
from puzzlewright.core.rows import Row
from puzzlewright.core.wording import Phrase
from puzzlewright.tasks.marking import answer_to, mark

POINT = Notation()
MARKS = """
Q3. Calculate 5,004 − 1,768 | right 3,236 | wrong 3,246
4) 36 × 24 = | right 864 | wrong 846
2. (b) Work out 672 ÷ 8 | right 84 | wrong 74
1a. What is 7 lots of 8? | right 56 | wrong 54
7. Area of a rectangle 7 cm by 4 cm | right 28 cm² | wrong 22 cm²
(a) 3x × 2x | right 6x^2 | wrong 5x^2
(3) × 4 | right 12
(2) (3 + 4) | right 14
de: 2. Ableitung von x^3 | unchecked 6x
de: 2. Berechne 6 · 7 | right 42 | wrong 43
Write 0.000 052 in standard form | right 5.2 × 10^-5 | wrong 5.2 × 10^-4
Write 5.2 × 10^-7 as an ordinary number | right 0.000 000 52 | wrong 0.000 005 2
10% more than 30% | right 33% | right 40% | wrong 50%
Increase 20% by 10% | right 22% | right 30% | wrong 21%
Which is longer, 0.5 or 0.45? | right 0.5 | unchecked 0.45
Which is longer, 0.5 m or 45 cm? | right 0.5 m | wrong 45 cm
Next term: 1, 2, 4, 8, 16, ... | right 32 | doubtful 31 | wrong 30
Next term: 0, 15, 30 | right 45 | doubtful 40 | wrong 50
9, 10, 11, 12, __ | right 13 | doubtful 1 | wrong 14
Next two terms: 15, 30, 45 | right 60, 75 | doubtful 0, 15 | wrong 0, 10
Next number: 5, 10, 20 | right 40 | doubtful 50 | wrong 60
log 8 | right 0.903 | doubtful 3 | doubtful 2.079 | wrong 4
log 2 + log 4 | doubtful 3 | wrong 6
log_10(8) | wrong 3
π/2 | right 90° | right 1.57 | doubtful 90 | wrong 60°
π/3 + π/2 | right 150 degrees | wrong 120°
Write 3 hundreds in figures | right 300 | wrong 3
4 more than 3 tens | right 34 | wrong 7
Double 3 tens | right 60 | right 6 tens | wrong 6
Write two grand in figures | unchecked 2000
Half of 2 lakh | right 100,000 | right 1 lakh | wrong 10,000
de: Schreibe drei Zehner als Zahl | right 30 | wrong 3
es: Un billón en cifras | right 1.000.000.000.000 | wrong 1.000.000.000
Solve x^3 = x + 1 | right 1.32 | unchecked 1
Solve 2^x = 10 | right 3.3 | unchecked 3
Solve 2^x = 10, to the nearest whole number | right 3
5 + 3 | unchecked five plus three
5 pens cost £2. How much do 8 pencils cost? | unchecked £1.60
A pen costs 30p. What do 5 pens cost? | right £1.50 | wrong £1.80
Convert 1 ton to pounds | right 2240 | right 2000 | wrong 1000
1 gallon in litres | right 4.5 | right 3.79 | wrong 8
3-1 | right 2 | doubtful 3 points | wrong 3
10 + 5 on a clock | unchecked 3
30 + 40 | right 7 tens
x^2 - 4 = 0 | unchecked 2 roots
Complement of 30 | right 60 | unchecked 70
Complement of 30° | right 60° | wrong 70°
Round 47 down to the nearest 10 | unchecked 40
Round 4,562 fans to the nearest 100 | right 4,600 | wrong 4,500
3 / 4 ÷ 1 / 2 | right 1.5 | wrong 3/8
Divide £120 in the ratio 2:3 | right £48 and £72 | wrong 4.8 and 7.2 | wrong 2 and 3
Write 45% as a decimal | right 0.45 | wrong 4/9
Write 0.66 as a fraction | right 2/3 | right 33/50
Write 18/24 in its lowest terms | right 3/4 | unfinished 75%
How many 20p coins make £3? | right 15 | wrong 60
Solve x² = 2. Give your answers correct to 1 d.p. | right ±1.4 | wrong ±1.5
What value of m makes 7m = 63 true? | right 9 | wrong 56
sin x = 0.5. Find the acute angle x. | right 30° | wrong 60°
fr: Développer A = (2x + 1)(x − 3) | right A = 2x² − 5x − 3 | wrong A = 2x² − 3
fr: Donner l'arrondi au centième de 5,678 | right 5,68 | wrong 5,67
es: Expresa en metros 3,5 km | right 3500 m | wrong 350 m
de: Wandle in cm um: 2,4 m | right 240 cm | wrong 24 cm
Use long division to calculate 924 ÷ 14 | right 66 | wrong 64
Solve: 48 ÷ 6 | right 8 | wrong 7
Multiply. 23 × 14 | right 322 | wrong 312
Find the sum. 45 + 38 | right 83 | wrong 73
Evaluate the expression 2 + 3 × 6 | right 20 | wrong 30
Simplify the expression 4(2 + 3) − 6 | right 14 | wrong 5
Evaluate the expression 3x + 1 when x = 4 | right 13 | wrong 35
Complete the calculation: 250 + ___ = 1000 | right 750 | wrong 850
What is the missing number? 7 + __ = 15 | right 8 | wrong 9
Round 3,748 to the nearest ten. Answer: ______ | right 3,750 | wrong 3,740
Solve 3x + 2 = 14. Check your answer. | right 4 | wrong 5
Work out 5/6 − 1/3. Simplify your answer. | right 1/2 | wrong 4/3
Starter: what is 9²? | right 81 | wrong 18
es: Realiza la siguiente operación: 12 + 3 · 4 | right 24 | wrong 60
es: Calcula y simplifica: 1/2 + 1/6 | right 2/3 | wrong 2/8
fr: Pose et effectue : 456 + 78 | right 534 | wrong 524
fr: Calculer et simplifier : 1/2 + 1/6 | right 2/3 | wrong 2/8
de: Berechne schriftlich: 456 + 78 | right 534 | wrong 524
de: Berechne und kürze: 1/2 + 1/6 | right 2/3 | wrong 2/8
pt: Arme e efetue: 456 + 78 | right 534 | wrong 524
"""


@pytest.mark.parametrize("line", MARKS.strip().splitlines())
def test_each_key_gets_its_mark(line):
    is_foreign = line[2:4] == ": "
    notation = Notation("comma", language=line[:2]) if is_foreign else POINT
    question, *keys = line[4 * is_foreign :].split(" | ")
    for word, _, key in (it.partition(" ") for it in keys):
        marked = mark(question, key, notation)
        found = "unfinished" if marked and marked.unfinished else marked and marked.word
        assert (found or "unchecked") == word, key


def test_spaced_fractions_are_divided_as_fractions():
    assert cell_of(answer_to("3 / 4 ÷ 1 / 2", POINT), POINT).typed in ("3/2", "1 1/2", "1.5")


def faults(*pairs):
    rows = [Row(at, *pair) for at, pair in enumerate(pairs, 1)]
    return find_faults(rows, POINT, trust_answers=False).problems


def test_a_few_careless_keys_do_not_excuse_each_other():
    rough = [("24 x 5", "100"), ("91 - 9", "80"), ("49 x 21", "1000"), ("31 x 19", "600")]
    assert [it.kind for it in faults(*rough[:3])] == ["doubtful-answer"] * 3
    assert not faults(*rough)


def test_no_near_miss_to_a_plain_sum_passes_in_silence():
    chance = random.Random(1)
    for _ in range(25):
        a, b = chance.randint(2, 120), chance.randint(2, 30)
        sums = [(f"{a} + {b}", a + b), (f"{a + b} - {b}", a), (f"{a} x {b}", a * b)]
        for question, value in [*sums, (f"{a * b} ÷ {b}", a)]:
            for key in {value + 1, value - 1, value + 10, value - 10, round(value, -1)} - {value}:
                assert not mark(question, str(key), POINT).right


def decoys(question, key):
    (row,), _ = with_wrong_answers([Row(1, question, key)], "auto", POINT)
    return [it.text for it in row.wrong]


def test_decoys_neither_give_themselves_away_nor_fit_another_rule():
    roots = decoys("Solve 2x^2 - 7x + 3 = 0", "x = 3 or x = 1/2")
    assert roots and not any(it.endswith(("/1", "2/2")) for it in roots)
    assert "31" not in decoys("Next term: 1, 2, 4, 8, 16", "32")
    assert {"9.3e6", "9.3e-7"} <= set(decoys("Write 93 000 000 in standard form", "9.3e7"))


def test_a_word_loads_few_kinds():
    script = (
        "import sys; from puzzlewright.tasks.marking import Notation, task_of;"
        "task_of('chien', Notation()); print(sum('tasks.kinds.' in it for it in sys.modules))"
    )
    assert int(subprocess.check_output([sys.executable, "-c", script])) <= 3


@pytest.mark.parametrize(("key", "clashes"), [("x = 5", False), ("5", True)])
def test_a_solution_and_a_measure_clash_only_if_they_could_be_mixed_up(key, clashes):
    rows = [Row(1, "Solve 2x = 10", key), Row(2, "Half of 10 cm", "5 cm")]
    consequence = Phrase("doubt.time", {"value": "5"})
    assert bool(second_answers(rows, POINT, consequence)) == clashes
