"""Flashcards, bingo's caller, the crossword, the word search and the sort, played in Chromium."""

import pytest
from playing import assert_solved, assert_sound, double_tap, press, puzzle_of, shown, status
from playwright.sync_api import expect

from puzzlewright.activities.registry import find_activity
from puzzlewright.core.rows import QuestionList, Row

from browser import PHONE, overflow
from pictured import plain

FRENCH = {
    "pupil": "élève",
    "potato": "pomme de terre",
    "sister": "sœur",
    "street": "Straße",
    "grandmother": "grand-mère",
}
HEBREW = {"peace": "שלום", "bread": "לחם", "king": "מלך", "table": "שולחן"}
ANIMALS = {"whale": "Mammal", "bat": "Mammal", "owl": "Bird", "emu": "Bird", "cobra": "Reptile"}


def named(page, name):
    return page.get_by_role("button", name=name)


def swipe(page, *ends):
    session = page.context.new_cdp_session(page)
    for kind, end in zip(("touchStart", "touchMove"), ends, strict=True):
        box = end.bounding_box()
        point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_flashcards_come_round_until_they_are_known(play):
    page = play(puzzle_of("flashcards", list(ANIMALS.items())[1:4]), PHONE)
    (first,) = shown(page, ".stage")
    double_tap(page, named(page, "Turn over"))
    assert shown(page, ".stage") == [ANIMALS[first]]
    assert_sound(page)
    named(page, "Not yet").tap()
    press(page, "Space", "Tab", "Tab", "Enter")
    page.reload()
    expect(status(page)).to_have_text("1 of 3 known")
    for name in ("Turn over", "I knew it"):
        named(page, name).click()
    assert shown(page, ".stage") == [first]
    press(page, "Enter", "Tab", "Tab", "Enter")
    expect(status(page)).to_contain_text("You knew them all")
    named(page, "Undo").tap()
    assert shown(page, ".stage") == [first]


def test_the_caller_follows_the_key_and_rules_on_a_claim(play):
    puzzle = puzzle_of("bingo", [(f"Clue {it}", f"{it}{it}z") for it in "abcdefghijklmn"], cards=4)
    page, key = play(puzzle, PHONE), puzzle.versions[0].key
    win = min(key.wins, key=lambda it: it.line)
    double_tap(page, named(page, "Next question"))
    assert shown(page, ".stage") == [key.calls[0].question]
    assert_sound(page)
    for keys, ruling in [
        (["ArrowRight"] * (win.line - 1) + ["PageUp"], "has no line yet"),
        (["PageDown"], f"has a line, since call {win.line}."),
        (["ArrowRight"] * (win.full_house - win.line), "has a full house"),
    ]:
        press(page, *keys)
        named(page, "Check a card").click()
        page.get_by_role("textbox").fill(chr(ord("٠") + win.card))
        expect(page.locator(".ruling")).to_contain_text(ruling)
        assert (page.locator(".called").count() == 9) == ("full" in ruling)
        if "a line" in ruling:
            assert_sound(page)
        press(page, "Escape")
    page.reload()
    named(page, "Called so far").tap()
    assert shown(page, ".past li") == [it.question for it in key.calls[: win.full_house]]
    assert_sound(page)
    named(page, "Close").tap()
    named(page, "Check a card").tap()
    press(page, "5")
    expect(page.locator(".ruling")).to_contain_text("from 1 to 4")


def test_a_crossword_takes_answers_as_they_are_spelt_and_says_where_they_clash(play):
    page = play(puzzle_of("crossword", list(FRENCH.items()), word_bank=True), PHONE)
    fields = {clue: page.get_by_role("textbox", name=clue) for clue in FRENCH}
    fields["pupil"].fill("élèves")
    expect(status(page)).to_contain_text("has only 5 squares")
    for clue in ("pupil", "sister", "street", "grandmother"):
        fields[clue].fill(FRENCH[clue])
    page.reload()
    fields["potato"].fill("x" * 12)
    expect(status(page)).to_contain_text("do not agree")
    assert_sound(page)
    fields["potato"].fill("")
    spelt = fields["potato"].get_attribute("placeholder").replace("·", "x")
    fields["potato"].fill(spelt)
    expect(status(page)).to_contain_text("not right yet")
    fields["pupil"].focus()
    page.locator(".square:not(.lit)", has_text="X").first.tap()
    page.keyboard.type("Pomme de terre")
    assert_solved(page)


