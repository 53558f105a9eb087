"""A class set that is typeset in batches is the same PDF to a reader as one typeset whole."""

import re

import pypdfium2
import pytest
from pypdfium2 import raw

import puzzlewright
from puzzlewright.export.typst import typeset

from helpers import facts

TITLE = r"Sums (set (2) 1 0 R) \ /StructParents 0"


def tags_of(page):
    """How many children each tag has, as deep as they go."""

    def shape(tag):
        count = raw.FPDF_StructElement_CountChildren(tag)
        children = (raw.FPDF_StructElement_GetChildAtIndex(tag, at) for at in range(count))
        return [shape(child) for child in children if child]

    tree = raw.FPDF_StructTree_GetForPage(page)
    tops = range(raw.FPDF_StructTree_CountChildren(tree))
    found = [shape(raw.FPDF_StructTree_GetChildAtIndex(tree, at)) for at in tops]
    raw.FPDF_StructTree_Close(tree)
    return found


def as_read(data):
    pdf = pypdfium2.PdfDocument(data)
    assert raw.FPDF_DocumentHasValidCrossReferenceTable(pdf)
    assert all(tags_of(page) for page in pdf)
    return (
        pdf.get_metadata_value("Title"),
        [(it.level, it.get_title(), it.get_dest().get_index()) for it in pdf.get_toc()],
        [(page.get_textpage().get_text_range(), tags_of(page)) for page in pdf],
        [bytes(page.render(scale=0.4).buffer) for page in pdf],
    )


@pytest.mark.parametrize(
    ("activity", "options"), [("riddle", {"message": "Great"}), ("flashcards", {}), ("loop", {})]
)
def test_batches_give_the_same_pages_tags_and_bookmarks(activity, options, monkeypatch):
    puzzle = puzzlewright.make(activity, facts(5), code="elm", versions=3, title=TITLE, **options)
    whole, pictures = puzzle.pdf(), puzzle.svg()
    monkeypatch.setattr(typeset, "BATCH_BYTES", 1)
    batched = puzzle.pdf()
    assert batched != whole
    assert as_read(batched) == as_read(whole)
    assert len(puzzle.svg()) == len(pictures)
    assert len(re.findall(rb"/S/Document", batched)) == 1
