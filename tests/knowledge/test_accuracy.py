"""Documents and questions that had no part in choosing the score or its threshold."""

from collections import Counter

from documents import ask, filled, write_pdf

from uptake.background.knowledge.look_up import look_up_tool

STAY = """# Harbour Hotel guest guide

## Arriving and leaving

Rooms are ready from 3 pm, and must be vacated by 11 am. A late check-out
until 2 pm costs 30 euros.

Reception is staffed around the clock, and will keep your luggage free of
charge on the day you leave.

## Rooms

| Room   | Sleeps | Price per night |
|--------|--------|-----------------|
| Single | 1      | 80 euros        |
| Double | 2      | 120 euros       |
| Suite  | 4      | 210 euros       |

Every room has:

- air conditioning
- a safe
- a kettle
- a hair dryer

Smoking is not permitted anywhere indoors. We charge 150 euros to clean a room
that has been smoked in.

## Food and drink

Breakfast is served in the conservatory from 7 to 10:30. It costs 16 euros, and
is free for children under six.

The kitchen can prepare gluten-free and vegan dishes with a day's notice.

The rooftop bar is open from 5 pm until midnight, May to September.
"""
FAQ = """<title>Common questions | Harbour Hotel</title>
<h2>How do I connect to the internet?</h2><p>Join the network Harbour Guest and enter your room number.</p>
<h2>Are dogs welcome?</h2><p>Yes, in ground-floor rooms, for 15 euros a night.</p>
<h2>How do I get to you from the airport?</h2><p>Our shuttle leaves the terminal every hour and costs 10 euros.
A taxi takes about 25 minutes.</p>
<h2>Where can I leave my car?</h2><p>Our underground garage costs 18 euros a day. It has two chargers for
electric vehicles.</p>
<h2>Do you have cots?</h2><p>Cots for babies are free, but must be reserved.</p>
"""
TERMS = """Cancelling
A reservation may be cancelled without charge until 48 hours before arrival. After
that, the first night is payable.
Payment
We take a deposit of 20 percent when you book. The city levies a tourist tax of
3 euros per adult per night.
Laundry
Clothes handed in before 9 am are washed and returned the same evening.
Lost property
Items left in rooms are kept for three months and can be posted at your expense."""
ANSWERABLE = {
    "What time is check-in?": "3 pm",
    "Um, when do I have to check out?": "11 am",
    "Can I get a late checkout?": "30 euros",
    "Our train isn't until the evening, can we leave our bags with you?": "luggage",
    "Is the front desk open at night?": "around the clock",
    "How much is a double room?": "120 euros",
    "How many people can sleep in the, uh, the suite?": "Sleeps: 4",
    "Do the rooms have air conditioning?": "air conditioning",
    "Is there a hair dryer?": "hair dryer",
    "Can I smoke in my room?": "not permitted",
    "What time's breakfast?": "7 to 10:30",
    "So, do kids pay for breakfast?": "under six",
    "My wife can't eat gluten, is that a problem?": "gluten-free",
    "When does the bar close?": "midnight",
    "How do I get on the wifi?": "Harbour Guest",
    "Can I bring my dog?": "15 euros",
    "Is there an airport shuttle?": "every hour",
    "How much is parking?": "18 euros",
    "Can I, like, charge my electric car?": "chargers",
    "Could we get a crib for the baby?": "Cots",
    "What's the cancellation policy?": "48 hours",
    "Do I have to pay a deposit?": "20 percent",
    "how much is the tourist tax": "3 euros",
    "Can I get my clothes washed?": "same evening",
    "I think I left my phone charger in the room.": "three months",
}
UNANSWERABLE = [
    "Do you have a swimming pool?",
    "Is there a gym?",
    "Um, do you do room service?",
    "What time is dinner?",
    "Do the rooms have a sea view?",
    "Is the hotel wheelchair accessible?",
    "Can I rent a bike?",
    "Do you have a meeting room?",
    "Can I pay with American Express?",
    "How far is the beach?",
    "Do you host weddings?",
    "Is there a discount for, uh, long stays?",
    "Can I get a babysitter?",
    "Do you sell gift vouchers?",
    "Is there a minibar in the room?",
]


def test_accuracy_on_held_out_questions(tmp_path, encoder):
    folder = filled(tmp_path / "hotel", {"stay.md": STAY, "faq.html": FAQ})
    write_pdf(folder / "terms.pdf", TERMS)
    looker, tally = look_up_tool(folder, None, encoder), Counter()
    for question, fact in ANSWERABLE.items():
        found = ask(looker, question)
        tally["missed" if not found else "right" if fact in found["answer"] else "wrong"] += 1
    tally["rightly nothing"] = sum(ask(looker, question) == [] for question in UNANSWERABLE)
    print(tally)
    # Measured: 17 right, 2 wrong and 6 missed of 25, and 13 rightly nothing of 15. Processors round int8 differently.
    assert tally["right"] >= 16 and tally["wrong"] <= 3 and tally["rightly nothing"] >= 12
