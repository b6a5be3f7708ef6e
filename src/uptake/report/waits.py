"""Where each silence went: the wait after every turn, in stages that add up to it.

Work overlaps, so the stages are those of the critical path. From the agent's sound it goes back to whatever ended
just then, from the start of that to whatever ended just then, and so on to the end of the user's speech. Work that
was done in the shadow of something longer is not on that path, and costs nothing.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import median
from typing import Literal, get_args

from uptake.core.agenda import FILLERS
from uptake.report.activities import Activities, Spoken, Stage, Stretch, Turn
from uptake.timeline.record import Record
from uptake.timeline.values import UNPROMPTED

STAGES: tuple[Stage, ...] = get_args(Stage)
# Which to blame, of several that end together.
_BLAME: tuple[Stage, ...] = (
    *("synthesis", "listening", "tool", "reasoner", "pause", "recognition", "planning"),
    *("filler", "app", "turn_end", "checking", "window"),
)
_DECIDING = ("recognition", "turn_end", "planning", "reasoner")
_BESIDE = ("listening", "checking", "filler")  # These hold nothing up, unless something follows on their end.

Outcome = Literal["answered", "interrupted", "hung_up", "unanswered"]


@dataclass(frozen=True)
class Wait:
    text: str  # The user's.
    start: float  # When they stopped speaking, or sent the message.
    end: float  # When the answer began; without one, when they spoke again, the call ended or no work was left.
    outcome: Outcome
    sound_at: float | None  # When the agent was first heard, be it only with a filler.
    answer: str
    stretches: tuple[Stretch, ...]  # End to end from `start` to `end`, with a joint at `sound_at`.

    @property
    def seconds(self) -> float:
        return self.end - self.start

    @property
    def to_sound(self) -> float | None:
        return None if self.sound_at is None else self.sound_at - self.start

    @property
    def to_answer(self) -> float | None:
        return self.seconds if self.outcome == "answered" else None

    def stages(self, until: float | None = None) -> dict[Stage, float]:
        """Seconds by stage. With `until=wait.sound_at`, only those before the first sound."""
        seconds: dict[Stage, float] = {}
        for stage, start, end in self.stretches:
            if until is None or start < until:
                seconds[stage] = seconds.get(stage, 0.0) + (end if until is None else min(end, until)) - start
        return seconds


@dataclass(frozen=True)
class Medians:
    to_sound: float | None
    to_answer: float | None
    stages: dict[Stage, float]  # Each over the answered waits that had it, so they need not add up.


def waits(records: Iterable[Record]) -> list[Wait]:
    """One for each turn in a trace's records. Noise, backchannels and talk that the gate let pass have none."""
    seen = Activities(records)
    return [_wait(seen, turn, after) for turn, after in zip(seen.turns, [*seen.turns[1:], None], strict=False)]


def medians(found: Sequence[Wait]) -> Medians:
    answered = [wait.stages() for wait in found if wait.outcome == "answered"]
    by_stage = {stage: [each[stage] for each in answered if stage in each] for stage in STAGES}
    return Medians(
        _median(wait.to_sound for wait in found),
        _median(wait.to_answer for wait in found),
        {stage: median(seconds) for stage, seconds in by_stage.items() if seconds},
    )


def _median(values: Iterable[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return median(known) if known else None


def _wait(seen: Activities, turn: Turn, following: Turn | None) -> Wait:
    start, limit = turn.end, max(turn.end, following.began if following else seen.end)
    lines = seen.spoken[: following.order if following else None]
    heard = [each for n, each in enumerate(lines) if (each.t > start or n >= turn.order) and start <= each.t <= limit]
    own = {call for call, at in seen.calls.items() if turn.began <= at <= limit}
    answer = next((each for each in heard if _answers(each, own)), None)
    busy = [each for each in seen.stretches if max(each.start, start) < min(each.end, limit)]
    done = _work_done(busy, start)
    outcome: Outcome
    if answer:
        outcome, end = "answered", answer.t
    elif done >= limit:
        outcome, end = "interrupted" if following else "hung_up", limit
    else:
        outcome, end = "unanswered", done
    sound_at = heard[0].t if heard and heard[0].t <= end else None
    joint = end if sound_at is None else sound_at
    stretches = (*_critical_path(busy, start, joint), *_critical_path(busy, joint, end))
    return Wait(turn.text, start, end, outcome, sound_at, answer.text if answer else "", stretches)


def _work_done(busy: Sequence[Stretch], start: float) -> float:
    """When the agent first had nothing in hand."""
    done = start
    for each in sorted(busy, key=lambda each: each.start):
        if each.start <= done and each.stage != "checking":
            done = max(done, each.end)
    return done


def _answers(spoken: Spoken, own: set[str]) -> bool:
    """`own` are the calls that the turn asked for. Where it has any, news of an earlier one is not its answer."""
    line = spoken.line
    if line.kind == "commentary":
        return bool(own)
    return line.kind not in FILLERS | UNPROMPTED and not (own and line.call and line.call not in own)


def _critical_path(busy: Sequence[Stretch], start: float, end: float) -> list[Stretch]:
    path: list[Stretch] = []
    while end > start:
        stage, since = _cause(busy, end)
        since = max(since, start)
        joined = path.pop().end if path and path[-1].stage == stage else end
        path.append(Stretch(stage, since, joined))
        end = since
    return path[::-1]


def _cause(busy: Sequence[Stretch], moment: float) -> tuple[Stage, float]:
    """What was being waited for just before `moment`, and since when."""
    earlier = [each for each in busy if each.end < moment]
    going = [each for each in busy if each.start < moment <= each.end]
    if not going:
        return "other", max((each.end for each in earlier), default=0.0)
    ended = [each for each in going if each.end == moment]
    working = [each for each in going if each.stage not in _BESIDE]
    cause = min(ended or working or going, key=lambda each: _BLAME.index(each.stage))
    if cause.end == moment and cause.stage not in ("window", "app"):
        return cause.stage, cause.start
    # A hold, or work that set nothing off, is to blame only from when the turn had been understood.
    return cause.stage, max([cause.start, *(each.end for each in earlier if each.stage in _DECIDING)])
