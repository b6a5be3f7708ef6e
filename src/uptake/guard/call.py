"""`GuardedCall`: one conversation of another agent's. Its words and sound go in, and rulings on its calls come out."""

import asyncio
import inspect
import json
import logging
import time
from collections.abc import Callable, Iterable, Mapping
from contextlib import ExitStack, closing, suppress
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any, Literal, Self, get_args

import numpy as np
import numpy.typing as npt

from uptake.background.results import as_json, kept_result
from uptake.call import LONGEST_TEXT, check_sample_rate
from uptake.clock import FRAME, FRAMES_A_SECOND, RealClock
from uptake.errors import UptakeError, one_line
from uptake.guard.docket import Hold
from uptake.guard.engine import GuardEngine
from uptake.guard.kit import Setup
from uptake.guard.minutes import Attempt
from uptake.guard.roster import Roster
from uptake.guard.rulings import Objection, Ruling
from uptake.inputs.prose import tidied
from uptake.inputs.shape import DEEPEST, extent_of, writable
from uptake.media.audio import from_pcm
from uptake.senses.microphone import Microphone
from uptake.switchboard import Switchboard
from uptake.telemetry.monitor import Monitor
from uptake.telemetry.scope import Wordless, inside_tool
from uptake.timeline import commands, events
from uptake.timeline.commands import Command
from uptake.timeline.events import Event
from uptake.timeline.redaction import WITHHELD, Redactor
from uptake.timeline.trace import TraceWriter
from uptake.timeline.values import Arguments, ToolPolicy, ToolSpec

log = logging.getLogger("uptake")

GuardClock = Literal["live", "fast"]

# Seconds: that audio may be late before silence takes its place; of audio that may wait to be heard; and without any,
# after which an idle call's clock rests.
JITTER, LONGEST_BACKLOG, REST_AFTER = 0.3, 600.0, 3.0
BETWEEN_TURNS = 0.6  # Seconds.
BACKLOG = 0.08  # Seconds of waiting audio from which the clock hurries.
LONGEST_ARGUMENTS, LONGEST_NOTE = 100_000, 100_000  # Characters.
MOST_HELD = 64


