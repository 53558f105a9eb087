"""A sum of powers of one letter -> its derivative or its integral, and what pupils get instead."""

from collections.abc import Callable, Iterator
from fractions import Fraction

from puzzlewright.maths.powers import Powers, summed

_Rule = Callable[[Fraction, Fraction], tuple[Fraction, Fraction]]
"""From a term's coefficient and index to the new ones."""


def _each_term(terms: Powers, letter: str, rule: _Rule) -> Powers:
    changed = (
        rule(size, dict(indices).get(letter, Fraction(0))) for indices, size in terms.items()
    )
    return summed(([(letter, index)], size) for size, index in changed)


def derivative(terms: Powers, letter: str) -> Powers:
    return _each_term(terms, letter, lambda size, index: (size * index, index - 1))


def integral(terms: Powers, letter: str) -> Powers | None:
    """With no constant. None if it needs a logarithm."""
    if ((letter, Fraction(-1)),) in terms:
        return None
    return _each_term(terms, letter, lambda size, index: (size / (index + 1), index + 1))


def wrong_derivatives(terms: Powers, letter: str) -> Iterator[tuple[str, Powers]]:
    rules: list[tuple[str, _Rule]] = [
        (
            "constant-kept",
            lambda size, index: (size * index, index - 1) if index else (size, index),
        ),
        ("index-wrong-way", lambda size, index: (size * index, index + (1 if index < 0 else -1))),
        ("index-kept", lambda size, index: (size * index, index)),
        ("coefficient-kept", lambda size, index: (size * bool(index), index - 1)),
        ("constant-kept", lambda size, index: (size * index, index - (index != 1))),
        (
            "wrong-index-used",
            lambda size, index: (size * bool(index) * (index - 1 or 1), index - 1),
        ),
    ]
    yield from ((name, _each_term(terms, letter, rule)) for name, rule in rules)
    yield "calculus-reversed", integral(terms, letter) or {}


def wrong_integrals(terms: Powers, letter: str) -> Iterator[tuple[str, Powers]]:
    rules: list[tuple[str, _Rule]] = [
        ("coefficient-kept", lambda size, index: (size, index + 1)),
        ("wrong-index-used", lambda size, index: (size / (index or 1), index + 1)),
        ("constant-kept", lambda size, index: (size / (index + 1), index + bool(index))),
        (
            "index-wrong-way",
            lambda size, index: (
                (size / (index - 1), index - 1) if index < 0 else (size / (index + 1), index + 1)
            ),
        ),
        ("wrong-inverse", lambda size, index: (size * (index + 1), index + 1)),
        ("index-kept", lambda size, index: (size / (index + 1), index)),
    ]
    found = [(name, _each_term(terms, letter, rule)) for name, rule in rules]
    yield from (found[0], ("calculus-reversed", derivative(terms, letter)), *found[1:])
