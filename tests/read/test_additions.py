"""A format is one module, and a language one folder: a copy of the package shows it."""

import shutil
import subprocess
import sys
from pathlib import Path

import puzzlewright

FORMAT = """
from puzzlewright.core.wording import Phrase
from puzzlewright.read.formats import Format
from puzzlewright.read.table import Table, record_of

def read(source):
    if source.data.startswith(b"PAIR"):
        return Table([record_of(1, source.data[4:].decode().split("+"))], Phrase("layout.pair"))

FORMAT = Format("bytes", 50, read)
"""
WORDS = """
headings.question = ["vraag"]
headings.answer = ["antwoord"]
options.points-at = ["welke van deze"]
"""
USE = """
from puzzlewright.read.lists import parse, read_bytes

print(*read_bytes(b"PAIRcat+chat", "list").rows[0].texts)
found = parse("Antwoord,Vraag\\nkat,Welke van deze?")
print(found.rows[0].answer, found.problems[0].kind)
"""


def test_a_new_format_and_a_new_language_are_found(tmp_path):
    package = shutil.copytree(Path(puzzlewright.__file__).parent, tmp_path / "puzzlewright")
    (package / "read/formats/pair.py").write_text(FORMAT)
    (package / "locales/en/problems/pair.toml").write_text('layout.pair.message = "a pair"')
    (package / "locales/af").mkdir()
    (package / "locales/af/language.toml").write_text('name = "Afrikaans"')
    (package / "locales/af/reading.toml").write_text(WORDS)
    said = subprocess.check_output([sys.executable, "-c", USE], cwd=tmp_path, text=True)
    assert said.splitlines() == ["cat chat", "kat needs-options"]
