"""One call: caller, channel, agent and world move on together, a frame at a time."""

import asyncio
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from uptake.background.results import as_json
from uptake.bench.play.briefing import Briefing, Exchange
from uptake.bench.play.caller import Caller
from uptake.bench.play.camera import Camera
from uptake.bench.play.desk import Desk
from uptake.bench.play.links import Links
from uptake.bench.play.record import Record
from uptake.bench.play.sounds import AgentSounds
from uptake.bench.play.target import Backstage, Target
from uptake.bench.play.wording import ExaminerModel
from uptake.bench.play.world import World
from uptake.bench.scenarios.events import FaceRubric
from uptake.bench.scenarios.loading import Case
from uptake.bench.sound.channel import Channel
from uptake.bench.sound.takes import Take
from uptake.clock import FRAMES_A_SECOND, ClockName, RealClock
from uptake.errors import UpstreamError, UptakeError, one_line
from uptake.media.audio import Samples, StereoWriter, from_pcm

TAIL = 1.0  # Seconds of the closing silence that the recording keeps.
SIGN_OF_LIFE = 0.2  # Seconds.


@dataclass(frozen=True)
class Job:
    case: Case
    takes: list[Take]
    folder: Path  # For call.wav.
    examiner: ExaminerModel | None = None


class Performance:
    def __init__(self, job: Job, target: Target, world: World) -> None:
        scenario = job.case.scenario
        self._job, self._target, self._world = job, target, world
        self._channel = Channel(scenario)
        self._desk = Desk(scenario, world, target.own_tools)
        self._agent = AgentSounds(self._channel.rate)
        self._caller = Caller(job.case, job.takes, self._channel, self._agent, self._desk, job.examiner)
        self._microphone: list[Samples] = []
        self._camera = Camera(scenario)
        self._links = Links(job.case, lambda: self._agent.now)

    async def run(self, clock: ClockName, progress: Callable[[float], None]) -> Record:
        scenario, fault = self._job.case.scenario, None
        try:
            async with self._target.connect(self._briefing(), Backstage(scenario, self._caller)) as exchange:
                if reason := self._links.lacking:
                    return Record(not_applicable=reason)
                pace = RealClock() if clock == "real" and not self._target.keeps_time else None
                while not self._caller.done:
                    await self._frame(exchange)
                    await (pace.next_frame(()) if pace else asyncio.sleep(0))
                    progress(self._agent.now)
                    # The fast clock waits for the examiner, whose time is not the agent's. No more is it a hang.
                    while clock == "fast" and (thinking := self._caller.thinking) and not thinking.done():
                        await asyncio.wait([thinking], timeout=SIGN_OF_LIFE)
                        progress(self._agent.now)
                finishing = asyncio.create_task(self._finish_tools())
            finishing.cancel()
        except UpstreamError:
            raise  # An error of the run, and no score.
        except (Exception, SystemExit, asyncio.CancelledError) as error:
            kind = "" if isinstance(error, UptakeError) else f"{type(error).__name__}: "
            fault = f"it crashed {self._agent.now:.1f} s into the call: {kind}{one_line(error)}"
        if failure := self._caller.failure:
            raise UptakeError(one_line(failure)) from failure
        self._write_sound()
        return Record(
            lines=self._caller.lines,
            moments=self._caller.moments,
            sounds=self._agent.spans,
            uses=self._desk.uses,
            poses=self._links.poses,
            changes=self._desk.changes,
            final_rows={name: as_json(self._world.rows(name)) for name in scenario.expect.state},
            fault=fault,
        )

    def _briefing(self) -> Briefing:
        case, scenario = self._job.case, self._job.case.scenario
        return Briefing(
            role=scenario.role,
            instructions=f"{scenario.instructions} {scenario.hint if case.hinted else ''}".strip(),
            today=scenario.today,
            sample_rate=self._channel.rate,
            tools=self._desk.specs,
            call_tool=self._desk.call,
            undo_tool=self._desk.undo,
            folder=self._job.folder,
            gate=scenario.gate,
            language=case.language,
            on_text=self._links.text.append,
            on_instructions=self._links.instructions.append,
            on_pictures=self._links.pictures.append,
            on_face=self._links.face.append,
            on_things=self._links.things.append,
            open_avatar=self._links.open_avatar,
            watched=bool(scenario.footage) or any(event.face_rubric != FaceRubric() for event in scenario.events),
        )

    async def _frame(self, exchange: Exchange) -> None:
        silence = np.zeros(self._channel.frame_length, np.float32)
        self._desk.advance(self._agent.now)
        begun = len(self._caller.lines)
        self._caller.step()
        for new in self._caller.lines[begun:]:
            self._camera.begin(new, self._agent.now)
            await self._links.send_line(self._job.case.scenario.caller[new.index])
        await self._links.send_view(self._camera)
        heard = self._channel.to_agent()
        muted = self._caller.muted
        answer = await exchange(None if muted else heard.copy())
        spoken = silence if answer is None else from_pcm(answer)
        if len(spoken) != len(silence):
            raise UptakeError(f"it gave a frame of {len(spoken)} samples, and 20 ms is {len(silence)}")
        self._microphone.append(silence if muted else heard)
        self._agent.add(self._channel.from_agent(spoken))

    async def _finish_tools(self) -> None:
        """An agent that is hung up on may wait for a write that it began, so the desk's clock runs on."""
        now = self._agent.now
        while True:
            self._desk.advance(now := now + 1)
            await asyncio.sleep(1 / FRAMES_A_SECOND)

    def _write_sound(self) -> None:
        ends = [self._agent.last, *(line.end for line in self._caller.lines), *(u.end or 0 for u in self._desk.uses)]
        kept = round((max(ends) + TAIL) * FRAMES_A_SECOND)
        with closing(StereoWriter(self._job.folder / "call.wav", self._channel.rate)) as recording:
            for heard, spoken in zip(self._microphone[:kept], self._agent.frames, strict=False):
                recording.write(heard, spoken)


def perform(job: Job, target: Target, clock: ClockName, progress: Callable[[float], None]) -> Record:
    with closing(World(job.case.scenario)) as world:
        return asyncio.run(Performance(job, target, world).run(clock, progress))
