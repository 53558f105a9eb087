"""A riddle -> the proof that working its questions spells the message. It decodes the sheet."""

from puzzlewright.activities.contract import Version, require
from puzzlewright.activities.riddle.model import Entry, Riddle, RiddleKey, RiddleSettings
from puzzlewright.cells.compare import Index
from puzzlewright.core.letters import Given, in_capitals, is_letter_or_digit, letters_of
from puzzlewright.core.wording import quoted


def prove(version: Version[Riddle, RiddleKey], settings: RiddleSettings) -> str:
    pupil, key = version.pupil, version.key
    count = len(pupil.questions)
    shown = [(it.number, it.question) for it in pupil.questions]
    first = [(number, row.question) for number, row in enumerate(version.questions[:count], 1)]
    require(count and shown == first, "its questions are not the first of the list, in order")
    require(pupil.prompt == settings.prompt, "the riddle is not the one that was asked for")

    letters = _work_questions(version, settings)
    places = [place for word in pupil.blanks for place in word]
    blanks = [place for place in places if isinstance(place, int)]
    require(
        set(blanks) == set(letters), "the blanks and the questions do not have the same numbers"
    )
    spelt = [
        [place.given if isinstance(place, Given) else letters[place] for place in word]
        for word in pupil.blanks
    ]
    message = " ".join("".join(word) for word in spelt)
    require(message == key.message, f"the answers spell {quoted(message)}, not the key's message")
    require(message == in_capitals(settings.message), "the message is not the one asked for")
    require(spelt == [letters_of(word) for word in message.split()], "a blank is not one letter")
    given = [place.given for place in places if isinstance(place, Given)]
    require(not any(map(is_letter_or_digit, given)), "a letter of the message is given away")
    require(tuple(letters.values()) == key.letters, "the key's letters are not the bank's")
    spent = len(blanks) if settings.blanks == "each" else len(set(letters.values()))
    require(count == spent, f"its blanks are not filled as --blanks {settings.blanks} asks")
    strays = {entry.letter for entry in pupil.bank} - set(letters.values())
    require(not strays, "the bank has a letter that is not in the message")
    return (
        f"The bank's {len(pupil.bank)} entries all differ, and the {count} answers "
        f"fill the {len(blanks)} blanks with the message."
    )


def _work_questions(
    version: Version[Riddle, RiddleKey], settings: RiddleSettings
) -> dict[int, str]:
    """The letter that a pupil who answers rightly takes for each question."""
    bank: Index[Entry] = Index(settings.notation)

    def entries(answer: str) -> list[Entry]:
        return [entry for entry, verdict in bank.like(answer) if verdict == "same"]

    for entry in version.pupil.bank:
        require(entry.answer.strip(), "the bank has an empty entry")
        require(not entries(entry.answer), f"the bank has {quoted(entry.answer)} twice")
        bank.add(entry.answer, entry)
    letters = {}
    for shown, row in zip(version.pupil.questions, version.questions, strict=False):
        found = entries(row.answer)
        require(found, f"the bank lacks the answer to question {shown.number}")
        letters[shown.number] = found[0].letter
    return letters
