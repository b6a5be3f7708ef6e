"""What checking a spoken sum comes to in any language."""

import re
from math import isclose

MOST_DIGITS = 100  # More are no amount, and the product of two such numbers would overflow.


def has_too_many_digits(text: str) -> bool:
    return bool(re.search(rf"\d{{{MOST_DIGITS}}}", text))


def near_enough(truth: float, said: float) -> bool:
    """People round what does not come out even, up or down, but not to a figure far from it."""
    last_place = 10.0 ** -len(f"{said:f}".rstrip("0").partition(".")[2])
    return isclose(truth, said) or abs(truth - said) < min(0.99 * last_place, abs(truth) / 4)


def written(number: float) -> str:
    return f"{number:.2f}".rstrip("0").rstrip(".") if abs(number) >= 1 else f"{number:.3g}"
