"""A question is recognised by its verb and its maths, in any language and with any preamble."""

import pytest

from puzzlewright.cells.compare import compare
from puzzlewright.core.notation import Notation
from puzzlewright.maths.number_words import number_in_words
from puzzlewright.tasks.marking import mark

WORDINGS = r"""
Please work out 7 × 8. | 56 | 54
Without using a calculator, can you find the value of 2^5? | 32 | 10
Question 3: Calculate $\frac{1}{2} + \frac{1}{3}$ [2 marks] | 5/6 | 2/5
Work out 10 ÷ 3. Give your answer to 2 decimal places. | 3.33 | 3.34
Round to the nearest hundred: 4718 | 4700 | 4800
3.456 (1 d.p.) | 3.5 | 3.4
Solve the following equation:⏎2x + 3 = 11 | x = 4 | x = 7
What is six times seven? | forty-two | 48
Berechne 7 · 8 | 56 | 54
Wie viel sind 3/4 von 20? | 15 | 5
Runde 4718 auf Hunderter. | 4700 | 4800
Löse die Gleichung 2x + 3 = 11 | x = 4 | x = 7
Multipliziere aus: 3(x + 2) | 3x + 6 | 3x + 2
Wandle 3 km in Meter um. | 3000 | 300
Calcula 3/4 de 20 | 15 | 5
¿Cuánto es 7 por 8? | 56 | 54
Redondea 47 a las decenas | 50 | 40
Resuelve la ecuación 5x = 20 | x = 4 | x = 15
Factoriza x^2 - 9 | (x + 3)(x - 3) | (x - 3)(x - 3)
¿Cuántos gramos hay en 2 kilogramos? | 2000 | 200
Résous 2x + 3 = 11 | x = 4 | x = 7
Combien font 6 fois 7 ? | 42 | 48
Développer et réduire (x + 1)(x + 2) | x^2 + 3x + 2 | x^2 + 2
Arrondis 47 à la dizaine près. | 50 | 40
Écris 3/4 sous forme de pourcentage. | 75 % | 34 %
Quanto é 15% de 80? | 12 | 15
Qual é a raiz quadrada de 81? | 9 | 40
Resolva a equação 3x - 1 = 8 | x = 3 | x = 9
Converta 2 metros em centímetros | 200 cm | 20 cm
"""


@pytest.mark.parametrize("line", WORDINGS.strip().splitlines())
def test_a_wording_is_marked(line):
    question, right, wrong = line.replace("⏎", "\n").split(" | ")
    assert mark(question, right, Notation()) == (True, right, None, "")
    assert not mark(question, wrong, Notation()).right


@pytest.mark.parametrize(
    ("language", "words", "value"),
    [
        ("es", "tres mil cuarenta", 3040),
        ("es", "doscientos treinta y cuatro", 234),
        ("es", "tres cuartos", 0.75),
        ("fr", "quatre-vingt-dix-sept", 97),
        ("fr", "deux cent soixante et onze", 271),
        ("fr", "vingt et un", 21),
        ("de", "dreitausendvierhunderteinundzwanzig", 3421),
        ("de", "drei Viertel", 0.75),
        ("pt", "cento e vinte e três", 123),
        ("pt", "dois vírgula cinco", 2.5),
    ],
)
def test_numbers_are_read_in_each_language(language, words, value):
    assert number_in_words(words, "point", language) == value


def test_number_words_are_alike_only_in_the_sheets_language_and_english():
    assert compare("once", "11", Notation()) == "different"
    assert compare("once", "11", Notation(language="es")) == "alike"
