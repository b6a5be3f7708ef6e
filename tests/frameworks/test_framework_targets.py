"""`--against pipecat:FILE.py` and `livekit:FILE.py`."""

import asyncio
import json
import os
import sys
from pathlib import Path

import pytest
from aiohttp.test_utils import TestServer
from framework_rig import EXAMPLES, KEY, ScriptedGuard, Services, in_a_loop, only_in, order

from uptake import UpstreamError, UptakeError
from uptake.bench.targets.choice import TargetChoice

SCENARIO = """
patience: 8
tools: [{name: order_cake, description: Order cakes., parameters: {cake: [lemon, carrot], quantity: integer}}]
caller: [{type: Order two lemon cakes., calls: {order_cake: {cake: lemon, quantity: 2}}}]
expect: {answer: false}
"""


@pytest.mark.slow
@in_a_loop
async def test_the_example_passes_a_scenario_through_the_command(rig):
    (rig.folder / "cakes.yaml").write_text(SCENARIO)
    async with TestServer(Services([[order(2)]], seconds_of_speech=0.3).app(), host="127.0.0.1") as server:
        against = f"{rig.framework}:{EXAMPLES[rig.framework]}"
        command = await asyncio.create_subprocess_exec(
            *(Path(sys.executable).with_name("uptake"), "bench", "cakes.yaml", "--against", against, "--out", "out"),
            cwd=rig.folder,
            env=os.environ | {"OPENAI_BASE_URL": str(server.make_url("/v1")), "OPENAI_API_KEY": KEY},
        )
        assert await command.wait() == 0
    results = json.loads((rig.folder / "out" / "results.json").read_bytes())
    assert (results["clock"], [each["passed"] for each in results["scenarios"]]) == ("real", [True])


@pytest.mark.slow
@in_a_loop
async def test_the_model_gets_instructions_and_tools_and_a_phone_hears_the_whole_answer(rig):
    services = Services(["Hello there."], seconds_of_speech=0.6)
    async with rig.call(services, ScriptedGuard(), rate=8000) as line:
        await line.instruct("Be brief.")
        await line.type("Hi.")
        await line.until(lambda: line.loud_frames >= 29)
        await line.until(lambda: line.silent_for > 10)
    request = services.requests[0]
    assert [tool["function"]["name"] for tool in request["tools"]] in (
        ["order_cake", "opening_hours"],
        ["opening_hours", "order_cake"],
    )
    assert all(words in str(request["messages"]) for words in ("You sell cakes.", "2026-05-20", "Be brief.", "Hi."))
    assert line.loud_frames <= 34


@pytest.mark.slow
@in_a_loop
async def test_an_interruption_drops_the_sound_that_waits(rig):
    services = Services(["A long story.", ""], seconds_of_speech=60)
    async with rig.call(services, ScriptedGuard()) as line:
        await line.type("Hi.")
        await line.until(lambda: line.loud_frames > 5)
        await line.type("Stop.")
        await line.until(lambda: line.silent_for > 10 and len(services.requests) == 2)
    assert line.loud_frames < 30 * 50


@pytest.mark.slow
@pytest.mark.parametrize(("status", "cause"), [(401, "refused the key"), (429, "limited the rate")])
@in_a_loop
async def test_a_failing_service_is_an_error_of_the_run_that_holds_no_key(rig, status, cause):
    with pytest.raises(UpstreamError, match=cause) as raised:
        async with rig.call(Services([], status=status), ScriptedGuard()) as line:
            await line.type("Hi.")
            await line.until(lambda: False)
    assert KEY not in str(raised.value)


@pytest.mark.slow
@in_a_loop
async def test_an_agent_that_cannot_start_is_an_error_of_the_run(rig):
    file = rig.folder / "mine.py"
    file.write_text("async def run_bot(transport):\n    {}['OPENAI_KEY']\ndef make_session():\n    {}['OPENAI_KEY']\n")
    with pytest.raises(UpstreamError, match=r"mine.py: .* did not start: KeyError: 'OPENAI_KEY'"):
        async with rig.call(Services([]), file=file):
            pass


@pytest.mark.slow
@pytest.mark.parametrize(
    "text", ["", "run_bot = make_session = 3", "def run_bot(a, b, c): ...\nmake_session = run_bot"]
)
def test_a_file_without_the_function_is_told_what_to_define(rig, text):
    (file := rig.folder / "mine.py").write_text(text)
    with pytest.raises(UptakeError, match=r"it must define `(run_bot\(transport, |make_session\(bench\))"):
        TargetChoice(f"{rig.framework}:{file}").build()


@pytest.mark.slow
def test_a_missing_extra_is_named(rig):
    rig.monkeypatch.setattr("uptake.extras.find_spec", lambda name: None)
    with pytest.raises(UptakeError, match=rf"pip install .*\[{rig.framework}\]"):
        TargetChoice(f"{rig.framework}:{EXAMPLES[rig.framework]}").build()


@pytest.mark.slow
@only_in("pipecat")
@in_a_loop
async def test_a_bot_that_greets_a_ready_client_is_heard(rig):
    greeting = """
    async def greet(_):
        from pipecat.frames.frames import TTSSpeakFrame
        await worker.queue_frame(TTSSpeakFrame("Hello."))

    worker.rtvi.add_event_handler("on_client_ready", greet)
    runner = """
    (file := rig.folder / "mine.py").write_text(EXAMPLES["pipecat"].read_text().replace("\n    runner = ", greeting))
    async with rig.call(Services([]), guard := ScriptedGuard(), file=file) as line:
        await line.until(lambda: line.loud_frames and guard.words)
    assert guard.words.strip() == "Hello."
