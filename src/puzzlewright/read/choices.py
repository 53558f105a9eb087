"""A row -> a warning if it makes sense only beside its options, which no puzzle prints."""

import re

from puzzlewright.core.patterns import regex
from puzzlewright.core.problems import Problem
from puzzlewright.core.rows import Row
from puzzlewright.core.sentences import warning
from puzzlewright.core.wording import quoted

_POINTS_AT_OPTIONS = regex(
    r"\b(?:(?:which|what|who)(?: \w+){0,2} (?:of|among) (?:these|those|the (?:following|options))"
    r"|which(?: \w+){0,2} below|all of (?:these|the following)|odd one out|all that apply"
    r"|(?:cuál(?:es)?|qué) de (?:est[ao]s|l[ao]s siguientes)"
    r"|l[ae]s?quel(?:le)?s? de ces|parmi (?:ces|les \w+ suivante?s)"
    r"|welche[rsmn]? (?:dieser|der folgenden|von diesen)"
    r"|qua(?:l|is) d(?:est[ae]s|ess[ae]s|[ao]s (?:seguintes|alternativas|opções)))\b",
    re.IGNORECASE,
)
# These could be fair questions by themselves, so they count only where options were given.
_CHOOSES = regex(
    r"\bwhich (?:one|statements?|sentences?|is (?:not|true|false|correct|an?))\b"
    r"|\bwhich (?:\w+ )?(?:is|are|does) not\b|\bwhich (?:number|fraction|word) is\b"
    r"|\b(?:qué afirmaci(?:ón|ones)|quelles? affirmations?|welche aussagen?|qual afirmação)\b",
    re.IGNORECASE,
)
_LISTS_THEM = regex(r"[:?].*\w.*(?:[,;]| (?:or|o|ou|oder) ).*\w| (?:or|ou|oder) ")
ABOUT_OPTIONS = regex(
    r"(?:all|none|both|neither) of (?:the above|these|them|the options)\.?|both [a-e] and [a-e]"
    r"|(?:todas|ninguna de|nenhuma d)[ las]* anteriores|(?:toutes|aucune de) ces réponses"
    r"|(?:alle|keine der) (?:oben )?genannten",
    re.IGNORECASE,
)
"""An option that speaks of the other options."""
_LONGEST_READ = 300


def needs_options(row: Row) -> list[Problem]:
    question = row.question[:_LONGEST_READ]
    asks = _POINTS_AT_OPTIONS.search(question) or (row.wrong and _CHOOSES.search(question))
    if not ((asks and not _LISTS_THEM.search(question)) or ABOUT_OPTIONS.fullmatch(row.answer)):
        return []
    message = f"Row {row.row}, {quoted(row.question)}, needs its options, which are not printed."
    hint = "Reword it so that it has one answer by itself, or let --pick pass over it."
    return [warning("needs-options", message, hint, [row.row])]
