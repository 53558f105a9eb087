"""An answer's value -> its text, its worth beside other answers, and its near misses."""

from collections.abc import Hashable, Iterator
from fractions import Fraction
from typing import Any, NamedTuple, Protocol

Number = int | Fraction
WAYS = {"+": 1, "−": -1}
_MOST_PLACES = 4
_LARGEST_BOTTOM = 256
_USUAL_BOTTOMS = (*range(2, 11), 12, 15, 16, 18, 20, 24, 25, 27, 30, 32, 36, 49, 64, 81)
_NEAR = (1, -1, 2, -2, 3, -3, 4, -4, 5, -5)


class Style(Protocol):
    """How one question's answers are written. Its values can be put in order of size."""

    def fits(self, value: Any) -> bool:
        """Whether the value is the kind of answer that the question could have."""

    def write(self, value: Any) -> str: ...

    def worth(self, value: Any) -> Hashable:
        """Equal for answers of equal value in any styles: 0.5 and 50%, or 1 m and 100 cm."""

    def near(self, value: Any, step: Number | None) -> Iterator[Any]:
        """Near misses on both sides, the nearest first."""


def decimal(value: Number, least_places: int = 0) -> str:
    """A number whose decimal ends, with a true minus sign."""
    places = least_places
    while 10**places % value.denominator:
        places += 1
    whole, part = divmod(abs(value.numerator) * 10**places // value.denominator, 10**places)
    return f"{'−' if value < 0 else ''}{whole}{f'.{part:0{places}}' if places else ''}"


def operand(value: Number) -> str:
    """A number that follows a sign, or is raised to a power."""
    return f"({decimal(value)})" if value < 0 else decimal(value)


def fraction(value: Number) -> str:
    """In lowest terms, and as a mixed number if it is more than 1."""
    whole, top = divmod(value.numerator, value.denominator)
    return f"{whole or ''} {top}/{value.denominator}".strip() if top else str(whole)


def _as_round_as(value: Number) -> Number:
    """The step that leaves a near miss looking as round as the answer."""
    if value.denominator > 1:
        return Fraction(1, 10 ** len(decimal(value).partition(".")[2]))
    whole = abs(value.numerator)
    return next((step for step in (1000, 100, 10) if whole % step == 0 and 3 * step <= whole), 1)


class Decimals(NamedTuple):
    most_places: int = _MOST_PLACES
    least_places: int = 0
    least: Number | None = Fraction(1, 10**_MOST_PLACES)
    pattern: str = "{}"
    measure: str = ""
    scale: Number = 1
    """What 1 is worth, in the smallest unit of the measure."""

    def fits(self, value: Number) -> bool:
        ends = 10**self.most_places % value.denominator == 0
        return bool(ends and (self.least is None or value >= self.least))

    def write(self, value: Number) -> str:
        text = self.pattern.format(decimal(value, self.least_places))
        return text.removesuffix("s") if value == 1 else text

    def worth(self, value: Number) -> Hashable:
        return self.measure, value * self.scale

    def near(self, value: Number, step: Number | None) -> Iterator[Number]:
        step = step or _as_round_as(value)
        return (value + steps * step for steps in _NEAR)


class Fractions:
    def fits(self, value: Number) -> bool:
        return value > 0 and 1 < value.denominator <= _LARGEST_BOTTOM

    def write(self, value: Number) -> str:
        return fraction(value)

    def worth(self, value: Number) -> Hashable:
        return "", value

    def near(self, value: Number, step: Number | None) -> Iterator[Number]:
        """Miscounted parts first, then parts of the wrong size; both are proper if the value is."""
        top, bottom = value.numerator, value.denominator
        misses = [value + steps * (step or Fraction(1, bottom)) for steps in _NEAR[:6]]
        for other in sorted(_USUAL_BOTTOMS, key=lambda other: abs(other - bottom))[:7]:
            nearest = top * other // bottom
            misses += [Fraction(nearest, other), Fraction(nearest + 1, other)]
        return (miss for miss in misses if value > 1 or miss < 1)


Terms = tuple[int, int, int]
"""How many x^2, how many x, and the number."""


def expression(terms: Terms) -> str:
    text = ""
    for size, power in zip(terms, ("x^2", "x", ""), strict=True):
        if size:
            sign = (" + ", " − ") if text else ("", "−")
            text += f"{sign[size < 0]}{'' if power and abs(size) == 1 else abs(size)}{power}"
    return text


class Expressions:
    def fits(self, value: Terms) -> bool:
        return sum(map(bool, value)) > 1

    def write(self, value: Terms) -> str:
        return expression(value)

    def worth(self, value: Terms) -> Hashable:
        return "x", value

    def near(self, value: Terms, step: Number | None) -> Iterator[Terms]:
        """Each has the same terms as the answer, with one of them miscounted."""
        squares, linear, number = value
        for steps in _NEAR:
            change = steps * int(step or 1)
            if number * (number + change) > 0:
                yield squares, linear, number + change
            if linear * (linear + change) > 0:
                yield squares, linear + change, number


WHOLE = Decimals(most_places=0)
SIGNED = Decimals(most_places=0, least=None)
DECIMAL = Decimals()
FRACTION = Fractions()
EXPRESSION = Expressions()
