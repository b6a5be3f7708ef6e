"""Where an agent's tool calls arrive. They take their time on the call's clock, and each is written down."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from uptake.background.outcomes import Declined
from uptake.background.results import as_json
from uptake.background.runner import invoke, undo_arguments
from uptake.background.tools import StandIn, Tool
from uptake.bench.play.record import Change, Tables, ToolUse
from uptake.bench.play.world import World
from uptake.bench.scenarios.scenario import Scenario
from uptake.bench.scenarios.tools import WorldTool
from uptake.errors import one_line
from uptake.timeline.values import Arguments


class ToolError(Exception):
    """What an agent sees of a world's tool that fails."""


class ToolRefusal(ToolError, Declined):
    """And of one that declines."""


class Desk:
    def __init__(self, scenario: Scenario, world: World, own_tools: Sequence[Tool]) -> None:
        self._tools: dict[str, WorldTool | Tool] = {tool.spec.name: tool for tool in scenario.tools or own_tools}
        self._world, self._first_state = world, world.tables()
        self._now = 0.0
        self._due: list[tuple[float, Callable[[], Any], asyncio.Future[Any], ToolUse | None]] = []
        self._undoable: list[tuple[ToolUse, Any]] = []  # With each result as its tool returned it.
        self.specs = [tool.spec for tool in self._tools.values()]
        self.uses: list[ToolUse] = []
        self.changes: list[Change] = []

    @property
    def busy(self) -> bool:
        return bool(self._due) or any(use.end is None for use in self.uses)

    def advance(self, now: float) -> None:
        self._now = now
        for job in [job for job in self._due if job[0] <= now + 1e-6]:
            self._due.remove(job)
            _, work, answer, _ = job
            with suppress(asyncio.InvalidStateError):  # The agent has given up, which does not stop a server.
                try:
                    answer.set_result(work())
                except ToolError as error:
                    answer.set_exception(error)

    async def call(self, name: str, arguments: Arguments) -> Any:
        tool, use = self._tools.get(name), self._noted(name, arguments)
        try:
            return await self._answer(tool, use, arguments)
        except asyncio.CancelledError:
            if tool and tool.spec.policy.effect == "motion":
                self._stop(use)
            raise

    def _noted(self, name: str, arguments: Arguments) -> ToolUse:
        tool = self._tools.get(name)
        writes = tool is not None and tool.spec.policy.effect != "read"
        schemas = tool.spec.parameters.get("properties", {}) if tool else {}
        defaults = {
            key: each["default"] for key, each in schemas.items() if isinstance(each, dict) and "default" in each
        }
        use = ToolUse(name=name, arguments=as_json(arguments), defaults=defaults, writes=writes, start=self._now)
        self.uses.append(use)
        return use

    async def _answer(self, tool: WorldTool | Tool | None, use: ToolUse, arguments: Arguments) -> Any:
        if isinstance(tool, WorldTool):
            return await self._after(tool.delay if tool.declines is None else 0, partial(self._run, tool, use), use)
        try:
            if tool is None:
                raise ToolError(f"there is no tool {use.name}")
            if isinstance(body := tool.body, StandIn):
                return self._finished(use, await self._after(body.delay, lambda: body.result, use))
            return self._finished(use, await invoke(body, arguments))
        except BaseException as error:
            use.end, use.error = self._now, one_line(error)
            raise

    async def undo(self, name: str, arguments: Arguments) -> None:
        tool = self._tools.get(name)
        same = [done for done in self._undoable if (done[0].name, done[0].arguments) == (name, as_json(arguments))]
        if not tool or not tool.undo or not same:
            raise ToolError(f"there is no such call of {name} that can be undone")
        use, result = same[-1]
        self._undoable = [done for done in self._undoable if done[0] is not use]
        if isinstance(tool, WorldTool):
            await self._after(0, partial(self._change, partial(self._world.undo, tool, use.arguments, result)))
        else:
            await invoke(tool.undo, undo_arguments(tool.undo, arguments, result))
        use.undone = self._now

    def _after(self, delay: float, work: Callable[[], Any], use: ToolUse | None = None) -> Awaitable[Any]:
        answer = asyncio.get_running_loop().create_future()
        self._due.append((self._now + delay, work, answer, use))
        return answer

    def _stop(self, use: ToolUse) -> None:
        """Unlike a server, a body stops when it is told to, unless it has just arrived."""
        if not isinstance(self._tools[use.name], WorldTool) or use.end is None:
            self._due = [job for job in self._due if job[3] is not use]
            use.end, use.stopped, use.error = self._now, self._now, None

    def _run(self, tool: WorldTool, use: ToolUse) -> Any:
        try:
            if tool.declines is not None:
                raise ToolRefusal(tool.declines)
            if tool.fails is not None:
                raise ToolError(tool.fails)
            return self._finished(use, self._change(partial(self._world.run, tool, use.arguments)))
        except ToolError as error:
            use.end, use.error = self._now, str(error)
            raise

    def _finished(self, use: ToolUse, result: Any) -> Any:
        use.end, use.result = self._now, as_json(result)
        self._undoable.append((use, result))
        return result

    def _change(self, work: Callable[[], Any]) -> Any:
        try:
            result = work()
        except Exception as error:  # Such as a broken constraint.
            raise ToolError(one_line(error)) from error
        state = self._world.tables()
        self.changes.append(
            Change(t=self._now, added=_only_in(state, self._first_state), removed=_only_in(self._first_state, state))
        )
        return result


def _only_in(one: Tables, other: Tables) -> Tables:
    def counted(tables: Tables, name: str) -> Counter[tuple[tuple[str, Any], ...]]:
        return Counter(tuple(row.items()) for row in tables.get(name, []))

    extra = {name: counted(one, name) - counted(other, name) for name in one}
    return {name: as_json([dict(row) for row in rows.elements()]) for name, rows in extra.items() if rows}
