"""A maze, a riddle and a cryptogram, played by a pupil who has only the screen and SymPy."""

import re
from hashlib import sha256
from pathlib import Path

import pytest
from playing import (
    FRACTIONS,
    assert_solved,
    begin,
    choose,
    enter,
    numbers_for,
    press,
    puzzle_of,
    right_choice,
    shown,
    status,
    walk,
)
from playwright.sync_api import expect

import puzzlewright

from browser import LAPTOP, PHONE, axe_violations, overflow
from helpers import facts, long_rows

MARKUP = ["</script><b>x", "<!-- <script>", '"><img src=x>', "$title & &lt;", "__proto__"]


@pytest.mark.parametrize(
    ("source", "grid", "size"), [(FRACTIONS, "square", LAPTOP), (facts(29), "hex", PHONE)]
)
def test_a_maze_is_solved_from_the_screen(play, source, grid, size):
    page = play(puzzle_of("maze", source, grid=grid), size)
    walk(page, len(source) - 1)
    expect(status(page)).to_have_text(f"Box {len(source)} of {len(source) + 1}")
    walk(page, 1)
    assert_solved(page)


def test_a_wrong_turn_is_unmarked_and_can_be_stepped_back_from(play):
    page = play(puzzle_of("maze", facts(10)))
    page.locator(".box:not(.open, .on-route)").first.click()
    expect(status(page)).to_contain_text("touches")
    page.locator(".ways button").nth(right_choice(page, ".ways") - 1).click()
    expect(status(page)).to_have_text("Box 2 of 11")
    assert right_choice(page, ".ways") is None
    page.get_by_role("button", name="Step back").click()
    walk(page, 3)
    page.get_by_role("button", name="Box 2 of your path").click()
    page.get_by_role("button", name="Rub it out").click()
    expect(status(page)).to_have_text("Box 2 of 11")


def test_reaching_finish_another_way_is_not_solving(play):
    page = play(puzzle_of("maze", facts(10)))
    finish = page.get_by_role("button", name="FINISH").bounding_box()
    for _ in range(8):
        if ways := page.locator(".box.open").all():
            spots = [way.bounding_box() for way in ways]
            gaps = [abs(it["x"] - finish["x"]) + abs(it["y"] - finish["y"]) for it in spots]
            ways[gaps.index(min(gaps))].click()
    expect(status(page)).to_contain_text("not by the right path")


def test_a_riddle_is_solved_from_the_screen_after_a_change_of_mind(play):
    page = play(puzzle_of("riddle"), PHONE)
    page.locator(".bank button").nth(right_choice(page, ".bank") - 1).tap()
    assert len("".join(shown(page, ".blank b"))) == 1
    choose(page, 3)
    expect(status(page)).to_contain_text("not right yet")
    page.locator(".row").first.tap()
    page.get_by_role("button", pressed=True).tap()
    expect(status(page)).to_have_text("3 of 4 answered")
    choose(page, 1)
    assert "".join(shown(page, ".blanks b")) == "HI,AL!"
    assert_solved(page)


@pytest.mark.parametrize("options", [{"level": "mixed"}, {"coded": "letters", "equations": 6}])
def test_a_cryptogram_is_solved_from_the_screen(play, options):
    page = play(puzzle_of("cryptogram", "Go left, Zoë!\nIt’s 4 o’clock.", **options), PHONE)
    enter(page, numbers_for(page))
    assert_solved(page)
    assert shown(page, ".prose") == ["go left, zoë!\nit’s 4 o’clock."]


def test_a_number_fills_all_its_blanks_and_can_be_changed(play):
    page = play(puzzle_of("cryptogram", "banana"))
    a, b, n = numbers_for(page)
    for numbers, letters, said in [
        ([a], "_a_a_a", "1 of 3 answered"),
        ([n], "__a_a_", "1 of 3 answered"),
        ([n, n], "__?_?_", f"A and B cannot both be {n}."),
        ([a, "two"], "_a_a_a", "Type a whole number for B."),
        ([b, a, n], "abnbnb", "not right yet"),
    ]:
        enter(page, numbers)
        assert "".join(it or "_" for it in shown(page, ".blank b")) == letters
        expect(status(page)).to_contain_text(said)
    enter(page, [f" 0{a}", b, n])
    assert_solved(page)


def test_a_maze_is_solved_by_keyboard(play):
    page = play(puzzle_of("maze", grid="hex"))
    press(page, "Tab", "Tab", "Enter", "Backspace")
    expect(status(page)).to_have_text("Box 1 of 7")
    for _ in FRACTIONS:
        press(page, *["Tab"] * (right_choice(page, ".ways") + 1), "Enter")
    assert_solved(page)


def test_a_riddle_is_solved_by_keyboard(play):
    page = play(puzzle_of("riddle"))
    press(page, "Tab", "Enter")
    here = 0
    for _ in range(4):
        wanted = right_choice(page, ".bank")
        press(page, *["ArrowRight" if wanted > here else "ArrowLeft"] * abs(wanted - here), "Space")
        here = wanted
    assert_solved(page)
    expect(page.get_by_role("status")).to_contain_text("HI, AL!")


def test_a_cryptogram_is_solved_by_keyboard(play):
    page = play(puzzle_of("cryptogram"))
    press(page, "Tab", "Tab")
    for number in numbers_for(page):
        press(page, *number, "Enter")
    assert_solved(page)


