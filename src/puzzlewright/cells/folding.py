"""Text -> the same text without the capitals, spacing and look-alikes that change no meaning."""

import re
import unicodedata

from puzzlewright.core.locales import own_words
from puzzlewright.core.patterns import regex
from puzzlewright.maths.chemistry import LEVEL_FORMULA
from puzzlewright.maths.signs import DASHES, LOWERED, STANDARD

_IDLE_SPACE = regex(r"(?<=\d) (?=\D)|(?<=\D) (?=\d)| (?=[!-/:-@×÷°])|(?<=[!-/:-@×÷°]) ")
_SIGNS = str.maketrans(
    {sign: same for sign, same in STANDARD.items() if len(sign) == 1}
    | dict.fromkeys(DASHES + "—―", "-")
    | dict.fromkeys("’‘ʼ′´", "'")
    | dict.fromkeys("“”″", '"')
    | dict(zip(LOWERED, "0123456789", strict=True))
    | {"µ": "μ", "∆": "Δ", "…": "...", "ﬁ": "fi", "ﬂ": "fl", "℃": "°C", "℉": "°F", "ℓ": "l"}
)
_CAPITALS = str.maketrans("АВЕКМНОРСТХУІЈЅΑΒΕΖΗΙΚΜΝΟΡΤΥΧ", "ABEKMHOPCTXYIJSABEZHIKMNOPTYX")
_SMALL = str.maketrans("аеорсухіјѕο", "aeopcyxijso")
_SMALL_OF_CAPITALS = str.maketrans("вкмнт", "bkmht")
_TELLING_CASE = regex(r"[a-z].*[A-Z]|[A-Z].*[A-Z].*[a-z0-9]")


def with_one_look(text: str) -> str:
    """Each character as the Latin letter or the sign that prints like it."""
    return text.translate(_SIGNS).translate(_CAPITALS).translate(_SMALL)


def folded(text: str, language: str, keeps_formulas: bool = True) -> str:
    """A break between words is kept: `a part` is not `apart`. So is CoCl2, which is not COCl2."""
    own = own_words("language", language) if "I" in text or not text.isascii() else {}
    small = str.maketrans(own.get("small-letters", {}))

    def lowered(word: re.Match[str]) -> str:
        latin = word[0].translate(_CAPITALS)
        if keeps_formulas and _TELLING_CASE.search(latin) and LEVEL_FORMULA.fullmatch(latin):
            return latin
        text = (latin if latin.isascii() else word[0]).translate(small).lower()
        return text.translate(_SMALL).translate(_SMALL_OF_CAPITALS).replace("ς", "σ")

    plain = re.sub(r"(?<=[A-Za-z)])_(?=[0-9])", "", text.translate(_SIGNS))
    plain = unicodedata.normalize("NFC", re.sub(r"\w+", lowered, plain))
    return _IDLE_SPACE.sub("", " ".join(plain.split()))
