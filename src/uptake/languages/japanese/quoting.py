"""The stretches of a typed message that are someone else's words."""

import re
from collections.abc import Iterable

from uptake.languages.english import quoting as in_any_mail
from uptake.languages.japanese.analyser import morphemes
from uptake.languages.spacing import is_wide, joined

SHORTEST = 3  # Morphemes.

_PASTED = (
    "転送|メール|メッセージ|連絡|手紙|投稿|通知|お知らせ|届い|届き|[来き]た|[来き]まし|書いて|貼り|貼っ|から|より|曰く"
)
_OWN_LIST = r"[^\n]*(?:(?:追加|登録|注文|予約|送信|メモ)して|送って|お願い)[^\nたき来]{0,6}$"
_TELLS = "書きました|書いています|言っています|曰く|からの(?:メール|メッセージ|伝言)"
_HEADER = "差出人|送信者|送信元|送信日時|日時|日付|宛先|件名"
_FORWARDED = "転送(?:された)?(?:メッセージ|メール)|元のメッセージ"
_QUOTED = re.compile(
    "|".join(
        (
            r"```.*?(?:```|\Z)",
            r"(?:^[ \t　]*[>＞][^\n]*(?:\n|\Z))+",
            rf"^[-ー― \t]*(?:(?:{_FORWARDED})[-ー― \t:：]*$|転送[:：]|(?:差出人|送信者|送信元)[:：]).*",
            r"^[- \t]*(?:(?:begin )?forwarded message|original message|fwd?:|from:[^\n]*@).*",
            rf"^(?!{_OWN_LIST}|{in_any_mail.OWN_LIST})(?=[^\n]*?(?:{_PASTED}|{in_any_mail.PASTED}))"
            r"[^\n]*[:：↓][ \t]*\r?\n(?P<introduced>.*)",
            rf"(?:{_TELLS}|\b{in_any_mail.TELLS})[:：](?P<told>.*)",
            r"(?P<marked>「(?:[^「」]|「[^「」]*」)*」|『[^『』]*』|“[^“”]*”|\"[^\"]*\")",
        )
    ),
    re.IGNORECASE | re.MULTILINE | re.DOTALL,
)


def quotes(text: str) -> tuple[str, ...]:
    found = (match for match in _QUOTED.finditer(text) if not match["marked"] or _is_a_sentence(match[0][1:-1]))
    stretches = ((match["introduced"] or match["told"] or match[0]).strip() for match in found)
    said = (each for each in stretches if any(map(is_wide, each)) or len(each.split()) >= in_any_mail.SHORTEST)
    return tuple(filter(unmarked, said))


def without_quotes(text: str, quoted: Iterable[str]) -> str:
    for stretch in quoted:
        text = text.replace(stretch, " ", 1)
    return joined(text.split())


def unmarked(stretch: str) -> str:
    """Its words, without the marks and the mail headers around them."""
    lines = [line.lstrip(">＞ \t　") for line in stretch.strip("「」『』").splitlines()]
    own = (line for line in lines if not re.match(f"[-ー― ]*(?:{_FORWARDED})|(?:{_HEADER})[:：]", line))
    return joined(filter(None, map(in_any_mail.unmarked, own)))


def _is_a_sentence(text: str) -> bool:
    """A name or a title ends on a noun, or is a single word."""
    if not any(map(is_wide, text)):
        return bool(in_any_mail.quotes(f'"{text}"'))
    said = [each for each in morphemes(text) if not each.is_a_mark]
    if len(said) < SHORTEST:
        return False
    inflected = any(each.is_a("動詞", "助動詞") for each in said)
    closes = not said[-1].is_a("名詞", "接尾辞", "格助詞", "係助詞")
    curt = said[-1].is_a("サ変可能") and "を" in text  # 注文を取消
    return (inflected and closes) or curt or "。" in text[:-1]
