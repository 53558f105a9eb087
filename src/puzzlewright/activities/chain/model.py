"""One piece of a chain, whatever it is printed as."""

from typing import Generic, Literal, NamedTuple, TypeVar

Shape = Literal["closed", "open"]
Label = TypeVar("Label", int, str)


class Link(NamedTuple, Generic[Label]):
    """It answers one question and asks the next. An open chain's ends each lack one of these."""

    label: Label
    answer: str | None
    question: str | None
