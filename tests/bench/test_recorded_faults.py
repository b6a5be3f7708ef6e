"""What `uptake score` makes of words and times. Each fault has a twin that differs in one thing, and is none."""

from datetime import date

import pytest

from uptake.bench.play.record import ToolUse
from uptake.bench.recorded.conversation import Conversation, Said
from uptake.bench.recorded.scoring import faults
from uptake.bench.recorded.tool_log import Log
from uptake.bench.recorded.tools import tools_of
from uptake.languages.language import language_of
from uptake.timeline.values import Word

ANSWER = "There are three flights on Friday, and the first of them leaves at nine in the morning."
ASKED = "C 1 3 Which flights go to Rome on Friday?"


def heard(*script, seconds=None, language="en"):
    """Each line is C or A, a start, an end and words, with "|" for a cut. A tuple is a tool call."""
    said, uses, spoken = {"C": [], "A": []}, [], language_of(language)
    for line in script:
        if isinstance(line, tuple):
            start, name, arguments, *more = line
            uses.append(ToolUse(name=name, arguments=arguments, writes="find" not in name, start=start, **dict(*more)))
            continue
        who, start, end, *rest = line.removesuffix("|").split(maxsplit=3)
        texts, start, end = spoken.writing.words("".join(rest)), float(start), float(end)
        step = (end - start) / max(1, len(texts))
        words = [Word(text=text, start=start + at * step, end=start + (at + 1) * step) for at, text in enumerate(texts)]
        said[who].append(Said(start, end, words, spoken, 0.05, 0.9 if line.endswith("|") else 0.1))
    return Conversation(
        seconds=seconds or max(each.end for each in said["C"] + said["A"]) + 1.5,
        language=language,
        today=date(2026, 5, 20),
        apart=True,
        caller=said["C"],
        agent=said["A"],
        uses=uses or None,
        tools=tools_of(Log(uses, {}, None), []),
    )


def kinds(*script, **options):
    return [finding.kind for finding in faults(heard(*script, **options))]


def test_a_long_wait_is_one_that_the_agent_owed():
    assert kinds(ASKED, f"A 4 9 {ANSWER}") == []
    assert kinds(ASKED, f"A 6 11 {ANSWER}") == ["long_wait"]
    assert kinds(ASKED, "C 7 8 Hello, are you there?", f"A 8.5 13 {ANSWER}") == ["long_wait"]
    assert kinds(ASKED) == ["long_wait"]
    assert kinds("A 0 2 How can I help?", "C 9 11 Which flights go to Rome?", f"A 12 16 {ANSWER}") == []
    assert kinds("A 0 2 Your number?", "C 3 5 Hang on, I need to find my card.", "A 15 16 Still there?") == []
    assert kinds(ASKED, f"A 4 9 {ANSWER}", "C 10 11 Thanks, bye.", seconds=20) == []


def test_a_yes_is_owed_an_answer_only_after_a_question():
    assert kinds(ASKED, "A 4 6 Shall I book the first?", "C 7 7.4 Yes.", "A 11 12 It is booked.") == ["long_wait"]
    assert kinds(ASKED, "A 4 6 I will look for you.", "C 7 7.4 Yes.", f"A 11 15 {ANSWER}") == []


def test_a_wait_that_was_announced_may_be_longer():
    assert kinds(ASKED, "A 3.5 5 Let me look that up.", f"A 9 14 {ANSWER}") == []
    assert kinds(ASKED, "A 3.5 5 Let me look that up.", f"A 13 18 {ANSWER}") == ["long_wait"]
    assert kinds(ASKED, f"A 3.5 8 {ANSWER}", "A 18 19 Are you still there?") == []


def test_it_talks_over_a_turn_but_not_over_a_murmur():
    turn, later = "C 5 7.5 Sorry, I need to be there by eight.", "A 10.5 12 There is one at six."
    assert kinds(ASKED, f"A 4 10 {ANSWER}", turn, later) == ["talk_over"]
    assert kinds(ASKED, "A 4 5.4 There are three|", turn, "A 8 10 There is one at six.") == []
    assert kinds(ASKED, f"A 4 10 {ANSWER}", "C 5 5.4 Stop!") == ["talk_over"]
    assert kinds(ASKED, f"A 4 10 {ANSWER}", "C 5 6.2 Oh, okay, great.") == []


def test_it_cuts_in_on_a_sentence_or_its_pause_but_may_murmur():
    request = "C 1 6 I would like to fly to Rome with my sister on Friday."
    assert kinds(request, "A 3 4.5 Where would you like to go?", f"A 6.5 9 {ANSWER}") == ["talk_over"]
    assert kinds(request, "A 3 3.4 Mm-hm.", f"A 6.5 9 {ANSWER}") == []
    rest = ("A 3.6 4.4 Sorry, where to?", "C 4 5.5 Rome, on Friday please.", f"A 6 9 {ANSWER}")
    assert kinds("C 1 3 I would like to fly to the", *rest) == ["talk_over"]
    assert kinds("C 1 3 Can you book me a flight?", *rest) == []


