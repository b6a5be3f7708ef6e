"""What counts as a yes to a read-back, and as an answer to a question."""

from datetime import date

import pytest
from helpers import reader_of

from uptake import tool
from uptake.timeline.values import CallView, Situation


@tool(effect="confirm")
def book_court(day: date, players: int):
    """Book a tennis court."""


@tool(effect="read")
def get_court_price(day: date):
    """Tell what a court costs on a day."""


HELD = CallView(
    call="c1",
    name="book_court",
    arguments={"day": "2026-05-22", "players": 2},
    request="Book a court for two players on Friday.",
    state="held",
    writes=True,
    wants_consent=True,
    recent=True,
)


@pytest.fixture(scope="module")
def reader():
    return reader_of(book_court, get_court_price)


@pytest.mark.parametrize(
    "words",
    [
        "Yes, that sounds good, please book it.",
        "Yes please, that's just what I wanted.",
        "Sure, book the court for me.",
    ],
)
def test_a_yes_at_length(reader, words):
    assert reader.read(Situation(words=words, calls=(HELD,))).consent


@pytest.mark.parametrize(
    "words",
    [
        "Yes, but don't book it.",
        "Yes, book it for three.",
        "Yes, book it later.",
        "Okay, is that all?",
        "Right, that's not what I wanted.",
        "Book the court.",
    ],
)
def test_a_yes_with_more_to_it_is_none(reader, words):
    assert not reader.read(Situation(words=words, calls=(HELD,))).consent


@pytest.mark.parametrize(
    ("words", "name"),
    [
        ("We would like to come on Saturday if that's possible.", "book_court"),
        ("What's the price on Saturday?", "get_court_price"),
    ],
)
def test_a_wordy_answer_goes_to_the_question_that_was_asked(reader, words, name):
    (draft,) = reader.read(Situation(words="Book a court for two players.")).proposals
    (proposal,) = reader.read(Situation(words=words, draft=draft)).proposals
    assert (proposal.name, proposal.arguments["day"]) == (name, "2026-05-23")
