"""A teacher's own pictures, from the list's folder to the printed page."""

import base64
import io
import json
from pathlib import Path

import pytest
from PIL import Image

import puzzlewright
from puzzlewright.activities.registry import list_activities
from puzzlewright.core.limits import MOST_PICTURES
from puzzlewright.core.pictures import name_of
from puzzlewright.engine.shrinking import PHOTO_SIDE

from helpers import facts, refusal, reloaded
from pictured import COLOURS, SVG, colour_of, halves, pictures_in, plain, saved
from readback import pages_of

FOUR = "".join(f"![a colour]({it}.png) | {it}\n" for it in COLOURS)


@pytest.fixture
def listed(tmp_path):
    """Reads a list in a folder that has a PNG of each colour, and any further files."""
    (folder := tmp_path / "lesson").mkdir()

    def read(text, files=()):
        for name, data in ({f"{it}.png": plain(it) for it in COLOURS} | dict(files)).items():
            (folder / name).parent.mkdir(exist_ok=True)
            (folder / name).write_bytes(data.encode() if isinstance(data, str) else data)
        (folder / "list.txt").write_text(text, "utf-8")
        return puzzlewright.read(folder / "list.txt")

    return read


def only(found):
    assert found.problems == ()
    (picture,) = found.pictures.values()
    return picture


def tags(turn=1):
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = turn, "Tell-tale phone"
    exif.get_ifd(0x8825)[2] = (51.0, 30.0, 7.0)
    return exif


@pytest.mark.parametrize("activity", [it.name for it in list_activities()])
def test_every_activity_prints_them_at_a_readable_size(activity, listed):
    more = facts(8)[: {"sort": 4, "crossword": 0, "wordsearch": 0}.get(activity, 8)]
    found = listed(FOUR + "".join(f"{q} | {a}\n" for q, a in more))
    options = {"message": "Quick brown fx"} if activity == "riddle" else {}
    options |= {"cards": 2} if activity == "bingo" else {}
    shown = pictures_in(puzzlewright.make(activity, found, code="oak", **options).pdf())
    assert {colour_of(image) for image, _, _ in shown} == set(COLOURS)
    assert min(max(width, height) for _, width, height in shown) > 39


def test_each_card_has_its_own_picture(listed):
    puzzle = puzzlewright.make("flashcards", listed(FOUR), code="oak")
    rows = {row.question: row.answer for row in puzzle.versions[0].questions}
    assert {text: colour_of(puzzle.pictures[text[12:-1]]) for text in rows} == rows
    assert b"a colour" in puzzle.pdf("pupil")
    assert "![" not in "".join(page.text for page in pages_of(puzzle.pdf()))


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("![](sub/a.png) | x", "sub/a.png"),
        (r"![](sub\a.png) | x", "sub/a.png"),
        ("![](my%20cat.png) | x", "my cat.png"),
        ("![](<my cat.png>) | x", "my cat.png"),
        ('![](a.png "A title") | x', "a.png"),
        ("![a cat, asleep](IMG_2024-01-01 (1).PNG) | x", "IMG_2024-01-01 (1).PNG"),
        ("What is this? ![](a.png)\tx", "a.png"),
        ("![](a.png),x", "a.png"),
        ("![a pet, asleep](a, b.png), x", "a, b.png"),
        ("![a - b](a - b.png) - x\ny - z\nv - w", "a - b.png"),
        ("x = ![](a.png)", "a.png"),
    ],
)
def test_the_ways_of_naming_a_file(line, name, listed):
    assert colour_of(only(listed(line, {name: plain("blue")}))) == "blue"


@pytest.mark.parametrize("text", ["`![a](red.png)`", "5![2](3)", "Stop! [see below] (twice)"])
def test_what_only_looks_like_a_picture_is_text(text, listed):
    found = listed(f"{text} | x")
    assert (found.rows[0].question, found.pictures, found.problems) == (text, {}, ())


@pytest.mark.parametrize("size", [(60, 40), (2400, 1600)])
def test_a_photo_is_turned_upright_shrunk_and_stripped(size, listed):
    photo = saved(halves("red", "blue", size), "JPEG", exif=tags(turn=6), comment="Tell-tale")
    found = listed(FOUR.replace("red.png", "photo.jpg"), {"photo.jpg": photo + b"Tell-tale"})
    puzzle = puzzlewright.make("loop", found)
    kept = next(iter(found.pictures.values()))
    width, height = Image.open(io.BytesIO(kept)).size
    assert width < height == min(size[0], PHOTO_SIDE)
    assert [colour_of(kept, down=it) for it in (0.1, 0.9)] == ["red", "blue"]
    assert b"Tell-tale" not in kept + puzzle.pdf()


