"""The reader on several requests in a breath, on references into results, and on schemas' finer rules."""

from datetime import date
from typing import Annotated, Literal

import pytest
from helpers import agent_with, converse, reader_of
from pydantic import BaseModel, Field
from test_reader import after, calls, get_tides, move_boat, run_pump

from uptake import tool
from uptake.languages.english.results import describe
from uptake.timeline.values import CallView, Remark, Situation

CABINS = [
    {"cabin_id": "C1", "view": "harbour", "price": 90, "beds": 2},
    {"cabin_id": "C2", "view": "forest", "price": 70, "beds": 4},
    {"cabin_id": "C3", "view": "lake", "price": 120, "beds": 3},
    {"cabin_id": "C4", "view": "road", "price": 40, "beds": 1},
]


@tool(effect="read")
def search_cabins(day: date):
    """Find cabins that are free on a day."""
    return CABINS if day.day != 23 else []


@tool
def book_cabin(cabin_id: str):
    """Book a cabin."""


class Snack(BaseModel):
    kind: Literal["sandwich", "muffin", "apple"]
    quantity: int


@tool
def order_snacks(items: list[Snack]):
    """Order snacks."""


@tool
def hire_bikes(
    helmets: Annotated[int, Field(le=6)] | None = None,
    extras: Annotated[list[Literal["lock", "basket", "bell"]], Field(max_length=2)] = (),
):
    """Hire bikes."""


@tool
def track_luggage(tag_number: Annotated[str, Field(pattern=r"^[A-Z]{2}-\d{3}$")]):
    """Track a piece of luggage."""


TOOLS = [get_tides, move_boat, run_pump, search_cabins, book_cabin, order_snacks, hire_bikes, track_luggage]


@pytest.fixture(scope="module")
def read():
    reader = reader_of(*TOOLS)
    return lambda words, **situation: reader.read(Situation(words=words, **situation))


PUMP, TIDES = ("run_pump", {"minutes": 5}), ("get_tides", {"harbour": "Dover"})


@pytest.mark.parametrize(
    ("words", "wanted"),
    [
        ("Run the pump for ten minutes and get the tides for Dover. Sorry, make it five minutes.", [PUMP, TIDES]),
        ("Run the pump for five minutes and get the tides for Whitby, no, Dover.", [PUMP, TIDES]),
        ("Run the pump for five minutes and get the tides for Dover. Actually, forget the pump.", [TIDES]),
        ("Run the pump for five minutes, or no, wait, just get the tides for Dover.", [TIDES]),
        ("Run the pump for five minutes, or ten, no, stick with five.", [PUMP]),
        ("Get the tides for Dover and for Whitby.", [TIDES, ("get_tides", {"harbour": "Whitby"})]),
        (
            "Order two muffins and three apples.",
            [("order_snacks", {"items": [{"kind": "muffin", "quantity": 2}, {"kind": "apple", "quantity": 3}]})],
        ),
        ("Track my luggage, tag B as in Bravo, Kilo, double five, 2.", [("track_luggage", {"tag_number": "BK-552"})]),
    ],
)
def test_a_breath(read, words, wanted):
    assert calls(read(words)) == wanted


def test_a_later_repair_finds_the_call_that_it_is_about(read):
    both = [after(read, request)["calls"][0] for request in ("Run the pump for ten minutes.", "Tides for Dover.")]
    situation = {"calls": (both[0].model_copy(update={"call": "c0"}), both[1])}
    (proposal,) = read("Sorry, make it five minutes.", **situation).proposals
    assert (proposal.replaces, proposal.arguments, proposal.mended) == ("c0", {"minutes": 5}, ("minutes",))
    assert read("Never mind the pump.", **situation).retracts == ("c0",)


@pytest.mark.slow
def test_a_change_of_mind_and_back_again():
    call = converse(agent_with(get_tides), "Tides for Dover.", "No, Whitby.", "Actually, go back to the first one.")
    assert [arguments["harbour"] for _, arguments in call.calls] == ["Dover", "Whitby", "Dover"]


def test_values_that_were_the_wrong_way_round(read):
    situation = after(read, "Move the boat from berth 9 to berth 12.")
    assert calls(read("No, the other way round.", **situation)) == [("move_boat", {"from_berth": 12, "to_berth": 9})]


def told(words):
    found = CallView(
        call="c1",
        name="search_cabins",
        arguments={"day": "2026-05-22"},
        request="Find cabins for Friday.",
        state="finished",
        writes=False,
        wants_consent=False,
        recent=True,
        result=CABINS,
    )
    return {"calls": (found,), "history": (Remark(by="agent", text=words, call="c1"),)}


@pytest.mark.parametrize(
    ("words", "cabin"),
    [
        ("Book the second one.", "C2"),
        ("Book the cheapest one.", "C2"),  # The fourth is cheaper, and was not said aloud.
        ("I'll take the last one.", "C3"),
        ("Book the one with the most beds.", "C2"),
        ("Book the one by the lake.", "C3"),
    ],
)
def test_a_reference_means_what_was_said_aloud(read, words, cabin):
    assert calls(read(words, **told(describe(CABINS)))) == [("book_cabin", {"cabin_id": cabin})]


