import pytest

from uptake.languages.english.directing import closings, end_word, subject
from uptake.languages.english.overlap import same_figure, share
from uptake.languages.english.sums import checked_sum


@pytest.mark.parametrize(
    ("claim", "fact", "same"),
    [
        ("Since a week has eight days,", "There are 7 days in a week.", False),
        ("One mile is 1,760 yards", "A mile is 1760 yards, or 5,280 feet.", True),
        ("A year has 365 days", "A leap year has 366 days.", None),
        ("Two weeks have 14 days", "A week has 7 days.", None),
        ("A mile is about 1,800 yards", "A mile is 1,760 yards.", None),
        ("A week doesn't have 8 days", "A week has 7 days.", None),
        ("A crate holds 4 boxes", "A box holds 6 crates.", None),
    ],
)
def test_a_figure_is_compared_only_where_all_else_is_the_same(claim, fact, same):
    assert same_figure(claim, fact) is same


def test_a_fact_on_the_claims_terms_shares_more_than_one_on_its_subject():
    claim = "Zurich is the capital of Switzerland"
    assert (
        share(claim, "Bern is Switzerland's capital.") > 0.6 > share(claim, "Zurich is the chief city of its canton.")
    )


@pytest.mark.parametrize(
    ("text", "checked"),
    [
        ("An eighth is bigger than a sixth, so", (False, "An eighth is less than a sixth.")),
        ("two thirds is less than three quarters.", (True, "Two thirds is less than three quarters.")),
        ("0.25 is more than 0.3, so", (False, "0.25 is less than 0.3.")),
        ("2/4 is smaller than 1/2", (False, "2/4 is the same as 1/2.")),
        ("A quarter is more than a third of my budget.", None),
        ("Half of 90 is 40,", (False, "Half of 90 is 45.")),
        ("a third of ten is three", (True, "A third of 10 is 3.33.")),
        ("Two and a half of 10 is 25", None),
        ("Nine squared is eighteen", (False, "9 squared is 81.")),
        ("The square root of 64 is 8", (True, "The square root of 64 is 8.")),
    ],
)
def test_fractions_squares_and_roots_are_worked_out(text, checked):
    assert checked_sum(text) == checked


@pytest.mark.parametrize(
    ("said", "checked"),
    [
        ("nine plus 6 makes fourteen", (False, "9 plus 6 is 15.")),
        ("ten divided by three is about 3", None),
        ("ten divided by three is 3", (True, "10 divided by 3 is 3.33.")),
        ("two plus three times four is 14", None),
        ("four miles a day for six days makes 20 miles", (False, "4 times 6 is 24.")),
        ("30 minutes a day for 4 days is 2 hours.", None),
        ("4 times 25 cents is 1 dollar.", None),
        ("Half of 2 hours is 60 minutes.", None),
        ("An hour is 20 minutes too long.", None),
        ("1 divided by 4 is 0.75.", (False, "1 divided by 4 is 0.25.")),
        ("0.5 times 0.5 is 1.", (False, "0.5 times 0.5 is 0.25.")),
        ("0.1 times 0.01 is 5.", (False, "0.1 times 0.01 is 0.001.")),
        ("two hours is 100 minutes", (False, "Two hours is 120 minutes.")),
    ],
)
def test_sums(said, checked):
    assert checked_sum(said) == checked


def test_the_word_that_an_instruction_names():
    assert (end_word('Stay quiet until I say "over", okay?'), end_word("Keep still until I say so.")) == ("over", "")
    assert subject("Stop me whenever I say the word literally, please.") == "literally"


@pytest.mark.parametrize(
    ("word", "said", "ends"),
    [
        ("done", "Done, what do you think?", True),
        ("done", "Okay I am all done now.", True),
        ("thank you", "That was my week. Thank you.", True),
        ("over and out", "Over and out.", True),
        ("done", "And that is how the whole job got done.", False),
        ("done", "I was done, or so I thought until the morning came.", False),
    ],
)
def test_the_end_word_is_known_as_people_really_say_it(word, said, ends):
    named = end_word(f"Just listen until I say {word}.")
    assert any(f" {each}".endswith(f" {named}") for each in closings(said)) is ends
