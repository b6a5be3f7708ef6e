"""`uptake run` with the real models, searched for a PIN wherever it writes. The speech is synthetic."""

import asyncio
import json
import re
from contextlib import closing
from types import SimpleNamespace

import pytest
from collector import attributes, collecting
from helpers import agent_with, converse, speech
from test_cli import uptake

from uptake import OutcomeUnknown, read_trace, tool
from uptake.media.audio import RATE, StereoWriter
from uptake.server.host import Host
from uptake.server.served import ServedCall
from uptake.wire.items import FunctionTool

pytestmark = pytest.mark.slow

DESK = '''
from pathlib import Path
from pydantic import SecretStr
from uptake import Agent, tool

@tool
def unlock_locker(colour: str, pin: SecretStr):
    """Unlock a locker of some colour with its PIN."""
    with Path("received").open("a") as received:
        received.write(pin.get_secret_value() + "\\n")
    if colour == "red":
        raise ValueError(f"{pin.get_secret_value()} is wrong")
    return {"opened_with": pin.get_secret_value()}

agent = Agent(tools=[unlock_locker], llm="off")
'''
# Not inside an id or a time, where any digits may be.
PINS = re.compile(
    r"(?<![\da-f.-])(4[ ,-]*7[ ,-]*1[ ,-]*9|8[ ,-]*2[ ,-]*5[ ,-]*3)(?![\w-])|four\W+seven|eight\W+two", re.IGNORECASE
)


@pytest.fixture(scope="module")
def ran(tmp_path_factory):
    folder = tmp_path_factory.mktemp("secret")
    (folder / "desk.py").write_text(DESK)
    (folder / "typed.txt").write_text("Unlock the red locker with PIN 8253, no, 4719.")
    words = speech("Unlock the blue locker. The PIN is four seven one nine.")
    with closing(StereoWriter(folder / "spoken.wav", RATE)) as file:
        file.write(words, words)
    flags = "typed.txt spoken.wav --agent desk.py --out out --log-format json --log-level debug".split()
    with collecting() as collector:
        result = uptake("run", *flags, cwd=folder, OTEL_EXPORTER_OTLP_ENDPOINT=collector.url, UPTAKE_JOURNAL_KEY="k")
    assert result.returncode == 0, result.stderr
    return SimpleNamespace(folder=folder, result=result, collector=collector)


def test_the_tool_gets_the_pin_and_nothing_else_does(ran):
    assert (ran.folder / "received").read_text().split() == ["4719", "4719"]
    files = [file for file in (ran.folder / "out").rglob("*") if file.is_file() and file.name != "call.wav"]
    assert {file.name for file in files} >= {"trace.jsonl", "report.html", "journal.sqlite"}
    places = {file: re.sub(r'<path d="[^"]*"', "", file.read_text("latin-1")) for file in files}
    places |= {"terminal": ran.result.stdout, "log": ran.result.stderr, "collector": ran.collector.texts}
    assert {place: found[0] for place, text in places.items() if (found := PINS.search(text))} == {}
    assert "ValueError: [withheld]" in ran.result.stderr and 'pin="[withheld]"' in ran.result.stdout


def test_the_trace_and_the_report_say_so_and_the_report_holds_no_sound(ran):
    trace, page = read_trace(ran.folder / "out/spoken/trace.jsonl"), (ran.folder / "out/spoken/report.html").read_text()
    started = [record.arguments for record in trace.records if record.type == "tool.started"]
    assert trace.header.redacted and started == [{"colour": "blue", "pin": "[withheld]"}]
    assert "has a secret argument" in page and 'src="call.wav"' in page and "base64" not in page


def test_the_log_and_the_collector_agree_on_the_call_and_its_spans(ran):
    lines = [json.loads(line) for line in ran.result.stderr.splitlines()]
    failed = next(line for line in lines if line.get("outcome") == "failed")
    span = ran.collector.span("execute_tool unlock_locker")
    assert (failed["trace_id"], failed["span_id"]) == (span.trace_id.hex(), span.span_id.hex())
    assert failed["call_id"] == attributes(span)["gen_ai.conversation.id"] == "typed"
    assert attributes(span)["error.type"] == "ValueError" and ran.collector.services == {"uptake"}
    assert ran.collector.metrics["uptake.calls"].sum.data_points[0].as_int == 2


def test_an_app_that_declares_a_secret_in_mid_call_gets_its_value(tmp_path):
    parameters = {"properties": {"pin": {"type": "string", "format": "password"}}, "required": ["pin"]}
    declared = FunctionTool(name="unlock_locker", description="Unlock the locker with its PIN.", parameters=parameters)
    host = Host(agent_with(), tmp_path, most_calls=1)

    async def run():
        async with ServedCall(host.agent, RATE, tmp_path / "trace.jsonl", None, None) as call:
            call.recall("user", "My old PIN was 8253.")
            await call.listening()
            assert PINS.search((tmp_path / "trace.jsonl").read_text())
            await call.configure(host.agent_for("", [declared], None), voiced=False)
            call.type("Unlock the locker. The pin is 4719.")
            async for output in call:
                if output.type == "tool.started":
                    call.returned(output.call, error="4719 is wrong")
                    return output.arguments
        return None

    assert asyncio.run(asyncio.wait_for(run(), 120)) == {"pin": "4719"}
    assert read_trace(tmp_path / "trace.jsonl").header.redacted
    assert not PINS.search((tmp_path / "trace.jsonl").read_text())


def test_a_retry_with_the_same_secret_needs_a_yes_and_has_the_same_key(tmp_path):
    keys = []

    @tool(secret=["pin"])
    def unlock_locker(pin: str, idempotency_key: str):
        """Unlock the locker with its PIN."""
        keys.append(idempotency_key)
        raise OutcomeUnknown

    agent, trace = agent_with(unlock_locker), tmp_path / "trace.jsonl"
    converse(agent, "Unlock the locker. The pin is 4719.")
    assert "may have gone through" not in converse(agent, "Unlock the locker. The pin is 8253.").said
    again = converse(agent, "Unlock the locker. The pin is 4719.", "Yes.", trace=trace)
    assert "may have gone through" in again.said and keys[0] == keys[2] != keys[1]
    assert not any(record.digest in trace.read_text() for record in again.of("journal.unknown"))
