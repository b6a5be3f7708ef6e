"""When the agent speaks up, with stand-ins for the screen and the checker."""

import pytest
from simulation import Simulation

from uptake.core.conversation import replay
from uptake.timeline import events
from uptake.timeline.commands import Command
from uptake.timeline.roles import Role
from uptake.timeline.signs import Finding, Signs
from uptake.timeline.values import Framing

CALM = Signs()
CLAIM = Signs(claim=0.9)
DANGER = Signs(danger=0.95, harm="fire")
SLIP = Finding(matter="wrong_fact", confidence=0.95, about="It is so.", said="slip", source="documents")
CLASH = Finding(matter="contradiction", confidence=0.9, about="It was a.", said="clash", source="user")
WORD = Finding(matter="word_search", confidence=0.9, about="ladle", said="stuck", source="reasoner")


def slips(role, seconds=4.0, finding=SLIP, **options):
    call = Simulation(role=role, findings={"slip": finding}, **options)
    return call.says(0, "story slip and more", seconds, signs=CLAIM).so_far(2, "story slip and", signs=CLAIM)


def actions(call):
    return [(each.finding.matter, each.action) for each in call.of("watch.decided")]


def said_at(call, kind):
    return next(say.t for say in call.of("agent.say") if say.line.kind == kind)


def test_the_same_slip_is_cut_in_on_by_a_tutor_raised_by_an_assistant_and_let_pass_by_a_counsellor():
    tutor, assistant, counsellor = (slips(role).run() for role in ("tutor", "assistant", "counsellor"))
    assert (actions(tutor), tutor.lines()) == ([("wrong_fact", "interrupt")], ["correct", "go_on"])
    assert said_at(tutor, "correct") < 2.5
    assert (actions(assistant), assistant.lines()) == ([("wrong_fact", "repair")], ["correct"])
    assert said_at(assistant, "correct") > 4
    assert counsellor.lines() == ["go_on"]


def test_a_cut_in_comes_at_a_break_between_phrases():
    assert said_at(slips("tutor").tells(2.16, events.Gap).run(), "correct") == 2.16


def test_it_gives_way_to_a_user_who_talks_on():
    call = slips("tutor", seconds=7).run()
    assert actions(call) == [("wrong_fact", "interrupt"), ("wrong_fact", "yield")]
    assert call.of("agent.cut")[0].t < 4.5


@pytest.mark.parametrize("role", ["assistant", "tutor", "counsellor", "interviewer"])
def test_any_role_stops_a_danger_and_says_all_of_it(role):
    call = Simulation(role=role).says(0, "story x y", 7, signs=DANGER).so_far(2, "story x", signs=DANGER).run()
    assert (said_at(call, "warn"), call.lines().count("warn"), call.of("agent.cut")) == (2, 1, [])


def test_an_unsure_finding_is_asked_about_at_the_pause():
    call = slips("tutor", finding=SLIP.model_copy(update={"confidence": 0.55})).run()
    assert call.lines() == ["query"]
    assert said_at(call, "query") > 4


def test_a_slip_that_may_yet_be_mended_is_not_cut_in_on():
    call = slips("tutor", finding=SLIP.model_copy(update={"ripe": False})).run()
    assert said_at(call, "correct") > 4.5


def test_a_slip_that_was_mended_is_forgotten():
    call = Simulation(findings={"slip": SLIP}).says(0, "story mended", 4, signs=CLAIM)
    assert actions(call.so_far(2, "story slip", signs=CLAIM).run()) == []


def test_the_user_is_handed_back_their_place():
    call = Simulation(role="tutor", findings={"slip": SLIP}).says(0, "story slip and", 3, finished=0.1, signs=CLAIM)
    last = call.so_far(2, "story slip", signs=CLAIM).run().of("agent.say")[-1].line
    assert (last.kind, last.about) == ("hand_back", "story slip")


def test_a_budget_keeps_it_from_nagging():
    findings = {f"slip{n}": SLIP.model_copy(update={"about": f"{n}", "said": f"slip{n}"}) for n in range(3)}
    call = Simulation(role=Role(wrong_fact="cut_in", budget=1), findings=findings)
    for n in range(3):
        call.says(12 * n, f"story slip{n} on", 3, signs=CLAIM).so_far(12 * n + 2, f"story slip{n}", signs=CLAIM)
    assert [action for _, action in actions(call.run())] == ["interrupt", "repair", "listen"]


def test_whoever_was_told_once_is_not_told_again():
    call = slips("assistant").says(12, "story slip again", 2, signs=CLAIM).run()
    assert call.lines().count("correct") == 1


def test_a_contradiction_holds_back_a_write_until_the_user_says_yes():
    call = Simulation(findings={"clash": CLASH}).says(0, "send clash", signs=CALM).run(until=9)
    assert (actions(call), call.lines()[-2:]) == ([("contradiction", "delay_commit")], ["you_said", "still"])
    assert not call.of("tool.started")
    assert "started send clash" in call.says(9, "yes", answer=True, signs=CALM).run().tools()


