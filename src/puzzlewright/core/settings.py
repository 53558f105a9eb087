"""The settings that activities share. Command options and forms are made from these types.

Their labels and help are in locales/: options.toml, and about/ for an activity's own.
"""

from typing import Annotated, Literal, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from puzzlewright.core.locales import languages, words_of
from puzzlewright.core.notation import Notation
from puzzlewright.core.region import usual_region

RARE = Meta(extra={"rare": True})
REQUIRED = Meta(extra={"required": True})
FILE = Meta(extra={"kind": "file"})
"""Marks a setting that names a file, which only this computer's own user may set."""
SEVERAL = Meta(extra={"several": True})
"""Marks a choice of which a command may give several, with commas between them."""
MOST_VERSIONS = 60
_FIRST = [it for it in ("en", "es", "fr", "de", "pt") if it in languages()]
LANGUAGES = {it: words_of("language", it)["name"] for it in (*_FIRST, *languages())}
WrongMode = Literal["auto", "likely", "typed", "rules", "spelling", "borrow"]
Typeface = Literal["noto-sans", "andika", "lexend", "atkinson"]
Order = Literal["mixed", "list"]


class SheetSettings(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """How a sheet looks. A saved puzzle can be printed again with any of these changed."""

    title: Annotated[str, Meta(max_length=80)] = ""
    instructions: Annotated[str, Meta(max_length=400), RARE] = ""
    paper: Annotated[Literal["auto", "a4", "letter"], RARE] = "auto"
    print_size: Annotated[Literal["normal", "large"], RARE] = "normal"
    language: Annotated[str, Meta(extra={"choices": LANGUAGES}), RARE] = "en"
    typeface: Annotated[Typeface, RARE] = "noto-sans"
    font: Annotated[str, FILE, RARE] = ""


class Settings(SheetSettings, frozen=True, kw_only=True):
    versions: Annotated[int, Meta(ge=1, le=MOST_VERSIONS)] = 1

    @property
    def is_serial(self) -> bool:
        """Whether the versions are the parts of one story, and not alternatives."""
        return False

    @property
    def notation(self) -> Notation:
        """How to read the texts of a puzzle that has no list behind it."""
        return Notation(language=self.language)


class ListSettings(Settings, frozen=True, kw_only=True):
    """Which rows of a list are used, and how their answers are compared."""

    rows: Annotated[str, RARE] = ""
    pick: Annotated[Annotated[int, Meta(ge=1, le=1000)] | None, RARE] = None
    wrong: Annotated[WrongMode, RARE] = "auto"
    compare: Annotated[Literal["value", "exact"], RARE] = "value"
    decimal: Annotated[Literal["auto", "point", "comma"], RARE] = "auto"
    trust_answers: Annotated[bool, RARE] = False
    region: Annotated[Literal["local", "uk", "us", "euro", "dollar"], RARE] = "local"

    @property
    def notation(self) -> Notation:
        """How to read the list's texts, once `decimal` is no longer auto."""
        is_exact = self.compare == "exact"
        return Notation("comma" if self.decimal == "comma" else "point", is_exact, self.language)

    def for_topics(self) -> Self:
        """With the region and the decimal mark settled, so that they draw one list anywhere."""
        region = usual_region(self.language) if self.region == "local" else self.region
        usual = words_of("topics", self.language)["decimal"]
        return replace(
            self, region=region, decimal=usual if self.decimal == "auto" else self.decimal
        )