@pytest.mark.parametrize("progressive", [False, True])
def test_a_small_upright_jpeg_loses_only_its_tags(progressive, listed):
    photo = plain("red", "JPEG", exif=tags(), comment="Tell-tale", progressive=progressive)
    kept = only(listed("![](a.jpg) | x", {"a.jpg": photo + b"Tell-tale"}))
    assert kept.startswith(b"\xff\xd8") and b"Tell-tale" not in kept and colour_of(kept) == "red"


def test_a_crop_keeps_its_part(listed):
    files = {"a.png": saved(halves("red", "blue"))}
    kept = only(listed("![](a.png#xywh=percent:50,0,50,100) | x", files))
    assert {colour_of(kept, across) for across in (0.1, 0.9)} == {"blue"}


@pytest.mark.parametrize(
    "twins",
    [
        (plain("red"), plain("red", compress_level=0, exif=tags())),
        (plain("red", "JPEG"), plain("red", "JPEG", exif=tags())),
    ],
    ids=["png", "jpeg"],
)
def test_identical_pictures_clash_whatever_their_names_and_descriptions(twins, listed):
    files = dict(zip("ab", twins, strict=True))
    text = "![one](a) | first\n![two](b) | second\n![](blue.png) | third\n![](gold.png) | last"
    problems = refusal(puzzlewright.make, "loop", listed(text, files))
    assert [(it.kind, it.rows) for it in problems] == [("two-answers", (1, 2))]
    assert '"![one](…)"' in problems[0].message
    swapped = "\n".join(" | ".join(line.split(" | ")[::-1]) for line in text.splitlines())
    problems = refusal(puzzlewright.make, "loop", listed(swapped, files))
    assert [(it.kind, it.rows) for it in problems] == [("same-answer", (1, 2))]


def test_no_wrong_answer_is_made_from_a_pictures_name(listed):
    report = puzzlewright.check(listed("3 + 4 | ![7 dots](red.png)\nsky | ![](blue.png) 12"))
    assert [row.wrong for row in report.questions] == [(), ()]


def test_an_svg_is_drawn_and_keeps_no_script(listed):
    body = '<script>alert(1)</script><rect width="40" height="30" fill="blue" onclick="alert(2)"/>'
    kept = only(listed("![](a.svg) | x", {"a.svg": SVG.format(body)}))
    assert kept.startswith(b"\x89PNG") and colour_of(kept) == "blue"


def test_an_svgs_words_and_its_embedded_picture_are_drawn(listed):
    held = f"data:image/png;base64,{base64.b64encode(plain('gold')).decode()}"
    body = f'<image href="{held}" width="40" height="30"/>'
    body += '<text x="10" y="25" font-size="30" font-family="Nothing" fill="red">H</text>'
    kept = only(listed("![](a.svg) | x", {"a.svg": SVG.format(body)}))
    assert {"gold", "red"} <= {colour_of(kept, across / 40) for across in range(40)}


UNUSABLE = {
    "absent.png": (None, "not in the list's folder"),
    "../outside.png": (None, "outside the list's folder"),
    "%2e%2e/outside.png": (None, "outside the list's folder"),
    r"C:\Pictures\cat.png": (None, "outside the list's folder"),
    "https://example.invalid/cat.png": (None, "nothing is ever fetched"),
    "cat.gif": (plain("red", "GIF"), "not a PNG, JPEG or SVG"),
    "empty.png": (b"", "not a PNG, JPEG or SVG"),
    "cut.png": (plain("red")[:-20], "cut short"),
    "cut.jpg": (plain("red", "JPEG")[:-20], "cut short"),
    "spoilt.png": (plain("red")[:45] + b"\0" * 8 + plain("red")[53:], "damaged"),
    "vast.png": (plain("red")[:16] + (20_000).to_bytes(4) * 2 + plain("red")[24:], "megapixels"),
    "linked.svg": (SVG.format('<image href="red.png"/>'), 'needs another file, "red.png"'),
    "page.svg": (SVG.format("<foreignObject/>"), "not plain SVG"),
    "entity.svg": ('<!DOCTYPE svg [<!ENTITY a "b">]>' + SVG.format("&a;"), "not plain SVG"),
    "cut.svg": (SVG[:-5], "cut short"),
    "runes.svg": (SVG.format("<text>ᚠ</text>"), "no font"),
}


