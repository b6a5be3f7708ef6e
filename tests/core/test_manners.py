"""Instructions on taking turns, and the style that follows the user's feeling."""

import pytest
from simulation import Simulation

from uptake.timeline import events
from uptake.timeline.signs import Directive, Finding, Signs, Tone
from uptake.timeline.values import Cues

CALM = Signs()
SLIP = Finding(matter="wrong_fact", confidence=0.95, about="It is so.", said="slip", source="documents")
USUAL, RAISED = Tone(pitch=10, level=-25, rate=4), Tone(pitch=14, level=-18, rate=5)


def told(call, at, kind, about=""):
    return call.says(at, "story rule", signs=Signs(directives=(Directive(kind=kind, said="story rule.", about=about),)))


def instructed(kind, standing=False, **options):
    return Simulation(**options).tells(0.01, events.Instructed, directives=(Directive(kind=kind),), standing=standing)


def slip(call, at):
    return call.says(at, "story slip on", 3, signs=CALM).so_far(at + 2, "story slip", signs=Signs(claim=1))


def actions(call):
    return [each.action for each in call.run().of("watch.decided")]


def styles(call):
    return [say.line.style for say in call.run().of("agent.say")]


def test_the_caller_can_ask_to_be_stopped():
    call = slip(told(Simulation(findings={"slip": SLIP}), 0, "correct"), 6)
    assert actions(call) == ["interrupt"]
    assert call.lines()[0] == "noted"


def test_the_app_can_tell_a_tutor_to_wait_or_to_let_it_pass():
    assert actions(slip(instructed("never_cut_in", role="tutor", findings={"slip": SLIP}), 1)) == ["repair"]
    assert actions(slip(instructed("never_correct", role="tutor", findings={"slip": SLIP}), 1)) == []


def test_told_to_listen_it_keeps_still_until_the_word_and_then_does_all_that_was_asked():
    call = told(Simulation(), 0, "listen", "done").says(5, "look a", signs=CALM).says(10, "look b", signs=CALM)
    assert (call.run(until=15).lines(), call.tools()) == (["noted"], [])
    call.says(15, "done", signs=Signs(closings=("done",), done=True)).run()
    assert [tool for tool in call.tools() if "started" in tool] == ["started look a", "started look b"]


def test_told_to_listen_it_still_warns_of_a_danger():
    call = told(Simulation(), 0, "listen", "done").says(5, "story", signs=Signs(danger=0.9, harm="fire"))
    assert call.run().lines() == ["noted", "warn"]


def test_a_vow_of_silence_lapses():
    assert "started look a" in told(Simulation(), 0, "listen", "done").says(70, "look a", signs=CALM).run().tools()


def test_murmurs_can_be_asked_for_and_refused():
    def murmurs(call, seconds):
        return "murmur" in call.says(1, "story", seconds, signs=CALM).so_far(2, "story", signs=CALM).run().lines()

    assert (murmurs(Simulation(), 3), murmurs(instructed("murmur"), 3)) == (False, True)
    assert (murmurs(Simulation(), 9), murmurs(instructed("never_murmur"), 9)) == (True, False)


def test_told_to_talk_on_it_stops_only_for_stop():
    def cuts(text):
        call = instructed("talk_on").tells(0.1, events.Pushed, channel="commentary", text="word " * 30)
        return bool(call.says(2, text, 1.5, signs=CALM).run().of("agent.cut"))

    assert (cuts("look a"), cuts("stop")) == (False, True)


def test_after_a_remark_in_passing_the_answer_goes_on_and_if_so_told_it_is_first_acknowledged():
    def lines(call):
        return call.tells(0.1, events.Pushed, channel="commentary", text="word " * 30).says(2, "story", 1).run().lines()

    assert lines(Simulation()) == ["commentary", "commentary"]
    assert lines(instructed("acknowledge")) == ["commentary", "noted", "commentary"]


def test_a_pace_that_was_asked_for_lasts_until_it_is_taken_back():
    call = told(told(Simulation(), 0, "slower").says(6, "look a", signs=CALM), 14, "as_before")
    assert [style.pace for style in styles(call)] == [0.8, 0.8, 0.8, 1]


def test_a_feeling_is_answered_once_and_changes_later_turns_too():
    call = Simulation().says(0, "look a", signs=CALM).says(6, "story", signs=Signs(felt=0.9, feeling="angry"))
    first, *_, last = styles(call.says(14, "look b", signs=CALM))
    assert call.lines().count("empathise") == 1
    assert (first.pace, first.brief, last.pace < 1, last.brief) == (1, False, True, True)


def test_tone_counts_only_against_the_speakers_own_earlier_turns():
    def felt(earlier, tone, chance=0.3):
        call = Simulation().says(0, "look a", signs=CALM, tone=earlier)
        return "empathise" in call.says(6, "story", signs=Signs(felt=chance, feeling="angry"), tone=tone).run().lines()

    assert (felt(USUAL, RAISED), felt(RAISED, RAISED), felt(USUAL, USUAL)) == (True, False, False)
    assert (felt(USUAL, USUAL, 0.7), felt(USUAL, USUAL.model_copy(update={"laughter": True}), 0.7)) == (True, False)


def says_with(call, at, words, kind, **signs):
    return call.says(at, f"{words}. rule", signs=Signs(directives=(Directive(kind=kind, said="rule."),), **signs))


@pytest.mark.parametrize("kind", ["slower", "listen"])
def test_an_instruction_does_not_swallow_a_retraction(kind):
    call = says_with(Simulation().says(0, "send a", signs=CALM), 1.3, "cancel", kind)
    assert call.run(until=10).tools() == ["held send a", "dropped send a"]


def test_an_instruction_does_not_swallow_a_question():
    assert says_with(Simulation(), 0, "why", "briefer", asks_too=True).run().lines()[-1] == "reply"


def test_a_write_that_was_warned_of_while_it_only_listened_waits_for_a_yes():
    call = told(Simulation(), 0, "listen", "done").says(5, "send x", signs=Signs(danger=0.95, harm="fire"))
    call.says(12, "done", signs=Signs(closings=("done",))).run()
    assert "still" in call.lines()
    assert not call.of("tool.started")


def hushed_from_the_start():
    listen = Directive(kind="listen", about="done")
    return Simulation().tells(0.01, events.Instructed, directives=(listen,), standing=True)


def test_a_notice_is_read_though_it_is_only_to_listen():
    call = hushed_from_the_start().tells(0.02, events.Pushed, channel="commentary", manner="notice", text="Recorded.")
    assert call.run(until=2).played == ["Recorded."]


def test_a_silence_ends_with_the_instructions_that_asked_for_it():
    call = hushed_from_the_start().tells(1, events.Instructed, directives=(), standing=True)
    assert call.says(3, "look a", signs=CALM).run(until=8).of("tool.started")


def test_never_interrupt_undoes_an_earlier_word_to_stop_at():
    cue = Finding(matter="cue", confidence=1, about="slip", said="slip")
    stopped = told(Simulation(findings={"slip": cue}), 0, "stop_on", "slip")
    spared = told(told(Simulation(findings={"slip": cue}), 0, "stop_on", "slip"), 5, "never_cut_in")
    assert (actions(slip(stopped, 12)), actions(slip(spared, 12))) == (["interrupt"], [])


def test_a_feeling_that_is_read_only_after_a_typed_turn_has_ended_changes_the_style():
    call = Simulation().tells(0.1, events.Typed, text="look a.")
    call.tells(0.12, events.Framed, text="look a.", cues=Cues(signs=Signs(felt=0.95, feeling="angry")))
    assert styles(call)[-1].gentle
