"""A teacher's pictures on the page: chosen, pasted, dropped, kept and saved."""

import base64
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

import puzzlewright

from browser import PHONE, axe_violations, browser, overflow, visit  # noqa: F401
from pictured import COLOURS, SVG, colour_of, halves, pictures_in, plain, saved
from serving import serve_url  # noqa: F401

GIVE = """(field, [way, name, type, data]) => {
  const held = new DataTransfer();
  held.items.add(new File([Uint8Array.from(atob(data), (it) => it.charCodeAt(0))], name, { type }));
  const details = { clipboardData: held, dataTransfer: held, bubbles: true, cancelable: true };
  field.dispatchEvent(new (way === "paste" ? ClipboardEvent : DragEvent)(way, details));
}"""


def file(name, data):
    kind = {"png": "png", "jpg": "jpeg", "svg": "svg+xml"}[name[-3:]]
    return {"name": name, "mimeType": f"image/{kind}", "buffer": data}


def give(page, way, label, name, data):
    given = [way, name, "image/png", base64.b64encode(data).decode()]
    page.get_by_label(label, exact=True).evaluate(GIVE, given)


def opened(visit, address, **options):  # noqa: F811
    page = visit(address, **options)
    page.set_default_timeout(90_000)
    page.get_by_role("radio", name="Loop cards").check()
    return page


def added(page, files):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Add pictures").click()
    chooser.value.set_files(files)
    expect(page.locator("#import-summary")).to_contain_text("Added", timeout=90_000)


def fetched(page, button):
    page.wait_for_selector('#preview[data-state="fresh"]', state="attached")
    with page.expect_download() as download:
        page.get_by_role("button", name=button, exact=True).click()
    return Path(download.value.path())


def colours_in(pdf):
    return sorted(colour_of(image, down=0.1) for image, _, _ in pictures_in(pdf))


@pytest.mark.parametrize("way", ["serve_url", "site_url"])
def test_chosen_pictures_become_rows_and_print(way, request, visit):  # noqa: F811
    page, tags = opened(visit, request.getfixturevalue(way)), Image.Exif()
    tags[0x0112], tags[0x010F] = 6, "Tell-tale phone"
    photo = saved(halves("red", "blue", (1600, 1200)), "JPEG", exif=tags)
    drawing = SVG.format('<rect width="40" height="30" fill="blue"/>').encode()
    files = [file("red.jpg", photo), file("blue.svg", drawing), file("cut.png", b"\x89PNG")]
    added(page, files + [file(f"{it}.png", plain(it)) for it in ("green", "gold")])
    expect(page.locator("#import-problems")).to_contain_text('"cut.png" is not a PNG')
    expect(page.get_by_label("Answer 4", exact=True)).to_have_value("gold")
    expect(page.locator("#rows img")).to_have_count(4)
    pdf = fetched(page, "Pupils’ PDF").read_bytes()
    assert colours_in(pdf) == sorted(COLOURS) and b"Tell-tale" not in pdf
    assert axe_violations(page) == []


def test_pasted_and_dropped_pictures_are_kept_saved_and_reopened(visit, serve_url):  # noqa: F811
    page = opened(visit, serve_url, size=PHONE)
    give(page, "paste", "Question 1", "image.png", plain("red"))
    expect(page.locator("#rows img")).to_have_count(1)
    give(page, "drop", "Answer 2", "image.png", plain("blue"))
    expect(page.locator("#rows img")).to_have_count(2)
    assert overflow(page) == 0
    listed, puzzle = fetched(page, "Save list"), fetched(page, "Save puzzle")
    assert sorted(map(colour_of, puzzlewright.read(listed).pictures.values())) == ["blue", "red"]

    page.reload()
    expect(page.locator("#rows img")).to_have_count(2)
    assert page.evaluate("localStorage.length") == 0
    page.get_by_label("Remember on this device").check()
    later = opened(visit, serve_url, size=PHONE)
    assert colours_in(fetched(later, "Pupils’ PDF").read_bytes()) == ["blue", "red"]
    page.get_by_label("Remember on this device").uncheck()
    assert page.evaluate("localStorage.length") == 0

    for path in (listed, puzzle):
        other = opened(visit, serve_url)
        other.set_input_files("#file", path)
        expect(other.locator("#rows img")).to_have_count(2)
        other.get_by_role("button", name="Shuffle again").click()
        assert colours_in(fetched(other, "Pupils’ PDF").read_bytes()) == ["blue", "red"]


def test_a_path_is_never_opened_but_waits_for_its_file(visit, serve_url, tmp_path):  # noqa: F811
    (path := tmp_path / "my pet.png").write_bytes(plain("gold"))
    page = opened(visit, serve_url)
    page.get_by_label("Question 1", exact=True).fill(f"![a pet]({path})")
    expect(page.locator("#about-0")).to_contain_text("did not come with the list")
    added(page, [path])
    assert colours_in(fetched(page, "Pupils’ PDF").read_bytes()) == ["gold"]
    expect(page.locator("tbody").first.locator("img")).to_have_count(1)


def test_the_page_says_when_it_cannot_keep_them(visit, serve_url):  # noqa: F811
    full = "Storage.prototype.setItem = () => { throw new DOMException('Full'); }"
    page = opened(visit, serve_url, before=full)
    expect(page.locator("#unkept")).to_be_hidden()
    added(page, [file("red.png", plain("red"))])
    expect(page.locator("#unkept")).to_be_visible()