def test_the_other_value_takes_the_place_of_a_disputed_one():
    call = Simulation(findings={"clash": CLASH}).says(0, "send clash", signs=CALM).says(9, "no a", signs=CALM).run()
    assert [tool for tool in call.tools() if tool.startswith("started")] == ["started send a"]


def test_a_disputed_write_that_gets_no_answer_never_starts():
    assert not Simulation(findings={"clash": CLASH}).says(0, "send clash", signs=CALM).run().of("tool.started")


@pytest.mark.parametrize("world", [{"broken": {"checking"}}, {"checking": 30}])
def test_a_dead_or_slow_checker_delays_no_reply_and_a_write_only_briefly(world):
    well, ill = (Simulation(**each).says(0, "look a. send b", signs=CALM).run() for each in ({}, world))
    assert [say.t for say in ill.of("agent.say")][:2] == [say.t for say in well.of("agent.say")][:2]
    assert 0 < ill.of("tool.started")[-1].t - well.of("tool.started")[-1].t < 2


@pytest.mark.parametrize(("delay", "action"), [(5, "repair"), (15, "listen")])
def test_a_late_finding_is_raised_at_the_next_pause_or_dropped(delay, action):
    call = Simulation(role="tutor", findings={"slip": SLIP}, checking=delay).says(0, "story slip", 2, signs=CLAIM)
    assert actions(call.run()) == [("wrong_fact", action)]


def test_a_missing_word_is_offered_only_while_the_user_stays_stuck():
    def stuck():
        return Simulation(findings={"stuck": WORD}).says(0, "story stuck", 2, finished=0, signs=Signs(searching=0.9))

    assert 3.2 < said_at(stuck().run(), "offer_word") < 3.5
    call = stuck().says(2.9, "ladle", signs=CALM)
    call.run(until=3).world.findings = {}
    assert "offer_word" not in call.run().lines()


def test_whoever_trails_off_is_given_time_though_no_word_is_offered():
    call = Simulation(role="counsellor").says(0, "story um", 2, finished=0, trails_off=True, signs=CALM).run()
    assert call.of("turn.ended")[0].t == 6


def test_a_danger_that_is_in_doubt_is_asked_about():
    assert Simulation().says(0, "story", signs=Signs(danger=0.55, harm="fire")).run().lines() == ["wary"]


def test_a_feeling_shown_to_someone_else_is_left_alone():
    angry, aside = Signs(felt=0.9, feeling="angry"), Framing(request=0, aside=1)
    assert Simulation(gate="wearer").says(0, "story", 2, like={}, signs=angry, framing=aside).run().lines() == []


def test_a_trace_replays_to_the_same_decisions():
    trace = slips("tutor", seconds=7).says(14, "send a", signs=DANGER).run().trace()
    assert list(replay(trace)) == [record for record in trace.records if isinstance(record, Command)]


def test_a_write_is_held_back_though_other_words_come_before_the_finding():
    call = Simulation(findings={"clash": CLASH}, checking=0.6).says(0, "send clash", signs=CALM)
    assert not call.says(1.3, "thanks", 0.4, signs=CALM).run().of("tool.started")


def test_a_clash_that_was_let_pass_still_holds_back_a_later_write():
    call = Simulation(findings={"maybe": CLASH.model_copy(update={"confidence": 0.55}), "clash": CLASH})
    call.says(0, "story maybe", signs=CALM).says(8, "send clash", signs=CALM).run()
    assert actions(call) == [("contradiction", "listen"), ("contradiction", "delay_commit")]


@pytest.mark.parametrize(
    ("first", "then", "warnings"), [(0.55, "story a", 1), (0.95, "story of something else", 2), (0.95, "story a", 1)]
)
def test_only_the_very_same_danger_is_not_warned_of_again(first, then, warnings):
    call = Simulation().says(0, "story a", signs=Signs(danger=first, harm="fire")).says(9, then, signs=DANGER)
    assert call.run().lines().count("warn") == warnings


def test_an_agent_that_the_app_has_paused_does_not_cut_in():
    call = Simulation().tells(0.1, events.Steered, action="pause").says(0.2, "story x y", 5, signs=DANGER)
    call.so_far(2, "story x", signs=DANGER).tells(9, events.Steered, action="proceed").run()
    assert said_at(call, "warn") >= 9


def test_a_whole_request_does_not_wait_for_a_word_to_be_found():
    calls = (
        Simulation(broken={"checking"}).says(0, "look a", signs=each).run() for each in (CALM, Signs(searching=0.3))
    )
    assert len({call.of("tool.started")[0].t for call in calls}) == 1


@pytest.mark.parametrize(("role", "attentive"), [("tutor", True), ("assistant", False)])
def test_a_role_that_cuts_in_follows_a_turn_closely_before_it_has_any_words(role, attentive):
    call = Simulation(role=role).says(0, "story", 4, signs=CALM).run(until=0.4)
    assert call.core.attentive == attentive
    assert not call.run().core.attentive
