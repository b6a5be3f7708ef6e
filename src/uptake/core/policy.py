"""What a policy is shown and asked, and the learned one, which is a pure function of that."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol, get_args

import numpy as np
from numpy.typing import NDArray

from uptake.errors import UptakeError
from uptake.timeline.policy import Network, PolicyWeights
from uptake.timeline.signs import Action

ACTIONS: tuple[Action, ...] = get_args(Action)
GATE_ACTIONS = ("ignore", "serve")


class FloorView(NamedTuple):
    """One moment, from the events so far. Every number is between -1 and 1."""

    turn_open: float = 0
    user_speaking: float = 0
    speaking_for: float = 0
    turn_length: float = 0
    short_silence: float = 0
    long_silence: float = 0
    paused_before: float = 0
    unacknowledged: float = 0
    breaking_in: float = 0
    # The words so far.
    transcribed: float = 0
    has_words: float = 0
    unfinished: float = 0
    sounds_unfinished: float = 0
    hesitant: float = 0
    trails_off: float = 0
    murmured: float = 0
    answers: float = 0
    repairs: float = 0
    request: float = 0
    not_for_it: float = 0
    searching: float = 0
    feeling: float = 0
    # What the reader made of them.
    unplanned: float = 0
    whole_call: float = 0
    part_of_a_call: float = 0
    at_a_loss: float = 0
    remark: float = 0
    # The best cause that it has to cut in.
    danger: float = 0
    other_cause: float = 0
    cause_ripe: float = 0
    spoke_up: float = 0
    # The agent.
    agent_speaking: float = 0
    agent_cutting_in: float = 0
    asked: float = 0
    hears_out: float = 0
    write_held: float = 0
    # The hand-set rules: the silence that they want, how far past it this one is, and what they would do now.
    wait: float = 0
    overdue: float = 0
    advised_backchannel: float = 0
    advised_interrupt: float = 0
    advised_yield: float = 0
    advised_repair: float = 0


class GateView(NamedTuple):
    """One utterance, so far. Every number is between -1 and 1."""

    served: float
    addressed: float
    request: float
    talk: float
    aside: float
    musing: float
    length: float
    unfinished: float
    among_others: float
    hears_out: float
    starts_a_call: float
    awaited: float
    advised_serve: float


class Choice(NamedTuple):
    view: FloorView
    allowed: tuple[bool, ...]  # For each of `ACTIONS`. Any other action is the same as listening.
    advice: Action


class Policy(Protocol):
    def act(self, look: Callable[[], Choice]) -> Action | None:
        """Asked at every event. None leaves the moment to the rules."""

    def serves(self, view: GateView) -> bool:
        """Whether speech from someone who may be served was meant for the agent."""


class Scorer:
    def __init__(self, network: Network, inputs: Sequence[str], outputs: Sequence[str]) -> None:
        if (network.inputs, network.outputs) != (tuple(inputs), tuple(outputs)):
            odd = sorted({*network.inputs, *network.outputs} ^ {*inputs, *outputs}) or ["their order"]
            raise UptakeError(f"the policy is for another version's features, which differ in {odd[0]}; train it anew")
        self._layers = [(np.array(layer.weights).T, np.array(layer.bias)) for layer in network.layers]

    def __call__(self, views: Sequence[float] | NDArray[np.float32]) -> NDArray[np.float64]:
        """Of one view, or of each row."""
        values = np.asarray(views, np.float64)
        for depth, (weights, bias) in enumerate(self._layers):
            values = (np.tanh(values) if depth else values) @ weights + bias
        return values


class Learned:
    def __init__(self, weights: PolicyWeights) -> None:
        self.floor = Scorer(weights.floor, FloorView._fields, ACTIONS) if weights.floor else None
        self.gate = Scorer(weights.gate, GateView._fields, GATE_ACTIONS) if weights.gate else None

    def act(self, look: Callable[[], Choice]) -> Action | None:
        if self.floor is None:
            return None
        view, allowed, _ = look()
        return ACTIONS[np.where(allowed, self.floor(view), -np.inf).argmax()] if sum(allowed) > 1 else "listen"

    def serves(self, view: GateView) -> bool:
        return bool(self.gate(view).argmax() if self.gate else view.advised_serve)
