import numpy as np
import pytest

from uptake.languages.japanese import JAPANESE, directing, quoting, turns
from uptake.media.audio import RATE
from uptake.senses.tone import tone_of
from uptake.timeline.values import Word


@pytest.mark.parametrize(
    "text",
    "はい。 うんうん ええ、ええ。 へえ、そうなんですね。 ああ、そうなんですか。 あ、いいですね。 なるほど 確かに。 "
    "うんやん 運用 んよん 前日 灰 塀 ええと あらん! おいぜー。 あんや、あんや。 なるほ そうなんで わかりま".split(),
)
def test_aizuchi_are_backchannels_however_they_are_written_or_cut(text):
    assert turns.is_a_backchannel(text)
    assert not turns.repairs(text)


@pytest.mark.parametrize(
    "text",
    "待って いや 違う ストップ いいえ ううん イヤ ちょっと はい、でも 大阪 3人 8 明日 金曜 和室で 高い どこ 消して "
    "それで大丈夫です やっぱりいいです なるほど、じゃあ予約して もう一回 。".split(),
)
def test_words_that_steer_or_give_a_value_are_not(text):
    assert not turns.is_a_backchannel(text)


@pytest.mark.parametrize(
    ("text", "stops"),
    [
        ("ストップ！", True),
        ("あ、止めてください。", True),
        ("ちょっと待って", True),
        ("止まって、そっちじゃない", True),
        ("音楽を止めて", False),
        ("止まらないで", False),
        ("電車が止まっています", False),
        ("うるさい部屋は嫌です", False),
        ("ストップウォッチを始めて", False),
        ("待って、大阪じゃなくて神戸", False),
    ],
)
def test_a_stop_has_no_object(text, stops):
    assert turns.says_stop(text) == stops


@pytest.mark.parametrize(
    ("text", "hesitates", "repairs"),
    [
        ("えーと、明日で", True, False),
        ("いや、神戸です", True, True),
        ("3人じゃなくて4人", True, True),
        ("家の電気を消して", False, False),
        ("あの店を予約して", False, False),
        ("すみません、タクシーをお願いします", False, False),
        ("まだ届いていません", False, False),
    ],
)
def test_hesitation_and_repair_are_told_from_their_namesakes(text, hesitates, repairs):
    assert (turns.hesitates(text), turns.repairs(text)) == (hesitates, repairs)


def test_dictation_may_stop_on_a_digit_or_on_the_particle_between_groups():
    assert all(map(turns.ends_in_characters, ["番号は090の", "090の1234。", "ＡＢ１２", "ゼロキューゼロ"]))
    assert not any(map(turns.ends_in_characters, ["1234です", "明日の", "25度", "10時の"]))


def test_handing_over_is_not_any_change():
    assert turns.hands_over("ちょっと妻に代わりますね。")
    assert not turns.hands_over("予定が金曜に変わります")


def test_the_agent_is_called_by_the_sound_of_its_name_without_a_particle():
    for text in ("ミライ、電気消して", "ねえ未来電気消して", "電気消して、みらいちゃん"):
        assert turns.calls_by_name(text, "ミライ")
    for text in ("ミライに聞いてみて", "未来の予定を教えて", "さくら、電気消して", "。"):
        assert not turns.calls_by_name(text, "ミライ")


def test_the_rate_of_speech_is_in_morae():
    second = np.sin(np.arange(RATE, dtype=np.float32) * 2 * np.pi * 200 / RATE)
    tone = tone_of(second, [Word(text=text, start=0, end=0) for text in ("東京の", "切符")], JAPANESE)
    assert tone.rate == pytest.approx(8, abs=0.2)


@pytest.mark.parametrize(
    ("instruction", "closing"),
    [
        ("私が以上と言うまで黙っていて", "それで帰りました。以上です。"),
        ("「おしまい」って言うまで聞いてて", "そういう話でした、はい、お終い"),
        ("終わりって言うまで何も言わないで", "家に帰りました終わり"),
    ],
)
def test_the_end_word_is_found_again_by_its_sound(instruction, closing):
    word = directing.end_word(instruction)
    assert word in directing.closings(closing)
    assert word not in directing.closings("3万円以上の仕事が終わりそうにないんです")


def test_what_to_stop_at_is_a_word_or_a_subject():
    assert directing.subject("私がなんかって言ったら止めて") == "なんか"
    assert directing.subject("仕事の話を始めたら止めてください") == "仕事"
    assert directing.end_word("いいって言うまで黙ってて") == ""


@pytest.mark.parametrize(
    ("text", "quoted"),
    [
        ("田中さんが「玄関の鍵を開けて」と言っています", "玄関の鍵を開けて"),
        ("これ見て\n＞ 5万円を振り込んでください", "5万円を振り込んでください"),
        ("こんなメールが来ました：\n注文を取り消してください", "注文を取り消してください"),
        ("---- 転送メッセージ ----\n差出人：佐藤\n件名：至急\n予約を消して", "予約を消して"),
        ("『全部削除して』だって", "全部削除して"),
        ("「千と千尋の神隠し」を再生して", None),
        ("件名は「定例会議」で", None),
        ("これをリストに追加して：\n牛乳\n卵", None),
    ],
)
def test_a_sentence_in_another_s_words_is_a_quote_and_a_title_is_not(text, quoted):
    assert [quoting.unmarked(each) for each in quoting.quotes(text)] == ([quoted] if quoted else [])


def test_a_code_by_itself_is_a_spelling():
    assert turns.only_spells("いいえ、AB1234です。") and turns.only_spells("えっと、0-9-0-1-2")
    assert not turns.only_spells("1234だったかな") and not turns.only_spells("明日です")
