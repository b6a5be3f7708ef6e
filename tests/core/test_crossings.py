"""Words that cross: speech with typing, one person's with another's, and a turn with the one after it."""

from simulation import Simulation
from test_gate import DOUBTFUL, OTHER, REQUEST, SAME, owned, speaks

from uptake.timeline import events
from uptake.timeline.values import Cues, Framing, Voice

ASKS = Cues(framing=REQUEST)


def started(call):
    return [f"{each.name} {each.arguments['x']}" for each in call.of("tool.started") if each.name != "look"]


def types(call, at, text, read_at):
    return call.tells(at, events.Typed, text=text).tells(read_at, events.Framed, text=text, cues=ASKS)


def test_typing_while_speech_is_transcribed_loses_neither():
    call = Simulation(hearing=1).says(0, "send a").tells(1.2, events.Typed, text="no b.").run()
    assert started(call) == ["send b"]


def test_speech_corrects_a_message_that_was_slow_to_be_read():
    assert started(speaks(types(owned(), 8, "send a.", read_at=8.5), 8.2, "swap a b").run()) == ["send b"]


def test_speech_corrects_a_message_whose_turn_was_still_open():
    call = owned().run(until=8)
    call.world.planning, unsure = 1, Cues(framing=Framing(request=0.2, aside=0.8))
    call.tells(8.1, events.Typed, text="look c.").tells(8.1, events.Framed, text="look c.", cues=unsure)
    speaks(call, 8.3, "swap c d").run()
    assert [step for step in call.tools() if step.startswith("started")][1:] == ["started look d"]


def test_lost_speech_drops_the_message_that_it_overtook():
    call = speaks(types(owned(), 8, "send a.", read_at=8.5), 8.2, "swap a b").run(until=9)
    call.world.broken.add("hearing")
    assert (started(call.run()), call.lines()[-1]) == ([], "lost")


def test_the_apps_cancel_keeps_a_message_that_corrects_the_open_turn():
    call = types(speaks(owned(first="look z"), 8, "send a", finished=0.0), 10, "swap a b.", read_at=10.1)
    assert started(call.tells(10.3, events.Steered, action="cancel").run()) == ["send b"]


def test_the_owners_next_words_do_not_vouch_for_what_was_overheard():
    call = owned().run(until=8)
    call.world.planning = 1
    voice = Voice(start=7, seconds=1.0, like={"voice 1": OTHER})
    call.tells(8.1, events.Overheard, text="send a.", end=8, voice=voice, cues=ASKS)
    assert started(speaks(call, 8.2, "look b").run()) == []


def test_a_yes_that_came_too_soon_is_not_made_good_by_the_next_turn():
    call = Simulation().says(0, "pay a").tells(1.5, events.Steered, action="pause")
    call.tells(1.06, events.Configured, tools={}, settings={"interruptible": False})
    call.tells(2, events.Typed, text="yes.").says(4, "look b").tells(6, events.Steered, action="proceed")
    assert started(call.run()) == []


def test_a_doubtful_turn_does_not_swallow_the_retraction_before_it():
    call = speaks(speaks(owned(), 6, "hold z", framing=DOUBTFUL), 12, "send a").run(until=14)
    call.world.planning = 1.5
    call = speaks(speaks(call, 14.1, "scrap a"), 17, "hold b", framing=DOUBTFUL).run()
    assert "dropped send a" in call.tools()
    assert started(call) == []


def guest(call, at, text):
    return speaks(call, at, text, like=OTHER, second=SAME)


def test_a_repeat_is_questioned_though_another_person_ordered_in_between():
    call = speaks(guest(speaks(owned("room"), 6, "send a"), 13, "send b"), 20, "send a").run()
    assert (started(call), "again" in call.lines()) == (["send a", "send b"], True)


def test_a_notice_and_a_queued_turn_do_not_wait_for_each_other():
    call = guest(speaks(owned("room", planning=2), 9, "send a"), 11.5, "send b")
    call.tells(12, events.Pushed, channel="commentary", text="Recorded.", manner="notice").run()
    assert (started(call), "Recorded." in call.played) == (["send a", "send b"], True)


def test_a_queued_turn_leaves_no_dead_air():
    call = guest(speaks(owned("room", reasoning=30), 6, "why"), 9, "look b").run()
    times = [say.t for say in call.of("agent.say") if 10.5 < say.t < 37]
    assert len(times) >= 2
    assert times[0] < 19


def test_a_repeat_of_either_write_of_the_last_turn_needs_a_yes():
    call = Simulation().says(0, "send a. send b").says(10, "send a").run()
    assert (started(call), "again" in call.lines()) == (["send a", "send b"], True)


def test_a_write_of_an_earlier_turn_may_be_asked_for_again():
    call = Simulation().says(0, "send a").says(8, "send b").says(16, "send a").run()
    assert started(call) == ["send a", "send b", "send a"]
