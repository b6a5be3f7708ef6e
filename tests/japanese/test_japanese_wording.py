import re
from string import Formatter

import pytest

from uptake.languages.contract.speaking import Lines
from uptake.languages.english import ENGLISH
from uptake.languages.japanese import JAPANESE, lines, questions, results
from uptake.languages.japanese.speakable import sentences, speakable
from uptake.timeline.signs import Style
from uptake.timeline.values import Line, ToolSpec
from uptake.voice.wording import Wording

ARGUMENTS = {"guests": "宿泊する人数", "fee": "料金（円）", "pw": "暗証番号", "meal": "朝食を付けるかどうか"}
RESERVE = ToolSpec(
    name="reserve",
    description="部屋を予約します。空きがなければ失敗します。",
    parameters={"properties": {name: {"description": text} for name, text in ARGUMENTS.items()}},
)
ROOMS = {"rooms": [{"name": "青空", "price_yen": 12000}, {"name": "Park", "price": 80.5, "currency": "USD"}]}


def worded(kind, **fields):
    return Wording([RESERVE], JAPANESE)(Line(kind=kind, name="reserve", **fields))


def blanks(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


def test_every_line_of_english_has_its_japanese_with_the_same_blanks():
    for name in Lines.__annotations__:
        ours, theirs = getattr(lines, name), getattr(ENGLISH.lines, name)
        if isinstance(theirs, dict):
            assert ours.keys() == theirs.keys()
        elif isinstance(theirs, str):
            assert blanks(ours) == blanks(theirs), name
    for kind, variants in lines.LINES.items():
        assert all(blanks(variant) == blanks(ENGLISH.lines.LINES[kind][0]) for variant in variants), kind
        assert any("？" in variant for variant in variants) or not ENGLISH.lines.LINES[kind][0].endswith("?"), kind


def test_every_cut_in_opens_with_words_that_are_voiced_in_advance():
    kinds = ("correct", "query", "wary", "you_said", "i_said", "flag")
    cut_ins = [*lines.WARNINGS.values(), *(line for kind in kinds for line in lines.LINES[kind])]
    assert {sentences(line)[0] for line in cut_ins} == set(lines.OPENERS)


@pytest.mark.parametrize(
    ("name", "description", "task"),
    [
        ("a", "ホテルを予約します。", "ホテルの予約"),
        ("a", "会議室の予約", "会議室の予約"),
        ("a", "条件に合う物件を検索して返すツール", "物件の検索"),
        ("a", "注文のキャンセルを行います", "注文のキャンセル"),
        ("a", "指定した日の天気を調べる（最大7日）", "天気の確認"),
        ("a", "ドアを開けてください", "ドアを開ける操作"),
        ("a", "エアコンをオンにする", "エアコンの操作"),
        ("天気検索", "", "天気検索"),
        ("send_message", "", "メッセージの送信"),
        ("frobnicate", "Frobs a zork, and is described at some length.", "その操作"),
        ("", "。", "その操作"),
    ],
)
def test_a_task_is_a_short_noun(name, description, task):
    assert lines.task_phrase(name, description) == task


def test_a_read_back_names_arguments_as_the_tool_describes_them():
    said = worded("read_back", arguments={"guests": 2, "fee": 9800, "meal": False})
    assert said == "確認します。部屋の予約ですね。宿泊する人数は2人、料金は9800円、朝食なしです。"


def test_a_write_is_said_back_without_its_secret():
    said = worded("result", effect="write", arguments={"guests": 2, "pw": "4417"}, result={"ok": True})
    assert said == "完了しました。宿泊する人数は2人です。"


@pytest.mark.parametrize(
    ("result", "said"),
    [
        (ROOMS, "2件見つかりました。1件目は、青空で、価格は12000円です。2件目は、Parkで、価格は80.5ドルです。"),
        ([], "見つかりませんでした。"),
        ({"weather": "sunny", "first_name": "mark"}, "天気は晴れ、.+はmarkです。"),
        ({"残高": 1200000, "口座番号": 1234567}, "残高は1,200,000、口座番号は1234567です。"),
        ({"message": "受け付けました", "zork": 0.123456}, "zorkは0.1235です。受け付けました。"),
        ({"error": "在庫がありません"}, "すみません。うまくいきませんでした。エラーは在庫がありません。"),
        ("長い説明です。" * 50, "(長い説明です。){22}続きは省略します。"),
    ],
)
def test_a_result_is_told_from_its_own_keys_and_values(result, said):
    assert re.fullmatch(said, worded("result", result=result))


def test_items_count_as_told_once_they_are_well_begun():
    said = speakable(worded("result", result=ROOMS))
    cuts = [said.index("青空"), said.index("2件目"), said.index("Park") + 2, len(said)]
    assert [results.items_told(said[:cut]) for cut in cuts] == [0, 1, 1, 2]
    assert results.items_told(worded("result", result=ROOMS, style=Style(brief=True))) == 1


@pytest.mark.parametrize(
    ("name", "description", "kind", "choices", "question"),
    [
        ("guests", "宿泊する人数", "number", [], "宿泊する人数は、何人ですか？"),
        ("day", "到着日（YYYY-MM-DD）", "date", [], "到着日は、いつですか？"),
        ("who", "予約を入れるお客様の代表者の名前。例: 山田", "text", [], "代表者の名前を教えていただけますか？"),
        ("color", "The colour", "choice", ["red", "blue"], "色は、赤と青の、どちらにしますか？"),
    ],
)
def test_a_question_suits_the_argument(name, description, kind, choices, question):
    assert questions.ask(name, description, kind=kind, choices=choices) == question


def test_only_what_is_taken_down_by_ear_is_spelt():
    assert questions.ask_again("guests", "人数", by_ear="") == ""
    assert "一文字ずつ" in questions.ask_again("ref", "予約番号", by_ear="code")
    assert questions.spelt_back("ref", "予約番号", "ab-12", by_ear="code") == "復唱します。予約番号は、A-B、1-2ですね。"
