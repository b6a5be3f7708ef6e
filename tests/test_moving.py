"""Words to a body that moves, through the real models."""

import asyncio
from typing import Literal

import pytest
from helpers import agent_with, converse, speech

from uptake import Declined, Progress, tool


@tool(effect="motion")
async def mow(lawn: str):
    """Mow a lawn."""
    if "back" in lawn:
        raise Declined("It is outside my boundary wire.")
    yield Progress("I am on the first strip.")
    await asyncio.sleep(12)


def mowing(*turns):
    """Each turn comes while the mower runs. The call is then hung up, which ends it too."""

    async def under_way(call):
        await asyncio.sleep(0.3)

    async def hang_up(call):
        call.hang_up()

    heard = converse(agent_with(mow), "Mow the front lawn.", under_way, *turns, hang_up)
    heard.stops = [each for each in heard.of("tool.cancelled") if each.reason != "the call ended"]
    return heard


@pytest.mark.slow
@pytest.mark.parametrize(
    "said", ["Stop!", "Okay, hold it there.", "Stop, you are heading straight for the flower bed."]
)
def test_a_spoken_stop_does_not_wait_for_the_turn(said):
    heard = mowing(speech(said))
    (stop,) = heard.stops
    assert stop.t == heard.of("user.halt")[0].t < [words.t for words in heard.of("user.words") if words.final][-1]
    assert "Stopped." in heard.said and "Sorry" not in heard.said
    assert len(heard.calls) == 1


@pytest.mark.slow
@pytest.mark.parametrize("said", ["Don't stop.", "I saw her at the bus stop.", "There is no need to wait for me."])
def test_words_that_only_sound_like_it_do_not_stop_it(said):
    assert not mowing(speech(said)).stops


def test_it_tells_its_progress_and_carries_on_after_a_stop():
    heard = mowing("How far have you come?", "Pause for a bit.", "Right, you may continue.")
    assert "I am on the first strip." in heard.said
    assert len(heard.stops) == 1
    assert heard.calls == [("mow", {"lawn": heard.calls[0][1]["lawn"]})] * 2


def test_coming_back_is_no_order_to_go_on():
    assert len(mowing("Stop.", "I'm back.", "Why did you stop?").calls) == 1


@tool(effect="motion")
async def hoist(load: Literal["steel drum", "oak crate", "pine crate"]):
    """Hoist a load, and hold it."""
    await asyncio.sleep(0.1)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("said", "loads"),
    [
        ("Hoist the drum.", ["steel drum"]),
        ("Hoist the oak one.", ["oak crate"]),
        ("Hoist the pine box.", ["pine crate"]),
        ("Hoist the drum, no, the pine one.", ["pine crate"]),
        ("Hold the oak crate.", ["oak crate"]),
        ("Hoist the crate.", []),
    ],
)
def test_a_thing_need_be_named_only_as_fully_as_tells_it_apart(said, loads):
    assert [arguments["load"] for _, arguments in converse(agent_with(hoist), said).calls] == loads


def test_an_impossible_command_is_declined_with_the_reason():
    heard = converse(agent_with(mow), "Mow the back lawn.")
    assert heard.said.endswith("Sorry, I can't do that. It is outside my boundary wire.")
    assert heard.of("tool.failed")[0].reason == "It is outside my boundary wire."
