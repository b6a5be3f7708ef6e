"""The relay alone: frames and rulings in, frames out."""

import json

import pytest
from agent_events import Beta, Live, Realtime, call_item, calls_in, event, kinds, message_item, output_item
from hypothesis import given, settings
from hypothesis import strategies as st
from openai.types import live, realtime
from pydantic import TypeAdapter
from relay_rig import ASK, GA, MILAN, ROME, WHY, Wire, as_frame, assert_well_formed

from uptake.guard.proxy.moves import ToClient, ToUpstream
from uptake.guard.proxy.prompting import MOST_RETRIES
from uptake.guard.proxy.relay import Watching


def test_an_allowed_call_arrives_whole_and_unchanged_but_only_after_its_ruling(wire, dialect):
    wire.agent(*(sent := dialect.turn("r1", ROME)))
    assert kinds(wire.client) == ["response.created"]
    assert (wire.checks["call_a"].name, wire.checks["call_a"].arguments) == ("book", '{"city": "Rome"}')
    wire.rule("a")
    wire.wait(60)
    assert wire.frames == {ToClient: [as_frame(each) for each in sent], ToUpstream: []}


def test_all_else_passes_at_once_and_unchanged_while_a_call_is_held(wire, dialect):
    wire.agent(*dialect.turn("r1", ROME))
    odd = ['{"type": "x.new", "n": 1.10}', "not json", "[1]", "", b"\x00\xff", '{"type": 3}', "[" * 100_000]
    odd += [
        '{"type": "response.event", "event": 7}',
        '{"type": "error", "error": "x"}',
        '{"type": "x", "s": "\\ud800"}',
    ]
    for frame in [*map(as_frame, dialect.audio("r1")), *odd]:
        wire.agent(frame)
        wire.app(frame)
        assert wire.frames[ToClient][-1] is frame and wire.frames[ToUpstream][-1] is frame
    assert "call_a" in wire.checks


def test_a_dropped_call_leaves_no_trace_and_the_model_is_told_why(wire, dialect):
    wire.agent(*dialect.turn("r1", ROME))
    wire.rule("a", WHY)
    told, asked = wire.upstream
    assert (told["type"], told["item"], asked["type"]) == (
        dialect.create_item,
        output_item("a", WHY),
        "response.create",
    )
    wire.agent(*dialect.added(told["item"] | {"id": "item_why"}, "item_a"), *dialect.error("odd", told["event_id"]))
    assert kinds(wire.client) == ["response.created", dialect.end_kind]
    assert not wire.knows_of("a")


def test_what_the_proxy_writes_fits_the_sdks_types():
    for dialect, from_client, from_server in (
        (GA, realtime.RealtimeClientEvent, realtime.RealtimeServerEvent),
        (Live(), live.ClientEvent, live.ServerEvent),
    ):
        wire = Wire(dialect)
        wire.agent(*dialect.turn("r1", ROME, MILAN), *dialect.turn("r2"))
        wire.rule("a", WHY)
        wire.rule("b")
        for number in range(MOST_RETRIES):
            wire.agent(*dialect.turn(f"again{number}", call_item(number)))
            wire.rule(number, WHY)
        assert len(wire.requests) == MOST_RETRIES
        TypeAdapter(list[from_client]).validate_python(wire.upstream)
        TypeAdapter(list[from_server]).validate_python(wire.client)


def test_no_item_is_placed_after_one_that_the_client_has_not_seen():
    wire = Wire()
    wire.agent(*GA.added(message_item("u1", "user")), *GA.begin("r1"), *GA.call("r1", ROME, after="item_u1"))
    wire.agent(*GA.end("r1", ROME))
    wire.rule("a", WHY)
    wire.agent(*GA.added(output_item("a") | {"id": "item_why"}, "item_a"))
    wire.agent(event("input_audio_buffer.committed", item_id="item_u2", previous_item_id="item_why"))
    wire.agent(*GA.added(message_item("u2", "user"), "item_why"))
    assert [each["previous_item_id"] for each in wire.client[-3:]] == ["item_u1"] * 3


