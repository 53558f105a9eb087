"""A puzzle -> one HTML file that holds its styles and scripts, and for a pupil no readable key."""

import json
import re
from base64 import b64encode
from collections.abc import Iterable, Mapping
from hashlib import sha256
from html import escape
from importlib.resources import files
from string import Template
from typing import Any

import msgspec

from puzzlewright.activities.contract import Activity, Screen, Version, strings_in
from puzzlewright.activities.registry import find_activity
from puzzlewright.cells.cell import cell_of
from puzzlewright.core.locales import words_of
from puzzlewright.core.notation import Notation
from puzzlewright.core.pictures import NO_PICTURES, Pictures
from puzzlewright.core.settings import Settings
from puzzlewright.export.document import Document
from puzzlewright.export.html.markup import html_of, spoken
from puzzlewright.export.typst.glyphs import typeface_fonts

_SHARED_STYLES = ("page", "blanks", "choices", "fields")
_SHARED_SCRIPTS = ("digest", "elements", "fitting", "input", "game", "blanks", "fields")
_IMPORT = re.compile(r"^import [^;]+;\n", re.MULTILINE)


def write(document: Document, extension: str) -> list[bytes]:
    ((name, settings, versions),) = document.sections
    activity = find_activity(name)
    return [
        play_page(activity, settings, it, document.edition, document.pictures).encode()
        for it in versions
    ]


def play_page(
    activity: Activity[Any, Any, Any],
    settings: Settings,
    version: Version[Any, Any],
    edition: int,
    pictures: Pictures = NO_PICTURES,
) -> str:
    """Of the settings, only the title and instructions go in: a riddle's hold its message."""
    folder, language = f"activities/{activity.name}", settings.language
    own = words_of(folder, language)
    # A `play-` word stands in for the sheet's word of that name.
    names = sorted((it for it in own if it != "labels"), key=lambda it: it.startswith("play-"))
    words = words_of("play", language) | {it.removeprefix("play-"): own[it] for it in names}
    screen = activity.screen(version, settings) if activity.screen else Screen()
    solution = activity.solution(version) if activity.solution else ""
    data = _data(version, screen, solution, settings.notation, pictures)
    data |= {"words": words, "labels": own.get("labels", {})}
    style = "".join(_read(f"export/html/{name}.css") for name in _SHARED_STYLES)
    style += _read(f"{folder}/play.css")
    style += (typeface := _typeface(settings))
    # The modules as one, which leaves their imports nothing to do.
    shared = "".join(_read(f"export/html/{name}.js") for name in _SHARED_SCRIPTS)
    script = _IMPORT.sub("", f"{shared}{{\n{_read(f'{folder}/play.js')}}}\n")
    texts = words | {
        "title": settings.title or words["title"],
        "instructions": settings.instructions
        or " ".join(words[it] for it in ("instructions", *screen.notes)),
        "puzzle-code": version.code,
        "puzzle-edition": str(edition),
        "language": language,
        "direction": words_of("language", language)["direction"],
    }
    # With no "<" in it, no text can end the element that holds it.
    held = json.dumps(data, separators=(",", ":")).replace("<", r"\u003c")
    gaps = {name.replace("-", "_"): escape(text) for name, text in texts.items()}
    gaps |= {"style_hash": _hash(style), "script_hash": _hash(script), "data": held}
    gaps["font_policy"] = " font-src data:;" if typeface else ""
    return Template(_read("export/html/page.html")).substitute(gaps, style=style, script=script)


def _typeface(settings: Settings) -> str:
    """A chosen one goes into the page whole, since Andika's licence allows no part by its name."""
    if not (fonts := typeface_fonts(settings.typeface)):
        return ""
    _, path = fonts[0]
    source = f"url(data:font/ttf;base64,{b64encode(path.read_bytes()).decode()})"
    return f'@font-face {{ font-family: "Chosen typeface"; src: {source}; }}\n'


def _read(path: str) -> str:
    return files("puzzlewright").joinpath(path).read_text(encoding="utf-8")


def _data(
    version: Version[Any, Any],
    screen: Screen,
    solution: str,
    notation: Notation,
    pictures: Pictures,
) -> dict[str, object]:
    """The salt comes from what the pupil sees, so it also names the puzzle in their storage."""
    pupil, extra = msgspec.to_builtins([version.pupil, screen.extra])
    salt = sha256(json.dumps([version.code, pupil]).encode()).hexdigest()[:32]
    names = _names(strings_in([pupil, extra]), notation)
    texts = [
        (name, {"html": html_of(text, notation, pictures), "spoken": spoken(text, notation)})
        for name, text in sorted((name, text) for text, name in names.items())
    ]
    digest, *secrets = (
        sha256(f"{salt}:{it}".encode()).hexdigest() for it in (solution, *screen.secrets)
    )
    shown = {"pupil": _renamed(pupil, names), "extra": _renamed(extra, names), "texts": texts}
    return shown | {"salt": salt, "digest": digest, "secrets": secrets}


def _names(texts: Iterable[str], notation: Notation) -> dict[str, str]:
    """What the page calls each text. A diagram as it was typed would give away its value."""
    cells = {text: cell_of(text, notation) for text in texts}
    return {
        text: f"{cell.undrawn}\0{place}" if cell.is_drawn else text
        for place, (text, cell) in enumerate(cells.items())
    }


def _renamed(value: object, names: Mapping[str, str]) -> object:
    if isinstance(value, dict):
        return {key: _renamed(inner, names) for key, inner in value.items()}
    if isinstance(value, list | tuple):
        return [_renamed(inner, names) for inner in value]
    return names[value] if isinstance(value, str) else value


def _hash(text: str) -> str:
    """By which the page's policy lets it run its own style and script, and nothing else."""
    return b64encode(sha256(text.encode()).digest()).decode()
