"""PDFs that Typst wrote -> one PDF, with their tags and bookmarks.

Libraries that join PDFs drop the tags. This reads only what Typst writes: one table of objects,
none of them packed, and flat trees of pages and of tags' parents.
"""

import re
from collections.abc import Sequence
from itertools import accumulate, pairwise

_STREAM = b"\nstream\n"
_TOKEN = re.compile(rb"\\.|[()]|([0-9]+) 0 R|(/StructParents? )([0-9]+)")
_CELLS = re.compile(rb"/ID\(U\w+\)|/Headers\[[\w()]+\]|/IDTree<</Names\[[\w() ]+\]")
_OBJECT = rb"([0-9]+) 0 R"


class _Pdf:
    """Its objects by number, counting on from those of the PDFs before it."""

    def __init__(self, data: bytes, first: int) -> None:
        table = int(data.rsplit(maxsplit=2)[1])
        starts = [int(it) for it in re.findall(rb"([0-9]{10}) 00000 n", data[table:])]
        ends = dict(pairwise([*sorted(starts), table]))
        self.header, self.trailer = data[: min(starts)], data[data.rindex(b"trailer") :]
        self.first = first
        self.objects = {
            first + number: data[data.index(b"obj", at) + 3 : data.rindex(b"endobj", at, ends[at])]
            for number, at in enumerate(starts, 1)
        }
        catalogue = self.objects[self._number(b"/Root ", self.trailer)]
        pages, tags, outline = (
            self._number(it, catalogue) for it in (b"/Pages ", b"/StructTreeRoot ", b"/Outlines ")
        )
        self.roots = (pages, tags, self._number(rb"/K\[", self.objects[tags]), outline)

    def _number(self, key: bytes, within: bytes) -> int:
        return self.first + int(_value(key + _OBJECT, within))

    def move_under(self, roots: Sequence[int], parents: int) -> None:
        """`parents` is how many entries the earlier PDFs have in the tree of tags' parents."""
        moved, depth = dict(zip(self.roots, roots, strict=True)), 0

        def renumbered(token: re.Match[bytes]) -> bytes:
            nonlocal depth  # Within brackets is text, which may be the teacher's.
            depth += (token[0] == b"(") - (token[0] == b")")
            if depth or not token.lastindex:
                return token[0]
            if token[2]:
                return b"%s%d" % (token[2], parents + int(token[3]))
            number = self.first + int(token[1])
            return b"%d 0 R" % moved.get(number, number)

        for number, body in self.objects.items():
            head, *stream = body.partition(_STREAM)
            head = _CELLS.sub(lambda it: it[0].replace(b"(U", b"(%08dU" % self.first), head)
            self.objects[number] = b"".join([_TOKEN.sub(renumbered, head), *stream])
        self.objects[self.roots[1]] = re.sub(
            rb"([0-9]+)( [0-9]+ 0 R)",
            lambda it: b"%d%s" % (parents + int(it[1]), it[2]),
            self.objects[self.roots[1]],
        )


def joined(files: Sequence[bytes]) -> bytes:
    """It has the title and the language of the first."""
    pdfs: list[_Pdf] = []
    objects: dict[int, bytes] = {}
    parents = 0
    for data in files:
        pdfs.append(pdf := _Pdf(data, len(objects)))
        pdf.move_under(pdfs[0].roots, parents)
        parents += int(_value(rb"/ParentTreeNextKey ([0-9]+)", pdf.objects[pdf.roots[1]]))
        objects |= pdf.objects
    roots = list(zip(*(pdf.roots for pdf in pdfs), strict=True))
    pages, tags, documents, outlines = ([objects[it] for it in each] for each in roots)
    whole = (
        b"<</Type/Pages/Count %d/Kids[%s]>>" % (_count(pages), _items(b"/Kids", pages)),
        b"<</Type/StructTreeRoot%s/K[%d 0 R]/ParentTree<</Nums[%s]>>/IDTree<</Names[%s]>>"
        b"/ParentTreeNextKey %d>>"
        % (
            _value(rb"(/RoleMap<<.*?>>)", tags[0]),
            roots[2][0],
            _items(b"/Nums", tags),
            _items(b"/Names", tags),
            parents,
        ),
        b"<</Type/StructElem/S/Document/P %d 0 R/K[%s]>>" % (roots[1][0], _items(b"/K", documents)),
        _outline(outlines, objects),
    )
    for (kept, *spare), body in zip(roots, whole, strict=True):
        objects |= {kept: body} | dict.fromkeys(spare, b"null")
    return _written(objects, pdfs[0])


def _value(pattern: bytes, within: bytes) -> bytes:
    found = re.search(pattern, within)
    return found[1] if found else b""


def _items(key: bytes, bodies: Sequence[bytes]) -> bytes:
    return b" ".join(_value(key + rb"\[(.*?)\]", body) for body in bodies)


def _count(bodies: Sequence[bytes]) -> int:
    return sum(int(_value(rb"/Count ([0-9]+)", body) or 0) for body in bodies)


def _outline(outlines: Sequence[bytes], objects: dict[int, bytes]) -> bytes:
    """Each PDF's last bookmark is linked, in `objects`, to the next one's first."""
    filled = [it for it in outlines if b"/First" in it]
    if not filled:
        return outlines[0]
    firsts, lasts = (
        [int(_value(key + _OBJECT, it)) for it in filled] for key in (b"/First ", b"/Last ")
    )
    for last, first in zip(lasts, firsts[1:], strict=False):
        objects[last] = objects[last].replace(b"<<", b"<</Next %d 0 R" % first, 1)
        objects[first] = objects[first].replace(b"<<", b"<</Prev %d 0 R" % last, 1)
    ends = (firsts[0], lasts[-1], _count(filled))
    return b"<</Type/Outlines/First %d 0 R/Last %d 0 R/Count %d>>" % ends


def _written(objects: dict[int, bytes], first: _Pdf) -> bytes:
    bodies = [b"%d 0 obj\n%s\nendobj\n" % (number, it.strip()) for number, it in objects.items()]
    *starts, table = accumulate(map(len, [first.header, *bodies]))
    size, named = len(bodies) + 1, _value(rb"(/Root .*)>>", first.trailer)
    return b"".join(
        [
            first.header,
            *bodies,
            b"xref\n0 %d\n0000000000 65535 f\r\n" % size,
            *(b"%010d 00000 n\r\n" % start for start in starts),
            b"trailer\n<</Size %d%s>>\nstartxref\n%d\n%%%%EOF" % (size, named, table),
        ]
    )
