"""XML -> its tree, or a refusal that says how the file is damaged."""

from contextlib import AbstractContextManager
from typing import TYPE_CHECKING

from puzzlewright.core.limits import MOST_ELEMENTS, MOST_ROWS
from puzzlewright.core.patterns import regex
from puzzlewright.core.problems import Refused, error
from puzzlewright.core.wording import Phrase
from puzzlewright.read.zipped import parsed, refusing

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

_ROOT = regex(
    r"(?:\s++|<\?[^>]*+>|<!--(?:[^-]++|-(?!->))*+-->"
    r"|<!(?i:doctype)[^\[>]*+(?:\[[^\]]*+\])?[^>]*+>)*+"
    r"<(?P<root>[A-Za-z_][\w:.-]*+)(?:\s[^<>]*+)?/?>"
)
# The text is already decoded, and a document type that defines nothing is harmless.
_PROLOGUE = regex(r"\A<\?xml[^>]*+>|<!DOCTYPE[^\[<>]*+>")


def root_of(text: str) -> str:
    """The name of the element that the text opens with, if it opens as XML does."""
    found = _ROOT.match(text.lstrip("\ufeff"))
    return found["root"] if found else ""


def tree_of(text: str, most: int = MOST_ELEMENTS) -> "Element":
    """Its elements have no namespaces, and there are no more than `most`."""
    if text.count("<") - text.count("</") > most or text.count("=") > MOST_ELEMENTS:
        raise too_long()
    root = parsed(_PROLOGUE.sub("", text.lstrip("\ufeff \t\r\n"), 2).encode(errors="replace"))
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    return root


def too_long() -> Refused:
    return Refused(error("too-big.document", most=MOST_ROWS))


def damaged(cause: str, **values: object) -> Refused:
    why = Phrase(f"unreadable-file.document.{cause}", values)
    return Refused(error("unreadable-file.document", cause=why))


def naming_damage() -> AbstractContextManager[None]:
    return refusing(_refusal_for)


def _refusal_for(fault: Exception) -> Refused:
    from xml.etree.ElementTree import ParseError

    from defusedxml import DefusedXmlException

    if isinstance(fault, ParseError):
        return damaged("bad-xml", line=fault.position[0])
    causes = {
        DefusedXmlException: "entities",
        RecursionError: "too-deep",
        KeyError: "part-missing",
        ValueError: "bad-value",
    }
    return damaged(next((it for kind, it in causes.items() if isinstance(fault, kind)), "corrupt"))
