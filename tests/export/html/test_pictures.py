"""Pictures on the pages that pupils play."""

import pytest

import puzzlewright
from puzzlewright.core.rows import QuestionList, Row

from browser import PHONE, axe_violations, overflow
from pictured import COLOURS, plain

SIZES = [(40, 30), (30, 40), (64, 36), (40, 40)]
SPILLING = """(pictures) => pictures.filter((picture) => {
  const inner = picture.getBoundingClientRect();
  const outer = picture.closest(".face > span, button, p, div").getBoundingClientRect();
  const beyond = [outer.left - inner.left, inner.right - outer.right];
  return Math.max(...beyond, outer.top - inner.top, inner.bottom - outer.bottom) > 1;
}).length"""


@pytest.mark.parametrize("side", [1, -1], ids=["questions", "answers"])
@pytest.mark.parametrize("activity", ["maze", "riddle"])
def test_each_stays_inside_its_place_on_a_phone(activity, side, visit, tmp_path):
    pictures = {it: plain(it, size=size) for it, size in zip(COLOURS, SIZES, strict=True)}
    rows = (Row(n, *(f"![a patch]({it})", it)[::side]) for n, it in enumerate(COLOURS, 1))
    options = {"message": "No note"} if activity == "riddle" else {}
    found = QuestionList(tuple(rows), pictures=pictures)
    puzzlewright.make(activity, found, code="oak", **options).save(tmp_path / "play.html")
    page = visit((tmp_path / "play.html").as_uri(), PHONE)
    shown = page.locator(".picture:visible")
    assert shown.count() >= 4
    assert (shown.evaluate_all(SPILLING), overflow(page), axe_violations(page)) == (0, 0, [])
