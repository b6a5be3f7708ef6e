"""One episode, a slice at a time, with the actions given from outside."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

from uptake.bench.score.verdicts import RunVerdict
from uptake.core.policy import Choice, GateView
from uptake.timeline.signs import Action
from uptake.train.policy.rehearsal import Episode, Rehearsal
from uptake.train.rewards import Reward, reward_for


@dataclass
class Given:
    """A policy that does as it is told. With None, the rules decide."""

    action: Action | None = None
    serving: bool | None = None

    def act(self, look: Callable[[], Choice]) -> Action | None:
        return self.action

    def serves(self, view: GateView) -> bool:
        return bool(view.advised_serve) if self.serving is None else self.serving


@lru_cache(65_536)
def _prefix(episode: Episode) -> tuple[list[float], float]:
    """A tick that decides nothing changes nothing, so every later fork can leave those out."""
    call = Rehearsal(episode.recording)
    return call.play(episode.span[0]), call.now


class Window:
    """The rules play all that comes before it, and so always alike, and all that comes after."""

    def __init__(self, episode: Episode) -> None:
        self.episode, self.call = episode, Rehearsal(episode.recording)
        self._given, self._closes = Given("listen"), episode.closes
        decisive, opens = _prefix(episode)
        for tick in decisive:
            self.call.wait(tick)
            self.call.decide()
        self.call.wait(opens)
        self.call.core.helm.hand_to(self._given)

    @property
    def over(self) -> bool:
        return self.call.now >= self._closes or self.call.over

    def look(self) -> Choice:
        return self.call.core.helm.choice(self.call.now)

    def step(self, action: Action) -> bool:
        """Whether anything was decided on its tick."""
        self._given.action = action
        decided = self.call.decide()
        self._given.action = "listen"
        self.call.wait()
        return decided

    def finish(self, serving: bool | None = None) -> tuple[Reward, RunVerdict]:
        """`serving` is the gate's answer from now on."""
        self._given.action, self._given.serving = None, serving
        self.call.play()
        verdict = self.call.verdict()
        return reward_for(self.episode.recording.scenario, verdict, self.episode.event), verdict
