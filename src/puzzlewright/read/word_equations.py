"""A Word equation (OMML) -> the MathML that draws the same."""

from collections.abc import Iterable
from xml.etree.ElementTree import Element

_ALIKE = {
    "sSup": ("msup", "e", "sup"),
    "sSub": ("msub", "e", "sub"),
    "sSubSup": ("msubsup", "e", "sub", "sup"),
    "limLow": ("munder", "e", "lim"),
    "limUpp": ("mover", "e", "lim"),
}


def mathml_of(element: Element) -> Element:
    def part(name: str) -> Element:
        return _made("mrow", map(mathml_of, element.iterfind(name)))

    def setting(name: str, usual: str) -> str:
        found = element.find(f"{element.tag}Pr/{name}")
        return usual if found is None else found.get("val", "")

    match element.tag:
        case "r":
            text = "".join(it.text or "" for it in element.iterfind("t"))
            is_text = element.find("rPr/nor") is not None
            return _token("mtext" if is_text else "mi", text.replace(" ", "\xa0"))
        case "f" if setting("type", "") == "noBar":
            return _made("mfrac", [part("num"), part("den")], linethickness="0")
        case "f":
            return _made("mfrac", [part("num"), part("den")])
        case "rad" if "".join(part("deg").itertext()).strip():
            return _made("mroot", [part("e"), part("deg")])
        case "rad":
            return _made("msqrt", [part("e")])
        case "d":
            marks = {"open": setting("begChr", "("), "close": setting("endChr", ")")}
            inner = map(mathml_of, element.iterfind("e"))
            return _made("mfenced", inner, separators=setting("sepChr", "|"), **marks)
        case "sPre":
            return _made(
                "mmultiscripts", [part("e"), Element("mprescripts"), part("sub"), part("sup")]
            )
        case "nary":
            sign = _token("mo", setting("chr", "∫"))
            return _made("mrow", [_made("munderover", [sign, part("sub"), part("sup")]), part("e")])
        case "func":
            is_bracketed = element.find("e/d") is not None
            return _made(
                "mrow", [part("fName"), *[Element("mspace")] * (not is_bracketed), part("e")]
            )
        case "acc":
            return _made("mover", [part("e"), _token("mo", setting("chr", "\u0302"))])
        case "bar":
            tag = "mover" if setting("pos", "") == "top" else "munder"
            return _made(tag, [part("e"), _token("mo", "¯")])
        case "borderBox":
            return _made("menclose", [part("e")], notation="box")
        case "m":
            rows = (_made("mtr", map(_cell, row.iterfind("e"))) for row in element.iterfind("mr"))
            return _made("mtable", rows)
        case "eqArr":
            table = _made("mtable", (_made("mtr", [_cell(it)]) for it in element.iterfind("e")))
            for token in table.iter("mi"):
                token.text = (token.text or "").replace("&", "")  # It only lines the rows up.
            return table
        case "del" | "moveFrom" | "phant":
            return Element("mrow")
        case tag if tag in _ALIKE:
            return _made(_ALIKE[tag][0], map(part, _ALIKE[tag][1:]))
    return _made("mrow", (mathml_of(it) for it in element if not it.tag.endswith("Pr")))


def _cell(element: Element) -> Element:
    return _made("mtd", [mathml_of(element)])


def _made(tag: str, children: Iterable[Element], **attributes: str) -> Element:
    element = Element(tag, attributes)
    element.extend(list(children))
    return element


def _token(tag: str, text: str) -> Element:
    element = Element(tag)
    element.text = text
    return element
