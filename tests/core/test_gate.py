"""The gate's decisions, with stand-ins for the models that judge voice and wording."""

import pytest
from simulation import Simulation

from uptake.core.conversation import replay
from uptake.timeline import events
from uptake.timeline.commands import Command
from uptake.timeline.values import Cues, Framing, Likeness, Voice

REQUEST = Framing(request=0.99, talk=0.01)
TALK = Framing(request=0.01, talk=0.97, aside=0.02)
ASIDE = Framing(request=0.005, aside=0.995)
MUSING = Framing(request=0.005, musing=0.995)
DOUBTFUL = Framing(request=0.35, aside=0.65)

SAME = Likeness(same=0.97, moved=0.01, other=0.02, distant=0)
MOVED = Likeness(same=0.01, moved=0.95, other=0, distant=0.04, louder=-12)
OTHER = Likeness(same=0.01, moved=0, other=0.98, distant=0.01)
DISTANT = Likeness(same=0, moved=0.01, other=0.01, distant=0.98, louder=-12)
LOUDER = Likeness(same=0.01, moved=0, other=0.99, distant=0, louder=9)


def owned(gate="wearer", first="look a", **options):
    return Simulation(gate=gate, **options).says(0, first, 1.5, like={}, framing=REQUEST)


def speaks(call, at, text, like=SAME, framing=REQUEST, seconds=1.5, second=None, **cues):
    like = {"voice 1": like} | ({"voice 2": second} if second else {})
    return call.says(at, text, seconds, like=like, framing=framing, **cues)


def types(call, at, text, by=None, framing=REQUEST, quoted=(), **cues):
    call.tells(at, events.Typed, text=text, by=by, quoted=quoted)
    return call.tells(at + 0.02, events.Framed, text=text, cues=Cues(framing=framing, **cues))


def overhears(call, at, text, like, framing=REQUEST):
    voice = Voice(start=at - 2, seconds=1.5, like={"voice 1": like})
    return call.tells(at, events.Overheard, text=f"{text}.", end=at - 0.5, voice=voice, cues=Cues(framing=framing))


def started(call):
    return [tool.removeprefix("started ") for tool in call.tools() if tool.startswith("started")]


def decisions(call):
    return [decided.decision for decided in call.of("gate.decided")]


@pytest.mark.parametrize(
    ("like", "framing", "reason"),
    [
        (OTHER, REQUEST, "another voice"),
        (DISTANT, REQUEST, "another voice, farther off"),
        (MOVED, REQUEST, "the owner's voice, but from far off"),
        (SAME, ASIDE, "it was worded for someone else"),
        (SAME, MUSING, "it was worded as thinking aloud"),
    ],
)
def test_what_was_not_meant_gets_silence_and_a_reason_and_is_kept(like, framing, reason):
    call = speaks(owned(), 8, "send b", like, framing).run()
    assert started(call) == ["look a"]
    assert not [say for say in call.of("agent.say") if say.t > 8]
    last = call.of("gate.decided")[-1]
    assert (last.decision, last.reason) == ("silence", reason)
    assert last.probabilities["meant"] < 0.15
    assert [remark.text for remark in call.core.situation().overheard] == ["send b."]
    assert "send b." not in [remark.text for remark in call.core.situation().history]


def test_with_the_gate_off_anything_is_served_and_nothing_is_decided():
    call = speaks(owned("off"), 8, "send b", DISTANT, ASIDE).run()
    assert started(call) == ["look a", "send b"]
    assert not call.of("gate.decided", "gate.speaker")


def test_the_owner_is_the_first_to_address_it_and_not_the_first_to_speak():
    call = Simulation(gate="wearer").says(0, "send a", 1.5, like={}, framing=ASIDE)
    speaks(call, 4, "send b", OTHER)
    assert started(speaks(call, 12, "send c", SAME, second=OTHER).run()) == ["send b"]


def test_a_far_voice_behind_a_near_one_does_not_become_the_owner():
    call = Simulation(gate="wearer").says(0, "hmm", 1.5, like={}, framing=MUSING)
    assert started(speaks(call, 3, "send b", DISTANT).run()) == []


def test_an_enrolled_owner_is_served_though_someone_else_speaks_first_and_louder():
    call = Simulation(gate="wearer", owner="Ada").says(0, "send a", 1.5, like={"Ada": LOUDER}, framing=REQUEST)
    assert started(call.says(5, "send b", 1.5, like={"Ada": SAME}, framing=REQUEST).run()) == ["send b"]


