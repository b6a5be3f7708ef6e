"""Names, codes and addresses, from the words that a recogniser writes."""

import pytest

from uptake.languages.english.dictation import written_out
from uptake.languages.english.mending import mended
from uptake.languages.english.turns import may_only_approve, only_spells
from uptake.planning.by_ear import dictated, dictating, fitted, spelling_back
from uptake.planning.respelling import put_right
from uptake.planning.schema import Form
from uptake.timeline.values import ToolSpec


def form_of(name, **schema):
    parameters = {"properties": {name: {"type": "string", **schema}}, "required": [name]}
    return Form(ToolSpec(name="note", parameters=parameters))


def parameter(name, **schema):
    return form_of(name, **schema).parameters[name]


@pytest.mark.parametrize(
    ("said", "written"),
    [
        ("It's B as in Bravo, D as in Delta, 47.", "It's B, D, 47."),
        ("D as in Bravo", "B"),
        ("M for mother, N for November, double five, 8", "M, N, 5 5, 8"),
        ("M4 mother, C4 Charlie", "M, C"),
        ("Quebec Romeo 7", "Q R 7"),
        ("Add Peter Calczik to the list, that's K-O-W-A-L-C-Z-Y-K.", "Add Peter Kowalczyk to the list."),
        ("For Sean, spelled S-H-A-U-N, at 7.", "For Shaun, at 7."),
        ("Niam Walker. Niam is spelt N I A M H.", "Niamh Walker."),
    ],
)
def test_dictation_is_written_out(said, written):
    assert written_out(said) == written


@pytest.mark.parametrize(
    "said",
    [
        "The golf hotel November 5th.",
        "A double 8 ounce latte.",
        "Take the M4 motorway.",
        "Send it by UPS, DHL.",
        "I like Italian food.",
        "Book seat A for Anna.",
        "Fly to Quebec November 5.",
        "Buy Tesla, TSLA.",
    ],
)
def test_ordinary_words_are_left_alone(said):
    assert written_out(said) == said


@pytest.mark.parametrize(
    ("value", "said", "right"),
    [
        ("BK417", "No, D, not B.", "DK417"),
        ("BK417", "The last digit is nine.", "BK419"),
        ("K47", "No, not four, five.", "K57"),
        ("K47", "It starts with Quebec.", "Q47"),
        ("AB12B", "The second B is a D.", "AB12D"),
        ("AB12B", "D, not B.", None),
        ("Catherine", "With a K.", "Katherine"),
        ("Sara", "With an H.", "Sarah"),
        ("Philips", "Two Ls.", "Phillips"),
        ("Smythe", "No E on the end.", "Smyth"),
        ("Jon", "There's an H after the O.", "John"),
        ("Jon", "No, make it two o'clock.", None),
        ("Cooper", "No, 2 p.m.", None),
    ],
)
def test_one_character_is_mended(value, said, right):
    assert mended(value, said) == right


@pytest.mark.parametrize(
    ("pattern", "said", "code"),
    [
        (r"^\d{3}-\d{3}-\d{4}$", "415, 268. 9371", "415-268-9371"),
        (r"^ORD-\d{4}$", "forty seven twelve", "ORD-4712"),
        (r"^[A-Z]{2}\d [A-Z]{2}$", "l s 6 q t", "LS6 QT"),
        (r"^[A-Z]\d{3}$", "K 4 O 7", "K407"),
        (r"^[a-z]{2}\d$", "AB-1", "ab1"),
        (r"^\d{4}$", "4 1 7", None),
    ],
)
def test_a_code_is_written_as_its_pattern_wants(pattern, said, code):
    assert fitted(parameter("reference", pattern=pattern), said) == code


def test_part_of_a_longer_number_is_no_phone_number():
    assert not dictated(parameter("phone", pattern=r"^\d{10}$"), "It's 415, 268, 9371, 2.")


@pytest.mark.parametrize(
    ("said", "address"),
    [
        ("Send it to j dot smith at gmail dot com.", "j.smith@gmail.com"),
        ("It's K, I, M, at example. dot com.", "kim@example.com"),
        ("Use ana underscore lopez? at green hyphen valley dot co dot U K, please", "ana_lopez@green-valley.co.uk"),
        ("Write to kim@example.com. Thanks.", "kim@example.com"),
    ],
)
def test_an_address_is_found_through_pauses(said, address):
    assert [found.value for found in dictated(parameter("email"), said)] == [address]


