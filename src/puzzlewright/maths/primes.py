"""A whole number -> its factors."""

import math
from functools import lru_cache

LARGEST = 10**9
"""Trial division is quick as far as this."""


@lru_cache(maxsize=1024)
def prime_factors(number: int) -> tuple[int, ...]:
    """Smallest first, each as often as it divides."""
    found, trial = [], 2
    while trial * trial <= number:
        if number % trial:
            trial += 1
        else:
            found.append(trial)
            number //= trial
    return (*found, number) if number > 1 else tuple(found)


def is_prime(number: int) -> bool:
    return number > 1 and all(number % trial for trial in range(2, math.isqrt(number) + 1))


def factors(number: int) -> list[int]:
    found = {1}
    for prime in prime_factors(number):
        found |= {it * prime for it in found}
    return sorted(found)
