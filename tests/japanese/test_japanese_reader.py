"""Typed Japanese, read against tools that are in none of the lessons."""

from datetime import date, time
from typing import Annotated, Literal

import pytest
from helpers import reader_of
from pydantic import Field

from uptake import tool
from uptake.languages.japanese.analyser import morphemes
from uptake.timeline.values import CallView, Remark, Situation


@tool(effect="read")
def get_tides(harbour: str, day: date | None = None):
    """Look up high and low tide at a harbour."""


@tool
def rent_kayak(people: Annotated[int, Field(le=8)], start: time, wetsuits: bool = False):
    """Rent kayaks.

    Args:
        people: How many people.
        start: When to set out.
        wetsuits: Whether wetsuits are wanted.
    """


@tool
def order_ice_cream(flavour: Literal["vanilla", "strawberry", "chocolate"], size: Literal["small", "large"] = "small"):
    """Order an ice cream."""


@tool
def pay_mooring(amount: int, payee: str):
    """係留料を支払います。

    Args:
        amount: 金額（円）
        payee: 支払う相手の名前
    """


@tool
def register_skipper(name: str, phone: str, birth_date: date | None = None):
    """船長を登録します。

    Args:
        name: 氏名
        phone: 電話番号
        birth_date: 生年月日
    """


@tool(effect="read")
def list_berths():
    """List the berths that are free."""


@tool
def take_berth(berth_id: str):
    """Reserve a berth."""


@tool
def set_stove(temperature: int):
    """Set the cabin stove's temperature."""


TOOLS = [set_stove, get_tides, rent_kayak, order_ice_cream, pay_mooring, register_skipper, list_berths, take_berth]
KAYAK, AT_TEN = "10時から3人でカヤックを借りたいです。", {"people": 3, "start": "10:00:00"}


@pytest.fixture(scope="module")
def reader():
    return reader_of(*TOOLS, language="ja")


@pytest.fixture(scope="module")
def read(reader):
    return lambda words, **situation: reader.read(Situation(words=words, **situation))


def after(read, request, state="held", **fields):
    (proposal,) = read(request).proposals
    view = {"writes": True, "wants_consent": False, "recent": True} | fields
    known = proposal.model_dump(include={"name", "arguments", "request"})
    return {"calls": (CallView(call="c1", state=state, **known, **view),)}


def calls(plan):
    return [(proposal.name, proposal.arguments) for proposal in plan.proposals]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("words", "name", "arguments"),
    [
        ("あさっての横浜の満潮を教えてください。", "get_tides", {"harbour": "横浜", "day": "2026-05-22"}),
        (
            "えーと、あの、午後２時半から、四名でカヤック借りたいんですけど。",
            "rent_kayak",
            {"people": 4, "start": "14:30:00"},
        ),
        ("いちごのアイス、大きいのをください。", "order_ice_cream", {"flavour": "strawberry", "size": "large"}),
        ("係留料の一万二千円、斎藤さんに支払って。", "pay_mooring", {"amount": 12000, "payee": "斎藤"}),
        (
            "船長の登録をお願いします。名前は森で、電話は090の1234の5678、平成元年3月4日生まれです。",
            "register_skipper",
            {"name": "森", "phone": "09012345678", "birth_date": "1989-03-04"},
        ),
    ],
)
def test_values_are_found_whichever_language_describes_the_tool(read, words, name, arguments):
    assert calls(read(words)) == [(name, arguments)]


@pytest.mark.parametrize(
    "words",
    [
        "10時から、2人、じゃなくて3人でカヤックを借りたいです。",
        "9時、いや10時から3人でカヤックを借りたいです。",
        "10時から2人でカヤックを借りたいです。あ、やっぱり3人で。",
        "11時から3人でカヤックを借りたいです。あ、間違えた、10時です。",
        "10時から2人、3人でカヤックを借りたいです。",
        "11時から3人でカヤック借ります。すみません、11時じゃなくて10時でした。",
    ],
)
def test_a_repair_replaces_only_its_own_value(read, words):
    assert calls(read(words)) == [("rent_kayak", AT_TEN)]


