"""The reader with its real models, on tools and wording that are in none of its training data."""

from datetime import date, datetime, time
from typing import Annotated, Literal

import pytest
from helpers import reader_of
from pydantic import BaseModel, Field

from uptake import tool
from uptake.timeline.values import CallView, Situation


@tool(effect="read")
def get_tides(harbour: str, day: date | None = None):
    """Get the tide times for a harbour."""


@tool
def rent_kayak(people: Annotated[int, Field(le=8)], start: time, wetsuits: bool = False):
    """Rent kayaks.

    Args:
        people: How many people are paddling.
        start: When the rental begins.
        wetsuits: Whether wetsuits are included.
    """


@tool
def order_ice_cream(
    flavour: Literal["vanilla", "chocolate", "dark chocolate", "pistachio"],
    size: Literal["small", "large"] | None = None,
    toppings: list[Literal["sprinkles", "nuts", "hot fudge"]] | None = None,
):
    """Order an ice cream."""


@tool
def move_boat(from_berth: int, to_berth: int):
    """Move a boat from one berth to another."""


@tool
def run_pump(minutes: int):
    """Run the bilge pump for a while."""


class Skipper(BaseModel):
    name: str
    email: str | None = None


@tool
def enter_regatta(skipper: Skipper, sail_number: str):
    """Enter a skipper in the regatta."""


@tool
def reserve_crane(when: datetime):
    """Reserve the crane."""


@tool(effect="confirm")
def buy_permit(permit_id: str):
    """Buy a permit."""


@tool(effect="read")
def list_permits():
    """List the permits on sale."""


TOOLS = [
    get_tides,
    rent_kayak,
    order_ice_cream,
    move_boat,
    run_pump,
    enter_regatta,
    reserve_crane,
    buy_permit,
    list_permits,
]


@pytest.fixture(scope="module")
def read():
    reader = reader_of(*TOOLS)
    return lambda words, **situation: reader.read(Situation(words=words, **situation))


def after(read, request, state="held", **fields):
    """The situation once a request has become a call."""
    (proposal,) = read(request).proposals
    view = {"writes": proposal.name != "get_tides", "wants_consent": False, "recent": True} | fields
    return {
        "calls": (
            CallView(call="c1", state=state, **proposal.model_dump(include={"name", "arguments", "request"}), **view),
        )
    }


def calls(plan):
    return [(proposal.name, proposal.arguments) for proposal in plan.proposals]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("words", "name", "arguments"),
    [
        ("When is high tide in Falmouth?", "get_tides", {"harbour": "Falmouth"}),
        ("I need the tides for St Ives on June third.", "get_tides", {"harbour": "St Ives", "day": "2026-06-03"}),
        ("Kayaks for three of us at half past two, please.", "rent_kayak", {"people": 3, "start": "14:30:00"}),
        (
            "Rent a kayak at 10 a.m. for 2 people with wetsuits.",
            "rent_kayak",
            {"people": 2, "start": "10:00:00", "wetsuits": True},
        ),
        ("A large dark chocolate, please.", "order_ice_cream", {"flavour": "dark chocolate", "size": "large"}),
        ("One pistacio ice cream.", "order_ice_cream", {"flavour": "pistachio"}),
        ("A big vanilla ice cream.", "order_ice_cream", {"flavour": "vanilla", "size": "large"}),
        (
            "Vanilla with nuts and hot fudge but no sprinkles.",
            "order_ice_cream",
            {"flavour": "vanilla", "toppings": ["nuts", "hot fudge"]},
        ),
        ("Move the boat to berth 9 from berth twelve.", "move_boat", {"from_berth": 12, "to_berth": 9}),
        ("Run the pump for half an hour.", "run_pump", {"minutes": 30}),
        ("Reserve the crane for tomorrow at 4 pm.", "reserve_crane", {"when": "2026-05-21T16:00:00"}),
        (
            "Enter Maya Osei in the regatta, sail number G B 4 1 7.",
            "enter_regatta",
            {"skipper": {"name": "Maya Osei"}, "sail_number": "GB417"},
        ),
        ("Tides for Dover, no, Hastings.", "get_tides", {"harbour": "Hastings"}),
        ("Tides for Dover tomorrow. Sorry, I meant Whitby.", "get_tides", {"harbour": "Whitby", "day": "2026-05-21"}),
        ("The tides in Oban on June 1st, actually the 3rd.", "get_tides", {"harbour": "Oban", "day": "2026-06-03"}),
        ("Run the pump for 10, um, no, 15 minutes.", "run_pump", {"minutes": 15}),
        ("A small vanilla, no wait, make it large.", "order_ice_cream", {"flavour": "vanilla", "size": "large"}),
        ("Chocolate ice cream, not vanilla.", "order_ice_cream", {"flavour": "chocolate"}),
        ("Get me a vanilla ice cream, no wait, run the pump for 5 minutes.", "run_pump", {"minutes": 5}),
    ],
)
def test_one_request(read, words, name, arguments):
    plan = read(words)
    assert calls(plan) == [(name, arguments)]
    assert not plan.proposals[0].missing


