"""The agent's own face."""

import numpy as np
import pytest
from helpers import agent_with, converse, speech

from uptake.media.audio import rms
from uptake.timeline.values import Word
from uptake.voice.visemes import of_words

NEWS = "The harbour office opens tomorrow morning, and the northern ferry sails shortly afterwards, weather permitting."


def tells(text):
    async def turn(call):
        call.commentary(text)

    return turn


def held(heard, part, at):
    return [pose for pose in heard.of(f"avatar.{part}") if pose.t <= at + 1e-6][-1].name


def test_a_call_without_a_camera_has_no_face_unless_asked():
    assert not converse(agent_with(), tells("Hello.")).of("avatar.mouth")


@pytest.mark.parametrize(("word", "shape"), [("Father.", "aa"), ("Soon.", "ou"), ("Seat.", "ih"), ("Door.", "oh")])
def test_the_mouth_has_the_vowels_shape_at_its_loudest_and_is_closed_in_silence(word, shape):
    heard = converse(agent_with(avatar=True), tells(word))
    loudest = max(heard.frames, key=lambda frame: rms(frame.samples))
    assert held(heard, "mouth", loudest.t) == shape
    assert {held(heard, "mouth", frame.t) for frame in heard.frames if not frame.samples.any()} == {"neutral"}


@pytest.mark.slow
def test_a_barge_in_stops_mouth_and_gesture_on_the_frame_that_stops_the_voice():
    async def breaks_in(call):
        call.commentary(NEWS)
        call.hear(speech(1.0, "No, that is not what I asked you about at all."))

    converse(agent_with(), tells(NEWS))  # The voice remembers it, and so starts in time on a slow machine too.
    heard = converse(agent_with(avatar=True), breaks_in)
    cut, next_line = heard.of("agent.said")[0], heard.of("agent.speaking")[1]
    assert cut.rest and any(pose.name != "none" for pose in heard.of("avatar.gesture") if pose.t < cut.t)
    assert (held(heard, "mouth", cut.t), held(heard, "gesture", cut.t)) == ("neutral", "none")
    assert not [pose for pose in heard.of("avatar.mouth") if cut.t < pose.t < next_line.t]


def test_it_nods_and_mirrors_a_smile_while_it_listens():
    async def talks(call):
        call.face("smile", "mouth_moving")
        call.hear(speech("We went down to the harbour early on Sunday morning, and", 0.6, "we took the ferry."))

    heard = converse(agent_with(), talks)
    listening = heard.of("user.stopped")[-1].end
    assert "nod" in [pose.name for pose in heard.of("avatar.gesture") if pose.t < listening]
    assert held(heard, "expression", 1) == "happy"


def test_a_voice_without_phonemes_gets_its_shapes_from_the_spelling():
    shapes = of_words([Word(text="Bake", start=0, end=0.3), Word(text="soup.", start=0.4, end=0.9)])
    assert [shape.name for shape in shapes] == ["aa", "oh", "ou", "neutral"]
    assert np.diff([shape.start for shape in shapes]).min() > 0
