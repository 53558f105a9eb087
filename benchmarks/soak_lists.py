"""Chance -> the lists and texts that the soak is fed, ordinary or awkward."""

from collections.abc import Callable, Hashable
from fractions import Fraction
from itertools import cycle, islice

from puzzlewright.core.chance import Chance

Cells = tuple[str, ...]
Item = tuple[str, str, Hashable]
"""A question, its answer, and the answer's value, worked out without the package's help."""

MESSAGES = (
    "Hello",
    "Bravo!",
    "Well done",
    "Great work!",
    "A mushroom",
    "Nacho cheese",
    "¡Olé, sí!",
    "It had too many problems.",
    "Because 7 ate 9!",
    "To get to the other side",
)
_VOCABULARY = """
cat:chat dog:chien horse:cheval bird:oiseau fish:poisson cow:vache pig:cochon sheep:mouton
house:maison school:école garden:jardin door:porte window:fenêtre kitchen:cuisine bed:lit
book:livre pen:stylo ruler:règle bag:sac apple:pomme pear:poire milk:lait water:eau egg:œuf
cheese:fromage butter:beurre sugar:sucre cake:gâteau red:rouge green:vert yellow:jaune
black:noir white:blanc mother:mère father:père sister:sœur brother:frère friend:ami sun:soleil
moon:lune star:étoile rain:pluie snow:neige tree:arbre flower:fleur beach:plage town:ville
street:rue car:voiture boat:bateau head:tête foot:pied arm:bras nose:nez mouth:bouche day:jour
night:nuit week:semaine winter:hiver summer:été Monday:lundi Friday:vendredi hat:chapeau
shoe:chaussure shirt:chemise dress:robe king:roi queen:reine key:clé island:île lake:lac
bridge:pont church:église shop:magasin money:argent gift:cadeau song:chanson game:jeu
rabbit:lapin mouse:souris duck:canard wolf:loup
"""
WORDS = [tuple(pair.split(":")) for pair in _VOCABULARY.split()]
_ODD = (
    *("Москва", "Αθήνα", "مرحبا بك", "שלום", "क्षमा", "สวัสดี", "東京", "🙂", "👩‍🔬", "Straße", "İı"),
    *(r"$\frac{3}{4}$", r"\(\sqrt{x^2+1}\)", r"$\pi r^2$", r"$\nosuch{1}$", r"$\frac{1}{$", "$$"),
    *(r"$\text{}$", r"$x_{1}^{2}$", r"$\sin\theta$", "$5 and $10", "`9/11`", "``", "`", "H_2O"),
    *("#panic()", "<b>&amp;</script>", '12"', "\\", "*_[]@", "a|b", "a\tb", "a\nb", "\x00", "\x1b"),
    *("\u200b", "\u202eabc", "\u0301", "e\u0301", "\u00a0", "\ud800", "\ufffd", "ﬁ", "ŉ", "٣", "²"),
    *("1/0", "0/0", "0^0", "9^9^9^9", "(" * 30 + "1" + ")" * 30, "9" * 60, "1e400", "sqrt(-1)"),
    *("0", "-0", "0.5", "1/2", "½", "50%", "1,5", "1,500", "1 000", "0.000001", "1 1/2", "2:4"),
    *("x", "x = 3", "3 = x", "2(x+1)", "2x+2", "x/0", "√8", "2√2", "|-3|", "5!", "(1, 2)", "10^-3"),
    *("£1.50", "150p", "1 m", "100 cm", "12 cm²", "−5 °C", "3/4/2020", "02-Jan", "12:30", "7 r 2"),
    *("two", "too", "twelve", "CO", "Co", "true", "?", "...", "=", "<", "-", "____", "4 + __ = 10"),
    *("[clock 3:45]", "[clock 25:99]", "[fraction 3/4 bar]", "[angle]", "![a](b.png)", "a / b"),
    *("I have", "Who has ?", "I have 3.", "Solve 0x = 0", "Round 5 to 0 dp", "half of", "", " "),
)


