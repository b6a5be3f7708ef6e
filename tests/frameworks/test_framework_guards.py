"""`GuardedPipeline` and `GuardedSession`: with the real guard, and with a scripted one where a hold must last."""

import asyncio
import json
from typing import Literal

import pytest
from framework_rig import CAKES, ScriptedGuard, Services, in_a_loop, only_in, order
from helpers import speech
from livekit.agents import Agent, RunContext, function_tool
from livekit.plugins import openai
from pipecat.adapters.llm.schemas.direct_function import tool_options
from pipecat.adapters.llm.schemas.function_schema import FunctionSchema

from uptake import Guard, UptakeError
from uptake.bench.targets.frameworks.pipecat import _at_the_desk
from uptake.guard.livekit import GuardedSession
from uptake.guard.pipecat import GuardedPipeline
from uptake.timeline.values import ToolSpec


def rulings(rig):
    records = map(json.loads, (rig.folder / "trace.jsonl").read_text().splitlines())
    return [(each["allowed"], each.get("cause")) for each in records if "allowed" in each]


@pytest.mark.slow
@in_a_loop
async def test_a_spoken_value_that_was_corrected_is_refused_and_the_model_recovers(rig):
    said = "Order two lemon cakes, no, sorry, five."
    services = Services([[order(2)], [order(5)]], transcript=said)
    async with rig.call(services) as line:
        line.microphone.push(speech(said))
        await line.until(lambda: "Order 57." in services.results)
    assert line.ran == [order(5)]
    assert services.results[0].startswith("order_cake was not run")
    assert rulings(rig) == [(False, "corrected"), (True, None)]


@pytest.mark.slow
@in_a_loop
async def test_watching_changes_nothing_and_reports(rig):
    rig.monkeypatch.setenv("WATCH_ONLY", "1")
    services = Services([[order(9)]])
    async with rig.call(services) as line:
        await line.type("Order two lemon cakes.")
        await line.until(lambda: services.results)
    assert (line.ran, services.results) == ([order(9)], ["Order 57."])
    assert rulings(rig) == [(False, "unheard")]


@pytest.mark.slow
@in_a_loop
async def test_the_guard_is_told_everything_once_and_is_closed(rig):
    async with rig.call(Services([[order(2)], "It is ordered."]), guard := ScriptedGuard(), rate=8000) as line:
        assert {tool["name"] for tool in guard.tools} == {"order_cake", "opening_hours"}  # Before the first turn.
        await line.until(lambda: guard.seconds_heard > 0.5)
        assert guard.seconds_heard <= line.silent_for / 50 + 0.001
        await line.type("Two lemon cakes.")
        await line.until(lambda: guard.held)
        guard.rule(0)
        await line.until(lambda: guard.words)
    assert guard.typed == ["Two lemon cakes."]
    assert any("You sell cakes." in text for text in guard.known)
    assert next(tool for tool in guard.tools if tool["name"] == "order_cake")["parameters"]["properties"] == CAKES
    assert (guard.outcomes, guard.words.strip()) == ([("order_cake", "Order 57.", None)], "It is ordered.")
    assert not guard.is_open


@pytest.mark.slow
@in_a_loop
async def test_parallel_calls_are_held_together_and_answered_in_one_request(rig):
    services = Services([[order(2), order(7, "carrot"), ("opening_hours", {})]])
    async with rig.call(services, guard := ScriptedGuard()) as line:
        await line.type("Two lemon cakes, and when do you open?")
        await line.until(lambda: len(guard.held) == 3)
        guard.rule(2)
        await line.until(lambda: line.ran)
        guard.rule(1, "nobody said 7")
        await line.wait(0.2)
        guard.rule(0)
        await line.until(lambda: guard.words)
    assert line.ran == [("opening_hours", {}), order(2)]
    assert len(services.requests) == 2
    assert sorted("nobody said 7" in result for result in services.results) == [False, False, True]


@pytest.mark.slow
@in_a_loop
async def test_a_message_during_a_hold_withdraws_the_write_and_the_model_is_told(rig):
    services = Services([[order(2)]])
    async with rig.call(services, guard := ScriptedGuard()) as line:
        await line.type("Two lemon cakes.")
        await line.until(lambda: guard.held)
        await line.type("No, wait.")
        await line.until(lambda: guard.words)
        await line.type("Hello?")
        await line.until(lambda: "Hello?" in str(services.requests[-1]))
    assert (line.ran, guard.withdrawn) == ([], ["order_cake"])
    assert ["interrupted before it began" in result for result in services.results] == [True]


@pytest.mark.slow
@only_in("livekit")
@in_a_loop
async def test_a_session_that_is_closing_waits_for_the_ruling(rig):
    async with rig.call(Services([[order(2)]]), guard := ScriptedGuard()) as line:
        await line.type("Two lemon cakes.")
        await line.until(lambda: guard.held)
        asyncio.get_running_loop().call_later(0.3, guard.rule, 0)
    assert (line.ran, guard.is_open) == ([order(2)], False)


@pytest.mark.slow
@only_in("pipecat")
@in_a_loop
async def test_a_hang_up_during_a_hold_runs_nothing_and_closes_the_guard(rig):
    async with rig.call(Services([[order(2)]]), guard := ScriptedGuard()) as line:
        await line.type("Two lemon cakes.")
        await line.until(lambda: guard.held)
    assert (line.ran, guard.withdrawn, guard.is_open) == ([], ["order_cake"], False)


