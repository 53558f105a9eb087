import pytest

from browser import LAPTOP, browser, visit  # noqa: F401

PACED = """window.pause = 1000;
let time = 0;
Object.defineProperty(MouseEvent.prototype, "timeStamp", {get: () => (time += window.pause)});
"""
"""The page finds `pause` milliseconds between one tap and the next, however fast a test runs."""


@pytest.fixture
def play(visit, tmp_path):  # noqa: F811
    def open_puzzle(puzzle, size=LAPTOP, before=""):
        path = tmp_path / f"{len(list(tmp_path.iterdir()))}.html"
        puzzle.save(path)
        return visit(path.as_uri(), size, PACED + before)

    return open_puzzle
