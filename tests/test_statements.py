import pytest

from uptake.languages.english.overlap import same_figure, share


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
    assert share(claim, "Bern is Switzerland's capital.") > 0.6 > share(claim, "Zurich is the chief city of its canton.")
