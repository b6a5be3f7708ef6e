"""Tools that are described in Japanese and asked for in English, through the real English reader."""

import pytest
from helpers import TODAY

from uptake.core.settings import Settings
from uptake.languages.english import ENGLISH
from uptake.languages.japanese import JAPANESE
from uptake.languages.language import Language
from uptake.models import shelf
from uptake.models.catalog import CATALOG
from uptake.models.pointer import Pointer
from uptake.models.sentences import SentenceEncoder
from uptake.planning.reader import Reader
from uptake.planning.schema import Form
from uptake.planning.vocabulary import vocabulary
from uptake.timeline.values import Situation, ToolSpec


def spec(name, description, /, **arguments):
    """An argument is its description, or that and a type or a list of choices. All are required."""

    def schema(description, kind="string"):
        return {"description": description} | ({"enum": kind} if isinstance(kind, list) else {"type": kind})

    properties = {key: schema(*([each] if isinstance(each, str) else each)) for key, each in arguments.items()}
    parameters = {"type": "object", "properties": properties, "required": list(properties)}
    return ToolSpec(name=name, description=description, parameters=parameters)


SPECS = [
    spec("get_forecast", "指定した都市の天気予報を取得します。", city="都市名"),
    spec("会議室予約", "会議室を予約します。", 日付="利用する日", 開始時刻="開始時刻", 人数=("参加人数", "integer")),
    spec(
        "order_bento",
        "お弁当を注文する",
        dish=("おかずの種類", ["唐揚げ", "鮭", "カレー", "とんかつ"]),
        rice=("ご飯の量", ["少なめ", "普通", "大盛り"]),
    ),
    spec("nimotsu_tsuiseki", "荷物の配送状況を調べます。", denpyou_bangou="伝票番号"),
    spec(
        "照明操作",
        "部屋の照明をつけたり消したりします。",
        部屋=("", ["リビング", "寝室", "台所"]),
        状態=("", ["オン", "オフ"]),
    ),
    spec("f6", "口座の残高を照会します。", a=("口座の種類", ["普通預金", "定期預金"])),
]


@pytest.fixture(scope="module")
def read():
    encoder, pointer = shelf.load(CATALOG["sentences"], SentenceEncoder), shelf.load(CATALOG["pointer"], Pointer)
    reader = Reader(map(Form, SPECS), encoder, pointer, Settings(), TODAY, False)
    return lambda words, **situation: reader.read(Situation(words=words, **situation))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("words", "name", "arguments"),
    [
        ("What's the weather going to be like in Sendai?", "get_forecast", {"city": "Sendai"}),
        (
            "Book a meeting room for six people on June third at 2 p.m.",
            "会議室予約",
            {"日付": "2026-06-03", "開始時刻": "14:00", "人数": 6},
        ),
        ("A fried chicken bento with large rice, please.", "order_bento", {"dish": "唐揚げ", "rice": "大盛り"}),
        ("I'll have the salmon, no, the tonkatsu, regular rice.", "order_bento", {"dish": "とんかつ", "rice": "普通"}),
        ("Where's my package? The tracking number is 48213.", "nimotsu_tsuiseki", {"denpyou_bangou": "48213"}),
        ("Turn off the kitchen light.", "照明操作", {"部屋": "台所", "状態": "オフ"}),
        ("What's the balance of my savings account?", "f6", {"a": "普通預金"}),
    ],
)
def test_the_call_keeps_the_tools_own_names_and_values(read, words, name, arguments):
    assert [(each.name, each.arguments) for each in read(words).proposals] == [(name, arguments)]


def test_what_is_missing_is_asked_for_and_answered_in_english(read):
    (draft,) = read("Turn the light on.").proposals
    assert draft.question.isascii() and "living room, bedroom or kitchen" in draft.question
    assert read("The bedroom.", draft=draft).proposals[0].arguments == {"部屋": "寝室", "状態": "オン"}


def test_the_english_recogniser_is_told_only_english():
    assert vocabulary(map(Form, SPECS)).isascii()


@pytest.mark.parametrize("language", [ENGLISH, JAPANESE])
@pytest.mark.parametrize(
    ("description", "kind", "by_ear", "date_format"),
    [
        ("電話番号", "text", "phone", ""),
        ("予約番号（例：AB1234）", "text", "code", ""),
        ("氏名", "text", "name", ""),
        ("お届け先の住所", "text", "address", ""),
        ("メールアドレス", "email", "email", ""),
        ("日付", "date", "", "%Y-%m-%d"),
        ("チェックイン日。YYYY年MM月DD日", "date", "", "%Y年%m月%d日"),
        ("開始時刻", "time", "", ""),
        ("予約日時", "date-time", "", "%Y-%m-%d"),
        ("商品名", "text", "", ""),
        ("曜日", "text", "", ""),
        ("希望の時間帯", "text", "", ""),
    ],
)
def test_a_description_alone_tells_the_kind_of_value(language, description, kind, by_ear, date_format):
    found = Form(spec("f", "", x=description), language).parameters["x"]
    assert (found.kind, found.by_ear, found.date_format) == (kind, by_ear, date_format)
    assert (found.description == description) == (language is JAPANESE)


def test_an_english_tool_is_left_as_it_is():
    form = Form(spec("sake_hana", "Café ☕ (to go):now", tenki=("Date of it", ["kasa", "mado"])))
    found = form.parameters["tenki"]
    assert (form.title, form.purpose) == ("sake hana", "Café ☕ (to go):now")
    assert (found.label, found.named_choices) == ("tenki", ["kasa", "mado"])


def test_nothing_is_glossed_without_the_extra(monkeypatch):
    monkeypatch.setattr(Language, "installed", property(lambda language: language is ENGLISH))
    assert Form(SPECS[1]).purpose == "会議室を予約します。"
