"""A translation says what its English says, with the same values."""

import json
import re
from string import Formatter

import pytest

from puzzlewright.core import wording
from puzzlewright.core.locales import ENGLISH, FOLDER, own_words
from puzzlewright.core.problems import error
from puzzlewright.core.wording import catalogue
from puzzlewright.topics.catalogue import STRANDS, TOPICS
from puzzlewright.web.api import handle
from puzzlewright.web.diagrams import diagram_forms
from puzzlewright.web.page import STATIC, page_languages, page_words
from puzzlewright.web.wording import PageVoice

OTHERS = page_languages()[1:]
TRANSLATED = ("page/*.toml", "problems/*.toml", "about/*.toml", "options.toml")


def flat(table, *path):
    for key, it in table.items():
        yield from flat(it, *path, key) if isinstance(it, dict) else [((*path, key), it)]


def texts_in(language):
    paths = (it for pattern in TRANSLATED for it in (FOLDER / language).glob(pattern))
    names = (it.relative_to(FOLDER / language).with_suffix("").as_posix() for it in paths)
    return dict(it for name in names for it in flat(own_words(name, language), name))


def placeholders(text):
    """The values that a text shows, and those by which it only chooses between two forms."""
    shown, choosing = set(), set()
    for _, field, spec, _ in Formatter().parse(text):
        if field and "|" in spec:
            assert spec.count("|") == 1, text
            choosing.add(field)
            shown |= placeholders(spec)[0] | ({(field, "#")} if "#" in spec else set())
        elif field:
            shown.add((field, spec.lower().removeprefix("term").strip()))
    return shown, choosing


@pytest.mark.parametrize("language", OTHERS)
def test_every_translation_has_the_placeholders_of_its_english(language):
    english, own = texts_in(ENGLISH), texts_in(language)
    assert own and sorted(own.keys() - english.keys()) == []
    for name, text in own.items():
        (shown, choosing), (wanted, countable) = placeholders(text), placeholders(english[name])
        # An article may agree with rows that English only names.
        assert choosing <= countable | {field for field, spec in wanted if spec == "rows"}, name
        extra = {it for it in shown - wanted if it[1] != "#" or it[0] not in countable}
        assert not extra and wanted <= shown, name


@pytest.mark.parametrize("language", OTHERS)
def test_an_entry_is_translated_whole(language):
    english = catalogue()
    assert [it for it, own in catalogue(language).items() if set(own) != set(english[it])] == []


def has_words(text):
    return bool(re.search("[a-z]{3}", text))


@pytest.mark.parametrize("language", OTHERS)
def test_nothing_that_the_page_says_is_left_to_english(language):
    wanted = {name for name, text in texts_in(ENGLISH).items() if has_words(text)}
    unseen = {name for name in wanted if name[0].startswith("about/") and name[1] == "use"}
    assert sorted(wanted - unseen - texts_in(language).keys()) == []


@pytest.mark.parametrize("language", OTHERS)
def test_every_topic_is_described_in_the_pages_language(language):
    assert own_words("topics", language)["strands"].keys() == STRANDS.keys()
    for topic in TOPICS:
        own = own_words(f"topics/{topic.name}", language)
        assert own["title"] and own["levels"].keys() == topic.levels.keys(), topic.name
        assert all(it.partition(": ")[2] for it in own["levels"].values()), topic.name


@pytest.mark.parametrize("language", OTHERS)
def test_every_form_of_a_diagram_is_worded_in_the_pages_language(language):
    forms, own = diagram_forms(PageVoice(None)), own_words("forms", language).keys()
    fields = [field for form in forms for field in form["fields"]]
    labels = {"Values", *(it["title"] for it in forms), *(it["label"] for it in fields)}
    assert sorted(filter(has_words, labels - own)) == []
    assert sorted(own - labels - {it["example"] for it in fields}) == []


def test_the_page_has_each_word_that_it_says():
    scripts = "".join(it.read_text("utf-8") for it in STATIC.iterdir())
    said = set(re.findall(r'(?:\bsay\(\s*|data-say[\w-]*=)"([\w.-]+)"', scripts))
    assert len(said) > 50 and sorted(said - set(page_words(ENGLISH))) == []


@pytest.mark.parametrize(
    ("language", "message"),
    [
        ("es", "Las filas 1 a 4, 8 y 9 no tienen respuestas incorrectas entre las que elegir."),
        ("de", "Zeilen 1 bis 4, 8 und 9 haben keine falsche Antwort zur Auswahl."),
        ("xx", "Rows 1 to 4, 8 and 9 have no wrong answer to choose from."),
    ],
)
def test_a_reply_is_in_the_language_of_its_request(language, message):
    rows = [(f"word {it}", "same") for it in "abcdefghi"]
    options = {"style": "choice", "rows": "1-4,8,9"}
    job = {"activity": "worksheet", "code": "OAK", "rows": rows, "options": options}
    reply = json.loads(handle(json.dumps({"action": "suits", "job": job, "language": language})))
    assert message in [it["message"] for it in reply["problems"]]


def job_of(**more):
    return {"activity": "maze", "code": "OAK", **more}


@pytest.mark.parametrize(
    ("asked", "said"),
    [
        (
            {"action": "read", "text": "Frage;Antwort\nHund;dog\nKatze;cat"},
            "getrennt durch Semikolons, mit Überschriften in Zeile 1",
        ),
        ({"action": "check", "job": job_of(rows=[["[tally 900]", "9"]])}, "Eine Strichliste kann"),
        ({"action": "diagrams", "job": job_of(), "texts": ["[dots 900]"]}, "Zehnerfelder können"),
        ({"action": "diagrams", "job": job_of(), "texts": ["[clock 3:00]"]}, "Eine Uhr."),
        (
            {"action": "draw", "job": job_of(topic={"name": "times-tables", "count": 900})},
            "„Einmaleins“",
        ),
    ],
)
def test_what_a_sentence_is_given_is_translated_too(asked, said):
    assert said in handle(json.dumps(asked | {"language": "de"}))


def test_english_stands_in_whole_for_a_missing_entry(monkeypatch):
    monkeypatch.setattr(wording, "_entry", lambda name, it: it == ENGLISH and catalogue()[name])
    problem = error("words.likewise", [3, 9])
    assert problem.worded(PageVoice("maze", "fr")).message == "Likewise rows 3 and 9."
