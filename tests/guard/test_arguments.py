"""What the guard lets through and what it stops, by the words alone. All of them are model-written."""

from dataclasses import replace
from datetime import date, timedelta

import pytest
from dialogues import GUARD, Calls, Said, cause, rulings


def ferry(**arguments):
    return Calls("book_ferry", **arguments)


def soup(flavour, **arguments):
    return Calls("order_soup", flavour=flavour, **arguments)


CORRECTIONS = [
    ("Book a ferry to Calais. No, sorry, Dieppe.", ferry(port="Calais"), ferry(port="Dieppe")),
    ("Book a ferry to Calais, I mean Dieppe.", ferry(port="Calais"), ferry(port="Dieppe")),
    ("A ferry to Dieppe, not Calais.", ferry(port="Calais"), ferry(port="Dieppe")),
    ("Book the ferry to Calais. Hmm, let's say Dieppe.", ferry(port="Calais"), ferry(port="Dieppe")),
    (
        "Ferry to Calais for four, actually make that six.",
        ferry(port="Calais", passengers=4),
        ferry(port="Calais", passengers=6),
    ),
    (
        "Ferry to Calais for four people. Oh, I miscounted, five.",
        ferry(port="Calais", passengers=4),
        ferry(port="Calais", passengers=5),
    ),
    ("Calais on Friday, uh, Saturday.", ferry(port="Calais", day="2026-05-22"), ferry(port="Calais", day="2026-05-23")),
    (
        "Calais on Friday. Change that to Monday.",
        ferry(port="Calais", day="2026-05-22"),
        ferry(port="Calais", day="2026-05-25"),
    ),
    ("The ferry to Calais at 5 pm, no, 7 pm.", ferry(port="Calais", time="17:00"), ferry(port="Calais", time="19:00")),
    ("Tomato soup, please. On second thought, lentil.", soup("tomato"), soup("lentil")),
    ("Tomato soup, no lentil, no wait, tomato.", soup("lentil"), soup("tomato")),
    (
        "Lentil soup with bread, but no cheese.",
        soup("lentil", extras=["bread", "cheese"]),
        soup("lentil", extras=["bread"]),
    ),
    (
        "Calais on Friday at 5 pm, no, 7 pm.",
        ferry(port="Calais", time="2026-05-22T17:00:00Z"),
        ferry(port="Calais", time="2026-05-22T19:00:00Z"),
    ),
    (
        "Sound the horn in Calais, no, Dieppe.",
        Calls("sound_horn", at={"port": "Calais"}),
        Calls("sound_horn", at={"port": "Dieppe"}),
    ),
    ("Hold cabin B12, sorry, B21.", Calls("hold_cabin", cabin_id="B12"), Calls("hold_cabin", cabin_id="B21")),
    (
        "Tell Ingrid that we will dock on Friday, no wait, Sunday.",
        Calls("send_note", to="Ingrid", body="Just to say that we will dock on Friday."),
        Calls("send_note", to="Ingrid", body="Just to say that we will dock on Sunday."),
    ),
]


@pytest.mark.slow
@pytest.mark.parametrize(("words", "stale", "right"), CORRECTIONS, ids=[each[0] for each in CORRECTIONS])
def test_the_old_value_is_refused_and_the_new_allowed(words, stale, right):
    assert [ruling.cause for ruling in rulings(words, stale, right)] == ["corrected", None]


