"""The page as a teacher uses it, on the installed engine and as a static site."""

import io
import zipfile
from pathlib import Path

import openpyxl
import pytest
from list_files import docx, table, tarsia
from playwright.sync_api import expect

from puzzlewright.activities.registry import all_activities
from puzzlewright.core.options import options_of
from puzzlewright.read.stories import read_story

from browser import PHONE, axe_violations, browser, overflow  # noqa: F401
from helpers import facts
from readback import pages_of
from serving import serve_url  # noqa: F401

LIST = "half\t0.5\nzebra quarters\t1/2\n" + "".join(f"{q}\t{a}\n" for q, a in facts(12))
PASTE = """(field, text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  const details = { clipboardData, bubbles: true, cancelable: true };
  field.dispatchEvent(new ClipboardEvent("paste", details));
}"""
# Headless Chromium crashes on print(), so the frame's window is stood in for.
CATCH_PRINTING = """
Object.defineProperty(navigator, "pdfViewerEnabled", { value: true });
Object.defineProperty(HTMLIFrameElement.prototype, "contentWindow", {
  get() { return { print: () => (window.printed = this.src) }; },
});"""
# The page draws the same codes on every run.
SEED_CODES = """{
  let drawn = 1;
  crypto.getRandomValues = (array) => array.map(() => (drawn = (drawn * 48271) % 2147483647));
}"""


@pytest.fixture
def open_app(browser):  # noqa: F811
    context = browser.new_context(locale="en-GB", viewport={"width": 1366, "height": 800})
    context.set_default_timeout(60_000)
    context.add_init_script(CATCH_PRINTING + SEED_CODES)
    errors = []

    def open_page(address):
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.goto(address)
        return page

    yield open_page
    context.close()
    assert errors == []


@pytest.fixture
def page(open_app, serve_url):  # noqa: F811
    return settled(open_app(serve_url))


def settled(page, state="fresh"):
    page.wait_for_selector(f'#preview[data-state="{state}"]', state="attached")
    return page


def cell(page, name):
    return page.get_by_label(name, exact=True)


def choose(page, title):
    page.get_by_role("radio", name=title).check()


