"""The settings that activities share. Command options and forms are made from these types."""

from collections.abc import Mapping
from typing import Annotated, Literal

from msgspec import Meta, Struct

from puzzlewright.core.locales import languages, words_of
from puzzlewright.core.notation import Notation


def option(
    label: str,
    help: str,
    *,
    choices: Mapping[str | int, str] | None = None,
    placeholder: str = "TEXT",
    rare: bool = False,
    required: bool = False,
) -> Meta:
    """How a setting is put to a teacher: `choices` gives each value in their words."""
    extra = {"choices": dict(choices or {}), "placeholder": placeholder, "rare": rare}
    return Meta(title=label, description=help, extra=extra | {"required": required})


MOST_VERSIONS = 60
FILE = "FILE"
"""The placeholder of a setting that names a file, which only this computer's own user may set."""
LANGUAGES: Mapping[str | int, str] = {it: words_of("language", it)["name"] for it in languages()}
WrongMode = Literal["auto", "likely", "typed", "rules", "spelling", "borrow"]
Order = Annotated[
    Literal["mixed", "list"],
    option(
        "Order of questions",
        "Mix the questions, or ask them in the order of the list.",
        choices={"mixed": "Mixed", "list": "As in my list"},
    ),
]


class SheetSettings(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """How a sheet looks. A saved puzzle can be printed again with any of these changed."""

    title: Annotated[
        str, Meta(max_length=80), option("Title", "Replaces the title at the top of the sheet.")
    ] = ""
    instructions: Annotated[
        str,
        Meta(max_length=400),
        option("Instructions", "Replaces the instructions under the title.", rare=True),
    ] = ""
    paper: Annotated[
        Literal["auto", "a4", "letter"],
        option(
            "Paper",
            "The paper size; auto goes by your region.",
            choices={"auto": "Usual for my region", "a4": "A4", "letter": "US Letter"},
            rare=True,
        ),
    ] = "auto"
    language: Annotated[
        str,
        option(
            "Language of the sheet",
            "The language of the sheet's own words, such as Start and I have.",
            choices=LANGUAGES,
            rare=True,
        ),
    ] = "en"
    font: Annotated[
        str,
        option(
            "Font",
            "A font for characters that are not bundled, such as Chinese, Japanese or Korean.",
            placeholder=FILE,
            rare=True,
        ),
    ] = ""


class Settings(SheetSettings, frozen=True, kw_only=True):
    versions: Annotated[
        Annotated[int, Meta(ge=1, le=MOST_VERSIONS)],
        option(
            "Different versions",
            "Make this many different puzzles, so that neighbours cannot copy.",
            placeholder="N",
        ),
    ] = 1

    @property
    def notation(self) -> Notation:
        """How to read the texts of a puzzle that has no list behind it."""
        return Notation(language=self.language)


class ListSettings(Settings, frozen=True, kw_only=True):
    """Which rows of a list are used, and how their answers are compared."""

    rows: Annotated[
        str,
        option("Only these rows", "Use just these rows.", placeholder="1-10,14", rare=True),
    ] = ""
    pick: Annotated[
        Annotated[int, Meta(ge=1, le=1000)] | None,
        option(
            "Pick this many rows",
            "Choose this many usable rows that do not clash; the code decides which.",
            placeholder="N",
            rare=True,
        ),
    ] = None
    wrong: Annotated[
        WrongMode,
        option(
            "Wrong answers",
            "What follows your own wrong answers; auto is likely, the most believable slips.",
            choices={
                "auto": "Automatic",
                "likely": "The most believable slips",
                "typed": "Only the ones I typed",
                "rules": "Near misses of each number",
                "spelling": "Near misses and misspellings",
                "borrow": "Other rows' answers",
            },
            rare=True,
        ),
    ] = "auto"
    compare: Annotated[
        Literal["value", "exact"],
        option(
            "Answers are the same when",
            "Use exact when the way an answer is written is the point, as with 6/8 and 3/4.",
            choices={"value": "Their value is the same", "exact": "They are written the same"},
            rare=True,
        ),
    ] = "value"
    decimal: Annotated[
        Literal["auto", "point", "comma"],
        option(
            "Decimal mark",
            "Whether one and a half is 1.5 or 1,5; auto goes by the list.",
            choices={"auto": "As my list shows", "point": "Point (1.5)", "comma": "Comma (1,5)"},
            rare=True,
        ),
    ] = "auto"
    trust_answers: Annotated[
        bool,
        option(
            "Keep answers that look wrong",
            "Only warn about a wrong answer to a sum, for mistakes planted on purpose.",
            rare=True,
        ),
    ] = False

    @property
    def notation(self) -> Notation:
        """How to read the list's texts, once `decimal` is no longer auto."""
        is_exact = self.compare == "exact"
        return Notation("comma" if self.decimal == "comma" else "point", is_exact, self.language)
