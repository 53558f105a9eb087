"""Options are worded from locales/."""

from typing import get_type_hints

import pytest

from puzzlewright.activities.registry import NAMES, find_activity
from puzzlewright.activities.riddle.model import LONGEST, SHORTEST, RiddleSettings
from puzzlewright.core.options import _leaves, options_of
from puzzlewright.core.settings import LANGUAGES


@pytest.mark.parametrize("name", NAMES)
def test_every_choice_has_a_label_and_english_stands_in(name):
    settings = find_activity(name).settings
    hints = get_type_hints(settings)
    for option in options_of(settings):
        if values := [it for it in _leaves(hints[option.name]) if isinstance(it, str | int)]:
            assert list(option.choices) == values
    assert options_of(settings, "xx") == options_of(settings)


def test_the_message_s_help_gives_its_limits():
    assert f"{SHORTEST} to {LONGEST} characters" in options_of(RiddleSettings)[0].help


def test_languages_are_offered_in_their_released_order():
    assert list(LANGUAGES)[:5] == ["en", "es", "fr", "de", "pt"]