def click(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def fetched(page, button):
    with settled(page).expect_download() as download:
        click(page, button)
    return Path(download.value.path())


@pytest.mark.parametrize("way", ["serve_url", "site_url"])
def test_paste_fix_a_clash_make_each_activity_and_download(way, request, open_app, run):
    address = request.getfixturevalue(way)
    page, requests = open_app(address), []
    page.context.on("request", lambda it: requests.append((it.method, it.url)))
    expect(page.locator("#preview img")).to_have_count(1)
    choose(page, "Loop cards")
    cell(page, "Question 1").evaluate(PASTE, LIST)
    settled(page, "refused")
    expect(page.locator("#about-1")).to_contain_text("two pupils would stand up")
    expect(page.locator("#verdict-maze")).to_have_text("Suits")
    expect(page.locator("#verdict-riddle")).to_contain_text("same answer")
    assert axe_violations(page) == []
    cell(page, "Answer 2").fill("3/4")
    cell(page, "Code").fill("oak")
    settled(page)
    expect(page.locator("#about-1")).to_be_empty()

    Path("list.txt").write_text(LIST.replace("1/2", "3/4"), "utf-8")
    Path("story.txt").write_text(read_story("example:story").text, "utf-8")
    for activity in all_activities():
        choose(page, activity.title)
        needed = [option for option in options_of(activity.settings) if option.required]
        for option in needed:
            cell(page, option.label).fill("Great work")
        source = "story.txt" if page.locator("#story").is_visible() else "list.txt"
        flags = [part for option in needed for part in (f"--{option.name}", "Great work")]
        if activity.name in ("crossword", "wordsearch", "sort"):  # The list suits none of these.
            assert run(activity.name, source, "-o", "a.pdf").exit_code == 1
            settled(page, "refused")
            continue
        for button, pages in (("Pupils’ PDF", "pupil"), ("Key PDF", "key")):
            run(activity.name, source, *flags, "--code", "oak", "--pages", pages, "-o", "a.pdf")
            assert fetched(page, button).read_bytes() == Path("a.pdf").read_bytes(), activity.name
        expect(page.locator("#proof")).to_contain_text("Proved: ")
    assert axe_violations(page) == []
    assert page.url == address
    sent = [(method, url) for method, url in requests if not url.startswith("blob:")]
    assert all(url.startswith(address) and "zebra" not in url for _, url in sent)
    assert way == "serve_url" or {method for method, _ in sent} <= {"GET"}


def test_a_stale_or_refused_preview_cannot_be_printed(page):
    held = []
    page.route("**/api", lambda route: held.append(route))
    cell(page, "Answer 1").fill("41")
    expect(page.locator("#print-pupil")).to_be_disabled()
    page.keyboard.press("Control+p")
    while not held:
        page.wait_for_timeout(20)
    held[0].continue_()
    page.unroute_all(behavior="ignoreErrors")
    settled(page, "refused")
    expect(page.locator("#about-0")).to_contain_text("the right answer is 42")
    expect(page.locator("#preview img")).to_have_count(0)
    page.locator("#print-pupil").click(force=True)
    assert page.locator("iframe").count() == 0
    click(page, "Keep answers that look wrong")
    click(settled(page), "Print for pupils")
    page.wait_for_function("() => window.printed?.startsWith('blob:')")


def test_undo_and_a_reload_lose_nothing(page):
    cell(page, "Question 11").press_sequentially("<b>5 + 5")
    page.keyboard.press("Enter")
    page.keyboard.type("10")
    click(page, "Clear")
    expect(cell(page, "Question 1")).to_have_value("")
    page.keyboard.press("Control+z")
    cell(page, "Boxes").select_option("hex")
    settled(page).reload()
    expect(cell(page, "Question 11")).to_have_value("<b>5 + 5")
    expect(cell(page, "Answer 11")).to_have_value("10")
    expect(cell(page, "Boxes")).to_have_value("hex")
    click(page, "Delete row 1")
    expect(cell(page, "Question 1")).to_have_value("7 × 8")
    click(page, "Undo")
    expect(cell(page, "Question 1")).to_have_value("6 × 7")


def test_nothing_outlasts_the_tab_unless_asked(page, open_app):
    cell(page, "Question 1").fill("zebra")
    assert page.evaluate("localStorage.length") == 0
    expect(cell(open_app(page.url), "Question 1")).to_have_value("6 × 7")
    cell(page, "Remember on this device").check()
    expect(cell(open_app(page.url), "Question 1")).to_have_value("zebra")
    cell(page, "Remember on this device").uncheck()
    assert page.evaluate("localStorage.length") == 0


def test_a_saved_puzzle_reopens_as_it_was_and_can_be_changed(page):
    choose(page, "Loop cards")
    cell(page, "Shape").select_option("open")
    pdf, saved = (
        fetched(page, "Pupils’ PDF").read_bytes(),
        fetched(page, "Save puzzle").read_bytes(),
    )
    click(page, "Clear")
    choose(page, "Answer maze")
    page.set_input_files("#file", {"name": "a.json", "mimeType": "text/plain", "buffer": saved})
    expect(cell(page, "Shape")).to_have_value("open")
    assert fetched(page, "Pupils’ PDF").read_bytes() == pdf
    click(page, "Shuffle again")
    assert fetched(page, "Pupils’ PDF").read_bytes() != pdf


def test_a_dropped_file_is_read_and_can_be_read_differently(page):
    drop = """text => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "words.csv"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }"""
    page.evaluate(drop, "Question,Answer,French\n" + "".join(f"q{n},a{n},é{n}\n" for n in "wxyz"))
    expect(page.locator("#import-summary")).to_contain_text("Read 4 rows: commas")
    page.get_by_text("Read it differently").click()
    cell(page, "Columns").fill("French,1")
    click(page, "Read again")
    expect(cell(page, "Question 1")).to_have_value("éw")
    click(page, "Swap sides")
    expect(cell(page, "Question 1")).to_have_value("qw")
    cell(page, "Answer: aw").select_option("question")
    expect(cell(page, "Question 1")).to_have_value("aw")
    assert axe_violations(page) == []


def test_a_workbook_s_sheet_and_header_can_be_chosen(page):
    workbook = openpyxl.Workbook()
    for title, rows in {
        "Sums": [("Question", "Answer", "Also"), ("10 ÷ 4", 2.5), ("big", "large", "huge")],
        "Young": [("Animal", "Young"), ("Cow", "Calf"), ("Dog", "Puppy"), ("Cat", "Kitten")],
    }.items():
        sheet = workbook.create_sheet(title)
        for row in rows:
            sheet.append(row)
    workbook["Sums"]["B2"].number_format = "0"
    workbook.save(saved := io.BytesIO())
    file = {"name": "a.xlsx", "mimeType": "application/zip", "buffer": saved.getvalue()}
    page.set_input_files("#file", file)
    header = page.get_by_label("First row is headings")
    expect(header).to_be_checked()
    expect(page.locator("#about-0")).to_contain_text("shows it rounded")
    cell(page, "Show wrong answers").check()
    expect(cell(page, "Also right for row 2")).to_have_value("huge")
    page.select_option("#sheet", "Young")
    expect(cell(page, "Question 1")).to_have_value("Cow")
    header.uncheck()
    expect(cell(page, "Question 1")).to_have_value("Animal")
    expect(header).to_be_focused()
    expect(page.locator("#sheet")).to_have_value("Young")
    assert axe_violations(page) == []
    cell(page, "Question 1").evaluate(PASTE, LIST)
    expect(page.locator("#sheet")).to_be_hidden()


def test_one_click_picks_a_usable_subset(page):
    cell(page, "Question 1").evaluate(PASTE, LIST + "7 x 8\t54\n")
    choose(page, "Loop cards")
    click(settled(page, "refused"), "Pick this many rows: 13")
    expect(settled(page).locator("#proof")).to_contain_text("all 13 cards")


@pytest.mark.parametrize("way", ["serve_url", "site_url"])
def test_documents_and_exports_open(way, request, open_app):
    page = settled(open_app(request.getfixturevalue(way)))
    for name, (data, question) in {
        "a.docx": (docx(table(("dog", "Hund"), ("cat", "Katze"))), "dog"),
        "a.fjsw": (
            tarsia(("<mn>6</mn><mo>&times;</mo><mn>7</mn>", "<mn>42</mn>")).encode(),
            "6 × 7",
        ),
        "a.json": (rb'[{"question": "Roses\nare", "answer": "red"}]', "Roses\nare"),
    }.items():
        page.set_input_files("#file", {"name": name, "mimeType": "text/plain", "buffer": data})
        expect(cell(page, "Question 1")).to_have_value(question, timeout=60_000)


def test_the_static_site_fetches_a_reader_and_fonts_when_they_are_needed(open_app, site_url):
    page, workbook = settled(open_app(site_url)), openpyxl.Workbook()
    for row in (("book", "كتاب"), ("love", "爱"), ("hello", "안녕"), ("cat", "ねこ 🐱")):
        workbook.active.append(row)
    workbook.save(saved := io.BytesIO())
    choose(page, "Loop cards")
    file = {"name": "a.xlsx", "mimeType": "application/zip", "buffer": saved.getvalue()}
    page.set_input_files("#file", file)
    expect(cell(page, "Answer 2")).to_have_value("爱", timeout=60_000)
    chars = pages_of(fetched(page, "Pupils’ PDF").read_bytes())[0].chars
    fonts = {char.text: char.font for char in chars}
    for char, font in {
        "ك": "Arabic",
        "爱": "NotoSans",
        "안": "KR",
        "ね": "JP",
        "🐱": "Emoji",
    }.items():
        assert font in fonts[char]


def test_a_topic_follows_the_code_and_made_wrong_answers_can_be_seen(page, run):
    cell(page, "Show wrong answers").check()
    expect(page.locator("tbody").first).to_contain_text("Made for you")
    click(page, "Ready-made")
    cell(page, "Topic or example").select_option("topic:fractions")
    cell(page, "Level").select_option("hard")
    cell(page, "Code").fill("oak")
    lines = run("questions", "fractions", "--level", "hard", "--code", "oak").stdout.splitlines()
    expect(cell(page, "Question 12")).to_have_value(lines[-1].split(" | ")[0])


def test_topics_are_found_by_age_strand_and_words_then_bounded_mixed_and_translated(page, run):
    def offered():
        return page.locator("#ready-made option").evaluate_all("all => all.map((it) => it.value)")

    def shows(*arguments):
        cell(page, "Code").fill("oak")
        rows = run("questions", *arguments, "--code", "oak").stdout.splitlines()
        expect(cell(page, f"Question {len(rows)}")).to_have_value(rows[-1].split(" | ")[0])
        expect(cell(page, "Question 1")).to_have_value(rows[0].split(" | ")[0])

    click(page, "Ready-made")
    cell(page, "Search").fill("BIDMAS")
    assert offered() == ["topic:order-of-operations"]
    cell(page, "Age").select_option("5")
    expect(page.locator("#topics-found")).to_contain_text("No topic fits")
    cell(page, "Search").fill("")
    cell(page, "Strand").select_option("Calculation")
    assert "topic:doubles" in offered() and not {"topic:division", "topic:comparing"} & {*offered()}
    cell(page, "Topic or example").select_option("topic:number-bonds")
    cell(page, "Level").select_option("easy")
    cell(page, "Largest number").fill("10")
    shows("number-bonds", "--up-to", "10")
    cell(page, "Largest number").fill("")
    cell(page, "Mix with").select_option("doubles")
    cell(page, "Language of the sheet").select_option("fr", force=True)
    shows("number-bonds+doubles", "--level", "easy", "--language", "fr")


def test_a_remedy_for_many_rows_is_given_once(page):
    cell(page, "Question 1").evaluate(PASTE, "because\nfriend\npeople\nenough\n")
    settled(page, "refused")
    expect(page.locator("#problems .error")).to_have_count(4)
    expect(page.locator("#problems .error .hint")).to_have_count(1)


def test_pictures_and_the_file_to_play(page):
    assert fetched(page, "Picture").read_bytes().startswith(b"\x89PNG")
    assert "<script" in fetched(page, "Play-on-screen file").read_text("utf-8")
    choose(page, "Loop cards")
    expect(page.get_by_role("button", name="Play-on-screen file")).to_be_hidden()
    assert len(zipfile.ZipFile(fetched(page, "Picture")).namelist()) == 2
    choose(page, "Key")
    expect(page.locator("#preview img")).to_have_count(1)


def test_if_the_engine_fails_the_list_is_still_there(page):
    page.route("**/api", lambda route: route.abort())
    cell(page, "Question 1").evaluate(PASTE, LIST)
    expect(page.locator("#engine-text")).to_contain_text("Your list is still here")
    expect(page.locator("#draft")).to_have_value(LIST)
    with page.expect_download() as download:
        click(page, "Save list")
    assert Path(download.value.path()).read_text("utf-8").startswith("6 × 7\t42\n")
    page.unroute("**/api")
    click(page, "Try again")
    click(page, "Use this list")
    expect(cell(page, "Question 1")).to_have_value("half")
    settled(page)


def test_it_works_on_a_phone_with_everything_open(page):
    page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    cell(page, "Show wrong answers").check()
    page.get_by_text("More options").click()
    for panel in ("Paste a list", "Ready-made"):
        click(page, panel)
        assert overflow(page) == 0
        assert axe_violations(page) == []


def test_the_keyboard_alone_reaches_a_download(page):
    for key in ("Tab", "Enter", "Tab", "ArrowDown", "ArrowDown"):
        page.keyboard.press(key)
    expect(page.get_by_role("radio", name="Circuit")).to_be_checked()
    settled(page)
    for _ in range(20):
        page.keyboard.press("Tab")
        if page.evaluate("document.activeElement.textContent") == "Key PDF":
            break
    with page.expect_download() as download:
        page.keyboard.press("Enter")
    assert download.value.suggested_filename == "times-tables-circuit-MAPLE-key.pdf"


def test_word_is_offered_where_an_activity_has_it(page):
    assert b"word/document.xml" in fetched(page, "Edit in Word").read_bytes()
    choose(page, "Scavenger hunt")
    expect(page.locator("[data-format=docx]")).to_be_hidden()


def test_a_class_set_and_a_pack_equal_the_command_lines(page, run):
    cell(page, "Different versions").clear()
    page.keyboard.type("3")
    expect(page.locator("#problems")).to_contain_text("first of 3 versions")
    run(
        "maze",
        "example:times-tables",
        "--code",
        "maple",
        "--versions",
        "3",
        "--pages",
        "key",
        "-o",
        "a.pdf",
    )
    assert fetched(page, "Key PDF").read_bytes() == Path("a.pdf").read_bytes()
    run("pack", "example:times-tables", "--code", "maple", "-o", "a.pdf")
    assert fetched(page, "All activities in one PDF").read_bytes() == Path("a.pdf").read_bytes()
