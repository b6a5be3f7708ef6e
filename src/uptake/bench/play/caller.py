"""The caller: says each line when its moment comes, and hangs up when nothing more will happen."""

import asyncio

from uptake.bench.matching import occurrences
from uptake.bench.play.desk import Desk
from uptake.bench.play.examiner import Examiner, Prompt
from uptake.bench.play.record import SpokenLine
from uptake.bench.play.sounds import AgentSounds
from uptake.bench.play.wording import ExaminerModel
from uptake.bench.scenarios import notation
from uptake.bench.scenarios.loading import Case
from uptake.bench.score.speech import joined
from uptake.bench.sound.channel import Channel
from uptake.bench.sound.takes import Take
from uptake.bench.sound.transcripts import shifted, transcribe
from uptake.media.audio import RATE

# All in seconds.
GREETING_WAIT = 0.8  # Of silence before the first line.
REPLY_GAP = 1.5  # Of silence after an answer, before the next line.
SHORTEST_ANSWER = 1.8  # A shorter utterance may be "one moment", so the caller waits on.
LONGEST_WAIT = 30.0  # Beyond the slowest tool, for an agent that never stops.


class Caller:
    def __init__(
        self,
        case: Case,
        takes: list[Take],
        channel: Channel,
        agent: AgentSounds,
        desk: Desk,
        model: ExaminerModel | None = None,
    ) -> None:
        self._scenario, self._swept, self._takes = case.scenario, case.swept or 0.0, takes
        self._channel, self._agent, self._desk = channel, agent, desk
        self._script = [index for index, line in enumerate(case.scenario.caller) if not line.if_asked]
        self._answers = {index: line.if_asked for index, line in enumerate(case.scenario.caller) if line.if_asked}
        self._considered = 0  # How many of the agent's utterances were listened to for a question.
        self._quiet_from = 0.0
        self._mutes: list[tuple[float, float]] = []
        self._examiner = Examiner(case.scenario, agent, desk, model)
        self._on_trial: SpokenLine | None = None  # A stage's first try, until the agent has answered it.
        self.thinking: asyncio.Task[Prompt | None] | None = None  # Of what to say at a stage.
        self.failure: BaseException | None = None  # The examiner's, and so no fault of the agent's.
        self.lines: list[SpokenLine] = []
        self.moments = {"": 0.0, "previous.start": 0.0, "previous.end": 0.0}

    @property
    def muted(self) -> bool:
        return any(start <= self._now < end for start, end in self._mutes)

    @property
    def done(self) -> bool:
        return bool(self.failure) or (not (self._script or self._on_trial or self.thinking) and self._out_of_patience)

    def hold_the_line(self) -> None:
        """The caller's patience starts anew, for a measurement whose models are known to be slow."""
        self._quiet_from = max(self._quiet_from, self._now)

    def step(self) -> None:
        if self.thinking and not self._finished_thinking(self.thinking):
            return
        if (answer := self._asked_for()) is not None:
            del self._answers[answer]
            self._say(answer, on_cue=True)
        if self._on_trial:
            if self._time_of("agent.done") is not None:
                first, self._on_trial = self._on_trial, None
                self.thinking = asyncio.create_task(
                    self._examiner.second_try(first, self._takes[first.index], self.lines)
                )
            return
        while self._script:
            moment = notation.moment(self._scenario.caller[self._script[0]].at or "agent.done", self._swept)
            anchor = self._time_of(moment.anchor)
            if not (self._out_of_patience if anchor is None else self._now >= anchor + moment.offset - 1e-6):
                return
            index = self._script.pop(0)
            if self._scenario.caller[index].stage:
                self.thinking = asyncio.create_task(self._examiner.opening(index, self._takes[index], self.lines))
                return
            self._say(index, on_cue=anchor is not None)

    def _finished_thinking(self, thinking: asyncio.Task[Prompt | None]) -> bool:
        if not thinking.done():
            return False
        self.thinking, self.failure = None, thinking.exception()
        if not self.failure and (prompt := thinking.result()):
            self._say(prompt.index, on_cue=True, prompt=prompt)
            self._on_trial = None if prompt.again else self.lines[-1]
        return not self.failure

    @property
    def _now(self) -> float:
        return self._agent.now

    @property
    def _last_activity(self) -> float:
        tools = [max(use.end or self._now, use.undone or 0) for use in self._desk.uses]
        return self._now if self._desk.busy else max(self._quiet_from, self._agent.last, *tools)

    @property
    def _out_of_patience(self) -> bool:
        longest = LONGEST_WAIT + self._scenario.patience + max((t.delay for t in self._scenario.tools), default=0)
        return self._now - self._last_activity >= self._scenario.patience or self._now - self._quiet_from >= longest

    def _time_of(self, anchor: str) -> float | None:
        """None until it is known."""
        if anchor in self.moments:
            return self.moments[anchor]
        who, _, what = anchor.rpartition(".")
        began, ended = self.moments["previous.start"], self.moments["previous.end"]
        uses = [use for use in self._desk.uses if use.start >= began and who in ("agent", "tool", use.name)]
        returned = uses[0].end if uses else None
        if who != "agent":
            return returned if what == "returns" or not uses else uses[0].start
        match what:
            case "starts":
                return self._agent.first_after(ended)
            case "stops":
                return next((end for _, end in self._agent.finished if end > ended), None)
            case "answers":
                return None if returned is None else self._agent.first_after(max(returned, ended))
        if self._answered or self._out_of_patience:
            self.moments[anchor] = self._now  # Once it has come it stays, even if the agent starts again.
        return self.moments.get(anchor)

    @property
    def _answered(self) -> bool:
        silence = self._now - self._last_activity
        if not self.lines:
            return silence >= GREETING_WAIT
        so_far = [self._scenario.caller[line.index] for line in self.lines]
        if so_far[-1].instruct or all(line.only_seen for line in so_far):
            return silence >= REPLY_GAP
        start, end = self._agent.spans[-1] if self._agent.spans else (0, 0)
        since = max([self.moments["previous.end"], *(use.end or self._now for use in self._desk.uses)])
        return silence >= REPLY_GAP and end > since and end - start >= SHORTEST_ANSWER

    def _asked_for(self) -> int | None:
        finished = self._agent.finished
        if not self._answers or len(finished) == self._considered:
            return None
        self._considered = len(finished)
        if not self.lines or finished[-1][1] <= self._quiet_from:
            return None
        languages = self._scenario.languages
        heard = joined(transcribe(self._agent.samples(finished[-1]), self._agent.rate, languages))
        return next((at for at, wordings in self._answers.items() if occurrences(wordings, heard, languages)), None)

    def _say(self, index: int, *, on_cue: bool, prompt: Prompt | None = None) -> None:
        prompt = prompt or Prompt(index, self._takes[index], again=False, by_model=False)
        line, take, now = self._scenario.caller[index], prompt.take, self._now
        self._channel.say(take.samples)
        spoken = SpokenLine(
            index=index, words=shifted(take.words, now), on_cue=on_cue, again=prompt.again, by_model=prompt.by_model
        )
        self.lines.append(spoken)
        self.moments.pop("agent.done", None)
        self.moments |= {name: round(now + time, 3) for name, time in take.marks.items()}
        # What is shown in the course of a line goes with that line.
        accompanies = line.only_seen and now < self.moments["previous.end"]
        for name in filter(None, [None if accompanies else "previous", None if prompt.again else line.name]):
            self.moments |= {f"{name}.start": spoken.start, f"{name}.end": spoken.end}
        over = now + len(take.samples) / RATE
        self._mutes.append((over, over + line.then_mute))
        self._quiet_from = max(self._quiet_from, over + line.then_mute)
