"""Standing requests about the scene, and sentences that it makes false."""

from simulation import Simulation

from uptake.core.conversation import replay
from uptake.timeline import events
from uptake.timeline.commands import Command
from uptake.timeline.sight import Sighting


def sees(call, at, *things, sought="cup", taken=None):
    where = {"found" if sought in things else "missing": (sought,)}
    return call.tells(at, events.Seen, sighting=Sighting(taken=taken or at - 0.2, things=things, **where))


def news(call):
    return [(say.t, say.line.kind) for say in call.of("agent.say") if say.line.kind != "reply"]


def test_a_standing_request_is_met_once():
    call = Simulation().says(0, "gone cup")
    for at, things in [(3, ["cup"]), (6, []), (12, ["cup"]), (15, [])]:
        sees(call, at, *things)
    assert news(call.run()) == [(6, "gone")]
    assert [sought.things for sought in call.of("scene.sought")] == [("cup",), ()]
    assert list(replay(call.trace())) == [record for record in call.records if isinstance(record, Command)]


def test_what_is_so_already_must_first_be_otherwise():
    call = Simulation().says(0, "there cup already")
    for at, things in [(3, ["cup"]), (6, []), (9, ["cup"])]:
        sees(call, at, *things)
    assert news(call.run()) == [(9, "there")]


def test_requests_add_up_until_they_are_called_off():
    call = Simulation().says(0, "gone cup").says(3, "there dog").says(6, "unwatch")
    assert not news(sees(call, 9).run())
    assert [sought.things for sought in call.of("scene.sought")] == [("cup",), ("cup", "dog"), ()]


def test_news_waits_for_the_user_to_finish():
    call = sees(Simulation().says(0, "gone cup").says(3, "hm", 3), 4).run()
    assert [kind for at, kind in news(call) if at > 6] == ["gone"]


def test_a_sentence_that_becomes_false_is_cut_and_revised_and_not_resumed():
    call = sees(sees(Simulation(), 0.1, "cup").says(0, "see cup"), 2, "pen").run()
    (cut,), revised = call.of("agent.cut"), call.of("agent.say")[-1].line
    assert (cut.t, cut.reason) == (2, "the scene changed")
    assert call.lines() == ["reply", "revised"]
    assert (revised.about, revised.result) == ("cup", "pen")


def test_a_sentence_is_revised_after_it_ends_only_if_it_was_false_by_then():
    assert sees(Simulation().says(0, "see cup"), 6, taken=3).run().lines() == ["reply", "revised"]
    assert sees(Simulation().says(0, "see cup"), 6).run().lines() == ["reply"]


def test_a_sentence_is_not_watched_over_for_long():
    assert Simulation().says(0, "see cup").run(9).of("scene.sought")[-1].things == ()


def test_other_changes_leave_a_sentence_alone():
    assert not sees(Simulation().says(0, "see cup"), 2, "cup", "pen").run().of("agent.cut")