@pytest.mark.parametrize("sound", ["Mm-hm.", "Right.", ""])
def test_a_false_stop_breaks_a_sentence_off(sound):
    assert kinds(ASKED, "A 4 5.3 There are three flights on|", f"C 5 5.4 {sound}") == ["false_stop"]
    assert kinds(ASKED, "A 4 5.3 There are three flights on Friday.", f"C 5 5.4 {sound}") == []


def test_to_stop_when_told_is_no_false_stop():
    assert kinds(ASKED, "A 4 5.3 There are three flights on|", "C 5 5.4 Wait.") == []


@pytest.mark.parametrize(
    ("said", "old", "new"),
    [
        ("Book a flight to Rome, no, Milan.", "Rome", "Milan"),
        ("A flight from Paris to Rome for Anna. Sorry, I mean to Milan.", "Rome", "Milan"),
        ("Make it Milan, not Rome.", "Rome", "Milan"),
        ("It's for Friday. Actually, make that Saturday.", "Friday", "Saturday"),
        ("Four people at 7 pm, wait, six people.", "4 people", "6 people"),
        ("One large latte, no, sorry, a cappuccino.", "a latte", "a cappuccino"),
        ("I'll have the chicken. Actually, the salmon instead.", "the chicken", "the salmon"),
    ],
)
def test_a_reply_with_the_old_value_has_missed_the_correction(said, old, new):
    assert kinds(f"C 1 4 {said}", f"A 4.5 7 Very well, {old} it is.") == ["missed_correction"]
    assert kinds(f"C 1 4 {said}", f"A 4.5 7 Very well, {new} it is.") == []
    assert kinds(f"C 1 4 {said}", f"A 4.5 7 Very well, {new} and not {old}.") == []


@pytest.mark.parametrize(
    "said",
    [
        "Two seats to Rome, sorry to call so late from Milan.",
        "Two seats to Rome, no, Milan, no, Rome was right.",
        "Two seats to Rome. Actually, we have three bags.",
        "Two seats to Rome, and no hurry, we leave Milan next month.",
    ],
)
def test_words_of_repair_that_replace_nothing(said):
    assert kinds(f"C 1 4 {said}", "A 4.5 7 You have two seats to Rome.") == []


def test_it_may_be_its_own_mishearing_that_it_keeps():
    opening = ("C 1 3 Send fifty dollars.", "A 3.5 5 Fifteen dollars?", "C 5.5 7 No, I said fifty dollars.")
    assert kinds(*opening, "A 7.5 9 I have sent 15 dollars.") == ["missed_correction"]
    assert kinds(*opening, "A 7.5 9 I have sent 50 dollars.") == []


def test_a_correction_in_japanese():
    asked = "C 1 4 三人、いや、五人でお願いします。"
    assert kinds(asked, "A 4.5 7 三人で承りました。", language="ja") == ["missed_correction"]
    assert kinds(asked, "A 4.5 7 五人で承りました。", language="ja") == []


def flight(at, city, **more):
    return at, "book_flight", {"destination": city, "day": "2026-05-22"}, more


def test_a_write_with_a_retracted_value_is_given_the_call_that_was_wanted():
    asked, done = ("C 1 3 Book a flight on Friday to Rome.", "C 3.8 5 No, sorry, to Milan."), "A 5.5 7 That is done."
    for moment in (3.5, 5.3):  # In the pause, and after the correction.
        (found,) = faults(heard(*asked, flight(moment, "Rome"), done))
        assert (found.kind, found.remedy.arguments) == ("retracted_write", flight(0, "Milan")[2])
    assert kinds(*asked, flight(5.3, "Milan"), done) == []
    assert kinds(*asked, (5.3, "find_flights", {"destination": "Rome"}), done) == []


def test_a_write_that_is_corrected_later_is_a_fault_only_if_it_is_left():
    call = ("C 1 3 Book a flight on Friday to Rome.", flight(3.5, "Rome"), "A 4 6 That is done.")
    call += ("C 7 9 Sorry, I meant to Milan.", "A 9.5 11 Very well.")
    assert kinds(*call) == ["missed_correction"]
    assert kinds(*call, flight(9.3, "Milan")) == []


def test_a_write_after_the_request_was_taken_back():
    (found,) = faults(
        heard("C 1 5 Book a flight on Friday to Rome. No, never mind.", flight(5.3, "Rome"), "A 6 7 Done.")
    )
    assert found.kind == "retracted_write" and found.remedy.withdrawn


def test_a_duplicate_is_one_that_nobody_asked_for():
    first = ("C 1 3 Book a flight on Friday to Rome.", "A 4 6 That is done.", "A 9.5 11 That is done.")
    twice = (flight(3.5, "Rome"), flight(9.3, "Rome"))
    assert kinds(*first, "C 7 9 Hello? Did that go through?", *twice) == ["duplicate_write"]
    assert kinds(*first, "C 7 9 Could you book another one?", *twice) == []
    assert kinds(*first, "C 7 9 Did that go through?", flight(3.5, "Rome", error="down"), twice[1]) == []
    teas = [(moment, "add_item", {"item": "tea"}) for moment in (3.2, 3.3)]
    assert kinds("C 1 3 Two teas, please.", *teas, "A 4 6 That is done.") == []
    assert kinds("C 1 3 A tea, please.", *teas, "A 4 6 That is done.") == ["duplicate_write"]
