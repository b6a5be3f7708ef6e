"""A real server is killed, told to stop, left without disk, and called by a client that never reads."""

import json
import signal
import socket
import sys
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import httpx
import psutil
import pytest
from serving import PATIENCE, served, until
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from uptake import read_audio, read_trace
from uptake.background.journal import Journal

pytestmark = pytest.mark.slow

SHIPPER = Path(__file__).parent / "agents" / "shipper.py"


class Caller:
    def __init__(self, line):
        self.line = line

    def types(self, text):
        self.line.send(json.dumps({"type": "type", "text": text}))

    def until(self, kind, words=""):
        while True:
            message = self.line.recv(PATIENCE)
            if isinstance(message, str) and (record := json.loads(message))["type"] == kind and words in message:
                return record

    def close_code(self):
        with pytest.raises(ConnectionClosed) as closed:
            self.until("nothing")
        return closed.value.rcvd.code


@contextmanager
def calling(server):
    with connect(f"{server.ws}/page", max_queue=None, proxy=None) as line:
        line.send(json.dumps({"type": "start", "rate": 16_000}))
        yield Caller(line)


def attempts(folder):
    file = folder / "attempts"
    return [line.split() for line in file.read_text().splitlines()] if file.exists() else []


def states(server):
    return [write.state for write in Journal(server.out / "journal.sqlite").writes()]


def test_a_write_that_a_kill_cut_short_is_made_again_only_on_a_yes(tmp_path):
    (tmp_path / "stuck").touch()
    with served("--agent", SHIPPER, "--record", cwd=tmp_path) as server, calling(server) as caller:
        caller.types("Ship a parcel to Lyon.")
        until(lambda: attempts(tmp_path))
        server.process.kill()
    (started,) = [each for each in read_trace(server.folder() / "trace.jsonl").records if each.type == "tool.started"]
    assert len(read_audio(server.folder() / "call.wav")) / 16_000 == pytest.approx(started.t, abs=0.5)
    assert states(server) == ["unknown"]

    (tmp_path / "stuck").unlink()
    with served("--agent", SHIPPER, cwd=tmp_path) as server, calling(server) as caller:
        caller.types("Ship a parcel to Lyon.")
        caller.until("agent.said", "may have gone through")
        assert len(attempts(tmp_path)) == 1
        caller.types("Yes.")
        caller.until("tool.finished")
    first, second = attempts(tmp_path)
    assert first == second


def test_a_write_that_a_kill_left_untold_is_not_repeated_unasked(tmp_path):
    with served("--agent", SHIPPER, cwd=tmp_path) as server, calling(server) as caller:
        caller.types("Ship a parcel to Oslo.")
        caller.until("agent.said", "on its way")
        caller.types("Ship a parcel to Lyon.")
        caller.until("tool.finished")
        server.process.kill()
    assert states(server) == ["finished", "untold"]
    with served("--agent", SHIPPER, cwd=tmp_path) as server, calling(server) as caller:
        caller.types("Ship a parcel to Oslo.")
        caller.until("agent.said", "on its way")
        caller.types("Ship a parcel to Lyon.")
        caller.until("agent.said", "may have gone through")
    assert [city for city, _ in attempts(tmp_path)] == ["Oslo", "Lyon", "Oslo"]


@pytest.mark.parametrize(("dropped", "state"), [(True, "untold"), (False, "finished")])
def test_a_line_that_drops_during_a_write_leaves_a_doubt_and_one_that_is_closed_does_not(tmp_path, dropped, state):
    (tmp_path / "stuck").touch()
    with served("--agent", SHIPPER, "--record", cwd=tmp_path) as server:
        with calling(server) as caller:
            caller.types("Ship a parcel to Lyon.")
            caller.until("tool.started")
            if dropped:
                caller.line.socket.shutdown(socket.SHUT_RDWR)
        until(lambda: server.traced("call.ended"))
        assert states(server) == ["unknown" if dropped else "started"]
        (tmp_path / "stuck").unlink()
        until((server.folder() / "report.html").exists)
        assert states(server) == [state]
        with calling(server) as caller:
            caller.types("Ship a parcel to Lyon.")
            caller.until("agent.said", "may have gone through" if dropped else "on its way")
    assert len(attempts(tmp_path)) == (1 if dropped else 2)


