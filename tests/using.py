"""What a teacher does to the list on the page."""

from pathlib import Path

from playwright.sync_api import expect

_PASTE = """(target, text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  const details = { clipboardData, bubbles: true, cancelable: true };
  target.dispatchEvent(new ClipboardEvent("paste", details));
}"""


def field(page, name):
    return page.get_by_label(name, exact=True)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def paste(target, text):
    target.evaluate(_PASTE, text)


def open_file(page, name, data):
    page.set_input_files("#file", {"name": name, "mimeType": "text/plain", "buffer": data})


def downloaded(page, name):
    with page.expect_download() as download:
        button(page, name).click()
    return Path(download.value.path()).read_bytes()


def proved(page):
    page.wait_for_selector('#preview[data-state="fresh"]', state="attached", timeout=60_000)
    return page


def holds(page, name, text):
    expect(field(page, name)).to_have_value(text, timeout=30_000)


def rows_of(page):
    """Every field of every row, but for the empty one at the end."""
    return page.locator("#rows tbody").evaluate_all(
        "all => all.map((row) => [...row.querySelectorAll('textarea')].map((it) => it.value))"
    )[:-1]