def test_two_requests_in_one_breath(read):
    plan = read("Run the pump for five minutes and then get the tides for Dover.")
    assert calls(plan) == [("run_pump", {"minutes": 5}), ("get_tides", {"harbour": "Dover"})]


@pytest.mark.parametrize(
    "words",
    [
        "Who wrote Moby Dick?",
        "My sister called this morning.",
        "How much is a large vanilla ice cream?",
        "Don't run the pump.",
        "Run the pump for ten minutes, actually never mind.",
        "Hello?",
    ],
)
def test_no_request(read, words):
    assert not read(words).proposals


@pytest.mark.parametrize(
    ("words", "question", "answer", "arguments"),
    [
        ("What are the tide times?", "What is the harbour?", "Plymouth.", {"harbour": "Plymouth"}),
        ("Run the pump.", "How many minutes?", "Um, twenty.", {"minutes": 20}),
        (
            "Rent kayaks for 40 people at noon.",
            "That can be at most 8. How many people?",
            "Four.",
            {"people": 4, "start": "12:00:00"},
        ),
        (
            "A small strawberry ice cream.",
            "Which flavour: vanilla, chocolate, dark chocolate or pistachio?",
            "Vanilla then.",
            {"flavour": "vanilla", "size": "small"},
        ),
    ],
)
def test_it_asks_for_what_is_missing_or_invalid(read, words, question, answer, arguments):
    (draft,) = read(words).proposals
    assert draft.question == question
    (whole,) = read(answer, draft=draft).proposals
    assert (whole.arguments, whole.missing) == (arguments, ())


@pytest.mark.parametrize("state", ["held", "finished"])
@pytest.mark.parametrize(
    ("first", "then", "arguments"),
    [
        ("Tides for Dover on Friday.", "No, Hastings.", {"harbour": "Hastings", "day": "2026-05-22"}),
        ("Tides for Dover on Friday.", "What about Sunday?", {"harbour": "Dover", "day": "2026-05-24"}),
        ("Kayaks for two people at 3 pm.", "Actually, make that four people.", {"people": 4, "start": "15:00:00"}),
        ("Tides for Dover.", "Change that to Whitby.", {"harbour": "Whitby"}),
        ("A vanilla ice cream.", "With nuts.", {"flavour": "vanilla", "toppings": ["nuts"]}),
        ("A vanilla ice cream with nuts.", "Sorry, no nuts.", {"flavour": "vanilla"}),
    ],
)
def test_a_later_turn_amends_the_call(read, state, first, then, arguments):
    (proposal,) = read(then, **after(read, first, state)).proposals
    assert (proposal.arguments, proposal.replaces) == (arguments, "c1")