@pytest.mark.parametrize(
    ("name", "old", "said", "new"),
    [
        (
            "full_name",
            "Helen Ebonythia",
            "No, it's A, Bravo, Echo, Rome, O, N, A, Tango Hotel, Yankee.",
            "Helen Abernathy",
        ),
        ("full_name", "Niamh Water", "Know it's Whiskey, Alpha, Lima, Kilo, Echo, Romiho.", "Niamh Walker"),
        ("full_name", "Niamh Water", "No, it's Niam Walker, that's W-A-L-K-E-R.", "Niamh Walker"),
        ("full_name", "Jon Smyth", "J-O-H-N-S-M-I-T-H", "John Smith"),
        ("phone", "0207946", "No, it's 0, 2, 0, 7, 9, for, 6, oh, 3, double two.", "02079460322"),
        ("email", "", "It's Juliet, dot, Sierra, Mike at gmail.com", "j.sm@gmail.com"),
        ("email", "", "It's Mike Alfer, Romiho, India, Alfer, Lima, Oscar, at Outlook.com", "marialo@outlook.com"),
        ("email", "kin@example.com", "No, K, I, M.", "kim@example.com"),
        ("reference", "BK417", "No, it's Delta, Kilo, 4, 1, 7.", "DK417"),
        ("reference", "BK417", "No, 25.", None),
        ("full_name", "", "JOHN SMITH", None),
        ("reference", "BK417", "No, do it on Friday instead.", None),
    ],
)
def test_a_value_is_spelt_again(name, old, said, new):
    assert put_right([parameter(name)], {name: old} if old else {}, said, spelling=True).get(name) == new


@pytest.mark.parametrize(
    ("name", "schema", "value", "text", "state"),
    [
        ("phone", {}, "415268", "It's 415, 268,", "surely"),
        ("phone", {}, "4152689371", "It's 415 268 9371.", None),
        ("reference", {"pattern": r"^K\d{4}$"}, None, "It's K47.", "surely"),
        ("reference", {"pattern": r"^K\d{4}$"}, "K4712", "It's K4712.", None),
        ("reference", {}, "K47", "It's K47.", "maybe"),
        ("reference", {}, "K47", "It's K47, thanks.", None),
        ("email", {}, None, "It's kim at example", "surely"),
        ("city", {}, "Rome", "To Rome at 6", None),
    ],
)
def test_it_knows_when_a_value_may_go_on(name, schema, value, text, state):
    assert dictating(form_of(name, **schema), {name: value} if value else {}, text) == state


def test_only_doubtful_words_are_spelt_back():
    form, values = form_of("guest"), {"guest": "Peter Kowal"}
    assert spelling_back(form, values, "For Peter Kowal.", ()) == {}
    said = spelling_back(form, values, "For Peter Kowal.", ("Kowal.",))
    assert said == {"guest": "I have the guest as Peter Kowal: K-O-W-A-L."}


def test_what_a_nested_object_must_hold_is_filled_in():
    pet = {"properties": {"kind": {"const": "cat"}, "name": {"type": "string"}}, "required": ["kind", "name"]}
    form = Form(ToolSpec(name="enrol", parameters={"properties": {"pet": pet}, "required": ["pet"]}))
    proposal = form.propose({"pet.name": "Tom"}, "")
    assert (proposal.arguments, proposal.missing) == ({"pet": {"kind": "cat", "name": "Tom"}}, ())


@pytest.mark.parametrize(
    ("name", "said", "code"),
    [
        ("pin", "PIN 4719", "4719"),
        ("pin_code", "PIN 4719", "4719"),
        ("po_number", "PO 4471", "PO4471"),
        ("order_id", "ID B 88", "B88"),
        ("sku", "SKU-12", "SKU-12"),
        ("pin", "AB 12", "AB12"),
    ],
)
def test_a_code_does_not_take_in_its_own_label(name, said, code):
    assert fitted(parameter(name), said) == code


@pytest.mark.parametrize(
    "said", ["That's M-E-A-D.", "No, it's Golf, Romeo, Echo, Yankee.", "Um, zero, eight, one, five."]
)
def test_a_spelling_is_never_mere_approval(said):
    assert only_spells(said) and not may_only_approve(said)


@pytest.mark.parametrize("said", ["Was it 4, 7, 1, 2?", "It's 1984.", "That's A-1.", "M-E-A-D, I wonder", ""])
def test_other_words_with_characters_in_them_are_more_than_a_spelling(said):
    assert not only_spells(said)
