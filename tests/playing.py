"""A pupil who plays the pages in Chromium."""

import re

import sympy
from playwright.sync_api import expect
from sympy.parsing.sympy_parser import implicit_multiplication, standard_transformations

import puzzlewright

from browser import LAPTOP, axe_violations, overflow

STORY = "Go left,  Zoë!\nIt’s 4 o’clock."
FRACTIONS = [(f"1/{n} + {n % 3 + 1}/{n}", f"{n % 3 + 2}/{n}") for n in (7, 11, 13, 17, 19, 23)]
ALONG_A_LINE = """nodes => nodes.map(function read(node) {
    if (!node.localName) return node.textContent;
    const parts = [...node.childNodes].map(read);
    const between = {mfrac: ")/(", msup: ")**("}[node.localName];
    return between ? `((${parts.join(between)}))` : parts.join("");
})"""


def puzzle_of(activity, source=None, **options):
    options |= {"message": options.get("message", "Hi, Al!")} if activity == "riddle" else {}
    source = source or (STORY if activity == "cryptogram" else FRACTIONS)
    return puzzlewright.make(activity, source, code="maple", **options)


def shown(page, selector):
    return page.locator(f"{selector}:visible").evaluate_all(ALONG_A_LINE)


def value(text):
    text = re.sub("[a-zℓ]", "x", text).translate(str.maketrans("−×÷", "-*/"))
    rules = (*standard_transformations, implicit_multiplication)
    return sympy.nsimplify(sympy.parse_expr(text, transformations=rules), rational=True)


def numbers_for(page):
    sides = [equation.split("=") for equation in shown(page, ".clue .text")]
    return [str(*sympy.solve(value(left) - value(right))) for left, right in sides]


def right_choice(page, choices):
    """The place among `choices` of the answer to the question in hand, or None."""
    wanted = value(*shown(page, ".asked .text"))
    answers = [value(text) for text in shown(page, f"{choices} .text")]
    return answers.index(wanted) if wanted in answers else None


def walk(page, steps):
    """Taps, on the board, the touching box that answers the question in hand."""
    for _ in range(steps):
        page.locator(".box.open").nth(right_choice(page, ".box.open .answer")).click()


def choose(page, count):
    for _ in range(count):
        page.locator(".bank button").nth(right_choice(page, ".bank")).click()


def enter(page, numbers):
    for place, number in enumerate(numbers):
        page.get_by_role("textbox").nth(place).fill(number)
    page.keyboard.press("Tab")


def begin(page, activity):
    if activity == "cryptogram":
        enter(page, numbers_for(page)[:2])
    else:
        (walk if activity == "maze" else choose)(page, 2)


def status(page):
    return page.locator(".status")


def assert_solved(page):
    expect(status(page)).to_have_text("Solved. Well done!")
    expect(status(page)).to_be_in_viewport()
    expect(page.get_by_role("status")).to_contain_text("Solved")
    assert set(page.requested) == {page.url}


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def double_tap(page, target):
    """Twice on one spot, whatever the first tap has put there."""
    target.scroll_into_view_if_needed()
    box = target.bounding_box()
    for pause in (1000, 150):
        page.evaluate(f"window.pause = {pause}")
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.evaluate("window.pause = 1000")


def resize(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.evaluate("new Promise(requestAnimationFrame)")


def assert_sound(page):
    """At its own size, and then at a laptop's."""
    own = tuple(page.viewport_size.values())
    for size in (LAPTOP, own):
        resize(page, size)
        faults = overflow(page), axe_violations(page)
        assert faults == (0, []), faults
