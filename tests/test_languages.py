from datetime import date

import pytest

from uptake.languages.english import words
from uptake.languages.english.dates import find_dates, find_times
from uptake.languages.english.lines import task_phrase
from uptake.languages.english.numbers import find_durations, find_numbers
from uptake.languages.english.results import describe, facts
from uptake.languages.english.speakable import LONGEST_BREATH, breaths, pronounced, sentences, speakable
from uptake.languages.english.spelling import as_code, as_email, one_spelling

WEDNESDAY = date(2026, 5, 20)


def values(mentions):
    return [mention.value for mention in mentions]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("for two people", [2]),
        ("twenty-one, no, thirty five", [21, 35]),
        ("a hundred and five", [105]),
        ("two thousand five hundred", [2500]),
        ("fifteen hundred", [1500]),
        ("$1,250.50 or 3k", [1250.5, 3000]),
        ("1.5 million", [1_500_000]),
        ("two and a half", [2.5]),
        ("three point one four", [3.14]),
        ("minus five and -3", [-5, -3]),
        ("nineteen ninety nine", [1999]),
        ("room 4-1-7", [417]),
        ("room four oh seven", [407]),
        ("between two and four", [2, 4]),
        ("send 300. And $20.", [320]),
        ("it was two thousand... and forty pounds, please", [2040]),
        ("send Ann 300. And $20 to Bob.", [300, 20]),
        ("send 310. And 20.", [310, 20]),
        ("half a dozen eggs", [6]),
        ("the third floor", [3]),
        ("twelve dollars and fifty cents", [12.5]),
        ("a 2-bedroom flat, 5 km out", [2, 5]),
        ("someone on flight AB12", []),
    ],
)
def test_numbers(text, expected):
    assert values(find_numbers(text)) == expected


@pytest.mark.parametrize(
    ("text", "minutes"),
    [("half an hour", 30), ("an hour and a half", 90), ("1 hour and 20 minutes", 80), ("a ten-minute nap", 10)],
)
def test_durations(text, minutes):
    assert values(find_durations(text)) == [minutes * 60]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("on June 3rd", ["2026-06-03"]),
        ("the twenty-first of March", ["2027-03-21"]),
        ("June third at seven", ["2026-06-03"]),
        ("June 1st, actually the 3rd", ["2026-06-01", "2026-06-03"]),
        ("on the 5th", ["2026-06-05"]),
        ("March 4, 1987", ["1987-03-04"]),
        ("4 March nineteen eighty seven", ["1987-03-04"]),
        ("February 29th", ["2028-02-29"]),
        ("Friday, June 5th", ["2026-06-05"]),
        ("tomorrow or the day after tomorrow", ["2026-05-21", "2026-05-22"]),
        ("this Friday, next Monday, Wednesday", ["2026-05-22", "2026-05-25", "2026-05-27"]),
        ("Friday next week", ["2026-05-29"]),
        ("last Tuesday", ["2026-05-19"]),
        ("in two weeks", ["2026-06-03"]),
        ("a week from tomorrow", ["2026-05-28"]),
        ("2026-07-01 and 25/12/2026", ["2026-07-01", "2026-12-25"]),
        ("February 30th", []),
        ("03/04/2026", []),
        ("may I have the first one", []),
    ],
)
def test_dates(text, expected):
    assert [day.isoformat() for day in values(find_dates(text, WEDNESDAY))] == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("at 7:30 p.m.", "19:30"),
        ("at 7.30pm", "19:30"),
        ("730 PM", "19:30"),
        ("seven thirty in the morning", "07:30"),
        ("half past six", "18:30"),
        ("quarter to nine", "08:45"),
        ("eight o'clock tonight", "20:00"),
        ("12 am", "00:00"),
        ("noon", "12:00"),
        ("06:15", "06:15"),
        ("18:05", "18:05"),
    ],
)
def test_times(text, expected):
    assert [time.isoformat("minutes") for time in values(find_times(text))] == [expected]


def test_spelling():
    assert [as_code(said) for said in ("B, K, four one 7", "A-B-1-2", "AB 123", "AB-123")] == [
        "BK417",
        "AB12",
        "AB123",
        "AB-123",
    ]
    assert as_code("the blue one") is None
    assert as_email("Ann dot Lee at example dot com") == "ann.lee@example.com"
    assert one_spelling("twelve ounce") == one_spelling("12-oz") != one_spelling("twenty ounce")