def _table_fact(chance: Chance) -> Item:
    first, second = chance.between(2, 12), chance.between(2, 12)
    return f"{first} × {second}", str(first * second), first * second


def _sum(chance: Chance) -> Item:
    first, second, sign = chance.between(1, 99), chance.between(1, 99), chance.choice("+-")
    value = first + second if sign == "+" else first - second
    return f"{first} {sign} {second}", str(value), value


def _small_sum(chance: Chance) -> Item:
    value, other = chance.between(1, 20), chance.between(2, 9)
    forms = (f"{value + other} − {other}", f"{value * other} ÷ {other}", f"Half of {2 * value}")
    return chance.choice((*forms, f"{other} + ? = {other + value}")), str(value), value


def _fraction(chance: Chance) -> Item:
    first, second = (Fraction(chance.between(1, 3), chance.between(4, 9)) for _ in range(2))
    sign, value = chance.choice((("+", first + second), ("×", first * second)))
    return f"{first} {sign} {second}", str(value), value


def _decimal(chance: Chance) -> Item:
    first, second = chance.between(1, 99), chance.between(1, 99)
    return f"{first / 10:g} + {second / 10:g}", f"{(first + second) / 10:g}", first + second


def _decimal_comma(chance: Chance) -> Item:
    question, answer, value = _decimal(chance)
    return question.replace(".", ","), answer.replace(".", ","), value


def _money(chance: Chance) -> Item:
    first, second = 5 * chance.between(1, 99), 5 * chance.between(1, 99)
    total = first + second
    return f"£{first / 100:.2f} + £{second / 100:.2f}", f"£{total / 100:.2f}", total


def _units(chance: Chance) -> Item:
    large, small, factor = chance.choice((("m", "cm", 100), ("kg", "g", 1000), ("l", "ml", 1000)))
    tenths = chance.between(1, 99)
    answer = f"{tenths * factor // 10} {small}"
    return f"{tenths / 10:g} {large} in {small}", answer, answer


def _equation(chance: Chance) -> Item:
    times, plus, value = chance.between(2, 9), chance.between(1, 20), chance.between(-20, 70)
    return f"Solve {times}x + {plus} = {times * value + plus}", f"x = {value}", value


def _bracket(chance: Chance) -> Item:
    times, term, sign = chance.between(2, 9), chance.between(1, 9), chance.choice("+-")
    answer = f"{times}x {sign} {times * term}"
    return f"Expand {times}(x {sign} {term})", answer, answer


def _clock(chance: Chance) -> Item:
    time = f"{chance.between(1, 12)}:{5 * chance.below(12):02}"
    return f"[clock {time}]", time, time


def _blocks(chance: Chance) -> Item:
    value = chance.between(11, 199)
    return f"[blocks {value}]", str(value), value


def _word(chance: Chance) -> Item:
    english, french = chance.choice(WORDS)
    return english, french, french


KINDS: dict[str, tuple[Callable[[Chance], Item], int]] = {
    "table facts": (_table_fact, 45),
    "sums": (_sum, 100),
    "small sums": (_small_sum, 20),
    "fractions": (_fraction, 60),
    "decimals": (_decimal, 100),
    "decimal commas": (_decimal_comma, 100),
    "money": (_money, 100),
    "units": (_units, 100),
    "equations": (_equation, 80),
    "brackets": (_bracket, 100),
    "clocks": (_clock, 100),
    "blocks": (_blocks, 100),
    "words": (_word, len(WORDS)),
}
"""How to draw a row of each kind, and how many different answers it readily gives."""


def ordinary_rows(kind: str, count: int, chance: Chance) -> list[Cells]:
    """Right answers that all differ in value. There are fewer than `count` if the kind runs out."""
    draw, most = KINDS[kind]
    rows: dict[Hashable, Cells] = {}
    while len(rows) < min(count, most):
        question, answer, value = draw(chance)
        rows.setdefault(value, (question, answer))
    return list(rows.values())


