"""What the user's face does to turns, consent and the gate."""

import pytest
from simulation import Simulation

from uptake.core.conversation import replay
from uptake.timeline import events
from uptake.timeline.commands import Command
from uptake.timeline.values import Framing, Likeness

REQUEST = Framing(request=0.95, aside=0.05)
SAME = {"voice 1": Likeness(same=0.97, moved=0.01, other=0.02, distant=0)}
NEWS = "one two three four five six seven eight nine ten eleven twelve"


def started(call):
    return [tool.removeprefix("started ") for tool in call.tools() if tool.startswith("started")]


def telling():
    return Simulation().shows(0).tells(0.1, events.Pushed, channel="commentary", text=NEWS)


def read_back():
    """The call, and when its question will have been heard."""
    asked = Simulation().says(0, "pay a").run(8).of("agent.said")[-1].t
    return Simulation().shows(0).says(0, "pay a"), asked


@pytest.mark.parametrize(("cues", "sent"), [(["looking_away"], ["send b"]), (["fidget"], ["send a"]), ([], ["send a"])])
def test_only_looking_away_keeps_a_turn_open_through_a_long_pause(cues, sent):
    call = Simulation().shows(0).says(1, "send a").shows(1.7, *cues, seconds=1.8).says(3.8, "no b").run()
    assert started(call) == sent


def test_the_turn_ends_soon_after_they_look_back_and_in_any_case():
    back = Simulation().shows(0).says(1, "look a").shows(1.5, "looking_away", seconds=1).run()
    never = Simulation().shows(0).says(1, "look a").shows(1.5, "looking_away").run()
    assert back.of("turn.ended")[0].t == pytest.approx(3.0, abs=0.03)
    assert never.of("turn.ended")[0].t == pytest.approx(4.6, abs=0.03)


def test_one_who_never_faces_the_camera_is_not_kept_waiting():
    call = Simulation().shows(0, "looking_away").says(10, "look a").run()
    assert call.of("turn.ended")[0].t < 11.2


@pytest.mark.parametrize("trouble", ["no_face", "several_faces", "dark", "frozen", "lost"])
def test_a_camera_in_trouble_leaves_the_turn_to_the_sound(trouble):
    call = Simulation().says(1, "look a").shows(1.2, "looking_away").tells(1.8, events.Glimpsed, trouble=trouble).run()
    assert call.of("turn.ended")[0].t == Simulation().says(1, "look a").run().of("turn.ended")[0].t


def test_a_nod_is_a_yes_only_once_the_question_has_been_heard():
    _, asked = read_back()
    for tenth in range(10, round(asked * 10) + 80, 6):
        call = read_back()[0].shows(tenth / 10, "nod", seconds=0.6).run(asked + 10)
        answers = asked + 0.4 < tenth / 10 + 0.6 and tenth / 10 < asked + 5
        assert started(call) == ["pay a"] * answers, tenth


def test_a_nod_can_still_be_taken_back_and_words_outrank_it():
    call, asked = read_back()
    assert not started(call.shows(asked + 0.5, "nod", seconds=0.6).says(asked + 1.2, "cancel").run())
    call, asked = read_back()
    assert not started(call.says(asked + 0.2, "cancel").shows(asked + 0.5, "nod", seconds=0.6).run())


def test_a_nod_from_before_the_question_is_no_answer_however_long_it_lasts():
    assert not started(read_back()[0].shows(0.1, "nod").run())


def test_a_nod_without_one_face_in_view_is_nothing():
    call, asked = read_back()
    assert not started(call.shows(asked + 0.5, "nod", seconds=0.6, rest=()).run())


def test_a_nod_cannot_release_what_someone_else_asked_for():
    call = Simulation(gate="wearer").shows(0).tells(0.1, events.Typed, text="send a", quoted=("send a",), direct=True)
    asked = call.run(3).of("agent.said")[-1].t
    assert call.lines() == ["from_quote"]
    assert not started(call.shows(asked + 1, "nod", seconds=0.6).run())


def test_a_shake_refuses_a_read_back_a_held_write_and_its_own_nod():
    call, asked = read_back()
    assert call.shows(asked + 0.5, "shake", seconds=0.8).run().tools() == ["held pay a", "dropped pay a"]
    call = Simulation().shows(0).says(0, "send a").shows(1.3, "shake", seconds=0.8).run()
    assert call.lines()[-1] == "dropped" and not started(call)
    call, asked = read_back()
    assert not started(call.shows(asked + 0.5, "nod", seconds=0.3).shows(asked + 1, "shake", seconds=0.8).run())


@pytest.mark.parametrize("cue", ["raised_hand", "shake"])
def test_it_yields_to_a_gesture_and_goes_on_if_nothing_is_said(cue):
    call = telling().shows(1, cue, seconds=1).run()
    assert [cut.t for cut in call.of("agent.cut")] == [1]
    assert call.of("agent.say")[1].t == pytest.approx(4.5, abs=0.03)
    assert call.played[-1] == NEWS


def test_a_hand_that_stays_up_does_not_silence_it_for_good():
    assert telling().shows(1, "raised_hand").run().played[-1] == NEWS


@pytest.mark.parametrize("cue", ["nod", "fidget", "smile", "laugh", "looking_away"])
def test_it_talks_on_through_a_listeners_cues(cue):
    assert telling().shows(1, cue, seconds=1).run().played == [NEWS]


@pytest.mark.parametrize(("cues", "cut"), [(["laugh"], False), ([], True)])
def test_laughter_that_is_seen_does_not_stop_it(cues, cut):
    call = telling().shows(0.9, *cues, seconds=1.5).says(1, "ha ha", 1.2, laughter=True).run()
    assert bool(call.of("agent.cut")) == cut


def test_a_puzzled_look_gets_the_line_once_more_and_slower():
    first, again = telling().shows(2, "puzzled").run().of("agent.say")
    assert (again.line.kind, again.line.about) == ("slower", NEWS)
    assert again.line.style.pace < first.line.style.pace


def second_request(first_look, second_look, gate="wearer"):
    call = Simulation(gate=gate).shows(0).shows(0.01, *first_look, seconds=1.6)
    call.says(0, "look a", 1.5, like={}, framing=REQUEST).shows(8, *second_look, seconds=1.6)
    return call.says(8, "send b", 1.5, like=SAME, framing=REQUEST).run()


@pytest.mark.parametrize(
    ("looks", "why"),
    [([], "the mouth in view was still"), (["mouth_moving", "turned_away"], "the speaker was turned away")],
)
def test_speech_from_a_still_mouth_or_turned_away_is_let_pass(looks, why):
    call = second_request(["mouth_moving"], looks)
    assert started(call) == ["look a"]
    assert call.of("gate.decided")[-1].reason == why
    assert list(replay(call.trace())) == [record for record in call.records if isinstance(record, Command)]


@pytest.mark.parametrize(
    ("first", "second", "gate"),
    [
        (["mouth_moving"], ["mouth_moving"], "wearer"),
        (["mouth_moving"], ["fidget"], "wearer"),  # A hand hides the mouth.
        ([], [], "wearer"),  # It was never seen to move.
        (["mouth_moving"], [], "room"),
    ],
)
def test_a_clear_request_is_served_where_the_mouth_proves_nothing(first, second, gate):
    assert started(second_request(first, second, gate)) == ["look a", "send b"]
