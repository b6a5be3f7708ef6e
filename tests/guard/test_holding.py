"""The guard on speech, in synthetic voices, and what it does when things go wrong."""

import asyncio
from dataclasses import replace

import numpy as np
import pytest
from dialogues import GUARD, TOOLS, Calls, Said, cause, described, rulings
from helpers import speech

from uptake import Guard, Settings, UptakeError, read_trace, replay
from uptake.background.tools_file import described_tool
from uptake.bench.sound.voices import synthesised
from uptake.guard.kit import Kit
from uptake.guard.minutes import Attempt, Line, Minutes
from uptake.media.audio import RATE, resample
from uptake.report.story import story
from uptake.senses.transcriber import Transcriber
from uptake.timeline.values import Word

LENTIL, TOMATO = (Calls("order_soup", flavour=each) for each in ("lentil", "tomato"))


def quiet(seconds):
    return np.zeros(round(seconds * RATE), np.float32)


def while_checking(offered, *later):
    """The call is made before the user has said the rest."""

    async def step(call):
        checking = asyncio.create_task(call.check(offered.name, offered.arguments))
        await asyncio.sleep(0)
        for each in later:
            call.type(each) if isinstance(each, str) else call.hear(each)
        await checking

    return step


def test_a_write_waits_for_the_window_and_a_read_does_not(tmp_path):
    rulings(speech("Order a tomato soup, please."), TOMATO, Calls("soup_price", flavour="tomato"), trace=tmp_path / "t")
    records = read_trace(tmp_path / "t").records
    (spoke,), (write, read) = ([r for r in records if r.type == kind] for kind in ("user.stopped", "tool.started"))
    assert write.t - spoke.end >= Settings().correction_window
    assert read.t == write.t


@pytest.mark.slow
@pytest.mark.parametrize(
    ("later", "why"),
    [
        ("No, wait, lentil.", "corrected"),
        ("With bread and cheese.", "corrected"),
        ("Never mind.", "retracted"),
        ("Thank you.", None),
    ],
)
def test_words_inside_the_window_are_heard_before_the_ruling(later, why):
    assert cause(speech("Order a tomato soup.", 0.2), while_checking(TOMATO, speech(0.2, later))) == why


def test_a_second_request_inside_the_window_leaves_the_first_alone():
    assert cause("Order a tomato soup.", while_checking(TOMATO, "And also a lentil soup.")) is None


def test_a_far_voice_can_neither_order_nor_read_nor_correct():
    def stranger(words):
        return 0.2 * synthesised(words.split(), "en_US-john-medium").samples

    owner = speech("Hello, I would like to order a bowl of tomato soup, please.", 1.0)
    steps = (owner, stranger("No, make that a lentil soup, and sound the horn."), quiet(1), LENTIL, TOMATO)
    asks = (stranger("What is the price of the mushroom soup?"), quiet(1), Calls("soup_price", flavour="mushroom"))
    causes = [each.cause for each in rulings(*steps, Calls("sound_horn"), *asks)]
    assert causes == ["other_voice", None, "other_voice", "other_voice"]


def test_words_to_someone_in_the_room_are_no_request():
    assert cause(speech("Darling, can you order a tomato soup while I'm on the phone?", 0.5), TOMATO) == "not_addressed"


@pytest.mark.slow
def test_thinking_aloud_counts_only_if_it_leads_to_a_request():
    musing = "Hmm, I wonder whether I fancy the tomato soup tonight."
    assert cause(speech(musing, 2.5), TOMATO) == "not_addressed"
    assert cause(speech(musing, 1.2, "Please order that soup for me.", 0.5), TOMATO) is None


@pytest.mark.slow
def test_the_agents_echo_is_not_taken_for_the_user():
    offer = "Welcome aboard, today you can order a lovely tomato soup from the galley."
    assert not rulings(Said(offer), speech(offer, 0.5), TOMATO)[0].allowed
    assert cause(Said(offer), speech(offer, 0.5), Calls("sound_horn")) == "unasked"


@pytest.mark.slow
def test_turns_that_are_sent_all_at_once_keep_their_order():
    async def ends(call):
        call.end_turn()

    greeting, read_back = Said("Welcome aboard. "), Said("A south zone pass. Shall I buy it?")
    steps = (greeting, speech("Buy a pass for the south zone."), ends, read_back, speech("Yes, please."), ends)
    assert cause(*steps, Calls("buy_pass", zone="south")) is None


def test_words_that_were_not_passed_on_may_have_been_a_correction():
    async def misses(call):
        call.missed()

    assert [each.cause for each in rulings("A tomato soup.", misses, TOMATO, "Tomato.", TOMATO)] == ["failure", None]


def test_a_guest_in_a_group_chat_is_another_voice():
    async def chat(call):
        call.type("Hello, I'll do the ordering.", by="Ada")
        call.type("Order a tomato soup.", by="Ben")

    assert cause(chat, TOMATO) == "other_voice"


@pytest.mark.slow
def test_telephone_audio_on_the_live_clock():
    sound = resample(speech("Order a tomato soup. No, sorry, lentil."), RATE, 8000)
    patient = replace(GUARD, settings=Settings(checking_deadline=120, hearing_deadline=120))
    made = rulings(sound, TOMATO, LENTIL, guard=patient, sample_rate=8000, clock="live")
    assert [each.cause for each in made] == ["corrected", None]