def test_that_one_is_the_one_that_was_being_told(read):
    whole = describe(CABINS)
    assert calls(read("Book that one.", **told(whole[: whole.index("70")]))) == [("book_cabin", {"cabin_id": "C2"})]
    assert read("Book that one.", **told(whole)).proposals[0].question == "Which one would you like?"


@pytest.mark.slow
def test_a_chain_runs_to_its_end_or_says_why_not():
    agent = agent_with(search_cabins, book_cabin)
    call = converse(agent, "Find cabins for Friday and book the cheapest one.")
    assert call.calls == [("search_cabins", {"day": "2026-05-22"}), ("book_cabin", {"cabin_id": "C4"})]
    empty = converse(agent, "Find cabins for Saturday and book the cheapest one.")
    assert len(empty.calls) == 1
    assert empty.said.endswith("I found no cabins. So I didn't book a cabin.")


@pytest.mark.parametrize(
    ("words", "question"),
    [
        ("Hire bikes with nine helmets.", "That can be at most 6. How many helmets?"),
        ("Hire bikes with a lock, a basket and a bell.", "I can take at most 2 of those."),
        ("Track my luggage, the tag number is BK 55.", "one character at a time?"),
    ],
)
def test_a_value_that_breaks_its_schema_is_asked_for_again(read, words, question):
    (draft,) = read(words).proposals
    assert draft.missing
    assert question in draft.question


def test_a_doubtful_code_is_spelt_back_and_one_character_of_it_can_be_mended(read):
    (heard,) = read("Track luggage tag BK552.", doubtful=("BK552.",)).proposals
    assert heard.check == "I have the tag number as B-K, dash, 5-5-2."
    assert not read("Track luggage tag BK552.", doubtful=()).proposals[0].check
    situation = after(read, "Track luggage tag BK552.", spelt_back=True)
    (mended,) = read("No, D, not B.", doubtful=(), **situation).proposals
    assert (mended.arguments, mended.replaces, bool(mended.check)) == ({"tag_number": "DK-552"}, "c1", True)
    (again,) = read("No, that's wrong.", doubtful=(), **situation).proposals
    assert (again.missing, again.replaces) == (("tag_number",), "c1")


@pytest.mark.parametrize(
    "words", ["Mum, can you run the pump for five minutes?", "Kids, run along now, I'm on the phone."]
)
def test_words_for_someone_in_the_room_get_no_call_and_no_reply(read, words):
    plan = read(words)
    assert (plan.proposals, plan.reply, plan.unsure) == ((), "", False)


@pytest.mark.slow
def test_an_amount_is_not_borrowed_from_another_request():
    @tool
    def send_money(recipient: str, amount: int):
        """Send money to someone."""

    @tool
    def pay_bill(company: str, amount: int):
        """Pay a company's bill."""

    call = converse(agent_with(send_money, pay_bill), "Send one hundred dollars to Maria and pay my Verizon bill.")
    assert call.calls == [("send_money", {"recipient": "Maria", "amount": 100})]
    assert "What is the amount?" in call.said


@pytest.mark.slow
def test_a_name_is_not_taken_for_a_choice_and_a_pick_keeps_what_was_searched_for():
    @tool(effect="read")
    def find_ferries(island: Literal["Rhodes", "Malta", "Crete"]):
        """Find ferries to an island."""

    @tool
    def book_ferry(island: Literal["Rhodes", "Malta", "Crete"]):
        """Book the cheapest ferry."""

    agent = agent_with(find_ferries, book_ferry)
    assert not converse(agent, "Book a ferry for Maya Osei.").calls
    call = converse(agent, "Find ferries to Malta, no, Crete, and book the cheapest one for Maya Osei.")
    assert call.calls == [("find_ferries", {"island": "Crete"}), ("book_ferry", {"island": "Crete"})]


def test_a_corrected_quantity_leaves_the_code_beside_it_alone():
    @tool
    def restock(sku: str, quantity: int):
        """Restock an item."""

    reader = reader_of(restock)

    def read(words, **situation):
        return reader.read(Situation(words=words, **situation))

    situation = after(read, "Restock item AB125, quantity 2.", spelt_back=True)
    assert calls(read("No, make it 3, not 2.", **situation)) == [("restock", {"sku": "AB125", "quantity": 3})]
    assert not read("OK.", **situation).proposals


@pytest.mark.parametrize("ending", ["Hold on, don't.", "No, wait.", "Oh, hang on a second."])
def test_a_request_that_is_broken_off_is_not_acted_on(ending):
    assert not converse(agent_with(run_pump), f"Run the pump for ten minutes. {ending}").calls


def test_a_request_that_was_broken_off_can_be_mended():
    call = converse(agent_with(run_pump), "Run the pump for ten minutes. No, wait.", "Make it five.")
    assert call.calls == [PUMP]


def test_a_spelling_that_was_not_made_out_is_asked_for_again(read):
    situation = after(read, "Track luggage tag BK552.", spelt_back=True)
    (again,) = read("No, it's Bravo, Kilo, Lima, Echo, 5.", doubtful=(), **situation).proposals
    assert (again.name, again.missing) == ("track_luggage", ("tag_number",))
