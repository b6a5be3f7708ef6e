"""Plays a scenario to the real senses and reader, and keeps all that they say.

The agent is made to hear each labelled line out, so that the recording holds what any policy could come to hear.
That uses the times of the lines, but nothing that is kept depends on them: the senses only ever heard the past.
"""

import logging
import tempfile
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field, fields, replace
from functools import partial
from pathlib import Path

from pydantic import ValidationError

from uptake.agent import Agent
from uptake.bench.cluster import named_files
from uptake.bench.files import digest, write_whole
from uptake.bench.parcels import Parcel
from uptake.bench.play.briefing import Briefing, Exchange
from uptake.bench.play.performance import Job, perform
from uptake.bench.play.record import Record
from uptake.bench.play.target import Backstage
from uptake.bench.scenarios.loading import Case
from uptake.bench.scenarios.scenario import Scenario
from uptake.bench.scenarios.tools import WorldTool
from uptake.bench.sound.takes import render
from uptake.bench.targets.choice import TargetChoice
from uptake.bench.targets.embedded import Embedded
from uptake.core.conversation import Core
from uptake.core.policy import Choice, GateView
from uptake.core.settings import Settings
from uptake.errors import UptakeError
from uptake.folders import cache_folder
from uptake.media.audio import Samples
from uptake.models import shelf
from uptake.parts import Parts
from uptake.timeline import commands, events
from uptake.timeline.commands import Command
from uptake.timeline.events import Event
from uptake.timeline.signs import Action
from uptake.timeline.trace import Header
from uptake.train.policy.recording import Answer, Recording, Voiced, file_for, read_recordings, write_recordings
from uptake.train.policy.stand_ins import question_of
from uptake.workers import Workers

log = logging.getLogger("uptake")

SETTLED = 0.6  # Seconds without news, after the last line, from which the senses have no more to say.
# These follow from what the agent decides, so a rehearsal makes its own.
_CAUSED = events.Tick | events.Returned | events.Progressed | events.Uttered | events.Posed | events.HungUp

Made = tuple[Recording, bytes] | str  # With the call's sound; or why there is none.


class _Tap:
    """The policy of a call that is being recorded, and its notes."""

    def __init__(self, backstage: Backstage) -> None:
        scenario, self._caller = backstage.scenario, backstage.caller
        self._last = max(at for at, line in enumerate(scenario.caller) if not line.if_asked)
        self._labelled = {self._last, *map(scenario.line_of, scenario.events)}
        # A second step of planning, or an answer to a question, comes only if the call is played out.
        self._plays_out = any(line.if_asked or line.stage for line in scenario.caller)
        self._asked: dict[object, tuple[float, str, str]] = {}
        self._says = self._sounds = self._now = self._news = 0.0
        self.header = Header()
        self.sensed: list[Event] = []
        self.answers: list[Answer] = []
        self.voiced: dict[str, Voiced] = {}

    @property
    def _in_the_last_line(self) -> bool:
        return bool(self._caller.lines) and self._caller.lines[-1].index == self._last

    @property
    def has_all(self) -> bool:
        if not self._in_the_last_line or self._plays_out or shelf.SCHEDULER.busy:
            return False
        return self._now >= max(self._caller.lines[-1].end, self._news) + SETTLED

    def act(self, look: Callable[[], Choice]) -> Action | None:
        in_a_line = any(line.index in self._labelled and self._now < line.end for line in self._caller.lines)
        return "listen" if in_a_line or (self._in_the_last_line and not self._plays_out) else None

    def serves(self, view: GateView) -> bool:
        """Words are planned only once they are let through."""
        return self._in_the_last_line or bool(view.advised_serve)

    def core(self, header: Header) -> Core:
        self.header = header
        return _TappedCore(header, self)

    def decided(self, decided: list[Command], core: Core) -> None:
        for command in decided:
            match command:
                case commands.Say():
                    self._says = command.t
                case commands.PlanWanted(revision=key) | commands.LinkWanted(call=key):
                    self._asked["plan", key] = command.t, *question_of(command, core)
                case commands.CheckWanted():
                    self._asked["check", command.check] = command.t, *question_of(command, core)

    def told(self, event: Event) -> None:
        self._now = event.t
        match event:
            case events.Speaking():
                self._sounds = event.t
            case events.Said():
                if event.words and not event.rest:
                    lead, length = self._sounds - self._says, event.words[-1].end - self._sounds
                    self.voiced[event.text] = Voiced(lead=round(lead, 2), length=round(length, 2))
            case events.Planned():
                self._answered(("plan", event.revision), event)
                self._plays_out |= event.plan.unsure or any(each.after for each in event.plan.proposals)
            case events.Linked():
                self._answered(("plan", event.call), event)
            case events.Checked():
                self._answered(("check", event.check), event)
            case events.Fault() if event.stage != "hearing":
                raise UptakeError(f"its {event.stage} failed: {event.message}")
            case _ if not isinstance(event, _CAUSED):
                self.sensed.append(event)
                self._news = event.t

    def _answered(self, key: object, event: Event) -> None:
        t, question, words = self._asked[key]
        self.answers.append(Answer(t=t, question=question, words=words, event=event))
        self._news = event.t


class _TappedCore(Core):
    def __init__(self, header: Header, tap: _Tap) -> None:
        super().__init__(header.tools, Settings.of(header.settings), header.gate, header.owner, header.role, tap)
        self._tap = tap

    def step(self, event: Event) -> list[Command]:
        self._tap.told(event)
        self._tap.decided(decided := super().step(event), self)
        return decided


