"""The parts of a set, and what each has to itself."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from uptake.bench.files import digest
from uptake.train.synth import phrasebook
from uptake.train.synth.errands import Errand

T = TypeVar("T")

# In turn. So the second thing is held out for testing, and the third for tuning.
DEAL = ("train", "test", "dev", "train", "test", "train", "train", "dev", "train", "train")
NAMES = ("train", "dev", "test")
WHOLE = "all"
# The first and the fourth are those of the suites' dev parts.
VOICES = (
    "en_US-kristin-medium",
    "en_US-norman-medium",
    "en_US-ljspeech-medium",
    "en_US-bryce-medium",
    "en_GB-cori-high",
)


@dataclass(frozen=True)
class Part:
    name: str
    share: float  # Of the scenarios.
    errands: list[Errand]
    voices: list[str]
    templates: dict[str, list[Any]]


def parts_of(errands: Sequence[Errand], voices: Sequence[str], *, split: bool) -> list[Part]:
    """No seed has a say, so one seed's train part and another's test part are as far apart as its own."""
    if not split:
        return [Part(WHOLE, 1, list(errands), list(voices), phrasebook.templates())]
    errands = sorted(errands, key=lambda errand: digest(errand.name))
    return [
        Part(
            name,
            DEAL.count(name) / len(DEAL),
            _dealt(errands, name),
            _dealt(voices, name),
            {kind: _dealt(each, name) for kind, each in phrasebook.templates().items()},
        )
        for name in NAMES
    ]


def shared(what: str, count: int) -> str | None:
    """What the parts have in common, where there is too little to go round."""
    return {
        1: f"There is only one {what}, so all three parts share it.",
        2: f"There are only two {what}s, so dev shares train's, and test has the other.",
    }.get(count)


def _dealt(things: Sequence[T], name: str) -> list[T]:
    return [each for at, each in enumerate(things) if DEAL[at % len(DEAL)] == name] or list(things[:1])