@pytest.mark.parametrize("activity", ["maze", "riddle", "cryptogram"])
def test_work_survives_a_reload_until_it_is_rubbed_out_and_axe_finds_nothing(play, activity):
    page = play(puzzle_of(activity), PHONE)
    fresh = status(page).inner_text()
    begin(page, activity)
    begun = status(page).inner_text()
    assert begun != fresh
    assert axe_violations(page) == []
    for answer, expected in [("Keep my work", begun), ("Rub it out", fresh)]:
        page.get_by_role("button", name="Start again").click()
        page.get_by_role("button", name=answer).click()
        page.reload()
        expect(status(page)).to_have_text(expected)
    page.set_viewport_size({"width": LAPTOP[0], "height": LAPTOP[1]})
    assert axe_violations(page) == []


def test_each_puzzle_keeps_its_own_work(play):
    choose(play(puzzle_of("riddle")), 2)
    expect(status(play(puzzle_of("riddle", title="Renamed")))).to_contain_text("2 of 4")
    expect(status(play(puzzle_of("riddle", message="Ah, no!")))).to_contain_text("0 of 4")


def test_a_page_plays_without_storage_and_says_so(play):
    forbid = "Object.defineProperty(window, 'localStorage', {get() { throw new Error('no') }})"
    page = play(puzzle_of("riddle"), before=forbid)
    choose(page, 4)
    assert_solved(page)
    expect(page.get_by_text("cannot keep your work")).to_be_visible()


@pytest.mark.parametrize(("activity", "stored"), [("maze", "[0, 99]"), ("riddle", "[1, 2")])
def test_damaged_storage_leaves_a_fresh_puzzle(play, activity, stored):
    page = play(puzzle_of(activity), before=f"Storage.prototype.getItem = () => '{stored}'")
    expect(status(page)).to_have_text(re.compile("^(Box 1|0) of"))


@pytest.mark.parametrize(
    ("activity", "source", "options"),
    [
        ("maze", facts(40), {}),
        ("maze", long_rows(30, answer=20), {"grid": "hex"}),
        ("riddle", long_rows(20), {"message": "Pneumonoultramicroscopicsilicosis"}),
        ("riddle", [(" + ".join([f"{n}/7"] * 14), str(2 * n)) for n in range(1, 5)], {}),
        ("cryptogram", ("“Which way?” " + "w" * 37) * 40, {"level": "both-sides"}),
    ],
    ids=["8x8", "long-maze", "long-riddle", "long-sums", "long-story"],
)
def test_the_largest_puzzles_fit_a_phone(play, activity, source, options):
    page = play(puzzle_of(activity, source, title="W" * 80, **options), PHONE)
    assert overflow(page) == 0
    spilt = (
        "nodes => nodes.filter(it => it.scrollWidth > it.clientWidth + 1).map(it => it.outerHTML)"
    )
    assert page.locator(".card, .answer, .row, .entry, .clue").evaluate_all(spilt) == []
    if activity == "cryptogram":
        page.get_by_role("textbox").last.focus()
        expect(page.get_by_role("textbox").last).to_be_in_viewport(ratio=1)
    expect(page.locator(".asked, .story")).to_be_in_viewport(ratio=1)


def test_markup_stays_text(play):
    rows = list(zip(MARKUP, reversed(MARKUP), strict=True))
    texts = {"title": MARKUP[0], "instructions": MARKUP[1], "prompt": MARKUP[2]}
    page = play(puzzle_of("riddle", rows, message="<b>cdef", wrong="typed", **texts))
    assert shown(page, ".row > .text") == MARKUP
    assert sorted(shown(page, ".bank .text")) == sorted(MARKUP)
    assert [page.title(), *shown(page, "header p"), *shown(page, ".prompt")] == MARKUP[:3]
    page = play(puzzle_of("cryptogram", " ".join(MARKUP)))
    enter(page, numbers_for(page))
    assert shown(page, ".prose") == [" ".join(MARKUP)]


def test_the_digest_is_sha256_at_every_length(visit):
    source = (Path(puzzlewright.__file__).parent / "export/html/digest.js").read_text(
        encoding="utf-8"
    )
    texts = [
        "7," * (length // 2) + "é" * (length % 2) + "1" * (length % 3) for length in range(200)
    ]
    script = f"texts => {{ {source.replace('export ', '')}; return texts.map(sha256) }}"
    digests = visit("about:blank").evaluate(script, texts)
    assert digests == [sha256(text.encode()).hexdigest() for text in texts]


@pytest.mark.parametrize("size", [PHONE, LAPTOP])
@pytest.mark.parametrize(("activity", "choices"), [("maze", ".ways"), ("riddle", ".bank")])
def test_diagrams_to_choose_from_are_large_enough_to_read(play, activity, choices, size):
    rows = [(f"{hour}:45", f"[clock {hour}:45]") for hour in range(1, 13)]
    page = play(puzzle_of(activity, rows), size)
    widths = [it.bounding_box()["width"] for it in page.locator(f"{choices} .diagram").all()]
    assert len(widths) >= 2 and min(widths) > 85
    assert overflow(page) == 0 and axe_violations(page) == []
