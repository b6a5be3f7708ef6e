"""The guard's own process exports, logs and keeps secrets as the server's does."""

import json
import os
import subprocess

import pytest
from agent_events import Realtime, call_item, event
from collector import attributes, collecting
from serving import PATIENCE, UPTAKE
from upstreams import read_until, send, stand_in
from websockets.sync.client import connect

from uptake import read_trace

PROPERTIES = {"room": {"type": "string"}, "password": {"type": "string", "writeOnly": True}}
ENTER = {"type": "function", "name": "enter_room", "description": "Enter a room with its password."}
ENTER |= {"parameters": {"type": "object", "properties": PROPERTIES}}
MESSAGE = {"type": "input_text", "text": "Enter the library room with the password marigold."}


@pytest.mark.slow
def test_a_secret_that_is_declared_after_it_was_typed_is_in_no_file_log_or_span(tmp_path):
    with stand_in() as upstream, collecting() as collector, (tmp_path / "log").open("w") as log:
        flags = f"serve --port 0 --gate off --upstream realtime:{upstream.url} --log-format json --log-level debug"
        environment = os.environ | {"OTEL_EXPORTER_OTLP_ENDPOINT": collector.url, "UPTAKE_KEY": ""}
        pipes = {"stdout": subprocess.PIPE, "stderr": log, "text": True}
        with subprocess.Popen([UPTAKE, *flags.split()], cwd=tmp_path, env=environment, **pipes) as server:
            try:
                address = server.stdout.readline().split()[-1].replace("http", "ws")
                with connect(f"{address}/v1/realtime?api-key=sk-in-the-query", proxy=None) as client:
                    agent, item = upstream.accept(), {"type": "message", "role": "user", "content": [MESSAGE]}
                    send(client, event("conversation.item.create", item=item))
                    send(client, event("session.update", session={"type": "realtime", "tools": [ENTER]}))
                    read_until(agent, "session.update")
                    wrong = call_item("a", "enter_room", room="library", password="snapdragon")
                    send(agent, *Realtime().turn("r1", wrong))
                    assert "was not run" in read_until(agent, "conversation.item.create")[-1]["item"]["output"]
                    right = call_item("b", "enter_room", room="library", password="marigold")
                    send(agent, *Realtime().turn("r2", right))
                    assert "marigold" in read_until(client, "response.output_item.done")[-1]["item"]["arguments"]
                server.terminate()
                server.wait(PATIENCE)
            finally:
                server.kill()
    stored = collector.texts + "".join(file.read_text() for file in tmp_path.rglob("*") if file.is_file())
    assert not any(word in stored for word in ("marigold", "snapdragon", "sk-in-the-query"))
    (folder,) = (tmp_path / "out" / "calls").iterdir()
    dropped = next(each for each in read_trace(folder / "trace.jsonl").records if each.type == "tool.dropped")
    assert dropped.arguments == {"room": "library", "password": "[withheld]"}
    lines = [json.loads(line) for line in (tmp_path / "log").read_text().splitlines()]
    stopped = next(line for line in lines if line["message"].startswith("The guard stopped enter_room"))
    assert stopped["call_id"] == attributes(collector.span("guard"))["gen_ai.conversation.id"] == folder.name
    rulings = collector.metrics["uptake.guard.rulings"].sum.data_points
    assert {attributes(point)["uptake.outcome"]: point.as_int for point in rulings} == {"refused": 1, "allowed": 1}
