"""The core's rules, under seeded random schedules of speech, noise, typing and slow or failing parts."""

from collections import Counter

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from simulation import TOOLS, Simulation

from uptake.core.conversation import replay
from uptake.core.settings import Settings
from uptake.timeline import events
from uptake.timeline.commands import Command

seeded = settings(derandomize=True, max_examples=100, deadline=None, suppress_health_check=list(HealthCheck))

REQUESTS = [f"{tool} {value}" for tool in TOOLS for value in "ab"]
REQUESTS += ["look a. send it", "send a. pay it", "look. hold it", "hold doubtful", "send 4-"]
OTHER = ["no a", "no b", "no c", "cancel", "yes", "mm", "", "stop", "why", "send", "it's c", "hold_on"]
WRITES = [name for name, policy in TOOLS.items() if policy.effect != "read"]
ENDINGS = ("tool.dropped", "tool.finished", "tool.failed", "tool.cancelled")


def seconds(low, high):
    return st.integers(int(low * 100), int(high * 100)).map(lambda hundredths: hundredths / 100)


@st.composite
def calls(draw, policy=None):
    simulation = Simulation(
        policy=policy,
        hearing=draw(seconds(0.02, 1.5)),
        planning=draw(seconds(0.01, 1.5)),
        tool=draw(st.one_of(seconds(0.01, 3), seconds(7.9, 8.1))),
        undo=draw(st.sampled_from([0.3, 9])),
        tool_error=draw(st.sampled_from([None, None, None, "broken"])),
        undo_error=draw(st.sampled_from([None, None, "broken"])),
        broken=draw(st.sampled_from([set()] * 12 + [{"hearing"}, {"planning"}, {"voice"}])),
    )
    at = 0.0
    for _ in range(draw(st.integers(1, 8))):
        at += draw(st.one_of(seconds(0.25, 1.6), seconds(0.25, 6)))
        text, length = draw(st.one_of(st.sampled_from(REQUESTS), st.sampled_from(OTHER))), draw(seconds(0.1, 1.2))
        if text and draw(st.integers(0, 9)) == 0:
            simulation.tells(at, events.Typed, text=f"{text}.")
        else:
            simulation.says(at, text, length, finished=draw(st.sampled_from([1.0, 1.0, 0.1])))
        at += length
    if draw(st.integers(0, 7)) == 0:
        simulation.tells(draw(seconds(0.1, at + 3)), events.HungUp)
    return simulation.run()


@seeded
@given(calls())
def test_each_call_starts_at_most_once_and_ends_exactly_once(call):
    assert call.core.idle
    known = {record.call for record in call.of("tool.held", "tool.started")}
    assert Counter(record.call for record in call.of(*ENDINGS)) == dict.fromkeys(known, 1)
    for kinds in (["tool.started"], ["undo.started"], ["tool.undone", "undo.failed"]):
        assert set(Counter(record.call for record in call.of(*kinds)).values()) <= {1}
    assert len(call.of("undo.started")) == len(call.of("tool.undone", "undo.failed"))


@seeded
@given(calls())
def test_no_write_starts_from_a_stale_revision(call):
    open_turn, latest, planned = False, 0, set()
    for record in call.records:
        if record.type in ("user.started", "user.typed"):
            open_turn = True
        elif record.type in ("turn.ended", "turn.ignored"):
            open_turn, latest = False, getattr(record, "revision", latest)
        elif record.type == "plan.made" and not record.plan.unsure:
            planned.add(record.revision)
        elif record.type == "tool.started" and record.name in WRITES:
            assert not open_turn
            assert latest in planned
            last_sound = max([end for start, end, _ in call.speech if start + 0.08 < record.t], default=-9)
            assert record.t - last_sound >= Settings().correction_window - 0.011


@seeded
@given(calls())
def test_history_is_what_was_played(call):
    assert [remark.text for remark in call.core.situation().history if remark.by == "agent"] == call.played


@seeded
@given(calls())
def test_a_trace_replays_to_the_same_decisions(call):
    assert list(replay(call.trace())) == [record for record in call.records if isinstance(record, Command)]


@seeded
@given(calls())
def test_it_never_starts_a_line_over_the_user_or_over_itself(call):
    user_speaks, line = False, None
    for record in call.records:
        if record.type in ("user.started", "user.stopped"):
            user_speaks = record.type == "user.started"
        elif record.type == "agent.said":
            line = None
        elif record.type == "agent.say":
            assert not user_speaks
            assert line is None
            line = record.speech


@seeded
@given(calls())
def test_success_is_told_only_after_the_tool_finished_and_consent_comes_first(call):
    finished, read_back = set(), set()
    for record in call.records:
        if record.type == "tool.finished":
            finished.add(record.call)
        elif record.type == "agent.say" and record.line.kind in ("result", "already_done"):
            assert record.line.call in finished
        elif record.type == "agent.say" and record.line.kind in ("read_back", "again"):
            read_back.add(record.line.call)
        elif record.type == "tool.started" and record.name == "pay":
            assert record.call in read_back
            assert any("yes" in turn.text for turn in call.of("turn.ended") if turn.t <= record.t)


@seeded
@given(calls())
def test_every_write_that_stands_is_told(call):
    if not call.of("call.ended"):
        told = {
            say.line.call for say in call.of("agent.say") if say.line.kind in ("result", "already_done", "undo_failed")
        }
        undone = {record.call for record in call.of("tool.undone")}
        assert {r.call for r in call.of("tool.finished") if r.name in WRITES and r.name != "move"} <= told | undone