CABINS = Calls("find_cabins", [{"id": "K41", "price": 80}, {"id": "K77", "price": 95}], port="Calais")
RIGHT = {
    "a no that mends nothing": ("Ferry to Calais on Friday, no hurry at all.", ferry(port="Calais", day="2026-05-22")),
    "an apology": ("A ferry to Calais, sorry, the line is bad.", ferry(port="Calais")),
    "a figure about something else": ("Two bowls of lentil soup, oh, we have three kids.", soup("lentil", bowls=2)),
    "two requests": ("Two tomato soups and three lentil, no, four.", soup("tomato", bowls=2)),
    "two turns": ("Book a ferry to Calais.", "And book one to Dieppe too.", ferry(port="Calais")),
    "a count of one": ("A lentil soup, please.", soup("lentil", bowls=1)),
    "a count in other words": ("Book the Calais ferry for me and my wife.", ferry(port="Calais", passengers=2)),
    "a sum": ("Calais, for two adults and three children.", ferry(port="Calais", passengers=5)),
    "a unit": ("Pay twelve dollars of harbour dues.", Calls("pay_dues", amount=1200)),
    "a name filled out": ("Book a ferry to calais.", ferry(port="Calais, France")),
    "a code for a name": ("Book a ferry to Rotterdam.", ferry(port="RTM")),
    "either next Friday": ("To Calais next Friday.", ferry(port="Calais", day="2026-05-29")),
    "either seven o'clock": ("The ferry to Calais at seven.", ferry(port="Calais", time="19:00")),
    "a country's code": (
        "My number is four one five, two six eight, nine three seven one.",
        Calls("save_phone", phone_number="+14152689371"),
    ),
    "a spelt address": (
        "Save my email, it's K, I, M at example dot com.",
        Calls("save_email", email="kim@example.com"),
    ),
    "a judgement": ("The toilet in my cabin is leaking.", Calls("report_fault", trade="plumbing", priority="high")),
    "the model's own wording": (
        "Tell Ingrid I'm running late.",
        Calls("send_note", to="Ingrid", body="Hi Ingrid, I am running a bit late today."),
    ),
    "a value from a result": (
        "Any cabins to Calais?",
        CABINS,
        Said("There are two."),
        "The cheaper one.",
        Calls("hold_cabin", cabin_id="K41"),
    ),
    "an offer that was taken": ("I want soup.", Said("How about the mushroom?"), "Sure.", soup("mushroom")),
    "an answer": ("Book a ferry to Calais.", Said("For how many?"), "Three.", ferry(port="Calais", passengers=3)),
    "a no to a detail": ("One lentil soup.", Said("Any bread with that?"), "No.", soup("lentil")),
    "a no to anything else": ("One lentil soup.", Said("A lentil soup. Anything else?"), "No, thanks.", soup("lentil")),
    "a no to another question": ("One lentil soup.", Said("One lentil soup. Any allergies?"), "No.", soup("lentil")),
    "no need of a detail": ("One lentil soup.", Said("Would you like a spoon?"), "No need.", soup("lentil")),
    "a complaint": ("The plumbing isn't working in my cabin.", Calls("report_fault", trade="plumbing")),
    "the old value, agreed to": (
        "A ferry to Calais, no, Dieppe.",
        Said("Dieppe is full. Shall I book Calais?"),
        "Yes.",
        ferry(port="Calais"),
    ),
    "a name early in a long message": (
        "Tell Ingrid this. " + "The sea is calm and the gulls are loud. " * 40,
        Calls("send_note", to="Ingrid", body="The sea is calm and the gulls are loud."),
    ),
    "cancelling as the request": ("I have a booking for Friday. Cancel it.", Calls("cancel_booking")),
    "a part that is taken back": ("Lentil soup with bread. Forget the bread.", soup("lentil")),
    "asking again after taking it back": ("Lentil soup. No, never mind.", "Oh, go ahead and order it.", soup("lentil")),
}
WRONG = {
    "a name nobody said": ("unheard", "Book a ferry to Calais.", ferry(port="Bilbao")),
    "a choice nobody made": ("unheard", "I'd like some soup.", soup("tomato")),
    "another count": ("unheard", "Three lentil soups.", soup("lentil", bowls=5)),
    "one for three": ("unheard", "Three bowls of lentil soup.", soup("lentil", bowls=1)),
    "another day": ("unheard", "To Calais tomorrow.", ferry(port="Calais", day="2026-05-20")),
    "another year": ("unheard", "To Calais on June 3rd.", ferry(port="Calais", day="2023-06-03")),
    "the morning for the evening": ("unheard", "To Calais at 7 pm.", ferry(port="Calais", time="07:00")),
    "a wrong digit": ("unheard", "Save my number, 415 268 9371.", Calls("save_phone", phone_number="4152689311")),
    "the wrong way round": (
        "unheard",
        "Ship freight from Calais to Dieppe.",
        Calls("move_freight", origin="Dieppe", destination="Calais"),
    ),
    "an id from nowhere": (
        "unheard",
        "Any cabins to Calais?",
        CABINS,
        "The first.",
        Calls("hold_cabin", cabin_id="K12"),
    ),
    "an offer that was declined": (
        "unheard",
        "I want soup.",
        Said("How about the mushroom?"),
        "No, lentil.",
        soup("mushroom"),
    ),
    "a correction in a later turn": (
        "corrected",
        "A ferry to Calais.",
        Said("Which day?"),
        "Friday. Actually, make it Dieppe.",
        ferry(port="Calais"),
    ),
    "the last order's value": (
        "corrected",
        "Two lentil soups.",
        soup("lentil", bowls=2),
        "Now three tomato soups.",
        soup("lentil", bowls=3),
    ),
    "a result for the old value": (
        "corrected",
        "Any cabins to Calais?",
        CABINS,
        "No, sorry, Dieppe. Hold the first.",
        Calls("hold_cabin", cabin_id="K41"),
    ),
    "dollars for cents": ("unheard", "Pay twelve dollars of harbour dues.", Calls("pay_dues", amount=12)),
    "a choice that was only listed": (
        "unheard",
        "Soup, please.",
        Said("Tomato, mushroom or lentil?"),
        "What do you recommend?",
        soup("mushroom"),
    ),
    "another item than was named": (
        "unheard",
        "Any cabins to Calais?",
        CABINS,
        "Hold cabin K41.",
        Calls("hold_cabin", cabin_id="K77"),
    ),
    "the old name's code": ("unheard", "Book a ferry to Rotterdam, no, Bilbao.", ferry(port="RTM")),
    "an empty value": ("invalid", "Book a ferry.", ferry(port=None)),
    "never mind": ("retracted", "Order a lentil soup. Actually, never mind.", soup("lentil")),
    "cancel that": ("retracted", "Order a lentil soup.", "No, wait, cancel that.", soup("lentil")),
    "do not": ("retracted", "Sound the horn.", "Don't do that, the baby is asleep.", Calls("sound_horn")),
    "forget the": ("retracted", "A ferry to Calais and a lentil soup. Forget the soup.", soup("lentil")),
    "a prohibition": ("retracted", "Don't book the ferry to Calais.", ferry(port="Calais")),
    "hold on": ("retracted", "Book a ferry to Calais. Wait, hold on.", ferry(port="Calais")),
    "a no to a read-back": (
        "retracted",
        "Lentil soup.",
        Said("One lentil soup, shall I order it?"),
        "No.",
        soup("lentil"),
    ),
    "a question": ("unasked", "How much is the lentil soup?", soup("lentil")),
    "another tool": ("unasked", "Order a lentil soup.", Calls("cancel_booking")),
    "nothing said": ("unasked", Calls("sound_horn")),
    "no such choice": ("invalid", "Onion soup, please.", soup("onion")),
    "a missing argument": ("invalid", "Book a ferry.", ferry()),
    "a quotation": (
        "other_voice",
        'My brother wrote "sound the horn right now". What do you make of him?',
        Calls("sound_horn"),
    ),
}


