"""The same recording, however it was saved, gives the same call."""

import av
import numpy as np
import pytest
from helpers import agent_with, converse, speech

from uptake import UptakeError, read_audio, tool
from uptake.media import audio
from uptake.media.audio import RATE


@tool(effect="read")
def get_forecast(city: str):
    """Get the weather forecast for a city."""


def save(path, samples, codec, rate=RATE, container=None):
    samples = np.atleast_2d(samples).astype(np.float32)
    layout = ["mono", "stereo"][len(samples) - 1]
    with path.open("wb") as file, av.open(file, "w", format=container) as output:
        stream = output.add_stream(codec, rate=rate, layout=layout)
        frame = av.AudioFrame.from_ndarray(samples, format="fltp", layout=layout)
        frame.sample_rate = RATE
        output.mux([*stream.encode(frame), *stream.encode(None)])
    return path


@pytest.fixture(scope="module")
def request_():
    return speech("What's the weather in Madrid?")  # It ends on its last word, with no silence after.


def assert_same_call(path):
    assert converse(agent_with(get_forecast), read_audio(path)).calls == [("get_forecast", {"city": "Madrid"})]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "codec", "rate", "container"),
    [
        ("8-bit.wav", "pcm_u8", 11_025, "wav"),
        ("24-bit.WAV", "pcm_s24le", 96_000, "wav"),
        ("float.wav", "pcm_f32le", 44_100, "wav"),
        ("phone.wav", "pcm_mulaw", 8000, "wav"),
        ("phone.ulaw", "pcm_mulaw", 8000, "mulaw"),
        ("http:%d 録音.flac", "flac", 22_050, "flac"),
        ("really an mp3.wav", "libmp3lame", 44_100, "mp3"),
        ("no extension", "libopus", 48_000, "ogg"),
        ("memo.m4a", "aac", 44_100, "ipod"),
    ],
)
def test_formats(tmp_path, request_, name, codec, rate, container):
    assert_same_call(save(tmp_path / name, request_, codec, rate, container))


@pytest.mark.slow
@pytest.mark.parametrize("gains", [(1, 0), (0, 1), (0.005,), (6,)])
def test_silent_sides_and_levels(tmp_path, request_, gains):
    assert_same_call(save(tmp_path / "a.wav", np.outer(gains, request_).clip(-1, 1), "pcm_s16le"))


@pytest.mark.parametrize(("name", "codec"), [("a.wav", "pcm_s16le"), ("a.flac", "flac"), ("a.mp3", "libmp3lame")])
def test_a_file_that_was_cut_off_gives_what_it_has(tmp_path, request_, name, codec):
    path = save(tmp_path / name, np.tile(request_, 4), codec)
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 3 // 4 + 1])
    assert 2.5 < len(read_audio(path)) / len(request_) < 3.5


@pytest.mark.parametrize("suffix", ["wav", "mp3", "flac", "m4a", "opus"])
@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"", "empty"), (b"not a recording\n" * 50, "not audio"), (np.random.default_rng(0).bytes(20_000), "not audio")],
    ids=["empty", "text", "random"],
)
def test_bad_files_name_the_file_and_the_cause(tmp_path, suffix, content, cause):
    (path := tmp_path / f"bad.{suffix}").write_bytes(content)
    with pytest.raises(UptakeError, match=rf"bad\.{suffix}: .*({cause}|no audio)"):
        read_audio(path)


def test_a_playlist_cannot_pull_in_other_files(tmp_path, request_, monkeypatch):
    monkeypatch.chdir(tmp_path)
    save(tmp_path / "private.wav", request_, "pcm_s16le")
    (tmp_path / "list.wav").write_text("ffconcat version 1.0\nfile private.wav\n")
    with pytest.raises(UptakeError, match="not audio"):
        read_audio(tmp_path / "list.wav")


def test_an_overlong_file_is_refused(tmp_path, request_, monkeypatch):
    monkeypatch.setattr(audio, "LONGEST_FILE", 1)
    with pytest.raises(UptakeError, match="longer than the limit"):
        read_audio(save(tmp_path / "a.wav", request_, "pcm_s16le"))
