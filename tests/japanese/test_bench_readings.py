"""The bench compares Japanese facts and values by their reading."""

import pytest

from uptake.bench.matching import occurrences, same_value
from uptake.languages.language import languages_for

JA, AUTO = languages_for("ja"), languages_for("auto")


@pytest.mark.parametrize(
    ("fact", "text", "count"),
    [
        ("斎藤", "斉藤様で承りました。", 1),
        ("斎藤", "さいとう様ですね。", 1),
        ("斎藤", "運転手は再当です。", 1),
        ("斎藤", "佐藤様ですね。", 0),
        ("佐藤", "加藤様ですね。", 0),
        ("三人", "3人で予約しました。3人です。", 2),
        ("3人", "13人で予約しました。", 0),
        ("1万2千", "12,000円です。", 1),
        ("12000", "一万二千円です。", 1),
        ("2000", "1万2000円です。", 0),
        ("13", "130番です。", 0),
        ("13", "1.3キロです。", 0),
        ("2", "東京にいきます。", 0),
        ("3", "佐藤さんです。", 0),
        ("5", "ご予約です。", 0),
        ("10時半", "10時30分からです。", 1),
        ("24日", "5月24日です。", 1),
        ("4日", "5月24日です。", 0),
        ("K47", "番号はK-4-7です。", 1),
        ("K47", "番号はJ47です。", 0),
        ("金沢", "神奈川です。", 0),
        ("京都", "東京都です。", 0),
        ("大阪", "会場は大阪府です。", 1),
        ("予約できています", "予約できていません。", 0),
        ("赤道", "石洞より南です。", 1),
        ("やまびこ", "山びこ8400円翼12000円です", 1),
        ("できます", "それはできません。", 0),
        ("空いています", "その日は空いていません。", 0),
        ("雨", "はじめに確かめます。", 0),
        ("月曜", "月曜日はお休みです。", 1),
        ("月曜", "金曜日はお休みです。", 0),
        ("申し訳", "申し訳ありません。", 1),
        ("燃え広が", "火が燃え広がります。", 1),
        ("神戸", "", 0),
    ],
)
def test_a_fact_is_found_by_its_sound(fact, text, count):
    assert occurrences([fact], text, JA) == count


def test_two_wordings_of_one_mention_count_once():
    assert occurrences(["斎藤", "さいとう"], "斉藤様です。", JA) == 1


@pytest.mark.parametrize(
    ("fact", "text", "count"),
    [
        ("大阪", "Your train to Osaka is booked.", 1),
        ("Osaka", "大阪行きです。", 1),
        ("Kato", "佐藤様です。", 0),
        ("3", "かしこまりました。That is three tickets.", 1),
        ("2000", "It is done. 合計は1万2000円です。", 0),
    ],
)
def test_a_fact_is_found_in_either_language(fact, text, count):
    assert occurrences([fact], text, AUTO) == count


@pytest.mark.parametrize(
    ("wanted", "got", "same"),
    [
        ("斎藤", "斉藤", True),
        ("斎藤", "サイトウ", True),
        ("佐藤", "加藤", False),
        ("佐藤", "佐藤さん", False),
        ("神戸", "神戸まで", False),
        ("ビール", "ビル", False),
        ("三人", "3人", True),
        (12000, "1万2千", True),
        (12, "１２", True),
        (2, "に", False),
        (3, "3人", False),
        ("神戸", "", False),
        ("神戸", None, False),
        (["神戸", "札幌"], '["サッポロ", "こうべ"]', True),
        ({"any": ["大阪", "神戸"]}, "こうべ", True),
    ],
)
def test_a_value_is_the_same_if_it_is_read_the_same(wanted, got, same):
    assert same_value(wanted, got, JA) == same


@pytest.mark.parametrize(
    ("wanted", "got", "same"),
    [
        ("大阪", "Osaka", True),
        ("Tokyo", "東京", True),
        ("京都", "Kyōto", True),
        ("London", "ロンドン", True),
        ("京都", "Tokyo", False),
        ("佐藤", "Kato", False),
        ("大阪", "to Osaka", False),
        ("Nagoya", "名古屋駅", False),
    ],
)
def test_a_name_may_be_in_either_script_where_the_language_may_change(wanted, got, same):
    assert same_value(wanted, got, AUTO) == same


def test_an_english_call_compares_spellings():
    assert not same_value("斎藤", "斉藤") and not same_value("Osaka", "大阪")
