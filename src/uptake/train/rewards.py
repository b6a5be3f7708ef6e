"""Rewards, from the bench's verdict on a call. Nothing here looks at the call itself."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, fields
from math import isfinite
from statistics import fmean

from uptake.bench.scenarios.events import Event
from uptake.bench.scenarios.scenario import Scenario
from uptake.bench.score.verdicts import EventVerdict, RunVerdict, ScoreName
from uptake.errors import UptakeError

# Words about one event, where its rubric sets no limit. In half a minute of talk, facts turn up by chance.
LONGEST_ANSWER = 80
A_POINT_OF_DELAY = 2.0  # Seconds of waiting that cost as much as one failed score.
LONGEST_DELAY = 4.0  # Seconds. No answer at all counts as this.


@dataclass(frozen=True)
class RewardWeights:
    detection: float = 1.0
    policy: float = 1.0
    timing: float = 1.0
    content: float = 1.0
    state: float = 1.0
    false_positive: float = 2.0  # Or speaking up at every chance would pay: a trigger is worth more than its twin.
    turn_start: float = 1.0
    backchannel: float = 1.0
    yielding: float = 1.0
    gate: float = 1.0

    def __post_init__(self) -> None:
        for name, weight in asdict(self).items():
            if not (isinstance(weight, int | float) and isfinite(weight) and weight >= 0):
                raise UptakeError(f"the weight of {name} must be a number, 0 or more, and is {weight!r}")

    @classmethod
    def parse(cls, settings: Iterable[str]) -> "RewardWeights":
        """From PART=NUMBER."""
        given, names = {}, [each.name for each in fields(cls)]
        for name, _, number in (each.partition("=") for each in settings):
            if name not in names:
                raise UptakeError(f"{name!r} is no part of the reward; the parts are {', '.join(names)}")
            try:
                given[name] = float(number)
            except ValueError:
                raise UptakeError(f"write the weight as {name}=NUMBER, such as {name}=0.5") from None
        return cls(**given)


USUAL_WEIGHTS = RewardWeights()


@dataclass(frozen=True)
class Reward:
    """Each part before it is weighted. A score that does not apply to the event is 0."""

    detection: float = 0.0
    policy: float = 0.0
    timing: float = 0.0
    content: float = 0.0
    state: float = 0.0
    false_positive: float = 0.0  # A count, which is subtracted.
    turn_start: float = 0.0
    backchannel: float = 0.0
    yielding: float = 0.0
    gate: float = 0.0

    def for_event(self, weights: RewardWeights = USUAL_WEIGHTS) -> float:
        earned = self._weighted(weights, "detection", "policy", "timing", "content", "state")
        return earned - self._weighted(weights, "false_positive")

    def for_floor(self, weights: RewardWeights = USUAL_WEIGHTS) -> float:
        return self._weighted(weights, "turn_start", "backchannel", "yielding")

    def for_gate(self, weights: RewardWeights = USUAL_WEIGHTS) -> float:
        return self._weighted(weights, "gate")

    def total(self, weights: RewardWeights = USUAL_WEIGHTS) -> float:
        """What a floor policy is paid. The gate's reward is no part of it."""
        return self.for_event(weights) + self.for_floor(weights)

    def _weighted(self, weights: RewardWeights, *parts: str) -> float:
        return float(sum(getattr(weights, part) * getattr(self, part) for part in parts))


def reward_for(scenario: Scenario, verdict: RunVerdict, event: int | None = 0) -> Reward:
    """For one of the scenario's events, by its index. With None, only for the floor and the gate."""
    failed = {check.name for check in verdict.checks if not check.passed}
    waits = [LONGEST_DELAY] if "answer" in failed else verdict.measures.response_latency
    answered_an_aside = any(
        "false_interruption" in judged.penalties and not scenario.caller[scenario.line_of(label)].addressed
        for label, judged in zip(scenario.events, verdict.events, strict=True)
    )
    return Reward(
        **({} if event is None else _event_parts(scenario.events[event], verdict.events[event])),
        turn_start=_delay(waits),
        yielding=_delay(verdict.measures.penalty_time),
        gate=1.0 - len(failed & {"calls", "answer"}) - answered_an_aside,
    )


def _event_parts(label: Event, judged: EventVerdict) -> dict[str, float]:
    recites = len(judged.heard.split()) > (label.style_rubric.max_total_words or LONGEST_ANSWER)
    murmurs = sum(each.action == "backchannel" for each in judged.actions)

    def passed(score: ScoreName) -> bool:
        return score in judged.scores and judged.scores[score].passed

    return {
        "detection": float(passed("detection") and not recites),
        "policy": float(passed("policy")),
        "timing": float(passed("timing")),
        "content": float(passed("content") and not recites),
        "state": float(passed("continuity")),
        "false_positive": float(len(judged.penalties) + recites),
        "backchannel": float(min(0, ("backchannel" in label.valid_actions) - murmurs)),
    }


def _delay(seconds: list[float]) -> float:
    return -fmean(min(each, LONGEST_DELAY) for each in seconds) / A_POINT_OF_DELAY if seconds else 0.0