@pytest.mark.parametrize("name", UNUSABLE)
def test_a_picture_that_cannot_be_used_is_one_error_in_its_row(name, listed, tmp_path):
    (tmp_path / "outside.png").write_bytes(plain("red"))
    data, cause = UNUSABLE[name]
    found = listed(f"{FOUR}![]({name}) | other", {} if data is None else {name: data})
    (problem,) = refusal(puzzlewright.make, "loop", found)
    assert (problem.kind, problem.rows) == ("bad-picture", (5,))
    assert cause in problem.message and problem.hint
    assert len(puzzlewright.make("loop", found, rows="1-4").versions[0].questions) == 4


def test_a_link_or_a_full_path_leads_nowhere_else(listed, tmp_path):
    (outside := tmp_path / "outside.png").write_bytes(plain("red"))
    (tmp_path / "lesson" / "link.png").symlink_to(outside)
    found = listed(f"![](link.png) | a\n![]({outside}) | b")
    assert ["outside" in it.message for it in found.problems] == [True, True]
    assert not found.pictures


def test_rows_with_no_file_open_no_path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("red.png").write_bytes(plain("red"))
    for source in (puzzlewright.parse("![](red.png) | red"), [("![](red.png)", "red")]):
        (problem,) = refusal(puzzlewright.make, "flashcards", source)
        assert "did not come with the list" in problem.message


def test_too_many_are_refused_before_any_is_opened(listed):
    text = "".join(f"![]({it}.png) | {it}\n" for it in range(MOST_PICTURES + 1))
    assert [it.kind for it in refusal(listed, text)] == ["too-many-pictures"]


def test_a_saved_puzzle_carries_those_that_it_uses(listed):
    found = listed(FOUR)
    puzzle = puzzlewright.make("flashcards", found, rows="1-3")
    file = json.loads(puzzle.json())
    assert (file["format"], len(file["pictures"])) == (2, 3)
    assert reloaded(puzzle, lambda *_: None).pdf() == puzzle.pdf()


@pytest.mark.parametrize(
    "data", [None, plain("gold"), b"<svg/>"], ids=["missing", "another", "no picture"]
)
def test_a_saved_picture_must_be_true_to_its_name(data, listed):
    def edit(_, file):
        name, _ = file["pictures"].popitem()
        file["pictures"] |= {name: base64.b64encode(data).decode()} if data else {}

    (problem,) = refusal(reloaded, puzzlewright.make("loop", listed(FOUR)), edit)
    assert "is missing or has been changed" in problem.message


def test_a_tagged_photo_under_a_true_name_is_still_stripped(listed):
    photo = plain("red", "JPEG", exif=tags())
    assert b"Tell-tale" not in only(listed(f"![]({name_of(photo)}) | x", {name_of(photo): photo}))


def test_an_svg_page_holds_each_picture_once_and_a_pdf_after_it_is_whole(listed):
    rows = [(it, f"![]({it}.png)") for it in COLOURS] + facts(8)
    found = listed("".join(f"{question} | {answer}\n" for question, answer in rows))
    puzzle = puzzlewright.make("bingo", found, cards=2, size="3x3", code="oak")
    cards = [text for it in puzzle.versions[0].pupil.cards for row in it.answers for text in row]
    uses = [text for text in cards if "![" in text]
    (page,) = puzzle.svg("pupil")
    assert page.count("<image") == page.count("data:image/png") == len(set(uses)) < len(uses)
    assert sum(page.count(f'href="#{name}"') for name in found.pictures) == len(uses)
    assert len(pictures_in(puzzle.pdf("pupil"))) == len(uses)


def test_a_play_page_holds_them_with_their_descriptions(listed):
    found = listed(FOUR.replace("a colour", 'a "<b>"'))
    html = puzzlewright.make("riddle", found, message="Toot toot, no ton, not one").html()
    assert html.count("data:image/png;base64,") == html.count("a &quot;&lt;b&gt;&quot;") == 4


def test_an_emoji_prints_with_no_set_up_and_larger_when_alone():
    rows = [("🐱", "cat"), ("a 🐶 barks", "dog"), ("👩‍🔬", "scientist"), ("🐈", "kitten")]
    chars = pages_of(puzzlewright.make("loop", rows).pdf("pupil"))[0].chars
    cat, dog, kitten = (next(it for it in chars if it.text == emoji) for emoji in "🐱🐶🐈")
    assert all("Emoji" in it.font for it in (cat, dog, kitten))
    assert cat.size == pytest.approx(2 * dog.size)


@pytest.mark.parametrize(("sign", "font"), [("⭐", "Emoji"), ("⚽", "Emoji"), ("⚫", "Math")])
def test_an_emoji_that_another_font_has_is_drawn_as_the_rest_unless_it_is_a_counter(sign, font):
    (page, _) = pages_of(puzzlewright.make("flashcards", [(sign, "it")]).pdf("pupil"))
    assert font in next(it.font for it in page.chars if it.text == sign)