@pytest.mark.parametrize(
    "words",
    [
        "バニラのアイスは注文しないでください。",
        "バニラのアイスは、注文しなくて大丈夫です。",
        "バニラのアイスをください。あ、やっぱりいいです。",
        "バニラのアイスを頼もうと思ったんですけど、やめておきます。",
        "斎藤さんに5000円支払って。あ、もう済んでるので大丈夫です。",
        "斎藤さんに5000円支払って。いや、やっぱり支払わないで。",
        "昨日は海がきれいでしたね。",
        "斎藤さんに5000円支払っちゃだめ。",
        "斎藤さんに5000円支払うな。",
        "斎藤さんに5000円支払ってほしくないです。",
        "斎藤さんに5000円支払うのはやめてください。",
        "斎藤さんに5000円支払ってとは言ってません。",
        "斎藤さんに5000円支払うのは、今日は止めておきます。",
        "へえ。",
        "バニラのアイスを注文して、いや、やっぱ今日はやめとく。",
        "バニラのアイスを頼むつもりでしたけど、もう頼みませ。",
        "10時から3人でカヤックを借りる予定でしたが、もう借りません。",
        "バニラのアイスを注文しようかと思ったけど、いらないので、そのままで大丈夫です。",
    ],
)
def test_what_is_denied_at_the_end_is_not_asked_for(read, words):
    assert calls(read(words)) == []


def test_a_wish_that_leads_on_to_a_question_books_nothing(read):
    assert calls(read("船を泊めたいんですけど、空いてる場所はありますか？")) == [("list_berths", {})]


@pytest.mark.parametrize(
    ("words", "missing"),
    [("チョコレート以外のアイスをください。", "flavour"), ("ストーブの温度を2度上げて。", "temperature")],
)
def test_a_value_that_was_only_excepted_or_added_is_asked_for(read, words, missing):
    (draft,) = read(words).proposals
    assert draft.missing == (missing,)


def test_a_yes_but_mends_the_call_and_adds_none(read):
    held = after(read, "斎藤さんに5000円支払って。", wants_consent=True)
    (proposal,) = read("はい、でも3000円で。", **held).proposals
    assert (proposal.replaces, proposal.arguments["amount"]) == ("c1", 3000)


def test_two_requests_in_one_breath(read):
    assert calls(read("バニラのアイスを注文して、それと、横浜の満潮を調べて。")) == [
        ("order_ice_cream", {"flavour": "vanilla"}),
        ("get_tides", {"harbour": "横浜"}),
    ]


def test_a_missing_value_is_asked_for_and_taken(read):
    (draft,) = read("10時からカヤックを借りたいんですけど。").proposals
    assert draft.missing == ("people",) and draft.question.endswith("？")
    assert calls(read("3人です。", draft=draft)) == [("rent_kayak", AT_TEN)]


def test_a_value_that_the_schema_forbids_is_asked_for_again(read):
    (draft,) = read("10時から12人でカヤックを借りたいです。").proposals
    assert draft.missing == ("people",) and "8" in draft.question


@pytest.mark.parametrize("words", ["あ、やっぱり5人で。", "3人じゃなくて5人です。", "いや、5人にしてください。"])
def test_a_later_turn_corrects_the_held_call(read, words):
    (proposal,) = read(words, **after(read, KAYAK)).proposals
    assert (proposal.replaces, proposal.arguments) == ("c1", AT_TEN | {"people": 5})


@pytest.mark.parametrize(
    "words", ["はい。", "うん、お願い。", "はい、大丈夫です。", "それでいいです。", "OK", "進めてもらえますか？"]
)
def test_a_yes(read, words):
    assert read(words, **after(read, KAYAK, wants_consent=True)).consent


@pytest.mark.parametrize(
    ("words", "agrees"),
    [
        ("はい。それでレンタルしてください。", True),
        ("はい、その内容でお願いします。", True),
        ("オッケー、サンキュー。", True),
        ("はい、レンタルしないで。", False),
        ("はい、5人でお願いします。", False),
        ("はい、明日お願いします。", False),
        ("はい、レンタルで？", False),
    ],
)
def test_a_yes_at_length_must_add_nothing(read, words, agrees):
    assert read(words, **after(read, KAYAK, wants_consent=True)).consent == agrees


def test_a_count_that_was_written_as_another_word_is_found_and_said_back(read):
    (proposal,) = read("10時から誤認でカヤックを借りたいです。", doubtful=()).proposals
    assert (proposal.arguments["people"], proposal.mended) == (5, ("people",))
    assert read("10時からカヤックを借りたいです。", doubtful=()).proposals[0].missing == ("people",)