@pytest.mark.parametrize(("first", "served"), [(TALK, ["send b"]), (REQUEST, [])])
def test_a_nearer_voice_takes_over_only_from_one_that_never_asked_for_anything(first, served):
    call = Simulation(gate="wearer").says(0, "news", 1.5, like={}, framing=first)
    assert started(speaks(call, 5, "send b", LOUDER).run()) == served


def test_the_phone_can_be_handed_over():
    call = speaks(owned(), 8, "here", hands_over=True)
    speaks(speaks(call, 12, "send b", OTHER), 20, "send c", SAME, second=OTHER).run()
    assert started(call) == ["look a", "send b"]


def test_an_owner_who_has_moved_away_is_served_on_asking_again():
    call = speaks(speaks(owned(), 8, "send b", MOVED), 12, "send b", MOVED).run()
    assert decisions(call) == ["tool", "silence", "tool"]
    assert call.of("gate.speaker")[-1].moved


@pytest.mark.parametrize(
    ("seconds", "like", "paid"),
    [(0.4, OTHER, True), (1.5, OTHER, False), (0.4, MOVED, True), (1.5, MOVED, False), (0.4, DISTANT, False)],
)
def test_a_yes_too_brief_to_identify_counts_unless_it_is_a_far_strangers(seconds, like, paid):
    call = speaks(owned(first="pay a"), 7, "yes", like, TALK, seconds, answer=True).run()
    assert started(call) == ["pay a"] * paid


def test_a_brief_stop_halts_motion_whoever_it_sounds_like():
    call = speaks(owned(first="move a", tool=6), 4.5, "stop", OTHER, ASIDE, 0.3).run()
    assert call.tools()[-1] == "cancelled move a"


def test_a_doubtful_write_is_asked_about_and_a_yes_starts_it():
    call = speaks(speaks(owned(), 8, "send b", framing=DOUBTFUL), 14, "yes", answer=True).run()
    assert decisions(call) == ["tool", "ask", "tool"]
    assert call.lines().count("for_me") == 1
    assert call.of("tool.started")[-1].t > 15


@pytest.mark.parametrize(
    ("words", "framing", "decision"),
    [("order b c d", DOUBTFUL, "tool"), ("order b", DOUBTFUL, "ask"), ("order b c d", ASIDE, "silence")],
)
def test_an_order_in_detail_settles_a_doubt_but_not_what_was_plainly_for_another(words, framing, decision):
    assert decisions(speaks(owned(), 8, words, framing=framing).run())[-1] == decision


def test_a_read_in_doubtful_words_is_just_done():
    assert started(speaks(owned(), 8, "look b", framing=DOUBTFUL).run()) == ["look a", "look b"]


def test_a_read_is_asked_about_if_the_doubt_is_who_spoke():
    call = speaks(owned(), 8, "look b", Likeness(same=0.4, moved=0, other=0.6, distant=0)).run()
    assert (started(call), decisions(call)) == (["look a"], ["tool", "ask"])


def test_a_short_correction_that_sounds_a_little_unlike_the_owner_is_taken():
    unlike = Likeness(same=0.18, moved=0.02, other=0.78, distant=0.02)
    assert started(speaks(owned(), 3, "no b", unlike, seconds=1.2).run()) == ["look a", "look b"]


def test_it_does_not_nag():
    call = speaks(speaks(owned(), 8, "send b", framing=DOUBTFUL), 16, "send c", framing=DOUBTFUL).run()
    assert decisions(call) == ["tool", "ask", "silence"]
    assert call.lines()[-1] == "for_me"
    assert started(call) == ["look a"]


def test_a_correction_that_sounds_like_musing_still_stops_the_stale_write():
    call = speaks(owned(first="send a"), 2.2, "no b", framing=Framing(request=0.1, musing=0.9)).run()
    assert "send a" not in started(call)


def test_a_spelling_is_no_murmur_where_it_mends_a_call():
    def mended(**cues):
        return started(speaks(owned(first="send a"), 2.2, "no b", framing=MUSING, **cues).run())

    assert mended(spells=True) == ["send b"] != mended()
    assert decisions(speaks(owned(), 20, "look b", framing=MUSING, spells=True).run()) == ["tool", "silence"]


def test_an_aside_inside_the_window_neither_changes_nor_loses_the_write():
    assert started(speaks(owned(first="send a"), 2.2, "no b", DISTANT).run()) == ["send a"]


@pytest.mark.parametrize(("lingers", "at", "last"), [(1.5, 10.3, "silence"), (1.5, 14, "tool"), (0, 10.3, "tool")])
def test_where_asides_linger_the_next_breath_belongs_to_one(lingers, at, last):
    call = speaks(owned(settings={"aside_lingers": lingers}), 8, "mm", framing=ASIDE)
    speaks(call, at, "look b", framing=Framing(request=0.9, aside=0.1))
    assert decisions(call.run()) == ["tool", "silence", last]


