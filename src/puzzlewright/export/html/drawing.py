"""A diagram's drawing, or a picture -> SVG that is sized by the text round it."""

from html import escape

from puzzlewright.cells.diagrams.marks import Circle, Drawing, Label, Line, Mark
from puzzlewright.core.pictures import data_address, size_of

_PENS = {"": 0, "hair": 0.05, "thin": 0.07, "plain": 0.11, "firm": 0.16, "heavy": 0.24}
_FILLS = {"": "none", "paper": "#fff", "shade": "#afafaf", "ink": "#000"}


def svg_of(drawing: Drawing) -> str:
    width, height = drawing.width, drawing.height
    return (
        f'<svg class="diagram" role="img" aria-label="{escape(drawing.seen)}"'
        f' viewBox="0 0 {width} {height}" width="{0.7 * width:.2f}em">'
        f"{''.join(map(_element, drawing.marks))}</svg>"
    )


def svg_file_of(drawing: Drawing) -> str:
    """For an `img`, which no style sheet reaches."""
    width, height = drawing.width, drawing.height
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}"'
        f' width="{16 * width:.0f}" height="{16 * height:.0f}" font-size="1" text-anchor="middle"'
        ' font-family="sans-serif" stroke-linecap="round" stroke-linejoin="round">'
        f"{''.join(map(_element, drawing.marks))}</svg>"
    )


def picture_of(data: bytes, seen: str) -> str:
    """Unlike an `img`, it has its size before it is decoded, when a game is being fitted."""
    width, height = size_of(data)
    whole = f'width="{width}" height="{height}"'
    ems = 4 * width / height / max(1, width / height / 1.2) ** 0.5
    return (
        f'<svg class="picture" role="img" aria-label="{escape(seen)}"'
        f' viewBox="0 0 {width} {height}" width="{ems:.2f}em">'
        f'<rect {whole} fill="#fff"/><image {whole} href="{data_address(data)}"/></svg>'
    )


def _element(mark: Mark) -> str:
    if isinstance(mark, Label):
        x, y = mark.centre
        letter = next((it for it in mark.text if it.isalpha() and mark.italic), "")
        before, _, after = map(
            escape, mark.text.partition(letter) if letter else (mark.text, "", "")
        )
        slanted = letter and f'<tspan font-style="italic">{letter}</tspan>'
        return f'<text x="{x}" y="{y + 0.36:.2f}">{before}{slanted}{after}</text>'
    paint = f'stroke="#000" stroke-width="{_PENS[mark.pen]}" fill="{_FILLS[mark.fill]}"'
    match mark:
        case Circle((x, y), radius):
            return f'<circle cx="{x}" cy="{y}" r="{radius}" {paint}/>'
        case Line(points):
            path = "M" + " ".join(f"{x},{y}" for x, y in points) + "Z" * mark.closed
            dashes = ' stroke-dasharray="0.35"' * mark.dashed
            return f'<path d="{path}" {paint}{dashes}/>'