def test_a_dropped_item_cannot_be_retrieved():
    wire = Wire()
    wire.agent(*GA.turn("r1", ROME))
    wire.rule("a", WHY)
    wire.app({"type": "conversation.item.retrieve", "item_id": "item_a", "event_id": "mine"})
    error = wire.client[-1]["error"]
    assert (error["code"], error["event_id"]) == ("item_retrieve_invalid_item_id", "mine")
    assert "conversation.item.retrieve" not in kinds(wire.upstream)


def test_errors_of_the_clients_and_rate_limits_pass(wire, dialect):
    wire.agent(*dialect.turn("r1", ROME))
    wire.rule("a", WHY)
    own = wire.requests[0]["event_id"]
    wire.agent(event("error", error={"code": "x", "message": "Tool call ID 'call_a' not found."}))
    wire.agent(*dialect.error("theirs", "mine"), *dialect.error("rate_limit_exceeded", own))
    assert [each["error"]["code"] for each in wire.client[2:]] == ["theirs", "rate_limit_exceeded"]
    assert own not in json.dumps(wire.client)


def test_a_call_from_outside_the_conversation_is_dropped_without_a_word():
    wire = Wire()
    wire.app(ASK | {"response": {"conversation": "none"}})
    wire.agent(*GA.turn("r1", ROME))
    wire.rule("a", WHY)
    wire.wait(30)
    assert len(wire.upstream) == 1 and not wire.knows_of("a")


@pytest.mark.parametrize("still_running", [True, False])
def test_a_call_that_outlasts_its_response_is_shown_in_another(wire, dialect, still_running):
    wire.agent(*dialect.turn("r1", ROME), *dialect.begin("r2"), *(sound := dialect.audio("r2")))
    assert wire.frames[ToClient][-1] == as_frame(sound[0]) and not wire.knows_of("a")
    wire.frames[ToClient].pop()
    wire.agent(*([] if still_running else dialect.end("r2")))
    wire.rule("a")
    assert calls_in(wire.client) == ["call_a"]
    wire.answer("a")
    wire.app(ASK)
    assert len(wire.requests) == (not still_running)
    wire.agent(*(dialect.end("r2") if still_running else []))
    assert wire.requests == [ASK]
    assert kinds(wire.client).count("response.created") == (2 if still_running else 3)


def test_another_delegation_does_not_close_a_held_one():
    wire = Wire(Live())
    wire.agent(*(sent := Live().turn("r1", ROME)), *Live("dlg_2").turn("r2"))
    wire.rule("a")
    assert [each for each in wire.client if each["delegation_id"] == "dlg_1"] == sent


@pytest.mark.parametrize("events_sent", [1, 3, None])
def test_a_cancelled_response_takes_its_call_with_it(wire, dialect, events_sent):
    wire.agent(
        *dialect.begin("r1"), *dialect.call("r1", ROME)[:events_sent], *dialect.end("r1", ROME, status="cancelled")
    )
    wire.wait(30)
    assert kinds(wire.client) == ["response.created", dialect.end_kind] and not wire.knows_of("a")
    assert not wire.checks and kinds(wire.upstream) == [dialect.create_item]


def test_the_client_may_cancel_a_response_that_only_the_proxy_keeps_open():
    wire = Wire()
    wire.agent(*GA.turn("r1", ROME))
    wire.app({"type": "response.cancel"})
    assert wire.withdrawn == ["call_a"] and wire.client[-1]["response"]["status"] == "cancelled"
    assert kinds(wire.upstream) == ["conversation.item.create"] and not wire.knows_of("a")