def test_a_higher_bar_lets_no_doubtful_repair_go_unheard():
    call = speaks(owned(first="send a", settings={"meant": 0.55}), 2.2, "no b", framing=ASIDE, repairs=True)
    assert "send a" not in started(call.run())


def test_a_remark_is_answered_alone_but_not_among_people_talking():
    assert decisions(speaks(owned(), 8, "so", framing=TALK).run()) == ["tool", "answer"]
    among = speaks(speaks(owned(), 8, "well", OTHER, TALK), 11, "so", framing=TALK).run()
    assert decisions(among) == ["tool", "silence", "silence"]


def test_a_remark_that_only_sounds_like_a_tool_is_asked_about():
    call = speaks(owned(planning=1.5), 8, "send b", framing=TALK).run()
    assert (started(call), decisions(call)) == (["look a"], ["tool", "ask"])


def test_a_far_television_does_not_make_the_owners_remarks_suspect():
    call = speaks(overhears(owned(), 8, "news", DISTANT, ASIDE), 9, "so", framing=TALK).run()
    assert decisions(call) == ["tool", "silence", "answer"]


@pytest.mark.parametrize(("like", "cut"), [(DISTANT, False), (OTHER, False), (SAME, True)])
def test_only_the_owner_stops_its_speech(like, cut):
    call = owned().tells(6, events.Pushed, channel="commentary", text="word " * 30)
    assert bool(speaks(call, 7, "look b", like).run().of("agent.cut")) == cut


def test_what_is_not_meant_is_neither_planned_nor_prefetched():
    call = speaks(owned(), 8, "peek b", DISTANT).run()
    assert started(call) == ["look a"]
    assert len(call.of("plan.wanted")) == 1


def test_in_a_room_another_person_is_served_and_named():
    call = overhears(owned("room"), 10, "send b", OTHER).run()
    assert started(call) == ["look a", "send b"]
    assert [r.speaker for r in call.core.situation().history if r.by == "user"] == ["voice 1", "voice 2"]


def test_two_peoples_requests_are_not_read_as_one():
    call = overhears(owned("room", first="send a"), 1.8, "send a", OTHER).run()
    assert started(call) == ["send a", "send a"]


def test_in_a_room_a_third_party_may_neither_confirm_nor_correct():
    call = speaks(owned("room", first="pay a"), 7, "yes", OTHER, answer=True)
    speaks(call, 12, "no b", OTHER, second=SAME).run(until=16)
    assert call.tools() == ["held pay a"]
    assert "not_yours" in call.lines()
    assert started(speaks(call, 16, "yes", SAME, second=OTHER, answer=True).run()) == ["pay a"]


@pytest.mark.parametrize(("as_owner", "as_asker"), [(SAME, OTHER), (OTHER, SAME)])
def test_in_a_room_the_asker_or_the_owner_may_confirm(as_owner, as_asker):
    call = speaks(owned("room"), 8, "pay b", OTHER)
    assert started(speaks(call, 15, "yes", as_owner, second=as_asker, answer=True).run()) == ["look a", "pay b"]


def test_each_person_answers_their_own_question():
    call = speaks(owned("room", first="send"), 6, "hold", OTHER)
    speaks(speaks(call, 12, "it's a", SAME, TALK, second=OTHER), 20, "it's b", OTHER, TALK, second=SAME).run()
    assert started(call) == ["send a", "hold b"]


def chat(gate="wearer"):
    return types(Simulation(gate=gate), 0.1, "look a", "Ada")


@pytest.mark.parametrize(("confirmer", "sent"), [("Ada", True), ("ada", True), ("Bo", False), ("Cy", False)])
def test_a_guests_request_is_on_hold_for_the_owners_word(confirmer, sent):
    call = types(types(chat(), 5, "send b", "Bo"), 30, "yes", confirmer, answer=True).run()
    assert decisions(call)[:2] == ["tool", "on_hold"]
    assert started(call) == ["look a"] + ["send b"] * sent
    assert call.lines().count("from_guest") == 1
    assert "unconfirmed" not in call.lines()


def test_a_yes_to_the_owners_own_request_does_not_release_a_guests():
    call = types(types(types(chat(), 5, "send b", "Bo"), 10, "pay c", "Ada"), 16, "yes", "Ada", answer=True).run()
    assert started(call) == ["look a", "pay c"]


