"""What a tool does, as a noun, which fits any sentence: 内容の確認, or 線を引く操作."""

import re
from collections.abc import Sequence
from itertools import takewhile

from uptake.languages.identifiers import name_words
from uptake.languages.japanese.analyser import Morpheme, morphemes
from uptake.languages.japanese.glossary import from_english
from uptake.languages.japanese.naming import closing_noun, is_an_action, is_japanese, noun_for, opening

OPERATION = "操作"
ANY_TASK = f"その{OPERATION}"

_VERBS_FOR_ACTIONS = {
    "確認": "取得 調べる 返す 教える get check fetch list show look lookup retrieve view",
    "検索": "探す find",
    "取り消し": "取り消す",
    "申し込み": "申し込む",
    "設定": "set",
    "作成": "make create",
    "手配": "place",
    "変更": "変える update",
    OPERATION: "turn switch toggle control",
}
_ACTIONS = {verb: action for action, verbs in _VERBS_FOR_ACTIONS.items() for verb in verbs.split()}
_A_TOOL = re.compile("(ための|用の)?(ツール|関数|機能|API)(です)?$")
# That it does, can do, or then returns something.
_FRAMING = re.compile("(を(行|おこな|実行)|こと[がも](でき|出来|可能)|(?<=[てで])、?[^、て]*返)[ぁ-ゖ]*$")
_PREPOSITIONS = ("by", "for", "to", "in", "on", "off", "up", "at", "from", "with", "and", "or")


def task_phrase(name: str, description: str) -> str:
    """`name` may be in Japanese too. A long English description is never read out."""
    japanese = map(_from_japanese, filter(is_japanese, (opening(description, "。\n"), name)))
    english = map(_from_english, (name, opening(description, ".;:")))
    return next(filter(None, (*japanese, *english)), ANY_TASK)


def _from_japanese(description: str) -> str:
    said = morphemes(_FRAMING.sub("", _A_TOOL.sub("", description)))
    verbs = [at for at, each in enumerate(said) if each.is_a("動詞") and not _helps_another(said, at)]
    if not verbs or said[-1].is_a("名詞", "接尾辞"):
        return _of(_object(said), closing_noun(said))
    before, verb = said[: verbs[-1]], said[verbs[-1]].lemma
    thing = _object(before)
    if verb in ("為る", "出来る", "致す"):
        return (
            thing if before and before[-1].text == "を" else _of(thing, closing_noun(before) or OPERATION * bool(thing))
        )
    if verb in _ACTIONS:
        return _of(thing, verb)
    if not thing and before and before[-1].is_a("格助詞") and (place := closing_noun(before[:-1])):
        return f"{place}{before[-1].text}{verb}{OPERATION}"
    return f"{thing}{'を' * bool(thing)}{verb}{OPERATION}"


def _helps_another(said: Sequence[Morpheme], at: int) -> bool:
    return at > 0 and said[at].is_a("非自立可能") and said[at - 1].is_a("接続助詞", "動詞")


def _object(said: Sequence[Morpheme]) -> str:
    return next((closing_noun(said[:at]) for at in reversed(range(len(said))) if said[at].text == "を"), "")


def _of(thing: str, action: str) -> str:
    action = _ACTIONS.get(action, action)
    return f"{thing}の{action}" if thing and thing != action and "の" not in action else action


def _from_english(english: str) -> str:
    verb, *rest = name_words(english).split() or [""]
    particle = rest.pop(0) if rest and rest[0] in _PREPOSITIONS else ""
    thing = noun_for(" ".join(takewhile(lambda word: word not in _PREPOSITIONS, rest)))
    if verb in _ACTIONS:
        return thing and _of(thing, verb)
    if action := next(filter(is_an_action, from_english(verb)), ""):
        return _of(f"{thing}へ" if thing and particle == "to" else thing, action)
    whole = noun_for(english)
    return whole if whole and is_an_action(whole) else thing and _of(thing, OPERATION)
