import io
import json
import threading
import wave
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import numpy as np
import pytest
from helpers import agent_with, converse

from uptake import Agent, Role, UptakeError
from uptake.languages.english import lines
from uptake.languages.english.speakable import sentences
from uptake.media.audio import RATE, rms_by_hop, to_pcm
from uptake.timeline.roles import ROLES, role_of


def test_a_roles_file_changes_the_role_that_it_is_like(tmp_path):
    (file := tmp_path / "coach.yaml").write_text("\ufeffversion: 1\r\nlike: tutor\r\nbudget: 2\r\n", "utf-8")
    assert role_of(file) == role_of(str(file)) == ROLES["tutor"].model_copy(update={"name": "coach", "budget": 2})


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("like: tutor", "must have the line `version: 1`"),
        ("version: 2", "role version 2"),
        ("version: 1\nlike: judge", "'judge' is not one of"),
        ("version: 1\nwrong_facts: cut_in", "wrong_facts: a role has only"),
        ("version: 1\ndanger: shout", "danger: Input should be"),
        ("version: 1\nbudget: 1\nbudget: 2", "line 3: 'budget' is given twice"),
        ("#" * 70_000, "larger than the limit of 64 kB"),
    ],
    ids=range(7),
)
def test_a_faulty_role_is_refused_with_the_cause(tmp_path, text, cause):
    (file := tmp_path / "role.yaml").write_text(text)
    with pytest.raises(UptakeError, match=cause):
        Agent(role=file)


@pytest.mark.parametrize(
    ("options", "cause"),
    [({"role": "judge"}, "not one of"), ({"voice": "Bob"}, "nor a Kokoro"), ({"voice_url": "localhost"}, "not a URL")],
)
def test_an_unknown_role_or_voice_is_refused_at_once(options, cause):
    with pytest.raises(UptakeError, match=cause):
        Agent(**options)


def seconds_of_speech(heard):
    return np.ptp(np.flatnonzero(rms_by_hop(heard.audio, RATE // 100) > 0.01)) / 100


def test_the_voice_renders_a_roles_pace():
    usual, slow = (converse(agent_with(greeting="Thank you for calling us.", role=Role(pace=p))) for p in (1, 0.7))
    assert seconds_of_speech(slow) > 1.25 * seconds_of_speech(usual)


@pytest.fixture
def speech_server():
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            server.requests.append((self.path, self.headers["Authorization"], request))
            with wave.open(sound := io.BytesIO(), "wb") as file:
                file.setparams((1, 2, 24_000, 0, "NONE", ""))
                file.writeframes(to_pcm(np.pad(0.3 * np.sin(np.arange(24_000) / 10), 12_000)))
            self.send_response(404 if request["voice"] == "nobody" else 200)
            self.end_headers()
            self.wfile.write(b"<html>" if request["voice"] == "page" else sound.getvalue())

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requests, server.url = [], f"http://127.0.0.1:{server.server_port}/v1"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


def test_a_speech_server_gives_the_voice(speech_server, monkeypatch):
    monkeypatch.setenv("UPTAKE_VOICE_KEY", "k")
    heard = converse(agent_with(greeting="Good day.", voice="ada", voice_url=speech_server.url, role=Role(pace=0.9)))
    request = {"model": "tts-1", "voice": "ada", "response_format": "wav", "input": "Good day.", "speed": 0.9}
    assert speech_server.requests == [("/v1/audio/speech", "Bearer k", request)]
    assert (heard.said, seconds_of_speech(heard)) == ("Good day.", pytest.approx(1, abs=0.05))


@pytest.mark.parametrize(("voice", "cause"), [("nobody", "404"), ("page", "not a WAV file")])
def test_a_failing_speech_server_is_a_fault_that_names_the_cause(speech_server, voice, cause):
    (fault,) = converse(agent_with(greeting="Good day.", voice=voice, voice_url=speech_server.url)).of("fault")
    assert (fault.stage, cause in fault.message) == ("voice", True)


def test_every_cut_in_opens_with_words_that_are_voiced_in_advance():
    cut_ins = [*lines.WARNINGS.values(), *lines.LINES["correct"], *lines.LINES["you_said"], *lines.LINES["i_said"]]
    assert {sentences(line.format(about="It is so."))[0] for line in cut_ins} == set(lines.OPENERS)
