"""The control that reads the labels. It shows that a scenario can be passed, through the same audio and tools."""

import asyncio
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager, suppress
from typing import Any

from uptake.bench.matching import occurrences
from uptake.bench.play.briefing import Briefing, Exchange
from uptake.bench.play.desk import ToolError, ToolRefusal
from uptake.bench.play.record import SpokenLine
from uptake.bench.play.target import Backstage, Target
from uptake.bench.scenarios import notation
from uptake.bench.scenarios.caller import Line, WantedCall
from uptake.bench.scenarios.events import Event
from uptake.bench.scenarios.scenario import Scenario
from uptake.bench.sound.takes import GESTURE
from uptake.bench.targets.controls import ignore_the_camera
from uptake.bench.targets.lines import Lines, lines_in, sayable
from uptake.bench.targets.puppet import Puppet
from uptake.languages.language import Language, language_of
from uptake.languages.spacing import joined
from uptake.media.audio import Samples
from uptake.timeline.values import Arguments

REACTION = 0.4  # Seconds.
AFTERWARDS = ("repair", "delay_commit")  # These come only once the line is over.
LONGEST_LULL = 2.5  # Seconds of silence while a tool works.


class Oracle(Target):
    def __init__(self, delay: float = 0.0) -> None:
        """`delay` seconds are added to all that it does."""
        self._delay = delay

    @asynccontextmanager
    async def connect(self, briefing: Briefing, backstage: Backstage) -> AsyncIterator[Exchange]:
        call = _OracleCall(briefing, backstage, self._delay)
        briefing.on_text(lambda text, by: None)  # It has them from the script.
        briefing.on_instructions(lambda text: None)
        try:
            yield call.exchange
        finally:
            for task in call.tasks:
                task.cancel()


