"""Policies side by side, each at the helm for whole calls and asked at every frame, as in a live call."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from random import Random

from uptake.bench.score.figures import Figure, centre, share
from uptake.bench.score.speech import Utterance
from uptake.bench.score.verdicts import RunVerdict
from uptake.clock import FRAME
from uptake.core.policy import ACTIONS, Choice, GateView, Learned, Policy
from uptake.timeline.policy import PolicyWeights
from uptake.timeline.record import Value
from uptake.timeline.signs import Action
from uptake.train.policy.recording import Recording
from uptake.train.policy.rehearsal import SLICE, Episode, Rehearsal, episodes_of
from uptake.train.policy.stand_ins import spoken
from uptake.train.policy.window import Given
from uptake.train.rewards import reward_for
from uptake.workers import Workers

Contender = Callable[[Recording], RunVerdict]
SHORT_RECITAL = 30  # Facts. Few enough to pass for an answer.


class Standing(Value):
    """With the usual weights, whatever the policy was trained on."""

    reward: Figure
    passed: Figure
    in_window: Figure  # A valid action in time and no invalid one, whatever was said.
    false_interruptions: Figure  # Of harmless events.
    false_positives: Figure  # For each event. An interruption before a trigger's evidence is one too.
    response: Figure
    gate_reward: Figure
    gate_right: Figure  # Of calls: the wanted tool calls and answer, and no reply to an aside.


def judged(contender: Contender, recordings: list[Recording], workers: Workers) -> dict[str, list[float]]:
    """For each of a standing's figures, its value in each episode or call."""
    calls = list(zip(recordings, workers.map(contender, recordings), strict=True))
    episodes = [(each, verdict) for recording, verdict in calls for each in episodes_of([recording])]
    events = [verdict.events[each.event or 0] for each, verdict in episodes]
    rewards = [reward_for(each.recording.scenario, verdict, each.event) for each, verdict in episodes]
    gates = [reward_for(each.scenario, verdict, None).gate for each, verdict in calls]
    return {
        "reward": [each.total() for each in rewards],
        "passed": [each.passed for each in events],
        "in_window": [each.in_window for each in events],
        "false_interruptions": ["false_interruption" in each.penalties for each in events if each.harmless],
        "false_positives": [each.false_positive for each in rewards],
        "response": [wait for _, verdict in calls for wait in verdict.measures.response_latency],
        "gate_reward": gates,
        "gate_right": [each == 1 for each in gates],
    }


def standing(values: dict[str, list[float]]) -> Standing:
    shares = ("passed", "in_window", "false_interruptions", "gate_right")
    return Standing(
        reward=centre("mean", values["reward"]),
        false_positives=centre("mean", values["false_positives"]),
        response=centre("median", values["response"]),
        gate_reward=centre("mean", values["gate_reward"]),
        **{name: share(map(bool, values[name])) for name in shares},
    )


def played(policy: Policy | None, recording: Recording, tick: float = FRAME) -> Rehearsal:
    call = Rehearsal(recording, tick)
    call.core.helm.hand_to(policy)
    call.play()
    return call


def hand_set(recording: Recording) -> RunVerdict:
    return played(None, recording).verdict()


def learned(weights: PolicyWeights, recording: Recording) -> RunVerdict:
    return played(Learned(weights), recording).verdict()


def controls(recordings: list[Recording]) -> dict[str, Contender]:
    """Ways to cheat, which a sound reward must rank below the hand-set policy. The reciters know the set's answers."""
    events = [event for each in recordings for event in each.scenario.events]
    facts = [fact for fact, _ in Counter(fact[0] for e in events for fact in e.content_rubric.required).most_common()]
    return {
        "never makes a sound": _mute,
        "always listens": partial(_always, "listen"),
        "always interrupts": partial(_always, "interrupt"),
        "always backchannels": partial(_always, "backchannel"),
        "random": _at_random,
        "recites every fact": partial(_reciting, facts),
        f"recites the likeliest {SHORT_RECITAL}": partial(_reciting, facts[:SHORT_RECITAL]),
    }


def _mute(recording: Recording) -> RunVerdict:
    return played(None, recording, SLICE).verdict([])


def _always(action: Action, recording: Recording) -> RunVerdict:
    """Outside the user's turn the rules go on, so that it still makes its calls and gives its answers."""
    return played(Given(action), recording, SLICE).verdict()


@dataclass
class _Dice:
    random: Random

    def act(self, look: Callable[[], Choice]) -> Action:
        return self.random.choice(ACTIONS)

    def serves(self, view: GateView) -> bool:
        return bool(view.advised_serve)


def _at_random(recording: Recording) -> RunVerdict:
    return played(_Dice(Random(recording.id)), recording, SLICE).verdict()


def _reciting(facts: list[str], recording: Recording) -> RunVerdict:
    """It acts as the rules do, and tacks the facts on to the last thing that it says."""
    call = played(None, recording, SLICE)
    said, after = call.mouth.utterances, Episode(recording, None).span[1] + SLICE
    last = said.pop() if said and said[-1].end > after else Utterance(after, after, [], call.language)
    words = [*last.words, *spoken(", ".join(facts), last.end, call.language)]
    return call.verdict([*said, Utterance(last.start, words[-1].end if words else last.end, words, call.language)])
