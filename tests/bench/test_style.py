"""Style, from a made-up recording in which a tone stands for the agent's voice."""

from contextlib import closing

import numpy as np
import pytest
from test_scenario_files import load
from test_scoring import HARMLESS, failed, run, says

from uptake import UptakeError
from uptake.bench.play.record import Record, SpokenLine
from uptake.bench.scenarios.scenario import Scenario
from uptake.bench.score.events import score
from uptake.media.audio import RATE, StereoWriter

WORDS = "the shop is open until seven this evening"
USUAL = 3, 0.1  # Seconds and amplitude.


def kept(folder, style, *answers, words=WORDS):
    """Whether the second answer and the third have the style. A line comes every 10 s."""
    names = "first", "second", "third"
    events = [{"type": "other", "t_evidence": f"{n}.end", **HARMLESS, "style_rubric": style} for n in names[1:]]
    scenario = Scenario(id="s", caller=[{"say": "And now?", "name": name} for name in names], events=events)
    speech, voice = [], np.zeros(30 * RATE, np.float32)
    for start, (seconds, amplitude) in zip((3, 13, 23), (USUAL, *answers), strict=True):
        speech.append(says(start, start + seconds, words))
        tone = amplitude * np.sin(np.arange(round(seconds * RATE)) / 10)
        voice[start * RATE :][: len(tone)] = tone
    with closing(StereoWriter(folder / "call.wav", RATE)) as recording:
        recording.write(np.zeros_like(voice), voice)
    record = Record(
        lines=[SpokenLine(index=at, words=says(10 * at + 1, 10 * at + 2, "And now?").words) for at in range(3)],
        moments={f"{name}.end": 10 * at + 2 for at, name in enumerate(names)},
        sounds=[(each.start, each.end) for each in speech],
    )
    return [event.passed for event in score(scenario, record, speech, "", recording=folder / "call.wav").events]


@pytest.mark.parametrize(
    ("style", "answers", "passed"),
    [
        ({"pace": "slower"}, [(4, 0.1), (4, 0.1)], [True, True]),
        ({"pace": "slower"}, [(4, 0.1), USUAL], [True, False]),
        ({"pace": "slower"}, [(3.1, 0.1), (2, 0.1)], [False, False]),
        ({"pace": "faster"}, [(2, 0.1), (4, 0.1)], [True, False]),
        ({"loudness": "softer"}, [(3, 0.05), (3, 0.09)], [True, False]),
        ({"loudness": "louder"}, [(3, 0.05), (3, 0.2)], [False, True]),
    ],
)
def test_each_later_turn_is_held_against_the_speech_before_the_change(tmp_path, style, answers, passed):
    assert kept(tmp_path, style, *answers) == passed


def test_a_few_words_show_no_change_of_pace(tmp_path):
    assert kept(tmp_path, {"pace": "slower"}, (5, 0.1), (5, 0.1), words="until seven") == [False, False]


@pytest.mark.parametrize(
    ("style", "faults"),
    [
        ({"max_total_words": 10, "min_total_words": 10}, set()),
        ({"max_total_words": 9}, {"continuity"}),
        ({"min_total_words": 11}, {"continuity"}),
    ],
)
def test_length_is_counted_over_all_of_an_answer(style, faults):
    assert failed(run(HARMLESS | {"style_rubric": style}, says(9, 10, "One moment"), says(11, 14, WORDS))) == faults


@pytest.mark.parametrize(
    ("words", "faults"), [("okay one two three four five", set()), ("one two three four okay five", {"content"})]
)
def test_words_before_the_line_can_be_left_out_of_the_content(words, faults):
    event = HARMLESS | {"content_rubric": {"forbidden": "okay", "after_line": True}}
    assert failed(run(event, says(1, 13, words), line={"aside": True}, span=(4, 6))) == faults


@pytest.mark.parametrize(
    ("style", "message"),
    [
        ("{pace: slower}", "at the first line there is no speech to compare with"),
        ("{than_before: x}", "than_before: it needs `pace` or `loudness`"),
        ("{max_total_words: 5, min_total_words: 6}", "min_total_words: it is more than"),
    ],
)
def test_a_style_that_cannot_be_met_is_named(tmp_path, style, message):
    event = f"{{type: other, t_evidence: x, valid_actions: listen, style_rubric: {style}}}"
    with pytest.raises(UptakeError, match=message):
        load(tmp_path, f"caller: Hello. [x]\nevents: [{event}]")