@pytest.mark.parametrize("text", ["Yes.", "Yeah, go ahead please", "Um, that\u2019s right."])
def test_a_yes(text):
    assert words.YES.make_up(text, words.PADDING)


@pytest.mark.parametrize("text", ["Yes, but make it ten", "That's not right", "No", "Please", "Don't do it", ""])
def test_not_a_yes(text):
    assert not words.YES.make_up(text, words.PADDING)


@pytest.mark.parametrize(
    ("result", "said"),
    [
        ({"status": "ok"}, ""),
        ({"seat": "14C", "duration_minutes": 25}, "The seat is 14C and the duration is 25 minutes."),
        ({"is_direct": False, "leaves_at": "09:40"}, "It is not direct and it leaves at 09:40."),
        ({"message": "The door is locked", "ok": True}, "The door is locked."),
        ([], "I found no trains."),
        (["red", "green"], "I found red and green."),
        ({"trains": [{"price": 9.5}]}, "I found one. The price is 9.5."),
        (
            [{"n": n} for n in range(9)],
            "I found 9 trains. For the first, the n is 0. For the second, the n is 1. For the third, the n is 2.",
        ),
        (0, "The result is 0."),
        ({"result": 1}, "The result is 1."),
        ({"guests": 2, "status": 200}, "The number of guests is 2 and the status is 200."),
        ({"number_of_people": 2}, "The number of people is 2."),
        ({"rate": 0.000012}, "The rate is 0.000012."),
    ],
)
def test_results_as_sentences(result, said):
    assert describe(result, "trains") == said


def test_a_huge_result_is_cut_short():
    assert len(describe("A long story. " * 10_000)) < 450
    assert len(describe({f"part {n}": {"a": "b"} for n in range(10_000)})) < 450


def test_speakable():
    text = "**Ref** [here](https://example.com/a) is B789, $12.50, on 2026-06-03T17:05:00."
    assert speakable(text) == "Ref here is B-7-8-9, 12 dollars and 50 cents, on June 3rd, 2026 at 5:05 PM."
    assert sentences("Ask Dr. Lee. It is 3.5 km. OK?") == ["Ask Dr. Lee.", "It is 3.5 km.", "OK?"]
    assert sentences("Not quite. 3 times 5 is 15.") == ["Not quite.", "3 times 5 is 15."]


@pytest.mark.parametrize(
    "pieces",
    [
        ["Done.", "The size is large, the roast is dark, and the milk is oat."],
        [
            "The ferry leaves the north pier at nine, calls at both of the islands,",
            "and is back in the harbour well before the last train goes.",
        ],
        [
            "The ferry that leaves the north pier every morning is back long before the last train goes",
            "if the wind does not turn to the west.",
        ],
        ["The code is", "-".join("A1" * 24) + "."],
    ],
)
def test_a_long_sentence_is_voiced_in_pieces_that_end_where_a_speaker_would_breathe(pieces):
    assert breaths(" ".join(pieces)) == pieces


@pytest.mark.parametrize("text", ["word " * 900 + "end", "a, " * 900 + "b", "x" * 5_000])
def test_no_text_makes_a_piece_too_long_to_voice(text):
    pieces = breaths(text)
    assert all(0 < len(piece) <= LONGEST_BREATH for piece in pieces)
    assert "".join(pieces).replace(" ", "") == text.replace(" ", "")


def test_task_phrase():
    assert task_phrase("order_drink", "Make a drink. Give only what was asked.") == "make a drink"
    assert task_phrase("getUserInfo", "Retrieves details") == "get user info"


def test_lists_money_addresses_and_markup_are_made_speakable():
    text = "## Prices\n- a cap: $1\n- a boat: €2.5 million\n\nWrite to a_b@c.org &amp; wait."
    said = "Prices. A cap: 1 dollar. A boat: 2.5 million euros. Write to a underscore b at c dot org & wait."
    assert speakable(text) == said
    assert pronounced("A-4-1-7.") == "Eh 4 1, 7."


def test_a_read_back_leaves_nothing_out():
    said = facts({"amount": 1234.567, "guests": list("abcdefg")}, whole=True)
    assert said == "the amount is 1234.567 and the guests are a, b, c, d, e, f and g"


def test_a_day_can_be_in_the_past():
    assert values(find_dates("since May 12th", WEDNESDAY)) == [date(2026, 5, 12)]
    assert values(find_dates("Monday, or tomorrow", WEDNESDAY, past=True)) == [date(2026, 5, 18), date(2026, 5, 21)]
