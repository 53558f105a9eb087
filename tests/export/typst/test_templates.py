"""What the templates may not spell out for themselves."""

import re
from pathlib import Path

import pytest

import puzzlewright
from puzzlewright.core.wording import catalogue

PACKAGE = Path(puzzlewright.__file__).parent
STYLES = PACKAGE / "export/typst/styles.typ"
TEMPLATES = {
    path.relative_to(PACKAGE).as_posix(): re.sub(r"// .*", "", path.read_text("utf-8"))
    for path in sorted(PACKAGE.rglob("*.typ"))
    if path != STYLES
}
STYLE = re.compile(r"\d(?:pt|mm|cm|in)\b|\b(?:luma|rgb)\(")


@pytest.mark.parametrize("name", TEMPLATES)
def test_lengths_and_shades_come_from_the_styles(name):
    assert STYLE.search(STYLES.read_text("utf-8"))
    assert [line for line in TEMPLATES[name].splitlines() if STYLE.search(line)] == []


def test_advice_comes_from_the_catalogue():
    source = "".join(TEMPLATES.values())
    advised = {f"does-not-fit.remedy.{it}" for it in re.findall(r'advise\("(.+?)"', source)}
    assert advised == {it for it in catalogue() if it.startswith("does-not-fit.remedy.")}
    assert not re.search(r"--[a-z]", source)