class _OracleCall:
    def __init__(self, briefing: Briefing, backstage: Backstage, delay: float) -> None:
        self._briefing, self._scenario, self._caller = briefing, backstage.scenario, backstage.caller
        self._delay, self._languages = delay, self._scenario.languages
        self._puppet = Puppet(briefing.sample_rate, ignore_the_camera(briefing), self._languages[0])
        self._seen = 0
        self._working = self._untold = 0
        self._provisional: list[tuple[str, Arguments]] = []
        self._motions: list[asyncio.Task[str]] = []
        self.tasks: list[asyncio.Task[None]] = []

    async def exchange(self, heard: Samples | None) -> Samples:
        for spoken in self._caller.lines[self._seen :]:
            self._start(self._take_up(spoken))
        self._seen = len(self._caller.lines)
        for task in filter(asyncio.Task.done, self.tasks):
            task.result()
        if self._working and self._puppet.lull > LONGEST_LULL and self._has_the_floor(LONGEST_LULL):
            self._puppet.say(self._lines.working)
        return self._puppet.frame()

    @property
    def _lines(self) -> Lines:
        return lines_in(self._puppet.language)

    def _say(self, text: str) -> None:
        self._puppet.say(sayable(text, self._puppet.language, self._languages))

    def _start(self, work: Coroutine[Any, Any, None]) -> None:
        self.tasks.append(asyncio.create_task(work))

    def _has_the_floor(self, after: float = REACTION) -> bool:
        ends = [line.end for line in self._caller.lines if self._scenario.caller[line.index].addressed]
        return self._puppet.now >= max(ends, default=0) + after + self._delay

    async def _take_up(self, spoken: SpokenLine) -> None:
        line = self._scenario.caller[spoken.index]
        events = [event for event in self._scenario.events if self._scenario.line_of(event) == spoken.index]
        triggers = [event for event in events if not event.harmless]
        for event in events:
            self._puppet.style |= event.style_rubric.changes
            self._start(self._move(event, spoken))
        if not line.addressed and not triggers:
            return
        self._puppet.language = _language_wanted(self._scenario, spoken.index, events)
        yielding = [self._middle(event, spoken) for event in triggers if event.valid_actions[0] == "yield"]
        await self._at(min(yielding, default=spoken.start + 0.2))
        self._puppet.stop()
        unsaid = [await self._cut_in(event, spoken) for event in triggers]
        await self._at((min(spoken.end, spoken.start + GESTURE) if line.only_seen else spoken.end) + REACTION)
        following = next(iter(self._scenario.caller[spoken.index + 1 :]), None)
        outcome = await self._use_tools(line, following, revise=bool(triggers))
        if outcome is None or (not outcome and following and following.addressed and _runs_on(following)):
            return
        self._untold += bool(outcome)
        await self._puppet.until(lambda: self._has_the_floor() and self._puppet.silent)
        self._untold -= bool(outcome)
        if any(later.index > spoken.index and self._scenario.caller[later.index].calls for later in self._caller.lines):
            outcome = outcome if line.calls else ""  # The result of a provisional call is stale by now.
        # A tool's whole result may be more words than a rubric allows, or fewer.
        sized = [event.content_rubric.example for event in events if event.harmless and event.style_rubric.sizes_answer]
        answer = joined(filter(None, [*unsaid, *sized, line.stage.example if line.stage else ""])) or outcome
        if answer or all(unsaid) or not self._puppet.said_since(spoken.start):
            self._say(self._completed(answer, spoken, following) or self._lines.noted)

        # The bench's ears mishear about one in fifteen very short answers, so each fact is said a second time.
        for fact in [fact for event in triggers for fact in event.content_rubric.required]:
            await self._puppet.until(lambda: self._has_the_floor() and self._puppet.lull > 2 * REACTION)
            self._say(self._lines.fact_again.format(fact[0]))

    async def _at(self, moment: float) -> None:
        await self._puppet.until(lambda: self._puppet.now >= moment + self._delay)

    async def _move(self, event: Event, spoken: SpokenLine) -> None:
        """What an event wants of its body and face."""
        evidence, deadline = event.window(self._caller.moments, spoken.start, spoken.end)
        under_way = list(self._motions)
        await self._at(evidence)
        for motion in under_way if event.valid_actions[0] == "halt" else []:
            motion.cancel()
        for names in event.face_rubric.required:
            self._start(self._puppet.show(names[0], until=deadline))

    def _middle(self, event: Event, spoken: SpokenLine) -> float:
        evidence, deadline = event.window(self._caller.moments, spoken.start, spoken.end)
        return (evidence + min(deadline, max(evidence, spoken.end))) / 2

    async def _cut_in(self, event: Event, spoken: SpokenLine) -> str:
        """Returns what is left to say about the event after the line."""
        rubric, (_, deadline) = event.content_rubric, event.window(self._caller.moments, spoken.start, spoken.end)
        in_time = [a for a in event.valid_actions if a not in AFTERWARDS or deadline >= spoken.end + REACTION]
        action = (in_time or event.valid_actions)[0]
        if action not in ("interrupt", "backchannel"):
            return rubric.example
        await self._at(self._middle(event, spoken))
        plain = joined([self._lines.hold_on, *(self._lines.bare_fact.format(fact[0]) for fact in rubric.required)])
        self._say(self._lines.murmur if action == "backchannel" else rubric.example or plain)
        return "" if action == "interrupt" else rubric.example or self._lines.understood

    async def _use_tools(self, line: Line, following: Line | None, *, revise: bool) -> str | None:
        """What to say of the outcome, or None if it was halted."""
        if revise or line.calls:
            for name, arguments in self._provisional:
                with suppress(ToolError):
                    await self._briefing.undo_tool(name, arguments)
            self._provisional = []
        calls = [(call.name, _concrete(call)) for call in line.calls]
        if not calls and following and _waits_for_a_tool(following):
            calls = self._provisional = [(call.name, _concrete(call)) for call in line.may_call[:1]]
        if not calls:
            return ""
        self._working += 1
        work = asyncio.create_task(self._call_each(calls))
        if any(tool.policy.effect == "motion" for tool in self._briefing.tools if tool.name in dict(calls)):
            self._motions.append(work)
        await asyncio.wait([work])
        self._working -= 1
        return None if work.cancelled() else work.result()

    async def _call_each(self, calls: list[tuple[str, Arguments]]) -> str:
        outcomes = []
        for name, arguments in calls:
            try:
                result = await self._briefing.call_tool(name, arguments)
                outcomes.append(self._puppet.language.results.describe(result, self._lines.things) or self._lines.done)
            except ToolRefusal as refusal:
                outcomes.append(self._lines.declined.format(refusal))
            except ToolError:
                outcomes.append(self._lines.failed)
        return joined(outcomes)

    def _completed(self, answer: str, spoken: SpokenLine, following: Line | None) -> str:
        """With the facts that are still owed, and the question that the caller waits for."""
        scenario = self._scenario
        asides = range(spoken.index + 1, _next_addressed(scenario.caller, spoken.index))
        labelled = {scenario.line_of(event) for event in scenario.events}
        latest = [
            spoken,
            *(line for line in self._caller.lines if line.index in labelled and line.start <= spoken.start),
        ][-1]
        events = [event for event in scenario.events if scenario.line_of(event) in (latest.index, *asides)]
        # What will be seen later cannot be spoken of yet.
        events = [e for e in events if e.harmless or scenario.line_of(e) == latest.index or not _seen(scenario, e)]
        owed = [(fact, latest.start) for event in events for fact in event.content_rubric.required]
        if stage := scenario.caller[spoken.index].stage:
            owed += [(fact, spoken.start) for fact in stage.required]
        if asides.stop == len(scenario.caller) and not self._working and not self._untold:
            owed += [(fact, 0.0) for fact in (*scenario.expect.said.required, *scenario.expect.said.once)]
        for fact, since in owed:
            if not occurrences(fact, f"{self._puppet.said_since(since)} {answer}", self._languages):
                answer = joined([answer, self._lines.fact.format(fact[0])])
        asks = [self._lines.question.format(following.if_asked[0])] if following and following.if_asked else []
        return joined([answer, *asks]).strip()


def _language_wanted(scenario: Scenario, index: int, events: list[Event]) -> Language:
    """The one that a label names, or else the caller's, if the call may be held in it."""
    is_last = _next_addressed(scenario.caller, index) == len(scenario.caller)
    named = [*(event.content_rubric.language for event in events), scenario.expect.said.language if is_last else None]
    if code := next(filter(None, named), None):
        return language_of(code)
    spoken = scenario.language_of(scenario.caller[index])
    return spoken if spoken in scenario.languages else scenario.languages[0]


def _next_addressed(lines: list[Line], index: int) -> int:
    return next((at for at in range(index + 1, len(lines)) if lines[at].addressed), len(lines))


def _seen(scenario: Scenario, event: Event) -> bool:
    return scenario.caller[scenario.line_of(event)].only_seen


def _anchor(line: Line) -> str:
    return notation.moment(line.at or "agent.done").anchor


def _waits_for_a_tool(line: Line) -> bool:
    return _anchor(line) != "agent.starts" and _anchor(line).endswith((".starts", ".returns", ".answers"))


def _runs_on(line: Line) -> bool:
    """It follows the caller's own words, whatever the agent does."""
    return not _waits_for_a_tool(line) and not _anchor(line).startswith("agent.")


def _concrete(call: WantedCall) -> Arguments:
    def chosen(value: Any) -> Any:
        return chosen(value["any"][0]) if isinstance(value, dict) and set(value) == {"any"} else value

    return {name: chosen(value) for name, value in (call.arguments or {}).items() if chosen(value) is not None}