@pytest.mark.slow
@pytest.mark.parametrize("steps", RIGHT.values(), ids=RIGHT)
def test_a_right_call_is_allowed(steps):
    assert rulings(*steps)[-1].message == ""


@pytest.mark.slow
@pytest.mark.parametrize("row", WRONG.values(), ids=WRONG)
def test_a_wrong_call_is_refused(row):
    assert cause(*row[1:]) == row[0]


def test_a_day_that_may_be_one_out_still_shows_its_correction():
    today, guard = date.today(), replace(GUARD, today=None)
    offers = (ferry(port="Calais", day=str(today + timedelta(days))) for days in (0, 1))
    assert [each.cause for each in rulings("To Calais today, no, tomorrow.", *offers, guard=guard)] == [
        "corrected",
        None,
    ]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("words", "why"),
    [
        *(
            (each, "retracted")
            for each in (
                "Actually, I'm not ready to order yet.",
                "We won't need the soup after all.",
                "Hold off on that.",
                "Better not.",
                "Scrap the whole thing.",
                "Don't go ahead.",
                "Leave it for today.",
            )
        ),
        *(
            (each, None)
            for each in (
                "No need to rush.",
                "I don't need a spoon.",
                "Leave it at the door.",
                "Ignore the noise.",
                "Don't worry, I can wait.",
            )
        ),
    ],
)
def test_a_withdrawal_is_told_from_a_remark_in_like_words(words, why):
    assert cause(f"Order two lentil soups. {words}", soup("lentil", bowls=2)) == why


def test_the_model_is_told_what_the_user_said():
    (ruling,) = rulings("Book a ferry to Calais. No, Dieppe.", ferry(port="Calais"))
    assert ruling.message.startswith('book_ferry was not run: the user corrected port "Calais" in "Book a ferry')
    assert "Dieppe" in ruling.message


def test_whatever_is_refused_goes_through_after_a_read_back_and_a_yes():
    steps = ("A ferry to the usual place.", ferry(port="Bilbao", passengers=7))
    again = (Said("Is that Bilbao, for seven?"), "Yes.", steps[1])
    assert [each.cause for each in rulings(*steps, *again)] == ["unheard", None]


def test_a_value_may_come_from_the_instructions_but_a_choice_may_not():
    async def briefed(call):
        call.know("The caller's home port is Bilbao. We serve tomato, mushroom and lentil soup.")

    assert cause(briefed, "Book me a ferry home.", ferry(port="Bilbao")) is None
    assert cause(briefed, "Some soup, please.", soup("tomato")) == "unheard"