@dataclass(frozen=True, kw_only=True)
class _TappedAgent(Agent):
    taps: list[_Tap] = field(default_factory=list)  # Holds that of the call in hand.

    def _adapted(self, parts: Parts) -> Parts:
        return replace(parts, core=lambda header: self.taps[-1].core(header), policy=None)


class _Recorder(Embedded):
    def __init__(self, agent: Agent) -> None:
        self.taps: list[_Tap] = []
        own = {each.name: getattr(agent, each.name) for each in fields(Agent)}
        super().__init__(_TappedAgent(**own, taps=self.taps), "fast")
        self._prepared: set[str] = set()

    def prepare(self, language: str) -> None:
        if language not in self._prepared:
            super().prepare(language)
            self._prepared.add(language)

    @asynccontextmanager
    async def connect(self, briefing: Briefing, backstage: Backstage) -> AsyncIterator[Exchange]:
        self.taps[:] = [tap := _Tap(backstage)]
        over = False

        async def until_it_has_all(heard: Samples | None) -> Samples | None:
            nonlocal over
            over = over or tap.has_all
            return None if over else await exchange(heard)

        async with super().connect(briefing, backstage) as exchange:
            yield until_it_has_all


_at_hand: dict[str, _Recorder] = {}  # In a worker, the agent that it last built.


def _record_away(target: Parcel[TargetChoice], case: Parcel[Case]) -> Made:
    if (key := digest(target.pickled, *target.files, *target.files.values())) not in _at_hand:
        _at_hand.clear()
        _at_hand[key] = _Recorder(target.opened(cache_folder() / "agents" / key).agent.build())
    with tempfile.TemporaryDirectory() as folder:
        return _record(_at_hand[key], case.opened(Path(folder)))


def _record(recorder: _Recorder, case: Case) -> Made:
    recorder.prepare(case.language)
    with tempfile.TemporaryDirectory() as folder:
        job = Job(case, render(case.scenario, case.swept), Path(folder))
        played = perform(job, recorder, "fast", lambda _: None)
        if fault := played.fault or played.not_applicable:
            return fault
        sound = (job.folder / "call.wav").read_bytes()
    try:
        scenario = _portable(case.scenario, recorder, played)
    except ValidationError as error:
        return f"it cannot be played without its files and tools: {error.errors()[0]['msg']}"
    (tap,) = recorder.taps
    recording = Recording(
        id=case.id,
        twin_of=case.trigger_id,
        scenario=scenario,
        header=tap.header,
        lines=played.lines,
        moments=played.moments,
        sensed=tap.sensed,
        answers=tap.answers,
        voiced=tap.voiced,
    )
    return recording, sound


def _portable(scenario: Scenario, recorder: _Recorder, played: Record) -> Scenario:
    """It names no file, and has stand-ins for the agent's own tools, which a rehearsal must not run."""
    written = scenario.model_dump(exclude_unset=True, by_alias=True, exclude={"room", "noise", "camera"})
    for line in written["caller"]:
        line.pop("room", None)
        if line.pop("clip", None):
            line.setdefault("say", "(a recording)")
        if [line.pop(key) for key in ("picture", "video") if key in line]:
            line["things"] = []
    results = {use.name: use.result for use in played.uses}
    specs = [] if scenario.tools else [tool.spec for tool in recorder.own_tools]
    stand_ins = [
        WorldTool(
            name=spec.name,
            description=spec.description,
            parameters={"type": "object", **spec.parameters},
            effect=spec.policy.effect,
            undo=spec.policy.undoable,
            result=results.get(spec.name),
        )
        for spec in specs
    ]
    return Scenario.model_validate(written | ({"tools": stand_ins} if stand_ins else {}))


def every(step: int, cases: list[Case]) -> list[Case]:
    """One scenario in so many, each with its twin."""
    kept = {case.id for case in [case for case in cases if not case.twin_of][::step]}
    return [case for case in cases if (case.trigger_id or case.id) in kept]


def record_all(cases: list[Case], target: TargetChoice, folder: Path, workers: Workers) -> Iterator[Recording]:
    """Each is kept in the folder as soon as it is made, and is not made again."""
    agent, wanted = target.fingerprint, []
    for case in cases:
        if kept := _kept(file_for(folder, case.id), _source(agent, case)):
            yield kept
        else:
            wanted.append(case)
    if not wanted:
        return
    if workers.address is None:
        finished = workers.as_finished(partial(_record, _Recorder(target.agent.build())), wanted)
    else:
        packed = Parcel.of(target, named_files(target))
        finished = workers.as_finished(partial(_record_away, packed), map(Parcel.of, wanted))
    for index, made in finished:
        case = wanted[index]
        if isinstance(made, str):
            log.warning("%s was left out: %s", case.id, made)
            continue
        recording = made[0].model_copy(update={"source": _source(agent, case)})
        write_whole(file_for(folder, case.id, ".wav"), made[1])
        write_recordings(file_for(folder, case.id), [recording])
        yield recording


def _source(agent: str, case: Case) -> str:
    return digest(agent, case, *(line.clip.read_bytes() for line in case.scenario.caller if line.clip))


def _kept(file: Path, source: str) -> Recording | None:
    with suppress(UptakeError):
        return next((each for each in read_recordings(file) if each.source == source), None)
    return None
