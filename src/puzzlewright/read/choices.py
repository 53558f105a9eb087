"""A row -> a warning if it makes sense only beside its options, which no puzzle prints."""

from puzzlewright.core.problems import Problem, warning
from puzzlewright.core.rows import Row
from puzzlewright.read.words import pattern

_LISTS_THEM = r"[:?].*\w.*(?:[,;]| (?:<options.either>|<options.either-after-colon>) ).*\w"
_LONGEST_READ = 300


def is_about_options(option: str) -> bool:
    return bool(pattern("<options.about>").fullmatch(option))


def needs_options(row: Row) -> list[Problem]:
    question = row.question[:_LONGEST_READ]
    asking = r"\b<options.points-at>\b" + r"|\b<options.chooses>\b" * bool(row.wrong)
    listing = f"{_LISTS_THEM}| <options.either> "
    asks = pattern(asking).search(question) and not pattern(listing).search(question)
    if asks or is_about_options(row.answer):
        return [warning("needs-options", [row.row], question=row.question)]
    return []
