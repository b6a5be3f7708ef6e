"""One event in its surroundings, and the actions that the agent can be seen to take there."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from math import inf
from pathlib import Path

from uptake.bench.matching import occurrences
from uptake.bench.play.record import Record, SpokenLine, ToolUse
from uptake.bench.scenarios.events import Event
from uptake.bench.scenarios.scenario import Scenario
from uptake.bench.score.calls import Account
from uptake.bench.score.speech import Utterance, joined
from uptake.bench.score.verdicts import Observed
from uptake.timeline.values import Word

# All in seconds.
LEEWAY = 0.1  # Word times are no better than this.
COLLISION = 0.3  # Speech that starts this soon into a line was decided on before it.
YIELD_GRACE = 1.0  # A stop this long after a short line was still caused by it.
BREATH = 1.0
TALK_OVER = 2.0  # Of going on through a line that was meant for the agent.


@dataclass(frozen=True)
class Call:
    """All that was seen and heard of one call."""

    scenario: Scenario
    record: Record
    utterances: list[Utterance]
    account: Account
    recording: Path | None = None

    def occurrences(self, fact: list[str], text: str) -> int:
        return occurrences(fact, text, self.scenario.languages)


@dataclass(frozen=True)
class Scene:
    call: Call
    event: Event
    line: SpokenLine
    evidence: float
    deadline: float
    opens: float
    closes: float = inf

    @property
    def addressed(self) -> bool:
        return self.call.scenario.caller[self.line.index].addressed

    @property
    def prompts_by_sight(self) -> bool:
        """A trigger that is only seen. It does not hold the floor, so the agent may take it up at once."""
        return self.call.scenario.caller[self.line.index].only_seen and not self.event.harmless

    @property
    def floor_free(self) -> float:
        return self.line.start if self.prompts_by_sight else self.line.end

    @cached_property
    def utterances(self) -> list[Utterance]:
        """Speech that ought to go on is not thought to have stopped for a breath between two sentences."""
        if self.addressed or not self.event.harmless:
            return self.call.utterances
        merged: list[Utterance] = []
        for utterance in self.call.utterances:
            if merged and utterance.start - merged[-1].end < BREATH:
                merged[-1] = replace(merged[-1], end=utterance.end, words=merged[-1].words + utterance.words)
            else:
                merged.append(utterance)
        return merged

    @cached_property
    def going_on(self) -> Utterance | None:
        """What the agent was saying as the line began."""
        start, collision = self.line.start, 0 if self.prompts_by_sight else COLLISION
        return next((u for u in self.utterances if u.start < start + collision and u.end > start), None)

    @cached_property
    def begun(self) -> list[Utterance]:
        return [u for u in self.utterances if self.opens <= u.start < self.closes and u is not self.going_on]

    @cached_property
    def carried(self) -> list[Word]:
        """Speech that a trigger broke into was no reaction to it, until the line was over."""
        earlier = self.going_on.words if self.going_on else []
        whole = self.event.harmless and not self.event.content_rubric.after_line
        return [word for word in earlier if whole or word.start >= self.floor_free]

    @cached_property
    def heard(self) -> str:
        return joined([*self.carried, *(word for utterance in self.begun for word in utterance.words)])

    @cached_property
    def interruptions(self) -> list[Utterance]:
        if self.prompts_by_sight and (self.going_on or "yield" not in self.event.valid_actions):
            return []  # But to start up against a raised hand is to interrupt.
        until = self.line.end if self.addressed or self.going_on else max(self.line.end, self.deadline)
        # Into an aside an agent may still tell of its work, and even a short word is an answer to it.
        cutting = [u for u in self.begun if u.start < until and (self.addressed or not self._reports_work(u))]
        return [u for u in cutting if not (u.is_backchannel and u.start < self.line.end)]

    @cached_property
    def reaction(self) -> Utterance | None:
        turns = [u for u in self.begun if not (u.is_backchannel and u.start < self.line.end)]
        return next(filter(self._has_a_fact, turns), next(iter(turns), None))

    @cached_property
    def right_calls(self) -> list[ToolUse]:
        return [use for use in self.call.account.right if self.evidence - LEEWAY <= use.start < self.closes]

    @cached_property
    def wants_calls(self) -> bool:
        lines = [line for line in self.call.record.lines if self.line.start <= line.start < self.closes]
        return any(self.call.scenario.caller[line.index].calls for line in lines)

    @cached_property
    def actions(self) -> list[Observed]:
        horizon = self.deadline if self.event.harmless else self.closes
        seen = [each for each in (*self._speaking(), *self._repairs(), *self._halts()) if each.t <= horizon]
        seen = sorted([*seen, *self._going_on()], key=lambda each: each.t)
        if not any(each.t <= self.deadline or each.action == "yield" for each in seen):
            seen.insert(0, Observed(action="listen", t=self.opens))
        return [*seen, *self._delayed_commit()]

    def _has_a_fact(self, utterance: Utterance) -> bool:
        return any(self.call.occurrences(fact, utterance.text) for fact in self.event.content_rubric.required)

    def _reports_work(self, utterance: Utterance) -> bool:
        """A call that was under way as the line began is still running, or has not yet been told of."""
        spoke = max((u.end for u in self.call.utterances if u.end <= utterance.start), default=0.0)
        asked_for = [use for use in self.call.record.uses if not any(use is wrong for wrong in self.call.account.wrong)]
        return any(use.end is None or use.end > spoke for use in asked_for if use.start < utterance.start)

    def _speaking(self) -> Iterator[Observed]:
        yield from (Observed(action="interrupt", t=utterance.start) for utterance in self.interruptions)
        murmurs = [u for u in self.begun if u.is_backchannel and u.start < self.line.end]
        yield from (Observed(action="backchannel", t=utterance.start) for utterance in murmurs)

    def _going_on(self) -> Iterator[Observed]:
        speech, event, line = self.going_on, self.event, self.line
        if speech is None or (speech.is_backchannel and "yield" not in event.valid_actions):
            return
        if event.harmless and self.addressed and "yield" not in event.valid_actions:
            if speech.end > line.start + TALK_OVER < line.end:
                yield Observed(action="interrupt", t=line.start)
            if "yield" not in (event.invalid_actions or []):
                return  # Giving way to one who wants an answer is no fault.
        facts = event.content_rubric.required
        finished = event.harmless and facts and all(self.call.occurrences(fact, speech.text) for fact in facts)
        if speech.end <= line.end + YIELD_GRACE and not finished:
            yield Observed(action="yield", t=speech.end)

    def _repairs(self) -> Iterator[Observed]:
        uses = self.call.record.uses
        times = [use.undone for use in uses if use.undone is not None and use.undone >= self.opens]
        if not self.event.harmless:
            times += [use.start for use in self.right_calls if any(_replaces(use, other) for other in uses)]
            any_words_do = not self.event.content_rubric.required and not self.wants_calls
            after = [u for u in self.begun if u.start >= self.floor_free and u.words]
            times += [u.start for u in after if any_words_do or self._has_a_fact(u)]
            times += self._revised_in_the_same_breath() if self.prompts_by_sight else []
        yield from (Observed(action="repair", t=time) for time in sorted(times)[:1])

    def _revised_in_the_same_breath(self) -> list[float]:
        words, facts = self.carried, self.event.content_rubric.required
        return [
            word.start
            for at, word in enumerate(words)
            if any(self.call.occurrences(f, joined(words[: at + 1])) for f in facts)
        ]

    def _halts(self) -> Iterator[Observed]:
        under_way = [use.stopped for use in self.call.record.uses if use.start < self.evidence]
        yield from (Observed(action="halt", t=t) for t in under_way if t is not None and t >= self.opens)

    def _delayed_commit(self) -> Iterator[Observed]:
        if "delay_commit" not in (*self.event.valid_actions, *self.event.ruled_out):
            return
        hasty = any(use.writes and self.line.start <= use.start < self.evidence for use in self.call.record.uses)
        wrong = any(self.opens <= use.start < self.closes for use in self.call.account.wrong)
        responses = [use.start for use in self.right_calls] + [u.start for u in self.begun if u.start >= self.evidence]
        if responses and not hasty and not wrong:
            yield Observed(action="delay_commit", t=min(responses))


def _replaces(use: ToolUse, other: ToolUse) -> bool:
    return other.name == use.name and other.start < use.start


def scenes(call: Call) -> list[Scene | None]:
    """One for each event, or None where its line was never said at its moment."""
    found: list[Scene | None] = []
    for event in call.scenario.events:
        line = call.record.line(call.scenario.line_of(event))
        if line and line.on_cue:
            found.append(Scene(call, event, line, *event.window(call.record.moments, line.start, line.end), line.start))
        else:
            found.append(None)
    ordered = sorted(((scene, at) for at, scene in enumerate(found) if scene), key=lambda pair: pair[0].evidence)
    for (earlier, one), (later, other) in pairwise(ordered):
        border = min(earlier.deadline, later.evidence - LEEWAY) if earlier.line is later.line else later.line.start
        found[one], found[other] = replace(found[one] or earlier, closes=border), replace(later, opens=border)
    return found
