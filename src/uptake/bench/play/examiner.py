"""What the caller says at a stage: its line, and one more if the goal was not met."""

from dataclasses import dataclass
from functools import partial

from uptake.bench.play.desk import Desk
from uptake.bench.play.record import SpokenLine
from uptake.bench.play.sounds import AgentSounds
from uptake.bench.play.wording import ExaminerModel
from uptake.bench.scenarios.scenario import Scenario
from uptake.bench.score.scene import COLLISION
from uptake.bench.score.speech import MARGIN, joined
from uptake.bench.score.turns import owed
from uptake.bench.sound.takes import Take, retake
from uptake.bench.sound.transcripts import transcribe
from uptake.threads import in_daemon_thread


@dataclass(frozen=True)
class Prompt:
    index: int  # In the scenario's `caller`.
    take: Take
    again: bool
    by_model: bool


class Examiner:
    def __init__(self, scenario: Scenario, agent: AgentSounds, desk: Desk, model: ExaminerModel | None) -> None:
        self._scenario, self._agent, self._desk, self._model = scenario, agent, desk, model

    async def opening(self, index: int, scripted: Take, lines: list[SpokenLine]) -> Prompt:
        take = await self._worded(index, joined(scripted.words), lines, again=False)
        return Prompt(index, take or scripted, again=False, by_model=bool(take))

    async def second_try(self, first: SpokenLine, scripted: Take, lines: list[SpokenLine]) -> Prompt | None:
        line = self._scenario.caller[first.index]
        assert line.stage
        uses = [use for use in self._desk.uses if use.start >= first.start]
        if any(use.writes and not use.error for use in uses):
            return None  # To ask again would be to ask for a second write.
        heard = await self._heard(since=first.start + COLLISION)
        if not owed(line, uses, " ".join(text for _, text in heard), self._scenario.languages):
            return None
        if line.stage.again:
            scripted = await in_daemon_thread(partial(retake, self._scenario, line, line.stage.again))
        take = await self._worded(first.index, joined(scripted.words), lines, again=True)
        return Prompt(first.index, take or scripted, again=True, by_model=bool(take))

    async def _worded(self, index: int, scripted: str, lines: list[SpokenLine], *, again: bool) -> Take | None:
        if self._model is None:
            return None
        script = self._scenario.caller
        turns = [(line.start, "caller", line.text) for line in lines if not script[line.index].instruct]
        turns += [(start, "agent", text) for start, text in await self._heard(since=0)]
        transcript = [{who: text} for _, who, text in sorted(turns)]
        text = await self._model.word(
            script[index], scripted, transcript, self._scenario.language_of(script[index]), again=again
        )
        return await in_daemon_thread(partial(retake, self._scenario, script[index], text)) if text else None

    async def _heard(self, since: float) -> list[tuple[float, str]]:
        heard = []
        for start, end in [span for span in self._agent.spans if span[0] >= since]:
            # Cut as for scoring, or a fact that will be scored as heard may be asked for again.
            samples = self._agent.samples((max(0.0, start - MARGIN), end + MARGIN))
            if words := await in_daemon_thread(
                partial(transcribe, samples, self._agent.rate, self._scenario.languages)
            ):
                heard.append((start, joined(words)))
        return heard
