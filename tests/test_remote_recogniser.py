"""Final words from a stand-in for an OpenAI-compatible server, which answers in the SDK's own types."""

import asyncio
import io
import threading
import wave
from email import message_from_bytes, policy
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import numpy as np
import pytest
from helpers import agent_with, converse, speech
from openai import OpenAI
from openai.types.audio import Transcription, TranscriptionSegment, TranscriptionVerbose, TranscriptionWord

from uptake import Agent, Settings, UptakeError
from uptake.languages.english import ENGLISH
from uptake.languages.language import language_of
from uptake.media.audio import RATE
from uptake.models import catalog, shelf
from uptake.models.scheduler import Priority
from uptake.senses.recogniser import Recogniser
from uptake.senses.remote_recogniser import RemoteRecogniser
from uptake.senses.transcriber import Hearing, Transcriber

TONE = np.pad(np.sin(np.arange(RATE, dtype=np.float32)), RATE // 2)  # From 0.5 s to 1.5 s.


def verbose(text, *words, no_speech=0.0):
    marks = {"avg_logprob": -0.1, "compression_ratio": 1, "no_speech_prob": no_speech, "temperature": 0}
    segment = TranscriptionSegment(id=0, seek=0, start=0, end=2, text=text, tokens=[], **marks)
    timed = [TranscriptionWord(word=word, start=start, end=end) for word, start, end in words]
    return TranscriptionVerbose(duration=2, language="english", text=text, segments=[segment], words=timed or None)


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        head = f"Content-Type: {self.headers['Content-Type']}\r\n\r\n".encode()
        body, form = self.rfile.read(int(self.headers["Content-Length"])), {}
        for part in message_from_bytes(head + body, policy=policy.HTTP).iter_parts():
            form.setdefault(part.get_param("name", header="Content-Disposition"), []).append(
                part.get_payload(decode=True)
            )
        self.server.requests.append((self.path, self.headers["Authorization"], form))
        answer = self.server.answer(form)
        self.send_response(answer if isinstance(answer, int) else 200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(b"{}" if isinstance(answer, int) else answer.to_json().encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("UPTAKE_RECOGNISER_KEY", "sesame")
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as running:
        running.requests, running.url = [], f"http://127.0.0.1:{running.server_port}/v1"
        running.over = threading.Event()
        threading.Thread(target=running.serve_forever, args=(0.05,), daemon=True).start()
        yield running
        running.over.set()
        running.shutdown()


def words(server, prompt="", language=ENGLISH, recogniser=None):
    heard = (recogniser or RemoteRecogniser(server.url, None)).words(TONE, 10, prompt, language, Settings())
    return [(word.text, word.start, word.end) for word in asyncio.run(heard)]


def ship_parcel(city: str):
    """Ship a parcel to a city."""


def test_its_request_is_the_sdks(server):
    server.answer = lambda form: verbose("Lyon.")
    words(server, "Lyon, Nice.")
    (sound,) = server.requests[0][2]["file"]
    OpenAI(api_key="sesame", base_url=server.url).audio.transcriptions.create(
        file=("speech.wav", sound),
        model="whisper-1",
        language="en",
        prompt="Lyon, Nice.",
        response_format="verbose_json",
        timestamp_granularities=["word", "segment"],
    )
    assert server.requests[0] == server.requests[1]
    with wave.open(io.BytesIO(sound)) as file:
        assert (file.getframerate(), file.getnframes()) == (RATE, len(TONE))


def test_its_request_for_the_successor_of_whisper_is_the_sdks(server):
    server.answer = lambda form: Transcription(text="Lyon.")
    words(server, recogniser=RemoteRecogniser(f"{server.url}?api-version=1", "gpt-transcribe"))
    sdk = OpenAI(api_key="sesame", base_url=server.url, default_query={"api-version": "1"})
    file = "speech.wav", server.requests[0][2]["file"][0]
    sdk.audio.transcriptions.create(file=file, model="gpt-transcribe", languages=["en"], response_format="json")
    assert server.requests[0] == server.requests[1]


def test_words_keep_the_texts_marks_and_take_the_servers_times(server):
    timed = [("Rome", 0.5, 0.7), ("no", 0.9, 1.0), ("Saint", 1.1, 1.3), ("Malo", 1.3, 9)]
    server.answer = lambda form: verbose(" Rome, no, Saint-Malo.", *timed)
    assert words(server) == [("Rome,", 10.5, 10.7), ("no,", 10.9, 11.0), ("Saint-Malo.", 11.1, 12.0)]


def test_a_server_without_times_is_asked_for_them_once_and_its_words_are_spread(server):
    server.answer = lambda form: Transcription(text="To Bergen") if form["response_format"] == [b"json"] else 400
    recogniser = RemoteRecogniser(server.url, "plain")
    for _ in range(2):
        assert words(server, recogniser=recogniser) == [("To", 10.5, 10.75), ("Bergen", 10.75, 11.5)]
    assert len(server.requests) == 3


def test_japanese_is_asked_for_and_cut_into_words(server):
    server.answer = lambda form: verbose(
        "京都に送って。", *[(c, n / 5, (n + 1) / 5) for n, c in enumerate("京都に送って")]
    )
    heard = words(server, language=language_of("ja"))
    assert server.requests[0][2]["language"] == [b"ja"]
    assert len(heard) > 1 and "".join(text for text, _, _ in heard) == "京都に送って。"
    assert (heard[0][1], heard[-1][2]) == (10, 11.2)


@pytest.mark.parametrize("answer", [verbose("Thank you.", no_speech=0.99), verbose("..."), verbose("A, b, c, d, e.")])
def test_what_is_made_up_for_a_noise_is_no_words(server, answer):
    server.answer = lambda form: answer
    assert words(server, "A, b, c, d, e.") == []


@pytest.mark.parametrize("key", ["sesame\n", "sesamé"])
def test_a_key_that_cannot_be_sent_is_not_quoted(server, monkeypatch, key):
    monkeypatch.setenv("UPTAKE_RECOGNISER_KEY", key)
    with pytest.raises(UptakeError, match=r"transcriptions: the key holds a character that cannot be sent$"):
        words(server)


def test_the_servers_words_are_acted_on(server):
    server.answer = lambda form: verbose("Ship a parcel to Lyon.")
    request = speech("Ship a parcel to London.")
    call = converse(agent_with(ship_parcel, recogniser_url=server.url), request)
    assert call.calls == [("ship_parcel", {"city": "Lyon"})]


@pytest.mark.parametrize("whole", [False, True])
def test_partial_words_and_voices_that_were_set_aside_stay_here(server, whole):
    local = shelf.load(catalog.CATALOG["words"], Recogniser)
    hearing = Hearing(ENGLISH, local, local, "", remote=RemoteRecogniser(server.url, None))
    transcriber = Transcriber([hearing], shelf.SCHEDULER, Settings())
    heard = asyncio.run(transcriber.words(speech("Good morning."), 0, Priority.PARTIAL_WORDS, whole=whole))
    assert heard[0].text == "Good" and not server.requests


@pytest.mark.slow
@pytest.mark.parametrize(("fault", "told"), [(500, "500"), (200, "not a transcription"), (None, "no words came")])
def test_a_correction_that_the_server_loses_is_owned_up_to_and_nothing_is_written(server, tmp_path, fault, told):
    async def request_and_correction(call):
        call.hear(speech("Ship a parcel to Lyon."))
        while "tool.held" not in (tmp_path / "trace.jsonl").read_text():
            await asyncio.sleep(0.01)
        server.answer = lambda form: fault or (server.over.wait() and 500)
        call.hear(correction)

    server.answer, correction = lambda form: verbose("Ship a parcel to Lyon."), speech("No, to London.")
    settings = Settings(correction_window=4, hesitant_window=4)
    agent = agent_with(ship_parcel, recogniser_url=server.url, settings=settings)
    call = converse(agent, request_and_correction, clock="real", trace=tmp_path / "trace.jsonl")
    assert call.of("tool.held") and call.of("tool.dropped") and not call.calls
    assert any(line in call.said for line in ENGLISH.lines.LINES["lost"])
    assert "sesame" not in (tmp_path / "trace.jsonl").read_text()
    assert told in call.of("fault")[0].message


@pytest.mark.parametrize("given", [{"recogniser_url": "localhost:9000"}, {"recogniser_model": "whisper-1"}])
def test_a_wrong_choice_is_named(given):
    with pytest.raises(UptakeError, match=f"^{next(iter(given))}: "):
        Agent(**given)