def in_piles(count: int, chance: Chance) -> list[Cells]:
    """For a card sort: sums that share a few answers."""
    totals = chance.shuffled(range(100, 200))[: chance.between(2, min(8, count // 2))]
    cards = enumerate(islice(cycle(totals), count), 1)
    return [(f"{part} + {total - part}", str(total)) for part, total in cards]


def unnested(rows: list[Cells]) -> list[Cells]:
    """For a word search: without the words that are inside others, either way round."""
    words = [row[1] for row in rows]
    text = " ".join(words + [word[::-1] for word in words])
    return [row for row in rows if text.count(row[1]) == 1]


def planted(fault: str, chance: Chance) -> list[Cells]:
    """Two rows that hold the fault, with numbers that no ordinary row comes near."""
    first, second = chance.between(1001, 4999), chance.between(2001, 4999)
    total, factor = first + second, chance.between(3, 9)
    if fault == "wrong key":
        rounded = {round(total, -places) for places in (1, 2, 3)}
        keys = sorted({total + 1, total - 1, total + 10, total - 10, *rounded} - {total})
        return [(f"{first} + {second}", str(chance.choice(keys))), ("Capital of Peru", "Lima")]
    if fault == "second answer":
        pairs = (
            [
                (f"Name a multiple of {first}", str(2 * first)),
                (f"{first} × {factor}", str(first * factor)),
            ],
            [(f"{total / 100:g} m in cm", str(total)), ("The length of a ship", f"{total} cm")],
            [("A word for big", "enormous / gigantic"), ("A word for vast", "gigantic")],
        )
        return list(chance.choice(pairs))
    spellings = (f"{total:,}", f"{total}.0", f"${total}$", f"{2 * total}/2", f"x = {total}")
    return [(f"{first} + {second}", str(total)), ("Its twin", chance.choice(spellings))]


def with_typed_wrong(rows: list[Cells], kind: str, chance: Chance) -> list[Cells]:
    return [(*row, *(KINDS[kind][0](chance)[1] for _ in range(chance.below(4)))) for row in rows]


def ordinary_text(words: int, chance: Chance) -> str:
    gaps = (*" " * 12, ", ", ". ", "! ", "'s ", " 3 ", "?\n")
    text = "".join(chance.choice(chance.choice(WORDS)) + chance.choice(gaps) for _ in range(words))
    return text.strip().capitalize()


def awkward_text(chance: Chance) -> str:
    odd, other = chance.choice(_ODD), chance.choice(_ODD)
    long = ordinary_text(chance.between(4, 40), chance)
    joined = odd + chance.choice(("", " ", " + ", " × ", "/", "^", " = ")) + other
    return chance.choice((odd, odd, odd, joined, joined, long, "W" * chance.between(15, 170)))


def spoilt(rows: list[Cells], chance: Chance) -> list[Cells]:
    """The rows with one thing done to them that a careless or unusual list might have."""
    if not rows:
        return rows
    place, other = chance.below(len(rows)), chance.choice(rows)
    question, answer, *wrong = rows[place]
    odd, few = awkward_text(chance), [chance.choice(rows)[1] for _ in range(chance.between(1, 4))]
    if not chance.below(10):
        return [(f"Clue {number}", chance.choice(few)) for number in range(len(rows))]
    if not chance.below(10):
        oddities = chance.shuffled(_ODD)[: len(rows)]
        return [(f"Clue {number}", it) for number, it in enumerate(oddities)]
    changed = chance.choice(
        (
            other,
            (question, other[1]),
            (other[0], answer),
            (other[1], answer),
            (answer, question),
            (answer, answer),
            (question, answer + "1"),
            (question, answer, other[1], answer),
            (question, answer, odd, *few),
            (question, answer, odd),
            (odd, answer, *wrong),
            (f"{question} {odd}", answer),
            ("Name it", odd, *wrong),
            (awkward_text(chance), odd),
        )
    )
    return [*rows[:place], changed, *rows[place + 1 :]]
