"""A riddle -> the proof that working its questions spells the message. It decodes the sheet."""

from puzzlewright.activities.contract import Version, require
from puzzlewright.activities.reading import Reader
from puzzlewright.core.letters import Given, in_capitals, is_letter_or_digit, letters_of
from puzzlewright.core.locales import languages
from puzzlewright.core.wording import Phrase
from .model import Riddle, RiddleKey, RiddleSettings


def prove(version: Version[Riddle, RiddleKey], settings: RiddleSettings, reader: Reader) -> Phrase:
    pupil, key = version.pupil, version.key
    count = len(pupil.questions)
    shown = [(it.number, it.question) for it in pupil.questions]
    first = [(number, row.question) for number, row in enumerate(version.questions[:count], 1)]
    require(count and shown == first, "riddle.questions")
    require(pupil.prompt == settings.prompt, "riddle.prompt")

    letters = _work_questions(version, reader)
    places = [place for word in pupil.blanks for place in word]
    blanks = [place for place in places if isinstance(place, int)]
    require(set(blanks) == set(letters), "riddle.numbers")
    shown_at = {it: it.given if isinstance(it, Given) else letters[it] for it in places}
    spelt = [[shown_at[place] for place in word] for word in pupil.blanks]
    message = " ".join("".join(word) for word in spelt)
    require(message == key.message, "riddle.spells", spelt=message)
    # It may have been made in another language than it is now printed in.
    typed = (in_capitals(settings.message, language) for language in languages())
    require(message in typed, "riddle.other-message")
    require(spelt == [letters_of(word) for word in message.split()], "riddle.long-blank")
    given = [place.given for place in places if isinstance(place, Given)]
    require(not any(map(is_letter_or_digit, given)), "riddle.given-away")
    require(tuple(letters.values()) == key.letters, "riddle.key")
    spent = len(blanks) if settings.blanks == "each" else len(set(letters.values()))
    require(count == spent, "riddle.blanks", blanks=settings.blanks)
    strays = {entry.letter for entry in pupil.bank} - set(letters.values())
    require(not strays, "riddle.stray")
    counts = {"entries": len(pupil.bank), "count": count, "blanks": len(blanks)}
    return Phrase("proved.riddle", counts)


def _work_questions(version: Version[Riddle, RiddleKey], reader: Reader) -> dict[int, str]:
    """The letter that a pupil who answers rightly takes for each question."""
    entries = version.pupil.bank
    bank = reader.index((entry.answer, place) for place, entry in enumerate(entries))
    wrong = [(it.text, row.row) for row in version.questions for it in row.wrong]
    listed = reader.index([(row.answer, row.row) for row in version.questions] + wrong)
    for text in (entry.answer for entry in entries):
        require(text.strip(), "riddle.empty")
        require(len(bank.same(text)) == 1, "riddle.twice", answer=text, rows=listed.same(text))
    askers, letters = reader.askers(version.questions), {}
    rivals = [(row, at) for at, it in enumerate(entries) for row in askers.rivalled(it.answer)]
    for shown, row in zip(version.pupil.questions, version.questions, strict=False):
        found = bank.same(row.answer)
        require(found, "riddle.no-answer", number=shown.number)
        is_alone = all(at in found for asker, at in rivals if asker == row)
        require(is_alone, "riddle.two-answers", number=shown.number, rows=[row.row])
        letters[shown.number] = entries[found.pop()].letter
    return letters