def test_a_cancel_that_crosses_the_end_of_its_response_still_drops_the_call():
    wire = Wire()
    wire.agent(*GA.turn("r1", ROME)[:-1])
    wire.app({"type": "response.cancel"})
    wire.agent(*GA.end("r1", ROME))
    assert wire.withdrawn == ["call_a"] and "response.cancel" in kinds(wire.upstream) and not wire.knows_of("a")


def test_a_call_that_comes_again_under_the_same_ids_is_judged_again(wire, dialect):
    for refusal in (None, WHY):
        wire.agent(*dialect.call("r1", ROME))
        wire.rule("a", refusal)
    assert calls_in(wire.client) == ["call_a"]


def test_a_cancel_at_the_users_first_sound_leaves_the_call_to_the_guard():
    wire = Wire()
    wire.agent(*GA.turn("r1", ROME), event("input_audio_buffer.speech_started"))
    wire.app({"type": "response.cancel"})
    assert kinds(wire.client)[-1] == "response.done"
    wire.rule("a")
    assert calls_in(wire.client) == ["call_a"] and not wire.upstream
    assert_well_formed(wire.client)


@pytest.mark.parametrize(
    "only", ["response.function_call_arguments.done", "response.output_item.done", "response.done"]
)
@pytest.mark.parametrize("binary", [False, True])
def test_a_call_is_held_however_little_announces_it(only, binary):
    wire = Wire()
    (sent,) = [json.dumps(each) for each in GA.turn("r1", ROME) if each["type"] == only]
    wire.agent(sent := sent.encode() if binary else sent)
    assert not wire.client
    wire.rule("a")
    assert wire.frames[ToClient] == [sent]


def test_a_call_that_the_client_restores_to_the_history_is_not_judged():
    wire = Wire()
    wire.app({"type": "conversation.item.create", "item": ROME})
    wire.agent(*(echo := GA.added(ROME)))
    assert wire.client == echo and not wire.checks


def test_closing_a_live_session_withdraws_what_is_held():
    wire = Wire(Live())
    wire.agent(*Live().turn("r1", ROME))
    wire.app({"type": "session.close"})
    assert wire.withdrawn == ["call_a"] and kinds(wire.upstream) == ["session.close"] and not wire.knows_of("a")


def test_watching_judges_every_call_and_changes_nothing(dialect):
    wire = Wire(dialect, Watching)
    wire.agent(*(sent := dialect.turn("r1", ROME, MILAN)))
    wire.rule("a", WHY)
    wire.app(*(said := [{"type": "conversation.item.retrieve", "item_id": "item_b"}, ASK]))
    wire.wait(30)
    assert "call_b" in wire.checks
    assert wire.frames == {ToClient: list(map(as_frame, sent)), ToUpstream: list(map(as_frame, said))}


@settings(max_examples=150, deadline=None)
@given(st.sampled_from([Realtime, Beta, Live]), st.lists(st.integers(0, 3), min_size=1, max_size=4), st.randoms())
def test_whenever_rulings_come_the_client_sees_whole_responses_with_the_allowed_calls(kind, sizes, random):
    dialect, allowed, dropped = kind(), [], []
    wire = Wire(dialect)

    def rule_one():
        key = random.choice(sorted(wire.checks)).removeprefix("call_")
        (fate := random.choice([allowed, dropped])).append(key)
        wire.rule(key, WHY if fate is dropped else None)

    for number, size in enumerate(sizes):
        for message in dialect.turn(f"r{number}", *(call_item(f"{number}.{at}") for at in range(size))):
            wire.agent(message)
            if wire.checks and random.random() < 0.15:
                rule_one()
    while wire.checks:
        rule_one()
    assert_well_formed(wire.client)
    assert sorted(calls_in(wire.client)) == sorted(f"call_{key}" for key in allowed)
    assert len(allowed + dropped) == sum(sizes) and not any(map(wire.knows_of, dropped))
    assert [each["item"]["call_id"] for each in wire.upstream if "item" in each] == [f"call_{key}" for key in dropped]
