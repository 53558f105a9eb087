"""Questions and a message -> a riddle decoder, and what a pupil enters to solve it on screen."""

from collections.abc import Sequence

from msgspec.structs import replace

from puzzlewright.activities.contract import Made, Questions, Version
from puzzlewright.cells.compare import compare
from puzzlewright.check.clashes import same_answers, second_answers
from puzzlewright.core.chance import Chance
from puzzlewright.core.letters import Given, in_capitals, is_letter_or_digit, letters_of
from puzzlewright.core.notation import Notation
from puzzlewright.core.problems import Problem, error, note
from puzzlewright.core.rows import Row
from puzzlewright.core.wording import Fix, Phrase
from .bank import make_bank
from .model import LONGEST, SHORTEST, Numbered, Riddle, RiddleKey, RiddleSettings


def objections(rows: Sequence[Row], settings: RiddleSettings) -> list[Problem]:
    """Only the rows that the message uses need different answers. With no message, any may be."""
    problems = []
    if settings.message:
        needed = len(_letters_to_find(_resolved(settings, len(rows))))
        problems, rows = _message_faults(settings, len(rows)), rows[:needed]
    asked = (rows, settings.notation, Phrase("consequence.riddle"))
    return problems + same_answers(*asked) + second_answers(*asked)


def _hidden_letters(settings: RiddleSettings) -> list[str]:
    letters = letters_of(in_capitals(settings.message, settings.language))
    return list(filter(is_letter_or_digit, letters))


def _resolved(settings: RiddleSettings, count: int) -> RiddleSettings:
    if settings.blanks != "auto":
        return settings
    enough = count >= len(_hidden_letters(settings))
    return replace(settings, blanks="each" if enough else "shared")


def _letters_to_find(settings: RiddleSettings) -> list[str]:
    """One for each question that the message spends."""
    letters = _hidden_letters(settings)
    return letters if settings.blanks == "each" else list(dict.fromkeys(letters))


def _message_faults(settings: RiddleSettings, count: int) -> list[Problem]:
    message, length = settings.message, len(letters_of(settings.message))
    if not SHORTEST <= length <= LONGEST:
        return [
            error("bad-message.length", text=message, length=length, least=SHORTEST, most=LONGEST)
        ]
    different = len(set(_hidden_letters(settings)))
    if different < 2:
        return [error("bad-message.one-letter", text=message)]
    needed = len(_letters_to_find(_resolved(settings, count)))
    if needed <= count:
        return []
    fixes = [Fix("blanks", "shared")] if different <= count else []
    case = "could-share" if fixes else "blanks" if settings.blanks == "each" else "letters"
    counts = {"needed": needed, "count": count, "more": needed - count, "different": different}
    return [error(f"too-few.riddle.{case}", (), fixes, text=message, **counts)]


def make(questions: Questions, settings: RiddleSettings, chance: Chance) -> Made[Riddle, RiddleKey]:
    settings = _resolved(settings, len(questions))
    letters = chance.fork("letters").shuffled(_letters_to_find(settings))
    used, spare = questions[: len(letters)], questions[len(letters) :]
    bank, problems = make_bank(used, spare, letters, settings, chance.fork("bank"))
    if rows := [question.row for question in spare]:
        problems.append(note("unused-rows.riddle", rows, needed=len(used)))
    numbered = tuple(Numbered(number, row.question) for number, row in enumerate(used, 1))
    blanks = _blanks(settings, letters, chance.fork("blanks"))
    key = RiddleKey(in_capitals(settings.message, settings.language), tuple(letters))
    return Made(settings, Riddle(settings.prompt, numbered, blanks, bank), key, problems)


def _blanks(
    settings: RiddleSettings, letters: Sequence[str], chance: Chance
) -> tuple[tuple[int | Given, ...], ...]:
    numbers: dict[str, list[int]] = {}
    for number, letter in chance.shuffled(enumerate(letters, 1)):
        numbers.setdefault(letter, []).append(number)

    def blank(letter: str) -> int | Given:
        if letter not in numbers:
            return Given(letter)
        return numbers[letter].pop() if settings.blanks == "each" else numbers[letter][0]

    words = in_capitals(settings.message, settings.language).split()
    return tuple(tuple(map(blank, letters_of(word))) for word in words)


def solution(version: Version[Riddle, RiddleKey]) -> str:
    """Each answer's place in the bank. Letters would not do: a decoy may have the right one."""
    bank = version.pupil.bank

    def place_of(answer: str, letter: str) -> int:
        # An edited file may write an answer another way in the bank, and still be sound.
        texts = {place: it.answer for place, it in enumerate(bank) if it.letter == letter}
        same = [at for at in texts if compare(texts[at], answer, Notation()) == "same"]
        return max(texts, key=lambda at: (texts[at] == answer, at in same))

    asked = zip(version.questions, version.key.letters, strict=False)
    return ",".join(str(place_of(row.answer, letter)) for row, letter in asked)