def test_values_with_no_verb_hold_the_turn_open(read):
    assert read("バニラのアイスを、ひとつ。", doubtful=()).dictating == "maybe"
    assert read("バニラのアイスをください。", doubtful=()).dictating is None


@pytest.mark.parametrize(
    "words", ["あ、いいです。", "いえ、大丈夫です。", "やっぱりいいです。", "結構です。", "カヤックはやめておきます。"]
)
def test_a_refusal_that_sounds_like_a_yes(read, words):
    plan = read(words, **after(read, KAYAK, wants_consent=True))
    assert (plan.consent, plan.retracts) == (False, ("c1",))


@pytest.mark.parametrize("words", ["大丈夫です。", "いいです。"])
def test_a_bare_one_is_asked_about_after_a_read_back_and_declines_an_offer(read, words):
    unclear = read(words, **after(read, KAYAK, wants_consent=True))
    assert not (unclear.consent or unclear.retracts) and "いいえ" in unclear.reply
    assert read(words, **after(read, KAYAK, wants_consent=True, offered=True)).retracts == ("c1",)


@pytest.mark.parametrize(
    "words", ["はい？", "ええ?", "それで？", "もういいよ。", "あ、いいよいいよ。", "えーと、そうですね。"]
)
def test_what_only_sounds_like_a_yes_is_asked_about(read, words):
    plan = read(words, **after(read, KAYAK, wants_consent=True))
    assert not plan.consent and "いいえ" in plan.reply


@pytest.mark.parametrize(
    "words", ["キャンセルしないでください。", "いや、取り消さないで。", "キャンセルはしなくていいです。"]
)
def test_a_denied_undo_undoes_nothing(read, words):
    plan = read(words, **after(read, KAYAK, "finished"))
    assert (plan.retracts, plan.proposals, plan.reply) == ((), (), "わかりました。")


def test_a_bare_one_agrees_with_a_value_that_was_said_back(read):
    history = (Remark(by="agent", text="かしこまりました。3ですね。", filler=True),)
    assert read("大丈夫です。", history=history, **after(read, KAYAK)).retracts == ()


def test_only_a_change_of_mind_undoes_what_is_done(read):
    done = after(read, KAYAK, "finished")
    assert read("ありがとう、もう大丈夫です。", **done).retracts == ()
    assert read("やっぱりいいです。", **done).retracts == ("c1",)


@pytest.mark.parametrize(
    ("words", "berth"), [("2つ目のを予約してください。", "B7"), ("じゃあ、安い方でお願いします。", "A2")]
)
def test_a_pick_from_a_result(read, words, berth):
    result = [{"berth_id": "A2", "price": 3000}, {"berth_id": "B7", "price": 4500}]
    view = {"writes": False, "wants_consent": False, "recent": True, "request": "空いてる桟橋を教えて。"}
    listed = CallView(call="c1", name="list_berths", arguments={}, state="finished", result=result, **view)
    assert calls(read(words, calls=(listed,))) == [("take_berth", {"berth_id": berth})]


def test_words_are_matched_by_their_sound_when_they_were_heard(read):
    plan = read("経流量を5000年、斎藤さんに支払って。", doubtful=())
    assert calls(plan) == [("pay_mooring", {"amount": 5000, "payee": "斎藤"})]


def test_another_models_value_stands_only_if_it_was_said_and_not_retracted(reader):
    form, said = reader.forms["pay_mooring"], "斎藤さんに3000円、じゃなくて5000円支払って。"
    assert reader.vetted(form, {"amount": 3000, "payee": "鈴木"}, said, "") == {"amount": 5000, "payee": "斎藤"}
    assert reader.vetted(form, {"amount": 5000, "payee": "斉藤"}, said, "") == {"amount": 5000, "payee": "斉藤"}


def test_a_figure_too_long_to_be_an_amount_is_asked_for_again(read):
    (proposal,) = read(f"斎藤さんに係留料を{'9' * 30}円支払って。").proposals
    assert proposal.missing == ("amount",)
    assert not read("1" * 400).consent  # As a float it would be infinite.


def test_a_long_message_is_read_from_its_end(read):
    (proposal,) = read("ー" * 1000 + "。" + KAYAK).proposals
    assert proposal.arguments == AT_TEN and len(proposal.request) <= 400


def test_the_analyser_takes_characters_that_grow_when_normalised():
    assert "".join(each.text for each in morphemes("\ufdfa" * 4000)) == "\ufdfa" * 4000