def test_sigterm_lets_a_call_finish_and_takes_no_other(tmp_path):
    with served("--agent", SHIPPER, "--drain", 300, cwd=tmp_path) as server:
        with calling(server) as caller:
            caller.until("started")
            server.process.send_signal(signal.SIGTERM)
            until(lambda: httpx.get(f"{server.url}/ready", trust_env=False).json()["status"] == "draining")
            with connect(f"{server.ws}/page", proxy=None) as line:
                assert Caller(line).until("error")["code"] == "server_shutting_down"
                assert Caller(line).close_code() == 1013
            caller.types("Ship a parcel to Lyon.")
            caller.until("agent.said", "on its way")
        assert server.process.wait(PATIENCE) == 0
    assert states(server) == ["finished"]


def test_sigterm_is_heeded_from_the_moment_that_the_address_is_told(tmp_path):
    with served(cwd=tmp_path) as server:
        server.process.send_signal(signal.SIGTERM)
        assert server.process.wait(PATIENCE) == 0


def test_at_the_end_of_a_drain_the_caller_is_told_and_a_started_write_is_waited_for(tmp_path):
    (tmp_path / "stuck").touch()
    with served("--agent", SHIPPER, "--drain", 8, cwd=tmp_path) as server, calling(server) as caller:
        caller.types("Ship a parcel to Lyon.")
        caller.until("tool.started")
        server.process.send_signal(signal.SIGTERM)
        caller.until("agent.speaking", "have to hang up")
        assert caller.until("closed")["reason"] == "server_shutting_down"
        assert caller.close_code() == 1012
        assert states(server) == ["unknown"]  # To another server, which its caller may ring at once.
        (tmp_path / "stuck").unlink()
        assert server.process.wait(PATIENCE) == 0
    assert [write.name for write in Journal(server.out / "journal.sqlite").in_doubt()] == ["ship_parcel"]
    assert states(server) == ["untold"]
    assert server.traced("tool.finished")


def test_a_call_at_its_time_limit_is_told_so(tmp_path):
    with served("--max-call-minutes", 0.05, cwd=tmp_path) as server, calling(server) as caller:
        caller.until("agent.speaking", "have to hang up")
        assert caller.until("closed")["reason"] == "expired"


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can limit the files of a process that is running")
def test_without_room_calls_go_on_and_no_write_is_made_until_there_is_room(tmp_path):
    with served("--agent", SHIPPER, "--record", cwd=tmp_path) as server:
        process = psutil.Process(server.process.pid)
        usual = process.rlimit(psutil.RLIMIT_FSIZE)
        with calling(server) as caller:
            caller.until("started")
            process.rlimit(psutil.RLIMIT_FSIZE, (4000, usual[1]))
            caller.types("What is the weather in Oslo?")
            caller.until("agent.said", "sunny in Oslo")
            caller.types("Ship a parcel to Lyon.")
            assert "journal" in caller.until("tool.failed")["reason"]
            assert not attempts(tmp_path)
        until(lambda: not server.calls())
        assert "call.ended" not in [each.type for each in read_trace(server.folder() / "trace.jsonl").records]

        process.rlimit(psutil.RLIMIT_FSIZE, usual)
        with calling(server) as caller:
            caller.types("Ship a parcel to Lyon.")
            caller.until("tool.finished")
        assert len(attempts(tmp_path)) == 1
        assert server.traced("call.ended")


def test_a_client_that_never_reads_is_dropped_and_its_socket_let_go(server):
    address = urlsplit(server.url)
    with socket.create_connection((address.hostname, address.port)) as raw:
        port = raw.getsockname()[1]
        with connect(f"{server.ws}/v1/realtime", sock=raw, max_queue=1, close_timeout=0, ping_interval=None) as line:
            item = {"id": "long", "role": "assistant", "content": "a" * 9000}
            line.send(json.dumps({"type": "conversation.item.create", "item": item}))
            for _ in range(5000):
                line.send(json.dumps({"type": "conversation.item.retrieve", "item_id": "long"}))
            server.traced("call.ended")
            process = psutil.Process(server.process.pid)
            until(lambda: port not in [each.raddr.port for each in process.net_connections() if each.raddr])
    with calling(server) as caller:
        caller.types("Hello.")
        assert caller.until("agent.said")["text"]
