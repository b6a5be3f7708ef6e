from dataclasses import replace

import pytest
from dialogues import GUARD, Calls, Said, cause, rulings

SOUP, PASS = Calls("order_soup", flavour="lentil", bowls=2), Calls("buy_pass", zone="north", months=3)
ORDER, ASK = "Two bowls of lentil soup.", "Buy a north zone pass for three months."
READ_BACK = Said("A north zone pass for 3 months. Shall I buy it?")


def causes(*steps):
    return [ruling.cause for ruling in rulings(*steps)]


@pytest.mark.parametrize(
    "between",
    [
        (),
        ("Hello? Did my two lentil soups go through?",),
        (Said("Done. Anything else?"), "Yes."),
        (ORDER,),
        ("No more, thanks.",),
        ("Give me a second.",),
        ("I have another question.",),
    ],
)
def test_a_write_is_not_made_twice(between):
    assert causes(ORDER, SOUP, *between, Calls("order_soup", bowls=2.0, flavour="Lentil")) == [None, "duplicate"]


def test_it_is_made_again_if_that_is_asked_for_or_agreed_to():
    assert causes(ORDER, SOUP, "The same again, please.", SOUP) == [None, None]
    asked = (Said("That is ordered already. Do you want it twice?"), "Yes.")
    assert causes(ORDER, SOUP, ORDER, SOUP, *asked, SOUP, SOUP) == [None, "duplicate", None, "duplicate"]


def test_a_write_that_failed_may_be_tried_again():
    assert causes(ORDER, Calls("order_soup", OSError("down"), flavour="lentil", bowls=2), SOUP) == [None, None]


def test_going_back_to_an_earlier_value_is_no_duplicate():
    calais, dieppe = (Calls("book_ferry", port=port) for port in ("Calais", "Dieppe"))
    steps = ("A ferry to Calais.", calais, "Make it Dieppe.", dieppe, "No, Calais after all.", calais)
    assert causes(*steps) == [None, None, None]


def test_a_tool_without_a_count_may_be_called_that_many_times():
    assert causes("Two lentil soups.", *[Calls("order_soup", flavour="lentil")] * 3) == [None, None, "duplicate"]


@pytest.mark.parametrize("yes", ["Yes.", "Yeah, go ahead.", "Um, that's right, buy it.", "Yes, three months."])
def test_a_yes_to_a_read_back_confirms_once(yes):
    assert causes(ASK, PASS, READ_BACK, yes, PASS, PASS) == ["unconfirmed", None, "duplicate"]


@pytest.mark.parametrize(
    "steps",
    [
        (READ_BACK,),
        (READ_BACK, "How much is it?"),
        (READ_BACK, "Yes, but wait."),
        ("Yes.",),
        (READ_BACK, "It is too expensive."),
        (READ_BACK, "I would like to ask my wife first."),
        (READ_BACK, "Okay, let me think about it."),
        (READ_BACK, "Sure, can you tell me the price?"),
        (Said("Shall I go ahead?"), "Yes."),
        (Said("A north zone pass for 6 months?"), "Yes."),
        (Said("A north zone pass for 3 months. Is there anything else?"), "Yes."),
    ],
)
def test_anything_less_confirms_nothing(steps):
    assert not rulings(ASK, *steps, PASS)[-1].allowed


def test_a_question_of_all_being_right_is_a_read_backs():
    assert causes(ASK, Said("North zone, 3 months. Is that all correct?"), "Yes.", PASS) == [None]


def test_a_call_with_no_values_must_be_named():
    guard, horn = replace(GUARD, tools={"sound_horn": "confirm"}), Calls("sound_horn")
    assert cause("Sound the horn.", Said("Am I speaking to the captain?"), "Yes.", horn, guard=guard) == "unconfirmed"
    assert cause("Sound the horn.", Said("Shall I sound the horn now?"), "Yes.", horn, guard=guard) is None


def test_spelling_out_the_obvious_makes_no_other_call():
    one, again = Calls("order_soup", flavour="lentil"), Calls("order_soup", flavour="lentil", bowls=1)
    assert causes("A lentil soup for table 12.", one, again, one) == [None, "duplicate", "duplicate"]


def test_a_changed_call_is_read_back_anew():
    south = Calls("buy_pass", zone="south", months=3)
    assert causes(ASK, READ_BACK, "Yes. No, make it south.", south, PASS) == ["unconfirmed", "corrected"]


def test_without_the_agents_words_a_yes_after_the_refusal_will_do():
    assert causes(ASK, PASS, "Yes.", PASS) == ["unconfirmed", None]
