"""`uptake:Uptake/Event-v0`: the real core, on recorded senses, with a learner at the helm."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, Literal

import numpy as np
from gymnasium import Env, spaces
from gymnasium.error import ResetNeeded

from uptake.core.policy import ACTIONS, FloorView
from uptake.errors import UptakeError
from uptake.media.audio import RATE, Samples, read_stereo, resample
from uptake.train.policy.recording import SHIPPED, Recording, file_for, read_recordings
from uptake.train.policy.rehearsal import SLICE, Episode, episodes_of
from uptake.train.policy.window import Window
from uptake.train.rewards import USUAL_WEIGHTS, Reward, RewardWeights

SAMPLES_A_SLICE = round(SLICE * RATE)
_NOTHING_YET = Reward()

Info = dict[str, Any]


@cache
def _shipped() -> list[Recording]:
    return read_recordings(SHIPPED)


class EventEnv(Env[Samples, np.int64]):
    """A step is 80 ms. The reward comes with the last, once the bench has scored the call.

    Args:
        recordings: A file or a folder from `uptake train record`. By default, some of the development suites.
        observation: "features" are those of `FloorView`. "audio" is the slice that has just passed, at 16 kHz: one row
            for the microphone, and one that is 1 while the agent speaks.
        weights: Of the reward's parts.
    """

    metadata: dict[str, Any] = {"render_modes": []}

    def __init__(
        self,
        recordings: str | Path | None = None,
        observation: Literal["features", "audio"] = "features",
        weights: RewardWeights | Mapping[str, float] = USUAL_WEIGHTS,
        render_mode: None = None,
    ) -> None:
        if observation not in ("features", "audio"):
            raise UptakeError(f"observation: {observation!r} is not 'features' or 'audio'")
        self._source, self._hears = Path(recordings or SHIPPED), observation == "audio"
        if self._hears and not self._source.is_dir():
            raise UptakeError("observation: audio needs `recordings`, a folder that `uptake train record` wrote")
        self.episodes = episodes_of(read_recordings(self._source) if recordings else _shipped())
        if not self.episodes:
            raise UptakeError(f"{self._source}: none of its scenarios has an event")
        if isinstance(weights, Mapping):
            weights = RewardWeights.parse(f"{name}={weight}" for name, weight in weights.items())
        self._weights = weights
        shape = (2, SAMPLES_A_SLICE) if self._hears else (len(FloorView._fields),)
        self.observation_space = spaces.Box(-1, 1, shape, np.float32)
        self.action_space = spaces.Discrete(len(ACTIONS))
        self._window: Window | None = None
        self._taken: list[int] = []
        self._microphone = np.zeros(0, np.float32)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Samples, Info]:
        """`options` may name an `episode`, by its index or id, and give `actions` that have been taken in it."""
        super().reset(seed=seed)
        options = options or {}
        episode = self._episode(options.get("episode"))
        self._window, self._taken = Window(episode), []
        if self._hears:
            (microphone, _), rate = read_stereo(file_for(self._source, episode.recording.id, ".wav"))
            self._microphone = resample(microphone, rate, RATE).clip(-1, 1)
        for action in options.get("actions", ()):
            if self._act(self._window, action).over:
                raise UptakeError(f"actions: {episode.id} is over after {len(self._taken)} of them")
        return self._observe(self._window, _NOTHING_YET)

    def fork(self) -> Info:
        """The `options` with which any such environment is reset to this very moment."""
        if self._window is None:
            raise ResetNeeded("there is no episode in progress")
        return {"episode": self._window.episode.id, "actions": tuple(self._taken)}

    def step(self, action: np.int64 | int) -> tuple[Samples, float, bool, bool, Info]:
        if (window := self._window) is None:
            raise ResetNeeded("there is no episode in progress")
        over = self._act(window, action).over
        observation, info = self._observe(window, _NOTHING_YET)
        if not over:
            return observation, 0.0, False, False, info
        self._window, (reward, verdict) = None, window.finish()
        info |= {"parts": dict(vars(reward)), "passed": verdict.events[window.episode.event or 0].passed}
        return observation, reward.total(self._weights), True, False, info

    def _episode(self, wanted: int | str | None) -> Episode:
        if wanted is None:
            return self.episodes[self.np_random.integers(len(self.episodes))]
        for index, episode in enumerate(self.episodes):
            if wanted in (index, episode.id):
                return episode
        raise UptakeError(f"episode: {wanted!r} is not an id in `episodes`, nor an index below {len(self.episodes)}")

    def _act(self, window: Window, action: np.int64 | int) -> Window:
        if action not in range(len(ACTIONS)):
            raise UptakeError(f"action: {action!r} is not from 0 to {len(ACTIONS) - 1}: {', '.join(ACTIONS)}")
        self._taken.append(int(action))
        window.step(ACTIONS[int(action)])
        return window

    def _observe(self, window: Window, reward: Reward) -> tuple[Samples, Info]:
        view, allowed, advice = window.look()
        info = {
            "parts": dict(vars(reward)),
            "action_mask": np.array(allowed, np.int8),
            "hand_set": ACTIONS.index(advice),
        }
        if not self._hears:
            return np.array(view, np.float32), info
        end, rows = round(window.call.now * RATE), np.zeros((2, SAMPLES_A_SLICE), np.float32)
        heard = self._microphone[max(0, end - SAMPLES_A_SLICE) : end]
        rows[0, : len(heard)], rows[1] = heard, view.agent_speaking
        return rows, info
