import pyopenjtalk
import pytest

from uptake.languages.english import speakable as english
from uptake.languages.japanese.speakable import LONGEST_CLAUSE, breaths, pronounced, sentences, speakable
from uptake.languages.japanese.writing import words
from uptake.languages.spacing import joined

READINGS = {
    "2026-05-01": "ニセンニジューロクネンゴガツツイタチ",
    "2026-05-20T09:40:00+09:00": "ニセンニジューロクネンゴガツハツカノクジヨンジュップン",
    "5/4(月)": "ゴガツヨッカゲツヨービ",
    "04:00〜19:05": "ヨジカラジュークジゴフン",
    "0:30": "レイジサンジュップン",
    "7:30 PM": "ゴゴシチジサンジュップン",
    "1人、2人、3泊、4日、1本": "ヒトリ、フタリ、サンパク、ヨッカ、イッポン",
    "3-5日": "ミッカカライツカ",
    "￥１２，８００": "イチマンニセンハッピャクエン",
    "3000000円": "サンビャクマンエン",
    "$3.50": "サンドルゴジュッセント",
    "気温-3.5°C": "キオンマイナスサンテンゴド",
    "40%": "ヨンジュッパーセント",
    "40km/h": "ジソクヨンジュッキロ",
    "09012345678": "ゼロキューゼロ、イチニーサンヨン、ゴーロクナナハチ",
    "03-1234-5678": "ゼロサン、イチニーサンヨン、ゴーロクナナハチ",
    "〒150-0001": "ユービンバンゴーイチゴーゼロ、ゼロゼロゼロイチ",
    "番号は4721です": "バンゴーワヨンナナニーイチデス",
    "4721円です": "ヨンセンナナヒャクニジューイチエンデス",
    "AB-1205": "エー、ビー、イチニーゼロゴー",
    "128GB": "ヒャクニジューハチギガバイト",
    "hattori@example.com": "ハットリ、アットマーク、エグザンプルドットコム",
    "https://www.example.com/a?b=1を見て😀": "エグザンプルドットコムヲミテ",
    "Tokyo station": "トーキョーステーション",
    "Margherita": "マゲリタ",
}


@pytest.mark.parametrize(("text", "reading"), READINGS.items())
def test_it_is_read_as_a_person_would(text, reading):
    assert pyopenjtalk.g2p(joined(map(pronounced, words(speakable(text)))), kana=True) == reading


@pytest.mark.parametrize("text", READINGS)
def test_a_resumed_line_is_not_changed_again(text):
    assert speakable(speakable(text)) == speakable(text)


def test_markup_becomes_sentences():
    said = speakable("# お知らせ\n- **一つ目**\n- [二つ目](http://example.com)は？\n本文（補足）です")
    assert sentences(said) == ["お知らせ。", "一つ目。", "二つ目は？", "本文、補足です"]


def test_sentences_end_at_either_languages_marks_but_not_inside_quotes_or_figures():
    assert sentences("はい！「よし。」と言った。3.5です。It is. So?次") == [
        *("はい！", "「よし。」と言った。", "3.5です。", "It is.", "So?", "次")
    ]


@pytest.mark.parametrize(
    "text", ["一つ目の品物は届きましたが、" * 6 + "以上です。", "品物を受け取って" * 40, "あ" * 9000]
)
def test_a_long_sentence_is_voiced_in_pieces_and_none_is_lost(text):
    assert joined(breaths(text)) == text and max(map(len, breaths(text))) <= LONGEST_CLAUSE


def test_a_phone_number_is_said_in_one_breath():
    assert (
        "0-9-0、1-2-3-4、5-6-7-8" in breaths(speakable("お調べした結果をお伝えしますと、連絡先は09012345678です。"))[-1]
    )


def test_an_english_voice_is_given_japanese_in_latin_letters():
    assert english.pronounced("佐藤太郎,") == "Sato Taro,"