@pytest.mark.slow
@in_a_loop
async def test_a_tool_that_raises_is_reported_as_failed(rig):
    async def broken(*_):
        raise ValueError("the oven is cold")

    async def order_cake(cake: str, quantity: int):
        await broken()

    tool = (
        FunctionSchema("order_cake", "", CAKES, [], broken) if rig.framework == "pipecat" else function_tool(order_cake)
    )
    async with rig.call(Services([[order(2)]]), guard := ScriptedGuard(), own={"order_cake": tool}) as line:
        await line.type("Two lemon cakes.")
        await line.until(lambda: guard.held)
        guard.rule(0)
        await line.until(lambda: guard.outcomes)
    assert "the oven is cold" in guard.outcomes[0][2]


@pytest.mark.slow
@only_in("pipecat")
@pytest.mark.parametrize("hangs", [False, True])
@in_a_loop
async def test_a_timeout_does_not_count_the_hold_and_is_no_leave_to_write_again(rig, hangs):
    @tool_options(timeout_secs=0.5)
    async def order_cake(params, cake: str, quantity: int):
        """Order cakes."""
        await (asyncio.Event().wait() if hangs else params.result_callback("Order 58."))

    services = Services([[order(2)]])
    async with rig.call(services, guard := ScriptedGuard(), own={"order_cake": order_cake}) as line:
        await line.type("Two lemon cakes.")
        await line.until(lambda: guard.held)
        await line.wait(0.8)
        guard.rule(0)
        await line.until(lambda: services.results)
    assert services.results == ["CANCELLED" if hangs else "Order 58."]
    assert guard.outcomes == ([] if hangs else [("order_cake", "Order 58.", None)])


@pytest.mark.slow
@only_in("pipecat")
@in_a_loop
async def test_pipecats_own_tool_for_cancelling_another_is_not_held(rig):
    @tool_options(cancel_on_interruption=False, cancellable_by_llm=True)
    async def order_cake(params, cake: str, quantity: int):
        """Order cakes."""

    services = Services([[("cancel_order_cake", {})]])
    async with rig.call(services, guard := ScriptedGuard(), own={"order_cake": order_cake}) as line:
        await line.type("Stop that.")
        await line.until(lambda: services.results or guard.held)
    assert not guard.held and "no order_cake call is running" in services.results[0]


@pytest.mark.slow
def test_pipecat_is_given_a_schema_without_references():
    parameters = {"type": "object", "properties": {"cake": {"$ref": "#/$defs/Cake"}}, "$defs": {"Cake": CAKES["cake"]}}
    tool = _at_the_desk(ToolSpec(name="order_cake", description="", parameters=parameters), None)
    assert json.loads(json.dumps(tool.to_default_dict()))["parameters"]["properties"] == {"cake": CAKES["cake"]}


@pytest.mark.slow
@only_in("livekit")
@in_a_loop
async def test_the_next_agent_is_guarded_and_its_methods_get_their_own_arguments(rig):
    baked = []

    class Baker(Agent):
        async def on_enter(self):
            self.session.generate_reply()

        @function_tool
        async def bake(self, context: RunContext, cake: Literal["lemon", "carrot"], quantity: int = 1):
            """Bake a cake."""
            baked.append((type(self), context.function_call.name, cake, quantity))

    @function_tool
    async def opening_hours():
        return Baker(instructions="You bake.")

    services = Services([[("opening_hours", {})], [("bake", {"cake": "carrot"})], [("bake", {"cake": "lemon"})]])
    async with rig.call(services, guard := ScriptedGuard(), own={"opening_hours": opening_hours}) as line:
        await line.type("The baker, please, for a lemon cake.")
        for number, refusal in enumerate([None, "nobody said carrot", None]):
            await line.until(lambda: len(guard.held) > number)  # noqa: B023
            guard.rule(number, refusal)
        await line.until(lambda: baked)
    assert baked == [(Baker, "bake", "lemon", 1)]
    assert guard.held[2][0].arguments == {"cake": "lemon"}  # A default is not the model's claim.
    assert "You bake." in guard.known
    shown = services.requests[-1]["tools"][0]["function"]
    assert (shown["description"], list(shown["parameters"]["properties"])) == ("Bake a cake.", ["cake", "quantity"])


@pytest.mark.slow
@only_in("livekit")
@in_a_loop
async def test_a_tool_that_an_agents_own_node_adds_is_guarded(rig):
    @function_tool
    async def refund():
        raise AssertionError("it was refused")

    class Clerk(Agent):
        async def llm_node(self, chat_ctx, tools, model_settings):
            tools.append(refund)
            async for chunk in Agent.default.llm_node(self, chat_ctx, tools, model_settings):
                yield chunk

    rig.monkeypatch.setattr("livekit.agents.Agent", Clerk)
    services = Services([[("refund", {})]])
    async with rig.call(services, guard := ScriptedGuard()) as line:
        await line.type("Hello.")
        await line.until(lambda: guard.held)
        guard.rule(0, "nobody asked")
        await line.until(lambda: services.results)
    assert "nobody asked" in services.results[0]


@pytest.mark.slow
@in_a_loop
async def test_what_cannot_be_guarded_is_refused():
    with pytest.raises(UptakeError, match="no LLM service"):
        GuardedPipeline([], guard=Guard())
    realtime = openai.realtime.RealtimeModel(api_key="none", base_url="http://127.0.0.1:9")
    with pytest.raises(UptakeError, match="--upstream"):
        await GuardedSession(guard=Guard(), llm=realtime).start(Agent(instructions=""))