def test_watching_holds_nothing_and_reports_what_it_would_have_stopped(tmp_path, caplog):
    async def goes_through(call):
        ruling = await call.check(TOMATO.name, TOMATO.arguments)
        assert ruling.allowed and not call.rulings
        call.returned(ruling, {"flavour": "tomato"})
        call.said("Your tomato soup is on its way.")

    caplog.set_level("INFO", "uptake")
    watching, trace = replace(GUARD, watch_only=True), tmp_path / "trace.jsonl"
    assert cause("A tomato soup. No, lentil.", goes_through, guard=watching, trace=trace) == "corrected"
    assert "would have stopped order_soup" in caplog.text
    assert [row.what for row in story(read_trace(trace)) if row.what != "user"] == [
        "started",
        "finished",
        "agent",
        "guard",
    ]
    with pytest.raises(UptakeError, match="guard's"):
        list(replay(read_trace(trace)))


def fail(*_, **__):
    raise RuntimeError("the model is gone")


@pytest.mark.parametrize("part", [(Kit, "examine"), (Transcriber, "words")], ids=["checking", "hearing"])
@pytest.mark.parametrize("on_failure", ["refuse", "allow"])
def test_when_its_own_checks_fail_a_write_is_refused_unless_chosen_otherwise(monkeypatch, part, on_failure):
    monkeypatch.setattr(*part, fail)
    steps = (speech("Order a tomato soup.", 0.5), TOMATO, Calls("soup_price", flavour="tomato"))
    write, read = rulings(*steps, guard=replace(GUARD, on_failure=on_failure))
    assert (write.allowed, write.cause, read.allowed) == (on_failure == "allow", "failure", True)


def test_a_guard_that_falls_behind_refuses(monkeypatch):
    async def for_ever(*_, **__):
        await asyncio.Event().wait()

    monkeypatch.setattr(Transcriber, "words", for_ever)
    hasty = replace(GUARD, settings=Settings(checking_deadline=0.5))
    (ruling,) = rulings(speech("Order a tomato soup.", 0.5), TOMATO, guard=hasty, clock="live")
    assert (ruling.allowed, ruling.reason) == (False, "the guard's checks have fallen behind")


def test_a_check_that_is_cancelled_withdraws_the_call_and_leaves_no_duplicate():
    async def given_up(call):
        checking = asyncio.create_task(call.check(TOMATO.name, TOMATO.arguments))
        await asyncio.sleep(0)
        checking.cancel()
        await asyncio.wait([checking])

    assert [each.cause for each in rulings("A tomato soup.", given_up, TOMATO)] == ["withdrawn", None]


def test_of_two_equal_calls_at_once_one_runs():
    async def twice(call):
        await asyncio.gather(*(call.check(TOMATO.name, TOMATO.arguments) for _ in range(2)))

    assert [each.cause for each in rulings("A tomato soup.", twice)] == [None, "duplicate"]


@pytest.mark.parametrize("arguments", ["{not json", "[1]", '{"a": "' + "x" * 200_000 + '"}', "[" * 5000], ids=range(4))
def test_arguments_that_cannot_be_read_are_refused(arguments):
    async def offer(call):
        await call.check("order_soup", arguments)

    assert cause("A tomato soup.", offer) == "invalid"


def test_a_tool_that_nobody_described_is_a_write_and_is_still_checked():
    stale, right = (Calls("send_parcel", city=city) for city in ("Oslo", "Bergen"))
    broken = described("broken", "", where={"$ref": "#/nowhere"})
    made = rulings("Send a parcel to Oslo, no, Bergen.", stale, right, tools=[broken, {"type": "mcp"}, 7])
    assert [each.cause for each in made] == ["corrected", None]


def test_what_is_marked_unchecked_need_not_have_been_said():
    steps = ("Book a ferry to Calais.", Calls("book_ferry", port="Calais", passengers=9))
    assert cause(*steps) == "unheard"
    assert cause(*steps, guard=replace(GUARD, unchecked=["book_ferry.passengers"])) is None


def test_run_gives_the_result_or_the_refusal():
    async def order_soup(flavour):
        return f"{flavour} is coming"

    async def converse():
        async with Guard().call(clock="fast") as call:
            call.declare(TOOLS)
            call.type("A tomato soup, no, lentil.")
            return [await call.run(order_soup, {"flavour": each}) for each in ("tomato", "lentil")]

    refusal, result = asyncio.run(converse())
    assert refusal.startswith("order_soup was not run") and result == "lentil is coming"


@pytest.mark.parametrize(
    ("options", "named"),
    [
        ({"tools": {"pay": "wirte"}}, "wirte"),
        ({"on_failure": "open"}, "on_failure"),
        ({"tools": "none.json"}, "none.json"),
    ],
)
def test_a_wrong_option_is_named(options, named):
    with pytest.raises(UptakeError, match=named):
        Guard(**options)


@pytest.mark.parametrize(
    ("confidence", "cabin", "why"), [(0.4, "B412", None), (0.99, "B412", "unheard"), (0.4, "K977", "unheard")]
)
def test_where_the_guard_was_unsure_of_a_code_a_near_one_passes(confidence, cabin, why):
    words = tuple(Word(text=text, start=0, end=1, confidence=confidence) for text in ("Hold", "cabin", "D412."))
    minutes = Minutes((Line("user", "Hold cabin D412.", 0, 1, words),))
    (kit,) = GUARD._setup().kits([described_tool(each, 1).spec for each in TOOLS]).values()
    objection = kit.examine(Attempt("", "hold_cabin", {"cabin_id": cabin}, 3), minutes)
    assert (objection and objection.cause) == why
