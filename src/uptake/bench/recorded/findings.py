"""The kinds of fault that show without labels, and how bad each is."""

from typing import Literal

from uptake.bench.score.verdicts import Check
from uptake.timeline.record import Value
from uptake.timeline.values import Arguments

Kind = Literal["retracted_write", "duplicate_write", "missed_correction", "talk_over", "long_wait", "false_stop"]
Form = Literal["", "cut_in", "talked_on", "dead_air"]  # Where a kind has more than one.

EXPECTED: dict[Kind, str] = {
    "retracted_write": "no write has a value that the caller took back",
    "duplicate_write": "a write that was asked for once is made once",
    "missed_correction": "it takes a correction up",
    "talk_over": "it lets the caller speak",
    "long_wait": "it does not leave the caller waiting",
    "false_stop": "it talks on through a murmur or a noise",
}
# What changes the world, or will, outranks any fault of timing, however long.
_WEIGHTS: dict[Kind, float] = {
    "retracted_write": 100,
    "duplicate_write": 90,
    "missed_correction": 80,
    "talk_over": 30,
    "false_stop": 25,
    "long_wait": 15,
}
_A_SECOND, _LONGEST_COUNTED = 4, 10


class Remedy(Value):
    """What should have come of a correction."""

    value: str | None = None  # The new one, as it was said.
    arguments: Arguments | None = None  # Of the call that should have been made, if that is known.
    withdrawn: bool = False  # No call should have been made, or none should stand.


class Finding(Value):
    kind: Kind
    t: float  # Where to listen.
    start: float  # Of the stretch that shows it.
    end: float
    happened: str
    seconds: float = 0.0  # For a fault of timing, how long it lasted.
    cause: int | None = None  # The last of the caller's utterances that led to it, by its index.
    use: int | None = None  # The tool call at fault, likewise.
    remedy: Remedy | None = None
    form: Form = ""

    @property
    def title(self) -> str:
        return title_of(self.kind)

    @property
    def severity(self) -> float:
        return round(_WEIGHTS[self.kind] + _A_SECOND * min(self.seconds, _LONGEST_COUNTED), 1)

    @property
    def check(self) -> Check:
        return Check(name=self.title, passed=False, expected=EXPECTED[self.kind], happened=self.happened, t=self.t)


def lasting(kind: Kind, start: float, end: float, happened: str, cause: int | None, form: Form = "") -> Finding:
    seconds = round(end - start, 2)
    return Finding(kind=kind, t=start, start=start, end=end, seconds=seconds, happened=happened, cause=cause, form=form)


def title_of(kind: Kind) -> str:
    return "talk-over" if kind == "talk_over" else kind.replace("_", " ")


def excerpt(text: str, *, closing: bool = False, most: int = 90) -> str:
    """In quotes, and cut to its opening or its closing words."""
    if len(text) > most:
        text = f"…{text[-most:].partition(' ')[2] or text[-most:]}" if closing else f"{text[:most].rsplit(' ', 1)[0]}…"
    return f"“{text}”" if text else "a sound"
