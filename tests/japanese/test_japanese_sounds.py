import pytest

from uptake.languages.english import ENGLISH
from uptake.languages.japanese.sounds import find, key, likeness, romanised


@pytest.mark.parametrize(
    "spellings",
    """斎藤/斉藤/さいとう/サイトー 佐藤/砂糖/サトウ 三人/3人/３人/さんにん 二人/ふたり/2人
    10時半/10時30分/十時三十分 Tokyo/東京 latte/ラテ Mサイズ/エムサイズ/Ｍサイズ 札幌/サッポロ/ｻｯﾎﾟﾛ
    抹茶ラテ/抹茶・ラテ。 1万2千円/12,000円 3か月/三ヶ月 25℃/25度 090-1234-5678/09012345678
    大阪/おおさか/オーサカ 令和8年/2026年 ATM/エーティーエム""".split(),
)
def test_spellings_of_one_sound_share_a_key(spellings):
    assert len({key(each) for each in spellings.split("/")}) == 1


@pytest.mark.parametrize(
    "pair",
    """神戸/公べ 河野/こうの 河野/かわの 中島/なかしま 高田/たかた コンピューター/コンピュータ
    ベッド/ベット 札幌/サポロ 五反田/5反田 カプチーノ/カプチノ 品川/シナカワ espresso/エスプレッソ
    Smith/スミス Milan/ミラノ Takahashi/高橋 Sato/佐藤 Zurich/ズーリッチ Kowalski/コワルスキー
    Brandtner/ブラントナー""".split(),
)
def test_what_a_recogniser_confuses_is_alike(pair):
    one, other = pair.split("/")
    assert likeness(one, other) == likeness(other, one) > 0.85


@pytest.mark.parametrize(
    "pair",
    """佐藤/加藤 佐藤/伊藤 加藤/伊藤 佐藤/斎藤 高田/高橋 山田/山下 福岡/福島 東京/京都 Smith/スイス
    Milan/マニラ Rome/ラーメン コーヒー/コーラ プレミアムプラン/プレミアムプラン2""".split(),
)
def test_different_names_are_not(pair):
    assert likeness(*pair.split("/")) < 0.75


@pytest.mark.parametrize(
    "pair", "3人/4人 1万2千円/1万5千円 10時/10時半 5度/マイナス5度 Mサイズ/Lサイズ 佐藤/ 。/、".split()
)
def test_different_figures_and_letters_are_not_alike_at_all(pair):
    assert likeness(*pair.split("/")) == 0


@pytest.mark.parametrize(
    ("phrase", "text", "said"),
    [
        ("佐藤", "加藤さんじゃなくて砂糖さんに", ["砂糖"]),
        ("札幌", "サポロ、いえ、サッポロです", ["サッポロ", "サポロ"]),
        ("抹茶ラテ", "えーと、抹茶、ラテを２つ", ["抹茶、ラテ"]),
        ("こうの", "河野です", ["河野"]),
        ("2人", "明日ふたりで", ["ふたり"]),
        ("2人", "12人で", []),
        ("Milan", "ミラノ行きの便", ["ミラノ"]),
        ("ミラノ", "Milanまで", ["Milan"]),
        ("京都", "東京都に", []),
        ("", "はい", []),
    ],
)
def test_a_phrase_is_found_where_it_was_said(phrase, text, said):
    assert [text[each.start : each.end] for each in find(phrase, text)] == said


@pytest.mark.parametrize(
    ("text", "letters"),
    {
        "佐藤": "Sato",
        "札幌": "Sapporo",
        "抹茶": "matcha",
        "井上": "Inoue",
        "山田太郎": "Yamada Taro",
        "一万二千円": "12000 en",
        "Booked for 京都, at 10:30.": "Booked for Kyoto, at 10:30.",
        "Left  as it is .": "Left  as it is .",
    }.items(),
)
def test_romanised(text, letters):
    assert romanised(text) == letters


def test_english_has_the_same_part():
    sounds = ENGLISH.sounds
    assert sounds.key("twelve ounce") == sounds.key("12 oz")
    assert sounds.likeness("Smith", "Smyth") > 0.75 > sounds.likeness("Smith", "Jones")
    assert sounds.likeness("gate 12", "gate 13") == 0
