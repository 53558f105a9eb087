"""The code, the catalogue of problems and the manual agree, and only a voice spells an option."""

import ast
import re
import tomllib
from pathlib import Path
from string import Formatter

import pytest

import puzzlewright
from puzzlewright.activities.registry import all_activities
from puzzlewright.cli import commands
from puzzlewright.core.options import options_of
from puzzlewright.core.wording import COMMAND_LINE, Fix, Phrase, _entries, catalogue, sentence
from puzzlewright.web.wording import PageVoice

PACKAGE = Path(puzzlewright.__file__).parent
NODES = [
    (path.relative_to(PACKAGE).as_posix(), node)
    for path in sorted(PACKAGE.rglob("*.py"))
    for node in ast.walk(ast.parse(path.read_text("utf-8")))
]
SEVERITIES = ("error", "warning", "note")
FLAG = re.compile(r"(?<![\w-])--[a-z]{2}")


def calls(*names):
    for _, node in NODES:
        is_call = isinstance(node, ast.Call) and node.args
        if is_call and ast.unparse(node.func).rpartition(".")[2] in names:
            yield node


def patterns(node):
    """The names that an expression spells out, with a wild card for each part put in later."""
    match node:
        case ast.Constant(value=str(text)):
            return [re.escape(text)]
        case ast.IfExp():
            return patterns(node.body) + patterns(node.orelse)
        case ast.JoinedStr(values=[ast.Constant(), *_] as parts):
            return ["".join((patterns(part) or [".+"])[0] for part in parts)]
    return []


def entries_like(pattern):
    return [name for name in catalogue() if re.fullmatch(pattern, name)]


def fields_of(name):
    """Each placeholder's value and format, in all of an entry's sentences."""
    parts = (part for text in catalogue()[name].values() for part in Formatter().parse(text))
    return [(field, spec) for _, field, spec, _ in parts if field]


def test_every_entry_that_the_code_names_exists():
    named = [it for call in calls(*SEVERITIES, "Phrase", "within") for it in patterns(call.args[0])]
    assert len(named) > 100
    assert [pattern for pattern in named if not entries_like(pattern)] == []


def test_a_problem_is_given_each_value_that_its_sentences_use():
    lacking = []
    for call in calls(*SEVERITIES):
        given = {keyword.arg for keyword in call.keywords} | {"rows", "option", "fix"}
        if isinstance(call.args[0], ast.Constant) and None not in given:
            name = call.args[0].value
            lacking += [(name, field) for field, _ in fields_of(name) if field not in given]
    assert lacking == []


def test_every_entry_is_used():
    spelt = {node.value for _, node in NODES if isinstance(node, ast.Constant)}
    built = {it for _, node in NODES if isinstance(node, ast.JoinedStr) for it in patterns(node)}
    used = spelt | {name for it in built if re.match(r"\w+\\[.-]", it) for name in entries_like(it)}
    assert sorted(set(catalogue()) - used) == []


def test_no_entry_is_in_two_files():
    paths = (PACKAGE / "locales" / "en" / "problems").glob("*.toml")
    tables = [tomllib.loads(path.read_text("utf-8")) for path in paths]
    names = [name for table in tables for name, _ in _entries("", table)]
    assert sorted(names) == sorted(catalogue())


def stand_in(spec):
    if spec in ("message", "hint"):
        return Phrase("words.as-given", {"message": "So.", "hint": "Thus."})
    return (3, 9) if re.search(r"(\b(and|or|[rR]ows)$)|\|", spec) else 7


def test_every_entry_can_be_worded_in_both_voices():
    for name, sentences in catalogue().items():
        assert {"message"} <= set(sentences) <= {"message", "hint", "page-message", "page-hint"}
        # A value with several formats is given the stand-in of the most demanding.
        fields = sorted(fields_of(name), key=lambda it: ("|" not in it[1], len(it[1]) > 0))
        values = {field: stand_in(spec) for field, spec in fields if "|" in spec}
        values |= {field: stand_in(spec) for field, spec in fields if "|" not in spec}
        values |= {inner: "pick" for _, spec in fields for inner in re.findall(r"{(\w+)}", spec)}
        fixes = [Fix(spec.format_map(values), 7) for field, spec in fields if field == "fix"]
        phrase = Phrase(name, values, tuple(fixes))
        for part in {"message", "hint"} & set(sentences):
            assert sentence(phrase, COMMAND_LINE, part), name
            on_the_page = sentence(phrase, PageVoice("maze"), part)
            assert on_the_page and not FLAG.search(on_the_page), name


def test_every_option_that_is_named_exists():
    known = {option.name for it in all_activities() for option in options_of(it.settings)}
    known |= {
        it.name for name in ("pack", "serve") for it in commands.get_command(None, name).params
    }
    fields = [field for name in catalogue() for field in fields_of(name)]
    named = {spec for field, spec in fields if field in ("option", "fix") and "{" not in spec}
    named |= {it.args[0].value for it in calls("Fix") if isinstance(it.args[0], ast.Constant)}
    assert "pick" in named and named <= known


def test_only_the_command_line_spells_a_flag():
    """web/site runs other programs, with their own flags."""
    remarks = {id(node.value) for _, node in NODES if isinstance(node, ast.Expr)}
    texts = [
        (path, node.value)
        for path, node in NODES
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
        if id(node) not in remarks and not path.startswith(("cli/", "web/site/"))
    ]
    texts += [(name, text) for name, entry in catalogue().items() for text in entry.values()]
    assert [(place, text) for place, text in texts if FLAG.search(text)] == []


@pytest.mark.parametrize("severity", SEVERITIES)
def test_every_kind_is_in_the_manual(severity):
    pages = (Path(__file__).parents[2] / "docs").rglob("*.md")
    manual = "".join(page.read_text("utf-8") for page in pages)
    named = [it for call in calls(severity) for it in patterns(call.args[0])]
    kinds = {name.partition(".")[0] for pattern in named for name in entries_like(pattern)}
    assert kinds and sorted(kind for kind in kinds if f"`{kind}`" not in manual) == []
