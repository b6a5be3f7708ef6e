"""Runs the calls that the ledger starts, and reports how their code ended."""

import asyncio
import inspect
import logging
from collections.abc import AsyncGenerator, Callable, Generator, Iterator, Mapping
from contextlib import aclosing, contextmanager, suppress
from dataclasses import replace
from functools import partial
from typing import Any, cast

from pydantic import ConfigDict, validate_call

from uptake.background.journal import Journal, State
from uptake.background.outcomes import Declined, Final, OutcomeUnknown, Progress
from uptake.background.results import as_json, kept_result, whole_result
from uptake.background.tools import KEY, Function, StandIn, Tool
from uptake.errors import UptakeError, one_line
from uptake.inputs.prose import tidied
from uptake.telemetry.scope import Wordless, inside_tool
from uptake.threads import in_daemon_thread
from uptake.timeline.commands import ToolFailed, ToolRecord, UndoFailed
from uptake.timeline.events import Linked, Planned, Progressed, Returned, Unsettled
from uptake.timeline.port import Port
from uptake.timeline.values import Arguments, digest

log = logging.getLogger("uptake")

LONGEST_REMARK = 10_000  # Characters of a tool's progress, or of its error.

# By whether it was an undo, and whether it succeeded.
_ENDINGS: dict[tuple[bool, bool], State] = {
    (False, True): "untold",
    (False, False): "failed",
    (True, True): "undone",
    (True, False): "finished",
}


class Runner:
    def __init__(self, tools: Mapping[str, Tool], port: Port, journal: Journal) -> None:
        self.tools, self._port, self._journal = dict(tools), port, journal
        self._running: dict[str, asyncio.Future[None]] = {}
        self._results: dict[str, Any] = {}  # As the tool returned them, for its undo.
        self._keys: dict[str, str] = {}  # Of each write.
        self._open: set[str] = set()  # Writes and undos that the journal has seen begin, and not end.
        self._retries: set[str] = set()  # If one of these fails, the first try is still unknown.
        self._untold: set[str] = set()
        self._motions: set[str] = set()
        self.was_cut_off = False
        for write in journal.in_doubt():
            port.post(Unsettled, name=write.name, digest=digest(write.arguments))

    @property
    def moving(self) -> bool:
        return bool(self._motions)

    def earlier_tries(self, event: Planned | Linked) -> list[Unsettled]:
        """A sealed write cannot be named as the call opens, so it is known again only once its secret is proposed."""
        found = []
        for proposal in event.plan.proposals if isinstance(event, Planned) else filter(None, [event.proposal]):
            name, arguments, tool = proposal.name, proposal.arguments, self.tools.get(proposal.name)
            with suppress(UptakeError):  # Nor will the write be begun.
                if tool and tool.spec.policy.secret and self._journal.may_repeat(name, arguments):
                    found.append(Unsettled(t=event.t, name=name, digest=digest(arguments)))
        return found

    def start(self, record: ToolRecord) -> None:
        tool = self.tools[record.name]
        if tool.spec.policy.effect == "motion":
            self._motions.add(record.call)
        if tool.spec.policy.effect in ("write", "confirm"):
            try:
                if self._journal.may_repeat(record.name, record.arguments):
                    self._retries.add(record.call)
                self._keys[record.call] = self._journal.begin(record.name, record.arguments, tool.spec.policy.secret)
            except UptakeError as error:  # What could not be traced after a crash is not begun.
                log.warning("%s was not run: %s", Wordless(record.name), Wordless(error))
                self._port.post(Returned, call=record.call, error=str(error))
                return
            self._open.add(record.call)
        if tool.spec.policy.remote:
            return  # The app sees that it has started, and reports back.
        if isinstance(tool.body, StandIn):
            self._port.post(
                Returned, tool.body.delay, call=record.call, result=kept_result(record.name, tool.body.result)
            )
        else:
            self._spawn(record, tool.body, record.arguments, undo=False)

    def undo(self, record: ToolRecord) -> None:
        function = self.tools[record.name].undo
        assert function, "the ledger undoes only what its policy says is undoable"
        self._open.add(record.call)
        self._note(record.call, "started")
        self._spawn(record, function, undo_arguments(function, record.arguments, self._results[record.call]), undo=True)

    def returned(self, event: Returned) -> None:
        if event.call in self._open:
            self._open.remove(event.call)
            state = _ENDINGS[event.undo, event.error is None]
            unknown = event.unknown or (state == "failed" and event.call in self._retries)
            self._note(event.call, "unknown" if unknown else state)

    def told(self, call: str) -> None:
        if call in self._untold:
            self._note(call, "finished")

    def learn(self, tools: Mapping[str, Tool]) -> None:
        """What was once secret stays so, though a client declares its tool again without the mark."""
        for name, tool in tools.items():
            policy = tool.spec.policy.hiding(self.tools[name].spec.policy.secret if name in self.tools else ())
            self.tools[name] = replace(tool, spec=tool.spec.model_copy(update={"policy": policy}))

    def cut_off(self) -> None:
        """The server or a dropped line is ending the call, so the caller may ring back and ask again."""
        self.was_cut_off = True
        for call in self._open | self._untold:
            with _logged():
                self._journal.disown(self._keys[call])

    def close(self) -> None:
        """Writes are still open only if the call was cancelled, or broke."""
        for call in self._open:
            self._note(call, "unknown")
        for call in [] if self.was_cut_off else list(self._untold):
            self._note(call, "finished")
        self._journal.release()

    def stop(self, record: ToolRecord) -> None:
        self._motions.discard(record.call)
        if running := self._running.pop(record.call, None):
            running.cancel()
        if record.call in self._open and isinstance(record, ToolFailed | UndoFailed):  # It timed out.
            self._open.remove(record.call)
            self._note(record.call, "unknown")

    def _note(self, call: str, state: State) -> None:
        self._untold = self._untold | {call} if state == "untold" else self._untold - {call}
        with _logged():  # It stays "started", which is read as unknown once this process has ended.
            self._journal.settle(self._keys[call], state)

    def _spawn(self, record: ToolRecord, function: Function, arguments: Arguments, *, undo: bool) -> None:
        if KEY in inspect.signature(function).parameters:
            key = self._keys.get(record.call, "")
            arguments = arguments | {KEY: f"{key}-undo" if undo else key}
        self._running[record.call] = self._port.spawn(self._run(record, function, arguments, undo=undo))

    async def _run(self, record: ToolRecord, function: Function, arguments: Arguments, *, undo: bool) -> None:
        post, partials = partial(self._port.post, call=record.call), []

        def progressed(news: Any) -> None:
            if isinstance(news, Progress):
                post(Progressed, text=_remark(news.text))
            else:
                partials.append(kept_result(record.name, news))
                post(Progressed, partial=partials[-1])

        try:
            with inside_tool(record.call):
                result = await invoke(function, arguments, progressed)
            reads = self.tools[record.name].spec.policy.effect == "read"
            kept = whole_result(result) if reads else kept_result(record.name, result)
        except Declined as refusal:
            post(Returned, undo=undo, error=" ".join(_remark(str(refusal)).split()), declined=True)
        except (Exception, SystemExit) as error:
            log.debug("%s raised", Wordless(record.name), exc_info=True)
            message = f"{type(error).__name__}: {_remark(one_line(error))}"
            post(Returned, undo=undo, error=message, unknown=isinstance(error, OutcomeUnknown))
        else:
            if self.tools[record.name].undo:
                self._results[record.call] = result
            told = bool(partials) and kept in (partials, *partials)
            post(Returned, undo=undo, result=kept, told=told)


