"""Pictures to test with, and the pictures that a PDF shows."""

import io

import pypdfium2
from PIL import Image

COLOURS = {"red": (255, 0, 0), "green": (0, 160, 0), "blue": (0, 0, 255), "gold": (255, 200, 0)}
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 30">{}</svg>'


def saved(image, kind="PNG", **options):
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def plain(colour, kind="PNG", size=(40, 30), **options):
    return saved(Image.new("RGB", size, COLOURS[colour]), kind, **options)


def halves(left, right, size=(40, 30)):
    image = Image.new("RGB", size, COLOURS[right])
    image.paste(COLOURS[left], (0, 0, size[0] // 2, size[1]))
    return image


def colour_of(picture, across=0.5, down=0.5):
    """The nearest of `COLOURS`, at this share of a picture's width and height."""
    image = Image.open(io.BytesIO(picture)) if isinstance(picture, bytes) else picture
    pixel = image.convert("RGB").getpixel((int(across * image.width), int(down * image.height)))

    def distance(name):
        return sum(abs(a - b) for a, b in zip(COLOURS[name], pixel, strict=True))

    return min(COLOURS, key=distance) if min(map(distance, COLOURS)) < 60 else None


def pictures_in(pdf):
    """Each as it is stored, with its width and height on the page in points."""
    found = []
    for page in pypdfium2.PdfDocument(pdf):
        for it in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]):
            left, bottom, right, top = it.get_bounds()
            found.append((it.get_bitmap().to_pil().copy(), right - left, top - bottom))
    return found
