"""A row -> a warning if it makes sense only beside its options, which no puzzle prints."""

from msgspec.structs import replace

from puzzlewright.core.limits import MOST_WRONG
from puzzlewright.core.problems import Problem, note, warning
from puzzlewright.core.rows import Row
from puzzlewright.read.words import pattern

_LISTS_THEM = r"[:?].*\w.*(?:[,;]| (?:<options.either>|<options.either-after-colon>) ).*\w"
_LONGEST_READ = 300


def is_about_options(option: str) -> bool:
    return bool(pattern(r"<options.about>[.!]?").fullmatch(option))


def is_no_decoy(option: str, answer: str) -> bool:
    """`A and B` points at other options, unless the answer shows that letters are what is asked."""
    letters = pattern(
        r"(<options.only> )?[a-e](, [a-e])* (<options.both>|&) [a-e]( <options.only>)?"
    )
    points = letters.fullmatch(option) and not pattern(r"\b[a-e]\b$").search(answer)
    declines = pattern(r"<options.declines>\.?").fullmatch
    return bool(is_about_options(option) or points or (declines(option) and not declines(answer)))


def without_pointers(row: Row) -> tuple[Row, list[Problem]]:
    """A row without the wrong answers that speak of others, or that are among its right ones."""
    spare = [it for it in row.wrong if it in row.also or is_no_decoy(it, row.answer)]
    if not spare:
        return row, []
    entry = "options-left-out.several" if len(spare) > 1 else "options-left-out.one"
    said = note(entry, [row.row], first=spare[0], more=len(spare) - 1, most=MOST_WRONG)
    kept = tuple(it for it in row.wrong if it not in spare)
    return replace(row, wrong=kept, stored=row.stored[:2]), [said]


def needs_options(row: Row) -> list[Problem]:
    question = row.question[:_LONGEST_READ]
    asking = r"\b<options.points-at>\b" + r"|\b<options.chooses>\b" * bool(row.wrong)
    listing = f"{_LISTS_THEM}| <options.either> "
    asks = pattern(asking).search(question) and not pattern(listing).search(question)
    if asks or is_about_options(row.answer):
        return [warning("needs-options", [row.row], question=row.question)]
    return []
