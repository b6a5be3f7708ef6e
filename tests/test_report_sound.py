"""The sound that a call's page holds."""

import base64
import re
from contextlib import closing

import numpy as np
import pytest
from simulation import Simulation

from uptake.media.audio import RATE, StereoWriter, read_audio, rms
from uptake.report.page import write_report


def test_a_long_calls_page_plays_to_its_end(tmp_path):
    tone = np.sin(np.arange(RATE, dtype=np.float32) / 8) / 2
    with closing(StereoWriter(tmp_path / "call.wav", RATE)) as recording:
        for second in range(60):
            recording.write(tone * (second == 0), tone * (second == 59))
    write_report(tmp_path, Simulation().run(1).trace())
    (source,) = re.findall(r'src="data:audio/mpeg;base64,([^"]*)"', (tmp_path / "report.html").read_text("utf-8"))
    (mp3 := tmp_path / "played.mp3").write_bytes(base64.b64decode(source, validate=True))
    played = read_audio(mp3)
    assert len(played) / RATE == pytest.approx(60, abs=0.2)
    assert [second for second, sound in enumerate(np.array_split(played, 60)) if rms(sound) > 0.2] == [0, 59]
