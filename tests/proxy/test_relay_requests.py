"""When the relay asks the model to respond, after it has dropped a call."""

import pytest
from agent_events import calls_in, event, inner, kinds, output_item
from relay_rig import ASK, GA, LOOK, MILAN, ROME, WHY, Wire, assert_well_formed

from uptake.guard.proxy.prompting import MOST_RETRIES


@pytest.mark.parametrize("order", ["ab", "ba"])
def test_of_two_calls_with_one_dropped_the_client_alone_asks_for_the_next_response(wire, dialect, order):
    wire.agent(*dialect.turn("r1", ROME, MILAN))
    for key in order:
        wire.rule(key, WHY if key == "a" else None)
    wire.wait(30)
    assert_well_formed(wire.client)
    assert calls_in(wire.client) == ["call_b"] and not wire.knows_of("a") and not wire.requests
    assert {inner(each).get("output_index") for each in wire.client} == {None, 0}
    wire.answer("b")
    wire.app(ASK)
    wire.wait(30)
    assert wire.requests == [ASK]


@pytest.mark.parametrize("refusal", [WHY, None])
def test_a_client_that_asks_after_each_output_is_answered_once(wire, dialect, refusal):
    wire.agent(*dialect.turn("r1", ROME, LOOK))
    wire.rule("r")
    assert calls_in(wire.client) == ["call_r"]
    wire.answer("r")
    wire.app(ASK)
    assert not wire.requests
    wire.rule("a", refusal)
    if not refusal:
        wire.answer("a")
        wire.app(ASK)
    wire.wait(30)
    assert kinds(wire.upstream) == [dialect.create_item] * 2 + ["response.create"]
    assert_well_formed(wire.client)


def test_two_dropped_calls_bring_one_request(wire, dialect):
    wire.agent(*dialect.turn("r1", ROME, MILAN))
    wire.rule("a", WHY)
    wire.rule("b", WHY)
    assert kinds(wire.upstream) == [dialect.create_item] * 2 + ["response.create"]


def test_no_response_is_asked_for_while_one_runs(wire, dialect):
    wire.agent(*dialect.turn("r1", ROME), *dialect.begin("r2"))
    wire.rule("a", WHY)
    wire.wait(30)
    assert not wire.requests
    wire.agent(*dialect.end("r2"))
    assert len(wire.requests) == 1


@pytest.mark.parametrize("answered_by_itself", [True, False])
def test_no_response_is_asked_for_over_the_user(answered_by_itself):
    wire = Wire()
    wire.agent(*GA.turn("r1", ROME), event("input_audio_buffer.speech_started"))
    wire.rule("a", WHY)
    wire.wait(30)
    wire.agent(event("input_audio_buffer.speech_stopped"))
    wire.wait(0.5)
    assert not wire.requests
    wire.agent(*(GA.turn("r2") if answered_by_itself else []))
    wire.wait(30)
    assert len(wire.requests) == (not answered_by_itself)


def test_nor_over_speech_that_only_the_guard_reports(wire, dialect):
    wire.agent(*dialect.turn("r1", ROME))
    wire.wait(0, user_speaks=True)
    wire.rule("a", WHY)
    wire.wait(30, user_speaks=True)
    assert not wire.requests
    wire.wait(2)
    assert len(wire.requests) == 1


def test_a_response_that_began_before_the_refusal_arrived_is_followed_by_another():
    wire = Wire()
    wire.agent(
        *GA.turn("r1", ROME), event("input_audio_buffer.speech_started"), event("input_audio_buffer.speech_stopped")
    )
    wire.rule("a", WHY)
    wire.agent(*GA.begin("r2"), *GA.added(output_item("a")), *GA.end("r2"))
    wire.wait(2)
    assert len(wire.requests) == 1


def test_a_request_that_crosses_an_automatic_response_is_made_again(wire, dialect):
    wire.agent(*dialect.turn("r1", ROME))
    wire.rule("a", WHY)
    wire.agent(*dialect.begin("r2"))
    wire.agent(*dialect.error("conversation_already_has_active_response", wire.requests[0]["event_id"]))
    assert len(wire.requests) == 1
    wire.agent(*dialect.end("r2"))
    assert len(wire.requests) == 2 and "error" not in kinds(wire.client)


def test_a_clients_request_that_crosses_the_proxys_waits_its_turn(wire, dialect):
    wire.agent(*dialect.turn("r1", ROME))
    wire.rule("a", WHY)
    wire.app(ASK)
    wire.agent(*dialect.begin("r2"))
    assert ASK not in wire.requests
    wire.agent(*dialect.end("r2"))
    assert wire.requests[1:] == [ASK]


def test_a_model_that_insists_is_not_asked_again_until_the_user_speaks(wire, dialect):
    def insist(times):
        for _ in range(times):
            wire.agent(*dialect.turn("r1", ROME))  # Even its ids are the same.
            wire.rule("a", WHY)
            wire.wait(10)

    insist(10)
    assert len(wire.requests) == MOST_RETRIES and len(wire.upstream) == 10 + MOST_RETRIES
    assert wire.requests[-1].get("response") == ({"tool_choice": "none"} if dialect.protocol == "realtime" else None)
    wire.wait(0, user_speaks=True)
    insist(1)
    assert len(wire.requests) == MOST_RETRIES + 1 and not wire.knows_of("a")


def test_the_proxys_request_keeps_the_options_of_the_response_that_it_follows():
    wire, options = Wire(), {"output_modalities": ["text"], "tools": [{"type": "function", "name": "book"}]}
    wire.app(ASK | {"response": options | {"metadata": {"mine": "1"}, "tool_choice": "required"}})
    wire.agent(*GA.turn("r1", ROME))
    wire.rule("a", WHY)
    assert wire.requests[-1]["response"] == options
