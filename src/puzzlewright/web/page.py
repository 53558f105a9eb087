"""The activities, examples and topics -> the files of the page, however it is to be served."""

import html
import re
from pathlib import Path
from typing import Any

import msgspec

from puzzlewright.activities.contract import ListActivity
from puzzlewright.activities.registry import AnyActivity, all_activities
from puzzlewright.core import limits
from puzzlewright.core.chance import CODE_LETTERS
from puzzlewright.core.locales import ENGLISH, FOLDER, languages, languages_tried, words_of
from puzzlewright.core.options import options_of
from puzzlewright.core.settings import ListSettings, SheetSettings
from puzzlewright.engine.making import make_puzzle
from puzzlewright.export.formats import formats_of
from puzzlewright.read.examples import EXAMPLE, Shelf, example_names, example_text
from puzzlewright.read.lists import parse
from puzzlewright.topics.catalogue import TOPICS, Topic
from puzzlewright.web.diagrams import diagram_forms
from puzzlewright.web.wording import PageVoice

STATIC = Path(__file__).parent / "static"
SHEETS = Path(__file__).parent / "sheets"
"""A small picture of each activity's sheet, made by scripts/sheet_pictures.py."""
USES = ("alone", "pairs", "class")
"""An activity's `use`, in its about/ file, is one of these."""
_FIRST = {"activity": "maze", "name": "times-tables", "code": "MAPLE"}


def page_files(engine: bytes) -> dict[str, bytes]:
    """`engine` is the module through which the page reaches the engine."""
    kinds = (".html", ".css", ".js", ".svg")
    files = {it.name: it.read_bytes() for it in sorted(STATIC.iterdir()) if it.suffix in kinds}
    catalogues = {catalogue_file(it): _worded(it) for it in page_languages()}
    catalogues[catalogue_file(ENGLISH)] |= _catalogue()
    return files | {
        "index.html": _in_english(files["index.html"].decode()).encode(),
        "engine.js": engine,
        **{first_sheet_file(it): _first_sheet(it) for it in page_languages()},
        **{f"sheet-{it.name}": it.read_bytes() for it in sorted(SHEETS.glob("*.png"))},
        **{name: msgspec.json.encode(it) for name, it in catalogues.items()},
    }


def _first_sheet(language: str) -> bytes:
    """What the page shows until the engine has made its own."""
    source = EXAMPLE + _FIRST["name"]
    puzzle = make_puzzle(
        _FIRST["activity"], source, _FIRST["code"], {"paper": "a4", "language": language}
    )
    return puzzle.svg("pupil")[0].encode()


def page_words(language: str) -> dict[str, str]:
    """What `say` knows: each of the words in page/, by its file's name and its own."""
    files = sorted(path.stem for path in (FOLDER / ENGLISH / "page").glob("*.toml"))
    tables = {file: words_of(f"page/{file}", language) for file in files}
    return {f"{file}.{name}": it for file, table in tables.items() for name, it in table.items()}


def _in_english(index: str) -> str:
    """The page has words while its scripts are on their way."""
    words = page_words(ENGLISH)
    return re.sub(r'data-say="(.+?)"[^>]*>', lambda it: it[0] + html.escape(words[it[1]]), index)


def _own_names() -> dict[str, str]:
    return {it: words_of("language", it)["own-name"] for it in languages()}


def page_languages() -> list[str]:
    """The page's own languages, which are fewer than a sheet's."""
    return [it for it in languages() if it in languages_tried() or (FOLDER / it / "page").is_dir()]


def catalogue_file(language: str) -> str:
    return "catalogue.json" if language == ENGLISH else f"catalogue-{language}.json"


def first_sheet_file(language: str) -> str:
    return "first.svg" if language == ENGLISH else f"first-{language}.svg"


def _worded(language: str) -> dict[str, Any]:
    """The part of the catalogue that each language has its own of."""
    return {
        "words": page_words(language),
        "firstSheet": first_sheet_file(language),
        "activities": [_described(activity, language) for activity in all_activities()],
        "examples": {
            name: [row.texts for row in parse(_example(name, "lists", language)).rows]
            for name in example_names()
        },
        "topics": [_topic(it, language) for it in TOPICS],
        "diagrams": diagram_forms(PageVoice(None, language)),
    }


def _example(name: str, shelf: Shelf, language: str) -> str:
    own = FOLDER / language / "page" / "examples" / f"{name}.txt"
    return own.read_text(encoding="utf-8") if own.is_file() else example_text(name, shelf)


def _topic(english: Topic, language: str) -> dict[str, Any]:
    words = words_of(f"topics/{english.name}", language)
    topic = english._replace(title=words["title"], levels=words["levels"])
    return {
        "name": topic.name,
        "title": topic.title,
        "ages": topic.ages,
        "strand": words_of("topics", language)["strands"][topic.strand],
        "example": topic.example,
        "otherNames": topic.other_names,
        "levels": topic.levels,
        "tables": topic.takes_tables,
    }


def _catalogue() -> dict[str, Any]:
    """All that the page knows of the engine, so that it can be used before the engine arrives."""
    return {
        "first": _FIRST,
        "languages": {
            it: {"name": _own_names()[it], "file": catalogue_file(it)} for it in page_languages()
        },
        "stories": {it: _example("story", "stories", it).strip() for it in page_languages()},
        "uses": USES,
        "codeLetters": CODE_LETTERS,
        "limits": {
            "bytes": limits.MOST_WITH_PICTURES,
            "rows": limits.MOST_ROWS,
            "wrong": limits.MOST_WRONG,
            "pictures": limits.MOST_PICTURES,
            "pictureBytes": limits.MOST_PICTURE_BYTES,
        },
    }


def _described(activity: AnyActivity, language: str) -> dict[str, Any]:
    about = words_of(f"about/{activity.name}", language)
    options = [
        option._asdict()
        | {
            "choices": list(
                (_own_names() if option.name == "language" else option.choices).items()
            ),
            "shared": option.name in ListSettings.__struct_fields__,
            "look": option.name in SheetSettings.__struct_fields__,
        }
        for option in options_of(activity.settings, language)
        if option.kind != "file"
    ]
    return {
        "name": activity.name,
        "title": about["title"],
        "summary": about["summary"],
        "use": about["use"],
        "picture": f"sheet-{activity.name}.png",
        "takes": "list" if isinstance(activity, ListActivity) else "story",
        "formats": formats_of(activity.name),
        "options": options,
    }
