"""The counters and units that follow a number, each under one name."""

import re

from uptake.languages.japanese.analyser import morphemes_within

_COMMON = (
    "人 名 人前 人分 泊 晩 枚 個 つ 本 杯 台 冊 円 度 % 階 歳 番 番線 番地 丁目 号 号室 号車 便 件 回 点 部 "
    "着 脚 足 匹 頭 羽 席 室 部屋 箱 袋 缶 皿 玉 束 組 軒 通 曲 錠 粒 食 品 株 口 倍 割 位 等 級 段 段階 列 行 "
    "畳 坪 平米 合 切れ 種類 周 歩 ドル ユーロ ポンド ウォン セント ケース セット パック ダース ページ "
    "ポイント インチ マイル ワット カロリー キロカロリー パレット トン ヘクタール コア メガ テラ "
    "秒 秒間 分 分間 時 時間 日 日間 日分 週 週間 月 ヶ月 ヶ月間 年 年間 年度 年生"
)
_OTHER_SPELLINGS = {
    "名": "名様 名さま",
    "人": "人様 り",
    "度": "℃ °C °",
    "%": "パーセント パー",
    "歳": "才",
    "個": "コ ケ ヶ",
    "ヶ月": "か月 カ月 ヵ月 ケ月 箇月",
    "ヶ月間": "か月間 カ月間 ヵ月間 ケ月間",
    "ヶ所": "ヶ所 か所 カ所 箇所",
    "キロ": "キロ",
    "キログラム": "キログラム kg",
    "キロメートル": "キロメートル km",
    "グラム": "グラム g",
    "メートル": "メートル m",
    "センチ": "センチ センチメートル cm",
    "ミリ": "ミリ ミリメートル mm",
    "リットル": "リットル リッター L",
    "ミリリットル": "ミリリットル ml mL cc",
    "ギガ": "ギガ ギガバイト GB",
}
_READINGS = {
    "人": "にん",
    "名": "めい めいさま",
    "泊": "はく ぱく",
    "枚": "まい",
    "個": "こ",
    "本": "ほん ぼん ぽん",
    "杯": "はい ばい ぱい",
    "台": "だい",
    "冊": "さつ",
    "匹": "ひき びき ぴき",
    "円": "えん",
    "度": "ど",
    "歳": "さい",
    "回": "かい",
    "番": "ばん",
    "秒": "びょう",
    "分": "ふん ぷん",
    "時": "じ",
    "時間": "じかん",
    "日": "にち",
    "週間": "しゅうかん",
    "月": "がつ",
    "ヶ月": "かげつ",
    "年": "ねん",
}


def _names(spellings: dict[str, str]) -> dict[str, str]:
    return {spelling: name for name, each in spellings.items() for spelling in each.split()}


def _any_of(names: dict[str, str]) -> str:
    return "|".join(sorted(names, key=len, reverse=True))


_NAMES = {name: name for name in _COMMON.split()} | _names(_OTHER_SPELLINGS)
_COUNTER = re.compile(rf" ?({_any_of(_NAMES)})(?<![A-Za-z](?=[A-Za-z]))(?<![ァ-ヶ](?=[ァ-ヶー]))(?<!間(?=違|に合))")

LABELS = ("", "番", "号", "号室", "便", "番地")  # These name a thing, where the others say how many.
BY_READING = _names(_READINGS)
IN_KANA = _any_of(BY_READING)


def is_common(counter: str) -> bool:
    return counter in _NAMES


def counter_at(text: str, at: int) -> tuple[str, int]:
    """Its name and its end. The name is empty if there is none."""
    word = next((each for each in morphemes_within(text, at, at + 1) if each.start == at), None)
    if found := _COUNTER.match(text, at):
        longer = word is not None and word.end > found.end()
        if not (word and longer and word.is_a("固有名詞", "動詞")):
            return _NAMES[found[1]], found.end()
    if word and word.text in BY_READING and word.tags[0] in ("名詞", "接尾辞"):
        return BY_READING[word.text], word.end
    if word and word.is_a("助数詞", "助数詞可能") and not word.text.isascii():
        return word.text, word.end
    return "", at
