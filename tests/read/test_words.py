"""A text of figures is read without any language's words, so no word may match one."""

import re

import pytest

from puzzlewright.core.locales import languages, own_words
from puzzlewright.read.words import FIGURES, pattern


@pytest.mark.parametrize("language", languages())
def test_no_word_is_made_of_figures(language):
    tables = {**own_words("reading", language), **own_words("layouts", language)}
    lists = (tables.get(it, {}) for it in ("headings", "options", "cells", "layouts"))
    words = [word for table in lists for each in table.values() for word in each]
    assert [word for word in words if re.search(word, FIGURES, re.IGNORECASE)] == []


def test_the_rest_of_a_pattern_still_matches_figures():
    numbered = pattern(r"(?:<layouts.question> ?)?(?P<number>[0-9]+)\.")
    assert [numbered.fullmatch(it)["number"] for it in ("12.", "Frage 3.")] == ["12", "3"]
