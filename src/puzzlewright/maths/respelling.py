"""LaTeX as people and question banks write it -> the same formula, spelt in one way."""

import re

from puzzlewright.core.patterns import regex
from puzzlewright.maths.latex import commands

_TABLE = regex(r"(\\begin\{tabular\}\s*\{[^{}]*\})(.*?)(?=\\end\{tabular\})", re.DOTALL)
_SPANNING = regex(r"\\multicolumn\{([1-9])\}\{[^{}]*\}\{((?:[^{}]|\{[^{}]*\})*)\}")
_IN_A_TABLE = regex(
    r"\\\((?P<round>.*?)\\\)|\$(?P<single>(?:\\.|[^$\\&])+)\$|(?P<between>&|\\\\|\\hline)"
    r"|(?P<words>(?:\\(?![(\\]|hline).|[^$&\\])+|.)",
    re.DOTALL,
)
_RULES = (
    (r"(?<=\\mathbf\{)[0-9., ]+(?=\})", lambda digits: digits[0].replace(" ", "")),
    (r"(?<=[0-9])\\,(?=[0-9]{3})", " "),
    (r"(?<=[0-9])\{,\}", ","),
    (r"(?<=[0-9}]): +(?=[0-9]|\\[dt]?frac)", ":"),
    (r"\^\s*(?:\{\s*(?:\\circ|\\degree|°)\s*\}|\\circ|°)", "°"),
    (r"\^\s*(?:\{\\prime\}|\\prime)", "′"),
    (r"\\(left|right)\s*\.", ""),
    (r"\\not\s*=", r"\\ne "),
    (r"\\xrightarrow(?=\s*\{)", r"\\ \\xrightarrow^"),
    (r"(?<=\})\{ \}(?=[\^_])", ""),
    (r"(\\[dtc]?frac)\s*([0-9A-Za-z](?<!frac.[A-Za-z]))", r"\1{\2}"),
    (r"(\\[dtc]?frac\s*\{[^{}]*\}|[\^_](?![0-9]))\s*([^\W_])", r"\1{\2}"),
    (r"(\\[dtc]?frac\s*(?:\{[^{}]*\}\s*)??)\{\s*\}", r"\1{□}"),
)


def respelt(formula: str) -> str:
    """Arguments gain the braces that LaTeX lets them lack, and numbers lose their markup."""
    for pattern, replacement in _RULES:
        formula = re.sub(pattern, replacement, formula)
    return re.sub(r"[0-9][.,](?:[0-9]|\\(?:dot|bar|overline)\{[0-9]+\})+", _with_dots, formula)


def tables_as_maths(formula: str) -> str:
    """A `tabular` holds words with formulas among them, where an `array` holds formulas."""

    def entries(table: re.Match[str]) -> str:
        body = _SPANNING.sub(lambda it: it[2] + "&" * (int(it[1]) - 1), table[2])
        return table[1] + _IN_A_TABLE.sub(_as_maths, body)

    return _TABLE.sub(entries, formula)


def _as_maths(found: re.Match[str]) -> str:
    if found["between"]:
        return "&" if found[0] == "&" else r"\\"
    if found["words"] is None:
        return f" {found['round'] or found['single'] or ''} "
    return r"\text{" + re.sub(r"\s+", " ", found[0]) + "}" if found[0].strip() else " "


def _with_dots(number: re.Match[str]) -> str:
    def dotted(found: re.Match[str]) -> str:
        return "".join(digit + commands()[found[1]][1] for digit in found[2])

    return re.sub(r"(\\[a-z]+)\{([0-9]+)\}", dotted, number[0])
