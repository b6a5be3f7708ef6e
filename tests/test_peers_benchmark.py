"""The rules by which benchmarks/peers judges a call. No peer is installed for these."""

import sys
from pathlib import Path

import numpy as np
import pytest

sys.path.append(str(Path(__file__).parent.parent / "benchmarks"))

from peers.caller import Turn
from peers.earpiece import Earpiece
from peers.figures import most_calls
from peers.judging import judge
from peers.recordings import Recording
from peers.results import Results
from peers.task import LONG_TAIL, TOOL, quote
from peers.trials import in_turn
from peers.wires import ToolCall

from uptake.bench.sound.levels import sounding
from uptake.media.audio import RATE
from uptake.models import catalog, shelf
from uptake.voice.synthesis import Synthesiser

ORDER = Recording("order.flac", "v1", {"coffeeDrink": "latte"}, np.zeros(RATE, np.float32), 0.3, 3.0, 0.0)
TONE = np.full(RATE, 0.1, np.float32)


def said(text):
    samples = shelf.load(catalog.CATALOG["voice"], Synthesiser).speak(text, RATE).samples
    return samples[sounding(samples)]


def judged(lines, tool_at=3.5, barged_in=None, cleared=None):
    earpiece = Earpiece(RATE)
    for time, text in lines.items():
        earpiece.receive(said(text), time)
    if cleared:
        earpiece.clear(cleared)
    calls = [(tool_at, ToolCall("1", TOOL, ORDER.arguments))]
    return judge(Turn(ORDER, 47, 0.3, 3.0, 15.0, calls, barged_in), earpiece)


def test_sound_that_comes_early_waits_its_turn_and_can_be_cleared():
    earpiece = Earpiece(RATE)
    earpiece.receive(np.zeros(5 * RATE, np.float32), 0.0)
    earpiece.receive(TONE, 1.0)
    earpiece.receive(TONE, 1.1)
    earpiece.clear(2.5)
    earpiece.receive(TONE, 59.5)
    assert np.allclose(earpiece.stretches(0, 70, 0.1), [(1.0, 2.5), (59.5, 60.5)])


@pytest.mark.parametrize(
    "filler", ["Let me check.", "I'll look.", "I'm still working on it.", "A large latte with milk."]
)
def test_a_filler_is_a_first_sound_and_no_answer(filler):
    row = judged({3.5: filler, 6.0: quote(47)})
    assert (row["first_sound"], row["answer"], row["tool"]) == pytest.approx((0.5, 3.0, 0.5), abs=0.03)
    assert row["right"] and not row["cut_off"]


def test_an_answer_that_follows_its_filler_without_a_gap_is_timed_by_its_words():
    row = judged({3.5: "One moment.", 3.6: quote(47)})
    assert row["answer"] == pytest.approx(0.5 + len(said("One moment.")) / RATE, abs=0.25)


def test_the_wrong_price_is_no_answer():
    assert judged({4.0: quote(83)})["answer"] is None


def test_a_sound_or_a_tool_before_the_end_cuts_the_turn_off():
    assert judged({2.0: "Okay.", 4.0: quote(47)})["cut_off"]
    assert judged({4.0: quote(47)}, tool_at=2.9)["cut_off"]


def test_a_stop_counts_only_if_the_agent_was_speaking():
    lines = {4.0: quote(47), 6.3: LONG_TAIL}
    assert judged(lines, barged_in=7.0, cleared=7.4)["stop"] == pytest.approx(0.4, abs=0.06)
    assert judged(lines, barged_in=7.0)["stop"] > 3
    assert judged(lines, barged_in=8.0, cleared=7.0)["stop"] is None


def test_every_system_takes_every_place():
    assert "".join(system for _, system in in_turn([1, 2, 3], "abc")) == "abcbcacab"


def level(calls, *answers):
    return {"calls": calls, "turns": [{"answer": answer, "cut_off": False} for answer in answers]}


def test_a_level_fails_by_doubling_or_by_not_answering():
    alone, two = level(1, 1.0, 1.0), level(2, 1.0, 1.9)
    assert most_calls([alone, two]) == (2, False)
    assert most_calls([alone, two, level(3, 1.0, 2.5), level(4, 1.0, 1.0)]) == (2, True)
    assert most_calls([alone, level(2, 1.0, 1.0, None, None)]) == (1, True)


def test_a_repeated_trial_replaces_the_earlier(tmp_path):
    for system, answer in [("uptake", 2.0), ("pipecat", 3.0), ("uptake", 1.0)]:
        Results(tmp_path).add({"system": system, "file": "order.flac", "answer": answer})
    assert {row["system"]: row["answer"] for row in Results(tmp_path).rows()} == {"uptake": 1.0, "pipecat": 3.0}