@pytest.mark.parametrize(("state", "then"), [("held", "And a large pistachio."), ("finished", "A large pistachio.")])
def test_a_second_order_is_no_correction(read, state, then):
    (proposal,) = read(then, **after(read, "A vanilla ice cream.", state)).proposals
    assert (proposal.arguments, proposal.replaces) == ({"flavour": "pistachio", "size": "large"}, None)


@pytest.mark.parametrize("then", ["No.", "Wait!", "Never mind.", "Oh no, cancel that.", "No, strawberry."])
def test_an_objection_retracts_the_held_call(read, then):
    plan = read(then, **after(read, "A vanilla ice cream."))
    assert plan.retracts == ("c1",)


@pytest.mark.parametrize("then", ["Thanks.", "It's for my niece.", "No nuts."])
def test_other_words_leave_the_held_call_alone(read, then):
    plan = read(then, **after(read, "A vanilla ice cream."))
    assert (plan.proposals, plan.retracts, plan.unsure) == ((), (), False)


@pytest.mark.parametrize(
    "then", ["Stop.", "No thanks.", "Don't.", "Sorry, I have two kids yelling here.", "I don't know."]
)
def test_stray_words_undo_nothing(read, then):
    plan = read(then, **after(read, "Run the pump for 10 minutes.", "finished"))
    assert (plan.proposals, plan.retracts) == ((), ())


def test_only_a_plain_yes_is_consent(read):
    situation = after(read, "Run the pump for 10 minutes.", wants_consent=True)
    assert read("Yes, go ahead.", **situation).consent
    amended = read("Yes, but make it 5 minutes.", **situation)
    assert (amended.consent, calls(amended)) == (False, [("run_pump", {"minutes": 5})])


def test_it_points_into_an_earlier_result(read):
    situation = after(read, "List the permits.", "finished", writes=False, result=[{"id": "P7"}, {"id": "P9"}])
    assert calls(read("Buy the second permit.", **situation)) == [("buy_permit", {"permit_id": "P9"})]
    assert read("Buy a permit.", **situation).proposals[0].missing == ("permit_id",)


def test_too_many_is_no_second_order(read):
    (proposal,) = read("That's too many, run it for 5 minutes.", **after(read, "Run the pump for 9 minutes.")).proposals
    assert (proposal.arguments, proposal.replaces) == ({"minutes": 5}, "c1")


def test_what_is_told_before_a_question_starts_no_write(read):
    plan = read("We ran the bilge pump for ten minutes. What are the tide times for Whitby?")
    assert calls(plan) == [("get_tides", {"harbour": "Whitby"})]
    assert len(read("Run the bilge pump for ten minutes. What are the tide times for Whitby?").proposals) == 2


def test_a_request_is_taken_back_though_a_reason_follows(read):
    assert not read("Run the pump for ten minutes. No, never mind, it's nearly dry.").proposals


def test_owning_up_to_a_wrong_value_changes_a_write_that_is_done(read):
    done = after(read, "Run the bilge pump for ten minutes.", "finished")
    plan = read("Sorry, I told you the wrong figure. The manual says 25 minutes.", **done)
    assert calls(plan) == [("run_pump", {"minutes": 25})]


@pytest.mark.parametrize(
    ("words", "dropped"),
    [
        ("Sorry, it's very loud in this room.", False),
        ("Oh, sorry, my dog is barking.", False),
        ("Sorry, I have a cold.", False),
        ("Sorry, it's sicks.", True),
        ("Sorry, it's for sicks minutes.", True),
        ("Sorry, I need sicks of them.", True),
        ("No, it's very loud in this room.", True),
    ],
)
def test_an_excuse_leaves_a_held_write_alone_and_a_garbled_correction_does_not(read, words, dropped):
    plan = read(words, **after(read, "Run the pump for ten minutes."))
    assert (plan.retracts, plan.proposals) == (("c1",) if dropped else (), ())
