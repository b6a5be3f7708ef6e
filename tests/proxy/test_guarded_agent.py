"""`uptake serve --upstream` with the real guard, between OpenAI's client and a stand-in. The speech is synthetic."""

import json
from contextlib import contextmanager
from types import SimpleNamespace

import pytest
from agent_events import Live, Realtime, call_item, calls_in, inner
from openai import OpenAI
from serving import BOOK, served, spoken, until
from typer.testing import CliRunner
from upstreams import read_until, send, stand_in

from uptake.cli.main import app
from uptake.media.audio import read_stereo
from uptake.media.g711 import to_g711

KEY = "sk-the-clients-key"
TWO, FIVE = (call_item(people, "book_table", people=people) for people in (2, 5))


@contextmanager
def guarded(protocol, folder, *flags):
    (folder / "tools.json").write_text(json.dumps([{"name": "opening_hours", "effect": "read"}]))
    with stand_in() as upstream:
        flags = ("--upstream", f"{protocol}:{upstream.url}", "--tools", "tools.json", *flags)
        with served(*flags, cwd=folder, env={"UPTAKE_KEY": "", "UPTAKE_UPSTREAM_KEY": ""}) as server:
            client = OpenAI(api_key=KEY, websocket_base_url=f"{server.ws}/v1")
            yield SimpleNamespace(server=server, upstream=upstream, client=client)


def receive_until(connection, kind):
    messages = []
    while not messages or inner(messages[-1])["type"] != kind:
        messages.append(connection.recv().to_dict(warnings=False))
    return messages


@pytest.mark.slow
def test_a_spoken_correction_stops_the_wrong_write_and_lets_the_right_one_through(tmp_path):
    events = Realtime()
    with guarded("realtime", tmp_path, "--record") as proxy:
        with proxy.client.realtime.connect(model="any") as connection:
            agent = proxy.upstream.accept()
            audio = {"input": {"format": {"type": "audio/pcmu"}}}
            connection.session.update(session={"type": "realtime", "tools": [BOOK], "audio": audio})
            for piece in spoken(
                "Book a table for two people.", 0.5, "No, sorry, five people.", rate=8000, encode=to_g711
            ):
                connection.input_audio_buffer.append(audio=piece)
            connection.input_audio_buffer.commit()
            read_until(agent, "input_audio_buffer.commit")
            send(agent, *events.turn("r1", TWO, call_item("hours", "opening_hours")))
            seen = receive_until(connection, "response.output_item.done")
            connection.conversation.item.create(
                item={"type": "function_call_output", "call_id": "call_hours", "output": "9"}
            )
            connection.response.create()
            *answers, _ = read_until(agent, "response.create")  # The guard's or the client's may come first.
            outputs = {answer["item"]["call_id"]: answer["item"]["output"] for answer in answers}
            assert len(answers) == 2 and outputs["call_hours"] == "9" and "book_table was not run" in outputs["call_2"]
            send(agent, *events.turn("r2", FIVE))
            seen += receive_until(connection, "response.done") + receive_until(connection, "response.done")
        assert calls_in(seen) == ["call_hours", "call_5"] and "call_2" not in json.dumps(seen)
        until((proxy.server.folder() / "report.html").exists)
        assert proxy.server.traced("tool.dropped")[0]["arguments"] == {"people": 2}
        assert read_stereo(proxy.server.folder() / "call.wav")[0][0].any()
        assert not any(KEY.encode() in file.read_bytes() for file in proxy.server.folder().iterdir())


@pytest.mark.slow
def test_watching_lets_a_wrong_write_through_and_says_that_it_would_have_stopped_it(tmp_path, capfd):
    with guarded("live", tmp_path, "--watch-only") as proxy:
        with proxy.client.live.connect() as connection:
            agent = proxy.upstream.accept()
            delegation = {"type": "responses", "responses": {"model": "any", "tools": [BOOK]}}
            connection.session.start(session={"model": "any", "delegation": delegation})
            for piece in spoken("Book a table for five people."):
                connection.session.input_audio.append(audio=piece)
            connection.session.input_audio.mute()
            read_until(agent, "session.input_audio.mute")
            send(agent, *(sent := Live().turn("r1", TWO)))
            assert receive_until(connection, "response.completed") == sent
        logged = []
        until(lambda: logged.append(capfd.readouterr().err) or "A call ended" in "".join(logged))
    assert "would have stopped 1 of 1 tool calls: book_table" in "".join(logged)


@pytest.mark.parametrize(
    ("flags", "problem"),
    [
        (["--upstream", "live:ws://127.0.0.1:1", "--port", "0", "--tools", "absent.json"], "absent.json: No such file"),
        (["--watch-only"], "give --upstream"),
        (["--on-failure", "allow"], "give --upstream"),
        (["--upstream", "live:ws://127.0.0.1:1", "--demo"], "give one of them"),
    ],
)
def test_faulty_flags_are_named(flags, problem, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert problem in str(CliRunner().invoke(app, ["serve", *flags]).exception)
