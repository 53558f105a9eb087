"""Thirty phone photos -> the time and memory that it takes to make loop cards of them.

Run `python benchmarks/photos.py` on Linux or macOS. It exits 1 if a target is missed.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from speed import Cost, run

PHOTOS, SIZE = 30, (4032, 3024)
TARGET = Cost(seconds=15, megabytes=500)


def write_photos(folder: Path) -> None:
    """Blotches under grain, which compress as badly as a photo. Half lie on their sides."""
    grain = Image.effect_noise((SIZE[0] // 2, SIZE[1] // 2), 60).resize(SIZE).convert("RGB")
    for number in range(PHOTOS):
        blotches = Image.merge("RGB", [Image.effect_noise((126, 94), 60) for _ in "RGB"])
        tags = Image.Exif()
        tags[0x0112] = 6 if number % 2 else 1
        photo = Image.blend(blotches.resize(SIZE), grain, 0.25)
        photo.save(folder / f"{number}.jpg", quality=90, exif=tags)
    lines = (f"![a photo]({number}.jpg) | pupil {number}\n" for number in range(PHOTOS))
    (folder / "photos.txt").write_text("".join(lines), "utf-8")


def main() -> int:
    with TemporaryDirectory() as folder:
        # A child's peak memory starts at its parent's, so this process must stay small.
        with ProcessPoolExecutor(1) as other:
            other.submit(write_photos, Path(folder)).result()
        given = sum(it.stat().st_size for it in Path(folder).glob("*.jpg"))
        cost = run(("-m", "puzzlewright", "loop", "photos.txt", "-o", "out.pdf"), folder)
        made = Path(folder, "out.pdf").stat().st_size
    print(f"{PHOTOS} photos, {given / 1e6:.0f} MB, to a PDF of {made / 1e6:.0f} MB")
    print(
        f"{cost.seconds:.1f} s of {TARGET.seconds}, {cost.megabytes:.0f} MB of {TARGET.megabytes}"
    )
    return cost.seconds > TARGET.seconds or cost.megabytes > TARGET.megabytes


if __name__ == "__main__":
    sys.exit(main())
