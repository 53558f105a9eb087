"""XML, JSON or YAML that no other format knows -> a refusal, since its signs divide no rows."""

from itertools import islice

from puzzlewright.core.patterns import regex
from puzzlewright.core.problems import Refused, error
from puzzlewright.read.formats import Format, Source
from puzzlewright.read.words import pattern
from puzzlewright.read.xml_files import damaged, root_of

_DECLARED = regex(r"(?i)<\?xml\b|<!doctype\b")
_LINE = regex(r"(?m)^ *+[^\s#].*")
_KEY = regex(r" *+(?P<dash>- ++)?[\"']?[a-z_][\w.-]*+[\"']?:(?P<value> .*)?")
_ITEM = regex(r" *+- .*")
_LABELLED = r"[ -]*+(?:<layouts.question>|<layouts.answer>): ++[^\s\"'|>\[{].*"
# How most lines look, and how one that closes something does.
_AFTER_OTHER_TEXT = {
    "bad-json": (regex(r'[\[\]{}, ]*+(?:"[^"]*+" ?[:,].*)?'), regex(r"[\]}]++,?")),
    "bad-xml": (regex(r"<.*>"), regex(r"</[\w:.-]++>")),
}
_LINES_SAMPLED, _SAMPLE = 60, 20_000


def read(source: Source) -> None:
    text, name = source.text.strip().lstrip("\ufeff"), source.name
    root = root_of(text)
    if _DECLARED.match(text) or (root and (name.lower().endswith(".xml") or _is_one(text, root))):
        if not root:
            raise damaged("bad-xml", line=text.count("\n") + 1)
        entry = "unknown-format.html" if root.lower() == "html" else "unknown-format.xml"
        raise Refused(error(entry, root=f"<{root}>"))
    lines = [it[0].rstrip() for it in islice(_LINE.finditer(text[:_SAMPLE]), _LINES_SAMPLED)]
    if _is_yaml(lines, name.lower().endswith((".yaml", ".yml"))):
        raise Refused(error("unknown-format.yaml"))
    for cause, (usual, closing) in _AFTER_OTHER_TEXT.items():
        shaped = [line for line in map(str.strip, lines) if usual.fullmatch(line)]
        if len(shaped) * 3 >= len(lines) * 2 and any(map(closing.fullmatch, shaped)):
            raise damaged(cause, line=1)


def _is_one(text: str, root: str) -> bool:
    """Whether one element holds it all, as is not so of `<b>cat</b> | <b>chat</b>`."""
    end = f"</{root}>"
    if text.endswith("/>") and text.count("<") == 1:
        return True
    is_alone = text.partition("\n")[0].rstrip().count(">") == 1 and text.count("<") > 2
    is_first_line = is_alone and text.partition("\n")[0].rstrip().endswith(">")
    return text.find(end) == len(text) - len(end) or (is_first_line and text.endswith(">"))


def _is_yaml(lines: list[str], is_named: bool) -> bool:
    """Flat lines of `key: value` may be a glossary, but keys within keys are not."""
    body = [line for line in lines if line not in ("---", "...")]
    if not body or all(map(pattern(_LABELLED).fullmatch, body)):
        return False
    keys = [_KEY.fullmatch(line) for line in body]
    if is_named or lines[0].startswith("%YAML"):
        return any(keys) or any(map(_ITEM.fullmatch, body)) or ": " in body[0]
    shaped = sum(
        bool(key or _ITEM.fullmatch(it)) or it[0] == " " for key, it in zip(keys, body, strict=True)
    )
    if shaped < len(body) or not keys[0] or any("\t" in it or " | " in it for it in body):
        return False
    return lines[0] == "---" or any(
        key
        and (key["dash"] or not key["value"] or key["value"] in (" |", " >"))
        and _is_within(key.string, after)
        for key, after in zip(keys, body[1:], strict=False)
    )


def _is_within(line: str, after: str) -> bool:
    deeper = len(after) - len(after.lstrip()) > len(line) - len(line.lstrip())
    return deeper or (line.endswith(":") and after.lstrip().startswith("- "))


FORMAT = Format("markup", 90, read)
