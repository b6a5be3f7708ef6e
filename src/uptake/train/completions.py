"""The bench's rewards for a language model's completions, in the form that TRL's `GRPOTrainer` takes."""

import re
from collections.abc import Callable
from dataclasses import asdict, replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from uptake.bench.score.speech import Utterance, joined
from uptake.core.policy import ACTIONS
from uptake.errors import UptakeError
from uptake.timeline.signs import Action
from uptake.train.policy.recording import SHIPPED, read_recordings
from uptake.train.policy.rehearsal import Episode, episodes_of
from uptake.train.policy.stand_ins import LEAD, spoken
from uptake.train.policy.window import Window
from uptake.train.rewards import USUAL_WEIGHTS, Reward, RewardWeights, reward_for

ASKED_AFTER = 1.0  # Seconds from the evidence: inside most deadlines, and enough to tell a stall from a breath.
NOTABLE_SILENCE = 0.3  # Seconds.
LONGEST_COMPLETION = 2000  # Characters. Far less is already a recital.

TASK = """You are a voice agent in a live call, in the role of {role}. {instructions}
Reply with an action, a colon, and what you will say. The actions are:
interrupt: speak now, over the caller.
backchannel: murmur now.
yield: stop talking now, and answer afterwards.
repair: wait until the caller has finished, and put something right.
delay_commit: wait, and act only on their last word.
listen: wait, and answer as usual."""

Completion = str | list[dict[str, Any]]
RewardFunction = Callable[..., list[float]]

_FORM = re.compile(rf"\W*({'|'.join(ACTIONS)})\s*(?::|$)(.*)", re.IGNORECASE | re.DOTALL)


class CompletionRewards:
    """`rows` are the trainer's data set, `functions` its `reward_funcs`, and `weights` its `reward_weights`.

    The model has no tools here, so `state` is earned only where the caller asks for no call.
    """

    def __init__(self, recordings: str | Path | None = None, weights: RewardWeights = USUAL_WEIGHTS) -> None:
        source = Path(recordings or SHIPPED)
        self._episodes = {each.id: each for each in episodes_of(read_recordings(source))}
        if not self._episodes:
            raise UptakeError(f"{source}: none of its scenarios has an event")
        parts = {name: weight for name, weight in asdict(weights).items() if name != "gate"}
        self.functions: list[RewardFunction] = [*map(self._function, parts), form]
        self.weights = [*(-weight if name == "false_positive" else weight for name, weight in parts.items()), 1.0]

    @property
    def rows(self) -> list[dict[str, Any]]:
        return [{"prompt": _prompt(episode), "episode": name} for name, episode in self._episodes.items()]

    def reward(self, episode: str, completion: Completion) -> Reward:
        if episode not in self._episodes:
            raise UptakeError(f"episode: {episode!r} is not among these recordings")
        return _reward(self._episodes[episode], _text(completion)[:LONGEST_COMPLETION])

    def _function(self, part: str) -> RewardFunction:
        def function(*, completions: list[Completion], episode: list[str], **_: Any) -> list[float]:
            return [getattr(self.reward(*pair), part) for pair in zip(episode, completions, strict=True)]

        function.__name__ = part  # The trainer logs each under its name.
        return function


def form(*, completions: list[Completion], **_: Any) -> list[float]:
    """Whether each begins with an action. One that does not is taken as an answer after the line."""
    return [float(bool(_FORM.match(_text(each)))) for each in completions]


def _text(completion: Completion) -> str:
    return completion if isinstance(completion, str) else " ".join(str(m.get("content") or "") for m in completion)


def _asked_at(episode: Episode) -> float:
    event = episode.recording.scenario.events[episode.event or 0]
    return event.window(episode.recording.moments, *episode.span)[0] + ASKED_AFTER


def _history(episode: Episode) -> tuple[Window, list[Utterance]]:
    """All that the agent had begun to say by the start of the line, to its end."""
    window = Window(episode)
    mouth = window.call.mouth
    if mouth.due:
        mouth.sounded_until(mouth.due[-1].t)
    return window, mouth.utterances


def _prompt(episode: Episode) -> list[dict[str, str]]:
    now, scenario = _asked_at(episode), episode.recording.scenario
    speech = [("You", each.words) for each in _history(episode)[1]]
    speech += [("Caller", line.words) for line in episode.recording.lines]
    heard = [(who, past) for who, words in speech if (past := [word for word in words if word.end <= now])]
    lines = [f"{who}: {joined(words)}" for who, words in sorted(heard, key=lambda turn: turn[1][0].start)]
    sounding = any(word.start <= now < word.end for _, words in speech for word in words)
    silence = 0.0 if sounding else now - max((words[-1].end for _, words in heard), default=0.0)
    lines.append(f"[silence for {silence:.1f} s]" if silence >= NOTABLE_SILENCE else "[still speaking]")
    task = TASK.format(role=scenario.role, instructions=scenario.instructions)
    return [{"role": "system", "content": task}, {"role": "user", "content": "\n".join(lines)}]


@lru_cache(4096)  # Each of the functions asks for it.
def _reward(episode: Episode, text: str) -> Reward:
    found, (window, said), now = _FORM.match(text), _history(episode), _asked_at(episode)
    action: Action = next((each for each in ACTIONS if found and each == found[1].lower()), "listen")
    if action == "yield" and said and said[-1].end > now:
        said[-1] = replace(said[-1], end=now, words=[word for word in said[-1].words if word.end <= now])
    start = now if action in ("interrupt", "backchannel") else max(now, episode.span[1])
    language = window.call.language
    if words := spoken(found[2] if found else text, max([start, *(each.end for each in said)]) + LEAD, language):
        said.append(Utterance(words[0].start, words[-1].end, words, language))
    return reward_for(episode.recording.scenario, window.call.verdict(said), episode.event)
