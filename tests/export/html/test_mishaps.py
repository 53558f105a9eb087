"""What real hands, small screens and other scripts do to the pages."""

import pytest
from playing import (
    assert_solved,
    choose,
    double_tap,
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

from puzzlewright.core.letters import as_drawn

from browser import PHONE, overflow
from helpers import facts, long_rows
from readback import pages_of

NEW_YEAR = "سنة 2025 سعيدة"
FROM_THE_LEFT = """cells => cells.filter(it => /\\d/.test(it.textContent))
    .sort((a, b) => a.getBoundingClientRect().x - b.getBoundingClientRect().x)
    .map(it => it.textContent).join("")"""
SPILLING = """texts => texts.filter(text => {
    const holder = text.closest(".face > span, button, h2").getBoundingClientRect();
    return [...text.querySelectorAll("math *")].map(it => it.getBoundingClientRect())
        .some(it => it.width && (it.left < holder.left - 1 || it.right > holder.right + 1));
}).length"""


def in_digits(number, zero):
    return "".join(chr(ord(zero) + int(digit)) for digit in number)


@pytest.mark.parametrize(
    ("word", "backwards", "drawn"),
    [
        ("عام٢٠٢٥.", True, "عام٥٢٠٢."),
        ("3.14،", True, "41.3،"),
        ("(DNA)", True, "(AND)"),
        ("12שלום", False, "12םולש"),
        ("2025", False, "2025"),
    ],
)
def test_what_runs_against_its_line_is_turned_round(word, backwards, drawn):
    assert "".join(as_drawn(word, word, backwards)) == drawn


def test_a_number_in_an_arabic_riddle_runs_from_the_left_on_screen_and_on_paper(play):
    puzzle = puzzle_of("riddle", facts(12), message=NEW_YEAR)
    page = play(puzzle)
    choose(page, 12)
    assert page.locator(".blank b").evaluate_all(FROM_THE_LEFT) == "2025"
    assert shown(page, ".prose") == [NEW_YEAR]
    sheet, key = (sorted(it.chars, key=lambda char: char.left) for it in pages_of(puzzle.pdf()))
    letter = min((it for it in key if it.text == "ة"), key=lambda it: it.top)
    beside = [it.text for it in key if abs(it.centre[1] - letter.centre[1]) < letter.size / 2]
    assert "".join(filter(str.isdigit, beside)) == "2025"
    under = "".join(map(str, puzzle.versions[0].pupil.blanks[1]))
    rows = ("".join(it.text for it in sheet if abs(it.bottom - at.bottom) < 2) for at in sheet)
    assert any(under in row for row in rows)


def test_an_arabic_story_takes_the_digits_of_any_script(play):
    page = play(puzzle_of("cryptogram", NEW_YEAR))
    zeros = "٠۰०০๐０" * 3
    typed = [in_digits(*it) for it in zip(numbers_for(page), zeros, strict=False)]
    enter(page, typed[:-1])
    assert page.locator(".blank b").evaluate_all(FROM_THE_LEFT) == "2025"
    enter(page, typed)
    assert_solved(page)


def test_a_riddle_takes_a_double_tap_as_one_and_stays_solved(play):
    page = play(puzzle_of("riddle"), PHONE)
    double_tap(page, page.locator(".bank button").nth(right_choice(page, ".bank")))
    expect(status(page)).to_have_text("1 of 4 answered")
    choose(page, 3)
    page.get_by_role("button", pressed=True).tap()
    assert_solved(page)


def test_a_maze_survives_double_and_stray_taps(play):
    page = play(puzzle_of("maze"), PHONE)
    walk(page, 5)
    double_tap(page, page.get_by_role("button", name="Step back"))
    expect(status(page)).to_have_text("Box 5 of 7")
    page.get_by_role("button", name="Box 4 of your path").click()
    page.get_by_role("button", name="Box 1 of your path").tap()
    page.get_by_role("button", name="Keep my work").tap()
    expect(status(page)).to_have_text("Box 4 of 7")
    walk(page, 3)
    page.get_by_role("button", name="Box 6 of your path").click()
    press(page, "Backspace")
    assert_solved(page)


def test_a_second_tab_follows_the_first_and_adds_to_its_work(play):
    first, second = (play(puzzle_of("riddle")) for _ in range(2))
    choose(first, 2)
    expect(status(second)).to_have_text("2 of 4 answered")
    choose(second, 1)
    expect(status(first)).to_have_text("3 of 4 answered")


def test_the_box_in_hand_is_in_sight_on_a_small_phone(play):
    uncovered = """box => {
        const {x, y, width, height} = box.getBoundingClientRect();
        const seenAt = share => document.elementFromPoint(x + share * width, y + share * height);
        return [0.1, 0.9].every(share => box.contains(seenAt(share)));
    }"""
    page = play(puzzle_of("maze", long_rows(30, answer=20), title="W" * 80), (320, 480))
    assert page.locator("[aria-current=step]").evaluate(uncovered)
    for _ in range(2):
        page.locator(".ways button").last.click()
    page.reload()
    assert page.locator("[aria-current=step]").evaluate(uncovered)


def test_a_solved_story_opens_at_its_beginning_and_stays_solved(play):
    page = play(puzzle_of("cryptogram", "a bad cab " * 150 + "z", coded="letters"), PHONE)
    numbers = numbers_for(page)
    enter(page, ["", *numbers[1:]])
    assert page.locator(".story").evaluate("it => it.scrollTop") > 100
    enter(page, numbers[:1])
    enter(page, ["99"])
    assert_solved(page)
    assert page.locator(".story").evaluate("it => it.scrollTop") == 0


def test_a_bank_has_numbers_by_size_and_then_words_by_the_alphabet(play):
    answers = ["-3", "0.4", "9", "10", "100", "apple", "Éclair", "fig", "Zebra"]
    rows = [(f"Clue {letter}", it) for letter, it in zip("ABCDEFGHI", answers, strict=True)]
    page = play(puzzle_of("riddle", rows, message="Jumpy fish", wrong="typed"))
    assert shown(page, ".bank .text") == ["−3", *answers[1:]]


@pytest.mark.parametrize("activity", ["maze", "riddle"])
def test_a_formula_that_cannot_wrap_stays_inside_its_place(play, activity):
    squares = "+".join(f"{letter}²" for letter in "mwabcdeghknp")
    rows = [(rf"\(\frac{{{n}{squares}+{squares}}}{{7}}\)", f"√({n}{squares})") for n in range(2, 8)]
    page = play(puzzle_of(activity, rows, trust_answers=True), PHONE)
    assert page.locator(".text:visible").count() > 8
    assert (page.locator(".text:visible").evaluate_all(SPILLING), overflow(page)) == (0, 0)