class GuardedCall:
    """Open it with `async with`, pass on what the user and the agent say, and `check` each tool call before it runs."""

    def __init__(
        self,
        setup: Callable[[], Setup],
        specs: Mapping[str, ToolSpec],
        sample_rate: int,
        clock: GuardClock,
        trace: str | Path | None,
    ) -> None:
        check_sample_rate(sample_rate)
        if clock not in get_args(GuardClock):
            raise UptakeError(f"clock: {clock!r} is not 'live' or 'fast'")
        self._make_setup, self._rate, self._fast, self._trace_path = setup, sample_rate, clock == "fast", trace
        self._roster, self._board = Roster(specs), Switchboard()
        self._microphone = Microphone(self._board)
        self._redactor = Redactor(self._roster.policies)
        self._fed, self._progress = asyncio.Event(), asyncio.Event()
        self._writer: TraceWriter | None = None
        self._opened: GuardEngine | None = None
        self._last_stamp = 0.0
        self._broken = ""  # Why nothing more can be checked.

    @property
    def rulings(self) -> list[Ruling]:
        """So far. Where the guard only watches, they are what it would have ruled. They hold no secret."""
        return [self._redacted(each) for each in self._opened.docket.rulings] if self._opened else []

    @property
    def now(self) -> float:
        """Seconds of audio heard, which is the time of its trace."""
        return self._board.now

    @property
    def user_speaking(self) -> bool:
        return self._opened is not None and self._opened.listener.speaking

    def declare(self, tools: Iterable[Mapping[str, Any]]) -> None:
        """The agent's tools as its model is shown them: OpenAI function tools, or MCP descriptors."""
        if self._roster.declare(tools):
            self._engine.use(self._roster.specs)
            self._mind_secrets(self._roster.policies)

    def know(self, text: str) -> None:
        """The agent's instructions, or anything else that the app has told it. Values may come from there."""
        if text.strip():
            self._engine.docket.note(tidied(text[:LONGEST_NOTE]))

    def hear(self, audio: bytes | npt.NDArray[Any]) -> None:
        """The user's mono audio, of any length: 16-bit little-endian bytes, or an array of int16 or floats."""
        if self._ahead > LONGEST_BACKLOG:
            self._give_up("the guard has fallen too far behind the audio")
        if not self._broken:
            self._microphone.push(from_pcm(audio))
            self._fed.set()

    def end_turn(self) -> None:
        """For push to talk. Turns that are sent faster than they were spoken would otherwise run together."""
        if self._ahead > JITTER:
            self.hear(np.zeros(round(BETWEEN_TURNS * self._rate), np.float32))
        self._microphone.end_stream()

    def missed(self) -> None:
        """Some of what the user said could not be passed on. Until they say more, a write is a `failure`."""
        self._engine.listener.missed(self._stamp())

    def type(self, text: str, *, by: str | None = None) -> None:
        """A typed message from the user, or in a group chat from the member who is named."""
        if text.strip() and not self._broken:
            self._engine.typed(tidied(text.strip()[-LONGEST_TEXT:]), by, self._stamp())
            self._fed.set()

    def said(self, text: str) -> None:
        """The agent's words to the user, in pieces as they come."""
        self._engine.said(tidied(text), self._stamp())

    async def check(self, name: str, arguments: Arguments | str | None = None) -> Ruling:
        """Waits until the user can no longer correct a write, and rules on it. Cancelling this withdraws the call."""
        docket, (values, fault) = self._engine.docket, _as_arguments(arguments)
        if self._roster.learn(name, values):
            self._engine.use(self._roster.specs)
        policy = self._roster.policy(name)
        if self._redactor.active:
            self._mind_secrets({name: policy.hiding(self._roster.undeclared(name, values))})
        attempt = Attempt("", name, values, self._stamp(), writes=policy.effect != "read")
        hold, record = docket.enter(attempt, policy, self._board.now)
        self._tell(record)
        if fault and attempt.writes:
            self._rule(hold, Objection("invalid", fault))
        elif self._broken or len(docket.holds) > MOST_HELD:
            self._rule(hold, Objection("failure", self._broken or f"over {MOST_HELD} calls are waiting to be checked"))
        self._engine.decide()
        self._fed.set()
        if not self._setup.enforcing:
            return Ruling(hold.attempt.call, name, values)
        try:
            await self._ruled(hold)
        except asyncio.CancelledError:
            self._withdraw(hold)
            raise
        return next(each for each in reversed(docket.rulings) if each.call == hold.attempt.call)

    def returned(self, ruling: Ruling, result: Any = None, *, error: str | None = None) -> None:
        """How an allowed call ended. Later values may come from its result, and one that failed may be made again."""
        result, error = kept_result(ruling.name, result), error and tidied(error[:LONGEST_TEXT])
        self._engine.announce(self._engine.docket.returned(ruling.call, self._board.now, result, error))

    async def run(
        self, function: Callable[..., Any], arguments: Arguments | str | None = None, *, name: str = ""
    ) -> Any:
        """`check`, then the function, then `returned`. Gives its result, or else the refusal for the model."""
        ruling = await self.check(name or function.__name__, arguments)
        if not ruling.allowed:
            return ruling.message
        try:
            with self._monitor.scope.entered(), inside_tool(ruling.call):
                result = function(**ruling.arguments)
                result = await result if inspect.isawaitable(result) else result
        except Exception as error:
            self.returned(ruling, error=one_line(error))
            raise
        self.returned(ruling, result)
        return result

    async def __aenter__(self) -> Self:
        self._setup = setup = await asyncio.to_thread(self._make_setup)
        kits = await asyncio.to_thread(setup.kits, self._roster.specs)
        with ExitStack() as stack:
            header = setup.header("fast" if self._fast else "live", self._roster.policies)
            self._monitor = stack.enter_context(Monitor(header, self._trace_path))
            if self._trace_path:
                self._writer = stack.enter_context(closing(TraceWriter(Path(self._trace_path), header)))
            self._opened = GuardEngine(setup, kits, self._rate, self._board, self._tell)
            self._files, self._loop = stack.pop_all(), asyncio.create_task(self._run())
        return self

    async def __aexit__(self, *exception: object) -> None:
        try:
            for hold in [] if self._setup.enforcing else list(self._engine.docket.holds):
                await self._ruled(hold)  # The report would otherwise lack a call's last write.
        finally:
            self._give_up("the call has ended", "withdrawn")
            self._loop.cancel()
            self._board.close()
            self._tell(events.HungUp(t=self._board.now))
            self._writer = None
            with suppress(OSError):
                self._files.close()

    @property
    def _engine(self) -> GuardEngine:
        if self._opened is None:
            raise UptakeError("a guarded call must first be opened with `async with`")
        return self._opened

    @property
    def _ahead(self) -> float:
        return len(self._microphone) / self._rate

    def _stamp(self) -> float:
        """The present, which is at the end of any audio that waits. Things that come together keep their order."""
        self._last_stamp = max(self._board.now + self._ahead, self._last_stamp + 1e-6)
        return self._last_stamp

    async def _ruled(self, hold: Hold) -> None:
        """The deadline is put off while the guard gains on the audio or the user speaks, but not for ever."""
        settings, docket, backlog = self._setup.settings, self._engine.docket, self._ahead
        began = since = time.monotonic()
        while hold in docket.holds:
            now = time.monotonic()
            if self._ahead < backlog - JITTER or (self.user_speaking and self._ahead < 3 * JITTER):
                since, backlog = now, self._ahead
            overdue = (
                now - since > settings.checking_deadline
                or now - began > settings.checking_deadline + settings.longest_hold
            )
            if overdue and not self._fast:
                self._rule(hold, Objection("failure", "the guard's checks have fallen behind"))
            else:
                await self._next_progress()

    async def _next_progress(self) -> None:
        self._progress.clear()
        await self._progress.wait()

    def _rule(self, hold: Hold, objection: Objection) -> None:
        self._engine.announce(self._engine.docket.rule(hold, self._board.now, objection))

    def _withdraw(self, hold: Hold) -> None:
        """It may have been allowed in the very moment in which it was given up."""
        self._rule(hold, Objection("withdrawn", "the agent gave it up"))
        self._engine.announce(self._engine.docket.returned(hold.attempt.call, self._board.now, None, "it was given up"))

    def _give_up(self, reason: str, cause: Literal["failure", "withdrawn"] = "failure") -> None:
        self._broken = self._broken or reason
        self._microphone.clear()
        for hold in list(self._engine.docket.holds):
            self._rule(hold, Objection(cause, reason))
        self._progress.set()

    def _mind_secrets(self, tools: dict[str, ToolPolicy]) -> None:
        if self._redactor.learn(tools):
            self._tell(events.Configured(t=self._board.now, tools=tools, settings=asdict(self._setup.settings)))

    def _redacted(self, ruling: Ruling) -> Ruling:
        if not self._redactor.active:
            return ruling
        arguments = self._redactor.arguments(ruling.name, ruling.arguments)
        return replace(ruling, arguments=arguments, reason=ruling.reason and WITHHELD)

    def _tell(self, record: Event | Command) -> None:
        self._monitor.note(record)
        if isinstance(record, commands.Ruled):
            self._progress.set()
            if not record.allowed and record.cause != "withdrawn":
                verb = "stopped" if record.enforced else "would have stopped"
                what = Wordless(f"{verb} {self._engine.docket.rulings[-1].name}")
                with self._monitor.scope.entered():
                    log.info("The guard %s: %s", what, record.reason)
        if self._writer:
            self._writer.write(record)

    async def _run(self) -> None:
        try:
            await (self._recorded_frames() if self._fast else self._live_frames())
        except Exception as error:
            log.error("The guard has failed: %s", one_line(error), exc_info=log.isEnabledFor(logging.DEBUG))
            self._give_up(f"the guard has failed ({one_line(error)})")

    async def _recorded_frames(self) -> None:
        """The clock stands still while a model works, so the same recording always gets the same rulings."""
        while True:
            if self._board.work:
                await asyncio.wait(self._board.work)
            elif self._ahead >= FRAME or self._engine.docket.holds:
                self._step()
                await asyncio.sleep(0)
            else:
                await self._input(None)

    async def _live_frames(self) -> None:
        clock, flowing, quiet = RealClock(), False, 0.0
        while True:
            if self._ahead < FRAME and self._engine.idle and quiet >= REST_AFTER:
                await self._input(None)
                clock, quiet = RealClock(), 0.0
            deadline = time.monotonic() + JITTER
            while flowing and self._ahead < FRAME and (left := deadline - time.monotonic()) > 0:
                await self._input(left)
            if self._ahead > BACKLOG and not self._board.work:
                clock = RealClock()
                await asyncio.sleep(0)
            else:
                await clock.next_frame(())
            flowing = self._ahead >= FRAME
            quiet = 0.0 if flowing or not self._engine.idle else quiet + FRAME
            self._step()

    def _step(self) -> None:
        self._engine.step(self._microphone.frame(self._rate // FRAMES_A_SECOND, more_expected=not self._fast))
        self._progress.set()

    async def _input(self, patience: float | None) -> None:
        self._fed.clear()
        with suppress(TimeoutError):
            async with asyncio.timeout(patience):
                await self._fed.wait()


def _as_arguments(given: Arguments | str | None) -> tuple[Arguments, str]:
    """With what is wrong with them, if anything."""
    try:
        written = given if isinstance(given, str) else json.dumps(as_json(given or {}))
        if len(written) > LONGEST_ARGUMENTS:
            return {}, f"its arguments are over the limit of {LONGEST_ARGUMENTS} characters"
        values = writable(json.loads(written or "{}"))
        if extent_of(values, LONGEST_ARGUMENTS).too_deep:
            return {}, f"its arguments are nested deeper than the limit of {DEEPEST} levels"
    except (ValueError, RecursionError):
        return {}, "its arguments are not valid JSON"
    return (values, "") if isinstance(values, dict) else ({}, "its arguments are not a JSON object")
