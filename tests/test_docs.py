"""Every link and picture in the README and the manual leads somewhere."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def prose_of(page):
    return re.sub(r"(?ms)^```.*?^```", "", page.read_text("utf-8"))


def links_in(page):
    """Each relative link's file, and the heading that it names, if any."""
    for target in re.findall(r"\]\((?!\w+:)([^)\s]+)\)", prose_of(page)):
        path, _, heading = target.partition("#")
        yield (page.parent / path).resolve() if path else page, heading


def headings_of(page):
    """As they are written in a link."""
    titles = re.findall(r"(?m)^#+ (.+)", prose_of(page))
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_pictures_resolve(page):
    broken = [
        (path.name, heading)
        for path, heading in links_in(page)
        if not path.exists() or (heading and heading not in headings_of(path))
    ]
    assert broken == []


def test_every_page_and_picture_is_linked_to():
    linked = {path for page in PAGES for path, _ in links_in(page) if path != page}
    files = [*PAGES[1:], *(ROOT / "docs" / "pictures").glob("*.png")]
    assert [file.name for file in files if file.resolve() not in linked] == []
