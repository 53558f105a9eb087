"""A cell with displayed LaTeX -> the same between the marks that the maths reads."""

from puzzlewright.core.patterns import regex

_DISPLAYED = regex(
    r"(?<!\\)\\\[((?:[^\\]|\\[^\[\]])++)\\\]|\$\$([^$]++)\$\$"
    r"|\[latex\]\\begin\{(?:display)?math\}([^\[]+?)\\end\{(?:display)?math\}\[/latex\]"
    r"|\[\$\$?\]((?:[^\[]|\[(?!/?\$))++)\[/\$\$?\]|<anki-mathjax[^<>]*+>([^<]++)</anki-mathjax>"
)
_LONGEST_READ = 2_000


def inline_maths(text: str) -> str:
    """Maths that was set on a line of its own joins its sentence."""
    if len(text) > _LONGEST_READ:
        return text
    return _DISPLAYED.sub(lambda found: rf"\({found[found.lastindex or 0].strip()}\)", text)
