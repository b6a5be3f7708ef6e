"""What a call does without when the models cannot keep up."""

import asyncio
import threading

import pytest
from helpers import agent_with, converse, speech

from uptake import Settings, tool
from uptake.models import scheduler
from uptake.models.scheduler import Priority, Scheduler
from uptake.senses.strain import Strain


def test_work_is_shed_in_order_and_taken_up_only_after_a_respite():
    strain = Strain(Settings(overload=0.1))
    backlogs = {0: 0.05, 1: 0.15, 2: 0.25, 3: 9.0, 4: 0.0, 5: 0.35, 7: 0.0, 8.5: 0.15, 12: 0.0}
    told = {shed.t: shed.work for now, backlog in backlogs.items() for shed in strain.step(now, backlog)}
    assert told == {
        1: ("scene",),
        2: ("scene", "watcher"),
        3: ("scene", "watcher", "partials"),
        8.5: ("scene",),
        12: (),
    }


def test_with_no_threshold_nothing_is_shed():
    assert Strain(Settings(overload=0)).step(0, 60.0) == []


def test_sound_that_has_waited_goes_before_other_calls_words(monkeypatch):
    now, order, blocked = [0.0], [], threading.Event()
    monkeypatch.setattr(scheduler, "time", type("Clock", (), {"monotonic": lambda: now[0]}))

    async def run():
        queue = Scheduler()

        async def add(priority, work):
            job = asyncio.create_task(queue.run(priority, work))
            await asyncio.sleep(0)
            return job

        jobs = [await add(Priority.HALT, blocked.wait), await add(Priority.LATER_SOUND, lambda: order.append("old"))]
        now[0] = 3.0
        jobs.append(await add(Priority.LATER_SOUND, lambda: order.append("new")))
        jobs.append(await add(Priority.FINAL_WORDS, lambda: order.append("words")))
        now[0] = 3.3
        backlog = queue.backlog
        blocked.set()
        await asyncio.gather(*jobs)
        return backlog

    assert asyncio.run(run()) > 0
    assert order == ["old", "words", "new"]


@tool
def dim_lights(percent: int):
    """Dim the lights."""


@pytest.mark.slow
def test_an_overloaded_call_says_so_and_still_heeds_a_correction(monkeypatch):
    monkeypatch.setattr(Scheduler, "backlog", 5.0)
    said = speech("Dim the lights to forty percent.", 0.6, "No, make it ten percent.")
    heard = converse(agent_with(dim_lights), said, clock="real")
    assert [shed.work for shed in heard.of("call.shed")] == [("scene", "watcher", "partials")]
    assert heard.calls == [("dim_lights", {"percent": 10})]
    first_line = heard.of("agent.speaking")[0].t
    assert all(words.final for words in heard.of("user.words") if words.t < first_line)