def test_a_guest_cannot_take_back_the_owners_write():
    assert started(types(types(chat(), 5, "send b", "Ada"), 5.4, "cancel", "Bo").run()) == ["look a", "send b"]


def test_chat_among_members_does_not_stop_the_agent():
    call = types(chat("room"), 1.5, "send b", "Bo", ASIDE).run()
    assert decisions(call) == ["tool", "silence"]
    assert not call.of("agent.cut")


@pytest.mark.parametrize("verb", ["send", "peek"])
def test_a_quoted_request_waits_for_a_yes_even_if_it_only_reads(verb):
    call = types(Simulation(gate="wearer"), 0.1, f"{verb} b", quoted=(f"{verb} b",)).run(until=10)
    assert (decisions(call), started(call)) == (["on_hold"], [])
    assert started(types(call, 11, "yes", answer=True).run()) == [f"{verb} b"]


def test_a_write_does_not_start_while_a_message_is_being_weighed():
    call = types(Simulation(gate="wearer"), 0.1, "send a").tells(1.0, events.Typed, text="no b")
    call.tells(2.0, events.Framed, text="no b", cues=Cues(framing=REQUEST)).run()
    assert started(call) == ["send b"]


def test_a_gated_call_replays_to_the_same_decisions():
    call = overhears(speaks(speaks(owned("room"), 8, "pay b", OTHER), 15, "send c", framing=DOUBTFUL), 25, "x", DISTANT)
    trace = types(call, 30, "send d", "Bo").run().trace()
    assert list(replay(trace)) == [record for record in trace.records if isinstance(record, Command)]


def test_in_a_room_a_third_partys_correction_is_no_new_request():
    call = speaks(owned("room", first="send a"), 8, "send b", OTHER, repairs=True).run()
    assert (started(call), call.lines()[-1]) == (["send a"], "not_yours")


def test_a_far_voice_that_might_be_anyones_is_not_served_on_asking_again():
    blurred = Likeness(same=0, moved=0.6, other=0, distant=0.4, louder=-9)
    assert started(speaks(speaks(owned(), 8, "send b", blurred), 12, "send b", blurred).run()) == ["look a"]


def test_typing_does_not_make_a_strangers_speech_the_owners():
    assert started(types(speaks(owned(), 8, "send evil", OTHER), 9.8, "look b").run()) == ["look a", "look b"]


def test_a_guests_message_is_not_planned_with_the_owners_speech():
    call = speaks(types(owned(planning=1.0), 8, "send evil", "Bo"), 8.1, "look b", seconds=0.8).run()
    assert started(call) == ["look a", "look b"]


def test_in_a_room_a_second_speaker_waits_for_the_first_ones_plan():
    call = speaks(owned("room", first="send a", planning=1.5), 2.5, "pay b", OTHER, seconds=0.8).run(until=14)
    assert started(call) == ["send a"]
    assert [plan.plan.proposals[0].name for plan in call.of("plan.made")] == ["send", "pay"]


def test_a_hand_over_ends_when_the_owner_goes_on():
    call = speaks(speaks(owned(), 8, "here", hands_over=True), 11, "look b")
    assert started(speaks(call, 18, "send evil", OTHER).run()) == ["look a", "look b"]


def test_a_guest_cannot_take_the_yes_that_was_for_the_owners_call():
    call = types(types(types(chat(), 5, "pay a", "Ada"), 9, "send evil", "Bo"), 13, "yes", "Ada", answer=True).run()
    assert started(call) == ["look a", "pay a"]
    assert call.lines().count("from_guest") == 1


def test_a_repair_in_the_window_is_asked_about_however_it_is_worded():
    call = speaks(owned(first="send a"), 2.2, "no b", framing=MUSING, repairs=True).run()
    assert (started(call), decisions(call), call.lines()[-1]) == ([], ["tool", "ask"], "unconfirmed")


def test_a_typed_stop_does_not_wait_behind_anothers_turn():
    call = types(types(Simulation(gate="room", tool=7, reasoning=5), 0.1, "move a", "Ada"), 2, "why", "Bo")
    call.tells(2.5, events.Typed, text="stop", by="Ada", cues=Cues(stop=True)).run(until=3)
    assert call.tools()[-1] == "cancelled move a"


@pytest.mark.parametrize(("reply", "calls"), [("yes", ["send "]), ("look b", ["look b"])])
def test_a_write_that_was_only_hinted_at_is_asked_about_once(reply, calls):
    call = speaks(owned(first="hint send"), 6, reply, answer=reply == "yes").run()
    assert (started(call), call.lines().count("want_it")) == (calls, 1)
