"""A call's plans in the making, from the words and, where they need it, from the picture."""

import asyncio
from collections.abc import Callable
from contextlib import AbstractContextManager

from uptake.planning.looking import Looker, View
from uptake.planning.planner import Planner
from uptake.timeline.commands import PlanWanted
from uptake.timeline.events import Linked, Planned
from uptake.timeline.port import Port
from uptake.timeline.values import Plan, Situation

A_GLANCE = 0.15  # Seconds. A look that takes longer is waited for as the reasoner is, with a word to say so.


class Plans:
    def __init__(
        self, port: Port, loading: Callable[[], AbstractContextManager[None]], make_way: Callable[[], None]
    ) -> None:
        self._port, self._loading, self._make_way = port, loading, make_way
        self._jobs: dict[int, asyncio.Future[None]] = {}
        self._looks: dict[int, asyncio.Future[Plan]] = {}  # Like the jobs, by revision.

    def start(self, wanted: PlanWanted, situation: Situation, planner: Planner, view: View | None) -> None:
        revision = wanted.revision
        self._jobs[revision] = job = self._port.spawn(
            self._plan(wanted, situation, planner, view), "planning", revision
        )
        job.add_done_callback(lambda _: self._jobs.get(revision) is job and self._jobs.pop(revision))

    def abandon(self, revision: int) -> None:
        for work in filter(None, [self._jobs.get(revision), self._looks.pop(revision, None)]):
            work.cancel()

    def link(self, call: str, situation: Situation, planner: Planner) -> None:
        self._port.spawn(self._link(call, situation, planner))

    async def _link(self, call: str, situation: Situation, planner: Planner) -> None:
        proposal = None
        try:
            proposal = await planner.link(call, situation)
        finally:
            self._port.post(Linked, call=call, proposal=proposal)

    async def _plan(self, wanted: PlanWanted, situation: Situation, planner: Planner, view: View | None) -> None:
        if wanted.by == "reader":
            plan = await planner.read(situation)
            plan = await self._glance(wanted.revision, situation, plan, planner.looker, view) if view else plan
        elif look := self._looks.pop(wanted.revision, None):
            plan = await look
        else:
            self._make_way()
            with self._loading():
                await planner.prepare_reasoner()
            plan = await planner.reason(situation)
        self._port.post(Planned, revision=wanted.revision, plan=plan)

    async def _glance(self, revision: int, situation: Situation, plan: Plan, looker: Looker, view: View) -> Plan:
        """The look goes on through the pause that ends the turn."""
        if (looking := await looker.needs(situation, plan, view)) is None:
            return plan
        look = self._looks[revision] = self._port.spawn(looking())
        await asyncio.wait([look], timeout=A_GLANCE)
        return (
            self._looks.pop(revision).result()
            if look.done()
            else Plan(unsure=True, looks=True, why="it takes a look at the picture")
        )
