"""`uptake talk`, with a stand-in for the sound card."""

import asyncio
import sys
import threading
from types import SimpleNamespace

import numpy as np
import pytest
from helpers import agent_with, speech

from uptake import Settings, UptakeError
from uptake.media.audio import RATE, resample
from uptake.media.buffer import SampleBuffer
from uptake.server.terminal import talk


@pytest.mark.slow
def test_the_microphone_is_heard_and_the_answer_played(tmp_path, monkeypatch):
    played, shown = [], []

    class Stream:
        def __init__(self, rate, length, *options, callback):
            self.length, self.callback, self.over = length, callback, threading.Event()
            self.microphone = SampleBuffer()
            self.microphone.push(resample(speech("Hello there."), RATE, rate))
            self.thread = threading.Thread(target=self.run)

        def run(self):
            while not self.over.wait(0.02):
                self.callback(self.microphone.pop(self.length)[:, None], out := np.empty((self.length, 1), "f4"))
                played.append(out)

        def __enter__(self):
            self.thread.start()

        def __exit__(self, *exception):
            self.over.set()
            self.thread.join()

    monkeypatch.setitem(sys.modules, "sounddevice", SimpleNamespace(Stream=Stream, PortAudioError=OSError))
    asyncio.run(talk(agent_with(settings=Settings(check_in_after=2)), (None, None), tmp_path / "trace", shown.append))
    assert next(record.text for record in shown if record.type == "agent.said") == "Hello. How can I help?"
    assert np.abs(played).max() > 0.1


def test_a_missing_extra_is_named(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "sounddevice", None)
    with pytest.raises(UptakeError, match=r"pip install .*\[talk\]"):
        asyncio.run(talk(agent_with(), (None, None), tmp_path / "trace", print))
