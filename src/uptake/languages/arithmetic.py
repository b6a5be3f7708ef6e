"""What checking a spoken sum comes to in any language."""

from math import isclose


def near_enough(truth: float, said: float) -> bool:
    """People round what does not come out even, up or down, but not to a figure far from it."""
    last_place = 10.0 ** -len(f"{said:f}".rstrip("0").partition(".")[2])
    return isclose(truth, said) or abs(truth - said) < min(0.99 * last_place, abs(truth) / 4)


def written(number: float) -> str:
    return f"{number:.2f}".rstrip("0").rstrip(".") if abs(number) >= 1 else f"{number:.3g}"
