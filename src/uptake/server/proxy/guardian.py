"""The guard's process: it overhears each call, answers for its tool calls, and leaves its folder."""

import asyncio
import logging
import socket
from collections import Counter
from contextlib import AsyncExitStack
from dataclasses import dataclass
from pathlib import Path

from uptake.errors import one_line
from uptake.guard.call import GuardedCall
from uptake.guard.config import Guard
from uptake.guard.proxy.events import Event
from uptake.guard.proxy.overhearing import RATE, Overhearing
from uptake.report.page import write_report
from uptake.server.host import new_folder
from uptake.server.proxy.channel import Answer, Asked, Channel, Closed, Note, Opened, Passed, Pulse, Withdrawn
from uptake.server.proxy.recording import Recording
from uptake.telemetry.scope import Wordless
from uptake.timeline.trace import read_trace

log = logging.getLogger("uptake")

PULSE = 0.05  # Seconds.
CUTS_THE_AGENT = ("input_audio_buffer.speech_started", "conversation.item.truncate")


@dataclass
class Guardian:
    guard: Guard
    protocol: str
    out: Path
    record: bool

    async def serve(self, end: socket.socket) -> None:
        """Until the server has gone, and its calls have been written up."""
        channel, lines = await Channel.over(end), dict[int, Line]()

        async def pulse() -> None:
            while True:
                channel.send(Pulse(frozenset(number for number, line in lines.items() if line.user_speaks)))
                await asyncio.sleep(PULSE)

        async with asyncio.TaskGroup() as tasks:
            pulsing = tasks.create_task(pulse())
            async for note in channel:
                if isinstance(note, Opened):
                    lines[note.line] = Line(self, channel)
                    tasks.create_task(lines[note.line].run(note.model))
                elif isinstance(note, Closed):
                    lines.pop(note.line).inbox.put_nowait(None)
                elif isinstance(note, Passed | Asked | Withdrawn):
                    lines[note.line].inbox.put_nowait(note)
            pulsing.cancel()
            for line in lines.values():
                line.inbox.put_nowait(None)
        channel.close()


class Line:
    def __init__(self, guardian: Guardian, channel: Channel) -> None:
        self._guardian, self._channel = guardian, channel
        self.inbox: asyncio.Queue[Note | None] = asyncio.Queue()
        self._call: GuardedCall | None = None
        self._recording: Recording | None = None
        self._checks: dict[int, asyncio.Task[None]] = {}
        self._has_failed = False

    @property
    def user_speaks(self) -> bool:
        return self._call is not None and self._call.user_speaking

    async def run(self, model: str) -> None:
        try:
            async with AsyncExitStack() as stack:
                try:
                    call = await self._open(stack)
                except Exception as error:
                    self._log_a_fault(error)
                    await self._fail_every_check()
                else:
                    heard = self._recording.heard if self._recording else None
                    await self._follow(call, Overhearing(call, model, heard))
        except Exception as error:
            log.error("A guarded call could not be written up: %s", one_line(error))

    async def _open(self, stack: AsyncExitStack) -> GuardedCall:
        guardian = self._guardian
        folder = new_folder(guardian.out, guardian.protocol)
        stack.push_async_callback(self._write_up, folder)
        call = guardian.guard.call(sample_rate=RATE, trace=folder and folder / "trace.jsonl")
        self._call = await stack.enter_async_context(call)
        if guardian.record and folder:
            self._recording = Recording(folder / "call.wav", lambda: call.now)
            stack.callback(self._recording.close)
        return call

    async def _fail_every_check(self) -> None:
        while note := await self.inbox.get():
            if isinstance(note, Asked):
                self._channel.send(Answer(note.number, failed=True))

    async def _follow(self, call: GuardedCall, overhearing: Overhearing) -> None:
        while note := await self.inbox.get():
            try:
                if isinstance(note, Passed):
                    self._overhear(overhearing, note)
                elif isinstance(note, Asked):
                    self._checks[note.number] = asyncio.create_task(self._check(call, overhearing, note))
                    await asyncio.sleep(0)  # It must know nothing of what came after it.
                elif isinstance(note, Withdrawn) and (check := self._checks.pop(note.asked.number, None)):
                    check.cancel()
                elif isinstance(note, Withdrawn):
                    overhearing.never_ran(note.asked.call_id)
            except Exception as error:
                self._log_a_fault(error)
                call.missed()  # It may have been a correction.
        for check in self._checks.values():
            check.cancel()
        await asyncio.gather(*self._checks.values(), return_exceptions=True)

    def _overhear(self, overhearing: Overhearing, note: Passed) -> None:
        event = Event.read(note.frame)
        overhearing.from_client(event) if note.by_the_client else overhearing.from_upstream(event)
        if self._recording and event.kind in CUTS_THE_AGENT:
            self._recording.interrupted()
        elif self._recording and (samples := overhearing.agent_audio(event)) is not None:
            self._recording.played(samples)

    async def _check(self, call: GuardedCall, overhearing: Overhearing, asked: Asked) -> None:
        try:
            ruling = await call.check(asked.name, asked.arguments)
        except Exception as error:
            self._log_a_fault(error)
            self._channel.send(Answer(asked.number, failed=True))
        else:
            if ruling.allowed:
                overhearing.allowed(asked.call_id, ruling)
            self._channel.send(Answer(asked.number, None if ruling.allowed else ruling.message))
        self._checks.pop(asked.number, None)

    async def _write_up(self, folder: Path | None) -> None:
        if self._recording and folder:
            await asyncio.to_thread(lambda: write_report(folder, read_trace(folder / "trace.jsonl")))
        rulings = self._call.rulings if self._call else []
        stopped = Counter(f"{ruling.name} ({ruling.cause})" for ruling in rulings if not ruling.allowed)
        verb = "would have stopped" if self._guardian.guard.watch_only else "stopped"
        which = ", ".join(what if count == 1 else f"{what} {count} times" for what, count in stopped.items())
        summary = f"The guard {verb} {stopped.total()} of {len(rulings)} tool calls" + (f": {which}" if which else "")
        log.info(
            "A call ended: %s. %s", folder or "no trace", Wordless(summary), extra={"call_id": folder and folder.name}
        )

    def _log_a_fault(self, error: Exception) -> None:
        """Once, since it may come again with every frame."""
        if not self._has_failed:
            self._has_failed = True
            log.error("The guard met a fault: %s", one_line(error))