@contextmanager
def _logged() -> Iterator[None]:
    try:
        yield
    except UptakeError as error:
        log.warning("%s", Wordless(error))


async def invoke(function: Function, arguments: Arguments, on_yield: Callable[[Any], None] = lambda _: None) -> Any:
    """A generator's result is what it returns, or else the partial results that it yielded."""
    # Validation also turns JSON into the annotated types: a date, an enum, a model.
    typed = validate_call(config=ConfigDict(arbitrary_types_allowed=True))(function)
    is_async = inspect.iscoroutinefunction(function) or inspect.isasyncgenfunction(function)
    result = typed(**arguments) if is_async else await in_daemon_thread(lambda: typed(**arguments))
    if not (inspect.isasyncgen(result) or inspect.isgenerator(result)):
        return await result if inspect.isawaitable(result) else result
    partials = []
    async with aclosing(result if inspect.isasyncgen(result) else _in_threads(cast(Any, result))) as yields:
        async for news in yields:
            if isinstance(news, Final):
                return news.result
            if news is not None:
                on_yield(news)
                partials += [] if isinstance(news, Progress) else [news]
    return partials[0] if len(partials) == 1 else partials


async def _in_threads(generator: Generator[Any, Any, Any]) -> AsyncGenerator[Any]:
    def step() -> Any:
        try:
            return next(generator)
        except StopIteration as end:
            return end if end.value is None else Final(end.value)

    while not isinstance(news := await in_daemon_thread(step), StopIteration):
        yield news


def _remark(text: str) -> str:
    return tidied(text[:LONGEST_REMARK])


def undo_arguments(undo: Function, arguments: Arguments, result: Any) -> Arguments:
    fields = as_json(result)
    chosen: Arguments = {}
    for name, parameter in inspect.signature(undo).parameters.items():
        if name == KEY:
            continue
        wants_result = parameter.annotation in (type(result), type(result).__name__)
        if parameter.kind is parameter.VAR_KEYWORD:
            chosen |= arguments
        elif name in arguments:
            chosen[name] = arguments[name]
        elif isinstance(fields, dict) and name in fields and not wants_result:
            chosen[name] = fields[name]
        elif parameter.default is parameter.empty:
            chosen[name] = result
    return chosen