def test_a_cross_number_is_solved_by_keyboard_with_signs_and_other_digits(play):
    typed = {"5 - 130": "-125", "25 ÷ 2": "12.5", "35 × 35": "1,225", "5 × 103": "۵۱۵"}
    page = play(puzzle_of("crossword", [(it, "") for it in typed]))
    press(page, "Tab", "Tab")
    for field in page.get_by_role("textbox").all():
        label = field.get_attribute("aria-label").replace("−", "-")
        page.keyboard.type(next(answer for clue, answer in typed.items() if clue in label))
        press(page, "Enter")
    assert_solved(page)


@pytest.mark.parametrize("words", [FRENCH, HEBREW], ids=["french", "hebrew"])
def test_words_are_marked_by_taps_by_dragging_and_by_keys(play, words):
    rows = [(it if at % 2 else clue, it) for at, (clue, it) in enumerate(words.items())]
    puzzle = puzzle_of("wordsearch", rows, directions="hard")
    page, (version,) = play(puzzle, PHONE), puzzle.versions
    tapped, keyed, swiped, *dragged = version.key.finds

    def square(place):
        return named(page, f"row {place[0] + 1}, column {place[1] + 1}").first

    square((0, 0)).tap()
    square((0, 1)).tap()
    expect(status(page)).to_contain_text("is not one of the words")
    double_tap(page, square(tapped.last))
    square(tapped.first).tap()
    page.reload()
    expect(status(page)).to_have_text(f"1 of {len(rows)} found")
    expect(page.locator(".found")).to_contain_text(rows[0][0])
    assert_sound(page)
    down, on = (last - first for first, last in zip(keyed.first, keyed.last, strict=True))
    square(keyed.first).press("Enter")
    press(page, *["ArrowDown" if down > 0 else "ArrowUp"] * abs(down))
    press(
        page, *["ArrowRight" if (on > 0) == (words is FRENCH) else "ArrowLeft"] * abs(on), "Enter"
    )
    page.locator(".frame").evaluate("it => it.scrollIntoView()")
    page.locator(".whole").wait_for()
    swipe(page, square(swiped.first), square(swiped.last))
    for find in dragged:
        square(find.first).drag_to(square(find.last))
    assert_solved(page)


def test_cards_are_sorted_and_moved(play):
    page = play(puzzle_of("sort", list(ANIMALS.items())), PHONE)
    headings = page.get_by_role("toolbar")
    (first,) = shown(page, ".asked .text")
    double_tap(page, named(headings, "Bird" if ANIMALS[first] == "Mammal" else "Mammal"))
    page.reload()
    expect(status(page)).to_have_text("1 of 5 sorted")
    assert_sound(page)
    for _ in range(4):
        named(headings, ANIMALS[shown(page, ".asked .text")[0]]).tap()
    expect(status(page)).to_contain_text("in the wrong place")
    named(page, first).press("Enter")
    right = shown(page, ".ways .text").index(ANIMALS[first])
    press(page, *["ArrowLeft"] * 2, *["ArrowRight"] * right, "Space")
    named(headings, ANIMALS[first]).click()
    assert_solved(page)
    expect(page.get_by_role("group", name=ANIMALS[first])).to_contain_text(first)


def test_a_pile_takes_the_card_in_hand(play):
    page = play(puzzle_of("sort", list(ANIMALS.items())))
    for _ in ANIMALS:
        (card,) = shown(page, ".asked .text")
        pile = page.get_by_role("group", name=ANIMALS[card])
        pile.get_by_role("heading").click()
        expect(pile).to_contain_text(card)
    assert_solved(page)


@pytest.mark.parametrize("name", ["crossword", "wordsearch", "sort"])
def test_a_pupils_file_holds_no_answer(name):
    source = ANIMALS if name == "sort" else FRENCH
    puzzle = puzzle_of(name, list(source.items()))
    html = puzzle.html()
    assert find_activity(name).solution(puzzle.versions[0]) not in html
    assert not any(it in html.lower() for it in ("pomme", "eleve", "soeur", '"piles"', '"finds"'))


@pytest.mark.parametrize("name", ["flashcards", "bingo", "crossword", "wordsearch", "sort"])
def test_diagrams_and_pictures_are_shown_in_another_language(play, name):
    answers = [
        f"{start}{end}" for start in ("ba", "se", "to") for end in ("ren", "lta", "mos", "nte")
    ]
    rows = (
        Row(n, f"[clock {n}:45] ![a patch](red)", answers[n % 2 if name == "sort" else n - 1])
        for n in range(1, 13)
    )
    found = QuestionList(tuple(rows), pictures={"red": plain("red")})
    page = play(puzzle_of(name, found, language="de", trust_answers=True), PHONE)
    press(page, "ArrowRight")
    for kind in (".diagram", ".picture"):
        assert page.locator(f"{kind}:visible").first.bounding_box()["width"] > 40
    assert overflow(page) == 0 and "[clock" not in page.content()
    expect(named(page, "Neu anfangen")).to_be_visible()
